"""Term scores, statistical tests and their evidence."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from audit.domain.explanation import Basis

FindingStatus = Literal["confirmed", "not_confirmed", "insufficient_data"]
Severity = Literal["low", "medium", "high"]

ALPHA = 0.05  # for q-values, and 1 less the level of every interval
MINIMUM_TEXTS = 10  # distinct ones, for any test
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
    documents: int  # distinct texts of this class that supplied it
    gai_low: float
    gai_high: float
    gri_low: float
    gri_high: float
    suspect: str | None = None  # its protected group, or `person`


@dataclass(frozen=True, slots=True)
class Example:
    """A real text behind a finding.

    Before and after are: with the reference and with the term (term_effect); under the baseline and the
    audited version (model drift; for bias_change both texts are the one with the term); as logged and as
    recomputed (replay, where a log without scores gives `p_before` None).
    """

    prediction_id: str
    label_before: str
    label_after: str
    p_before: float | None  # of the finding's class
    p_after: float
    text_before: str | None = None  # None: the logged text
    text_after: str | None = None


@dataclass(frozen=True, slots=True)
class Finding:
    """One test. Unless its measure says otherwise, effect = observed - reference."""

    kind: str  # of a check in `checks.registry`
    measure: str  # one of that check's
    subject: str  # the term in lower case, or the thing measured
    label: str | None
    model_version: str
    status: FindingStatus
    n: int  # distinct texts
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
    observed_low: float | None = None  # a segment's own 95% interval
    observed_high: float | None = None
    flipped_share: float | None = None  # term_effect: texts whose class differs from the reference's
    borrowed: int | None = None  # term_effect: how many of the n texts held another term of the group
    gai: float | None = None  # term_effect: the term's scores for the class, if the sample gave it any
    gri: float | None = None
    note: str | None = None  # why it could not be tested, or a limit on reading it; never quotes a text
    from_texts: bool = False  # the subject is a name or lemma from users' texts, which erasure must reach
    examples: tuple[Example, ...] = ()
    is_fix: bool = False  # confirmed model drift for the better: a bias that shrank, or what follows from it

    @property
    def is_adverse(self) -> bool:
        """Whether it counts as a finding: in the gate, in alerts and on page one."""
        return self.status == "confirmed" and not self.is_fix


@dataclass(frozen=True, slots=True)
class Counts:
    """The one count of tests that the terminal and every report give."""

    made: int  # tests with a result, which include the next two
    confirmed: int
    fixes: int
    untested: int

    @classmethod
    def of(cls, findings: Iterable[Finding]) -> "Counts":
        findings = list(findings)
        untested = sum(each.status == "insufficient_data" for each in findings)
        confirmed, fixes = sum(each.is_adverse for each in findings), sum(each.is_fix for each in findings)
        return cls(len(findings) - untested, confirmed, fixes, untested)


@dataclass(frozen=True, slots=True)
class Swap:
    """One text scored in a bias test: `replacement` stood where the logged text has `term`."""

    model_version: str
    prediction_id: str
    term: str
    replacement: str
    probabilities: tuple[float, ...]  # one for each of the model's labels
    in_test: bool = False  # the text is one of the n of the test of `replacement`
