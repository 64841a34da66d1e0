import errno
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import chain, pairwise, repeat
from unittest.mock import Mock

import psutil
import pytest

from audit.config import load_config
from audit.domain.logs import Window
from audit.errors import AuditError
from audit.schedule import service
from audit.schedule.due import Calendar, audit_due_windows
from audit.schedule.isolation import isolated
from audit.store.database import open_database
from audit.store.windows import add_windows, claim_window, list_windows, settle_window
from tests.audits import JUNE, log_rows, query, sqlite_in, wait_until, write_audit, write_log
from tests.commands import audit_command
from tests.records import add_run_with

DAY = timedelta(days=1)
DAILY = {"cron": "0 0 * * *", "start": "2026-06-01", "wait_minutes": 0}


def visit(config, now):
    return audit_due_windows(config, partial(service.audit_window, config, report=False), now)


def windows(url):
    with open_database(url) as db:
        return list_windows(db, "audit")


@pytest.mark.parametrize(("first_day", "hours"), [("2026-03-28", [23.5, 23.5]), ("2026-10-24", [24, 25])])
def test_two_schedulers_audit_each_window_once_across_a_change_of_the_clocks(
    tmp_path, database_url, annotator, first_day, hours
):
    start = datetime.fromisoformat(first_day).replace(tzinfo=UTC)
    settings = {"cron": "30 2 * * *", "timezone": "Europe/Rome", "start": f"{first_day}T02:30"}
    rows = log_rows(15, start + timedelta(hours=2), timedelta(hours=3))
    config = load_config(
        write_audit(tmp_path, rows, database_url, schedule=settings, explain={"depth": "fast"})
    )
    open_database(database_url, create=True).engine.dispose()
    processes = multiprocessing.get_context("fork")
    together, audited = processes.Barrier(2), processes.SimpleQueue()

    def scheduler():
        for half_hours in (*range(48, 56), 96, 110):
            together.wait(60)
            for run_id in visit(config, start + half_hours * timedelta(minutes=30)).run_ids:
                audited.put(run_id)

    both = [processes.Process(target=scheduler) for _ in range(2)]
    for process in both:
        process.start()
    for process in both:
        process.join()

    assert [process.exitcode for process in both] == [0, 0]
    records = windows(database_url)
    assert [(each.window.end - each.window.start) / timedelta(hours=1) for each in records] == hours
    assert all(first.window.end == second.window.start for first, second in pairwise(records))
    assert [(each.status, each.attempts) for each in records] == [("complete", 1)] * 2
    assert sorted(audited.get() for _ in records) == [each.run_id for each in records] and audited.empty()
    explained = query(database_url, "SELECT prediction_id FROM v_explanations")
    assert sorted(explained) == sorted((row["id"],) for row in rows)


def test_missed_windows_are_caught_up_and_an_empty_one_is_no_pass(tmp_path):
    rows = log_rows(3, step=DAY * 1.5)
    config = load_config(write_audit(tmp_path, rows, schedule=DAILY))
    assert len(visit(config, JUNE + DAY).run_ids) == 1

    late = visit(config, JUNE + 4 * DAY)

    assert (len(late.run_ids), late.empty, late.is_settled) == (2, 1, True)
    assert [each.status for each in windows(sqlite_in(tmp_path))] == [
        "complete",
        "complete",
        "empty",
        "complete",
    ]
    assert "empty" in audit_command("runs", "--database", sqlite_in(tmp_path)).out


def test_an_empty_window_that_is_audited_later_is_no_longer_listed_as_a_lapse(tmp_path):
    url, day = sqlite_in(tmp_path), Window(JUNE, JUNE + DAY)
    with open_database(url, create=True) as db:
        add_windows(db, "reviews", [day])
        settle_window(db, claim_window(db, "reviews", day), "empty")
        assert "not been audited" in audit_command("runs", "--database", url).out
        add_run_with(db, [], "late", window=day)
    assert "not been audited" not in audit_command("runs", "--database", url).out


def test_an_unreachable_source_fails_its_window_until_a_retry_succeeds(tmp_path):
    config, url = load_config(write_audit(tmp_path, [], schedule=DAILY)), sqlite_in(tmp_path)
    (tmp_path / "log.jsonl").unlink()
    failed = visit(config, JUNE + DAY)
    assert (failed.failed, failed.is_settled) == (1, False)
    assert [(each.status, "log.jsonl" in each.reason) for each in windows(url)] == [("failed", True)]

    write_log(tmp_path, log_rows(2))
    assert visit(config, JUNE + DAY).is_settled
    assert [(each.status, each.attempts) for each in windows(url)] == [("complete", 2)]


def test_late_rows_do_not_double_a_window_whose_report_failed(tmp_path, monkeypatch):
    config, url = load_config(write_audit(tmp_path, log_rows(2), schedule=DAILY)), sqlite_in(tmp_path)

    def no_room(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("audit.report.files.write_reports", no_room)
    assert not audit_due_windows(config, partial(service.audit_window, config), JUNE + DAY).is_settled
    assert "No space left" in windows(url)[0].reason

    write_log(tmp_path, log_rows(3))
    assert visit(config, JUNE + DAY).run_ids == [1]
    assert query(url, "SELECT status, population FROM v_runs") == [("complete", 2)]


def since_yesterday():
    """One window, which ends at a minute that has just passed."""
    end = datetime.now(UTC) - timedelta(minutes=1)
    return {"cron": f"{end.minute} {end.hour} * * *", "wait_minutes": 0}, end - timedelta(hours=12)


def test_due_audits_once_and_exits_1_for_an_empty_window(tmp_path):
    settings, noon = since_yesterday()
    full = (
        "run",
        "--due",
        "--no-report",
        "--config",
        write_audit(tmp_path / "full", log_rows(2, noon), schedule=settings),
    )
    first, second = audit_command(*full), audit_command(*full)
    assert (first.status, second.status, second.out) == (0, 0, "")
    assert "explained 2 of 2" in first.out
    assert "no window is due" in second.err

    empty = write_audit(tmp_path / "empty", log_rows(2, noon - 9 * DAY), schedule=settings)
    assert audit_command("run", "--due", "--config", empty).status == 1


def test_the_scheduler_holds_no_model_and_stops_its_run_cleanly_on_sigterm(tmp_path):
    settings, noon = since_yesterday()
    config, pause = write_audit(tmp_path, log_rows(2, noon), schedule=settings), tmp_path / "paused"
    command = [sys.executable, "-m", "audit", "schedule", "--config", config]
    environment = os.environ | {"TEST_MODEL_PAUSE": str(pause)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as scheduler:
        try:
            wait_until(lambda: pause.exists() or scheduler.poll() is not None)
            libraries = [mapped.path for mapped in psutil.Process(scheduler.pid).memory_maps()]
        finally:
            scheduler.terminate()
        told = scheduler.stderr.read()

    assert scheduler.returncode == 0, told
    assert "A window ends at" in told and "Traceback" not in told
    assert not any("torch" in path for path in libraries)
    assert query(sqlite_in(tmp_path), "SELECT status FROM v_runs") == [("failed",)]
    assert "Continuing run 1" in audit_command("run", "--due", "--no-report", "--config", config).err


def test_the_timer_rings_when_a_window_is_due_and_again_after_a_failure(tmp_path, monkeypatch):
    config = load_config(write_audit(tmp_path, [], schedule=DAILY))
    times = chain([datetime.now(UTC) + timedelta(seconds=0.1)], repeat(datetime.now(UTC) + DAY))
    visits = Mock(side_effect=[True, False, KeyboardInterrupt])  # at the start, when due, and the retry
    monkeypatch.setattr(Calendar, "next_due", lambda self, after: next(times))
    monkeypatch.setattr(service, "FIRST_RETRY", timedelta(seconds=0.1))
    monkeypatch.setattr(service, "visit", visits)
    service.run_schedule([config])
    assert visits.call_count == 3


def test_two_audits_with_one_name_and_database_are_refused(tmp_path):
    config = write_audit(tmp_path, [], schedule=DAILY)
    finished = audit_command("schedule", "--config", config, "--config", config)
    assert finished.status == 2
    assert "its own name" in finished.err


def test_a_mistaken_database_address_is_refused_at_the_start(tmp_path):
    finished = audit_command("schedule", "--config", write_audit(tmp_path, [], "audits", schedule=DAILY))
    assert finished.status == 2
    assert "not a URL" in finished.err


def test_a_run_that_dies_or_hangs_becomes_an_error_of_the_scheduler():
    assert isolated(partial(divmod, 7, 2), 60) == (3, 1)
    with pytest.raises(AuditError, match="status -9"):
        isolated(partial(signal.raise_signal, signal.SIGKILL), 60)
    with pytest.raises(AuditError, match="timeout_hours"):
        isolated(partial(time.sleep, 600), 0.2)
