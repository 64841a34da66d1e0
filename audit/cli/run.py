"""`audit run` and `audit schedule`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from audit.cli.options import ConfigOption, DatabaseOption, DepthOption, LogArgument, ModelOption
from audit.cli.terminal import echo, notify
from audit.domain.phrasing import counted
from audit.errors import AuditError, UsageError

if TYPE_CHECKING:
    from audit.config import Config
    from audit.domain.findings import Severity
    from audit.domain.logs import Window
    from audit.runner.result import RunResult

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
    from audit.cli.progress import terminal_progress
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
    audit = partial(run_audit, settings, model=model, baseline=baseline, report=not no_report)
    if due:
        check_settings(settings, has_model=model is not None, report=not no_report)
        results = _audit_what_is_due(settings, audit, is_gate=fail_on is not None)
    else:
        with terminal_progress() as progress:
            results = [audit(read_window(settings, since, until), progress=progress)]
        print_result(results[0])
    if fail_on:
        _apply_gate(results, fail_on)


def schedule(
    config: Annotated[
        list[Path] | None,
        typer.Option("--config", metavar="FILE", help="A configuration; repeat it for several audits."),
    ] = None,
    database: DatabaseOption = None,
) -> None:
    """Keep running, and audit each window of the schedule when it is due."""
    from audit.config import load_config
    from audit.schedule.service import run_schedule

    run_schedule([load_config(file, database) for file in config or (None,)])


def _audit_what_is_due(
    settings: Config, audit: Callable[[Window, datetime], RunResult], is_gate: bool
) -> list[RunResult]:
    """The runs for the gate to judge."""
    from audit.runner.result import latest_window_result
    from audit.schedule.due import Calendar, audit_due_windows
    from audit.schedule.isolation import isolated

    results: list[RunResult] = []

    def audit_in_own_process(window: Window, due_at: datetime) -> int:
        results.append(isolated(partial(audit, window, due_at), settings.schedule.timeout_hours * 3600))
        print_result(results[-1])
        return results[-1].run_id

    notify(f"{settings.name}: {Calendar.of(settings).in_words(datetime.now(UTC))}")
    visit = audit_due_windows(settings, audit_in_own_process)
    if unaudited := visit.empty + visit.failed:
        raise AuditError(
            f"{counted(unaudited, 'window')} could not be audited; `audit runs` gives the reasons."
        )
    # Another call may have done the work or be at it, and a retry must not turn its verdict into a pass.
    if is_gate and (latest := latest_window_result(settings)).run_id not in visit.run_ids:
        print_result(latest)
        results.append(latest)
    return results


def _apply_gate(results: Sequence[RunResult], severity: Severity) -> None:
    if tripping := sum(len(result.at_least(severity)) for result in results):
        notify(f"--fail-on {severity} is tripped by {counted(tripping, 'finding')}; see `audit findings`.")
        raise typer.Exit(3)
    for result in results:
        if result.gaps:
            raise AuditError(
                f"Run {result.run_id} audited too little to pass --fail-on; put this right and repeat the "
                f"command: {' '.join(result.gaps)}"
            )


def print_result(result: RunResult) -> None:
    from audit.checks.registry import describe

    echo(result.headline)
    for finding in result.confirmed[:_FINDINGS_SHOWN]:
        accepted = "" if finding in result.unaccepted else ", accepted"
        echo(f"  [{finding.severity}{accepted}] {describe(finding, result.summary.modality)}")
    if (more := len(result.confirmed) - _FINDINGS_SHOWN) > 0:
        echo(f"  and {more} more: audit findings {result.run_id}")
    for finding in result.fixes[:_FINDINGS_SHOWN]:
        echo(f"  [fixed] {describe(finding, result.summary.modality)}")
    for gap in result.gaps:
        echo(gap)
    for path in result.reports:
        echo(f"Report: {path}")
