"""No report, sign-off, comparison or gate rests on rows that the ledger does not vouch for."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from audit.report import files as reports
from audit.store.database import open_database
from tests.audits import JUNE, log_rows, query, sqlite_in, write_audit, write_log
from tests.commands import audit_command

REPORT = ("report", "--output", "report.json")
GATE = ("run", "--no-report", "--fail-on", "high")
SIGN = ("sign", 4, "--by", "A. Officer")
READERS = (REPORT, GATE, SIGN, ("findings",))
OF_RUN = "input_id IN (SELECT input_id FROM inputs WHERE run_id = {})"
HIDE = "UPDATE findings SET status = 'not_confirmed' WHERE run_id = {}"


def week(number):
    """The log's answers are not the model's, which is a finding of high severity."""
    rows = log_rows(20, JUNE + timedelta(weeks=number), prediction="negative")
    return [row | {"id": f"{number}-{row['id']}"} for row in rows]


def alter(statement):
    with closing(sqlite3.connect("audit.db")) as connection, connection:
        assert connection.execute(statement).rowcount


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    """Four runs, and a dispute of a finding of the first."""
    folder = tmp_path_factory.mktemp("history")
    for number in range(4):
        config = write_audit(folder, week(number), explain={"depth": "fast"})
        assert audit_command(*GATE, "--config", config).status == 3
    [(finding,)] = query(sqlite_in(folder), "SELECT min(finding_id) FROM v_findings WHERE severity = 'high'")
    answer = ("respond", finding, "dispute", "--by", "A", "--reason", "B", "--config", config)
    assert audit_command(*answer).status == 0
    return folder


@pytest.fixture
def folder(history, tmp_path, monkeypatch):
    shutil.copytree(history, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("statement", "commands"),
    [
        (HIDE.format(4), READERS),
        (f"UPDATE inputs SET text = 'Other.' WHERE {OF_RUN.format(4)}", READERS),
        (HIDE.format(3), READERS),
        ("UPDATE responses SET action = 'accept'", READERS),
        ("DELETE FROM responses", READERS),
        ("INSERT INTO responses SELECT 1, finding_id, 'accept', 'A', 'B', NULL FROM responses", READERS),
        ("UPDATE findings SET effect = 1 WHERE finding_id IN (SELECT finding_id FROM responses)", READERS),
        ("UPDATE runs SET audit = 'other' WHERE run_id = 2", READERS),
        (f"UPDATE inputs SET weight = 9 WHERE {OF_RUN.format(2)}", (REPORT, SIGN)),  # for the trend
    ],
)
def test_an_altered_row_stops_every_command_that_relies_on_it(folder, statement, commands):
    alter(statement)
    for command in commands:
        finished = audit_command(*command)
        assert (finished.status, "does not verify" in finished.err) == (1, True), command
    assert query(sqlite_in(folder), "SELECT kind FROM ledger WHERE kind IN ('report', 'sign-off')") == []


def test_a_new_run_is_not_compared_with_an_altered_one(folder):
    alter("UPDATE perturbations SET npir = -npir - 2")
    write_log(folder, week(4))
    assert "does not verify" in audit_command(*GATE).err
    assert query(sqlite_in(folder), "SELECT status FROM v_runs WHERE run_id = 5") == [("failed",)]


def test_rows_that_a_report_does_not_use_are_left_to_verify(folder):
    alter(f"UPDATE inputs SET text = 'Other.' WHERE {OF_RUN.format(2)}")
    assert [audit_command(*command).status for command in (REPORT, GATE, ("verify",))] == [0, 3, 1]


def test_a_rewritten_view_does_not_reach_the_summary(folder):
    honest = audit_command(*GATE).out
    with closing(sqlite3.connect("audit.db")) as connection:
        [(view,)] = connection.execute("SELECT sql FROM sqlite_master WHERE name = 'v_runs'")
        connection.executescript(f"DROP VIEW v_runs; {view.replace('r.population', '999 AS population')}")
    assert query(sqlite_in(folder), "SELECT max(population) FROM v_runs") == [(999,)]
    assert audit_command(*GATE).out == honest


def test_a_row_altered_just_after_the_check_does_not_reach_the_report(tmp_path, database_url, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_audit(tmp_path, week(0), database_url, explain={"depth": "fast"})
    assert audit_command(*GATE).status == 3
    load_record = reports.load_record

    def alter_then_load(*arguments):
        with open_database(database_url) as db, db.writing() as connection:
            connection.exec_driver_sql(HIDE.format(1))
        return load_record(*arguments)

    monkeypatch.setattr(reports, "load_record", alter_then_load)
    assert audit_command(*REPORT).status == 0
    assert '"status": "confirmed"' in (tmp_path / "report.json").read_text()
    assert audit_command(*REPORT).status == 1
