"""What the benchmarks of explanations share: their texts, their arguments and the stock model."""

import argparse
import json
import random
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from scipy.special import expit, softmax
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from audit.config.analysis import ExplainSettings
from audit.config.models import ModelSettings
from audit.domain.classifier import Array, Model
from audit.domain.explanation import Outcome
from audit.models.loading import load_model
from audit.runner.explaining.chunks import MOST_PREDICTIONS
from audit.runner.modalities import Texts


def text_arguments(description: str | None, count: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("model", help="a Hugging Face name or folder")
    parser.add_argument("file", type=Path, help="JSON Lines with `text`")
    parser.add_argument("--count", type=int, default=count)
    parser.add_argument("--words", type=int, nargs=2, default=(1, 10_000), metavar=("LEAST", "MOST"))
    parser.add_argument("--skip", type=int, default=200, help="leading rows left out, which are for tuning")
    return parser


def choose_texts(arguments: argparse.Namespace) -> list[str]:
    least, most = arguments.words
    lines = arguments.file.read_text("utf-8").split("\n")[arguments.skip :]
    texts = [json.loads(line)["text"] for line in lines if line]
    fitting = [text for text in dict.fromkeys(texts) if least <= len(text.split()) <= most]
    return random.Random(0).sample(fitting, arguments.count)


def clock() -> float:
    """With OMP_NUM_THREADS=1, processor time, which other programs on the machine do not disturb."""
    return time.process_time() if torch.get_num_threads() == 1 else time.perf_counter()


def load_ours(name: str) -> Model:
    return load_model("ours", ModelSettings(huggingface=name))


def explain_all(texts: Sequence[str], model: Model, settings: ExplainSettings) -> list[Outcome]:
    """In the chunks that a run commits, so that batches are no fuller than in a real audit."""
    outcomes = []
    for start in range(0, len(texts), MOST_PREDICTIONS):
        chunk = {str(at): text for at, text in enumerate(texts[start : start + MOST_PREDICTIONS], start)}
        outcomes += Texts(settings.spacy).explain(chunk, model, settings, seed=0)
    if failed := [outcome.reason for outcome in outcomes if outcome.status != "explained"]:
        raise SystemExit(f"{len(failed)} texts were not explained: {failed[0]}")
    return outcomes


class Stock:
    """Plain transformers in padded batches of 16. It counts the texts that it scores."""

    def __init__(self, name: str, ours: Model) -> None:
        self.network = AutoModelForSequenceClassification.from_pretrained(name, dtype=torch.float32)
        self.network.eval().requires_grad_(False)
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.info = ours.info
        self.scored = 0

    def encode(self, texts: Sequence[str], **options: bool) -> dict[str, torch.Tensor]:
        limit = self.info.max_length
        return self.tokenizer(
            list(texts), padding=True, truncation=True, max_length=limit, return_tensors="pt", **options
        )

    @torch.inference_mode()
    def predict(self, texts: Sequence[str]) -> Array:
        self.scored += len(texts)
        batches = (self.encode(texts[start : start + 16]) for start in range(0, len(texts), 16))
        logits = np.concatenate([self.network(**batch).logits.double().numpy() for batch in batches])
        return expit(logits) if self.info.label_set.multi_label else softmax(logits, axis=1)


def print_header(*names: str) -> None:
    print()
    print_row(*names)
    print_row(*["---"] * len(names))


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
