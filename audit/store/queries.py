"""Users' own SQL: one statement that cannot write, within a time limit, with its rows streamed."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any

from audit.domain.text import storable
from audit.errors import AuditError, UsageError
from audit.store.database import Database

_BLOCK = 2000  # rows
_LONGEST_VALUE = 64 * 2**20  # bytes; SQLite cannot be interrupted while it builds one value
_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)
_DESCRIBING = ("table_info", "table_xinfo", "table_list", "index_list", "index_info", "foreign_key_list")
_CANNOT_WRITE = "`audit sql` only reads; give it one SELECT statement."

Result = tuple[list[str], Iterator[Sequence[Any]]]


class _Allowance:
    """Only the database's own time counts, so a slow reader of the output does not use it up."""

    def __init__(self, seconds: float) -> None:
        self.seconds = self.left = seconds
        self._deadline = float("inf")

    def spend(self, work: Callable[[], Any]) -> Any:
        if self.left <= 0:
            raise self.error()
        self._deadline = time.monotonic() + self.left
        try:
            return work()
        finally:
            self.left = self._deadline - time.monotonic()

    def is_over(self) -> bool:
        return time.monotonic() > self._deadline

    def error(self) -> AuditError:
        return AuditError(f"The query was stopped after {self.seconds:g} s; narrow it, or raise --timeout.")


@contextmanager
def run_query(db: Database, sql: str, seconds: float) -> Iterator[Result]:
    """Column names and rows. Values are None, numbers or text, and the same on both databases."""
    sql, allowance = storable(sql), _Allowance(seconds)
    if not sql.strip("; \t\r\n"):
        raise UsageError('The query is empty; try "SELECT * FROM v_runs".')
    with _on_sqlite(db.file, sql, allowance) if db.file else _on_postgresql(db, sql, allowance) as opened:
        description, fetch = opened
        if description is None:
            raise UsageError(_CANNOT_WRITE)
        # Fetched now, so that a query that fails at once prints no header.
        first = allowance.spend(fetch)

        def rows(block: Sequence[Sequence[Any]]) -> Iterator[Sequence[Any]]:
            while block:
                yield from ([each if type(each) in _PLAIN else _plain(each) for each in row] for row in block)
                block = allowance.spend(fetch)

        yield [column[0] for column in description], rows(first)


@contextmanager
def _on_sqlite(file: Path, sql: str, allowance: _Allowance) -> Iterator[tuple[Any, Callable[[], Any]]]:
    address = f"{file.absolute().as_uri()}?mode=ro"
    with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as connection:
        connection.set_authorizer(_authorise)
        connection.set_progress_handler(allowance.is_over, 10_000)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
        try:
            cursor = allowance.spend(lambda: connection.execute(sql))
            yield cursor.description, lambda: cursor.fetchmany(_BLOCK)
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", "")
            if name == "SQLITE_INTERRUPT":
                # Ctrl-C inside the progress handler comes out as this error too.
                raise (allowance.error() if allowance.is_over() else KeyboardInterrupt()) from None
            refused = name in ("SQLITE_AUTH", "SQLITE_READONLY") or isinstance(
                error, sqlite3.ProgrammingError
            )
            raise _mistake(str(error), refused) from None


def _authorise(action: int, name: str | None, *_: object) -> int:
    """A read-only connection can still attach a file, or vacuum into one."""
    allowed = (
        action in _READING
        or (action == sqlite3.SQLITE_PRAGMA and (name or "").lower() in _DESCRIBING)
        or (action == sqlite3.SQLITE_UPDATE and name == "sqlite_master")  # how json_each declares itself
    )
    return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY


@contextmanager
def _on_postgresql(db: Database, sql: str, allowance: _Allowance) -> Iterator[tuple[Any, Callable[[], Any]]]:
    import psycopg

    with db.reading() as connection:
        driver: Any = connection.connection.driver_connection

        def limited(work: Callable[[], Any]) -> Any:
            driver.execute(f"SET LOCAL statement_timeout = {max(1, int(allowance.left * 1000))}")
            return work()

        driver.execute("SET LOCAL cursor_tuple_fraction = 1")
        # Three views hold more tables than the planner reorders by default, and it would read them whole.
        driver.execute("SET LOCAL join_collapse_limit = 20; SET LOCAL from_collapse_limit = 20")
        try:
            # Only one query can be declared as a cursor: no COMMIT, COPY, DO or second statement.
            with driver.cursor("query") as cursor:
                allowance.spend(lambda: limited(lambda: cursor.execute(sql)))
                yield cursor.description, lambda: limited(lambda: cursor.fetchmany(_BLOCK))
        except psycopg.errors.QueryCanceled:
            raise allowance.error() from None
        except psycopg.Error as error:
            if driver.broken:
                raise
            refused = isinstance(error, psycopg.errors.ReadOnlySqlTransaction | psycopg.errors.SyntaxError)
            raise _mistake(str(error).partition("\n")[0], refused) from None
        finally:
            if not driver.broken:
                driver.rollback()


def _mistake(cause: str, refused: bool) -> UsageError:
    remedy = _CANNOT_WRITE if refused else "docs/schema.md lists the views and their columns."
    return UsageError(f"The query failed ({cause.rstrip('.')}); {remedy}")


_PLAIN = (str, float, int, type(None))


def _plain(value: Any) -> Any:
    match value:
        case bool():
            return int(value)
        case Decimal():
            return int(value) if value.as_tuple().exponent == 0 else float(value)
        case bytes():
            return value.hex()
        case _:
            return str(value)
