"""Time and memory of drawing 200 rows from a large log.

    python -m benchmarks.sampling [--rows 500000 5000000] [--formats csv parquet jsonl]

Each draw runs in a fresh process with no model, and memory is that whole process's peak. The draw does all
that a run's does: it drops repeated ids, counts a segment, and keeps mentions of 500 terms.
"""

import argparse
import json
import multiprocessing
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet

from audit.config.source import SampleSettings, SourceSettings
from audit.domain.logs import Window
from audit.logs.sampling import draw_sample

CHUNK_ROWS = 100_000
VOCABULARY = 20_000
WATCHED_TERMS = 500


def vocabulary() -> list[str]:
    """Made-up words, the commonest first and shortest."""
    random = np.random.default_rng(0)
    lengths = (
        2 + np.log10(np.arange(1, 2 * VOCABULARY)).astype(int) + random.integers(0, 4, 2 * VOCABULARY - 1)
    )
    words = ("".join(random.choice(list("etaoinshrdlucmfwypvbgk"), length)) for length in lengths)
    return list(dict.fromkeys(words))[:VOCABULARY]


def watched_terms() -> list[str]:
    """As with protected terms: a few are very common, most are rare, and some never occur."""
    words = vocabulary()
    ranks = np.geomspace(10, VOCABULARY - 1, WATCHED_TERMS * 3 // 4).astype(int)
    terms = list(dict.fromkeys(words[rank] for rank in ranks))
    absent = range(WATCHED_TERMS - len(terms))
    return terms + [f"{words[-n - 1]} {words[n]}z" if n % 4 else f"{words[-n - 1]}z" for n in absent]


def chunks(rows: int) -> Iterator[pa.Table]:
    """Texts of 5 to 45 words. One in 100 has a line break, and one id in 100 is a repeat."""
    random = np.random.default_rng(1)
    words = pa.array([*vocabulary(), "well,", "café", '"so"', "\n"])
    chances = np.concatenate([1 / np.arange(1, VOCABULARY + 1), [0.4, 0.02, 0.02, 0.0044]])
    draws = random.choice(len(words), 1 << 22, p=chances / chances.sum())
    for start in range(0, rows, CHUNK_ROWS):
        size = min(CHUNK_ROWS, rows - start)
        offsets = np.concatenate([[0], np.cumsum(random.integers(5, 46, size))]).astype(np.int32)
        tokens = words.take(draws[random.integers(0, len(draws), offsets[-1])])
        numbers = start + np.arange(size)
        ids = pa.array(numbers - (random.random(size) < 0.01)).cast(pa.string())
        yield pa.table(
            {
                "id": pc.binary_join_element_wise("request", ids, "-"),
                "timestamp": pa.array(1_767_225_600_000 + numbers * 1500, pa.timestamp("ms", "UTC")),
                "model_version": np.where(numbers < rows // 2, "v1", "v2"),
                "text": pc.binary_join(pa.ListArray.from_arrays(offsets, tokens), " "),
                "prediction": random.choice(["clean", "spam", "abuse"], size, p=[0.9, 0.099, 0.001]),
                "score": random.uniform(0.4, 1, size).round(4),
                "channel": random.choice(["web", "app", "mail"], size),
            }
        )


def write_log(file: Path, rows: int) -> None:
    if file.suffix == ".jsonl":
        with file.open("w") as stream:
            for chunk in chunks(rows):
                stream.writelines(json.dumps(row, default=str) + "\n" for row in chunk.to_pylist())
        return
    writer_class = pyarrow.parquet.ParquetWriter if file.suffix == ".parquet" else pyarrow.csv.CSVWriter
    with writer_class(str(file), next(chunks(1)).schema) as writer:
        for chunk in chunks(rows):
            writer.write_table(chunk)


def measure(file: Path) -> tuple[float, float]:
    """Seconds and megabytes."""
    source, watch = SourceSettings(path=file, segments=("channel",)), watched_terms()
    started = time.perf_counter()
    sample = draw_sample(source, SampleSettings(size=200), Window(), watch=watch)
    seconds = time.perf_counter() - started
    if len(sample.rows) != 200 or sample.rejected_count:
        raise RuntimeError(f"{len(sample.rows)} rows were drawn and {sample.rejected_count} rejected")
    unit = 1 if sys.platform == "darwin" else 1024
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def in_fresh_process(function: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(function, *arguments).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rows", type=int, nargs="+", default=[500_000, 5_000_000])
    parser.add_argument(
        "--formats", nargs="+", default=["csv", "parquet"], choices=["csv", "parquet", "jsonl"]
    )
    parser.add_argument("--folder", type=Path, help="where to keep the generated logs for the next time")
    options = parser.parse_args()
    print("| format | rows | file, MB | seconds | peak memory, MB |\n" + "| --- " * 5 + "|")
    with tempfile.TemporaryDirectory() as scratch:
        for extension in options.formats:
            for rows in options.rows:
                file = (options.folder or Path(scratch)) / f"log-{rows}.{extension}"
                if not file.exists():
                    in_fresh_process(write_log, file, rows)
                seconds, memory = in_fresh_process(measure, file)
                size = file.stat().st_size / 1e6
                print(f"| {extension} | {rows:,} | {size:,.0f} | {seconds:.1f} | {memory:.0f} |", flush=True)


if __name__ == "__main__":
    main()
