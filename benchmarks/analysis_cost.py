"""What the bias and drift tests add to a default run of 200 predictions.

python -m benchmarks.analysis_cost sst2.jsonl --model NAME
"""

import argparse
import tempfile
import time
from collections import Counter
from pathlib import Path

from audit.config import Config
from audit.runner.checking import TESTING
from audit.runner.progress import Progress
from audit.runner.run import run_audit


class Stopwatch(Progress):
    """Seconds in each step of a run."""

    def __init__(self) -> None:
        super().__init__()
        self.seconds: Counter[str] = Counter()
        self._current, self._since = "Starting", time.perf_counter()

    def step(self, text: str) -> None:
        now = time.perf_counter()
        self.seconds[self._current] += now - self._since
        self._current, self._since = text.partition(":")[0], now


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--model", required=True)
    parser.add_argument("--keep", type=Path, help="a new folder for the database and the reports")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        config = Config().override(
            database=f"sqlite:///{folder / 'audit.db'}", reports=folder, source={"path": arguments.log}
        )
        watch = Stopwatch()
        result = run_audit(config, model=arguments.model, progress=watch)
        watch.step("Done")
    print("| step | seconds |\n| --- | --- |")
    for step, seconds in watch.seconds.items():
        print(f"| {step} | {seconds:.1f} |")
    tests = watch.seconds[TESTING]
    print(f"\n{len(result.findings)} tests add {tests / (watch.seconds.total() - tests):.0%} to the rest.")


if __name__ == "__main__":
    main()
