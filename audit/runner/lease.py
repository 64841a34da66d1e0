"""Holding a lease for as long as the work lasts, and giving it up with a reason if the work fails."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_fixed

from audit.domain.runs import Lease
from audit.notices import failure_reason, log
from audit.store.database import Database, StoreUnavailableError
from audit.store.leases import LeaseLostError, renew
from audit.store.runs import fail_run

SECONDS_TO_RECORD_FAILURE = 10  # about what a database server needs to restart


@contextmanager
def working_on(
    db: Database, lease: Lease, fail: Callable[[Database, Lease, str], None] = fail_run
) -> Iterator[None]:
    """Renew the lease in the background. Any exception, Ctrl-C included, is recorded through `fail`."""
    stop = threading.Event()
    heart = threading.Thread(target=_beat, args=(db, lease, stop), daemon=True)
    heart.start()
    try:
        yield
    except BaseException as error:
        _record_failure(partial(fail, db, lease, failure_reason(error)), lease)
        if isinstance(error, KeyboardInterrupt) and lease.kind == "run":
            log.info(
                f"Run {lease.number} has stopped and keeps what it stored; repeat the command to continue it."
            )
        raise
    finally:
        stop.set()
        heart.join()


def _beat(db: Database, lease: Lease, stop: threading.Event) -> None:
    # Both errors meet the worker's next write too, which reports them.
    with suppress(LeaseLostError):
        while not stop.wait(lease.seconds / 4):
            with suppress(StoreUnavailableError):
                renew(db, lease)


def _record_failure(fail: Callable[[], None], lease: Lease) -> None:
    patiently = Retrying(
        retry=retry_if_exception_type(StoreUnavailableError),
        stop=stop_after_delay(SECONDS_TO_RECORD_FAILURE),
        wait=wait_fixed(1),
        reraise=True,
    )
    try:
        patiently(fail)
    except LeaseLostError:
        pass  # its state is the new holder's to record
    except StoreUnavailableError:
        log.warning(
            f"The failure could not be recorded, so {lease.resource} shows as running until it is continued."
        )
