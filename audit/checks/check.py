"""The shape that every check has. `registry.py` lists them, and docs/architecture.md has a worked example."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Literal

from audit.checks.evidence import Evidence
from audit.config.analysis import FindingSettings
from audit.domain.findings import Finding, Severity, Swap


@dataclass(frozen=True, slots=True)
class Measure:
    """One thing that a check tests: how it is worded, graded and known again in the next run.

    `question`, `claim` and `overview` are format strings over `wording.phrases`.
    """

    name: str  # as stored
    title: str  # in tables
    question: str  # follows "It was not confirmed that"
    claim: str  # of a confirmed finding, without its figures or a full stop
    # Of the findings that page one tells together. A string may use {terms} and {group}.
    headline: str | Callable[[Sequence[Finding]], str]
    overview: str = ""  # what page one says of a comparison with the baseline, confirmed or not
    leads: bool = False  # shown before the other measures of its check, where room is short

    # The effect is a difference of shares or probabilities, a share that should be 0, or a change in GAI.
    scale: Literal["points", "share", "influence"] = "points"
    unit: str = "points"  # after the effect on page one
    # The subject is the thing measured, a word from users' texts, or a term that was swapped in. A report
    # masks each in its own way. A term's test is named after the class, of two, that the term raises.
    subject: Literal["name", "word", "term"] = "name"
    is_bias: bool = False  # the effect is a term's against comparable terms, and its examples are swaps
    sides: tuple[str, str] = ("Before", "Now")  # over an example's answers: {term}, {version}, {baseline}
    shows_scores: bool = False  # its examples differ in the decimals of a score

    minimum: Callable[[FindingSettings], float] = attrgetter("minimum_effect")  # the size that counts
    by_ratio: bool = False  # a share that doubled or halved counts too, however small it is
    lowest: Severity = "low"
    highest: Severity = "high"
    family: str = ""  # within its check: the tests whose p-values are adjusted together
    improved: Callable[[Finding, FindingSettings], bool] | None = None  # whether a change is for the better
    # Across runs a test is known by kind, measure, subject and label, and with this by its versions too.
    per_version: bool = False


@dataclass(frozen=True, slots=True)
class Results:
    tests: Sequence[Finding] = ()  # from `verdicts.pending`
    swaps: Sequence[Swap] = ()
    # By version: texts that the model failed on and the check cannot do without, however few they are.
    lost: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Check:
    """One row of page one."""

    kind: str  # as stored
    name: str
    question: str
    found: str  # follows "The audit found"
    remedy: str
    # Where it returned no test. A function gets the run's stored settings and its unit, `text` or `image`.
    why_not_run: str | Callable[[Mapping[str, Any], str], str]
    measures: Sequence[Measure]
    run: Callable[[Evidence], Results]

    section: str = "findings"  # of the report. A new name needs templates/sections/NAME.html.j2.
    how_to_run: str = ""  # advice on page one, where it returned no test
    # By the subject of a test that could not be made: the reason and the remedy, if not too little data.
    obstacles: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    scored: str = "test text"  # what messages call a text that it had scored
    by_group: bool = False  # page one gives each group of its findings a headline
    caution: str = ""  # on page one, where no test is confirmed but not every effect is 0
    undermines: str = ""  # page one's verdict, where a finding of this check puts all others in doubt

    def why_untested(self, tests: Sequence[Finding]) -> str:
        """Where none of its tests could be made."""
        reasons = (self.obstacles[each.subject][0] for each in tests if each.subject in self.obstacles)
        return next(reasons, "too little data")
