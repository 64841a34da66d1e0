"""How long users' texts are kept."""

from pydantic import Field

from audit.config.base import Section


class RetentionSettings(Section):
    days: int | None = Field(None, ge=1, le=36_500)
