"""Linear layers on the faster of torch's two exact float32 kernels, chosen by timing them here."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property
from typing import Any

import torch
from torch import Tensor, nn

# Which kernel wins differs between processors, and on one processor between few rows and many.
_FEW_ROWS, _BOUNDARY, _MANY_ROWS = 48, 96, 768
_WORTHWHILE_GAIN = 1.15
_SMALLEST_WEIGHT = 256 * 256


def pack_weight(weight: Tensor) -> Tensor:
    return torch.ops.mkldnn._reorder_linear_weight(weight.detach().contiguous(), None)


def onednn_linear(inputs: Tensor, packed: Tensor, bias: Tensor | None) -> Tensor:
    # oneDNN compiles and keeps a kernel for each number of rows, so round them up.
    rows = inputs.flatten(0, -2)
    count = len(rows)
    if spare := -count % max(4, 1 << count.bit_length() >> 5):
        rows = nn.functional.pad(rows, (0, 0, 0, spare))
    # The public route, to_mkldnn, copies each input and output and loses a tenth to a quarter.
    outputs = torch.ops.mkldnn._linear_pointwise(rows, packed, bias, "none", [], "")
    return outputs[:count].unflatten(0, inputs.shape[:-1])


class _OneDnnLinear:
    """Stands in for one layer's `forward`."""

    def __init__(self, layer: nn.Linear, for_few_rows: bool, for_many_rows: bool) -> None:
        self.layer, self.for_few_rows, self.for_many_rows = layer, for_few_rows, for_many_rows

    @cached_property
    def packed(self) -> Tensor:
        return pack_weight(self.layer.weight)

    @cached_property
    def packed_transpose(self) -> Tensor:
        return pack_weight(self.layer.weight.T)

    def __call__(self, inputs: Tensor) -> Tensor:
        few = inputs.numel() < _BOUNDARY * self.layer.in_features
        if not (self.for_few_rows if few else self.for_many_rows):
            return nn.functional.linear(inputs, self.layer.weight, self.layer.bias)
        if inputs.requires_grad:
            return _WithInputGradient.apply(inputs, self)
        return onednn_linear(inputs, self.packed, self.layer.bias)


class _WithInputGradient(torch.autograd.Function):
    """oneDNN's layer has no backward pass. The weights are frozen, so it is one more product."""

    @staticmethod
    def forward(ctx: Any, inputs: Tensor, linear: _OneDnnLinear) -> Tensor:
        ctx.linear = linear
        return onednn_linear(inputs, linear.packed, linear.layer.bias)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return onednn_linear(gradients[0].contiguous(), ctx.linear.packed_transpose, None), None


def use_onednn(model: nn.Module, undo: ExitStack) -> str | None:
    """Move the large linear layers to oneDNN where it is faster. Returns a name for what changed."""
    layers = [
        layer
        for layer in model.modules()
        if type(layer) is nn.Linear and layer.weight.is_cpu and layer.weight.numel() >= _SMALLEST_WEIGHT
    ]
    if not layers or not torch.backends.mkldnn.is_available():
        return None
    largest = max(layers, key=lambda layer: layer.weight.numel())
    few, many = (_onednn_wins(largest, rows) for rows in (_FEW_ROWS, _MANY_ROWS))
    if not (few or many):
        return None
    for layer in layers:
        vars(layer)["forward"] = _OneDnnLinear(layer, few, many)
        undo.callback(vars(layer).pop, "forward")
    return "oneDNN" if few and many else f"oneDNN for {'small' if few else 'large'} batches"


def _onednn_wins(layer: nn.Linear, rows: int) -> bool:
    inputs, packed = torch.ones(rows, layer.in_features), pack_weight(layer.weight)
    timings = [
        (_seconds(lambda: layer(inputs)), _seconds(lambda: onednn_linear(inputs, packed, layer.bias)))
        for _ in range(4)
    ]
    stock, onednn = map(min, zip(*timings, strict=True))
    return onednn * _WORTHWHILE_GAIN < stock


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
