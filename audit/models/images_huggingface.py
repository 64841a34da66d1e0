"""Load a Hugging Face image classifier, with its own resizing and normalisation."""

from typing import Any

import numpy as np
import torch
from PIL import Image
from transformers import AutoImageProcessor, AutoModelForImageClassification

from audit.config.models import ModelSettings
from audit.domain.classifier import Array, Model, ModelInfo
from audit.errors import AuditError
from audit.models.huggingface import choose_activation, fingerprint_checkpoint, load_network
from audit.models.images import TorchImageClassifier
from audit.models.pretrained import load_pretrained
from audit.models.validation import checked_labels

_EXAMPLE_SIZES = ((64, 48), (40, 72))
_SCALING_TOLERANCE = 1e-4


def load_huggingface_images(version: str, settings: ModelSettings) -> Model:
    name = str(settings.huggingface)
    network = load_network(AutoModelForImageClassification, name, settings)
    processor = load_pretrained(AutoImageProcessor, name, settings.revision)
    mode = "L" if getattr(network.config, "num_channels", 3) == 1 else "RGB"
    reordered = getattr(processor, "do_flip_channel_order", False)

    def process(image: Image.Image, **options: Any) -> Array:
        return np.asarray(processor(image.convert(mode), return_tensors="pt", **options)["pixel_values"][0])

    def prepare(image: Image.Image) -> Array:
        levels = process(image, do_rescale=False, do_normalize=False)
        return levels[::-1] if reordered else levels

    def scale(pixels: torch.Tensor) -> torch.Tensor:
        return black + (white - black) * (pixels.flip(1) if reordered else pixels)

    # The processor passes no gradients, so its scaling is measured, and then compared with the real thing.
    noise = np.random.default_rng(0).integers(0, 256, (*_EXAMPLE_SIZES[0], 3), np.uint8)
    examples = [Image.fromarray(noise).resize(size) for size in _EXAMPLE_SIZES]
    try:
        black, white = (
            torch.tensor(process(Image.new("L", _EXAMPLE_SIZES[0], level))[:, :1, :1], device=network.device)
            for level in (0, 255)
        )
        ours = scale(
            torch.tensor(np.stack([prepare(each) for each in examples]) / 255, device=network.device)
        )
        np.testing.assert_allclose(ours.cpu(), [process(each) for each in examples], atol=_SCALING_TOLERANCE)
    except (AssertionError, KeyError, IndexError, TypeError, ValueError, RuntimeError) as error:
        raise AuditError(
            f"The image processor of '{name}' does more than resize to one size and scale each channel; "
            'wrap the model in a torch module with python = "module:factory".'
        ) from error

    activation = choose_activation(name, network.config, settings)
    label_set = checked_labels(version, _distinct_labels(network.config), activation == "sigmoid")
    source = name if settings.revision is None else f"{name}@{settings.revision}"
    fingerprint = fingerprint_checkpoint(name, settings.revision)
    info = ModelInfo(version, "huggingface", source, fingerprint, label_set, activation, has_gradients=True)

    def logits(pixels: torch.Tensor) -> torch.Tensor:
        return network(pixel_values=scale(pixels)).logits

    return Model(info, TorchImageClassifier(logits, prepare, label_set, network.device))


def _distinct_labels(config: Any) -> list[str]:
    """ImageNet itself has two classes called `crane`, so a repeated name gets its output's number."""
    names = [str(config.id2label[index]) for index in range(config.num_labels)]
    return [name if names.index(name) == index else f"{name} ({index})" for index, name in enumerate(names)]
