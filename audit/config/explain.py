"""Settings for local explanations."""

from pydantic import Field

from audit.config.base import Section
from audit.domain.explanation import Depth


class ExplainSettings(Section):
    depth: Depth = "standard"
    labels: tuple[str, ...] = ()
    random_baseline: bool = False
    npir_weight: float = Field(0.6, gt=0, le=1)
    size_weight: float = Field(0.4, ge=0, le=1)
    search_budget: int | None = Field(None, ge=4)
    spacy: str = "en_core_web_sm"
