"""Calling a function in a process of its own, which takes its memory with it and cannot crash the caller."""

import logging
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from audit.errors import AuditError
from audit.notices import failure_reason, log

Result = TypeVar("Result")

PROCESSES = multiprocessing.get_context("spawn")  # a fresh interpreter reads a model's code anew
_SECONDS_TO_STOP = 30
_LONGEST_POLL = 3600  # seconds; the system's call overflows at 25 days
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def isolated(call: Callable[[], Result], timeout: float) -> Result:
    """The call's result. Its log lines and its AuditError come back; any other end becomes an AuditError."""
    reader, writer = PROCESSES.Pipe(duplex=False)
    child = PROCESSES.Process(target=_serve, args=(call, writer))
    deadline = time.monotonic() + timeout
    with reader:
        with writer:
            child.start()
        try:
            while (left := deadline - time.monotonic()) > 0:
                if not reader.poll(min(left, _LONGEST_POLL)):
                    continue
                kind, content = reader.recv()
                if kind == "result":
                    return content
                if kind == "error":
                    raise content
                log.log(*content)
            raise AuditError(
                f"The run was stopped after {timeout / 3600:g} hours; check the model and the source, or "
                "raise schedule.timeout_hours."
            )
        except EOFError:
            child.join(_SECONDS_TO_STOP)
            raise AuditError(
                f"The run's process ended with status {child.exitcode}; look at the lines above, and for "
                "-9 at the machine's memory."
            ) from None
        finally:
            child.terminate()
            child.join(_SECONDS_TO_STOP)
            child.kill()
            child.join()
            child.close()


class _Relay(logging.Handler):
    def __init__(self, pipe: Connection) -> None:
        super().__init__()
        self._pipe = pipe

    def emit(self, record: logging.LogRecord) -> None:
        self.send("log", (record.levelno, record.getMessage()))

    def send(self, kind: str, content: object) -> None:
        assert self.lock is not None
        with self.lock, suppress(BrokenPipeError):  # the caller has gone
            self._pipe.send((kind, content))


def _serve(call: Callable[[], object], pipe: Connection) -> None:
    relay = _Relay(pipe)
    log.setLevel(logging.INFO)
    log.addHandler(relay)
    for number in _STOP_SIGNALS:
        signal.signal(number, _interrupt_once)
    threading.Thread(target=_stop_with_the_caller, daemon=True).start()
    try:
        try:
            result = call()
        finally:
            _ignore_stop_signals()
        relay.send("result", result)
    except AuditError as error:
        relay.send("error", error)
    except BaseException as error:
        if not isinstance(error, KeyboardInterrupt):
            traceback.print_exc()
        relay.send("error", AuditError(failure_reason(error)))


def _interrupt_once(number: int, frame: object) -> None:
    # A stop comes both directly and through the caller, and the second must not cut the tidying short.
    _ignore_stop_signals()
    raise KeyboardInterrupt


def _ignore_stop_signals() -> None:
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda number, frame: None)


def _stop_with_the_caller() -> None:
    caller = multiprocessing.parent_process()
    assert caller is not None
    caller.join()
    os.kill(os.getpid(), signal.SIGTERM)
