"""Checking the whole record against its ledger, and a report file against both."""

import hashlib
import json
import re
import time
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, exists, func, select

from audit.domain.ledger import Head, ReportFile, Verification
from audit.errors import AuditError
from audit.notices import log
from audit.store import schema as s
from audit.store.database import Database
from audit.store.digests import COVERED, PARTS_OF_INPUT, EntryRows, Item, digest_entry, raw_rows, tables_of
from audit.store.ledger import START, entry_hash, find_report, hash_at, head
from audit.store.windows import SETTLED

_PAGE = 200  # entries
_STAMP = re.compile(rb"explain-audit-ledger:(\d{1,18}):([0-9a-f]{64})")
_SECONDS_BETWEEN_LINES = 5


class AlteredRecordError(AuditError):
    """The database is not what its ledger says."""

    def __init__(self, what: str) -> None:
        super().__init__(f"The record does not verify: {what}; compare it with a backup.")


def verify_ledger(db: Database) -> Verification:
    """Raises at the first thing altered, added or removed."""
    shown = time.monotonic()

    def advance(done: int, total: int) -> None:
        nonlocal shown
        if time.monotonic() - shown >= _SECONDS_BETWEEN_LINES:
            shown = time.monotonic()
            log.info(f"Checked {done:,} of {total:,} ledger entries")

    return verify_tables(db, lambda scope: tables_of(scope.kind), s.metadata.sorted_tables, advance)


def verify_tables(
    db: Database,
    wanted: Callable[[EntryRows], Collection[Table]],
    added_to: Collection[Table],
    advance: Callable[[int, int], None] = lambda done, total: None,
) -> Verification:
    """The whole chain, the `wanted` tables of each entry, and rows of `added_to` that belong to no entry."""
    with db.reading() as connection:
        total = connection.scalar(select(func.max(s.ledger.c.entry_id))) or 0
        head, runs = START, 0
        for entry_id, kind, recorded_at, own_run, contents, stored_hash, format in _entries(connection):
            scope = EntryRows(kind, entry_id, own_run, 1 if format is None else format)
            if entry_id > head.entry_id + 1:
                raise AlteredRecordError(f"ledger entry {head.entry_id + 1} was removed")
            if entry_hash(head, scope, str(recorded_at), contents) != stored_hash or kind not in COVERED:
                raise AlteredRecordError(f"ledger entry {entry_id} was altered or added")
            if tables := wanted(scope):
                _check_entry(connection, scope, json.loads(contents), tables)
            head, runs = Head(entry_id, stored_hash), runs + (kind == "run")
            advance(entry_id, total)
        for table, is_stray in _strays():
            if table in added_to:
                _refuse_strays(connection, table, is_stray)
        erased = connection.scalar(select(func.sum(s.erasures.c.predictions))) or 0
        unfinished = select(s.runs.c.run_id).where(s.runs.c.status != "complete").order_by(s.runs.c.run_id)
        return Verification(head, runs, int(erased), tuple(connection.scalars(unfinished)))


def _entries(connection: Connection) -> Iterator[tuple[Any, ...]]:
    query = select(s.ledger).order_by(s.ledger.c.entry_id).limit(_PAGE)
    page = raw_rows(connection, query).fetchall()
    while page:
        yield from page
        page = raw_rows(connection, query.where(s.ledger.c.entry_id > page[-1][0])).fetchall()


def _check_entry(
    connection: Connection, scope: EntryRows, sealed: dict[str, list[Any]], tables: Collection[Table]
) -> None:
    broken: list[tuple[Table, int, str]] = []
    is_whole = set(tables_of(scope.kind)) <= set(tables)

    def check_rows(table: Table, items: dict[int, Item]) -> None:
        # An input's seal covers all of its parts.
        if not broken and s.seals in tables and (is_whole or table is not s.inputs):
            broken.extend(_broken_seals(connection, scope, table, items))

    found = digest_entry(connection, scope, check_rows, tables)
    of_run = "" if scope.run_id is None else f" {'' if scope.kind == 'run' else 'of run '}{scope.run_id}"
    where = f"in ledger entry {scope.entry_id} ({scope.kind}{of_run})"
    for name in (table.name for table in tables_of(scope.kind) if table in tables):
        if found.get(name) != sealed.get(name):
            change = found.get(name, [0])[0] - sealed.get(name, [0])[0]
            rows = "a row was" if abs(change) <= 1 else f"{abs(change):,} rows were"
            what = "altered in" if change == 0 else "added to" if change > 0 else "removed from"
            first = f", at {_row_name(connection, *broken[0][:2])}" if broken else ""
            raise AlteredRecordError(f"{where}, {rows} {what} the table {name}{first}")
    if broken:
        table, row_id, what = broken[0]
        raise AlteredRecordError(f"{where}, {_row_name(connection, table, row_id)} {what}")


def _broken_seals(
    connection: Connection, scope: EntryRows, table: Table, items: dict[int, Item]
) -> Iterator[tuple[Table, int, str]]:
    def own(listing: Table) -> ColumnElement[bool]:
        return (listing.c.table_name == table.name) & listing.c.row_id.in_(items)

    query = select(*s.seals.c["row_id", "entry_id", "checksum", "commitment", "salt"]).where(own(s.seals))
    seals = {row[0]: row[1:] for row in raw_rows(connection, query).fetchall()}
    erased = set(connection.scalars(select(s.erased_rows.c.row_id).where(own(s.erased_rows))))
    for row_id, item in items.items():
        entry_id, checksum, commitment, salt = seals.get(row_id, (None,) * 4)
        if (entry_id, checksum) != (scope.entry_id, item.checksum):
            yield table, row_id, "was altered"
        elif row_id in erased:
            if salt is not None or not item.is_blank:
                yield table, row_id, "was erased, yet holds data"
        elif not isinstance(salt, bytes) or item.commitment(salt) != commitment:
            parts = "text, words, segments, swaps or picture" if table is s.inputs else "text"
            done = "removed" if item.is_blank else "altered"
            yield table, row_id, f"had its {parts} {done}, with no erasure"


def _row_name(connection: Connection, table: Table, row_id: int) -> str:
    query = select(s.inputs.c.prediction_id).where(s.inputs.c.input_id == row_id)
    logged = connection.scalar(query) if table is s.inputs else None
    return f"{table.name} row {row_id}" + (f" (prediction {logged})" if logged else "")


def _strays() -> Iterator[tuple[Table, ColumnElement[bool]]]:
    """For each table, the rows that no entry reaches and no unfinished run or window accounts for."""

    def entered(kind: str, link: ColumnElement[bool]) -> ColumnElement[bool]:
        return exists().where(s.ledger.c.kind == kind, link)

    yield s.runs, (s.runs.c.status == "complete") & ~entered("run", s.ledger.c.run_id == s.runs.c.run_id)
    for kind, tables in COVERED.items():
        for table in (each for each in tables if "entry_id" in each.c):
            is_stray = ~entered(kind, s.ledger.c.entry_id == table.c.entry_id)
            yield table, is_stray & table.c.status.in_(SETTLED) if table is s.windows else is_stray
    for table in (*COVERED["run"], *(path[-1] for path in PARTS_OF_INPUT), s.seals):
        for link in sorted(table.foreign_keys, key=lambda link: link.parent.name):
            belongs = [link.column == link.parent]
            if "run_id" in table.c and "run_id" in link.column.table.c:
                belongs.append(link.column.table.c.run_id == table.c.run_id)
            yield table, ~exists().where(*belongs)


def _refuse_strays(connection: Connection, table: Table, is_stray: ColumnElement[bool]) -> None:
    keys = table.primary_key.columns
    if row := connection.execute(select(*keys).where(is_stray).limit(1)).first():
        named = ", ".join(f"{key.name} {value}" for key, value in zip(keys, row, strict=True))
        raise AlteredRecordError(
            f"the table {table.name} has a row ({named}) that no ledger entry covers, so that row was added "
            "or its entry removed"
        )


def write_stamp(entry: int, digest: str) -> str:
    return f"explain-audit-ledger:{entry}:{digest}"


def read_stamp(data: bytes) -> tuple[int, str] | None:
    """The entry number and hash in a report of any format.

    A user's text can imitate a stamp. Ours precedes all text in HTML and JSON, and ends a PDF as its /ID.
    """
    found = _STAMP.findall(data)
    if not found:
        return None
    entry, digest = found[-1 if data.startswith(b"%PDF") else 0]
    return int(entry), digest.decode()


def verify_report(db: Database, path: Path) -> ReportFile:
    data = path.read_bytes()
    if (stamp := read_stamp(data)) is None:
        raise AuditError(
            f"{path} names no ledger entry, so it is not a report, or another program has saved it anew; "
            "check the original file."
        )
    entry_id, printed = stamp
    if (stored := hash_at(db, entry_id)) != printed:
        fault = (
            f"the ledger ends at entry {head(db).entry_id}, so it was shortened"
            if stored is None
            else "that entry has another hash now, so the ledger was rewritten"
        )
        raise AuditError(
            f"{path} names ledger entry {entry_id}, but {fault}, or the report is not from this database; "
            "compare it with a backup."
        )
    if file := find_report(db, hashlib.sha256(data).hexdigest()):
        return file
    raise AuditError(
        f"{path} is not a file that the ledger knows, so it was changed after it was written, or the ledger "
        "lost its last entries; check the original file."
    )
