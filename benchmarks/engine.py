"""The scoring engine beside stock transformers and this processor's best float32 matmul.

python -m benchmarks.engine MODEL imdb.jsonl --count 16 --words 55 110

It times a whole `standard` run with its storage, then scores the distinct texts that the run stored.
"""

import json
import tempfile
import time
import timeit
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch

from audit.config import Config
from audit.domain.explanation import Outcome
from audit.explainer.perturb import remove
from audit.models.engine.kernels import onednn_linear, pack_weight
from audit.runner.run import run_audit
from audit.store.database import open_database
from audit.store.outcomes import load_outcomes
from benchmarks.harness import Stock, choose_texts, load_ours, print_header, print_row, text_arguments


def timed_run(name: str, texts: Sequence[str]) -> tuple[float, list[Outcome]]:
    """Sampling, explaining and storing, without the bias tests, case studies and report."""
    with tempfile.TemporaryDirectory() as folder:
        log, url = Path(folder, "log.jsonl"), f"sqlite:///{folder}/audit.db"
        log.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
        config = Config().override(
            database=url, source={"path": log}, bias={"enabled": False}, case_studies={"count": 0}
        )
        started = time.perf_counter()
        result = run_audit(config, model=name, report=False)
        seconds = time.perf_counter() - started
        with open_database(url) as db:
            return seconds, list(load_outcomes(db, result.run_id))


def stored_probabilities(outcomes: Sequence[Outcome]) -> dict[str, tuple[float, ...]]:
    return {
        remove(outcome.document, each.feature.positions): each.probabilities
        for outcome in outcomes
        for explanation in outcome.explanations
        for each in explanation.perturbations
    }


def stock_operations(stock: Stock, texts: Sequence[str]) -> float:
    """Floating-point operations in the matmuls of an encoder's layers, with no padding."""
    config, lengths = stock.network.config, stock.encode(texts)["attention_mask"].sum(1).double()
    linear = (layer for layer in stock.network.base_model.named_modules() if "pooler" not in layer[0])
    weights = sum(layer.weight.numel() for _, layer in linear if isinstance(layer, torch.nn.Linear))
    attention = 2 * config.num_hidden_layers * config.hidden_size
    return float(2 * (weights * lengths + attention * lengths**2).sum())


@torch.inference_mode()
def best_matmul_rates() -> dict[str, float]:
    """Operations a second for each of torch's two kernels, at its best shape and in its best of 8 tries."""
    rates = {"default": 0.0, "oneDNN": 0.0}
    for rows, inner, columns in [(512, 768, 3072), (2048, 768, 3072), (2048, 3072, 768), (2048, 2048, 2048)]:
        inputs, weight = torch.rand(rows, inner), torch.rand(columns, inner)
        kernels = {
            "default": partial(torch.mm, inputs, weight.T, out=torch.empty(rows, columns)),
            "oneDNN": partial(onednn_linear, inputs, pack_weight(weight), None),
        }
        for name, kernel in kernels.items():
            seconds = min(timeit.repeat(kernel, number=1, repeat=8))
            rates[name] = max(rates[name], 2 * rows * inner * columns / seconds)
    return rates


def main() -> None:
    arguments = text_arguments(__doc__, count=16).parse_args()
    timed_run(arguments.model, ["Start-up is left out."])
    run_seconds, outcomes = timed_run(arguments.model, choose_texts(arguments))
    stored = stored_probabilities(outcomes)
    texts, model = list(stored), load_ours(arguments.model)
    stock = Stock(arguments.model, model)

    started = time.perf_counter()
    expected = stock.predict(texts)
    stock_seconds = time.perf_counter() - started
    engine_seconds = timeit.timeit(partial(model.classifier.predict, texts), number=1)
    rates, operations = best_matmul_rates(), stock_operations(stock, texts)

    print(f"{len(texts)} distinct texts; engine: {model.info.engine}")
    print(f"Largest difference of a stored probability: {np.abs(expected - list(stored.values())).max():.1e}")
    print("Best matmul in GFLOP/s:", ", ".join(f"{name} {rate / 1e9:.0f}" for name, rate in rates.items()))
    print_header("", "seconds", "speed over stock", "share of the best matmul rate")
    for name, seconds in [("stock", stock_seconds), ("engine", engine_seconds), ("whole run", run_seconds)]:
        share = operations / seconds / max(rates.values())
        print_row(name, f"{seconds:.1f}", f"{stock_seconds / seconds:.2f}", f"{share:.0%}")


if __name__ == "__main__":
    main()
