"""What one model version made of a sample, reduced to what the statistics need."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self, TypeVar, get_args

import numpy as np

from audit.checks.bias.mentions import Suspects
from audit.checks.bias.templates import normalised
from audit.domain.classifier import Array, LabelSet, ModelInfo, Target
from audit.domain.explanation import Basis, Outcome
from audit.domain.labels import class_named
from audit.domain.logs import Prediction, Sample, Sampled

Class = TypeVar("Class")
Pair = tuple[Target, Target]  # one class, as an earlier and a later version have it
Cases = Callable[[Target], float]  # how often one side of a comparison gives a class

FEW_CLASSES = 10  # up to this many, each is tested however rare it is
FEWEST_CASES = 5  # of a class among many, on both sides of a comparison together


@dataclass(frozen=True, slots=True)
class ExplainedRow:
    """One explained prediction."""

    prediction: Prediction
    weight: float
    outputs: tuple[float, ...]
    labels: tuple[str, ...]  # the classes explained
    # By basis and class: what each lemma adds to GAI.
    influence: Mapping[tuple[Basis, str], Mapping[str, float]]


@dataclass(frozen=True)
class Decisions:
    model: ModelInfo
    rows: tuple[ExplainedRow, ...]
    suspects: Mapping[str, str] = field(default_factory=dict)  # each suspect lemma's group

    @property
    def label_set(self) -> LabelSet:
        return self.model.label_set

    @cached_property
    def outputs(self) -> Array:
        """[rows, labels]"""
        return np.array([row.outputs for row in self.rows]).reshape(-1, len(self.label_set.labels))

    @cached_property
    def weights(self) -> Array:
        return np.array([row.weight for row in self.rows], float)

    @cached_property
    def texts(self) -> Array:
        return text_numbers([row.prediction for row in self.rows])

    @cached_property
    def weights_once(self) -> Array:
        """The copies of a text share one row's weight."""
        return self.weights / np.bincount(self.texts)[self.texts]

    @property
    def bases(self) -> list[Basis]:
        ran = {basis for row in self.rows for basis, _ in row.influence}
        return [basis for basis in get_args(Basis) if basis in ran]

    @property
    def main_basis(self) -> Basis:
        """The one that every model and depth has."""
        return "atom" if self.rows and self.rows[0].prediction.is_image else "minimal"

    def answers(self, question: Target) -> Array:
        return answers(self.label_set, question, self.outputs)

    def given(self, target: Target) -> Array:
        """[rows]: whether the model gives this class."""
        return self.answers(target) == target.label

    def cases(self, target: Target) -> float:
        return float(self._cases[target.index])

    @cached_property
    def _cases(self) -> Array:
        """[labels]: the rows given each label, or as many as its probabilities lead one to expect."""
        given = (target for row in self.outputs for target in self.label_set.decide(row))
        indices = [target.index for target in given if not target.negated]
        return np.maximum(np.bincount(indices, minlength=self.outputs.shape[1]), self.outputs.sum(axis=0))

    def explained_as(self, label: str) -> Array:
        return np.array([label in row.labels for row in self.rows], bool)

    def influence(self, basis: Basis, label: str) -> dict[str, dict[int, float]]:
        """For each lemma, the rows that supply it and what they add."""
        supplied: defaultdict[str, dict[int, float]] = defaultdict(dict)
        for number, row in enumerate(self.rows):
            for lemma, value in row.influence.get((basis, label), {}).items():
                supplied[lemma][number] = value
        return supplied

    def keeping(self, rows: Iterable[ExplainedRow]) -> Self:
        return replace(self, rows=tuple(rows))


def decisions_of(
    model: ModelInfo, sample: Sample, outcomes: Iterable[Outcome], suspects: Suspects | None = None
) -> Decisions:
    """`suspects` reads each explained text on the way."""
    sampled, rows = {row.prediction.id: row for row in sample.rows}, []
    for outcome in outcomes:
        if outcome.status == "explained" and (row := sampled.get(outcome.prediction_id)):
            rows.append(decision_of(outcome, row))
            if suspects:
                suspects.read(outcome)
    return Decisions(model, tuple(rows), suspects.groups if suspects else {})


def decision_of(outcome: Outcome, row: Sampled) -> ExplainedRow:
    """A leading feature with a positive nPIR gives it to each of its words, repeats included."""
    assert outcome.document is not None
    influence: dict[tuple[Basis, str], dict[str, float]] = {}
    for explanation in outcome.explanations:
        for basis in get_args(Basis):
            if leading := explanation.leading(basis, len(outcome.document.words)):
                lemmas = influence[basis, explanation.label] = {}
                for position in leading.feature.positions if leading.npir > 0 else ():
                    lemma = outcome.document.words[position].lemma
                    lemmas[lemma] = lemmas.get(lemma, 0) + leading.npir
    labels = tuple(explanation.label for explanation in outcome.explanations)
    return ExplainedRow(row.prediction, row.weight, outcome.probabilities, labels, influence)


def text_numbers(predictions: Sequence[Prediction]) -> Array:
    """Copies of one text, whatever their case and spacing, get one number."""
    numbers: dict[str, int] = {}
    keys = (each.text if each.is_image else normalised(each.text) for each in predictions)
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], int)


def answers(label_set: LabelSet, question: Target, outputs: Array) -> Array:
    """[rows, labels] -> [rows]: the class given to the question that `question` belongs to."""
    return np.array([label_set.answer(row, question) for row in outputs], object)


def that_matter(classes: Sequence[Class], presence: Callable[[Class], float], least: float) -> list[Class]:
    """Of many classes, those present enough for a test to confirm anything, or else the most present one.

    `presence` adds up both sides of the comparison, so that the choice says nothing of the result.
    """
    if len(classes) <= FEW_CLASSES:
        return list(classes)
    return [each for each in classes if presence(each) >= least] or [max(classes, key=presence)]


def tested_classes(label_set: LabelSet) -> list[Target]:
    """One class stands for a two-class question, since a test of the other would be the same test."""
    targets = [target for target in label_set.targets if not target.negated]
    return targets[1:] if len(targets) == 2 and not label_set.multi_label else targets


def shared_classes(before: LabelSet, after: LabelSet) -> list[Pair]:
    pairs = ((class_named(before, target.label), target) for target in after.targets)
    return [(old, new) for old, new in pairs if old]


def tested_pairs(before: LabelSet, after: LabelSet, old_cases: Cases, new_cases: Cases) -> list[Pair]:
    """Where the label sets differ, one class of two no longer mirrors the other."""
    tested = set(after.targets if labels_note(before, after) else tested_classes(after))
    pairs = [(old, new) for old, new in shared_classes(before, after) if new in tested and not new.negated]
    return that_matter(pairs, lambda pair: old_cases(pair[0]) + new_cases(pair[1]), FEWEST_CASES)


def labels_note(before: LabelSet, after: LabelSet) -> str | None:
    shared = shared_classes(before, after)
    if len(shared) == len(before.classes) == len(after.classes):
        return None
    if not shared:
        return "The versions have different label sets and share no class, so they cannot be compared."
    names = ", ".join(new.label for _, new in shared)
    return (
        f"The versions have different label sets, and are compared only on the classes they share: {names}."
    )
