import multiprocessing
import socket

import dask
import psutil
import pytest

from audit.config import load_config
from audit.errors import AuditError
from audit.runner.explaining.chunks import Assignment, explain_in_worker
from audit.runner.modalities import Texts
from audit.runner.progress import Progress
from audit.runner.run import run_audit
from tests.audits import largest_difference, log_rows, query, sqlite_in, stored_results, write_audit
from tests.commands import audit_command
from tests.tiny import keyword_model

ROWS = log_rows(30)
FORK = multiprocessing.get_context("fork")


def results(folder, progress=None, **workers):
    run_audit(load_config(write_audit(folder, ROWS, workers=workers)), report=False, progress=progress)
    return stored_results(sqlite_in(folder))


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    return results(tmp_path_factory.mktemp("alone"))


class AtFirstCommit(Progress):
    def __init__(self, action):
        super().__init__()
        self.actions = [action]

    def advance(self, done, total, share):
        while self.actions:
            self.actions.pop()()


def worker_processes():
    return [child for child in psutil.Process().children() if "spawn_main" in " ".join(child.cmdline())]


def test_two_workers_give_the_rows_of_one_and_leave_no_process(tmp_path, alone):
    before, during = set(worker_processes()), set()
    spread = results(tmp_path, AtFirstCommit(lambda: during.update(worker_processes())), count=2)
    assert largest_difference(spread, alone) < 1e-5
    assert len(during - before) == 2
    assert set(worker_processes()) == before


def test_a_killed_worker_fails_the_run_with_a_reason_and_the_repeat_completes_it(
    tmp_path, alone, monkeypatch
):
    monkeypatch.setattr("multiprocessing.get_context", lambda method: FORK)  # spares the imports
    with pytest.raises(AuditError, match="A worker process died"):
        results(tmp_path, AtFirstCommit(lambda: multiprocessing.active_children()[0].kill()), count=2)
    assert "A worker process died" in query(sqlite_in(tmp_path), "SELECT reason FROM v_runs")[0][0]
    assert largest_difference(results(tmp_path), alone) < 1e-5


def test_a_dask_cluster_gives_the_rows_of_one_worker_though_it_loses_one(tmp_path, alone):
    from distributed import LocalCluster

    with LocalCluster(n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as cluster:
        victim = psutil.Process(cluster.workers[0].pid)
        spread = results(tmp_path, AtFirstCommit(victim.kill), dask=cluster.scheduler_address)
        assert not victim.is_running()
    assert largest_difference(spread, alone) < 1e-5


def test_a_lost_dask_scheduler_fails_the_run_with_a_reason(tmp_path):
    from distributed import LocalCluster

    options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    impatient = dask.config.set({"distributed.comm.timeouts.connect": "3s"})  # or closing takes 30 s
    with impatient, LocalCluster(n_workers=1, processes=False, **options) as cluster:
        lose = AtFirstCommit(lambda: cluster.sync(cluster.scheduler.close))
        with pytest.raises(AuditError, match="was lost"):
            results(tmp_path, lose, dask=cluster.scheduler_address, dask_wait_seconds=3)
    [(explained, reason)] = query(sqlite_in(tmp_path), "SELECT explained, reason FROM v_runs")
    assert explained and "was lost" in reason


def test_a_cluster_that_does_not_answer_is_refused_before_any_work(tmp_path):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        workers = {"dask": f"tcp://127.0.0.1:{unanswered.getsockname()[1]}", "dask_wait_seconds": 0.2}
        finished = audit_command("run", "--config", write_audit(tmp_path, ROWS, workers=workers))
    assert finished.status == 1
    assert finished.err.startswith("Error: No Dask scheduler answers")


def test_a_worker_with_other_model_files_refuses_the_work(tmp_path):
    config = load_config(write_audit(tmp_path, ROWS))
    assignment = Assignment(
        "run",
        config.models,
        {"v1": keyword_model().info},
        Texts(config.explain.spacy),
        "pipeline",
        config.explain,
        0,
        None,
    )
    with pytest.raises(AuditError, match="another fingerprint"):
        explain_in_worker(assignment, [])
