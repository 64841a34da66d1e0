"""What follows a complete run: its reports, its alert and the value that the caller gets."""

from dataclasses import replace
from pathlib import Path

from audit.config import Config
from audit.domain.runs import Claim
from audit.runner.alerts import about_findings, about_gaps, alert
from audit.runner.gate import load_result
from audit.runner.progress import Progress
from audit.runner.result import RunResult
from audit.store.database import Database


def deliver(config: Config, db: Database, claim: Claim, report: bool, progress: Progress) -> RunResult:
    """A repeat does whatever of this is still missing."""
    result = load_result(db, claim.run_id, repeated=claim.state == "finished")
    try:
        return replace(result, reports=_reports(config, db, result, progress)) if report else result
    finally:  # a report that cannot be written must not silence a finding
        alert(config, db, about_findings(config, result) or about_gaps(config, result))


def _reports(config: Config, db: Database, result: RunResult, progress: Progress) -> tuple[Path, ...]:
    from audit.report.files import report_paths, write_reports

    if result.repeated and all(map(Path.exists, paths := report_paths(config, db, result.run_id))):
        return tuple(paths)
    progress.step("Writing the report")
    return tuple(write_reports(config, db, result.run_id))
