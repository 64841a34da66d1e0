"""`audit run` and `audit schedule`."""

from __future__ import annotations

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from audit.cli.options import ConfigOption, DatabaseOption, DepthOption, LogArgument, ModelOption
from audit.cli.terminal import echo, notify
from audit.errors import AuditError, UsageError
from audit.runner.progress import counted

if TYPE_CHECKING:
    from audit.config import Config
    from audit.domain.logs import Window
    from audit.runner.result import RunResult
    from audit.runner.scheduling.due import AuditWindow

_FINDINGS_SHOWN = 10


def run(
    log: LogArgument = None,
    model: ModelOption = None,
    baseline: Annotated[str | None, typer.Option(metavar="M", help="The version to compare with.")] = None,
    sample: Annotated[
        int | None, typer.Option(metavar="N", help="Predictions to explain; 200 by default.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Seeds the sample and the explanations.")
    ] = None,
    depth: DepthOption = None,
    since: Annotated[str | None, typer.Option(metavar="T", help="The window's start, inclusive.")] = None,
    until: Annotated[str | None, typer.Option(metavar="T", help="The window's end, exclusive.")] = None,
    reports: Annotated[Path | None, typer.Option(metavar="DIR", help="Where the reports go.")] = None,
    no_report: Annotated[
        bool, typer.Option("--no-report", help="Store everything, but write no file.")
    ] = False,
    workers: Annotated[int | None, typer.Option(metavar="N", help="Local processes that explain.")] = None,
    fail_on: Annotated[
        Literal["low", "medium", "high"] | None,
        typer.Option(help="Exit with 3 on an unaccepted finding of this severity or above."),
    ] = None,
    due: Annotated[bool, typer.Option("--due", help="Audit the schedule's windows that are due.")] = False,
    config: ConfigOption = None,
    database: DatabaseOption = None,
) -> None:
    """Sample a log, explain its predictions, test for bias and drift, and write the report."""
    from audit.cli.progress import TerminalProgress
    from audit.config import load_config
    from audit.runner.run import run_audit
    from audit.runner.settings import check_settings, read_window, with_flags

    if due and (since or until):
        raise UsageError("--due takes its windows from the schedule; leave out --since and --until.")
    settings = with_flags(
        load_config(config, database),
        log=log,
        sample=sample,
        seed=seed,
        depth=depth,
        reports=reports,
        workers=workers,
    )
    results: list[RunResult] = []

    def audit(window: Window, due_at: datetime | None = None) -> int:
        with TerminalProgress() as progress:
            result = run_audit(
                settings,
                window,
                due_at,
                model=model,
                baseline=baseline,
                report=not no_report,
                progress=progress,
            )
        print_result(result)
        results.append(result)
        return result.run_id

    if due:
        check_settings(settings, has_model=model is not None, report=not no_report)
        _audit_what_is_due(settings, audit)
    else:
        audit(read_window(settings, since, until))
    if fail_on and (tripping := sum(len(result.at_least(fail_on)) for result in results)):
        notify(f"--fail-on {fail_on} is tripped by {counted(tripping, 'finding')}; see `audit findings`.")
        raise typer.Exit(3)


def schedule(
    config: Annotated[
        list[Path] | None,
        typer.Option("--config", metavar="FILE", help="A configuration; repeat it for several audits."),
    ] = None,
    database: DatabaseOption = None,
) -> None:
    """Keep running, and audit each window of the schedule when it is due."""
    from audit.config import load_config
    from audit.runner.scheduling.service import run_schedule

    run_schedule(
        [load_config(file, database) for file in config] if config else [load_config(None, database)]
    )


def _audit_what_is_due(settings: Config, audit: AuditWindow) -> None:
    from audit.runner.scheduling.cron import Calendar
    from audit.runner.scheduling.due import audit_due_windows

    notify(f"{settings.name}: {Calendar.of(settings).in_words(datetime.now(UTC))}")
    visit = audit_due_windows(settings, audit)
    if unaudited := visit.empty + visit.failed:
        raise AuditError(
            f"{counted(unaudited, 'window')} could not be audited; `audit runs` gives the reasons."
        )


def print_result(result: RunResult) -> None:
    from audit.analysis.wording import describe

    echo(result.headline)
    for finding in result.confirmed[:_FINDINGS_SHOWN]:
        accepted = "" if finding in result.unaccepted else ", accepted"
        echo(f"  [{finding.severity}{accepted}] {describe(finding, result.summary.modality)}")
    if (more := len(result.confirmed) - _FINDINGS_SHOWN) > 0:
        echo(f"  and {more} more: audit findings {result.run_id}")
    for path in result.reports:
        echo(f"Report: {path}")
