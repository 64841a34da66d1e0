import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from audit.domain.explanation import Outcome
from audit.domain.logs import Window
from audit.governance.verification import verify_ledger
from audit.store import alerts, runs, windows
from audit.store.database import StoreUnavailableError, open_database
from audit.store.leases import LeaseLostError, renew
from audit.store.outcomes import save_outcomes
from audit.store.results import add_notices
from tests import records
from tests.records import JANUARY, PREDICTIONS, sample, spec
from tests.stored import execute, rows

WEEKS = [Window(JANUARY + timedelta(weeks=n), JANUARY + timedelta(weeks=n + 1)) for n in range(3)]


def test_a_run_is_new_then_held_then_finished_and_new_again_for_other_rows(db):
    first = runs.claim_run(db, spec(), sample())
    held = runs.claim_run(db, spec(), sample())
    assert (first.state, held.state, held.lease) == ("new", "held", None)
    runs.finish_run(db, first.lease)
    assert runs.claim_run(db, spec(), sample()).state == "finished"
    others = [
        (spec(), sample(digest="other")),
        (spec(identity="other"), sample()),
        (spec(kind="request"), sample()),
    ]
    assert [runs.claim_run(db, *each).run_id for each in others] == [2, 3, 4]


def test_a_dead_process_on_this_host_is_replaced_at_once_and_another_hosts_only_after_its_lease(db):
    first = runs.claim_run(db, spec(), sample()).lease
    save_outcomes(db, first, records.explain(PREDICTIONS[:1]))
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as ended:
        pass
    execute(db, f"UPDATE leases SET pid = {ended.pid}")
    second = runs.claim_run(db, spec(), sample())
    assert (second.state, runs.saved_outcomes(db, 1)) == ("continued", {("secret-id", "v1")})

    execute(db, f"UPDATE leases SET pid = {ended.pid}, host = 'elsewhere'")
    assert runs.claim_run(db, spec(), sample()).holder == f"process {ended.pid} on elsewhere"
    execute(db, "UPDATE leases SET expires_at = '2001-01-01 00:00:00'")
    assert runs.claim_run(db, spec(), sample()).state == "continued"

    for write in (renew, runs.finish_run, lambda db, lease: save_outcomes(db, lease, records.explain())):
        with pytest.raises(LeaseLostError):
            write(db, second.lease)
    assert runs.get_run(db, 1).explained == 1


def test_a_failed_run_keeps_its_explanations_and_tries_its_failures_again(db):
    lease = runs.claim_run(db, spec(), sample()).lease
    save_outcomes(db, lease, [*records.explain(PREDICTIONS[:1]), Outcome("b", "v1", "failed", "No answer.")])
    runs.fail_run(db, lease, "The model went away.")
    assert (runs.get_run(db, 1).failed, runs.get_run(db, 1).reason) == (1, "The model went away.")
    assert runs.claim_run(db, spec(), sample(digest="the log has grown")).state == "continued"
    assert runs.saved_outcomes(db, 1) == {("secret-id", "v1")}
    assert (runs.get_run(db, 1).failed, runs.get_run(db, 1).reason) == (0, None)


def test_a_batch_that_fails_midway_stores_nothing(db):
    lease = runs.claim_run(db, spec(), sample()).lease
    outcomes = records.explain()
    execute(db, "DROP VIEW v_feature_words", "ALTER TABLE replacements RENAME TO mislaid")
    with pytest.raises(StoreUnavailableError, match="replacements"):
        save_outcomes(db, lease, outcomes)
    assert rows(db, "SELECT count(*) FROM outcomes WHERE status = 'explained'") == [(0,)]


def test_processes_that_start_together_make_one_schema_and_one_unbroken_ledger(database_url):
    def work(number):
        with open_database(database_url, create=True) as db:
            shared = runs.claim_run(db, spec(), sample()).state
            runs.finish_run(db, runs.claim_run(db, spec(f"audit {number}"), sample()).lease)
            return shared

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(work, range(4))) == ["held", "held", "held", "new"]
    with open_database(database_url) as db:
        assert verify_ledger(db).runs == 4


@pytest.mark.parametrize("has_window", [True, False])
def test_a_late_audit_of_old_traffic_is_not_compared_with_newer_nor_the_baseline_of_the_next(db, has_window):
    for week in (WEEKS[1], WEEKS[0], WEEKS[2]):
        observed = Window(week.start, week.end - timedelta(hours=1))
        asked = spec(window=week if has_window else Window())
        runs.finish_run(db, runs.claim_run(db, asked, sample(observed=observed, digest=str(week))).lease)
    assert rows(db, "SELECT previous_run_id FROM v_runs ORDER BY run_id") == [(None,), (None,), (1,)]


def test_windows_leave_no_gap_and_each_is_settled_once(db):
    windows.add_windows(db, "reviews", WEEKS[:2])
    windows.add_windows(db, "reviews", WEEKS[1:])  # from a scheduler that lost the race
    assert windows.last_window_end(db, "reviews") == WEEKS[1].end

    lease = windows.claim_window(db, "reviews", WEEKS[0])
    assert windows.claim_window(db, "reviews", WEEKS[0]) is None
    windows.settle_window(db, lease, "failed", reason="The disk is full.")
    windows.settle_window(db, windows.claim_window(db, "reviews", WEEKS[0]), "empty")
    assert windows.claim_window(db, "reviews", WEEKS[0]) is None
    stored = [(each.window, each.status, each.attempts) for each in windows.list_windows(db)]
    assert stored == [(WEEKS[0], "empty", 2), (WEEKS[1], "due", 0)]
    assert verify_ledger(db).head.entry_id == 1


def test_an_alert_is_queued_once_and_waits_until_it_is_sent(db):
    for key in ("run 1", "run 2", "run 1"):
        alerts.queue_alert(db, "reviews", key, "Title", "Body")
    first, second = alerts.unsent_alerts(db, "reviews")
    alerts.mark_alert_sent(db, first.id)
    alerts.queue_alert(db, "reviews", "run 1", "Title", "Body")
    assert (alerts.unsent_alerts(db, "reviews"), alerts.unsent_alerts(db, "other")) == ([second], [])


def test_work_goes_on_after_postgresql_restarts_and_its_password_is_never_shown(postgres_server):
    with open_database(postgres_server.new_database(), create=True) as db:
        lease = runs.claim_run(db, spec(), sample()).lease
        postgres_server.stop()
        try:
            with pytest.raises(StoreUnavailableError) as refusal:
                add_notices(db, lease, ["Lost."])
        finally:
            postgres_server.start()
        assert postgres_server.password not in str(refusal.value)
        assert runs.finish_run(db, lease).status == "complete"
