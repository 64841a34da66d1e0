"""What six case studies add to a run: with the first dictionary, and with it reused.

python -m benchmarks.contrast_cost sst2.jsonl --model NAME
"""

import argparse
import tempfile
import time
from pathlib import Path

from audit.config import Config
from audit.runner.progress import Progress
from audit.runner.run import run_audit
from audit.store.database import open_database
from audit.store.results import load_cases

STEPS = ("Learning the dictionary", "Working out case studies")


class Stopwatch(Progress):
    def __init__(self):
        super().__init__()
        self.started = {}

    def step(self, text):
        self.started[text] = time.perf_counter()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--model", required=True)
    parser.add_argument("--sample", type=int, default=20)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/audit.db"
        for seed, name in enumerate(("first dictionary", "dictionary reused")):
            config = Config().override(
                database=database,
                source={"path": options.file},
                sample={"size": options.sample, "seed": seed},
                bias={"enabled": False},
            )
            watch = Stopwatch()
            result = run_audit(config, model=options.model, report=False, progress=watch)
            # They are a run's last steps, so this also counts sealing it.
            seconds = time.perf_counter() - min(
                watch.started[step] for step in STEPS if step in watch.started
            )
            with open_database(database) as db:
                cases = load_cases(db, result.run_id)
            print(
                f"{name}: {seconds:.1f} s for {len(cases)} cases, {sum(c.verified for c in cases)} verified"
            )


if __name__ == "__main__":
    main()
