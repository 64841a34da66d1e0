import multiprocessing
import os
import signal
import time

import pytest
from sqlalchemy import Engine, event

from tests.audits import (
    Watched,
    largest_difference,
    log_rows,
    query,
    sqlite_in,
    stored_results,
    write_audit,
    write_log,
)
from tests.commands import audit_command

ROWS = log_rows(24)
STATE = "SELECT status, explained FROM v_runs"


def run(config):
    return audit_command("run", "--config", config, "--no-report")


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unbroken")
    assert run(write_audit(folder, ROWS)).status == 0
    return stored_results(sqlite_in(folder))


@pytest.fixture
def midway(monkeypatch):
    """Arrange for an action at the model's first call after something has been committed."""

    def arrange(url, action):
        def hook(number):
            if query(url, STATE)[-1][1]:
                monkeypatch.setattr(Watched, "before_call", lambda number: None)
                action()

        monkeypatch.setattr(Watched, "before_call", hook)

    return arrange


def forked_run(config):
    """A real process, forked to spare it the imports."""
    process = multiprocessing.get_context("fork").Process(target=lambda: os._exit(run(config).status))
    process.start()
    return process


def test_a_killed_run_is_continued_at_once_to_the_same_rows(
    tmp_path, database_url, unbroken, midway, monkeypatch
):
    config = write_audit(tmp_path, ROWS, database_url)
    midway(database_url, lambda: os.kill(os.getpid(), signal.SIGKILL))
    victim = forked_run(config)
    victim.join()
    monkeypatch.undo()
    assert victim.exitcode == -signal.SIGKILL
    assert query(database_url, STATE) == [("running", 1)]

    finished = run(config)

    assert "Continuing run 1" in finished.err
    assert "Explaining 23 predictions" in finished.err
    assert largest_difference(stored_results(database_url), unbroken) < 1e-9


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_cleanly_and_the_run_keeps_its_own_sample(tmp_path, unbroken, midway, number):
    config, url = write_audit(tmp_path, ROWS), sqlite_in(tmp_path)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it
    midway(url, lambda: signal.raise_signal(number))
    stopped = run(config)
    assert stopped.status == 130
    assert "repeat the command" in stopped.err
    assert query(url, STATE) == [("failed", 1)]

    write_log(tmp_path, log_rows(30))
    assert "The log changed" in run(config).err
    assert largest_difference(stored_results(url), unbroken) < 1e-9


def test_a_frozen_runner_is_replaced_when_its_lease_expires_and_then_writes_nothing(
    tmp_path, unbroken, midway, monkeypatch
):
    config, url = write_audit(tmp_path, ROWS, workers={"lease_seconds": 1}), sqlite_in(tmp_path)

    # Frozen in the middle of a heartbeat, it would keep SQLite's lock as well.
    monkeypatch.setattr("audit.runner.claim.renew", lambda db, lease: None)
    midway(url, lambda: os.kill(os.getpid(), signal.SIGSTOP))
    frozen = forked_run(config)
    os.waitpid(frozen.pid, os.WUNTRACED)
    monkeypatch.undo()
    try:
        time.sleep(1)
        assert "Continuing run 1" in run(config).err
    finally:
        os.kill(frozen.pid, signal.SIGCONT)
        frozen.join()
    assert frozen.exitcode == 1
    assert largest_difference(stored_results(url), unbroken) < 1e-9


def test_a_live_runner_keeps_its_run_past_the_length_of_its_lease(tmp_path, midway):
    config, url = write_audit(tmp_path, ROWS[:3], workers={"lease_seconds": 2}), sqlite_in(tmp_path)
    seen = []
    midway(
        url,
        lambda: (time.sleep(2.2), seen.extend([run(config), audit_command("sql", STATE, "--database", url)])),
    )

    assert run(config).status == 0

    rival, reader = seen
    assert rival.status == 1
    assert "already being worked on" in rival.err
    assert "running" in reader.out


def test_a_full_disk_fails_the_run_with_its_reason_and_keeps_what_was_committed(tmp_path, unbroken, midway):
    config, url = write_audit(tmp_path, ROWS), sqlite_in(tmp_path)

    def forbid_growth(connection):
        connection.exec_driver_sql("PRAGMA max_page_count = 1")

    midway(url, lambda: event.listen(Engine, "begin", forbid_growth))
    try:
        finished = run(config)
    finally:
        event.remove(Engine, "begin", forbid_growth)
    assert finished.status == 1
    [(status, explained, reason)] = query(url, "SELECT status, explained, reason FROM v_runs")
    assert (status, 0 < explained < len(ROWS), "disk is full" in reason) == ("failed", True, True)

    assert run(config).status == 0
    assert largest_difference(stored_results(url), unbroken) < 1e-9
