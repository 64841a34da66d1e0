"""What follows a complete run: its reports, its alert and the value that the caller gets."""

from dataclasses import replace
from pathlib import Path

from audit.config import Config
from audit.domain.runs import Claim
from audit.runner.alerts import about_findings, alert
from audit.runner.progress import Progress
from audit.runner.result import RunResult
from audit.store.database import Database
from audit.store.responses import tripping_findings
from audit.store.results import load_findings
from audit.store.runs import get_run


def deliver(config: Config, db: Database, claim: Claim, report: bool, progress: Progress) -> RunResult:
    """A repeat does whatever of this is still missing."""
    result = RunResult(
        run_id=claim.run_id,
        summary=get_run(db, claim.run_id),
        findings=tuple(load_findings(db, claim.run_id)),
        unaccepted=tuple(tripping_findings(db, claim.run_id, "low")),
        reports=(),
        repeated=claim.state == "finished",
    )
    try:
        return replace(result, reports=_reports(config, db, result, progress)) if report else result
    finally:  # a report that cannot be written must not silence a finding
        alert(config, db, about_findings(config, result))


def _reports(config: Config, db: Database, result: RunResult, progress: Progress) -> tuple[Path, ...]:
    from audit.runner.reports import report_paths, write_reports

    if result.repeated and all(map(Path.exists, paths := report_paths(config, db, result.run_id))):
        return tuple(paths)
    progress.step("Writing the report")
    return tuple(write_reports(config, db, result.run_id))
