"""Deleted rows linger in a database's files until these are rewritten."""

from typing import Any

from sqlalchemy import Connection, Table, cast, exists, literal_column, select
from tenacity import retry, retry_if_result, stop_after_attempt, wait_fixed

from audit.notices import log
from audit.store.columns import Moment
from audit.store.database import LOCK_WAIT_SECONDS, Database, StoreUnavailableError
from audit.store.digests import personal_columns
from audit.store.schema import metadata

READER_WAIT_SECONDS = 10
_LOCK_NOT_AVAILABLE = "55P03"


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
    """It changes no setting of the session, which a pooler such as PgBouncer would pass to others."""
    tables = [each for each in metadata.sorted_tables if each.info.get("personal") or personal_columns(each)]
    names = ", ".join(each.name for each in tables)
    with db.writing() as connection:
        # VACUUM runs outside a transaction, so it has no time limit of its own: the waiting is done here.
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{int(READER_WAIT_SECONDS * 1000)}ms'")
        connection.exec_driver_sql(f"LOCK TABLE {names}")
        for table in tables:
            if table.info.get("personal") and not connection.scalar(select(exists().select_from(table))):
                _overwrite_statistics(connection, table)
    # ANALYZE, because the planner's statistics quote values. Their old rows then linger in their own file.
    if skipped := _vacuum(db, f"VACUUM (FULL, ANALYZE, SKIP_LOCKED) {names}"):
        return skipped[1]
    if skipped := _vacuum(db, "VACUUM (FULL, SKIP_LOCKED) pg_statistic"):
        log.warning(
            f"The file of PostgreSQL's statistics may still hold ids and words ({skipped[1]}); have the "
            "database's owner run `VACUUM FULL pg_statistic`."
        )
    return None


def _overwrite_statistics(connection: Connection, table: Table) -> None:
    """ANALYZE leaves an empty table's old statistics as they are, so it is shown one blank row."""
    owner, *others = table.c
    [parent] = (key.column for key in owner.foreign_keys)
    blanks = (
        cast(literal_column("'epoch'" if isinstance(c.type, Moment) else "'0'"), c.type) for c in others
    )
    connection.execute(table.insert().from_select(list(table.c), select(parent, *blanks).limit(1)))
    connection.exec_driver_sql(f"ANALYZE {table.name}")
    connection.execute(table.delete())


@retry(
    retry=retry_if_result(lambda skipped: skipped is not None and skipped[0] == _LOCK_NOT_AVAILABLE),
    stop=stop_after_attempt(5),
    wait=wait_fixed(0.5),
    retry_error_callback=lambda state: state.outcome and state.outcome.result(),
)
def _vacuum(db: Database, statement: str) -> tuple[str, str] | None:
    """VACUUM only warns of a table that is locked or another role's. Returns the first code and message."""
    warnings: list[tuple[str, str]] = []

    def note(notice: Any) -> None:
        warnings.append((notice.sqlstate, notice.message_primary))

    with db.connected() as connection:
        connection = connection.execution_options(isolation_level="AUTOCOMMIT")
        driver = connection.connection.driver_connection
        assert driver is not None
        driver.add_notice_handler(note)
        try:
            connection.exec_driver_sql(statement)
        finally:
            driver.remove_notice_handler(note)
    return warnings[0] if warnings else None
