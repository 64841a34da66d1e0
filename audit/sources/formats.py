"""A source as tables, whatever its format."""

import lzma
import zipfile
import zlib
from collections.abc import Collection, Generator, Iterator
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import pyarrow as pa
from python_calamine import CalamineError

from audit.config.source import SourceSettings
from audit.domain.logs import Window
from audit.errors import AuditError, UsageError
from audit.sources.delimited import read_delimited
from audit.sources.files import (
    PLAIN_ENDINGS,
    detect_encoding,
    ending,
    format_of,
    holds_json_lines,
)
from audit.sources.jsonlog import read_json
from audit.sources.layout import known_names, time_columns
from audit.sources.rotation import steady_files
from audit.sources.sql import describe_url, read_query
from audit.sources.tables import Table, as_text, fold_name
from audit.sources.typed_files import read_parquet, read_workbook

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
        yield from read_query(source.url.get_secret_value(), source.query, time_columns(source), window)
        return
    known = known_names(source).union(survey)
    with steady_files(source.path) as files:
        for file in files:
            try:
                for table in _read_file(file, source, known, None if survey else known):
                    yield _with_partitions(table, file)
            except _DAMAGED as error:
                cause = getattr(error, "strerror", None) or str(error).partition("\n")[0].rstrip(".")
                raise AuditError(
                    f"Cannot read {file} ({cause}); check that it is whole and readable."
                ) from None


def _read_file(
    file: Path, source: SourceSettings, known: Collection[str], wanted: Collection[str] | None
) -> Iterator[Table]:
    kind = format_of(file)
    if kind == "parquet":
        return read_parquet(file, wanted)
    if kind == "workbook":
        return read_workbook(file, source.sheet, known)
    if kind is None and ending(file) not in PLAIN_ENDINGS:
        raise AuditError(
            f"{file} is not a known kind of log; use .csv, .tsv, .jsonl, .json, .parquet or .xlsx, "
            "plain or packed as .gz, .bz2 or .xz."
        )
    encoding = source.encoding or detect_encoding(file)
    is_json = kind == "json" if kind else holds_json_lines(file, encoding)
    tables = read_json(file, encoding, known, wanted) if is_json else read_delimited(file, encoding, known)
    assumed = encoding == "cp1252" and not source.encoding
    return (replace(table, assumed_cp1252=assumed) for table in tables)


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
    return replace(table, file=as_text(table.file) or "", columns=columns)
