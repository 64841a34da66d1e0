"""Scheduled windows. The database, not the scheduler, knows which are done."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import Connection, select, update

from audit.domain.logs import Window
from audit.domain.runs import Lease, WindowRecord
from audit.store import leases
from audit.store.database import Database, now
from audit.store.ledger import append_entry
from audit.store.rows import insert_numbered, value_of
from audit.store.schema import windows

SETTLED = ("complete", "empty")


def last_window_end(db: Database, audit: str) -> datetime | None:
    with db.reading() as connection:
        return _last_end(connection, audit)


def add_windows(db: Database, audit: str, due: Sequence[Window]) -> None:
    """Only if they follow the last one stored, so that racing schedulers leave no gap and no overlap."""
    with db.writing() as connection:
        if due and _last_end(connection, audit) in (None, due[0].start):
            shared = {"audit": audit, "status": "due", "attempts": 0, "updated_at": now(connection)}
            rows = (shared | {"window_start": window.start, "window_end": window.end} for window in due)
            insert_numbered(connection, windows, rows)


def list_windows(db: Database, audit: str | None = None, unsettled_only: bool = False) -> list[WindowRecord]:
    """Oldest first. A window is unsettled while it is due, running or failed."""
    query = select(windows).order_by(windows.c.window_end, windows.c.window_id)
    if audit is not None:
        query = query.where(windows.c.audit == audit)
    if unsettled_only:
        query = query.where(windows.c.status.not_in(SETTLED))
    with db.reading() as connection:
        rows = connection.execute(query)
        return [value_of(WindowRecord, row, window=Window(row.window_start, row.window_end)) for row in rows]


def claim_window(
    db: Database, audit: str, window: Window, lease_seconds: float = leases.DEFAULT_SECONDS
) -> Lease | None:
    """None if it is settled, or another live process is at work on it."""
    query = select(windows).where(windows.c.audit == audit, windows.c.window_end == window.end)
    with db.writing() as connection:
        row = connection.execute(query).one()
        if row.status in SETTLED or leases.holder(connection, "window", row.window_id):
            return None
        _set(connection, row.window_id, status="running", attempts=row.attempts + 1)
        return leases.take(connection, "window", row.window_id, lease_seconds)


def settle_window(
    db: Database,
    lease: Lease,
    status: Literal["complete", "empty", "failed"],
    run_id: int | None = None,
    reason: str | None = None,
) -> None:
    """A complete or empty window enters the ledger. A failed one can be claimed again."""
    with leases.holding(db, lease) as connection:
        _set(connection, lease.number, status=status, run_id=run_id, reason=reason)
        leases.release(connection, lease.resource)
        if status in SETTLED:
            with append_entry(connection, "window", run_id) as entry_id:
                _set(connection, lease.number, entry_id=entry_id)


def _last_end(connection: Connection, audit: str) -> datetime | None:
    query = select(windows.c.window_end).where(windows.c.audit == audit)
    return connection.scalar(query.order_by(windows.c.window_end.desc()).limit(1))


def _set(connection: Connection, window_id: int, **values: Any) -> None:
    connection.execute(
        update(windows).where(windows.c.window_id == window_id).values(updated_at=now(connection), **values)
    )
