"""What `audit erase` reaches beyond a sampled row: batches, the dictionary and planner statistics."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import Engine, event

from tests.audits import query, sqlite_in, write_audit
from tests.commands import audit_command
from tests.contrast.test_text_cases import pool

FAST = {"explain": {"depth": "fast"}}


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def succeeds(*arguments):
    finished = audit_command(*arguments)
    assert finished.status == 0, finished.err
    return finished


def test_the_id_of_a_batch_request_erases_all_its_texts_for_good(tmp_path):
    requests = {"r7": ["An awful lamp.", "A great desk."], "r77": ["A lovely day.", "A boring trip."]}
    write_audit(
        tmp_path, [{"id": id, "request": {"inputs": texts}} for id, texts in requests.items()], **FAST
    )
    succeeds("run", "--no-report")
    erased = succeeds("erase", "--prediction", "r7", "--prediction", "r77#1")
    assert "Erased 3 stored predictions" in erased.out
    assert "Nothing stored" not in erased.err
    succeeds("run", "--no-report", "--seed", 1)
    kept = query(sqlite_in(tmp_path), "SELECT run_id, text FROM v_inputs WHERE text IS NOT NULL ORDER BY 1")
    assert kept == [(1, "A boring trip."), (2, "A boring trip.")]


def test_a_word_leaves_the_dictionary_with_its_last_supplier_though_none_was_sampled(tmp_path):
    day = {"timestamp": "2026-01-05T00:00:00Z"}
    rows = [day | {"id": each.id, "subject": f"s{each.id}", "text": each.text} for each in pool(100)]
    for word, when in (("zither", day), ("marimba", {"timestamp": "2025-01-05T00:00:00Z"})):
        rows += [
            when | {"id": f"{word[0]}{at}", "subject": f"{word[0]}-{at}", "text": f"The {word} was {how}."}
            for at, how in enumerate(("awful", "great", "boring", "lovely"))
        ]
    write_audit(tmp_path, rows, sample={"size": 2}, case_studies={"count": 1}, **FAST)
    succeeds("run", "--no-report")
    url = sqlite_in(tmp_path)

    def lemmas():
        return {lemma for (lemma,) in query(url, "SELECT lemma FROM vocabulary WHERE lemma IS NOT NULL")}

    assert not any(
        "zither" in text or "marimba" in text for (text,) in query(url, "SELECT text FROM v_inputs")
    )
    learned = lemmas()
    assert {"zither", "marimba"} < learned
    assert "Nothing stored" not in succeeds("erase", "--subject", "z-0", "--subject", "z-1").err
    succeeds("erase", "--prediction", "z2")
    assert lemmas() == learned
    succeeds("erase", "--subject", "z-3")
    assert lemmas() == learned - {"zither"}
    succeeds("prune", "--before", "2025-06-01")
    assert lemmas() == learned - {"zither", "marimba"}
    data = b"".join(file.read_bytes() for file in tmp_path.glob("audit.db*"))
    assert b"zither" not in data and b"marimba" not in data
    succeeds("verify")


def test_a_dictionary_that_recorded_no_suppliers_keeps_only_the_lemmas_of_stored_texts(tmp_path):
    rows = [{"id": each.id, "text": each.text} for each in pool(100)]
    write_audit(tmp_path, rows, sample={"size": 2}, case_studies={"count": 1}, **FAST)
    succeeds("run", "--no-report")
    with closing(sqlite3.connect(tmp_path / "audit.db")) as connection, connection:
        connection.execute("DELETE FROM suppliers")  # as after an upgrade from format 1
    unheld = "SELECT lemma FROM vocabulary WHERE lemma NOT IN (SELECT lemma FROM words)"
    assert query(sqlite_in(tmp_path), unheld)
    succeeds("erase", "--subject", "never sampled")
    assert query(sqlite_in(tmp_path), unheld) == []
    assert query(sqlite_in(tmp_path), "SELECT lemma FROM vocabulary WHERE lemma IS NOT NULL")
    succeeds("verify")


def test_postgresql_keeps_no_erased_word_in_its_statistics_and_no_session_setting(tmp_path, postgres_server):
    url = postgres_server.new_database()
    name = url.rpartition("/")[2]
    rows = [
        {"id": f"idzz{at}", "subject": "alicezz", "text": f"Zorvath had {at} awful days."} for at in range(3)
    ]
    write_audit(tmp_path, rows, url, **FAST)
    succeeds("run", "--no-report")
    postgres_server.execute("ANALYZE", name)

    def traces():
        postgres_server.execute("CHECKPOINT")
        [(number,)] = query(url, "SELECT oid FROM pg_database WHERE datname = current_database()")
        files = (postgres_server.folder / "data" / "base" / str(number)).iterdir()
        data = b"".join(file.read_bytes() for file in files).lower()
        return {word for word in (b"idzz", b"alicezz", b"zorvath") if word in data}

    def note_timeout(connection, _record):
        if connection is not None:
            timeouts.add(connection.execute("SHOW lock_timeout").fetchone()[0])
            connection.rollback()

    assert len(traces()) == 3
    timeouts = set()
    listeners = {"checkin": note_timeout, "invalidate": lambda each, record, _: note_timeout(each, record)}
    for each in listeners.items():
        event.listen(Engine, *each)
    try:
        succeeds("erase", "--subject", "alicezz")
    finally:
        for each in listeners.items():
            event.remove(Engine, *each)
    assert timeouts == {"0"}
    assert traces() == set()
    succeeds("verify")
