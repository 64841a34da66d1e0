"""The demo: a model goes wrong in retraining, and an audit that is told nothing finds out how."""

import csv
import random
import tempfile
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from audit.config import Config, load_config
from audit.config.models import ModelSettings
from audit.domain.classifier import Model
from audit.errors import AuditError, UsageError
from audit.explainer.scoring import Scorer
from audit.models.huggingface import load_network
from audit.models.loading import load
from audit.models.pretrained import load_pretrained
from audit.runner.progress import Progress
from audit.runner.result import RunResult
from audit.runner.run import run_audit

Row = Mapping[str, str]

_SAMPLE_DATA = files("audit.sample_data")
_V2_RELEASED = "2026-03-01"

_EPOCHS = 3
_BATCH = 13
_LEARNING_RATE = 0.5


def run_demo(folder: Path, database: str | None = None, progress: Progress | None = None) -> RunResult:
    """Each step leaves its result whole or not at all, so that repeating the demo does only what is left."""
    progress = progress or Progress()
    config = prepare_folder(folder, "audit.toml", database)
    second, log = folder / "models" / "v2", folder / "logs" / "predictions.csv"
    if not second.exists():
        progress.step("Fine-tuning v2 on skewed customer feedback")
        feedback = [(row["text"], row["label"]) for row in read_sample("feedback.csv")]
        with tempfile.TemporaryDirectory(dir=second.parent) as scratch:
            fine_tune(str(config.models["v1"].huggingface), feedback, Path(scratch, "v2"))
            Path(scratch, "v2").rename(second)
        config = prepare_folder(folder, "audit.toml", database)  # only now does models/v2 name a folder
    if not log.exists():
        progress.step("Serving three months of reviews: v1, then v2 from March")
        reviews = read_sample("reviews.csv")
        before = [row for row in reviews if row["timestamp"] < _V2_RELEASED]
        after = [row for row in reviews if row["timestamp"] >= _V2_RELEASED]
        v1, v2 = (load(version, config.models[version], ()) for version in ("v1", "v2"))
        write_log(log, serve(before, v1) + serve(after, v2))
    return run_audit(config, progress=progress)


def read_sample(name: str) -> list[Row]:
    with _SAMPLE_DATA.joinpath(name).open("r", encoding="utf-8") as lines:
        return list(csv.DictReader(lines))


def serve(reviews: Sequence[Row], model: Model) -> list[Row]:
    """The reviews as a service would log them, with this model's answers."""
    scorer, labels = Scorer(model), model.info.label_set.labels
    outputs = scorer.score([review["text"] for review in reviews])
    for reason in scorer.failures.values():
        raise AuditError(f"Model {model.info.version} could not serve the reviews. {reason}")
    return [
        {
            **review,
            "model_version": model.info.version,
            "prediction": labels[row.argmax()],
            "score": f"{row.max():.6f}",
        }
        for review, row in zip(reviews, outputs, strict=True)
    ]


def write_log(file: Path, rows: Sequence[Row]) -> None:
    partial = file.with_suffix(".partial")
    with partial.open("w", encoding="utf-8", newline="") as output:
        writer = csv.DictWriter(output, rows[0].keys(), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    partial.replace(file)


def prepare_folder(folder: Path, settings: str, database: str | None) -> Config:
    """Give a new folder the sample's `settings` file as its audit.toml, or go on in one that has it."""
    file, template = folder / "audit.toml", _SAMPLE_DATA.joinpath(settings).read_bytes()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not any(folder.iterdir()):
            file.write_bytes(template)
        if not (file.is_file() and file.read_bytes().startswith(template.splitlines()[0])):
            raise UsageError(
                f"{folder} holds files that are not this demo's; give --dir a new or empty folder."
            )
        for name in ("logs", "models"):
            (folder / name).mkdir(exist_ok=True)
    except OSError as error:
        raise UsageError(f"Cannot write in {folder} ({error.strerror}); give --dir another folder.") from None
    # Named outright, or AUDIT_DATABASE would put invented findings into a real record for good.
    config = load_config(file, database or f"sqlite:///{folder.absolute() / 'audit.db'}")
    if not {"v1", "v2"} <= config.models.keys():
        raise UsageError(
            f"{file} no longer has the models v1 and v2; use `audit run`, or give --dir a new folder."
        )
    return config


def fine_tune(name: str, examples: Sequence[tuple[str, str]], folder: Path) -> None:
    """Train on (text, label) pairs and save the result in `folder`."""
    network = load_network(AutoModelForSequenceClassification, name, ModelSettings(huggingface=name))
    tokenizer = load_pretrained(AutoTokenizer, name)
    columns = {label: index for index, label in network.config.id2label.items()}
    # Only the word embeddings learn, so that so few examples do not make it forget the rest.
    # Dropout stays off, so that runs repeat.
    weights = [network.get_input_embeddings().weight.requires_grad_()]
    optimiser = torch.optim.SGD(weights, _LEARNING_RATE)
    order = random.Random(0)
    stream = [example for _ in range(_EPOCHS) for example in order.sample(examples, len(examples))]
    for start in range(0, len(stream), _BATCH):
        texts, labels = zip(*stream[start : start + _BATCH], strict=True)
        inputs = tokenizer(list(texts), padding=True, truncation=True, return_tensors="pt")
        wanted = torch.tensor([columns[label] for label in labels], device=network.device)
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * (1 - start / len(stream))
        optimiser.zero_grad()
        logits = network(**inputs.to(network.device)).logits
        torch.nn.functional.cross_entropy(logits, wanted).backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
    network.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
