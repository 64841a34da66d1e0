"""Settings for case studies."""

from pydantic import Field

from audit.config.base import Section


class CaseStudySettings(Section):
    count: int = Field(6, ge=0, le=100)
