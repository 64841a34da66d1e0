"""Image classifiers: a torch module of the user's, or a Hugging Face model."""

import stat
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from PIL import Image, ImageFile, ImageOps

from audit.config.models import ModelSettings
from audit.domain.cases import UnreadableImageError
from audit.domain.classifier import Array, LabelSet, Model, ModelInfo, Target
from audit.errors import AuditError
from audit.models.fingerprint import fingerprint_object
from audit.models.python import call_factory
from audit.models.validation import checked_labels, describe_failure

MOST_PIXELS = 50_000_000
MOST_BYTES = 100 * 2**20
MOST_ELONGATED = 100  # resizing by the shorter side would make a thinner strip enormous
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM")

_VALUES_A_BATCH = 1_200_000  # eight photographs of 224 pixels a side
_SMALLEST_PROBABILITY = 1e-30

Network = Callable[[torch.Tensor], torch.Tensor]  # pixels -> logits


@dataclass(frozen=True, slots=True)
class TorchImageClassifier:
    network: Network
    prepare: Callable[[Image.Image], Array]
    label_set: LabelSet
    device: torch.device

    @property
    def labels(self) -> Sequence[str]:
        return self.label_set.labels

    def read(self, path: str) -> Array:
        return self.prepare(open_image(path)).astype(np.float32) / 255

    def predict(self, paths: Sequence[str]) -> Array:
        return np.concatenate([self.predict_pixels(self.read(path)[None]) for path in paths])

    def predict_pixels(self, pixels: Array) -> Array:
        with torch.no_grad():
            logits = torch.cat([self._logits(batch).cpu() for _, batch in self._batches(pixels)]).double()
        return (logits.sigmoid() if self.label_set.multi_label else logits.softmax(dim=1)).numpy()

    def pixel_gradients(self, pixels: Array, targets: Sequence[Target]) -> tuple[Array, Array]:
        columns = torch.tensor([[target.index] for target in targets], device=self.device)
        values, gradients = [], []
        for rows, batch in self._batches(pixels):
            with torch.enable_grad():
                logits = self._logits(batch.requires_grad_().clamp(0, 1))
                if self.label_set.multi_label:
                    signs = logits.new_tensor([[-1 if target.negated else 1] for target in targets[rows]])
                    logs = torch.nn.functional.logsigmoid(signs * logits)
                else:
                    logs = logits.log_softmax(dim=1)
                own = logs.gather(1, columns[rows])[:, 0]
                gradients.append(torch.autograd.grad(own.sum(), batch)[0].cpu())
            values.append(own.detach().cpu())
        return torch.cat(values).numpy(), torch.cat(gradients).numpy()

    def _logits(self, pixels: torch.Tensor) -> torch.Tensor:
        logits = self.network(pixels)
        # Minus infinity is the logarithm of a probability of 0.
        if logits.isnan().any() or logits.amax(dim=1).isinf().any():
            raise AuditError("The model returned NaN or infinity.")
        return logits

    def _batches(self, pixels: Array) -> Iterator[tuple[slice, torch.Tensor]]:
        size = max(1, _VALUES_A_BATCH // pixels[0].size)
        for start in range(0, len(pixels), size):
            rows = slice(start, start + size)
            yield rows, torch.tensor(pixels[rows], dtype=torch.float32, device=self.device)


def open_image(path: str) -> Image.Image:
    """Upright, with 8 bits a channel. Sizes are checked before anything is decoded."""
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # importing WeasyPrint sets it, and half a file would then pass
    try:
        status = Path(path).stat()
        if not stat.S_ISREG(status.st_mode):
            raise UnreadableImageError("the image's path is not a file")
        if status.st_size > MOST_BYTES:
            raise UnreadableImageError(f"the image's file is over the limit of {MOST_BYTES // 2**20} MiB")
        with Image.open(path, formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            if max(image.size) > MOST_ELONGATED * min(image.size):
                raise UnreadableImageError(f"one side of the image is over {MOST_ELONGATED} times the other")
            if image.mode == "F":
                raise UnreadableImageError("the image has floating-point pixels, whose range is unknown")
            upright = ImageOps.exif_transpose(image)
    except FileNotFoundError:
        raise UnreadableImageError("the image's file does not exist") from None
    except PermissionError:
        raise UnreadableImageError("there is no permission to read the image's file") from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise UnreadableImageError(f"the image is over the limit of {MOST_PIXELS:,} pixels") from None
    except (OSError, ValueError, SyntaxError, EOFError, struct.error):
        raise UnreadableImageError(f"the file is damaged, or is not one of {', '.join(FORMATS)}") from None
    if upright.mode.startswith("I"):  # 16 bits, which Pillow's conversion would clip to white
        return Image.fromarray(np.rint(np.asarray(upright) / 257).clip(0, 255).astype(np.uint8))
    return upright.convert("RGBA") if upright.mode == "P" else upright


def load_module(version: str, settings: ModelSettings) -> Model:
    return wrap_module(version, call_factory(version, settings), str(settings.python))


def wrap_module(version: str, module: object, source: str) -> Model:
    """A module from pixels [n, *input_shape], 0 to 1, to logits or probabilities [n, labels]."""
    shape = getattr(module, "input_shape", None)
    has_shape = isinstance(shape, tuple | list) and len(shape) == 3 and shape[0] in (1, 3)
    if not isinstance(module, torch.nn.Module) or shape is None or not has_shape:
        raise AuditError(
            f"The log holds images, so model {version} must be a torch module with `input_shape` set to "
            "(1 or 3 channels, height, width), as docs/case-studies.md shows."
        )
    module.eval()
    device = next(module.parameters(), torch.empty(0)).device
    example = _example_outputs(version, module, shape, device)
    names = getattr(module, "labels", range(example.shape[1]))
    label_set = checked_labels(version, names, bool(getattr(module, "multi_label", False)))
    if len(label_set.labels) != example.shape[1]:
        raise AuditError(
            f"Model {version} has {len(label_set.labels)} labels but {example.shape[1]} outputs; "
            "list one label for each output."
        )

    def prepare(image: Image.Image) -> Array:
        image = image.convert("L" if shape[0] == 1 else "RGB")
        levels = np.asarray(image.resize((shape[2], shape[1]), Image.Resampling.BILINEAR))
        return np.atleast_3d(levels).transpose(2, 0, 1)

    network, activation = _as_logits(
        version, _channels_last(version, module, shape, example), example, label_set
    )
    contents = (module, label_set.labels, tuple(shape), activation)
    fingerprint = fingerprint_object(contents, type(module).__module__, source.partition(":")[0])
    info = ModelInfo(version, "python", source, fingerprint, label_set, activation, has_gradients=True)
    return Model(info, TorchImageClassifier(network, prepare, label_set, device))


def _example_outputs(
    version: str, module: Network, shape: Sequence[int], device: torch.device
) -> torch.Tensor:
    try:
        noise = torch.rand(3, *shape, generator=torch.Generator().manual_seed(0))
        pixels = torch.cat([noise, noise[:1] * 0, noise[:1] * 0 + 1]).to(device).requires_grad_()
        with torch.enable_grad():
            outputs = module(pixels)
            torch.autograd.grad(outputs[:, 0].sum(), pixels)
    except Exception as error:
        raise AuditError(
            f"Model {version} failed on trial images ({describe_failure(error)}); it must turn a float32 "
            "tensor [images, *input_shape] into a tensor [images, labels], with gradients."
        ) from error
    if outputs.ndim != 2 or len(outputs) != len(pixels):
        raise AuditError(
            f"Model {version} gave shape {list(outputs.shape)} for {len(pixels)} images; return "
            "[images, labels]."
        )
    return outputs.detach()


def _channels_last(
    version: str, module: torch.nn.Module, shape: Sequence[int], example: torch.Tensor
) -> torch.nn.Module:
    """A copy laid out as convolutions like it, about twice as fast, unless the module cannot take that."""
    with suppress(Exception):  # such as a `view` that assumes the usual layout
        copy = deepcopy(module).to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        torch.testing.assert_close(
            _example_outputs(version, copy, shape, example.device), example, atol=1e-4, rtol=1e-5
        )
        return copy
    return module


def _as_logits(
    version: str, module: Network, example: torch.Tensor, label_set: LabelSet
) -> tuple[Network, str]:
    """The network, and the activation that the audit applies. A second softmax would flatten every answer."""
    bounded = bool(((example >= 0) & (example <= 1)).all())
    if not label_set.multi_label:
        if bounded and bool(((example.sum(dim=1) - 1).abs() < 1e-3).all()):
            return lambda pixels: module(pixels).clamp(min=_SMALLEST_PROBABILITY).log(), ""
        return module, "softmax"
    # Small logits look just like sigmoids, so here only the module can say.
    probabilities = getattr(module, "returns_probabilities", None)
    if probabilities is None and bounded:
        raise AuditError(
            f"The outputs of model {version} could be logits or probabilities; set its "
            "`returns_probabilities` to True or False."
        )
    return (lambda pixels: module(pixels).logit(eps=1e-7), "") if probabilities else (module, "sigmoid")
