"""A query on the user's database, which is only ever read."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from itertools import count
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa

from audit.domain.logs import Window
from audit.errors import AuditError, UsageError, missing_extra
from audit.logs.formats.tables import Table, fold_name, rows_tables
from audit.logs.times import EPOCH_SECONDS, epoch_unit

FETCH_ROWS = 8192

# The database does not know the log's zone, so it gets a wider window. The exact one is applied after it.
MARGIN = timedelta(days=2)


def describe_url(secret_url: str) -> str:
    """Only the backend, host and database: options can hold credentials too."""
    url = _parse(secret_url)
    return sa.URL.create(
        url.get_backend_name(), None, None, url.host, url.port, url.database
    ).render_as_string()


def read_query(secret_url: str, query: str, time_columns: Sequence[str], window: Window) -> Iterator[Table]:
    """Lines are row numbers in the result."""
    url, name = _parse(secret_url), describe_url(secret_url)
    # As a subquery it can only be a SELECT. The line break ends any comment, and colons are not parameters.
    inner = query.strip().rstrip(";").replace(":", r"\:")
    log = sa.text(f"(\n{inner}\n) audited_log")
    everything = sa.select(sa.text("*")).select_from(log)
    try:
        engine = sa.create_engine(_read_only(url), poolclass=sa.NullPool, hide_parameters=True)
        with engine.connect() as connection:  # never committed
            connection.execution_options(postgresql_readonly=True, stream_results=True)
            if url.get_backend_name() in ("mysql", "mariadb", "oracle"):
                connection.exec_driver_sql("SET TRANSACTION READ ONLY")
            with connection.execute(everything.where(sa.false())) as empty:
                names = list(empty.keys())
            times: list[sa.ColumnClause[Any]] = [
                sa.column(sa.quoted_name(name, quote=True))
                for wanted in time_columns
                for name in names
                if fold_name(name) == fold_name(wanted)
            ]
            if times and window != Window():
                example = connection.scalar(
                    sa.select(times[0]).select_from(log).where(times[0].is_not(None)).limit(1)
                )
                everything = everything.where(_may_be_within(times[0], example, window))
            result = connection.execute(everything)
            numbers = count(1)
            batches = ([(next(numbers), row) for row in rows] for rows in result.partitions(FETCH_ROWS))
            yield from rows_tables(names, batches)
    except ImportError as error:
        if error.name == "psycopg":
            raise missing_extra("A PostgreSQL source", "postgresql") from None
        raise AuditError(f"Reading {name} needs the driver '{error.name}'; install it with pip.") from None
    except (sa.exc.SQLAlchemyError, ValueError, TypeError) as error:  # drivers refuse options with these
        cause = _without_credentials(str(getattr(error, "orig", None) or error), url)
        raise AuditError(
            f"Cannot read the log from {name} ({cause}); check source.url and source.query."
        ) from None


def _parse(secret_url: str) -> sa.URL:
    try:
        url = sa.make_url(secret_url)
    except (sa.exc.ArgumentError, ValueError):
        raise UsageError(
            "source.url is not a SQLAlchemy URL; write it as dialect://user@host/database."
        ) from None
    if url.host and "@" in f"{url.host}{url.database}{dict(url.query).keys()}":
        # The rest of the password would pass for the host's name, and be shown.
        raise UsageError("source.url has more than one @; write an @ in the password as %40.")
    return url


def _read_only(url: sa.URL) -> sa.URL:
    if url.get_backend_name() != "sqlite":
        return url
    return url.set(database=f"file:{quote(url.database or '')}", query={"mode": "ro", "uri": "true"})


def _may_be_within(column: sa.ColumnClause[Any], example: Any, window: Window) -> sa.ColumnElement[bool]:
    """Leaves out only the rows that are certain to lie outside, so that odd times are still reported."""

    def between(spell: Any) -> sa.ColumnElement[bool]:
        after = [column >= spell(window.start - MARGIN)] if window.start else []
        return sa.and_(*after, *([column < spell(window.end + MARGIN)] if window.end else []))

    match example:
        case datetime() if example.tzinfo:
            kept = between(lambda time: time)
        case date():
            kept = between(lambda time: time.replace(tzinfo=None))
        case str():
            kept = between(lambda time: time.date().isoformat()) | column.not_like("____-__-__%")
        case int() | float() | Decimal() if unit := epoch_unit(float(example)):
            earliest, latest = (min(seconds * unit, 2**63 - 1) for seconds in EPOCH_SECONDS)
            kept = between(lambda time: int(time.timestamp()) * unit) | ~column.between(earliest, latest)
        case _:
            return sa.true()
    return kept | column.is_(None)


def _without_credentials(message: str, url: sa.URL) -> str:
    options = [value for values in url.normalized_query.values() for value in values]
    for secret in sorted(filter(None, [url.password, url.username, *options]), key=len, reverse=True):
        message = message.replace(secret, "***").replace(quote(secret, safe=""), "***")
    return message.strip().partition("\n")[0]
