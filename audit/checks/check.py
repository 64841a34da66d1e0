"""The shape that every check has. `registry.py` lists them, and docs/architecture.md has a worked example."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Literal

from audit.checks.bias.mentions import Suspects
from audit.checks.decisions import Decisions
from audit.config import Config
from audit.config.analysis import FindingSettings
from audit.domain.explanation import Outcome
from audit.domain.findings import Finding, Severity, Swap, TermScore
from audit.domain.logs import Prediction, Sample
from audit.domain.runs import RunSpec
from audit.domain.text import Document
from audit.explainer.scoring import Scorer


@dataclass(frozen=True, slots=True)
class EarlierRun:
    run_id: int
    spec: RunSpec
    sample: Sample
    decisions: Sequence[Decisions]  # of its audited version, then of its baseline
    findings: Sequence[Finding]
    same_atoms: bool  # for images: it used this run's dictionary


@dataclass(frozen=True, slots=True)
class Evidence:
    """What the runner gives each check. With it a check needs no database, file, clock or model."""

    config: Config
    spec: RunSpec  # with the seed, for `explainer.seeds.seeded`
    sample: Sample
    decisions: Mapping[str, Decisions]  # by version
    terms: Sequence[TermScore]  # GAI and GRI under the audited version
    suspects: Suspects  # the protected terms and names among those
    last_run: EarlierRun | None
    last_window: EarlierRun | None  # the last run on other rows, which is often `last_run`
    findings: Sequence[Finding]  # the tests of the checks before this one, still without q-values

    scorers: Mapping[str, Scorer]  # by version, and this check's own: the runner counts their failures
    served_by: Callable[[Prediction], str | None]  # the loaded version that served a row
    outcomes: Callable[[], Iterable[Outcome]]  # the audited version's, too large to hold all at once
    of_images: bool
    parse: Callable[[Sequence[str]], Sequence[Document]]  # into words, unless `of_images`
    is_english: Callable[[Sequence[str]], bool]
    progress: Callable[[str], None]

    @property
    def audited(self) -> Decisions:
        return self.decisions[self.spec.model_version]

    @property
    def compared(self) -> list[Decisions]:
        """The audited version, then its baseline if it has one. These explained the whole sample."""
        versions = (self.spec.model_version, self.spec.baseline_version)
        return [self.decisions[version] for version in versions if version]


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
