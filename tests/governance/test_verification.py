from contextlib import contextmanager

import pytest
from sqlalchemy import Boolean, Double, Integer, LargeBinary

from audit.governance.checked import checked
from audit.governance.verification import AlteredRecordError, verify_ledger
from audit.store import schema
from audit.store.columns import Moment
from audit.store.database import Database
from audit.store.runs import claim_run, fail_run
from tests import records
from tests.stored import add_every_entry, execute

OUTSIDE_THE_LEDGER = {"leases", "spare_rows", "alerts", "suppliers"}
AUDITED = [table for table in schema.metadata.sorted_tables if table.name not in OUTSIDE_THE_LEDGER]


@pytest.fixture
def complaint(db, monkeypatch):
    """What verifying says after some SQL, run as someone with full access would, and then undone."""
    add_every_entry(db)
    with db.connected() as connection:
        connection.exec_driver_sql(
            "PRAGMA foreign_keys = OFF" if db.file else "SET session_replication_role = replica"
        )
        connection.commit()
        monkeypatch.setattr(Database, "reading", contextmanager(lambda self, **_: (yield connection)))

        def after(*statements):
            if db.file:
                connection.exec_driver_sql("BEGIN")
            try:
                for statement in statements:
                    assert connection.exec_driver_sql(statement).rowcount > 0, statement
                verify_ledger(db)
            except AlteredRecordError as error:
                return str(error)
            finally:
                connection.rollback()
            return None

        assert after() is None
        yield after
        assert after() is None


def one_row(table, order="ASC"):
    keys = [f'"{key.name}"' for key in table.primary_key]
    first = f"ORDER BY {', '.join(f'{key} {order}' for key in keys)} LIMIT 1"
    return f"({', '.join(keys)}) IN (SELECT {', '.join(keys)} FROM {table.name} {first})"


def changed(column, is_sqlite):
    name, kind = f'"{column.name}"', column.type
    if isinstance(kind, Moment):
        return "'2031-01-01 00:00:00'"
    if isinstance(kind, Boolean):
        return f"NOT {name}"
    if isinstance(kind, Double):
        return f"COALESCE({name}, 0) + 1e-9"
    if isinstance(kind, Integer):
        return f"COALESCE({name}, 0) + 1000"
    if isinstance(kind, LargeBinary):
        return "x'00'" if is_sqlite else "'\\x00'"
    return f"COALESCE({name}, '') || ' '"


def test_changing_any_column_of_any_audited_table_is_caught(db, complaint):
    missed = [
        f"{table.name}.{column.name}"
        for table in AUDITED
        # The same code reads both databases, so the slower one gets one column of each table.
        for column in (table.c if db.file else list(table.c)[-1:])
        if not complaint(
            f'UPDATE {table.name} SET "{column.name}" = {changed(column, db.file)} WHERE {one_row(table)}'
        )
    ]
    assert missed == []


def test_deleting_the_first_or_last_row_of_any_audited_table_is_caught(complaint):
    missed = [
        (table.name, order)
        for table in AUDITED
        for order in ("ASC", "DESC")
        if not complaint(f"DELETE FROM {table.name} WHERE {one_row(table, order=order)}")
    ]
    assert missed == []


def test_adding_a_row_to_any_audited_table_is_caught_whatever_it_claims_to_belong_to(complaint):
    missed = []
    for table in AUDITED:
        last_key = list(table.primary_key)[-1]
        for moved in ({last_key}, {last_key, *(link.parent for link in table.foreign_keys)}):
            copy = ", ".join(f'"{column.name}"' + " + 1000" * (column in moved) for column in table.c)
            if table is schema.windows:  # an audit has one window for each end
                copy = copy.replace('"audit"', "'another'")
            if not complaint(
                f"INSERT INTO {table.name} SELECT {copy} FROM {table.name} WHERE {one_row(table)}"
            ):
                missed.append((table.name, len(moved)))
    assert missed == []


def test_the_first_fault_is_named(complaint):
    expected = {
        "UPDATE perturbations SET npir = 0.123 WHERE feature_id = 1": (
            "in ledger entry 2 (run 1), a row was altered in the table perturbations, at inputs row 1 "
            "(prediction secret-id)"
        ),
        "DELETE FROM findings WHERE finding_id = 3": "a row was removed from the table findings",
        "UPDATE inputs SET text = 'Fine.' WHERE prediction_id = 'b'": "(prediction b) had its text",
        "UPDATE findings SET subject = NULL WHERE finding_id = 1": "removed, with no erasure",
        "UPDATE inputs SET text = 'Back again.' WHERE input_id = 3": "row 3 was erased, yet holds data",
        "UPDATE responses SET reason = 'None.'": "entry 4 (response of run 1), a row was altered",
        "DELETE FROM ledger WHERE entry_id = 5": "ledger entry 5 was removed",
        "UPDATE runs SET status = 'failed'": "altered in the table runs",
    }
    assert {sql: said for sql, words in expected.items() if words not in (said := complaint(sql))} == {}
    assert "entry 2 " in complaint("UPDATE sign_offs SET signer = 'X'", "UPDATE notices SET notice = ''")


def test_an_unfinished_run_is_named_as_unchecked_and_cannot_pass_for_complete(filled):
    fail_run(filled, claim_run(filled, records.spec(identity="next"), records.sample()).lease, "Stopped.")
    found = verify_ledger(filled)
    assert (found.runs, found.unfinished, found.head.entry_id) == (1, (2,), 2)
    execute(filled, "UPDATE runs SET status = 'complete' WHERE run_id = 2")
    with pytest.raises(AlteredRecordError, match=r"runs has a row \(run_id 2\)"), checked(filled, 2):
        pass
