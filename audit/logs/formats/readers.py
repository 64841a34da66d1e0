"""A source as tables, whatever its format. A new format needs one line in `READERS`."""

import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Collection, Generator, Iterator
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import pyarrow as pa
from python_calamine import CalamineError

from audit.config.source import SourceSettings
from audit.domain.logs import Window
from audit.errors import AuditError, UsageError
from audit.logs.columns import known_names, time_columns
from audit.logs.formats.delimited import read_delimited
from audit.logs.formats.excel import read_workbook
from audit.logs.formats.files import LogFile, ending, steady_files
from audit.logs.formats.json_log import read_json
from audit.logs.formats.parquet import read_parquet
from audit.logs.formats.sql import describe_url, read_query
from audit.logs.formats.tables import Table, as_text, fold_name

READERS: dict[str, Callable[[LogFile], Iterator[Table]]] = {
    **dict.fromkeys([".csv", ".tsv", ".tab"], read_delimited),
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], read_json),
    **dict.fromkeys([".parquet", ".pq"], read_parquet),
    **dict.fromkeys([".xlsx", ".xlsm"], read_workbook),
}
_PLAIN_ENDINGS = (".txt", ".log", "")  # read only when named, as JSON Lines or CSV

_DAMAGED = (
    OSError,
    EOFError,
    UnicodeError,
    zlib.error,
    lzma.LZMAError,
    zipfile.BadZipFile,
    pa.ArrowException,
    CalamineError,
)


def describe_source(source: SourceSettings) -> str:
    if source.path is not None:
        return as_text(str(source.path)) or ""
    if source.url is not None:
        return describe_url(source.url.get_secret_value())
    raise UsageError("No log is given; name one on the command line, or set source.path in audit.toml.")


def read_tables(
    source: SourceSettings, window: Window, survey: Collection[str] = ()
) -> Generator[Table, None, None]:
    """Only a database applies the window, and only roughly. A path wins over a URL.

    A `survey` reads every column, and gives more names by which a header may be recognised.
    """
    if source.path is None:
        assert source.url and source.query  # describe_source has checked
        name = describe_source(source)
        for table in read_query(source.url.get_secret_value(), source.query, time_columns(source), window):
            yield replace(table, file=name, folder=Path.cwd())
        return
    known = known_names(source).union(survey)
    with steady_files(source.path, READERS) as files:
        for file in files:
            try:
                for table in _read_file(LogFile(file, source, known, None if survey else known)):
                    yield _with_partitions(table, file)
            except _DAMAGED as error:
                cause = getattr(error, "strerror", None) or str(error).partition("\n")[0].rstrip(".")
                raise AuditError(
                    f"Cannot read {file} ({cause}); check that it is whole and readable."
                ) from None


def _read_file(file: LogFile) -> Iterator[Table]:
    if reader := READERS.get(ending(file.path)):
        return reader(file)
    if ending(file.path) not in _PLAIN_ENDINGS:
        raise AuditError(
            f"{file.path} is not a known kind of log; use one of {', '.join(READERS)}, "
            "plain or packed as .gz, .bz2 or .xz."
        )
    is_json = re.match(r'[\ufeff\s]*\{\s*"', file.text(4096))
    return read_json(file) if is_json else read_delimited(file)


def _with_partitions(table: Table, file: Path) -> Table:
    """Spark and Hive move a column out of the files, into folder names such as `model_version=v2`."""
    columns = list(table.columns)
    present = {fold_name(name) for name, _ in columns}
    for name, equals, value in (unquote(folder).partition("=") for folder in file.parent.parts):
        if (
            equals
            and table.columns
            and fold_name(name) not in present
            and value != "__HIVE_DEFAULT_PARTITION__"
        ):
            columns.append((name, pa.repeat(as_text(value), len(table.lines))))
    return replace(table, file=as_text(str(file)) or "", folder=file.parent, columns=columns)
