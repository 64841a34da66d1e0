"""Local explanations, and the term scores that add them up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from audit.domain.text import Document

Depth = Literal["fast", "standard", "full"]
Method = Literal["pos", "sentence", "mlwe", "minimal", "random", "atom"]
Basis = Literal["minimal", "mlwe", "atom"]
Status = Literal["explained", "skipped", "failed"]

HIGHLY_INFLUENTIAL, UNMOVED = 0.5, 0.1  # nPIR
_FEW_WORDS, _SMALL_SHARE = 3, 0.1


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


def smallest_removal(perturbations: Iterable[Perturbation], label: str) -> Perturbation | None:
    """The fewest words whose removal changes the decision `label`; the strongest among equals."""
    changing = (each for each in perturbations if each.kind == "removal" and each.label_after != label)
    return min(changing, key=lambda each: (len(each.feature.positions), each.p_perturbed), default=None)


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
        return smallest_removal(self.perturbations, self.label)

    def leading(self, basis: Basis, word_count: int) -> Perturbation | None:
        """The one feature that speaks for this explanation, of a text of so many words, in GAI."""
        own = [each for each in self.removals if each.feature.method == basis]
        if basis == "minimal":
            # Any long list of words moves a model, and crediting each of them would fill GAI with filler.
            most = max(_FEW_WORDS, _SMALL_SHARE * word_count)
            best = max(own, key=lambda each: each.fis, default=None)
            found = (best if best and best.npir >= UNMOVED else None), smallest_removal(own, self.label)
            return next((each for each in found if each and len(each.feature.positions) <= most), None)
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
