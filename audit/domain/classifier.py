"""What the audit needs from a model, and how a model's outputs become classes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, Protocol, Self, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from audit.domain.text import Span

Array = NDArray[Any]
ThresholdSource = Literal["settings", "model", "log", "default"]

_SOURCES = {
    "settings": "as the audit's settings say",
    "model": "as the model itself says",
    "log": "as inferred from the answers in the log",
}
DEFAULT_THRESHOLD = 0.5


def describe_thresholds(thresholds: Mapping[str, float]) -> str:
    return ", ".join(f"“{label}” from {100 * at:.6g}%" for label, at in thresholds.items())


@dataclass(frozen=True, slots=True)
class Target:
    """One class, as a way to read a model's output."""

    label: str
    index: int  # column of the output
    negated: bool = False  # the `not` class of a yes/no label
    foil: int | None = None  # gradients weigh the class against this column; by default against all others

    def probability(self, outputs: Array) -> Array:
        """[..., labels] -> [...]"""
        column = outputs[..., self.index]
        return 1 - column if self.negated else column


@dataclass(frozen=True)
class LabelSet:
    """A model's labels, and the rule by which its outputs become a decision.

    With `multi_label` each label is a yes/no question, `toxic` against `not toxic`, answered yes from its
    threshold. Otherwise a class that reaches its threshold is the answer, and where none does, the likeliest
    of the classes that have no threshold.
    """

    labels: tuple[str, ...]
    multi_label: bool = False
    audited: tuple[str, ...] = ()  # empty: all
    thresholds: tuple[tuple[str, float], ...] = ()  # by label, in the labels' order

    def with_thresholds(self, thresholds: Mapping[str, float]) -> Self:
        return replace(
            self, thresholds=tuple((each, thresholds[each]) for each in self.labels if each in thresholds)
        )

    @cached_property
    def targets(self) -> tuple[Target, ...]:
        """Every class that a prediction can be explained as."""
        if not self.multi_label:
            return tuple(Target(label, index) for index, label in enumerate(self.labels))
        return tuple(self._answer(index, yes) for index in self._questions for yes in (True, False))

    @cached_property
    def classes(self) -> tuple[str, ...]:
        return tuple(target.label for target in self.targets)

    def target(self, label: str) -> Target:
        return self.targets[self.classes.index(label)]

    def rivals(self, label: str) -> tuple[str, ...]:
        own = self.target(label)
        return tuple(
            other.label
            for other in self.targets
            if other is not own and (not self.multi_label or other.index == own.index)
        )

    def decide(self, outputs: Array) -> tuple[Target, ...]:
        """The classes to explain for one output [labels]."""
        if not self.multi_label:
            index = self._winner(outputs)
            return (Target(self.labels[index], index),)
        fired = [index for index in self._questions if outputs[index] >= self.threshold(index)]
        if fired:
            return tuple(self._answer(index, True) for index in fired)
        return (self._answer(max(self._questions, key=lambda index: outputs[index]), False),)

    def answer(self, outputs: Array, question: Target) -> str:
        """The class that one output [labels] gives to the question that `question` belongs to."""
        if self.multi_label:
            index = question.index
            return self._answer(index, outputs[index] >= self.threshold(index)).label
        return self.labels[self._winner(outputs)]

    def margin(self, outputs: Array, target: Target) -> float:
        """By how much probability the class is the answer to one output [labels]; negative if it is not."""
        own = float(outputs[target.index])
        if self.multi_label:
            return (own - self.threshold(target.index)) * (-1 if target.negated else 1)
        spare = {
            self.labels.index(label): outputs[self.labels.index(label)] - at for label, at in self.thresholds
        }
        if target.index in spare:
            reached = spare.pop(target.index)
            return float(min([reached, *(max(-over, own - outputs[at]) for at, over in spare.items())]))
        rival = np.delete(outputs, [target.index, *spare]).max(initial=-np.inf)
        return float(min([own - rival, *(-over for over in spare.values())]))

    def _winner(self, outputs: Array) -> int:
        ranks = np.array(outputs, float)
        for label, threshold in self.thresholds:
            index = self.labels.index(label)
            ranks[index] += 2 if ranks[index] >= threshold else -2
        return int(ranks.argmax())

    def threshold(self, index: int) -> float:
        """From which a yes/no label fires."""
        return dict(self.thresholds).get(self.labels[index], DEFAULT_THRESHOLD)

    @property
    def _questions(self) -> list[int]:
        return [index for index, label in enumerate(self.labels) if not self.audited or label in self.audited]

    def _answer(self, index: int, yes: bool) -> Target:
        label = self.labels[index]
        return Target(label, index) if yes else Target(f"not {label}", index, negated=True)


class Classifier(Protocol):
    """All that a model must offer. It may also set `multi_label`, `thresholds` and `fingerprint`."""

    @property
    def labels(self) -> Sequence[str]: ...

    def predict(self, texts: Sequence[str]) -> Array:
        """Probabilities [texts, labels]."""


@dataclass(frozen=True, slots=True)
class HiddenStates:
    """A vector for each of the model's own pieces of one text."""

    spans: Sequence[Span] | Array  # [pieces, 2] characters; empty for special tokens
    vectors: Array  # [pieces, width]


@dataclass(frozen=True, slots=True)
class Gradients:
    """How much each piece of one text supports a class. It only proposes words, so it may be approximate."""

    spans: Sequence[Span] | Array  # [pieces, 2]
    support: Array  # [pieces]: the expected fall of the class's logit margin without the piece


@runtime_checkable
class WithHiddenStates(Protocol):
    """Optional: enables MLWE features."""

    def hidden_states(self, texts: Sequence[str]) -> Sequence[HiddenStates]: ...


@runtime_checkable
class WithGradients(Protocol):
    """Optional: makes the minimal search cheaper."""

    def gradients(self, texts: Sequence[str], targets: Sequence[Target]) -> Sequence[Gradients]: ...


@runtime_checkable
class WithLimit(Protocol):
    """Optional: the model reads only part of a long text."""

    def seen_span(self, text: str) -> Span: ...


@dataclass(frozen=True, slots=True)
class ModelInfo:
    """What a run records about one model version. It holds no credentials."""

    version: str
    kind: str  # huggingface, python, sklearn or http
    source: str
    fingerprint: str
    label_set: LabelSet
    activation: str = ""  # softmax or sigmoid, where the audit applies it
    engine: str = ""  # the scoring path that passed the check at loading
    max_length: int | None = None
    has_hidden_states: bool = False
    has_gradients: bool = False
    thresholds_from: ThresholdSource | None = "default"  # None in a run of format 1

    @property
    def rule(self) -> str:
        """The thresholds and where they came from, as a sentence. Empty under the default rule."""
        limits = describe_thresholds(dict(self.label_set.thresholds))
        return limits and f"Version {self.version} answers {limits}, {_SOURCES[str(self.thresholds_from)]}."

    @property
    def behaviour(self) -> tuple[object, ...]:
        """Equal for two versions that decide every input alike."""
        return self.fingerprint, self.label_set.thresholds


@dataclass(frozen=True, slots=True)
class Model:
    """A loaded model version."""

    info: ModelInfo
    classifier: Classifier
    notices: tuple[str, ...] = ()  # what loading it showed

    def with_thresholds(self, thresholds: Mapping[str, float], source: ThresholdSource) -> Self:
        label_set = self.info.label_set.with_thresholds(thresholds)
        return replace(self, info=replace(self.info, label_set=label_set, thresholds_from=source))
