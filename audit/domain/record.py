"""What a report reads of one run. The texts to show are a bounded choice, whatever the sample's size."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import zip_longest
from typing import TypeVar

from audit.domain.cases import CaseStudy, Dictionary
from audit.domain.classifier import ModelInfo
from audit.domain.explanation import Basis, Outcome
from audit.domain.findings import TermScore
from audit.domain.ledger import Head, SignOff, TrackedFinding
from audit.domain.logs import LoggedVersion, Window
from audit.domain.runs import RunSpec, RunSummary, WindowRecord
from audit.domain.text import Document

TermKey = tuple[Basis, str, str]  # basis, label, lemma
T = TypeVar("T")

PERSON_ENTITIES = ("PERSON", "PER")  # spaCy's label in English, and in most other languages


def in_turns(groups: Iterable[Sequence[T]]) -> list[T]:
    """The first of each group, then the second of each, so that a short choice leaves no group out."""
    return [each for turn in zip_longest(*groups) for each in turn if each is not None]


def first_of_each(items: Iterable[T], key: Callable[[T], Hashable]) -> list[T]:
    first: dict[Hashable, T] = {}
    for item in items:
        first.setdefault(key(item), item)
    return list(first.values())


@dataclass(frozen=True, slots=True)
class ClassCount:
    """The audited version's explanations of one class."""

    label: str
    explained: int
    traffic_share: float | None  # by the sample's weights; None for a multi-label model's `not` class
    mean_probability: float | None
    moved: int  # those with a highly influential feature


@dataclass(frozen=True, slots=True)
class MethodCount:
    """Of the explanations in which a method ran, those in which it found a highly influential feature."""

    method: str
    kind: str
    explanations: int
    moved_by_single: int
    moved: int  # pairs included


@dataclass(frozen=True, slots=True)
class Explanations:
    """The audited version's, summed up."""

    classes: tuple[ClassCount, ...]  # the most explained first
    methods: tuple[MethodCount, ...]
    cut: int  # texts that the model read only in part
    showcase: tuple[Outcome, ...]  # a few to print


@dataclass(frozen=True, slots=True)
class Problem:
    """A row that was skipped or failed. One that the log's reader refused has a file and a line."""

    status: str
    reason: str
    prediction_id: str | None
    model_version: str | None
    file: str | None
    line: int | None


@dataclass(frozen=True, slots=True)
class TrendPoint:
    """A finished run of the same audit."""

    run_id: int
    at: datetime  # the end of its traffic, or else when it ran
    model_version: str
    population: int
    confirmed: int
    mean_probability: float | None  # these two by the sample's weights
    traffic_shares: Mapping[str, float]


@dataclass(frozen=True, slots=True)
class Quote:
    text: str
    predicted_at: datetime | None
    label: str | None  # as logged
    model_version: str | None  # as logged
    picture: bytes | None


@dataclass(frozen=True, slots=True)
class StoredText:
    text: str
    names: tuple[str, ...]  # of people
    was_searched: bool  # for names; otherwise they are only those that its explanation came across


@dataclass(frozen=True, slots=True)
class TermExample:
    """A text whose leading feature holds a term."""

    prediction_id: str
    document: Document
    positions: tuple[int, ...]
    p_original: float
    p_perturbed: float
    picture: bytes | None
    logged_label: str | None
    logged_version: str | None


@dataclass(frozen=True, slots=True)
class RunRecord:
    run: RunSummary
    spec: RunSpec
    source: str
    observed: Window
    versions: tuple[LoggedVersion, ...]
    duplicates: int
    notices: tuple[str, ...]
    problems: tuple[Problem, ...]  # the first few of each status
    explanations: Explanations
    terms: tuple[TermScore, ...]  # of the audited version
    findings: tuple[TrackedFinding, ...]  # every test of this run
    previous: RunSummary | None
    gone: tuple[TrackedFinding, ...]  # confirmed by the previous run, and shown by this one to be gone
    unchecked: tuple[TrackedFinding, ...]  # confirmed by the previous run, and not settled by this one
    cases: tuple[CaseStudy, ...]
    dictionary: Dictionary | None
    quotes: Mapping[str, Quote]  # by prediction id; erased ones are absent
    texts: tuple[StoredText, ...]  # all of this run's and the previous one's, to tell which words are private
    trend: tuple[TrendPoint, ...]
    windows: tuple[WindowRecord, ...]  # the schedule's, oldest first
    sign_offs: tuple[SignOff, ...]
    head: Head

    @property
    def model(self) -> ModelInfo:
        """The audited version."""
        return next(each for each in self.spec.models if each.version == self.spec.model_version)
