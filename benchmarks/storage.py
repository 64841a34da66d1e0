"""The share of a real run that goes on storing it.

    python -m benchmarks.storage LOG MODEL DATABASE_URL [DATABASE_URL ...] [--sample N]

Each database must be empty. The time counted is that of creating the schema and of every transaction of the
run, reads included, with all the Python work inside them.
"""

import argparse
import time
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from sqlalchemy import Connection

from audit.config import Config
from audit.runner.run import run_audit
from audit.store.database import Database, open_database


def measure(log: str, model: str, url: str, sample: int) -> None:
    began = time.perf_counter()
    with open_database(url, create=True) as db:
        creating, kind = time.perf_counter() - began, db.engine.name
    spent, connected = [], Database.connected

    @contextmanager
    def timed(db: Database) -> Iterator[Connection]:
        opened = time.perf_counter()
        with connected(db) as connection:
            yield connection
        spent.append(time.perf_counter() - opened)

    config = Config().override(database=url, source={"path": log}, sample={"size": sample})
    # Bias tests and case studies take much of the model's time and store little, which would flatter.
    config = config.override(bias={"enabled": False}, case_studies={"count": 0})
    with patch.object(Database, "connected", timed):
        run_audit(config, model=model, report=False)
    total = time.perf_counter() - began
    print(
        f"{kind}: run {total:.1f} s, schema {creating:.2f} s, {len(spent)} transactions {sum(spent):.2f} s, "
        f"storage {(creating + sum(spent)) / total:.1%}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log")
    parser.add_argument("model")
    parser.add_argument("databases", nargs="+")
    parser.add_argument("--sample", type=int, default=200)
    arguments = parser.parse_args()
    from transformers import AutoModelForSequenceClassification  # noqa: F401  (so that no run pays for it)

    for each in arguments.databases:
        measure(arguments.log, arguments.model, each, arguments.sample)
