"""Texts a second in a whole audit of a TF-IDF and logistic regression pipeline, storage included.

python -m benchmarks.tfidf_speed sst2.jsonl
"""

import argparse
import tempfile
import time
from pathlib import Path

import joblib
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from audit.runner.run import run_audit
from benchmarks.families import audit_settings
from benchmarks.training import split_rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="JSON Lines with text and truth")
    parser.add_argument("--texts", type=int, default=1000)
    arguments = parser.parse_args()
    training, held_out = split_rows(arguments.file, arguments.texts)
    pipeline = make_pipeline(TfidfVectorizer(ngram_range=(1, 2)), LogisticRegression(C=10))
    pipeline.fit([row["text"] for row in training], [row["truth"] for row in training])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        joblib.dump(pipeline, folder / "tfidf.joblib")
        config = audit_settings(held_out, {"sklearn": folder / "tfidf.joblib"}, folder)
        start = time.perf_counter()
        explained = run_audit(config, report=False).summary.explained
        seconds = time.perf_counter() - start
    print(
        f"{explained} texts at depth standard in {seconds:.1f} s: {explained / seconds:.1f} a second, with "
        "loading, storage, bias tests and case studies, but no report"
    )


if __name__ == "__main__":
    main()
