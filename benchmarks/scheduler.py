"""The scheduler's memory over many runs.

python -m benchmarks.scheduler [--runs N]

This process is the scheduler, with its real timer and a cron line that ticks every few seconds. To spare
each run the imports, its process is forked from a helper that has made them, and it writes no report.
"""

import argparse
import multiprocessing
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest.mock import patch

import psutil

from audit.config import Config, load_config
from audit.domain.logs import Window
from audit.runner.run import run_audit
from audit.schedule import isolation, service
from tests.audits import log_rows, query, sqlite_in, write_audit


def ticking_audit(folder: Path, seconds: int) -> Config:
    rows = log_rows(1200, datetime.now(UTC) - timedelta(seconds=30), timedelta(seconds=1))
    config = load_config(write_audit(folder, rows, explain={"depth": "fast"}))
    # A configuration file may not have the sixth field, which counts seconds.
    schedule = config.schedule.model_copy(update={"cron": f"*/{seconds} * * * * *", "wait_minutes": 0})
    return config.model_copy(update={"schedule": schedule})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=3, help="between windows")
    arguments = parser.parse_args()
    warm = multiprocessing.get_context("forkserver")
    warm.set_forkserver_preload(["audit.runner.run", "audit.models.language", "tests.audits"])
    scheduler, visit = psutil.Process(), service.visit
    idle: dict[int, tuple[float, int, int, int]] = {}  # by the number of complete runs

    def visit_then_measure(config: Config) -> bool:
        if not visit(config):
            sys.exit("A window failed.")
        [(runs,)] = query(sqlite_in(Path(scratch)), "SELECT count(*) FROM v_runs WHERE status = 'complete'")
        memory = scheduler.memory_info().rss / 2**20
        idle[runs] = memory, scheduler.num_fds(), scheduler.num_threads(), len(warm.active_children())
        if runs >= arguments.runs:
            raise KeyboardInterrupt
        return True

    with (
        tempfile.TemporaryDirectory() as scratch,
        patch.object(isolation, "PROCESSES", warm),
        patch.object(service, "visit", visit_then_measure),
        patch.object(service, "audit_window", audit_without_report),
    ):
        service.run_schedule([ticking_audit(Path(scratch), arguments.seconds)])

    print("| after runs | resident MiB | open files | threads | runs' processes |\n|---|---|---|---|---|")
    for runs in sorted(
        {min(each for each in idle if each >= at) for at in (1, *range(10, max(idle), 10), max(idle))}
    ):
        print("| {} | {:.1f} | {} | {} | {} |".format(runs, *idle[runs]))
    loaded = sorted({"torch", "spacy", "transformers"} & sys.modules.keys())
    print(f"\n{len(idle)} visits. Model libraries in the scheduler: {', '.join(loaded) or 'none'}.")


def audit_without_report(config: Config, window: Window, due_at: datetime) -> int:
    return run_audit(config, window, due_at, report=False).run_id


if __name__ == "__main__":
    main()
