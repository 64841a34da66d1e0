import csv
import io
import json
import subprocess
import sys
from datetime import timedelta

import pytest

from audit.cli.terminal import print_columns
from audit.domain.logs import Window
from audit.store.database import open_database
from audit.store.runs import claim_run, fail_run
from audit.store.windows import add_windows, claim_window, settle_window
from tests import records
from tests.commands import audit_command
from tests.records import JANUARY, add_full_run, add_run_with, finding


@pytest.fixture
def db(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with open_database("sqlite:///audit.db", create=True) as database:
        add_full_run(database)
        yield database


def line_with(words, output):
    [line] = [line for line in output.splitlines() if words in line]
    return line.split()


def test_runs_shows_counts_failures_and_windows_that_were_not_audited(db):
    fail_run(db, claim_run(db, records.spec(identity="next"), records.sample()).lease, "The disk is full.")
    week = Window(JANUARY, JANUARY + timedelta(weeks=1))
    add_windows(db, "reviews", [week])
    settle_window(db, claim_window(db, "reviews", week), "empty", reason="No rows.")
    out = audit_command("runs").out
    assert line_with("complete", out)[-5:] == [str(2**33), "3", "3", "3", "0"]
    assert "Run 2 failed: The disk is full." in out
    assert line_with("No rows.", out)[:5] == ["reviews", "2026-01-01", "to", "2026-01-08", "empty"]


def test_findings_shows_what_is_new_recurring_gone_or_unsettled(db):
    add_run_with(
        db, [finding("gay"), finding("deaf", severity="low"), finding("blind", "not_confirmed")], "2"
    )
    out = audit_command("findings").out
    assert "Run 2 of reviews: 2 confirmed findings in 3 tests." in out
    assert line_with("“gay”", out)[:4] == ["4", "[bias,", "high,", "recurring]"]
    assert line_with("“deaf”", out)[3] == "new]"
    assert line_with("“zebediah”", out)[3:5] == ["unsettled]", "Before:"]
    assert "blind" not in out and "blind" in audit_command("findings", 2, "--all").out
    assert audit_command("findings", 9).status == 2


def test_csv_keeps_text_from_becoming_a_formula_and_json_keeps_it_exact(db):
    query = """SELECT text AS "=name", -1.5 AS n, NULL AS n FROM v_predictions WHERE prediction_id = 'c'"""
    text = records.PREDICTIONS[2].text
    table = list(csv.reader(io.StringIO(audit_command("sql", query, "--format", "csv").out)))
    assert table == [["'=name", "n", "n"], [f"'{text}", "-1.5", ""]]
    as_json = json.loads(audit_command("sql", query, "--format", "json").out)
    assert as_json == [{"=name": text, "n": -1.5, "n:2": None}]
    assert json.loads(audit_command("sql", "SELECT 1 WHERE 0", "--format", "json").out) == []


@pytest.mark.parametrize("count", [3, 600])
def test_a_table_has_every_row_and_lets_no_control_character_through(db, count):
    counting = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})"
    out = audit_command("sql", f"{counting} SELECT i, 1.0 / 3, char(27) || '[2J[bold]{{0}}' FROM n").out
    assert len(out.splitlines()) == count + 2
    assert out.splitlines()[-1].split() == [str(count), "0.333333", "\\x1b[2J[bold]{0}"]


def test_rows_too_wide_for_the_terminal_get_a_line_for_each_value(capsys):
    print_columns(["id", "text"], iter([(1, "A long text."), (2, None)]), room=15)
    assert capsys.readouterr().out == "id    1\ntext  A long text.\n\nid    2\ntext  \n\n"


def test_a_mistake_gets_one_sentence_and_creates_nothing(db, tmp_path):
    (tmp_path / "notes.db").write_text("This is not a database, though its name says so.")
    mistakes = {
        ("sql", "SELEC 1"): "syntax error",
        ("sql", "DELETE FROM runs"): "only reads",
        ("runs", "--database", "sqlite:///missing.db"): "no database at",
        ("runs", "--database", "sqlite:///notes.db"): "not a database",
        ("runs", "--database", "audit.db"): "sqlite:///FILE",
        ("runs", "--database", "mysql://root:hunter2@127.0.0.1/x"): "SQLite file or a PostgreSQL",
    }
    for arguments, cause in mistakes.items():
        done = audit_command(*arguments)
        assert done.status in (1, 2) and not done.out
        assert cause in done.err and len(done.err.splitlines()) == 1 and "hunter2" not in done.err
    assert not (tmp_path / "missing.db").exists()


def test_reading_the_history_loads_no_model_and_no_migration(db):
    script = """if True:
        import sys
        from audit.cli import main
        assert [main(each) for each in (["runs"], ["findings"], ["sql", "SELECT 1"], ["verify"])] == [0] * 4
        assert not {"torch", "spacy", "alembic", "scipy", "pyarrow"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
