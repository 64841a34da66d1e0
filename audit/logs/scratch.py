"""A private DuckDB database that lasts as long as a `with` block."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import duckdb

from audit.errors import AuditError

_MEMORY = "300MB"
_SETTINGS: dict[str, Any] = {
    "memory_limit": _MEMORY,
    "block_allocator_memory": _MEMORY,  # reused, rather than asked of the system block by block
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "preserve_insertion_order": False,
    # The data is read a few times and thrown away, so compressing it or making it durable would not pay.
    "force_compression": "uncompressed",
    "fsync_mode": "none",
}
_MOST_THREADS = 4  # each needs its share of the memory
_REMOVE_AT_END_OF_INPUT = "import sys; sys.stdin.read(); import shutil; shutil.rmtree(sys.argv[1], True)"


@contextmanager
def scratch_database() -> Iterator[duckdb.DuckDBPyConnection]:
    """Its SQL can reach no other file, no network and no extension."""
    try:
        with ExitStack() as stack:
            folder = stack.enter_context(_private_folder())
            threads = min(os.cpu_count() or 1, _MOST_THREADS)
            settings = _SETTINGS | {"temp_directory": str(folder), "threads": threads}
            connection = stack.enter_context(duckdb.connect(config=settings))
            file = folder / "scratch.duckdb"
            quoted = str(file).replace("'", "''")
            connection.execute(f"""
                ATTACH '{quoted}' AS scratch (RECOVERY_MODE no_wal_writes);
                USE scratch;
                PRAGMA disable_checkpoint_on_shutdown;
                SET TimeZone = 'UTC';
                SET enable_progress_bar = false;
                SET enable_external_access = false;
                SET lock_configuration = true;
            """)
            file.chmod(0o600)
            file.unlink()  # the open file lives on without a name, so not even a power cut leaves the rows
            yield connection
    except (duckdb.IOException, duckdb.OutOfMemoryException, duckdb.FatalException) as error:
        raise _no_space(str(error).partition("\n")[0]) from None
    except RuntimeError as error:
        if str(error) == "Query interrupted":  # by a signal, during the statements above
            raise KeyboardInterrupt from None
        raise


@contextmanager
def _private_folder() -> Iterator[Path]:
    """DuckDB spills large sorts into named files. A second process removes them if this one is killed."""
    with ExitStack() as stack:
        try:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="audit-window-"))
            command = [sys.executable, "-I", "-S", "-c", _REMOVE_AT_END_OF_INPUT, folder]
            remover = stack.enter_context(
                subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)
            )
        except OSError as error:
            raise _no_space(error.strerror or str(error)) from None
        stack.callback(remover.kill)
        yield Path(folder)


def _no_space(cause: str) -> AuditError:
    return AuditError(
        f"Sampling needs temporary space for the window's rows ({cause}); "
        "free some, or set TMPDIR to a larger disk."
    )
