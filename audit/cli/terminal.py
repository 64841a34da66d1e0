"""Printing in which users' text stays text: no markup is read and no control character gets through."""

import csv
import io
import json
import math
import shutil
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from numbers import Number
from typing import Any

from audit.domain.escaping import escape_controls, spreadsheet_safe

_UNLIMITED_WIDTH = 1_000_000

_MEASURED = 500  # rows; later ones keep the widths that these need
_WIDEST_PADDING = 60

Rows = Iterator[Sequence[Any]]


def plain(value: object) -> str:
    """One line that a terminal shows as it is. Unsafe characters appear as their escapes."""
    return escape_controls(str(value))


def echo(line: object = "") -> None:
    """One line of results, on standard output."""
    print(plain(line))


def notify(line: object) -> None:
    """One line of progress or a notice, on standard error."""
    print(plain(line), file=sys.stderr, flush=True)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Results in columns, wrapped to a terminal and never wrapped in a pipe. None is an empty cell."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    rows = list(rows)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for index, name in enumerate(header):
        numeric = all(isinstance(row[index], Number | None) for row in rows)
        table.add_column(Text(plain(name)), justify="right" if numeric else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text("" if cell is None else plain(cell)) for cell in row))
    Console(width=None if sys.stdout.isatty() else _UNLIMITED_WIDTH).print(table)


def print_columns(header: Sequence[str], rows: Rows, room: float = math.inf) -> None:
    """One line a row. If that takes more than `room` characters, one line a value."""
    rounded = ([float(f"{cell:.6g}") if _is_small(cell) else cell for cell in row] for row in rows)
    first = list(islice(rounded, _MEASURED))
    columns = list(zip(header, *first, strict=True))
    widths = [max(len(_shown(cell)) for cell in column) for column in columns]
    if first and len(header) > 1 and sum(widths) + 2 * (len(header) - 1) > room:
        names = [plain(name).ljust(max(map(len, header))) for name in header]
        for row in chain(first, rounded):
            print(*(f"{name}  {_shown(cell)}" for name, cell in zip(names, row, strict=True)), "", sep="\n")
        return
    widths = [min(width, _WIDEST_PADDING) for width in widths] if room == math.inf else widths
    sides = ["<" if any(isinstance(cell, str) for cell in column[1:]) else ">" for column in columns]
    line = "  ".join(f"{{:{side}{width}}}" for side, width in zip(sides, widths, strict=True))
    for cells in chain([header, ["-" * width for width in widths]], first, rounded):
        print(line.format(*map(_shown, cells)).rstrip())


def _as_table(header: Sequence[str], rows: Rows) -> None:
    print_columns(header, rows, shutil.get_terminal_size().columns if sys.stdout.isatty() else math.inf)


def _is_small(cell: object) -> bool:
    """A probability or a score, whose last ten digits only crowd a table."""
    return type(cell) is float and abs(cell) < 1000


def _shown(cell: object) -> str:
    return plain(cell) if type(cell) is str else "" if cell is None else str(cell)


def _as_csv(header: Sequence[str], rows: Rows) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", newline="")  # a file outlives the console's code page
    csv.writer(sys.stdout).writerows(map(spreadsheet_safe, row) for row in chain([header], rows))


def _as_json(header: Sequence[str], rows: Rows) -> None:
    seen: Counter[str] = Counter()
    keys = []
    for name in header:  # a join can give two columns one name
        seen[name] += 1
        keys.append(name if seen[name] == 1 else f"{name}:{seen[name]}")
    opening = "["
    for row in rows:
        cells = (str(cell) if type(cell) is float and not math.isfinite(cell) else cell for cell in row)
        sys.stdout.write(f"{opening}\n{json.dumps(dict(zip(keys, cells, strict=True)))}")
        opening = ","
    print("[]" if opening == "[" else "\n]")


PRINTERS = {"table": _as_table, "csv": _as_csv, "json": _as_json}
