"""What a finished run hands back."""

from dataclasses import dataclass, field
from pathlib import Path

from audit.checks.registry import check_of, measure_of
from audit.checks.wording import describe_counts
from audit.domain.findings import SEVERITIES, Counts, Finding, Severity
from audit.domain.phrasing import counted
from audit.domain.runs import RunSummary


@dataclass(frozen=True, slots=True)
class RunResult:
    run_id: int
    summary: RunSummary
    findings: tuple[Finding, ...] = field(repr=False)  # every test made, confirmed or not
    unaccepted: tuple[Finding, ...] = field(repr=False)  # confirmed, and not accepted through `audit respond`
    reports: tuple[Path, ...]
    repeated: bool  # the same run had finished before, so no work was done
    gaps: tuple[str, ...] = ()  # why the run is too thin to pass `--fail-on`, whatever it found

    @property
    def confirmed(self) -> list[Finding]:
        """The most severe first, and without the changes for the better."""
        confirmed = [finding for finding in self.findings if finding.is_adverse]
        return sorted(confirmed, key=lambda finding: -SEVERITIES.index(finding.severity or "low"))

    @property
    def fixes(self) -> list[Finding]:
        """The biases that the new version has shrunk, and the changes that follow from that."""
        fixes = [finding for finding in self.findings if finding.is_fix]
        return sorted(fixes, key=lambda finding: not measure_of(finding).improved)

    @property
    def not_tested(self) -> dict[str, str]:
        """The kinds of which a test was wanted and none could be made, with the reason."""
        kinds: dict[str, list[Finding]] = {}
        for finding in self.findings:
            kinds.setdefault(finding.kind, []).append(finding)
        return {
            kind: check_of(kind).why_untested(own) for kind, own in kinds.items() if not Counts.of(own).made
        }

    def at_least(self, severity: Severity) -> list[Finding]:
        """The findings that trip `--fail-on` at this severity."""
        return [each for each in self.unaccepted if each.severity in SEVERITIES[SEVERITIES.index(severity) :]]

    @property
    def headline(self) -> str:
        """The run in figures alone, so that it can go into a log or an alert."""
        run = self.summary
        return (
            f"Run {self.run_id}: explained {run.explained:,} of {run.sampled:,} sampled from "
            f"{counted(run.population, 'prediction')}; {run.skipped:,} skipped, {run.failed:,} failed. "
            + describe_counts(Counts.of(self.findings))
            + "".join(
                f" Not tested: {kind.replace('_', ' ')} ({why})." for kind, why in self.not_tested.items()
            )
        )
