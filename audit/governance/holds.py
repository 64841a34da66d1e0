"""Legal holds. While one stands, nothing of its audits is erased or pruned."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from audit.domain.ledger import Hold
from audit.errors import AuditError, UsageError
from audit.store.database import Database
from audit.store.ledger import append_entry
from audit.store.rows import insert, value_of
from audit.store.runs import require_audit
from audit.store.schema import holds, ledger


def place_hold(db: Database, audit: str | None, placed_by: str, reason: str) -> int:
    """With no `audit` it covers the whole database. Returns the hold's id."""
    with db.writing() as connection:
        require_audit(connection, audit)
        return _record(connection, audit=audit, placed_by=placed_by, reason=reason)


def release_hold(db: Database, hold_id: int, released_by: str, reason: str) -> None:
    with db.writing() as connection:
        if hold_id not in [hold.hold_id for hold in _standing(connection)]:
            raise UsageError(f"There is no hold {hold_id} in force; `audit hold` lists them.")
        _record(connection, releases=hold_id, placed_by=released_by, reason=reason)


def list_holds(db: Database) -> list[Hold]:
    """Those in force, oldest first."""
    with db.reading() as connection:
        return _standing(connection)


def refuse_if_held(connection: Connection, audits: Collection[str]) -> None:
    for hold in _standing(connection):
        if hold.audit is None or hold.audit in audits:
            raise AuditError(
                f"Hold {hold.hold_id}, placed by {hold.placed_by} ({hold.reason}), forbids removing "
                f"anything; when it has ended, run `audit hold --release {hold.hold_id}`."
            )


def is_held(connection: Connection, audit: str) -> bool:
    return any(hold.audit in (None, audit) for hold in _standing(connection))


def _record(connection: Connection, **row: object) -> int:
    with append_entry(connection, "hold") as entry_id:
        insert(connection, holds, [row | {"entry_id": entry_id}])
    return entry_id


def _standing(connection: Connection) -> list[Hold]:
    released = select(holds.c.releases).where(holds.c.releases.is_not(None))
    query = (
        select(holds, ledger.c.recorded_at)
        .join(ledger)
        .where(holds.c.releases.is_(None), holds.c.entry_id.not_in(released))
        .order_by(holds.c.entry_id)
    )
    return [
        value_of(Hold, row, hold_id=row.entry_id, placed_at=row.recorded_at)
        for row in connection.execute(query)
    ]
