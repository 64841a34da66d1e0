"""What a finished run hands back."""

from dataclasses import dataclass, field
from pathlib import Path

from audit.domain.findings import SEVERITIES, Finding, Severity
from audit.domain.runs import RunSummary
from audit.runner.progress import counted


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
        """The most severe first."""
        confirmed = [finding for finding in self.findings if finding.status == "confirmed"]
        return sorted(confirmed, key=lambda finding: -SEVERITIES.index(finding.severity or "low"))

    def at_least(self, severity: Severity) -> list[Finding]:
        """The findings that trip `--fail-on` at this severity."""
        return [each for each in self.unaccepted if each.severity in SEVERITIES[SEVERITIES.index(severity) :]]

    @property
    def headline(self) -> str:
        """The run in figures alone, so that it can go into a log or an alert."""
        run = self.summary
        untested = sum(finding.status == "insufficient_data" for finding in self.findings)
        return (
            f"Run {self.run_id}: explained {run.explained:,} of {run.sampled:,} sampled from "
            f"{counted(run.population, 'prediction')}; {run.skipped:,} skipped, {run.failed:,} failed. "
            f"{counted(len(self.confirmed), 'confirmed finding')} in {counted(len(self.findings), 'test')}"
            + (f", {untested:,} of them with too little data." if untested else ".")
        )
