"""One run, from the log to the report."""

from dataclasses import replace
from pathlib import Path

from audit.config import Config, load_config
from audit.domain.explanation import Depth
from audit.domain.logs import Sample, Window
from audit.domain.runs import Claim
from audit.errors import AuditError
from audit.runner.alerts import about_findings, alert
from audit.runner.context import RunContext
from audit.runner.explaining.sample import explain_sample
from audit.runner.explaining.workers import open_workers
from audit.runner.findings import analyse, watched_terms
from audit.runner.lease import working_on
from audit.runner.lineup import Asked, Lineup, load_lineup
from audit.runner.loaded import ModelArgument
from audit.runner.notices import collected_notices, log
from audit.runner.plan import specify
from audit.runner.progress import Progress
from audit.runner.result import RunResult
from audit.runner.sampling import previous_version, take_sample
from audit.runner.settings import Moment, check_settings, read_window, with_flags
from audit.store.database import Database, open_database
from audit.store.responses import tripping_findings
from audit.store.results import add_notices, load_findings
from audit.store.runs import claim_run, finish_run, get_run, load_sample, load_spec

ALL_TIME = Window()


def run_audit(
    config: Config,
    *,
    model: ModelArgument | None = None,
    baseline: ModelArgument | None = None,
    window: Window = ALL_TIME,
    report: bool = True,
    progress: Progress | None = None,
) -> RunResult:
    progress = progress or Progress()
    asked = Asked.of(config, model, baseline)
    check_settings(config, has_model=model is not None, report=report)
    with open_database(config.database.get_secret_value(), create=True) as db:
        with collected_notices() as notices, open_workers(config.workers) as workers:
            progress.step("Reading the log")
            sample = take_sample(config, db, window)
            progress.step("Loading the model")
            lineup = load_lineup(config, asked, sample, previous_version(db, config.name, window, sample))
            claim = _claim(config, db, window, sample, lineup)
            if lease := claim.lease:
                with working_on(db, lease):
                    context = _context(config, db, claim, sample, lineup, progress)
                    add_notices(db, lease, notices)
                    explain_sample(context, lineup, workers, progress)
                    analyse(context)
                    _study_cases(context)
                    add_notices(db, lease, notices)
                    finish_run(db, lease)
        result = _result(db, claim)
        try:
            return replace(result, reports=_reports(config, db, claim, progress)) if report else result
        finally:
            alert(config, db, about_findings(config, result))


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
    """
    base = config.override(database=database) if isinstance(config, Config) else load_config(config, database)
    settings = with_flags(
        base, log=log, sample=sample, seed=seed, depth=depth, reports=reports, workers=workers
    )
    return run_audit(
        settings, model=model, baseline=baseline, window=read_window(settings, since, until), report=report
    )


def _claim(config: Config, db: Database, window: Window, sample: Sample, lineup: Lineup) -> Claim:
    # A word list's contents and a SQL source's address affect results, and the settings show neither.
    extra = [sorted(watched_terms(config)), config.source.url and sample.source]
    versions = lineup.versions
    spec = specify(
        config, "audit", window, lineup.models, versions.audited, versions.baseline, lineup.pipeline, extra
    )
    claim = claim_run(db, spec, sample, config.workers.lease_seconds)
    match claim.state:
        case "held":
            raise AuditError(
                f"Run {claim.run_id} is already being worked on by {claim.holder}; wait for it, or if that "
                f"machine is down, repeat the command in {config.workers.lease_seconds:g} s."
            )
        case "finished":
            log.info(
                f"Run {claim.run_id} has already audited these rows with these settings; no work is done "
                "again."
            )
        case "continued":
            log.info(f"Continuing run {claim.run_id} where it stopped.")
    return claim


def _context(
    config: Config, db: Database, claim: Claim, drawn: Sample, lineup: Lineup, progress: Progress
) -> RunContext:
    assert claim.lease is not None
    # Read back even when it is new, so that a run and its continuation see the very same values.
    sample, spec = load_sample(db, claim.run_id), load_spec(db, claim.run_id)
    if sample.digest != drawn.digest:
        log.warning(
            "The log changed while this run was interrupted; the run describes the rows that it began with."
        )
    return RunContext(
        config,
        db,
        claim.lease,
        claim.run_id,
        spec,
        sample,
        lineup.models,
        lineup.annotator,
        progress.step,
        lineup.served_by,
    )


def _study_cases(context: RunContext) -> None:
    from audit.runner.cases import study_cases

    study_cases(context)


def _result(db: Database, claim: Claim) -> RunResult:
    return RunResult(
        run_id=claim.run_id,
        summary=get_run(db, claim.run_id),
        findings=tuple(load_findings(db, claim.run_id)),
        unaccepted=tuple(tripping_findings(db, claim.run_id, "low")),
        reports=(),
        repeated=claim.state == "finished",
    )


def _reports(config: Config, db: Database, claim: Claim, progress: Progress) -> tuple[Path, ...]:
    from audit.runner.reports import report_paths, write_reports

    if claim.state == "finished" and all(map(Path.exists, paths := report_paths(config, db, claim.run_id))):
        return tuple(paths)
    progress.step("Writing the report")
    return tuple(write_reports(config, db, claim.run_id))
