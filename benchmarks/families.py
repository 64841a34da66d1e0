"""The T-EBAnO paper's section 6.5: the highest and lowest nPIR of each text, by model and task.

    python -m benchmarks.families agnews.jsonl cola.jsonl

Each file is JSON Lines with `text` and `truth`. The models are small and trained from scratch, so they are
less accurate than the paper's pretrained ones. Held-out texts go through a whole audit, and the figures are
read from its views.
"""

import argparse
import json
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from audit.config import Config
from audit.runner.run import run_audit
from benchmarks.recurrent import train_recurrent
from benchmarks.training import Row, split_rows, train_transformer

FAMILIES = {"bert": "BERT", "albert": "ALBERT", "ulmfit": "ULMFiT-style"}

# The paper's three methods alone, so that our minimal feature does not flatter the highest nPIR.
_EXTREMES = """
    SELECT e.prediction_id, e.label, max(p.npir), min(p.npir)
    FROM v_explanations e JOIN v_perturbations p USING (explanation_id)
    WHERE p.kind = 'removal' AND p.method IN ('pos', 'sentence', 'mlwe') GROUP BY 1, 2
"""


def audit_settings(rows: Sequence[Row], model: dict[str, Any], folder: Path) -> Config:
    """Log `rows`, with their positions as ids, and configure an audit of them all."""
    log = folder / "log.jsonl"
    log.write_text("".join(json.dumps({"id": n, "text": row["text"]}) + "\n" for n, row in enumerate(rows)))
    return Config.model_validate(
        {
            "database": f"sqlite:///{folder / 'audit.db'}",
            "reports": folder / "reports",
            "source": {"path": log},
            "models": {"small": model},
            "sample": {"size": len(rows)},
            "explain": {"search_budget": 4},  # the minimal search is not measured here
            "bias": {"enabled": False},
            "case_studies": {"count": 0},
        }
    )


def train(family: Any, rows: Sequence[Row], folder: Path) -> dict[str, Any]:
    if family == "ulmfit":
        return {"python": train_recurrent(rows, folder, family), "python_path": folder}
    return {"huggingface": str(train_transformer(rows, folder, family))}


def measure(file: Path, family: str, texts: int, folder: Path) -> list[str]:
    training, held_out = split_rows(file, texts)
    config = audit_settings(held_out, train(family, training, folder / "model"), folder)
    run_audit(config, report=False)
    with closing(sqlite3.connect(folder / "audit.db")) as database:
        ids, labels, highest, lowest = zip(*database.execute(_EXTREMES), strict=True)
    accuracy = np.mean([held_out[int(n)]["truth"] == label for n, label in zip(ids, labels, strict=True)])
    majority = max(Counter(row["truth"] for row in held_out).values()) / len(held_out)
    return [
        *(file.stem, FAMILIES[family], str(len(ids)), f"{accuracy:.1%}", f"{majority:.1%}"),
        *(quartiles(highest), quartiles(lowest), f"{np.mean(np.array(highest) >= 0.5):.0%}"),
    ]


def quartiles(values: Sequence[float]) -> str:
    return " / ".join(f"{value:.2f}" for value in np.quantile(values, [0.25, 0.5, 0.75]))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--texts", type=int, default=512, help="held out and explained; the paper's 512")
    parser.add_argument("--families", nargs="+", choices=FAMILIES, default=list(FAMILIES))
    arguments = parser.parse_args()
    print(
        "| task | model | texts | accuracy | majority class | highest nPIR, quartiles | lowest nPIR, "
        "quartiles | highest ≥ 0.5 |"
    )
    print("| --- " * 8 + "|")
    for file in arguments.files:
        for family in arguments.families:
            with tempfile.TemporaryDirectory() as folder:
                print("|", " | ".join(measure(file, family, arguments.texts, Path(folder))), "|", flush=True)


if __name__ == "__main__":
    main()
