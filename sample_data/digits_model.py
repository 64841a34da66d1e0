"""The image demo's network. `audit demo --images` copies this file into its folder."""

from pathlib import Path

import torch
from torch import nn

SIDE = 24


class DigitReader(nn.Sequential):
    """From pixels between 0 and 1 to one logit for each label."""

    labels = tuple("0123456789")
    input_shape = (1, SIDE, SIDE)

    def __init__(self) -> None:
        super().__init__(
            *(nn.Conv2d(1, 8, 5, stride=2, padding=2), nn.ReLU()),
            *(nn.Conv2d(8, 16, 5, stride=2, padding=2), nn.ReLU()),
            *(nn.Flatten(), nn.Linear(16 * (SIDE // 4) ** 2, len(self.labels))),
        )


def v1() -> DigitReader:
    return _trained("v1")


def v2() -> DigitReader:
    return _trained("v2")


def _trained(version: str) -> DigitReader:
    network = DigitReader()
    network.load_state_dict(torch.load(Path(__file__).parent / "models" / f"{version}.pt"))
    return network
