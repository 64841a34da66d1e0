"""Settings for case studies."""

from pydantic import Field

from audit.config.base import Section


class CaseStudySettings(Section):
    count: int = Field(6, ge=0, le=100)
    atoms: int = Field(200, ge=4, le=1000)
    relearn: bool = False
    search_budget: int = Field(400, ge=20)
