"""Try each speed-up on the loaded model, and keep those that give the stock model's answers."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import torch

from audit.models.engine.kernels import use_onednn
from audit.models.engine.packed import PackedPass
from audit.models.engine.passes import Batch, Pass

# Relative to the largest logit. Reordered float32 sums stay ten times below it; bfloat16 is far above.
_TOLERANCE = 3e-5

Upgrade = Callable[[ExitStack], tuple[Pass, str | None]]


def fastest_exact_pass(model: Any, probes: Batch, stock: Pass) -> tuple[Pass, str]:
    """The pass to use, and its name for the run's record. `probes` are sorted by length."""
    with torch.inference_mode():
        expected = torch.cat([stock.logits([probe]) for probe in probes])
    chosen: Pass = stock
    names = []
    upgrades: list[Upgrade] = [
        lambda undo: (PackedPass(model, undo), "packed"),
        lambda undo: (chosen, use_onednn(model, undo)),
    ]
    for upgrade in upgrades:
        with ExitStack() as undo:
            try:
                candidate, name = upgrade(undo)
                if name and _agrees(candidate, probes, expected):
                    chosen = candidate
                    names.append(name)
                    undo.pop_all()
            except Exception:  # this architecture or this build of torch has no room for it
                logging.getLogger("audit").debug("A speed-up does not apply.", exc_info=True)
    layout = [] if chosen is not stock else ["equal lengths"]
    return chosen, ", ".join([f"{model.device.type} float32", *layout, *names])


def _agrees(candidate: Pass, probes: Batch, expected: torch.Tensor) -> bool:
    """Checks a large batch and a small one, which may take different kernels."""
    with torch.inference_mode():
        actual = torch.cat([candidate.logits(probes), candidate.logits(probes[:1])])
    expected = torch.cat([expected, expected[:1]])
    limit = _TOLERANCE * float(expected.abs().max())
    return actual.shape == expected.shape and float((actual - expected).abs().max()) <= limit
