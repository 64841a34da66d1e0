"""One run, from the log to the report."""

from dataclasses import replace
from datetime import datetime
from pathlib import Path

from audit.config import Config, load_config
from audit.domain.explanation import Depth
from audit.domain.logs import Window
from audit.domain.runs import Claim
from audit.models.loading import ModelArgument
from audit.notices import Notices, exit_as_error
from audit.runner.alerts import about_result, alert
from audit.runner.case_studies import study_cases
from audit.runner.checking import analyse
from audit.runner.claim import claim_audit, running
from audit.runner.constant_scores import require_varying_scores
from audit.runner.explaining.sample import explain_sample
from audit.runner.explaining.workers import open_workers
from audit.runner.lineup import Asked, load_lineup
from audit.runner.progress import Progress
from audit.runner.result import RunResult, load_result
from audit.runner.sampling import ALL_TIME, previous_version, take_sample
from audit.runner.settings import Moment, check_settings, read_window, with_flags
from audit.runner.thresholds import as_served
from audit.store.database import Database, open_database


@exit_as_error()
def run_audit(
    config: Config,
    window: Window = ALL_TIME,
    due_at: datetime | None = None,
    *,
    model: ModelArgument | None = None,
    baseline: ModelArgument | None = None,
    report: bool = True,
    progress: Progress | None = None,
) -> RunResult:
    """A scheduled window has a `due_at`: once audited after that time, later rows do not reopen it."""
    progress, notices = progress or Progress(), Notices()
    asked = Asked.of(config, model, baseline)
    check_settings(config, has_model=model is not None, report=report)
    with open_database(config.database.get_secret_value(), create=True) as db:
        with open_workers(config.workers) as workers:
            sample = take_sample(config, db, window, progress, notices)
            previous = previous_version(config, db, window, sample)
            lineup = load_lineup(config, asked, sample, previous, progress, notices)
            sample, lineup = as_served(config, db, sample, lineup, notices)
            claim = claim_audit(config, db, window, sample, lineup, due_at, notices)
            if claim.state != "finished":
                with running(config, db, claim, lineup, notices, progress) as context:
                    require_varying_scores(context)
                    explain_sample(context, lineup, workers, progress)
                    analyse(context)
                    study_cases(context)
                    context.modality.record_names(db, context.lease)
        return _deliver(config, db, claim, report, progress)


def run(
    config: Config | str | Path | None = None,
    *,
    log: str | Path | None = None,
    model: ModelArgument | None = None,
    baseline: ModelArgument | None = None,
    sample: int | None = None,
    seed: int | None = None,
    depth: Depth | None = None,
    since: Moment | None = None,
    until: Moment | None = None,
    reports: str | Path | None = None,
    report: bool = True,
    workers: int | None = None,
    database: str | None = None,
) -> RunResult:
    """Audit a log, as `audit run` does.

    `config` is a `Config` or its file, by default audit.toml, and the other arguments override it. A model
    is a configured version, a Hugging Face name, a folder, or an object with `labels` and `predict`.
    A script that asks for several `workers` must call this under `if __name__ == "__main__":`.
    """
    base = config.override(database=database) if isinstance(config, Config) else load_config(config, database)
    settings = with_flags(
        base, log=log, sample=sample, seed=seed, depth=depth, reports=reports, workers=workers
    )
    window = read_window(settings, since, until)
    return run_audit(settings, window, model=model, baseline=baseline, report=report)


def _deliver(config: Config, db: Database, claim: Claim, report: bool, progress: Progress) -> RunResult:
    """The reports, the alert and the result. A repeat does whatever of this is still missing."""
    result = load_result(db, claim.run_id, repeated=claim.state == "finished")
    try:
        return replace(result, reports=_reports(config, db, result, progress)) if report else result
    finally:  # a report that cannot be written must not silence a finding
        alert(config, db, about_result(config, result))


def _reports(config: Config, db: Database, result: RunResult, progress: Progress) -> tuple[Path, ...]:
    from audit.report.files import report_paths, write_reports

    if result.repeated and all(map(Path.exists, paths := report_paths(config, db, result.run_id))):
        return tuple(paths)
    progress.step("Writing the report")
    return tuple(write_reports(config, db, result.run_id))
