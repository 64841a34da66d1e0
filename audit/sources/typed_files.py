"""Parquet and xlsx, whose values come with types."""

import io
import zipfile
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet
from python_calamine import CalamineWorkbook, SheetVisibleEnum

from audit.errors import AuditError
from audit.sources.files import open_bytes
from audit.sources.tables import (
    BATCH_BYTES,
    BATCH_ROWS,
    HEADER_ROWS,
    Table,
    Values,
    find_header,
    fold_name,
    rows_tables,
)

MAX_WORKBOOK_BYTES = 1 << 30  # unpacked


def read_parquet(file: Path, wanted: Collection[str] | None) -> Iterator[Table]:
    """Only the wanted columns are read, since a log may also hold embeddings. Lines are row numbers."""
    with open_bytes(file) as stream:
        parquet = pyarrow.parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
        names = parquet.schema_arrow.names
        read = [name for name in names if wanted is None or fold_name(name) in wanted]
        yield from rows_tables(str(file), file.parent, names, [])
        first_row = 1
        for batch in parquet.iter_batches(_batch_rows(parquet), columns=read, use_threads=False):
            columns = [
                (name, _values(batch[name]) if name in read else pa.nulls(len(batch))) for name in names
            ]
            yield Table(str(file), file.parent, first_row + np.arange(len(batch)), columns)
            first_row += len(batch)


def _batch_rows(parquet: pyarrow.parquet.ParquetFile) -> int:
    groups = map(parquet.metadata.row_group, range(parquet.num_row_groups))
    row_bytes = max((group.total_byte_size / max(group.num_rows, 1) for group in groups), default=1)
    return int(np.clip(2 * BATCH_BYTES / max(row_bytes, 1), 256, BATCH_ROWS))


def _values(array: pa.Array) -> Values:
    if pa.types.is_dictionary(array.type):
        array = array.dictionary_decode()
    if pa.types.is_nested(array.type) or isinstance(array.type, pa.BaseExtensionType):
        return array.to_pylist(maps_as_pydicts="lossy")
    if pa.types.is_timestamp(array.type):
        return array
    try:
        texts = array.cast(pa.string())
        texts.validate(full=True)
    except pa.ArrowInvalid:  # some value is not UTF-8
        return array.cast(pa.large_binary()).to_pylist()
    return texts


def read_workbook(file: Path, sheet: str | None, known: Collection[str]) -> Iterator[Table]:
    """The sheet that is named, or the one whose header has the most known names. Lines are row numbers."""
    with open_bytes(file) as stream:
        data = io.BytesIO(stream.read(MAX_WORKBOOK_BYTES))
    with zipfile.ZipFile(data) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_WORKBOOK_BYTES:
            raise AuditError(f"{file} unpacks to more than 1 GB; save it as CSV or Parquet.")
    data.seek(0)
    workbook = CalamineWorkbook.from_filelike(data)
    if sheet is not None and sheet not in workbook.sheet_names:
        raise AuditError(f"{file} has no sheet '{sheet}'; set source.sheet to one of {workbook.sheet_names}.")
    visible = [each.name for each in workbook.sheets_metadata if each.visible == SheetVisibleEnum.Visible]

    headers = {}
    for name in [sheet] if sheet else visible:
        if head := [list(map(str, row)) for _, row in islice(_rows(workbook, name), HEADER_ROWS)]:
            (matches, _), index = find_header(head, known)
            headers[name] = (matches, index, head[index])
    if not headers:
        return
    most = max(matches for matches, _, _ in headers.values())
    name, *rivals = (name for name, header in headers.items() if header[0] == most)
    if rivals and most:
        raise AuditError(f"{file} has a log on several sheets; set source.sheet to one of {[name, *rivals]}.")
    _, index, names = headers[name]
    rows = islice(_rows(workbook, name), index + 1, None)
    yield from rows_tables(str(file), file.parent, names, iter(lambda: list(islice(rows, BATCH_ROWS)), []))


def _rows(workbook: CalamineWorkbook, name: str) -> Iterator[tuple[int, list[Any]]]:
    sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
    rows = enumerate(sheet.iter_rows() if sheet.height else [], 1)
    return ((number, row) for number, row in rows if any(str(cell).strip() for cell in row))
