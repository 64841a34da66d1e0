"""A database that version 0.1.0 wrote must stay usable, and the documented queries must work on it."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from audit.governance.erasure import is_erased
from audit.governance.verification import verify_ledger
from audit.store.database import open_database
from audit.store.queries import run_query
from audit.store.rows import insert
from audit.store.schema import metadata
from scripts.make_schema_page import PAGE, schema_page
from tests.audits import JUNE, log_rows, write_audit
from tests.commands import audit_command
from tests.records import prediction
from tests.stored import rows

QUERIES = dict(re.findall(r"### (.*)\n\n```sql\n([^`]*)```", PAGE.with_name("sql.md").read_text("utf-8")))


@pytest.fixture
def old(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with closing(sqlite3.connect("audit.db")) as connection:
        connection.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
    assert audit_command("db", "upgrade").status == 0
    with open_database("sqlite:///audit.db") as db:
        yield db


def answer(db, sql):
    with run_query(db, sql, 30) as (_, found):
        return list(found)


def test_a_format_1_database_verifies_reports_and_takes_another_run(old, tmp_path):
    assert audit_command("verify").out.startswith("The record is intact: 2 runs")
    assert audit_command("report", 1, "--output", "old.json").status == 0
    assert "Synthetic Officer" in json.dumps(json.loads(Path("old.json").read_text("utf-8")))
    barred = is_erased(old, "audit")
    assert sum(barred(prediction(f"p{number}", "")) for number in range(80)) == 1

    write_audit(tmp_path, log_rows(4, JUNE.replace(month=7)), explain={"depth": "fast"})
    assert audit_command("run", "--no-report").status == 0
    assert rows(old, "SELECT previous_run_id, status FROM v_runs WHERE run_id = 3") == [(2, "complete")]
    assert "3 runs" in audit_command("verify", "old.json").out


def test_upgrading_the_frozen_database_gives_the_schema_of_a_new_one(old):
    """Editing a released migration, instead of adding one, fails here."""
    definitions = "SELECT name, sql FROM sqlite_master WHERE type IN ('view', 'index') ORDER BY name"
    with open_database("sqlite:///new.db", create=True) as new:
        assert rows(old, definitions) == rows(new, definitions)
        assert schema_page(old) == schema_page(new)


def test_moved_to_postgresql_it_verifies_and_every_documented_query_answers_alike(old, postgres_server):
    with open_database(postgres_server.new_database(), create=True) as moved:
        with old.reading() as source, moved.writing() as target:
            for table in metadata.sorted_tables:
                insert(target, table, source.execute(table.select()).mappings())
        assert verify_ledger(moved) == verify_ledger(old)
        for title, sql in QUERIES.items():
            assert answer(moved, sql) == [pytest.approx(row) for row in answer(old, sql)], title


def test_every_documented_query_finds_something_and_gai_recomputes(old):
    assert len(QUERIES) == PAGE.with_name("sql.md").read_text("utf-8").count("```sql") >= 12
    assert [title for title, sql in QUERIES.items() if not answer(old, sql)] == []
    stored = """SELECT model_version, label, lemma, gai FROM v_terms
        WHERE run_id = 2 AND basis = 'minimal' AND gai > 0 ORDER BY 1, 2, 3"""
    recomputed = answer(old, QUERIES["GAI, recomputed from the perturbations"])
    assert recomputed == [pytest.approx(row) for row in answer(old, stored)]


def test_the_schema_page_is_that_of_a_migrated_database(db):
    assert PAGE.read_text("utf-8") == schema_page(db), "run `python -m scripts.make_schema_page`"
