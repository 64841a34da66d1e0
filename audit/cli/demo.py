"""`audit demo`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from audit.cli.options import ConfigOption, DatabaseOption
from audit.cli.terminal import echo
from audit.errors import UsageError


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
    from audit.cli.progress import TerminalProgress
    from audit.cli.run import print_result

    if config and (folder or config.name != "audit.toml"):
        raise UsageError("The demo writes its own audit.toml; choose its folder with --dir alone.")
    folder = config.parent if config else folder or Path("audit-demo-images" if images else "audit-demo")
    with TerminalProgress() as progress:
        progress.step("Preparing the demo")
        if images:
            from audit.demo.digits import run_image_demo

            result = run_image_demo(folder, database, progress)
        else:
            from audit.demo.reviews import run_demo

            result = run_demo(folder, database, progress)
    print_result(result)
    echo(f'Next: cd {shlex.quote(str(folder))}, then `audit findings` or `audit sql "SELECT * FROM v_runs"`.')
