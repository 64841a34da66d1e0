"""What a record keeps of a piece of work: its notices, and why it failed."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from audit.errors import AuditError

log = logging.getLogger("audit")

_EXITED = "The model's code called sys.exit(); make it raise an error instead, then repeat the command."


class Notices:
    """The warnings that a run stores and its report shows. Each is also printed, when it is first added."""

    def __init__(self) -> None:
        self.texts: list[str] = []

    def add(self, *texts: str) -> None:
        for text in texts:
            if text not in self.texts:
                self.texts.append(text)
                log.warning(text)


@contextmanager
def exit_as_error() -> Iterator[None]:
    """Around all that calls a user's code, whose sys.exit() would end the work with a status of success."""
    try:
        yield
    except SystemExit as ending:
        raise AuditError(_EXITED) from ending


def failure_reason(error: BaseException) -> str:
    """A sentence that is safe to store: another library's message can quote a user's text or a password."""
    if isinstance(error, AuditError):
        return str(error)
    if isinstance(error, KeyboardInterrupt):
        return "The run was stopped by a signal; repeat the command to continue it."
    if isinstance(error, SystemExit):
        return _EXITED
    if isinstance(error, MemoryError):
        return "The memory ran out; free some, or use fewer --workers, then repeat the command."
    if isinstance(error, OSError) and error.strerror:
        return f"The system reported '{error.strerror}'; put that right, then repeat the command."
    return f"An unexpected {type(error).__name__} stopped the run; its traceback is on standard error."


def log_failure(audit: str, error: Exception) -> None:
    """For a failure that the schedule outlives."""
    if not isinstance(error, AuditError):
        traceback.print_exception(error)
    log.error(f"{audit}: {failure_reason(error)}")
