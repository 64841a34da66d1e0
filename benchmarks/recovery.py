"""Break runs at random moments, repeat the command, and compare every stored row with an unbroken run's.

python -m benchmarks.recovery [--kills N] [--seed N]

The audit compares two small models, with bias tests and case studies. Each run is a real process, forked
from this one so that the moments fall in the work and not in the imports. Needs PostgreSQL's programs.
"""

import argparse
import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

import psutil
import torch

from audit.errors import AuditError
from tests.audits import (
    largest_difference,
    log_rows,
    query,
    sqlite_in,
    stored_results,
    wait_until,
    write_audit,
)
from tests.commands import audit_command
from tests.databases import PostgresServer, running_postgres
from tests.tiny import save_tiny_bert

SAMPLE = 30
ROWS = [row | {"model_version": f"v{1 + number // 60}"} for number, row in enumerate(log_rows(120))]


class Drill:
    def __init__(self, folder: Path) -> None:
        self._folders = (folder / str(number) for number in count())
        self._models = {"v1": {"huggingface": str(save_tiny_bert(folder / "model"))}, "v2": "biased"}
        config, url = self.prepare()
        if (finished := audit_command("run", "--no-report", "--config", config)).status:
            sys.exit(finished.err)
        self.unbroken = stored_results(url)

    def prepare(self, url: str | None = None, **workers: str) -> tuple[Path, str]:
        folder = next(self._folders)
        settings = {"sample": {"size": SAMPLE}, "bias": {"budget": 500}, "case_studies": {"count": 2}}
        return write_audit(folder, ROWS, url, self._models, workers=workers, **settings), url or sqlite_in(
            folder
        )

    def difference_after_repeat(self, config: Path, url: str) -> float:
        """Infinite unless the repeat succeeds, the ledger verifies and no row is lost or doubled."""
        repeat = start(config)
        repeat.join()
        if repeat.exitcode or audit_command("verify", "--config", config).status:
            return float("inf")
        return largest_difference(stored_results(url), self.unbroken)


def start(config: Path) -> multiprocessing.Process:
    process = multiprocessing.get_context("fork").Process(
        target=lambda: os._exit(audit_command("run", "--no-report", "--config", config).status)
    )
    process.start()
    return process


def stage(url: str) -> str:
    with suppress(AuditError, IndexError):  # no schema, or no run, yet
        status, explained = query(url, "SELECT status, explained FROM v_runs")[0]
        if status == "complete":
            return "complete"
        return "analysing" if explained == SAMPLE else "explaining" if explained else "sample stored"
    return "nothing stored"


def kill_at_random(
    drill: Drill, new_url: Callable[[], str | None], kills: int, seed: int
) -> tuple[str, float]:
    config, url = drill.prepare(new_url())
    began = time.monotonic()
    start(config).join()
    whole, moments = time.monotonic() - began, random.Random(seed)
    stages: Counter[str] = Counter()
    differences = []
    while len(differences) < kills:
        config, url = drill.prepare(new_url())
        victim = start(config)
        victim.join(moments.uniform(0, whole))
        victim.kill()
        victim.join()
        if victim.exitcode:  # otherwise it was quicker than the moment
            stages[stage(url)] += 1
            differences.append(drill.difference_after_repeat(config, url))
    return ", ".join(f"{name} {times}" for name, times in stages.most_common()), max(differences)


def break_midway(drill: Drill, config: Path, url: str, mishap: Callable[[], None]) -> tuple[str, float]:
    run = start(config)
    wait_until(lambda: stage(url) == "explaining")
    mishap()
    run.join()
    return f"explaining; the run then exited {run.exitcode}", drill.difference_after_repeat(config, url)


def restart_postgres(drill: Drill, server: PostgresServer) -> tuple[str, float]:
    def crash() -> None:
        server.stop()
        time.sleep(1)
        server.start()

    return break_midway(drill, *drill.prepare(server.new_database()), crash)


def kill_dask_worker(drill: Drill) -> tuple[str, float]:
    from distributed import LocalCluster

    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        config, url = drill.prepare(dask=cluster.scheduler_address)
        victim = psutil.Process(cluster.workers[0].pid)
        return break_midway(drill, config, url, victim.kill)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20, help="on each database")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="", metavar="WORD", help="the drills with this in their name")
    arguments = parser.parse_args()
    kills, seed = arguments.kills, arguments.seed
    torch.set_num_threads(1)  # its threads would not survive a fork

    with tempfile.TemporaryDirectory() as scratch, running_postgres() as server:
        drill = Drill(Path(scratch))
        print(f"An unbroken run stores {sum(map(len, drill.unbroken.values())):,} rows of the views.\n")
        print("| mishap | stage reached | largest difference |\n|---|---|---|")
        drills = {
            f"{kills} SIGKILLs, SQLite": lambda: kill_at_random(drill, lambda: None, kills, seed),
            f"{kills} SIGKILLs, PostgreSQL": lambda: kill_at_random(
                drill, server.new_database, kills, seed + 1
            ),
            "PostgreSQL crashes and restarts": lambda: restart_postgres(drill, server),
            "One of two Dask workers is killed": lambda: kill_dask_worker(drill),
        }
        worst = 0.0
        for name in (name for name in drills if arguments.only in name):
            stages, difference = drills[name]()
            worst = max(worst, difference)
            print(f"| {name} | {stages} | {difference:.1e} |", flush=True)
    sys.exit(worst > 1e-5)


if __name__ == "__main__":
    main()
