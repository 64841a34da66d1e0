"""Term scores, statistical tests and their evidence."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from audit.domain.explanation import Basis

Kind = Literal["bias", "model_drift", "traffic_drift", "segment", "replay"]
FindingStatus = Literal["confirmed", "not_confirmed", "insufficient_data"]
Severity = Literal["low", "medium", "high"]

# Unless a line says otherwise, effect = observed - reference.
Measure = Literal[
    # bias. Subject: the term. Mean probability of the class with the term (observed) and with the
    # panel's median or the counterpart in its place (reference).
    "term_effect",
    # model_drift: the audited version (observed) and the baseline (reference) on the same texts.
    "label_flips",  # effect: the share of traffic decided differently; no label, reference or observed
    "class_probability",  # mean probability of the class
    "bias_change",  # subject: the term; its term_effect under each version
    # model_drift as above, or traffic_drift: this window (observed) and the previous one (reference).
    "class_share",  # share of traffic given the class
    "term_influence",  # subject: the lemma; its GAI for the class
    "confidence",  # traffic_drift only: mean probability of the class decided; no label
    # model_drift, where model and traffic both changed and the causes cannot be separated.
    "mixed_class_share",
    "mixed_term_influence",
    "mixed_confidence",
    # segment. Subject: `column=value`. That segment (observed) and all the others (reference).
    "prediction_rate",  # share given the class
    "accuracy",  # no label
    "miss_rate",  # share of the rows truly of the class that were given another
    "false_positive_rate",  # share of the other rows that were given the class; from three classes
    # replay. Effect: the share of traffic that the version does not reproduce; no label or reference.
    "replay_labels",
    "replay_scores",  # observed: the largest gap between a logged and a recomputed score
]

ALPHA = 0.05  # for q-values, and 1 less the level of every interval
MINIMUM_TEXTS = 10  # distinct ones, for any test
OTHER_LANGUAGE = "terms in another language"  # the subject of a bias test that had no terms to look for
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
    """One test. Across runs it is known by kind, measure, subject and label; model drift and replay also
    by their versions.
    """

    kind: Kind
    measure: Measure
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
