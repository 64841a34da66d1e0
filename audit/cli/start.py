"""Getting started: `audit init` and `audit demo`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from audit.cli.options import ConfigOption, DatabaseOption, LogArgument, ModelOption
from audit.cli.terminal import echo, notify
from audit.errors import UsageError


def init(
    log: LogArgument = None,
    model: ModelOption = None,
    config: ConfigOption = None,
    database: DatabaseOption = None,
) -> None:
    """Propose a log's column mapping, try the model on a few rows, and write audit.toml."""
    from audit.cli.progress import terminal_progress
    from audit.config import DEFAULT_FILE, Config, load_config
    from audit.init.steps import propose_config
    from audit.runner.settings import with_flags

    file = config or DEFAULT_FILE
    settings = with_flags(load_config(file) if file.exists() else Config(), log=log)
    with terminal_progress() as progress:
        draft = propose_config(settings, file.absolute().parent, model, progress)
    if database:
        notify("A database URL can hold a password, so it is not written; set database or AUDIT_DATABASE.")
    if file.exists():
        notify(f"{file} exists and is left as it is. This is the proposal:")
        for line in draft.text().rstrip("\n").split("\n"):
            echo(line)
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(draft.text(), encoding="utf-8")
    for field, column in draft.proposal.mappings if draft.proposal else ():
        echo(f"{field:>17}  {column}")
    for remark in draft.remarks:
        echo(remark)
    command = "audit run" + (f" --config {shlex.quote(str(file))}" if config else "")
    echo(f"Wrote {file}. Check it, then start the audit with `{command}`.")


def demo(
    folder: Annotated[
        Path | None,
        typer.Option("--dir", metavar="DIR", help="A new or empty folder; audit-demo by default."),
    ] = None,
    images: Annotated[
        bool, typer.Option("--images", help="Audit a classifier of handwritten digits.")
    ] = False,
    config: ConfigOption = None,
    database: DatabaseOption = None,
) -> None:
    """Retrain a model on skewed feedback, serve sample reviews, and let an audit find what went wrong."""
    from audit.cli.progress import terminal_progress
    from audit.cli.run import print_result

    if config and (folder or config.name != "audit.toml"):
        raise UsageError("The demo writes its own audit.toml; choose its folder with --dir alone.")
    folder = config.parent if config else folder or Path("audit-demo-images" if images else "audit-demo")
    with terminal_progress() as progress:
        progress.step("Preparing the demo")
        from audit.demo import prepare_digits, prepare_reviews
        from audit.runner.run import run_audit

        settings = (prepare_digits if images else prepare_reviews)(folder, database, progress)
        result = run_audit(settings, progress=progress)
    print_result(result)
    echo(f'Next: cd {shlex.quote(str(folder))}, then `audit findings` or `audit sql "SELECT * FROM v_runs"`.')
