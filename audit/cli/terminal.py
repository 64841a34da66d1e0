"""Printing in which users' text stays text: no markup is read and no control character gets through."""

import sys
from collections.abc import Iterable, Sequence
from numbers import Number

from audit.domain.escaping import escape_controls

_UNLIMITED_WIDTH = 1_000_000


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
