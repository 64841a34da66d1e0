"""Looking at a database from outside the store, and a record with every kind of ledger entry."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from audit.domain.logs import Window
from audit.governance.erasure import erase
from audit.governance.holds import place_hold, release_hold
from audit.governance.responses import respond, sign_off
from audit.store.ledger import head, record_report
from audit.store.windows import add_windows, claim_window, settle_window
from tests.records import JANUARY, add_full_run

FAR_OFF = datetime(2200, 1, 1, tzinfo=UTC)


def rows(db, sql):
    with db.reading() as connection:
        return [tuple(row) for row in connection.exec_driver_sql(sql)]


def execute(db, *statements):
    with db.writing() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def add_every_entry(db):
    """Leaves rows in every table that the ledger covers."""
    window = Window(JANUARY, JANUARY + timedelta(days=60))
    add_windows(db, "reviews", [window])
    lease = claim_window(db, "reviews", window)
    run_id = add_full_run(db)
    settle_window(db, lease, "complete", run_id)
    respond(db, 1, "accepted", "Dana", "Retraining is planned.", FAR_OFF)
    sign_off(db, run_id, "Eli", "Compliance officer", "With one reservation.")
    record_report(db, run_id, Path("/reports/first.pdf"), "pdf", "0" * 64, head(db), ["secret-id", "c"])
    release_hold(db, place_hold(db, None, "Dana", "A claim is pending."), "Dana", "It was settled.")
    erase(db, ["c"])
