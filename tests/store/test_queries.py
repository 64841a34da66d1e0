import tracemalloc

import pytest

from audit.errors import AuditError, UsageError
from audit.governance.verification import verify_ledger
from audit.store.queries import run_query

COUNTING = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n {}) SELECT {} FROM n"


def answer(db, sql, seconds=30):
    with run_query(db, sql, seconds) as (header, rows):
        return [header, *rows]


def test_no_statement_can_write(filled, tmp_path):
    writes = [
        "DELETE FROM notices",
        "SELECT 1; DELETE FROM notices",
        "COMMIT; DELETE FROM notices",
        "WITH gone AS (DELETE FROM notices RETURNING 1) SELECT * FROM gone",
        "UPDATE runs SET seed = 1 RETURNING seed",
        "DROP VIEW v_runs",
        "CREATE TEMP TABLE mine AS SELECT 1",
        "SELECT * INTO mine FROM runs",
        "SELECT * FROM runs FOR UPDATE",
        f"ATTACH '{tmp_path / 'attached'}' AS other",
        f"VACUUM INTO '{tmp_path / 'copied'}'",
        "PRAGMA journal_mode = DELETE",
        "SET TRANSACTION READ WRITE",
        "DO $$ BEGIN DELETE FROM notices; END $$",
        "-- nothing",
        " ; ",
    ]
    for sql in writes:
        with pytest.raises(UsageError):
            answer(filled, sql)
    verify_ledger(filled)
    assert not {"attached", "copied"} & {file.name for file in tmp_path.iterdir()}


def test_values_read_the_same_on_both_databases_and_no_character_is_special(filled):
    sql = """SELECT ':a %s 100% ?' AS text, 1 = 1 AS yes, NULL AS nothing_, sum(population) AS total,
        avg(rejected) AS mean, min(observed_end) AS moment FROM v_runs WHERE audit LIKE 'rev%'; -- a remark"""
    assert answer(filled, sql) == [
        ["text", "yes", "nothing_", "total", "mean", "moment"],
        [":a %s 100% ?", 1, None, 2**33, 3.0, "2026-02-10 00:00:00.000007"],
    ]
    unpacking = "json_each(libraries)" if filled.file else "json_each_text(libraries::json)"
    assert answer(filled, f"SELECT key, value FROM v_runs, {unpacking}")[1:] == [["numpy", "2"]]
    with pytest.raises(UsageError, match=r"nowhere.*schema"):
        answer(filled, "SELECT * FROM nowhere")


def test_a_query_that_never_ends_is_stopped_whether_or_not_it_gives_rows(db):
    for selected in ("count(*)", "i"):
        with pytest.raises(AuditError, match=r"stopped after 0\.05 s"):
            answer(db, COUNTING.format("", selected), 0.05)


def test_rows_are_streamed(db):
    with run_query(db, COUNTING.format("WHERE i < 40000", f"i, '{'x' * 300}'"), 60) as (_, rows):
        tracemalloc.start()
        total = sum(row[0] for row in rows)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    assert total == 40000 * 40001 // 2
    assert peak < 40000 * 300 / 3


def test_a_query_does_not_wait_for_a_writer_nor_see_its_unfinished_work(filled):
    with filled.writing() as connection:
        connection.exec_driver_sql("DELETE FROM notices")
        assert answer(filled, "SELECT count(*) AS n FROM v_notices") == [["n"], [2]]
