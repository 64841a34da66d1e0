"""Spreading chunks over local processes or a Dask cluster. Workers return values; the runner alone writes."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, CancelledError, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from itertools import islice
from multiprocessing.connection import Connection
from multiprocessing.connection import wait as wait_until_readable

from audit.config.operation import WorkerSettings
from audit.errors import AuditError
from audit.runner.explaining.chunks import Assignment, ChunkResult, Chunks, explain_in_worker

_CHUNKS_PER_WORKER = 2  # one at work and one waiting, so that a worker never idles during a commit
_CONTINUE = "repeat the command to continue the run"


@dataclass(frozen=True, slots=True)
class Workers:
    executor: Executor
    count: Callable[[], int]  # a cluster can grow and shrink
    mishaps: Mapping[type[BaseException], str]  # what each of the executor's own errors means to a user

    def explain(self, assignment: Assignment, chunks: Chunks) -> Iterator[ChunkResult]:
        """Results as they come. Few chunks are out at a time, so memory does not grow with the sample."""
        out: set[Future[ChunkResult]] = set()
        try:
            while chunks or out:
                chunks.shared_among = self.count()
                for chunk in islice(chunks, max(0, _CHUNKS_PER_WORKER * chunks.shared_among - len(out))):
                    out.add(self.executor.submit(explain_in_worker, assignment, chunk))
                done, out = wait(out, timeout=5, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in done)
        except tuple(self.mishaps) as error:
            meaning = next(text for kind, text in self.mishaps.items() if isinstance(error, kind))
            raise AuditError(meaning) from None


def open_workers(settings: WorkerSettings) -> AbstractContextManager[Workers | None]:
    """None means the runner's own process, which is the default: a model's kernels already use every core."""
    if settings.dask:
        return _cluster(settings.dask, settings.dask_wait_seconds)
    return _processes(settings.count) if settings.count and settings.count > 1 else nullcontext()


@contextmanager
def _processes(count: int) -> Iterator[Workers]:
    from joblib import cpu_count  # unlike the standard library's, it knows a container's quota

    context = multiprocessing.get_context("spawn")  # torch's threads do not survive a fork
    watched, lifeline = context.Pipe(duplex=False)
    threads = max(1, cpu_count(only_physical_cores=True) // count)
    died = f"A worker process died, perhaps for lack of memory; {_CONTINUE}, with fewer --workers if need be."
    # The lifeline closes first, so that leaving never waits for a chunk.
    with watched, ProcessPoolExecutor(count, context, _start_worker, (threads, watched)) as pool, lifeline:
        yield Workers(pool, lambda: count, {BrokenProcessPool: died})


def _start_worker(threads: int, lifeline: Connection) -> None:
    from threadpoolctl import threadpool_limits

    def exit_with_the_runner() -> None:
        wait_until_readable([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and the runner answers it
    threading.Thread(target=exit_with_the_runner, daemon=True).start()
    threadpool_limits(threads)  # for the libraries that are loaded, and the variables for those to come
    os.environ.update(
        dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS"), str(threads))
    )


@contextmanager
def _cluster(address: str, patience: float) -> Iterator[Workers]:
    from distributed import Client, KilledWorker
    from distributed.utils import silence_logging_cmgr

    def count() -> int:
        try:
            if not (threads := client.nthreads()):
                client.wait_for_workers(1, timeout=patience)
        except TimeoutError:
            raise AuditError(
                f"The Dask cluster at {address} has had no worker for {patience:g} s; start one, then "
                f"{_CONTINUE}."
            ) from None
        except (OSError, RuntimeError, AttributeError):  # a closed client has no scheduler to ask
            raise AuditError(lost) from None
        return len(threads) or 1

    lost = f"The Dask scheduler at {address} was lost; start it again, then {_CONTINUE}."
    try:
        client = Client(address, timeout=patience, set_as_default=False)
    except (OSError, ValueError):
        raise AuditError(
            f"No Dask scheduler answers at {address}; start it, or correct workers.dask."
        ) from None
    killed = f"One chunk killed several Dask workers; raise their memory limit, then {_CONTINUE}."
    with silence_logging_cmgr(logging.CRITICAL), client:  # it logs a traceback for a lost scheduler
        yield Workers(client.get_executor(pure=False), count, {CancelledError: lost, KilledWorker: killed})
