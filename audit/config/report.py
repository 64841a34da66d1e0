"""Settings for the report's look and privacy."""

from audit.config.base import ConfigPath, Section


class ReportSettings(Section):
    logo: ConfigPath | None = None
    templates: ConfigPath | None = None
    mask: bool = True
