"""Time `audit run` in one process, with two local workers and on a Dask cluster, and compare their rows.

python -m benchmarks.workers MODEL LOG [--sample N] [--rounds N]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from distributed import LocalCluster
from joblib import cpu_count

from tests.audits import largest_difference, sqlite_in, stored_results, write_audit

WAYS = ("one process", "two workers", "Dask, two workers")


@contextmanager
def worker_settings(way: str) -> Iterator[dict[str, object]]:
    if not way.startswith("Dask"):
        yield {"count": 1 if way == "one process" else 2}
        return
    # A fresh cluster, so that its workers import and load inside the timing, as local ones do.
    threads = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS"), str(max(1, cpu_count(True) // 2)))
    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None, env=threads
    ) as cluster:
        yield {"dask": cluster.scheduler_address}


def timed_run(config: Path) -> float:
    started = time.perf_counter()
    command = [sys.executable, "-m", "audit", "run", "--no-report", "--config", config]
    finished = subprocess.run(command, capture_output=True, text=True)
    if finished.returncode:
        sys.exit(finished.stderr)
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("log", type=Path, help="JSON Lines with a text field")
    parser.add_argument("--sample", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    rows = [{"text": json.loads(line)["text"]} for line in arguments.log.read_text().splitlines()]
    settings = {"models": {"v1": {"huggingface": arguments.model}}, "sample": {"size": arguments.sample}}

    seconds: dict[str, list[float]] = {way: [] for way in WAYS}
    differences, reference = dict.fromkeys(WAYS, 0.0), None
    for way in WAYS * arguments.rounds:
        with tempfile.TemporaryDirectory() as scratch, worker_settings(way) as workers:
            seconds[way].append(timed_run(write_audit(Path(scratch), rows, workers=workers, **settings)))
            results = stored_results(sqlite_in(Path(scratch)))
        reference = reference or results
        differences[way] = max(differences[way], largest_difference(results, reference))

    print("| way | seconds, median | each round | largest difference from the first run |\n|---|---|---|---|")
    for way in WAYS:
        each = ", ".join(f"{value:.1f}" for value in seconds[way])
        print(f"| {way} | {median(seconds[way]):.1f} | {each} | {differences[way]:.1e} |")
    print(f"\nDask takes {median(seconds[WAYS[2]]) / median(seconds[WAYS[1]]) - 1:+.1%} on local workers.")


if __name__ == "__main__":
    main()
