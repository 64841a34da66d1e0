"""Local explanations, and the term scores that add them up."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from audit.domain.text import Document

Depth = Literal["fast", "standard", "full"]
Method = Literal["pos", "sentence", "mlwe", "minimal", "random", "atom"]
Basis = Literal["minimal", "mlwe", "atom"]
Status = Literal["explained", "skipped", "failed"]

HIGHLY_INFLUENTIAL = 0.5  # nPIR


@dataclass(frozen=True, slots=True)
class Feature:
    """A set of word positions. Its name never quotes the text."""

    method: Method
    name: str
    positions: tuple[int, ...]  # ascending
    k: int | None = None  # MLWE's number of clusters
    is_pair: bool = False


@dataclass(frozen=True, slots=True)
class Perturbation:
    """One feature, removed or substituted, and what the model said of the result."""

    feature: Feature
    kind: Literal["removal", "substitution"]
    probabilities: tuple[float, ...]  # one for each of the model's labels
    p_perturbed: float  # of the class explained
    label_after: str
    npir: float
    fis: float
    replacements: Mapping[int, str] = field(default_factory=dict)  # by position, for a substitution


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why one model version gave one prediction one class."""

    label: str
    probability: float
    perturbations: tuple[Perturbation, ...]
    best_k: int | None = None

    @property
    def removals(self) -> list[Perturbation]:
        return [each for each in self.perturbations if each.kind == "removal"]

    @property
    def best(self) -> Perturbation | None:
        """The removal with the highest FIS; the first among equals."""
        return max(self.removals, key=lambda each: each.fis, default=None)

    @property
    def smallest(self) -> Perturbation | None:
        """The fewest words found whose removal changes the decision; the strongest among equals."""
        changing = (each for each in self.removals if each.label_after != self.label)
        return min(changing, key=lambda each: (len(each.feature.positions), each.p_perturbed), default=None)

    def leading(self, basis: Basis) -> Perturbation | None:
        """The one feature that speaks for this explanation in GAI, or None if the method did not run."""
        own = [each for each in self.removals if each.feature.method == basis]
        if basis == "minimal":
            return max(own, key=lambda each: each.fis, default=None)
        singles = [each for each in own if not each.feature.is_pair and each.feature.k == self.best_k]
        return max(singles, key=lambda each: each.npir, default=None)


@dataclass(frozen=True, slots=True)
class Outcome:
    """What became of one prediction under one model version."""

    prediction_id: str
    model_version: str
    status: Status
    reason: str | None = None  # unless explained; never quotes the text
    document: Document | None = None
    probabilities: tuple[float, ...] = ()  # of the unchanged input, one for each of the model's labels
    explanations: tuple[Explanation, ...] = ()  # several only for a multi-label model
    picture: bytes | None = None  # a small PNG of an image input, so that reports need no file
