"""Deleted rows linger in a database's files until these are rewritten."""

from audit.store.database import LOCK_WAIT_SECONDS, Database, StoreUnavailableError
from audit.store.digests import personal_columns
from audit.store.schema import metadata

READER_WAIT_SECONDS = 10


def scrub(db: Database) -> str | None:
    """None when it is done, or else why it is not. The erasure itself is committed either way."""
    try:
        return _scrub_sqlite(db) if db.file else _scrub_postgresql(db)
    except StoreUnavailableError as error:
        return error.cause


def _scrub_sqlite(db: Database) -> str | None:
    with db.connected() as connection:
        # secure_delete is not enough: a page that was once split keeps copies of the rows that left it.
        connection.exec_driver_sql("VACUUM")
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {int(READER_WAIT_SECONDS * 1000)}")
        is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")
    return "another program is still reading the old pages" if is_busy else None


def _scrub_postgresql(db: Database) -> str | None:
    tables = [
        each.name for each in metadata.sorted_tables if each.info.get("personal") or personal_columns(each)
    ]
    skipped: list[str] = []
    with db.connected() as connection:
        connection = connection.execution_options(isolation_level="AUTOCOMMIT")
        # For a table that is another role's, VACUUM only warns.
        driver = connection.connection.driver_connection
        assert driver is not None
        driver.add_notice_handler(lambda notice: skipped.append(notice.message_primary))
        connection.exec_driver_sql(f"SET lock_timeout = '{int(READER_WAIT_SECONDS * 1000)}ms'")
        try:
            # ANALYZE, because the planner's statistics quote values.
            connection.exec_driver_sql(f"VACUUM (FULL, ANALYZE) {', '.join(tables)}")
        finally:
            connection.invalidate()
    return skipped[0] if skipped else None
