"""A private DuckDB database, and a file for it to read, that last as long as a `with` block."""

import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.parquet

from audit.errors import AuditError

_SETTINGS: dict[str, Any] = {
    "memory_limit": "400MB",
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "threads": 1,
    "async_threads": 0,
    "preserve_insertion_order": False,
    "enable_external_file_cache": False,  # the system caches the file
}
_ROW_GROUP_BYTES = 12 << 20
_REMOVE_AT_END_OF_INPUT = "import sys; sys.stdin.read(); import shutil; shutil.rmtree(sys.argv[1], True)"


@contextmanager
def scratch_database() -> Iterator[tuple[duckdb.DuckDBPyConnection, str]]:
    """The database and the file's path. SQL can reach no other file, no network and no extension."""
    try:
        with ExitStack() as stack:
            with _needing_space():
                folder = _private_folder(stack)
                # The file has no name in the folder, so not even a power cut leaves the rows behind.
                path = f"/dev/fd/{stack.enter_context(tempfile.TemporaryFile(dir=folder)).fileno()}"
            settings = _SETTINGS | {"temp_directory": folder}
            connection = stack.enter_context(duckdb.connect(config=settings))
            connection.execute(f"""
                SET TimeZone = 'UTC';
                SET enable_progress_bar = false;
                SET parquet_metadata_cache = true;
                SET allowed_paths = ['{path}'];
                SET enable_external_access = false;
                SET allowed_configs = ['threads'];
                SET lock_configuration = true;
            """)
            yield connection, path
    except (duckdb.IOException, duckdb.OutOfMemoryException, duckdb.FatalException) as error:
        raise _no_space(str(error).partition("\n")[0]) from None
    except RuntimeError as error:
        if str(error) == "Query interrupted":  # by a signal, during the statements above
            raise KeyboardInterrupt from None
        raise


def write_parquet(
    path: str, schema: pa.Schema, batches: Iterable[pa.RecordBatch], categories: list[str]
) -> None:
    """Five times as fast as inserting the rows into DuckDB. `categories` have few values."""
    with (
        _needing_space(),
        pyarrow.parquet.ParquetWriter(
            path, schema, compression="none", use_dictionary=categories, write_statistics=["position"]
        ) as writer,
        ThreadPoolExecutor(1) as thread,
    ):
        written = thread.submit(lambda: None)
        for rows in _row_groups(batches):  # one is written while the next is read
            written.result()
            written = thread.submit(writer.write_table, rows.select(schema.names))
        written.result()


def _row_groups(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.Table]:
    """A log may have thousands of small files."""
    group, size = [], 0
    for batch in filter(len, batches):
        group.append(batch)
        if (size := size + batch.get_total_buffer_size()) >= _ROW_GROUP_BYTES:
            yield pa.Table.from_batches(group)
            group, size = [], 0
    if group:
        yield pa.Table.from_batches(group)


def _private_folder(stack: ExitStack) -> str:
    """DuckDB spills large sorts into named files. A second process removes them if this one is killed."""
    folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="audit-window-"))
    command = [sys.executable, "-I", "-S", "-c", _REMOVE_AT_END_OF_INPUT, folder]
    remover = stack.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True))
    stack.callback(remover.kill)
    return folder


@contextmanager
def _needing_space() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _no_space(error.strerror or str(error)) from None


def _no_space(cause: str) -> AuditError:
    return AuditError(
        f"Sampling needs temporary space for the window's rows ({cause}); "
        "free some, or set TMPDIR to a larger disk."
    )
