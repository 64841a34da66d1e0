"""Excel workbooks."""

import io
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from audit.errors import AuditError
from audit.logs.formats.files import LogFile
from audit.logs.formats.tables import (
    BATCH_ROWS,
    HEADER_ROWS,
    Table,
    find_header,
    rows_tables,
)

MAX_WORKBOOK_BYTES = 1 << 30  # unpacked


def read_workbook(file: LogFile) -> Iterator[Table]:
    """The sheet that is named, or the one whose header has the most known names. Lines are row numbers."""
    sheet = file.source.sheet
    with file.open_bytes() as stream:
        data = io.BytesIO(stream.read(MAX_WORKBOOK_BYTES))
    with zipfile.ZipFile(data) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_WORKBOOK_BYTES:
            raise AuditError(f"{file.path} unpacks to more than 1 GB; save it as CSV or Parquet.")
    data.seek(0)
    workbook = CalamineWorkbook.from_filelike(data)
    if sheet is not None and sheet not in workbook.sheet_names:
        raise AuditError(
            f"{file.path} has no sheet '{sheet}'; set source.sheet to one of {workbook.sheet_names}."
        )
    visible = [each.name for each in workbook.sheets_metadata if each.visible == SheetVisibleEnum.Visible]

    headers = {}
    for name in [sheet] if sheet else visible:
        if head := [list(map(str, row)) for _, row in islice(_rows(workbook, name), HEADER_ROWS)]:
            (matches, _), index = find_header(head, file.known)
            headers[name] = (matches, index, head[index])
    if not headers:
        return
    most = max(matches for matches, _, _ in headers.values())
    name, *rivals = (name for name, header in headers.items() if header[0] == most)
    if rivals and most:
        raise AuditError(
            f"{file.path} has a log on several sheets; set source.sheet to one of {[name, *rivals]}."
        )
    _, index, names = headers[name]
    rows = islice(_rows(workbook, name), index + 1, None)
    yield from rows_tables(names, iter(lambda: list(islice(rows, BATCH_ROWS)), []))


def _rows(workbook: CalamineWorkbook, name: str) -> Iterator[tuple[int, list[Any]]]:
    sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
    rows = enumerate(sheet.iter_rows() if sheet.height else [], 1)
    return ((number, row) for number, row in rows if any(str(cell).strip() for cell in row))
