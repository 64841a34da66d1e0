"""Opening and upgrading a database, and the transactions that everything else runs in."""

import glob
import re
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from typing import Self

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_random

from audit.errors import AuditError, UsageError, missing_extra
from audit.store.schema import metadata

MIGRATIONS = str(files("audit.migrations"))
FORMAT = "0002"  # the newest migration
LOCK_WAIT_SECONDS = 120
_WRITERS_LOCK = int.from_bytes(b"explain")
_URL_FORMS = "write it as sqlite:///FILE or postgresql+psycopg://USER@HOST/NAME"


class StoreUnavailableError(AuditError):
    """The database cannot be reached, read or written."""

    cause = ""  # in the database's own words


@dataclass(frozen=True, slots=True)
class Database:
    engine: Engine

    @property
    def file(self) -> Path | None:
        """None for PostgreSQL."""
        return Path(self.engine.url.database or "") if self.engine.name == "sqlite" else None

    @property
    def name(self) -> str:
        """For messages: it holds no credentials."""
        url = self.engine.url
        return str(self.file or URL.create("postgresql", host=url.host, port=url.port, database=url.database))

    @property
    def copies(self) -> list[Path]:
        """What upgrades have left beside a SQLite file. Erasure does not reach them."""
        return sorted(self.file.parent.glob(f"{glob.escape(self.file.name)}.format-*")) if self.file else []

    def reading(self) -> AbstractContextManager[Connection]:
        """One consistent snapshot, which never waits for a writer."""
        if self.file:
            return self._transaction("BEGIN")
        return self._transaction("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")

    @contextmanager
    def snapshot(self) -> Iterator["Database"]:
        """The database as it is now: every `reading` of it sees the same rows, whatever is written."""
        with self.reading() as connection:
            yield _Snapshot(self.engine, connection)

    def writing(self) -> AbstractContextManager[Connection]:
        """One transaction. Writers take turns on both databases, so ids and the ledger stay in line."""
        if self.file:
            return self._transaction("BEGIN IMMEDIATE")
        return self._transaction(
            f"SET LOCAL lock_timeout = '{LOCK_WAIT_SECONDS}s';"
            # A frozen writer must not keep the others out for ever.
            f"SET LOCAL idle_in_transaction_session_timeout = '{LOCK_WAIT_SECONDS // 2}s';"
            f"SELECT pg_advisory_xact_lock({_WRITERS_LOCK})"
        )

    @contextmanager
    def connected(self) -> Iterator[Connection]:
        """A connection with no transaction begun, whose errors read as one sentence."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except (DBAPIError, self.engine.dialect.loaded_dbapi.Error) as error:
            # Later lines of a server's message can quote a row.
            cause = str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")
            failure = StoreUnavailableError(
                f"Cannot use the database {self.name} ({cause}); check it and repeat the command."
            )
            failure.cause = cause
            raise failure from None

    @contextmanager
    def _transaction(self, opening: str) -> Iterator[Connection]:
        with self.connected() as connection, connection.begin():
            connection.exec_driver_sql(opening)
            yield connection

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.engine.dispose()


@dataclass(frozen=True, slots=True)
class _Snapshot(Database):
    connection: Connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        yield self.connection


def open_database(url: str, *, create: bool = False) -> Database:
    """A database of this tool's format. With `create`, a missing or empty one gets the schema."""
    database = connect(url, create=create)
    try:
        _prepare(database, create)
    except BaseException:
        database.engine.dispose()
        raise
    return database


def _prepare(database: Database, create: bool) -> None:
    with database.reading() as connection:
        found = _stored_format(connection)
    # Also for a file restored from a dump, but never for another program's.
    if create and database.file and (found == FORMAT or not database.file.stat().st_size):
        _use_write_ahead_log(database)
    if found is None and create:
        found = _create_schema(database)
    if found != FORMAT:
        raise _format_error(database, found)


def _create_schema(database: Database) -> str | None:
    """Returns the format that the database then has: another process may have got there first."""
    with database.writing() as connection:
        if _stored_format(connection) is None:
            if taken := sorted(set(inspect(connection).get_table_names()) & set(metadata.tables)):
                raise AuditError(
                    f"{database.name} already has another program's table '{taken[0]}'; "
                    "give the audit a database of its own."
                )
            _migrate(connection)
        return _stored_format(connection)


def _migrate(connection: Connection) -> None:
    from alembic import command  # slow to load, and seldom needed
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", MIGRATIONS.replace("%", "%%"))
    command.upgrade(config, "head")


def connect(url: str, *, create: bool = False) -> Database:
    """A database of any format."""
    try:
        return _connect(_parse(url), create)
    except (ArgumentError, ValueError):  # their messages can quote the password
        raise UsageError(f"The database's address is not a URL that can be used; {_URL_FORMS}.") from None


def _connect(parsed: URL, create: bool) -> Database:
    if parsed.drivername == "sqlite":
        _require_file(Path(parsed.database or ""), create)
        # With the driver's own BEGIN switched off, ours also covers schema changes.
        arguments = {"timeout": LOCK_WAIT_SECONDS, "isolation_level": None}
        engine = create_engine(parsed, connect_args=arguments, hide_parameters=True)
        event.listen(engine, "connect", _prepare_sqlite)
        return Database(engine)
    defaults = {"connect_timeout": "10", "keepalives_idle": "30", "tcp_user_timeout": "120000"}
    parsed = parsed.set(query={**defaults, **parsed.query, "client_encoding": "utf8"})
    try:
        # Prepared statements would keep a plan made while the tables were empty.
        arguments = {"prepare_threshold": None}
        return Database(
            create_engine(parsed, connect_args=arguments, pool_pre_ping=True, hide_parameters=True)
        )
    except ImportError:
        raise missing_extra("PostgreSQL", "postgresql") from None


def _stored_format(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _is_older(found: str) -> bool:
    return found.isdecimal() and int(found) < int(FORMAT)


def _format_error(database: Database, found: str | None) -> AuditError:
    if found is None:
        return AuditError(
            f"{database.name} holds no audits; start one with `audit run`, or check --database."
        )
    if _is_older(found):
        return AuditError(
            f"{database.name} has format {found}, older than this tool's {FORMAT}; run `audit db upgrade`."
        )
    return AuditError(
        f"{database.name} has format {found}, which is newer than this tool's {FORMAT} or belongs to another "
        "program; upgrade explain-audit, or check --database."
    )


def now(connection: Connection) -> datetime:
    """The database's clock, which every machine that shares it agrees on."""
    if connection.dialect.name == "sqlite":
        return datetime.now(UTC)
    moment: datetime = connection.exec_driver_sql("SELECT clock_timestamp()").scalar_one()
    return moment.astimezone(UTC)


def _parse(url: str) -> URL:
    # The rest of such a password would be read as the host and the name, which messages show.
    if re.match(r"postgres[^:]*://[^:/]*:[^@]*@.*@", url):
        raise UsageError("The database's password holds an @; write that as %40 in the URL.")
    parsed = make_url(url)
    backend = parsed.get_backend_name()
    if backend in ("postgresql", "postgres"):
        return parsed.set(drivername="postgresql+psycopg")
    if backend != "sqlite" or parsed.host or not parsed.database or parsed.database.endswith(":memory:"):
        raise UsageError(f"The record needs a SQLite file or a PostgreSQL database; {_URL_FORMS}.")
    return parsed.set(drivername="sqlite")


def _require_file(file: Path, create: bool) -> None:
    if file.exists():
        return
    if not create:
        raise AuditError(
            f"There is no database at {file}; start an audit with `audit run`, or check --database."
        )
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
    except OSError as error:
        raise AuditError(f"Cannot create the database {file} ({error.strerror}); check --database.") from None


# SQLite does not wait for the lock that this needs, and two first runs can start together.
@retry(
    retry=retry_if_exception_type(StoreUnavailableError),
    stop=stop_after_delay(3),
    wait=wait_random(0.01, 0.1),
    reraise=True,
)
def _use_write_ahead_log(database: Database) -> None:
    """So that readers and the writer never wait for each other."""
    with database.connected() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")


def upgrade_database(url: str) -> tuple[str | None, Path | None]:
    """In one transaction. Gives the format that it had, None if it was empty, and a SQLite file's copy."""
    with connect(url, create=True) as database:
        with database.reading() as connection:
            found = _stored_format(connection)
        if found in (None, FORMAT):
            _prepare(database, create=True)
            return found, None
        if not _is_older(found):
            raise _format_error(database, found)
        copy = _copy(database.file, found) if database.file else None
        if database.file:
            # Rebuilding a table with foreign keys on would delete or refuse its children. The pool hands
            # this same connection to the transaction below.
            with database.connected() as connection:
                connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        with database.writing() as connection:
            _migrate(connection)
            if database.file and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise AuditError(
                    f"{database.name} has rows that belong to nothing, so it was left as it was."
                )
        return found, copy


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
