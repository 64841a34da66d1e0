"""What the runner gives each check. With it a check needs no database, file, clock or model of its own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from audit.checks.bias.suspects import Suspects
from audit.checks.decisions import Decisions
from audit.config import Config
from audit.domain.explanation import Outcome
from audit.domain.findings import Finding, TermScore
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
