"""A query as the log, on SQLite and PostgreSQL."""

import pytest
import sqlalchemy as sa

from audit.config.source import SourceSettings
from audit.domain.logs import Window
from audit.errors import AuditError
from audit.logs.formats.readers import read_tables
from tests.saved_logs import EXPECTED, HEADER, draw, utc, values

FEBRUARY = Window(utc(2026, 2, 2), utc(2026, 2, 25, 23, 10))
TIMES = {
    "timestamp": (sa.DateTime(), lambda time: time.replace(tzinfo=None)),
    "timestamp with zone": (sa.DateTime(timezone=True), lambda time: time),
    "text": (sa.Text(), lambda time: time.isoformat()),
    "milliseconds": (sa.BigInteger(), lambda time: int(time.timestamp()) * 1000),
}


def fill(url, times="text"):
    time_type, spell = TIMES[times]
    types = [sa.Text(), time_type, sa.Text(), sa.Text(), sa.Text(), sa.Double()]
    table = sa.Table("log", sa.MetaData(), *map(sa.Column, HEADER, types))
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        table.create(connection)
        connection.execute(table.insert().values([(row[0], spell(row[1]), *row[2:]) for row in EXPECTED]))
    return url


@pytest.mark.parametrize("times", TIMES)
def test_the_database_applies_the_window(database_url, times):
    source = {"url": fill(database_url, times), "query": "SELECT * FROM log"}
    assert values(draw(**source)) == EXPECTED
    assert values(draw(**source, window=FEBRUARY)) == [EXPECTED[2]]
    assert sum(len(table.lines) for table in read_tables(SourceSettings(**source), FEBRUARY)) == 2


def test_a_query_may_have_colons_percent_signs_comments_and_a_semicolon(database_url):
    query = "WITH l AS (SELECT * FROM log) SELECT * FROM l -- all\nWHERE text LIKE 'N%' OR text = ':x';"
    assert values(draw(url=fill(database_url), query=query, window=FEBRUARY)) == [EXPECTED[2]]


def test_the_log_is_only_ever_read(database_url):
    fill(database_url)
    for query in ("DELETE FROM log RETURNING *", "WITH d AS (DELETE FROM log RETURNING *) SELECT * FROM d"):
        with pytest.raises(AuditError, match=r"check source\.url and source\.query"):
            draw(url=database_url, query=query)
    assert values(draw(url=database_url, query="SELECT * FROM log")) == EXPECTED


def test_a_missing_sqlite_file_is_not_created(tmp_path):
    with pytest.raises(AuditError, match="unable to open"):
        draw(url=f"sqlite:///{tmp_path / 'typo.db'}", query="SELECT * FROM log")
    assert not list(tmp_path.iterdir())


def test_no_credential_reaches_a_sample_or_a_message(postgres_server):
    url, password = fill(postgres_server.new_database()), postgres_server.password
    in_option = f"{url.replace(f':{password}', '')}?password={password}"
    for each in (url, in_option):
        sample = draw(url=each, query="SELECT id, text FROM log UNION SELECT 'e', ''")
        assert (sample.rejected_count, password in repr(sample)) == (1, False)
    for each in (
        url.replace(password, "hunter2"),
        url.replace(password, "hun@hunter2"),
        url.replace("://", ":/").replace(password, "hunter2"),
        url.replace("+psycopg", "+hunter").replace(password, "hunter2"),
        f"{url}?connect_timeout=hunter2",
    ):
        with pytest.raises(AuditError) as refusal:
            draw(url=each, query="SELECT * FROM log")
        assert "hunter2" not in str(refusal.value)
        assert password not in str(refusal.value)
