"""Moving values into rows and back."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields
from itertools import islice
from typing import Any, TypeVar

import numpy as np
from sqlalchemy import Connection, Row, Table, TableClause, column, func, select
from sqlalchemy import table as lightweight_table

T = TypeVar("T")
AnyRow = Row[*tuple[Any, ...]]


def view(name: str, columns: str, **typed: Any) -> TableClause:
    """One of the public views, to select from. `typed` columns are converted as the tables' are."""
    return lightweight_table(name, *map(column, columns.split()), *(column(*each) for each in typed.items()))


def next_id(connection: Connection, table: Table) -> int:
    """Writers take turns, so the next key needs no sequence and is the same after a crash."""
    return (connection.scalar(select(func.max(table.primary_key.columns[0]))) or 0) + 1


def columns_of(value: Any, table: Table, **more: Any) -> dict[str, Any]:
    """The fields of a dataclass that `table` has a column for."""
    return {field.name: getattr(value, field.name) for field in fields(value) if field.name in table.c} | more


def value_of(kind: type[T], row: AnyRow, **more: Any) -> T:
    """A dataclass from the columns that share its fields' names."""
    stored = row._mapping
    names = getattr(kind, "__dataclass_fields__")  # noqa: B009
    return kind(**{name: stored[name] for name in names if name in stored} | more)


def insert(connection: Connection, table: Table, rows: Iterable[Mapping[str, Any]]) -> None:
    """Columns that a row leaves out are NULL."""
    writers = [(column.name, column.type.dialect_impl(connection.dialect)) for column in table.c]
    converters = [
        (name, kind.bind_processor(connection.dialect) or (lambda value: value)) for name, kind in writers
    ]
    values = [[convert(_plain(row.get(name))) for name, convert in converters] for row in rows]
    insert_raw(connection, table, values)


def _plain(value: Any) -> Any:
    """SQLite would store NumPy's numbers as bytes, and only PostgreSQL can hold a NaN."""
    if isinstance(value, np.generic):
        value = value.item()
    return None if value != value else value


def insert_numbered(connection: Connection, table: Table, rows: Iterable[Mapping[str, Any]]) -> int:
    """Gives the rows consecutive keys, and returns the first."""
    key, first = table.primary_key.columns[0].name, next_id(connection, table)
    insert(connection, table, ({**row, key: number} for number, row in enumerate(rows, first)))
    return first


def insert_list(connection: Connection, table: Table, owner: int, rows: Iterable[Mapping[str, Any]]) -> None:
    key = table.primary_key.columns[0].name
    insert(
        connection, table, ({**row, key: owner, "position": position} for position, row in enumerate(rows))
    )


def insert_raw(connection: Connection, table: Table, rows: Sequence[Sequence[Any]]) -> None:
    """Each database's fastest way in, for values that its driver takes as they are, in column order."""
    if not rows:
        return
    cursor: Any = connection.connection.cursor()
    names = ", ".join(f'"{column.name}"' for column in table.c)
    if connection.dialect.name == "sqlite":
        cursor.executemany(
            f"INSERT INTO {table.name} ({names}) VALUES ({', '.join('?' * len(table.c))})", rows
        )
        return
    with cursor.copy(f"COPY {table.name} ({names}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)


def read_list(connection: Connection, table: Table, owner: int) -> Sequence[AnyRow]:
    key = table.primary_key.columns[0]
    return connection.execute(select(table).where(key == owner).order_by(table.c.position)).all()


def batches(values: Iterable[T], size: int = 500) -> Iterator[list[T]]:
    """Both databases limit the number of values in one statement."""
    remaining = iter(values)
    while batch := list(islice(remaining, size)):
        yield batch
