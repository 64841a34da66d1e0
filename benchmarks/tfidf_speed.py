"""Texts a second in `audit run` on a TF-IDF and logistic regression pipeline, from start to exit.

python -m benchmarks.tfidf_speed sst2.jsonl
"""

import argparse
import json
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import joblib
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from benchmarks.training import split_rows

_STORED = "SELECT explained, (SELECT count(*) FROM v_perturbations) FROM v_runs"


def measure(folder: Path, texts: int) -> str:
    """Every other setting is the default, so bias tests and case studies are timed too."""
    database = folder / f"{texts}.db"
    flags = ["--sample", str(texts), "--database", f"sqlite:///{database}", "--no-report"]
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "audit", "run", "log.jsonl", *flags], cwd=folder, check=True, stdout=sys.stderr
    )
    seconds = time.perf_counter() - start
    with closing(sqlite3.connect(database)) as connection:
        [(explained, perturbations)] = connection.execute(_STORED)
    return f"| {explained:,} | {perturbations:,} | {seconds:.1f} | {explained / seconds:.1f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="JSON Lines with text and truth")
    parser.add_argument("--texts", type=int, nargs="+", default=[200, 1000])
    arguments = parser.parse_args()
    training, held_out = split_rows(arguments.file, max(arguments.texts))
    pipeline = make_pipeline(TfidfVectorizer(ngram_range=(1, 2)), LogisticRegression(C=10))
    pipeline.fit([row["text"] for row in training], [row["truth"] for row in training])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        joblib.dump(pipeline, folder / "tfidf.joblib")
        (folder / "audit.toml").write_text('[models.tfidf]\nsklearn = "tfidf.joblib"\n')
        (folder / "log.jsonl").write_text(
            "".join(json.dumps({"text": row["text"]}) + "\n" for row in held_out)
        )
        print("| texts | perturbations stored | seconds | texts a second |\n" + "| --- " * 4 + "|")
        for texts in arguments.texts:
            print(measure(folder, texts), flush=True)


if __name__ == "__main__":
    main()
