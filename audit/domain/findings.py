"""Term scores, statistical tests and their evidence."""

from dataclasses import dataclass
from typing import Literal

from audit.domain.explanation import Basis

Kind = Literal["bias", "model_drift", "traffic_drift", "segment", "replay"]
FindingStatus = Literal["confirmed", "not_confirmed", "insufficient_data"]
Severity = Literal["low", "medium", "high"]

SEVERITIES: tuple[Severity, ...] = ("low", "medium", "high")


@dataclass(frozen=True, slots=True)
class TermScore:
    """A lemma's influence on one class, with 95% intervals."""

    model_version: str
    basis: Basis
    label: str
    lemma: str
    gai: float
    gri: float
    documents: int  # explanations of this class that supplied it
    gai_low: float
    gai_high: float
    gri_low: float
    gri_high: float
    suspect: str | None = None  # its protected group, or `person` or `organisation`


@dataclass(frozen=True, slots=True)
class Example:
    """A real text behind a finding: before and after a swap, or under two versions."""

    prediction_id: str
    label_before: str
    label_after: str
    p_before: float  # of the finding's class
    p_after: float
    text_before: str | None = None  # None: the logged text
    text_after: str | None = None


@dataclass(frozen=True, slots=True)
class Finding:
    """One test. Across runs it is known by kind, measure, subject and label."""

    kind: Kind
    measure: str  # what was compared, such as term_effect, label_flips, term_influence or class_share
    subject: str  # the term in lower case, or the thing measured
    label: str | None
    model_version: str
    status: FindingStatus
    n: int
    baseline_version: str | None = None
    severity: Severity | None = None  # when confirmed
    effect: float | None = None
    ci_low: float | None = None
    ci_high: float | None = None
    p_value: float | None = None
    q_value: float | None = None
    reference: float | None = None  # the panel, the baseline, the previous window or the other segments
    observed: float | None = None  # the term, the audited version, this window or this segment
    group: str | None = None  # a term's protected group, or a segment's column
    flipped_share: float | None = None
    note: str | None = None  # why it could not be tested, or a limit on reading it; never quotes a text
    examples: tuple[Example, ...] = ()


@dataclass(frozen=True, slots=True)
class Swap:
    """One text scored in a bias test: `replacement` stood where the logged text has `term`."""

    model_version: str
    prediction_id: str
    term: str
    replacement: str
    probabilities: tuple[float, ...]  # one for each of the model's labels
