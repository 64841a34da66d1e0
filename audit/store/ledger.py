"""The chain: each entry hashes the rows that it stands for, and the entry before it."""

import hashlib
import secrets
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Table, select, update

from audit.domain.ledger import Head, ReportFile
from audit.errors import AuditError
from audit.store.columns import as_text
from audit.store.database import FORMAT, Database, now
from audit.store.digests import EntryRows, Item, digest_entry, encode
from audit.store.inputs import input_ids
from audit.store.rows import insert, insert_list, value_of
from audit.store.schema import erased_rows, inputs, ledger, quotations, reports, seals

START = Head(0, "0" * 64)


@contextmanager
def append_entry(connection: Connection, kind: str, run_id: int | None = None) -> Iterator[int]:
    """Yields the new entry's id for the caller to write its rows under, then hashes them as stored."""
    previous, recorded_at = _read_head(connection), now(connection)
    scope = EntryRows(kind, previous.entry_id + 1, run_id, int(FORMAT))
    entry = {"entry_id": scope.entry_id, "kind": kind, "recorded_at": recorded_at, "run_id": run_id}
    insert(connection, ledger, [entry | {"contents": "", "hash": "", "format": scope.format}])
    yield scope.entry_id

    def seal(table: Table, items: dict[int, Item]) -> None:
        salts = {row_id: secrets.token_bytes(16) for row_id in items}
        rows = (
            {"table_name": table.name, "row_id": row_id, "entry_id": scope.entry_id, "salt": salts[row_id]}
            | {"checksum": item.checksum, "commitment": item.commitment(salts[row_id])}
            for row_id, item in items.items()
        )
        insert(connection, seals, rows)

    contents = encode(digest_entry(connection, scope, seal)).decode()
    sealed = {"contents": contents, "hash": entry_hash(previous, scope, as_text(recorded_at), contents)}
    connection.execute(update(ledger).where(ledger.c.entry_id == scope.entry_id).values(sealed))


def entry_hash(previous: Head, scope: EntryRows, recorded_at: str, contents: str) -> str:
    fields = [previous.hash, scope.entry_id, scope.kind, scope.run_id, recorded_at, contents]
    if scope.format != 1:  # format 1 did not name itself
        fields.append(scope.format)
    return hashlib.sha256(encode(fields)).hexdigest()


def head(db: Database) -> Head:
    with db.reading() as connection:
        return _read_head(connection)


def hash_at(db: Database, entry_id: int) -> str | None:
    """None if the chain is not that long."""
    if not 0 < entry_id < 2**31:
        return START.hash if entry_id == 0 else None
    with db.reading() as connection:
        return connection.scalar(select(ledger.c.hash).where(ledger.c.entry_id == entry_id))


def record_report(
    db: Database,
    run_id: int,
    path: Path,
    format: str,
    sha256: str,
    printed: Head,
    quoted: Collection[str] = (),
) -> None:
    """`printed` is the head that the file shows, and `quoted` the predictions whose text it holds."""
    with db.writing() as connection, append_entry(connection, "report", run_id) as entry_id:
        _refuse_if_erased_since(connection, run_id, printed)
        file = {"entry_id": entry_id, "path": str(path.absolute()), "format": format, "sha256": sha256}
        insert(connection, reports, [file | {"head_id": printed.entry_id, "head_hash": printed.hash}])
        keys = sorted(input_ids(connection, run_id, quoted).values())
        insert_list(connection, quotations, entry_id, ({"input_id": key} for key in keys))


def find_report(db: Database, sha256: str) -> ReportFile | None:
    query = select(reports, ledger.c.run_id, ledger.c.recorded_at.label("written_at")).join(ledger)
    with db.reading() as connection:
        row = connection.execute(query.where(reports.c.sha256 == sha256).order_by(ledger.c.entry_id)).first()
    return None if row is None else value_of(ReportFile, row, head=Head(row.head_id, row.head_hash))


def _refuse_if_erased_since(connection: Connection, run_id: int, printed: Head) -> None:
    """That erasure could not list this file, which was not yet on record."""
    query = (
        select(erased_rows.c.entry_id)
        .join(inputs, inputs.c.input_id == erased_rows.c.row_id)
        .where(erased_rows.c.entry_id > printed.entry_id, erased_rows.c.table_name == inputs.name)
    )
    if connection.scalar(query.where(inputs.c.run_id == run_id).limit(1)):
        raise AuditError(
            f"Texts of run {run_id} were erased while its report was being made; run `audit report {run_id}`."
        )


def _read_head(connection: Connection) -> Head:
    row = connection.execute(
        select(ledger.c.entry_id, ledger.c.hash).order_by(ledger.c.entry_id.desc()).limit(1)
    ).first()
    return Head(*row) if row else START
