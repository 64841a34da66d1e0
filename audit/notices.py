"""What a record keeps of a piece of work: the warnings that it raised, and why it failed."""

import logging
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from audit.errors import AuditError

log = logging.getLogger("audit")

_EXITED = "The model's code called sys.exit(); make it raise an error instead, then repeat the command."


class _Collector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.notices: list[str] = []
        self._thread = threading.get_ident()  # another thread may be at another audit

    def emit(self, record: logging.LogRecord) -> None:
        if record.thread == self._thread and record.getMessage() not in self.notices:
            self.notices.append(record.getMessage())


@contextmanager
def collected_notices() -> Iterator[list[str]]:
    """A list that grows by each distinct warning of this thread."""
    collector = _Collector()
    log.addHandler(collector)
    try:
        yield collector.notices
    finally:
        log.removeHandler(collector)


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
