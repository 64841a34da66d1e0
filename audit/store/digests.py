"""Hashing what a ledger entry stands for, exactly as the database holds it.

Personal data never enters a table's digest. Each row that has any gets a salted commitment instead, so
erasing the data and the salt leaves every hash valid and nothing to test a guess against.

An entry is hashed by the columns of the format that wrote it, so a migration leaves old entries valid.
"""

import hashlib
import hmac
import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    ColumnElement,
    Connection,
    FromClause,
    Integer,
    Select,
    Table,
    cast,
    select,
)

from audit.store import schema as s

# The tables that each kind of entry covers.
COVERED: dict[str, tuple[Table, ...]] = {
    "run": (
        *(s.runs, s.models, s.labels, s.logged_versions, s.tallies, s.notices, s.inputs),
        *(s.term_scores, s.findings, s.examples, s.swap_terms, s.case_studies),
    ),
    "dictionary": (s.dictionaries, s.vocabulary),
    "response": (s.responses,),
    "sign-off": (s.sign_offs,),
    "report": (s.reports, s.quotations),
    "hold": (s.holds,),
    "erasure": (s.erasures, s.erased_rows, s.tombstones),
    "window": (s.windows,),
}
# The tables that hang from a row of `inputs`, each at the end of the joins that lead to it.
PARTS_OF_INPUT: tuple[tuple[Table, ...], ...] = (
    (s.segments,),
    (s.swaps,),
    (s.outcomes,),
    (s.outcomes, s.words),
    (s.outcomes, s.pictures),
    (s.outcomes, s.explanations),
    (s.outcomes, s.explanations, s.perturbations),
    (s.outcomes, s.explanations, s.perturbations, s.replacements),
)
_BLOCK = 100

Row = tuple[Any, ...]

_encoder = json.JSONEncoder(
    separators=(",", ":"),
    check_circular=False,
    default=lambda value: {"bytes": value.hex()} if isinstance(value, bytes) else str(value),
)


def encode(value: Any) -> bytes:
    return _encoder.encode(value).encode()


class Digest:
    """A table's rows so far."""

    def __init__(self) -> None:
        self.rows = 0
        self.hash = hashlib.sha256()

    def add(self, encoded: bytes, rows: int = 1) -> None:
        self.rows += rows
        self.hash.update(encoded)


class Item:
    """One row that can be erased, with all that hangs from it."""

    def __init__(self, public: bytes, personal: Sequence[Any]) -> None:
        self.public = hashlib.sha256(public)
        self.personal = hashlib.sha256(encode(personal))
        self.is_blank = all(value is None for value in personal)

    @property
    def checksum(self) -> bytes:
        """Only tells which row differs: the table's digest is the proof."""
        return self.public.digest()[:8]

    def commitment(self, salt: bytes) -> bytes:
        return hmac.digest(salt, self.personal.digest(), "sha256")


@dataclass(frozen=True, slots=True)
class EntryRows:
    kind: str
    entry_id: int
    run_id: int | None
    format: int

    def condition(self, table: Table) -> ColumnElement[bool]:
        return table.c.entry_id == self.entry_id if "entry_id" in table.c else table.c.run_id == self.run_id


def _as_written(columns: Sequence[Column[Any]], format: int) -> Callable[[Row], Row]:
    """Drops the columns of later formats from a row. If one holds a value it stays, and breaks the hash."""
    known = sum(column.info.get("since", 1) <= format for column in columns)
    unset = (None,) * (len(columns) - known)
    if not unset:
        return lambda row: row
    return lambda row: row[:known] if row[known:] == unset else row


def personal_columns(table: Table) -> list[Column[Any]]:
    return [column for column in table.c if column.info.get("personal")]


def tables_of(kind: str) -> tuple[Table, ...]:
    """All that an entry of this kind hashes."""
    parts = (path[-1] for path in PARTS_OF_INPUT if kind == "run")
    return *COVERED[kind], *parts, s.seals


def digest_entry(
    connection: Connection,
    scope: EntryRows,
    visit: Callable[[Table, dict[int, Item]], None],
    tables: Collection[Table] | None = None,
) -> dict[str, list[Any]]:
    """Row count and hash by table. `visit` gets each block of erasable rows, to seal or to check them.

    `tables` limits it to some of the entry's; a part of an input needs `inputs` among them.
    """
    tables = set(tables_of(scope.kind) if tables is None else tables)
    digests: defaultdict[str, Digest] = defaultdict(Digest)
    paths = [path for path in PARTS_OF_INPUT if path[-1] in tables]
    for table in (each for each in (*COVERED[scope.kind], s.seals) if each in tables):
        personal = personal_columns(table)
        public = [column for column in table.c if column not in personal]
        query = (
            _raw(connection, *public, *personal).where(scope.condition(table)).order_by(*table.primary_key)
        )
        public_part, personal_part = (_as_written(each, scope.format) for each in (public, personal))
        for block in _blocks(connection, query):
            items = {}
            for row in block:
                encoded = encode(public_part(row[: len(public)]))
                digests[table.name].add(encoded)
                if personal and table is not s.seals:
                    items[row[0]] = Item(encoded, personal_part(row[len(public) :]))
            if table is s.inputs:
                _add_parts(connection, scope.format, paths, items, digests)
            if items:
                visit(table, items)
    return {name: [digest.rows, digest.hash.hexdigest()] for name, digest in digests.items()}


def joined(path: Sequence[Table]) -> FromClause:
    chain: FromClause = path[0]
    for table in path[1:]:
        chain = chain.join(table)
    return chain


def _add_parts(
    connection: Connection,
    format: int,
    paths: Sequence[Sequence[Table]],
    items: dict[int, Item],
    digests: defaultdict[str, Digest],
) -> None:
    for path in paths:
        table, owner = path[-1], path[0].c.input_id
        order = (owner, *(key for each in path for key in each.primary_key))
        query = _raw(connection, owner.label("owner"), *table.c).select_from(joined(path))
        rows = raw_rows(connection, query.where(owner.in_(items)).order_by(*order)).fetchall()
        as_written = _as_written([owner, *table.c], format)
        for input_id, group in groupby(rows, itemgetter(0)):
            item, own = items[input_id], list(map(as_written, group))
            encoded = encode([table.name, own])
            if table.info.get("personal"):
                item.personal.update(encoded)
                item.is_blank = False
            else:
                item.public.update(encoded)
                digests[table.name].add(encoded, len(own))


def _raw(connection: Connection, *columns: ColumnElement[Any]) -> Select[Any]:
    """PostgreSQL's truth values become SQLite's 0 and 1, so that a record hashes alike on both."""
    if connection.dialect.name == "sqlite":
        return select(*columns)
    return select(*(cast(each, Integer) if isinstance(each.type, Boolean) else each for each in columns))


def raw_rows(connection: Connection, query: Select[Any]) -> Any:
    """The driver's own values: a conversion on the way could hide a change."""
    return connection.execute(query).cursor


def _blocks(connection: Connection, query: Select[Any]) -> Iterator[list[Row]]:
    cursor = raw_rows(connection, query)
    while block := cursor.fetchmany(_BLOCK):
        yield block
