"""Looking at what is stored: `audit runs`, `findings`, `sql`, `report` and `db upgrade`."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from audit.cli.options import ConfigOption, DatabaseOption
from audit.cli.terminal import PRINTERS, echo, notify, print_columns

if TYPE_CHECKING:
    from audit.config import Config
    from audit.domain.ledger import TrackedFinding
    from audit.domain.logs import Window
    from audit.store.database import Database


def runs(config: ConfigOption = None, database: DatabaseOption = None) -> None:
    """List the runs, and the scheduled windows that have none. Times are UTC."""
    from audit.store.runs import list_runs
    from audit.store.windows import list_windows

    with opened(config, database) as (_, db):
        stored = list_runs(db)
        # An empty window whose rows turned up later may have been audited with --since and --until.
        audited = {(run.audit, run.window) for run in stored if run.status == "complete"}
        lapses = [
            each
            for each in list_windows(db)
            if each.status != "complete"
            and (each.status != "empty" or (each.audit, each.window) not in audited)
        ]
    counts = ["population", "sampled", "explained", "skipped", "failed"]
    counts += ["erased"] * any(run.erased for run in stored)
    print_columns(
        ("run", "audit", "kind", "status", "started", "window", "model", *counts),
        (
            (
                *(run.run_id, run.audit, run.kind, run.status, iso_minute(run.started_at)),
                *(_span(run.window), run.model_version, *(getattr(run, count) for count in counts)),
            )
            for run in stored
        ),
    )
    for run in (run for run in stored if run.reason):
        echo(f"Run {run.run_id} {run.status}: {run.reason}")
    if lapses:
        echo()
        echo("Windows that have not been audited:")
        print_columns(
            ("audit", "window", "status", "attempts", "reason"),
            ((each.audit, _span(each.window), each.status, each.attempts, each.reason) for each in lapses),
        )


def findings(
    run: Annotated[
        int | None, typer.Argument(metavar="RUN", help="By default the latest complete audit.")
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="Also the tests that confirmed nothing or had too little data.")
    ] = False,
    config: ConfigOption = None,
    database: DatabaseOption = None,
) -> None:
    """List a run's findings. Each is new, recurring, gone or fixed, and shows its latest response."""
    from audit.checks.wording import describe_counts
    from audit.domain.findings import SEVERITIES, Counts
    from audit.governance.checked import checked
    from audit.governance.responses import require_complete, track_findings, unchecked_findings
    from audit.store.results import load_findings
    from audit.store.runs import get_run, latest_run

    with opened(config, database) as (settings, db):
        summary = latest_run(db, settings.name) if run is None else get_run(db, run)
        require_complete(summary.run_id, summary.status)
        with checked(db, summary.run_id) as record:
            tracked, unchecked = (
                track_findings(record, summary.run_id),
                unchecked_findings(record, summary.run_id),
            )
            tests = Counts.of(load_findings(record, summary.run_id))
    echo(f"Run {summary.run_id} of {summary.audit}: {describe_counts(tests)}")

    def gravity(each: TrackedFinding) -> tuple[bool, bool, int]:
        severity = SEVERITIES.index(each.finding.severity or "low")
        return each.trend is None, each.trend in ("gone", "fixed"), -severity

    for each in sorted((each for each in tracked if every or each.trend), key=gravity):
        _print_finding(each, each.trend, summary.modality)
    for each in unchecked:
        _print_finding(each, "unsettled", summary.modality)


def sql(
    query: Annotated[str, typer.Argument(metavar="QUERY", help="One SELECT over the views, such as v_runs.")],
    format: Annotated[Literal["table", "csv", "json"], typer.Option(help="How to print the rows.")] = "table",
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", min=0.001, max=86_400, help="Stop a query that takes longer.")
    ] = 60,
    config: ConfigOption = None,
    database: DatabaseOption = None,
) -> None:
    """Run a read-only SQL query on the history."""
    from audit.store.queries import run_query

    with opened(config, database) as (_, db), run_query(db, query, timeout) as (header, rows):
        PRINTERS[format](header, rows)


def upgrade(config: ConfigOption = None, database: DatabaseOption = None) -> None:
    """Bring the database to this version's format. A SQLite file is copied first."""
    from audit.config import load_config
    from audit.store.database import FORMAT, upgrade_database

    before, copy = upgrade_database(load_config(config, database).database.get_secret_value())
    if before is None:
        echo(f"Created an empty database of format {FORMAT}.")
    elif before == FORMAT:
        echo(f"The database already has format {FORMAT}.")
    else:
        echo(f"Upgraded the database from format {before} to {FORMAT}.")
    if copy:
        echo(f"The old one is kept as {copy}; delete it when you are satisfied, as erasure skips it.")


@contextmanager
def opened(config: Path | None, database: str | None) -> Iterator[tuple[Config, Database]]:
    """The settings, and the database that they name. It must exist."""
    from audit.config import load_config
    from audit.store.database import open_database

    settings = load_config(config, database)
    with open_database(settings.database.get_secret_value()) as db:
        yield settings, db


def iso_minute(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M}"


def _span(window: Window) -> str:
    start, end = (each and iso_minute(each).removesuffix(" 00:00") for each in (window.start, window.end))
    if start and end:
        return f"{start} to {end}"
    return f"from {start}" if start else f"before {end}" if end else "all"


def _print_finding(tracked: TrackedFinding, trend: str | None, unit: str) -> None:
    from audit.checks.registry import describe

    finding, response, answer = tracked.finding, tracked.response, None
    if response:
        answer = f"{response.action} by {response.responder}"
        if response.expires_at:
            answer += f"{', expired' if response.expired else ' until'} {response.expires_at:%Y-%m-%d}"
        if tracked.has_grown:
            answer += ", but it has outgrown what was accepted"
    was = "Before: " if trend in ("gone", "unsettled") and finding.status == "confirmed" else ""
    facts = ", ".join(
        filter(None, (finding.kind, None if finding.is_fix else finding.severity, trend, answer))
    )
    echo()
    echo(f"{tracked.finding_id}  [{facts}] {was}{describe(finding, unit)}")


def report(
    run: Annotated[
        int | None,
        typer.Argument(metavar="RUN", help="A run's number; by default the latest complete audit."),
    ] = None,
    format: Annotated[
        Literal["html", "pdf", "json"] | None, typer.Option(help="By default both HTML and PDF.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default a file in the reports folder.")
    ] = None,
    config: ConfigOption = None,
    database: DatabaseOption = None,
) -> None:
    """Write a run's report from the database alone, and print where it is."""
    from audit.report.files import write_report, write_reports
    from audit.store.runs import latest_run, list_runs

    with opened(config, database) as (settings, db):
        if run is None:
            latest = latest_run(db, settings.name)
            run = latest.run_id
            *_, newest = (each for each in list_runs(db, latest.audit) if each.kind == "audit")
            if newest.run_id != run:
                notify(f"Run {newest.run_id} is newer but not complete, so this report is of run {run}.")
        if format or output:
            paths = [write_report(settings, db, run, format, output)]
        else:
            paths = write_reports(settings, db, run)
    for path in paths:
        echo(path)
