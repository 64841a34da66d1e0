"""Logged predictions, and the sample drawn from them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Window:
    """Half-open, in UTC. None leaves that side unbounded."""

    start: datetime | None = None
    end: datetime | None = None


@dataclass(frozen=True, slots=True)
class Prediction:
    """One row of a log. Labels are spelled as the log spells them, after the configured mapping."""

    id: str
    text: str  # for an image, its path
    is_image: bool = False
    predicted_at: datetime | None = None
    model_version: str | None = None
    label: str | None = None
    is_label_presumed: bool = False  # the log has only scores, and `label` is the likeliest
    score: float | None = None  # as logged beside `label`
    scores: Mapping[str, float] = field(default_factory=dict)  # by label, where the log has several
    score_rounding: float = 0.0  # the most that the log's spelling can have moved a score
    truth: str | None = None
    subject: str | None = None
    segments: Mapping[str, str] = field(default_factory=dict)


class Erased(Protocol):
    """What was erased or pruned, and must not come back from the log."""

    @property
    def pruned_before(self) -> datetime | None: ...

    @property
    def tags(self) -> frozenset[int]:
        """Empty if `covers` matches nothing."""

    def covers(self, ids: list[str], subjects: list[str | None], texts: list[str]) -> list[bool]: ...


@dataclass(frozen=True, slots=True)
class Sampled:
    prediction: Prediction
    weight: float  # rows of the window that it stands for


@dataclass(frozen=True, slots=True)
class RejectedRow:
    """A row that could not be audited. The reason never quotes its text."""

    file: str
    line: int
    reason: str
    prediction_id: str | None = None


@dataclass(frozen=True, slots=True)
class Tally:
    """Rows of the whole window with these logged values. `segment` None counts all traffic."""

    segment: str | None
    value: str | None
    model_version: str | None
    label: str | None
    truth: str | None
    rows: int
    weight: float | None = None  # the predictions that they stand for, if the service logs only a share


def are_evenly_logged(tallies: Iterable[Tally]) -> bool:
    """Whether shares of the rows are shares of the traffic, which differing sampling fractions prevent."""
    weights = [(each.weight or each.rows) / each.rows for each in tallies if each.rows]
    return max(weights, default=1) <= 1.001 * min(weights, default=1)


@dataclass(frozen=True, slots=True)
class LoggedVersion:
    name: str
    rows: int
    first_at: datetime | None
    last_at: datetime | None


@dataclass(frozen=True, slots=True)
class Sample:
    """Everything that a run takes from the log. None of it depends on row order."""

    source: str  # files or database, with no credentials
    rows: tuple[Sampled, ...]
    population: int  # usable rows in the window
    digest: str  # changes when any usable row in the window does
    observed: Window = Window()  # the earliest and latest time among them
    versions: tuple[LoggedVersion, ...] = ()
    tallies: tuple[Tally, ...] = ()
    rejected: tuple[RejectedRow, ...] = ()  # the first 1,000
    rejected_count: int = 0
    duplicate_count: int = 0
    pool: tuple[Prediction, ...] = ()  # a larger plain random sample, to learn dictionaries and find names
    mentions: tuple[Prediction, ...] = ()  # for each watched term, a random few of the rows that contain it
    notices: tuple[str, ...] = ()
