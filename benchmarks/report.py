"""How long `audit report` takes for the latest run of a database, start-up included.

    python -m benchmarks.report DATABASE_URL [--repeats N]

`benchmarks.history` makes a large database. Each report that is timed is entered in its ledger.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def seconds_to_write(url: str, output: Path) -> float:
    command = [sys.executable, "-m", "audit", "report", "--database", url, "--output", str(output)]
    started = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    print("| format | median seconds | kB |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        for format in ("html", "pdf", "json"):
            output = Path(folder, f"report.{format}")
            seconds = statistics.median(
                seconds_to_write(arguments.url, output) for _ in range(arguments.repeats)
            )
            print(f"| {format} | {seconds:.1f} | {output.stat().st_size / 1000:,.0f} |")


if __name__ == "__main__":
    main()
