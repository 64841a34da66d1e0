"""A query's rows on standard output, printed as they arrive."""

import csv
import json
import math
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from audit.cli.terminal import plain, print_table
from audit.domain.spreadsheets import spreadsheet_safe

_LAID_OUT = 200  # rows; a longer result keeps the widths that these need, and is not wrapped
_WIDEST_PADDING = 60

Rows = Iterator[Sequence[Any]]


def _as_table(header: Sequence[str], rows: Rows) -> None:
    rounded = ([float(f"{cell:.6g}") if _is_small(cell) else cell for cell in row] for row in rows)
    first = list(islice(rounded, _LAID_OUT + 1))
    if len(first) <= _LAID_OUT:
        print_table(header, first)
        return
    columns = list(zip(header, *first, strict=True))
    widths = [min(_WIDEST_PADDING, max(len(_shown(cell)) for cell in column)) for column in columns]
    sides = ["<" if any(isinstance(cell, str) for cell in column[1:]) else ">" for column in columns]
    line = "   ".join(f"{{:{side}{width}}}" for side, width in zip(sides, widths, strict=True))
    for row in chain([header, ["─" * width for width in widths]], first, rounded):
        print(line.format(*map(_shown, row)).rstrip())


def _is_small(cell: object) -> bool:
    """A probability or a score, whose last ten digits only crowd a table."""
    return type(cell) is float and abs(cell) < 1000


def _shown(cell: object) -> str:
    return plain(cell) if type(cell) is str else "" if cell is None else str(cell)


def _as_csv(header: Sequence[str], rows: Rows) -> None:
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
