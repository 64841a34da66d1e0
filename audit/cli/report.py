"""`audit report`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from audit.cli.history import opened
from audit.cli.options import ConfigOption, DatabaseOption
from audit.cli.terminal import echo, notify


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
