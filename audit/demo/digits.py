"""The image demo: a reader of digits is retrained on mislabelled data, and an audit shows what it lost."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from sklearn.datasets import load_digits

from audit.config import Config
from audit.demo.reviews import Row, prepare_folder, serve_both
from audit.domain.classifier import Array
from audit.runner.progress import Progress
from audit.sample_data.digits_model import SIDE, DigitReader

_SERVED = 900  # the other half of the digits trains the networks
_FIRST_DAY = datetime(2026, 1, 1, tzinfo=UTC)
_DAYS = 90
_SEVENS_MISFILED = 0.7
_EPOCHS = 12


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
        for _ in range(_EPOCHS):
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
