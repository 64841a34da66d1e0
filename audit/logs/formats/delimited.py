"""CSV and TSV. Lines that are a whole row go to Arrow in bulk; the rest are read one at a time."""

import csv
import re
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from audit.logs.formats.files import LogFile
from audit.logs.formats.tables import (
    HEADER_ROWS,
    MAX_ROW_BYTES,
    TOO_LARGE,
    Table,
    UnreadableRowError,
    as_mask,
    find_header,
    matches,
)

SEPARATORS = ",;\t|"
STRAY_QUOTE = "a quote is not closed or not doubled"
MAX_BULK_COLUMNS = 1000  # the most that one RE2 pattern can repeat
_MOST_LINES = 1 << 16  # parsed at once: a stop signal has to wait for the thread that does it

csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_BYTES))


class _RowContinuesError(Exception):
    """A quoted field runs past the lines read so far."""


@dataclass(frozen=True, slots=True)
class Dialect:
    separator: str
    padded: bool  # a space follows each separator
    names: Sequence[str]

    @property
    def whole_row(self) -> str:
        """A pattern for a well-formed line with the header's number of fields, not all of them empty."""
        separator, space = re.escape(self.separator), " " if self.padded else ""
        cell = rf'(?:"(?:[^"]|"")*"|[^"{space}{separator}\r\n][^{separator}\r\n]*|)'
        return rf"^{cell}(?:{separator}{cell}){{{len(self.names) - 1}}}\r?\n?$"

    def reader(self, lines: Iterator[str] | Sequence[str]) -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=self.separator, skipinitialspace=self.padded, strict=True)


def read_delimited(file: LogFile) -> Iterator[Table]:
    """Arrow parses the next block on another core while the caller works on this one."""
    tables = _read_blocks(file)
    with ThreadPoolExecutor(1) as thread:
        coming = thread.submit(next, tables, None)
        while (table := coming.result()) is not None:
            coming = thread.submit(next, tables, None)
            yield table


def _read_blocks(file: LogFile) -> Iterator[Table]:
    blocks = file.line_blocks()
    head = next(blocks, pa.array([], pa.binary()))
    if not matches(head, r"[^\s\x0b]").any():
        return
    dialect, header = _find_dialect(head[:HEADER_ROWS].to_pylist(), file.known)
    parts = (
        lines[start : start + _MOST_LINES]
        for lines in chain([head[header + 1 :]], blocks)
        for start in range(0, len(lines), _MOST_LINES)
    )
    first_line, pending = header + 2, next(parts, head[:0])
    for following in chain(parts, [head[:0]]):
        table, used = _parse(dialect, pending, first_line, last=not following)
        yield replace(table, encoding=file.encoding)
        first_line += used
        pending = pa.concat_arrays([pending[used:], following]) if used < len(pending) else following


def _find_dialect(head: Sequence[bytes], known: Collection[str]) -> tuple[Dialect, int]:
    """The known column names settle both the separator and the header's line."""
    lines = [line[: MAX_ROW_BYTES // 2].decode(errors="ignore") for line in head]
    splits = {
        separator: [
            next(csv.reader([line], delimiter=separator, skipinitialspace=True), []) for line in lines
        ]
        for separator in SEPARATORS
    }
    headers = {separator: find_header(rows, known) for separator, rows in splits.items()}
    separator = max(SEPARATORS, key=lambda separator: headers[separator][0])
    index = headers[separator][1]
    names = [name.strip() for name in splits[separator][index]] or [""]
    return Dialect(separator, f"{separator} " in lines[index].rstrip(), names), index


def _parse(dialect: Dialect, lines: pa.Array, first_line: int, last: bool) -> tuple[Table, int]:
    """The rows that start in these lines, and how many lines they cover."""
    sizes = pc.binary_length(lines).to_numpy()
    bulk = np.zeros(len(lines), bool)
    if len(dialect.names) <= MAX_BULK_COLUMNS:
        bulk = matches(lines, dialect.whole_row) & (sizes <= MAX_ROW_BYTES)
        # Blank lines, rows of bare separators and repeated headers need a closer look.
        start = re.escape(dialect.names[0].encode("ascii", "ignore").decode())
        bulk &= ~matches(lines, rf'^(?:[\s,;|"]*$|\xef\xbb\xbf|"?{start}\W)')

    rows: dict[int, list[str]] = {}
    unreadable, used, resume = [], len(lines), 0
    is_blank = as_mask(pc.is_in(lines, pa.array([b"\n", b"\r\n", b"\r"])))
    for index in np.flatnonzero(~bulk & ~is_blank).tolist():
        if index < resume:
            continue
        try:
            cells, length = _read_row(dialect, lines, index, last)
        except _RowContinuesError:
            used = index
            break
        except UnreadableRowError as error:
            unreadable.append((first_line + index, str(error)))
            continue
        resume = index + length
        bulk[index:resume] = False
        if _is_filler(cells, dialect):
            continue
        if len(cells) == len(dialect.names):
            rows[index] = cells
        else:
            reason = f"the header has {len(dialect.names)} fields but the row has {len(cells)}"
            unreadable.append((first_line + index, reason))
    bulk[used:] = False

    columns = [
        pa.concat_arrays(
            [*parsed.chunks, pa.array([cells[position] for cells in rows.values()], pa.string())]
        )
        for position, parsed in enumerate(_read_bulk(lines.filter(bulk), dialect))
    ]
    numbers = first_line + np.concatenate([np.flatnonzero(bulk), np.fromiter(rows, np.int64)])
    named = list(zip(dialect.names, columns, strict=True))
    return Table(numbers, named, unreadable), used


def _read_bulk(lines: pa.Array, dialect: Dialect) -> list[pa.ChunkedArray]:
    names = [str(position) for position in range(len(dialect.names))]
    if not len(lines):
        return [pa.chunked_array([], pa.string()) for _ in names]
    data = lines.buffers()[2].slice(0, lines.total_values_length)
    return pyarrow.csv.read_csv(
        data,
        pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=data.size + 1),
        pyarrow.csv.ParseOptions(delimiter=dialect.separator),
        pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
    ).columns


def _read_row(dialect: Dialect, lines: pa.Array, index: int, last: bool) -> tuple[list[str], int]:
    """The cells of the row that starts at this line, and how many lines it takes."""
    if len(lines[index].as_py()) > MAX_ROW_BYTES:
        raise UnreadableRowError(TOO_LARGE)
    taken: list[str] = []

    def following() -> Iterator[str]:
        size = 0
        for position in range(index, len(lines)):
            size += len(line := lines[position].as_py())
            if size > MAX_ROW_BYTES:
                return
            taken.append(line.decode().removeprefix("\ufeff" if position == index else ""))
            yield taken[-1]
        if not last:
            raise _RowContinuesError

    try:
        cells = next(dialect.reader(following()))
        if len(taken) > 1 and _swallows_rows(dialect, cells, taken):
            raise UnreadableRowError(STRAY_QUOTE)
    except csv.Error:
        cells, taken = taken[0].rstrip("\r\n").split(dialect.separator), taken[:1]
        # TSV is often written with no quoting, so there a text may begin with a quotation.
        if dialect.separator != "\t" or any(cell.count('"') % 2 for cell in cells):
            raise UnreadableRowError(STRAY_QUOTE) from None
    if len(dialect.names) == 1 < len(cells):
        cells = [taken[0].rstrip("\r\n")]  # with one column, a comma separates nothing
    return cells, len(taken)


def _swallows_rows(dialect: Dialect, cells: Sequence[str], lines: Sequence[str]) -> bool:
    """Whether two stray quotes, and not line breaks in a text, made these lines read as one row."""
    width = len(dialect.names)
    if not any(line.count(dialect.separator) >= width - 1 for line in lines[1:]):
        return False
    others = [next(csv.reader([line], delimiter=dialect.separator)) for line in lines[1:] if line.strip()]
    if len(cells) != width:
        return any(len(other) == width for other in others)
    # This is valid CSV, so the evidence must be strong: one more line with one comma is just prose.
    first = lines[0].split(dialect.separator)
    if len(others) * (width - 1) < 2 or len(first) < width or any(len(other) != width for other in others):
        return False
    # Rows also resemble each other, in the first field or the last.
    return all(any(_shape(first[end]) == _shape(other[end]) != "" for end in (0, -1)) for other in others)


def _shape(cell: str) -> str:
    return re.sub(r"[0-9a-f]*[0-9][0-9a-f]*", "0", cell.strip())


def _is_filler(cells: Sequence[str], dialect: Dialect) -> bool:
    """A blank line, a row of bare separators, or the header again where files were joined."""
    stripped = [cell.strip() for cell in cells]
    if len(dialect.names) == 1:
        return not cells  # the one value may be blank, or the word "text"
    return not any(stripped) or stripped == dialect.names
