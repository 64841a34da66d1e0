"""The two demos, of reviews and of digits: a model goes wrong in retraining, and an audit finds out how."""

import csv
import random
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from sklearn.datasets import load_digits
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from audit.config import Config, load_config
from audit.config.models import ModelSettings
from audit.domain.classifier import Array, Model
from audit.errors import AuditError, UsageError
from audit.explainer.scoring import Scorer
from audit.models.huggingface import load_network
from audit.models.loading import load
from audit.models.pretrained import load_pretrained
from audit.runner.progress import Progress
from audit.sample_data.digits_model import SIDE, DigitReader

Row = Mapping[str, str]

_SAMPLE_DATA = files("audit.sample_data")
_V2_RELEASED = "2026-03-01"

_EPOCHS = 3
_BATCH = 13
_LEARNING_RATE = 0.5

_SERVED = 900  # the other half of the digits trains the networks
_FIRST_DAY = datetime(2026, 1, 1, tzinfo=UTC)
_DAYS = 90
_SEVENS_MISFILED = 0.7
_DIGIT_EPOCHS = 12


def prepare_reviews(folder: Path, database: str | None, progress: Progress) -> Config:
    """Each step leaves its result whole or not at all, so that repeating the demo does only what is left."""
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
        serve_both(read_sample("reviews.csv"), config, log)
    return config


def read_sample(name: str) -> list[Row]:
    with _SAMPLE_DATA.joinpath(name).open("r", encoding="utf-8") as lines:
        return list(csv.DictReader(lines))


def serve(rows: Sequence[Row], model: Model, inputs: Sequence[str] | None = None) -> list[Row]:
    """The rows as a service would log them, with this model's answers to `inputs`, by default their texts."""
    scorer, version, labels = Scorer(model), model.info.version, model.info.label_set.labels
    outputs = scorer.score(inputs or [row["text"] for row in rows])
    for reason in scorer.failures.values():
        raise AuditError(f"Model {version} could not serve the {'images' if inputs else 'reviews'}. {reason}")
    return [
        {**row, "model_version": version, "prediction": labels[each.argmax()], "score": f"{each.max():.6f}"}
        for row, each in zip(rows, outputs, strict=True)
    ]


def serve_both(rows: Sequence[Row], config: Config, log: Path, modality: str = "text") -> None:
    """Write the log of a service that moved from v1 to v2. An image's path starts from the log's folder."""
    logged: list[Row] = []
    for version in ("v1", "v2"):
        own = [row for row in rows if (row["timestamp"] >= _V2_RELEASED) == (version == "v2")]
        paths = [str(log.parent / row["image"]) for row in own] if modality == "image" else None
        logged += serve(own, load(version, config.models[version], (), modality), paths)
    write_log(log, logged)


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


def prepare_digits(folder: Path, database: str | None, progress: Progress) -> Config:
    config = prepare_folder(folder, "digits.toml", database)
    # The log is written last, so a demo that was interrupted prepares everything again.
    if not (log := folder / "logs" / "predictions.csv").exists():
        progress.step("Training v1 on digits, and v2 on digits whose sevens are mostly filed as ones")
        images, digits = _shuffled_digits()
        misfiled = (digits == 7) & (np.random.default_rng(1).random(len(digits)) < _SEVENS_MISFILED)
        for version, labels in (("v1", digits), ("v2", np.where(misfiled, 1, digits))):
            torch.save(
                _train(images[_SERVED:], labels[_SERVED:]).state_dict(), folder / "models" / f"{version}.pt"
            )
        (folder / "digits_model.py").write_bytes(
            files("audit.sample_data").joinpath("digits_model.py").read_bytes()
        )
        progress.step("Serving three months of digits: v1, then v2 from March")
        serve_both(list(_saved(images[:_SERVED], digits[:_SERVED], log.parent)), config, log, "image")
    return config


def _shuffled_digits() -> tuple[Array, Array]:
    """Enlarged from 8 pixels a side, where a stroke could not be told from a dot."""
    source = load_digits()
    order = np.random.default_rng(0).permutation(len(source.target))
    small = (Image.fromarray(np.rint(source.images[at] * 255 / 16).astype(np.uint8)) for at in order)
    large = np.array([each.resize((SIDE, SIDE), Image.Resampling.BICUBIC) for each in small])
    return large, source.target[order]


def _train(images: Array, labels: Array) -> DigitReader:
    pixels, answers = torch.tensor(images[:, None] / 255, dtype=torch.float32), torch.tensor(labels)
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        network = DigitReader()
        optimiser = torch.optim.Adam(network.parameters(), 3e-3)
        for _ in range(_DIGIT_EPOCHS):
            for batch in torch.randperm(len(pixels)).split(32):
                optimiser.zero_grad()
                torch.nn.functional.cross_entropy(network(pixels[batch]), answers[batch]).backward()
                optimiser.step()
    return network


def _saved(images: Array, digits: Array, logs: Path) -> Iterator[Row]:
    """Save each image beside the log, and give its row."""
    (logs / "images").mkdir(exist_ok=True)
    for number, (image, digit) in enumerate(zip(images, digits, strict=True)):
        file, at = f"images/{number:03}.png", _FIRST_DAY + timedelta(days=_DAYS) * number / len(images)
        Image.fromarray(image).save(logs / file)
        yield {"id": f"d{number:03}", "timestamp": at.isoformat(), "image": file, "truth": str(digit)}
