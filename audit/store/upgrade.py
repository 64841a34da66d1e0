"""Bringing an older database to this tool's format."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from audit.errors import AuditError
from audit.store import database as databases
from audit.store.database import connect, format_error, is_older, migrate, stored_format


@dataclass(frozen=True, slots=True)
class Upgrade:
    before: str | None  # None: the database was empty
    after: str
    copy: Path | None = None


def upgrade_database(url: str) -> Upgrade:
    """Bring a database to this tool's format in one transaction, after copying a SQLite file."""
    with connect(url, create=True) as database:
        with database.reading() as connection:
            found = stored_format(connection)
        if found in (None, databases.FORMAT):
            databases.prepare(database, create=True)
            return Upgrade(found, databases.FORMAT)
        if not is_older(found):
            raise format_error(database, found)
        copy = _copy(database.file, found) if database.file else None
        if database.file:
            # Rebuilding a table with foreign keys on would delete or refuse its children. The pool hands
            # this same connection to the transaction below.
            with database.connected() as connection:
                connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        with database.writing() as connection:
            migrate(connection)
            if database.file and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise AuditError(
                    f"{database.name} has rows that belong to nothing, so it was left as it was."
                )
        return Upgrade(found, databases.FORMAT, copy)


def _copy(file: Path, found: str) -> Path:
    copy = file.with_name(f"{file.name}.format-{found}-{datetime.now(UTC):%Y%m%dT%H%M%S%f}")
    try:
        copy.touch(mode=0o600, exist_ok=False)
        with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)
    except (OSError, sqlite3.Error) as error:
        copy.unlink(missing_ok=True)
        raise AuditError(f"Cannot copy {file} before upgrading it ({error}); make room beside it.") from None
    return copy
