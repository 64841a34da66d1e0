"""The dump of format 1, upgraded where it stands on each database."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData

from audit.store.database import MIGRATIONS, connect
from tests.audits import JUNE, log_rows, query, write_audit
from tests.commands import audit_command
from tests.stored import execute


@pytest.fixture
def upgraded(database_url, tmp_path, monkeypatch):
    """The address of a database that was in format 1 until `audit db upgrade`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("AUDIT_DATABASE", database_url)
    with closing(sqlite3.connect("audit.db")) as connection:
        connection.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
    if database_url.startswith("postgresql"):
        copy_format_1("sqlite:///audit.db", database_url)
    assert "audit db upgrade" in audit_command("verify").err
    assert "from format 0001" in audit_command("db", "upgrade").out
    return database_url


def copy_format_1(source_url, target_url):
    with connect(source_url) as source, connect(target_url) as target, target.writing() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", MIGRATIONS)
        command.upgrade(config, "0001")
        tables = MetaData()
        tables.reflect(source.engine)
        with source.reading() as reading:
            for table in tables.sorted_tables:
                rows = reading.execute(table.select()).mappings().all()
                if rows and table.name != "alembic_version":
                    own = MetaData()
                    own.reflect(writing, only=[table.name])
                    writing.execute(own.tables[table.name].insert(), list(map(dict, rows)))


def test_it_verifies_and_takes_a_new_run_and_an_erasure(upgraded, tmp_path):
    assert audit_command("verify").out.startswith("The record is intact: 2 runs")
    write_audit(tmp_path, log_rows(4, JUNE.replace(month=7)), explain={"depth": "fast"})
    assert audit_command("run", "--no-report").status == 0
    assert query(upgraded, "SELECT format FROM v_ledger WHERE kind = 'run' ORDER BY entry_id") == [
        (1,),
        (1,),
        (2,),
    ]
    assert audit_command("verify").out.startswith("The record is intact: 3 runs")

    with connect(upgraded) as db:
        execute(db, "UPDATE ledger SET format = NULL WHERE run_id = 3")
        assert "was altered" in audit_command("verify").err
        execute(db, "UPDATE ledger SET format = 2 WHERE run_id = 3")
    assert audit_command("hold", "--release", 7, "--by", "Synthetic Owner", "--reason", "Over.").status == 0
    assert audit_command("erase", "--subject", "c053").status == 0
    assert audit_command("verify").status == 0


@pytest.mark.parametrize(
    ("change", "table"),
    [
        ("UPDATE findings SET effect = 0 WHERE status = 'confirmed'", "findings"),
        ("UPDATE models SET thresholds = '{\"positive\":0.9}'", "models"),
        ("UPDATE perturbations SET is_smallest = TRUE WHERE feature_id = 1", "perturbations"),
    ],
)
def test_a_change_to_an_old_run_is_caught_even_in_a_new_column(upgraded, change, table):
    with connect(upgraded) as db:
        execute(db, change)
    done = audit_command("verify")
    assert done.status == 1 and f"altered in the table {table}" in done.err
