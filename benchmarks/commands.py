"""Seconds for each command and Python function, on a small job, a usual one and one ten times that.

python -m benchmarks.commands agnews.jsonl

The model is TF-IDF with logistic regression, so that the time is the tool's own. A command's time runs from
its start to its exit. The Python functions are timed in a process that has already used them once.
"""

import argparse
import csv
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import chdir
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import cycle
from pathlib import Path
from timeit import timeit

import joblib
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline

import audit
from benchmarks.training import Row, split_rows

SIZES = {"small": (500, 20, 10), "usual": (5_000, 200, 40), "ten times": (50_000, 2_000, 400)}
CONFIG = """
[source]
path = "log.csv"
segments = ["channel"]
[models.v1]
sklearn = "model.joblib"
[sample]
size = {sample}
[schedule]
cron = "@yearly"
"""


def write_log(rows: Sequence[Row], count: int, model: Pipeline) -> None:
    start = datetime(2020, 1, 1, tzinfo=UTC)
    texts = [(f"{row['text']} ({at})", row["truth"]) for at, row in zip(range(count), cycle(rows))]
    answers = model.predict([text for text, _ in texts])
    with Path("log.csv").open("w", encoding="utf-8", newline="") as file:
        log = csv.writer(file)
        log.writerow(["id", "timestamp", "text", "truth", "prediction", "channel", "subject"])
        for at, (row, answer) in enumerate(zip(texts, answers, strict=True)):
            moment = start + timedelta(days=90) * at / count
            log.writerow([f"p{at}", moment.isoformat(), *row, answer, ("web", "app")[at % 2], f"s{at % 97}"])


def commands(text: str) -> Iterator[tuple[str, list[str]]]:
    person = ["--by", "A. Tester"]
    yield "--help", []
    yield "init", []
    yield "run", []
    yield "run, repeated", []
    yield "explain, a text", [text]
    yield "explain --prediction", ["p7", "--output", "sheet.pdf"]
    for kind in ("html", "pdf", "json"):
        yield f"report --format {kind}", []
    yield "runs", []
    yield "findings", []
    yield "sql, a total", ["SELECT method, avg(npir) FROM v_perturbations GROUP BY method"]
    yield "sql --format csv, all perturbations", ["SELECT * FROM v_perturbations"]
    yield "respond", ["1", "dispute", *person, "--reason", "A trial."]
    yield "sign", ["1", *person, "--output", "signed.pdf"]
    yield "verify, a report", ["signed.pdf"]
    yield "erase", ["--subject", "s7"]
    yield "prune", ["--before", "2020-02-01"]
    yield "hold", [*person, "--reason", "A trial."]
    yield "db upgrade", []


def time_command(name: str, arguments: Sequence[str]) -> float:
    line = [sys.executable, "-m", "audit", *name.partition(",")[0].split(), *arguments]
    started = time.perf_counter()
    finished = subprocess.run(line, capture_output=True, text=True)
    if finished.returncode:
        sys.exit(f"audit {name}: {finished.stderr}")
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="JSON Lines with text and truth")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    arguments = parser.parse_args()
    seen, unseen = split_rows(arguments.file, held_out=2_500)
    model = make_pipeline(TfidfVectorizer(), LogisticRegression(C=10))
    model.fit([row["text"] for row in seen], [row["truth"] for row in seen])
    audit.explain("Start-up is left out.", model)

    seconds = defaultdict(list)
    for rows, sample, words in map(SIZES.__getitem__, arguments.sizes):
        text = " ".join(" ".join(row["text"] for row in unseen).split()[:words])
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            joblib.dump(model, "model.joblib")
            Path("audit.toml").write_text(CONFIG.format(sample=sample))
            write_log(unseen, rows, model)
            for name, rest in commands(text):
                seconds[f"audit {name}"].append(time_command(name, rest))
            seconds["audit.explain"].append(timeit(partial(audit.explain, text, model), number=1))
            run = partial(audit.run, database="sqlite:///python.db", report=False)
            seconds["audit.run, no report"].append(timeit(run, number=1))

    print("| |", " | ".join(arguments.sizes), "|\n" + "| --- " * (len(arguments.sizes) + 1) + "|")
    for name, each in seconds.items():
        command, comma, remark = name.partition(",")
        print(f"| `{command}`{comma}{remark} |", " | ".join(f"{value:.2f}" for value in each), "|")


if __name__ == "__main__":
    main()
