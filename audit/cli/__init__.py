"""The `audit` command. Each command imports what it needs when it is called, so that help is instant."""

import atexit
import gc
import io
import logging
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import typer

from audit.cli.explain import explain
from audit.cli.governance import erase, hold, prune, respond, sign, verify
from audit.cli.history import findings, report, runs, sql, upgrade
from audit.cli.run import run, schedule
from audit.cli.start import demo, init
from audit.cli.terminal import notify
from audit.errors import AuditError
from audit.notices import exit_as_error, failure_reason, log

COMMANDS: list[Callable[..., None]] = [
    init,
    run,
    explain,
    report,
    runs,
    findings,
    sql,
    respond,
    sign,
    verify,
    erase,
    prune,
    hold,
    schedule,
    demo,
]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if arguments is None:  # the process is ours
        _collect_garbage_less_often()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a text may hold what the locale cannot print
    try:
        with _as_a_command():
            typer.main.get_command(_application()).main(arguments, prog_name="audit")
    except AuditError as error:
        notify(f"Error: {error}")
        return error.exit_status
    except (OSError, MemoryError) as error:
        if isinstance(error, OSError) and not error.strerror:
            raise
        file = getattr(error, "filename", None)
        notify(f"Error: {f'{file}: ' if file else ''}{failure_reason(error)}")
        return 1
    except SystemExit as ending:
        if isinstance(ending.code, str):
            raise
        return ending.code or 0
    return 0


def _collect_garbage_less_often() -> None:
    """Importing torch makes a million lasting objects. Sweeping them then, and at exit, costs a second."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)


def _application() -> typer.Typer:
    application = _group("Audit classifiers in production: explanations, bias, drift and a record.", COMMANDS)
    application.add_typer(_group("Look after the database.", [upgrade]), name="db")
    return application


def _group(summary: str, commands: Sequence[Callable[..., None]]) -> typer.Typer:
    group = typer.Typer(help=summary, no_args_is_help=True, add_completion=False, rich_markup_mode=None)
    for command in commands:
        short_help = (command.__doc__ or "").partition("\n")[0]  # wrapped, not cut
        group.command(short_help=short_help)(exit_as_error()(command))
    return group


class _NoticeHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        notify(record.getMessage())


@contextmanager
def _as_a_command() -> Iterator[None]:
    """Notices go to standard error. SIGTERM unwinds the stack as Ctrl-C does, so that leases are released."""
    handler, previous = _NoticeHandler(), signal.signal(signal.SIGTERM, signal.default_int_handler)
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)
        signal.signal(signal.SIGTERM, previous)
