"""Pictures of bars, and networks that read them with no training."""

import numpy as np
import torch
from PIL import Image

from tests.audits import ROOT, write_audit

SIDE = 12


class Heights(torch.nn.Module):
    """Answers with the third of the picture that is brightest."""

    labels = ("top", "middle", "bottom")

    def __init__(self, channels=1, side=SIDE, weights=(1, 1, 1)):
        super().__init__()
        self.input_shape, self.weights = (channels, side, side), torch.tensor(weights)

    def forward(self, pixels):
        return 60 * self.weights * pixels.unflatten(2, (3, -1)).mean(dim=(1, 3, 4))


def grey():
    return Heights()


def colour():
    return Heights(3, 48)


def blind_to_the_top():
    return Heights(weights=(0, 1, 1))


def bars(count, seed=0):
    """(pixels, label): a bright bar in one third, and a short faint one in another."""
    rng = np.random.default_rng(seed)
    for _ in range(count):
        pixels, (third, other, _) = np.zeros((SIDE, SIDE), np.uint8), rng.permutation(3)
        for band, length, level in ((third, 6, rng.integers(200, 256)), (other, 3, rng.integers(60, 120))):
            start = rng.integers(SIDE - length + 1)
            pixels[4 * band + rng.integers(4), start : start + length] = level
        yield pixels, Heights.labels[third]


def write_image_audit(folder, count, factories=("grey",), extra=(), **sections):
    rows = []
    for number, (pixels, label) in enumerate(bars(count)):
        Image.fromarray(pixels).save(folder / f"{number}.png")
        rows.append({"id": f"p{number}", "image": f"{number}.png", "truth": label})
    models = {
        f"v{number}": {"python": f"tests.contrast.shapes:{factory}", "python_path": str(ROOT)}
        for number, factory in enumerate(factories, 1)
    }
    return write_audit(folder, [*rows, *extra], models=models, **{"case_studies": {"count": 3}} | sections)
