"""What a finished run hands back, and what keeps it from passing the release gate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from audit.checks.registry import check_of, measure_of
from audit.checks.wording import describe_counts
from audit.config import Config
from audit.domain.findings import SEVERITIES, Counts, Finding, Severity
from audit.domain.phrasing import counted
from audit.domain.runs import RunSummary
from audit.errors import AuditError
from audit.governance.checked import checked
from audit.governance.failure_limit import require_explained
from audit.governance.responses import tripping_findings
from audit.runner.lineup import LEFT_OUT
from audit.store.database import Database, open_database
from audit.store.results import load_findings, load_notices
from audit.store.runs import get_run, list_runs
from audit.store.windows import SETTLED, list_windows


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


def load_result(db: Database, run_id: int, repeated: bool) -> RunResult:
    with checked(db, run_id) as record:
        summary, findings = get_run(record, run_id), tuple(load_findings(record, run_id))
        require_explained(record, summary)  # an older release completed such runs
        return RunResult(
            run_id=run_id,
            summary=summary,
            findings=findings,
            unaccepted=tuple(tripping_findings(record, run_id, "low")),
            reports=(),
            repeated=repeated,
            gaps=tuple(_gaps(summary, findings, load_notices(record, run_id))),
        )


def latest_window_result(config: Config) -> RunResult:
    """Raises unless the schedule's newest window has been audited and no other is left open."""
    with open_database(config.database.get_secret_value()) as opened, opened.snapshot() as db:
        windows = list_windows(db, config.name)
        if not windows:
            raise AuditError(
                "No window has been due yet, so --fail-on has nothing to judge; repeat it later."
            )
        if any(each.status not in SETTLED for each in windows):
            raise AuditError(
                "A window is still being audited or has failed, so --fail-on cannot pass; see `audit runs`, "
                "and repeat the command later."
            )
        # An empty window whose rows turned up later may have been audited with --since and --until.
        latest = windows[-1]
        runs = (each for each in reversed(list_runs(db, config.name)) if each.status == "complete")
        run_id = latest.run_id or next((each.run_id for each in runs if each.window == latest.window), None)
        if run_id is None:
            raise AuditError("The newest window is empty, so --fail-on cannot pass; see `audit runs`.")
        return load_result(db, run_id, repeated=True)


def _gaps(run: RunSummary, findings: Sequence[Finding], notices: Sequence[str]) -> Iterator[str]:
    skipped = run.sampled - run.explained - run.failed
    if (rejected := run.skipped - skipped) > run.population:
        yield f"Most of the log could not be used: {rejected:,} of {rejected + run.population:,} rows."
    if 2 * skipped > run.sampled:
        yield f"Most of the sample was skipped: {skipped:,} of {counted(run.sampled, 'prediction')}."
    yield from (notice for notice in notices if notice.endswith(LEFT_OUT))
    tested = [each for each in findings if each.status != "insufficient_data"]
    if not tested:
        yield "No test could be made."
    elif run.baseline_version and not any(each.baseline_version for each in tested):
        yield f"No comparison with the baseline {run.baseline_version} could be made."
