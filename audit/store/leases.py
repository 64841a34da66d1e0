"""The right to work on one run or window. A holder that has lost it can write nothing."""

import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, Literal

import psutil
from sqlalchemy import Connection, Row, delete, select, update

from audit.domain.runs import Lease
from audit.errors import AuditError
from audit.store.database import Database, now
from audit.store.rows import insert
from audit.store.schema import leases

DEFAULT_SECONDS = 120.0


class LeaseLostError(AuditError):
    """Another runner has taken the work over."""


def holder(connection: Connection, kind: Literal["run", "window"], number: int) -> str | None:
    """Who is at work on it, or None if it is free."""
    row = connection.execute(select(leases).where(leases.c.resource == f"{kind} {number}")).first()
    if row is None or row.expires_at <= now(connection) or _died_here(row):
        return None
    return f"process {row.pid} on {row.host}"


def take(connection: Connection, kind: Literal["run", "window"], number: int, seconds: float) -> Lease:
    lease = Lease(kind, number, secrets.token_hex(16), seconds)
    process = psutil.Process()
    release(connection, lease.resource)
    row = {
        "resource": lease.resource,
        "token": lease.token,
        "host": socket.gethostname(),
        "pid": process.pid,
        "process_started": _started(process),
        "expires_at": now(connection) + timedelta(seconds=seconds),
    }
    insert(connection, leases, [row])
    return lease


def release(connection: Connection, resource: str) -> None:
    connection.execute(delete(leases).where(leases.c.resource == resource))


@contextmanager
def holding(db: Database, lease: Lease) -> Iterator[Connection]:
    """A write transaction that begins only while the lease is ours, and extends it."""
    with db.writing() as connection:
        ours = update(leases).where(leases.c.resource == lease.resource, leases.c.token == lease.token)
        if not connection.execute(
            ours.values(expires_at=now(connection) + timedelta(seconds=lease.seconds))
        ).rowcount:
            raise LeaseLostError(
                f"This process lost {lease.resource} to another and has stopped; see `audit runs`."
            )
        yield connection


def renew(db: Database, lease: Lease) -> None:
    """The heartbeat. It is safe to call from another thread."""
    with holding(db, lease):
        pass


def _died_here(row: Row[Any]) -> bool:
    if row.host != socket.gethostname():
        return False
    try:
        process = psutil.Process(row.pid)
        # A process id is reused, so its start must match too.
        return process.status() == psutil.STATUS_ZOMBIE or abs(_started(process) - row.process_started) > 1
    except psutil.NoSuchProcess:
        return True
    except psutil.AccessDenied:
        return False


def _started(process: psutil.Process) -> float:
    """Counted from boot, which a change of the clock does not move."""
    return float(process.create_time() - psutil.boot_time())
