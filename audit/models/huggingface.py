"""Load a Hugging Face classifier of texts or of images, and refuse what cannot be audited."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from PIL import Image
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils import cached_file

from audit.config.models import ModelSettings
from audit.domain.classifier import Array, LabelSet, Model, ModelInfo
from audit.errors import AuditError
from audit.models.engine.classifier import TransformerClassifier
from audit.models.fingerprint import fingerprint_files, fingerprint_object
from audit.models.images import TorchImageClassifier
from audit.models.pretrained import check_weights, load_pretrained
from audit.models.validation import checked_labels

_SETTINGS_FILES = (
    "config.json",
    "preprocessor_config.json",
    "added_tokens.json",
    "special_tokens_map.json",
    "tokenizer*",
    "vocab.*",
    "merges.txt",
    "*.model",
)

_EXAMPLE_SIZES = ((64, 48), (40, 72))
_SCALING_TOLERANCE = 1e-4


def load_huggingface(version: str, settings: ModelSettings) -> Model:
    name = str(settings.huggingface)
    network = load_network(AutoModelForSequenceClassification, name, settings)
    tokenizer = load_pretrained(AutoTokenizer, name, settings.revision)
    _check_tokenizer(name, tokenizer)
    # Its head has the same name and shape as a text classifier's, so no weight is missing.
    if any(each.endswith("ForTokenClassification") for each in network.config.architectures or ()):
        raise AuditError(f"The model '{name}' labels tokens; use a checkpoint that classifies whole texts.")
    if network.config.get_text_config().pad_token_id is None:
        # A decoder refuses batches without one. Nothing is ever padded, so it need match no token.
        network.config.get_text_config().pad_token_id = -1
    activation = choose_activation(name, network.config, settings)
    max_length = _max_length(name, network, tokenizer, settings.max_length)
    classifier = TransformerClassifier(network, tokenizer, max_length, multi_label=activation == "sigmoid")
    if len(set(classifier.labels)) < len(classifier.labels):
        raise AuditError(
            f"The model '{name}' gives two outputs one label; correct id2label in its config.json."
        )
    one_stack = not network.config.is_encoder_decoder
    info = ModelInfo(
        version=version,
        kind="huggingface",
        source=name if settings.revision is None else f"{name}@{settings.revision}",
        # The same files under another cut or activation give other answers, so drift is not the traffic's.
        fingerprint=fingerprint_object(
            (fingerprint_checkpoint(name, settings.revision), max_length, activation)
        ),
        label_set=LabelSet(classifier.labels, classifier.multi_label),
        activation=activation,
        engine=classifier.engine,
        max_length=max_length,
        has_hidden_states=one_stack and classifier.gives_hidden_states(),
        has_gradients=one_stack and classifier.gives_gradients(),
    )
    return Model(info, classifier)


def load_network(auto_class: Any, name: str, settings: ModelSettings) -> Any:
    """The frozen float32 network on its device."""
    if Path(name).is_absolute() and not Path(name).exists():
        raise AuditError(f"The model's folder {name} does not exist; check its path.")
    network, report = load_pretrained(
        auto_class, name, settings.revision, dtype=torch.float32, output_loading_info=True
    )
    check_weights(name, settings.revision, report["missing_keys"], report["unexpected_keys"])
    device = settings.device or ("cuda" if torch.cuda.is_available() else "cpu")
    if device.startswith("cuda"):
        # TensorFloat-32 keeps only ten bits.
        torch.backends.cuda.matmul.fp32_precision = torch.backends.cudnn.fp32_precision = "ieee"
    try:
        return network.eval().requires_grad_(False).to(device)
    except (RuntimeError, AssertionError) as error:
        raise AuditError(
            f"The model '{name}' cannot use the device '{device}'; set device = \"cpu\"."
        ) from error


def choose_activation(name: str, config: Any, settings: ModelSettings) -> str:
    """What transformers' own pipeline applies, unless the settings say otherwise."""
    if settings.activation == "softmax" and config.num_labels == 1:
        raise AuditError(f"The model '{name}' has one output, whose softmax is always 1; use \"sigmoid\".")
    if settings.activation:
        return settings.activation
    if config.problem_type == "regression":
        raise AuditError(
            f"The model '{name}' is a regression model and gives no probabilities; "
            'if its outputs are logits, set activation = "sigmoid" or "softmax".'
        )
    independent = config.problem_type == "multi_label_classification" or config.num_labels == 1
    return "sigmoid" if independent else "softmax"


def fingerprint_checkpoint(name: str, revision: str | None) -> str:
    """Hash the weights, tokenizer and configuration that were loaded, and no other file beside them."""
    folder = Path(cached_file(name, "config.json", revision=revision, local_files_only=True)).parent
    weights = list(folder.glob("model*.safetensors")) or list(folder.glob("pytorch_model*.bin"))
    return fingerprint_files(
        {*weights, *(path for pattern in _SETTINGS_FILES for path in folder.glob(pattern))}
    )


def _check_tokenizer(name: str, tokenizer: Any) -> None:
    # With no tokenizer files, transformers builds one that knows only the special tokens.
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise AuditError(f"The model '{name}' has no tokenizer files; save its tokenizer in the same folder.")
    if not tokenizer.is_fast:
        raise AuditError(
            f"The tokenizer of '{name}' gives no character offsets; "
            'wrap the model with python = "module:factory".'
        )


def _max_length(name: str, network: Any, tokenizer: Any, configured: int | None) -> int | None:
    """With relative positions alone, as in DeBERTa-v3 and XLNet, a model and its pipeline read on."""
    positions = getattr(network.config.get_text_config(), "max_position_embeddings", None) or -1
    if positions < 0 or not getattr(network.config, "position_biased_input", True):
        return configured
    # RoBERTa's family starts counting after its padding token: 514 positions hold 512 tokens.
    reserved = getattr(getattr(network.base_model, "embeddings", None), "padding_idx", None)
    capacity = positions - (0 if reserved is None else reserved + 1)
    if configured and configured > capacity:
        raise AuditError(
            f"max_length is {configured}, but the model '{name}' holds {capacity} tokens; lower it."
        )
    return configured or min(tokenizer.model_max_length, capacity)


def load_huggingface_images(version: str, settings: ModelSettings) -> Model:
    """With the model's own resizing and normalisation."""
    from transformers import AutoImageProcessor, AutoModelForImageClassification  # slow to load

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
