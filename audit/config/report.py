"""Settings for the report's look and privacy."""

from pydantic import Field

from audit.config.base import ConfigPath, Section


class ReportSettings(Section):
    logo: ConfigPath | None = None
    templates: ConfigPath | None = None
    mask: bool = True
    min_texts: int = Field(default=2, ge=1)
