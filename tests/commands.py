"""Call the `audit` command in this process, which spares a fresh import of torch."""

import io
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass

from audit.cli import main


@dataclass(frozen=True)
class Finished:
    status: int
    out: str
    err: str


def audit_command(*arguments) -> Finished:
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = main([str(argument) for argument in arguments])
    return Finished(status, out.getvalue(), err.getvalue())
