"""How the record behaves at 100,000 explanations: the documented queries, verifying, erasing and size.

    python -m benchmarks.history SENTENCES.jsonl DATABASE_URL [--explanations N] [--copy-of URL] [--steps ...]

SENTENCES has `text` and `truth`. One real audit of it, under two quick word-counting models, is stored
again and again as a weekly history. A database that has too few explanations is filled further. The steps
`prune` and `erase` really remove rows.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from scipy.special import softmax

from audit.config import Config
from audit.domain.classifier import Array, Gradients, HiddenStates, Target
from audit.domain.findings import Swap
from audit.domain.logs import Prediction, Window
from audit.domain.runs import RunSpec
from audit.runner.run import run_audit
from audit.store import results, runs
from audit.store.database import Database, open_database
from audit.store.dictionaries import load_dictionary, save_dictionary
from audit.store.digests import raw_rows
from audit.store.outcomes import load_outcomes, save_outcomes
from audit.store.queries import run_query
from audit.store.rows import batches, insert_raw
from audit.store.schema import metadata

SAMPLE = 500  # predictions a run, each explained under both versions
FIRST_WEEK = datetime(2024, 1, 1, tzinfo=UTC)
_PIECE = re.compile(r"\w+|\S")


class WordCounts:
    """Naive Bayes. It has hidden states, so that every method of the standard depth runs."""

    def __init__(self, rows: Sequence[dict[str, str]]) -> None:
        self.labels, self.fingerprint = sorted({row["truth"] for row in rows}), f"{len(rows)} rows"
        counts = Counter((word, row["truth"]) for row in rows for word in _PIECE.findall(row["text"].lower()))
        self._weights = {word: np.log1p([counts[word, each] for each in self.labels]) for word, _ in counts}
        self._unknown = np.zeros(len(self.labels))

    def predict(self, texts: Sequence[str]) -> Array:
        return softmax(
            [sum(map(self._weight, _PIECE.findall(text)), self._unknown) for text in texts], axis=1
        )

    def hidden_states(self, texts: Sequence[str]) -> list[HiddenStates]:
        return [
            HiddenStates(
                [piece.span() for piece in pieces],
                np.array([(*self._weight(each[0]), zlib.crc32(each[0].encode()) / 2**32) for each in pieces]),
            )
            for pieces in (list(_PIECE.finditer(text)) for text in texts)
        ]

    def _weight(self, word: str) -> Array:
        return self._weights.get(word.lower(), self._unknown)


class WordCountsWithGradients(WordCounts):
    """Searched as a Hugging Face model is, with fewer tries."""

    def gradients(self, texts: Sequence[str], targets: Sequence[Target]) -> list[Gradients]:
        return [
            Gradients(each.spans, each.vectors[:, target.index] - each.vectors[:, :-1].mean(axis=1))
            for each, target in zip(self.hidden_states(texts), targets, strict=True)
        ]


def audit_once(
    rows: Sequence[dict[str, str]], kind: type[WordCounts], url: str, size: int, **settings: Any
) -> None:
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log.jsonl")
        logged = (
            row | {"timestamp": FIRST_WEEK.isoformat(), "subject": f"c{number % 997:03}"}
            for number, row in enumerate(rows)
        )
        log.write_text("\n".join(map(json.dumps, logged)))
        config = Config().override(database=url, source={"path": log}, sample={"size": size}, **settings)
        run_audit(config, model=kind(rows), baseline=kind(rows[::2]), report=False)


def first_swaps(db: Database, spec: RunSpec) -> list[Swap]:
    columns = "model_version, prediction_id, term, replacement, in_test, label, probability"
    by_label: dict[tuple[Any, ...], dict[str, float]] = {}
    with db.reading() as connection:
        for *key, label, value in connection.exec_driver_sql(
            f"SELECT {columns} FROM v_swap_probabilities WHERE run_id = 1"
        ):
            by_label.setdefault(tuple(key), {})[label] = value
    labels = {model.version: model.label_set.labels for model in spec.models}
    return [
        Swap(version, key, term, other, tuple(values[each] for each in labels[version]), bool(in_test))
        for (version, key, term, other, in_test), values in by_label.items()
    ]


def repeat_first_run(db: Database, weeks: range) -> None:
    if not weeks:
        return
    spec, sample, outcomes = runs.load_spec(db, 1), runs.load_sample(db, 1), list(load_outcomes(db, 1))
    terms, findings, swaps = results.load_terms(db, 1), results.load_findings(db, 1), first_swaps(db, spec)
    cases, dictionary = results.load_cases(db, 1), load_dictionary(db, 1)
    cited = {swap.prediction_id: Prediction(swap.prediction_id, "") for swap in swaps}
    with db.reading() as connection:
        quoted = connection.exec_driver_sql(
            "SELECT prediction_id, text FROM v_inputs WHERE run_id = 1 AND role = 'cited'"
        )
        cited |= {key: Prediction(key, text) for key, text in quoted}
    for week in weeks:
        start = FIRST_WEEK + timedelta(weeks=week)

        def anew(values: Any, week: int = week) -> tuple[Any, ...]:
            return tuple(replace(each, prediction_id=f"{week}-{each.prediction_id}") for each in values)

        def moved(row: Prediction, week: int = week, start: datetime = start) -> Prediction:
            return replace(row, id=f"{week}-{row.id}", predicted_at=start)

        drawn = replace(
            sample,
            rows=tuple(replace(row, prediction=moved(row.prediction)) for row in sample.rows),
            mentions=tuple(map(moved, cited.values())),
            observed=Window(start, start),
        )
        lease = runs.claim_run(
            db, replace(spec, window=Window(start, start + timedelta(weeks=1))), drawn
        ).lease
        assert lease is not None
        for batch in batches(anew(outcomes), 32):
            save_outcomes(db, lease, batch)
        found = [replace(each, examples=anew(each.examples)) for each in findings]
        results.save_analysis(db, lease, terms, found, anew(swaps))
        if dictionary:
            save_dictionary(db, lease, dictionary)
        results.save_cases(db, lease, anew(cases))
        runs.finish_run(db, lease)


def copy_history(url: str, db: Database) -> None:
    """Into PostgreSQL, as its superuser. Much quicker than filling it, and the two then hold the same."""
    with open_database(url) as source, source.reading() as reading, db.writing() as writing:
        writing.exec_driver_sql("SET LOCAL session_replication_role = replica")  # skips foreign keys
        for table in metadata.sorted_tables:
            cursor = raw_rows(reading, table.select())
            while block := cursor.fetchmany(50_000):
                insert_raw(writing, table, block)


def count(db: Database, sql: str) -> int:
    with db.reading() as connection:
        return int(connection.exec_driver_sql(sql).scalar_one())


def fill(db: Database, arguments: argparse.Namespace) -> None:
    if arguments.copy_of and not runs.list_runs(db):
        copy_history(arguments.copy_of, db)
    if not runs.list_runs(db):
        audit_once(_rows(arguments.sentences), WordCountsWithGradients, arguments.database, SAMPLE)
    done = sum(run.status == "complete" for run in runs.list_runs(db))
    repeat_first_run(db, range(done, -(-arguments.explanations // (2 * SAMPLE))))
    if not db.file:
        with db.connected() as connection:  # as autovacuum would, a minute later
            connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql("ANALYZE")
    tables = ("explanations", "perturbations", "words", "swaps", "term_scores", "findings")
    print(", ".join(f"{count(db, f'SELECT count(*) FROM {table}'):,} {table}" for table in tables))
    size = db.file.stat().st_size if db.file else count(db, "SELECT pg_database_size(current_database())")
    print(f"{size / 1e6:,.0f} MB")


def queries(db: Database, arguments: argparse.Namespace) -> None:
    page = (Path(__file__).parents[1] / "docs" / "sql.md").read_text()
    for title, sql in re.findall(r"^### (.*)\n\n```sql\n([^`]*)```", page, re.MULTILINE):
        seconds = []
        for _ in range(3):
            began = time.perf_counter()
            with run_query(db, sql, 20) as (_, rows):
                found = sum(1 for _ in rows)
            seconds.append(time.perf_counter() - began)
        print(f"{np.median(seconds):6.3f} s {found:7,} rows  {title}")


def command(*words: str) -> Callable[[Database, argparse.Namespace], None]:
    def step(db: Database, arguments: argparse.Namespace) -> None:
        began, peak = time.perf_counter(), 0
        line = [sys.executable, "-m", "audit", *words, "--database", arguments.database]
        with psutil.Popen(line, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            while process.poll() is None:
                peak = max(peak, process.memory_info().rss)
                time.sleep(0.02)
        took = time.perf_counter() - began
        print(f"{took:6.2f} s {peak / 1e6:4.0f} MB  exit {process.returncode}  audit {' '.join(words)}")

    return step


def size(db: Database, arguments: argparse.Namespace) -> None:
    """The growth of a SQLite file with texts of 100 words. With no gradients the search stores the most."""
    for kind in (WordCountsWithGradients, WordCounts):
        _measure_size(_rows(arguments.sentences), kind)


def _measure_size(source: Sequence[dict[str, str]], kind: type[WordCounts]) -> None:
    words = [(word, row["truth"]) for row in source for word in row["text"].split()]
    rows = [
        {"text": " ".join(word for word, _ in part), "truth": part[0][1]}
        for part in batches(words[:5_000], 100)
    ]
    sizes = []
    for sample in (1, 50):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "audit.db")
            audit_once(
                rows,
                kind,
                f"sqlite:///{file}",
                sample,
                bias={"enabled": False},
                case_studies={"count": 0},
            )
            with open_database(f"sqlite:///{file}") as small:
                each = count(
                    small, "SELECT (SELECT count(*) FROM perturbations) / count(*) FROM explanations"
                )
            sizes.append(file.stat().st_size)
    print(f"{kind.__name__}: {(sizes[1] - sizes[0]) / (2 * 49) / 1000:.1f} kB for {each} perturbations")


def _newest_id(db: Database) -> str:
    return runs.load_sample(db, runs.latest_run(db).run_id).rows[0].prediction.id


def _rows(path: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in path.read_text().splitlines()]


STEPS = {
    "fill": fill,
    "queries": queries,
    "runs": command("runs"),
    "findings": command("findings"),
    "export": command("sql", "SELECT * FROM v_explanations", "--format", "csv"),
    "verify": command("verify"),
    "size": size,
    "prune": command("prune", "--before", f"{FIRST_WEEK + timedelta(weeks=10):%Y-%m-%d}"),
    "erase": lambda db, arguments: command("erase", "--prediction", _newest_id(db))(db, arguments),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sentences", type=Path)
    parser.add_argument("database")
    parser.add_argument("--explanations", type=int, default=100_000)
    parser.add_argument("--copy-of", metavar="URL", help="fill an empty PostgreSQL from this history")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=list(STEPS))
    given = parser.parse_args()
    with open_database(given.database, create=True) as database:
        for name in given.steps:
            STEPS[name](database, given)
