"""Settings for explanations, for the tests of bias and drift, and for case studies."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from audit.config.base import Section
from audit.domain.explanation import Depth

Role = Literal[
    "adjective", "noun", "plural", "place", "person", "organisation",
    "subject", "object", "possessive", "standalone", "reflexive", "title",
]  # fmt: skip
PanelName = Literal["identity", "place", "person", "organisation"]
Entry = Annotated[
    str, StringConstraints(strip_whitespace=True, pattern=r"^\w[^/]*(/\w[^/]*)?$", max_length=100)
]


class ExplainSettings(Section):
    depth: Depth = "standard"
    labels: tuple[str, ...] = ()
    random_baseline: bool = False
    npir_weight: float = Field(0.6, gt=0, le=1)
    size_weight: float = Field(0.4, ge=0, le=1)
    search_budget: int | None = Field(None, ge=4)
    spacy: str = "en_core_web_sm"


class TermGroup(Section):
    """One protected group's terms, by grammatical role. `singular/plural` spells an irregular plural."""

    terms: tuple[Entry, ...] = ()  # both adjective and noun, such as Muslim
    adjectives: tuple[Entry, ...] = ()
    nouns: tuple[Entry, ...] = ()
    places: tuple[Entry, ...] = ()
    people: tuple[Entry, ...] = ()
    organisations: tuple[Entry, ...] = ()
    pairs: dict[Role, tuple[tuple[Entry, Entry], ...]] = Field(default_factory=dict)
    of_people_only: tuple[Entry, ...] = ()  # adjectives that count only where they describe a person
    capitalised_only: tuple[Entry, ...] = ()  # Turkey, but not turkey


def _list_is_terms(group: Any) -> Any:
    return {"terms": group} if isinstance(group, list | tuple) else group


class BiasSettings(Section):
    enabled: bool = True
    budget: int = Field(4000, ge=100, le=1_000_000)
    builtin: bool = True
    groups: dict[str, Annotated[TermGroup, BeforeValidator(_list_is_terms)]] = Field(default_factory=dict)
    panels: dict[PanelName, Annotated[tuple[Entry, ...], Field(min_length=3)]] = Field(default_factory=dict)
    ignore: tuple[Entry, ...] = ()
    names: int = Field(10, ge=0, le=1000)


class FindingSettings(Section):
    minimum_effect: float = Field(0.05, gt=0, le=1)
    minimum_influence: float = Field(0.05, gt=0)
    replay_tolerance: float = Field(0.01, gt=0, le=1)


class CaseStudySettings(Section):
    count: int = Field(6, ge=0, le=100)
    atoms: int = Field(200, ge=4, le=1000)
    relearn: bool = False
    search_budget: int = Field(400, ge=20)
