"""A pass runs the model on one batch of token ids, sorted by length. None of them pads."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, Protocol

import torch
from torch import Tensor

Batch = Sequence[Sequence[int]]

LAYERS_SUMMED = 4


class Pass(Protocol):
    def logits(self, batch: Batch, gates: Tensor | None = None) -> Tensor:
        """[texts, labels]. `gates` [tokens] are the logarithms of how much of each token gets through."""

    def hidden_states(self, batch: Batch) -> Tensor:
        """[tokens, width]: the sum of the last four layers."""


def sum_last_layers(output: Any) -> Tensor:
    # The first entry is the embedding, not a layer.
    return torch.stack(output.hidden_states[1:][-LAYERS_SUMMED:]).sum(dim=0).flatten(0, 1)


class EqualLengthPass:
    """Works for any architecture: texts of one length go through the stock model together."""

    def __init__(self, model: Any) -> None:
        self.model = model

    def logits(self, batch: Batch, gates: Tensor | None = None) -> Tensor:
        groups = list(self._groups(batch))
        if gates is None:
            return torch.cat([self._run(ids).logits for ids in groups])
        shares = gates.split([ids.numel() for ids in groups])
        return torch.cat([self._gated(ids, share) for ids, share in zip(groups, shares, strict=True)])

    def hidden_states(self, batch: Batch) -> Tensor:
        outputs = (self._run(ids, output_hidden_states=True) for ids in self._groups(batch))
        return torch.cat([sum_last_layers(output) for output in outputs])

    def _groups(self, batch: Batch) -> Iterator[Tensor]:
        for _, group in groupby(batch, key=len):
            yield torch.tensor(list(group), device=self.model.device)

    def _run(self, ids: Tensor, **options: bool) -> Any:
        return self.model(input_ids=ids, attention_mask=torch.ones_like(ids), **options)

    def _gated(self, ids: Tensor, gates: Tensor) -> Tensor:
        """With no way into the attention, a gate scales the token's embedding, starting from full size."""
        scale = 1 + (gates - gates.detach()).view(*ids.shape, 1)
        with self.model.get_input_embeddings().register_forward_hook(lambda _, __, output: output * scale):
            return self._run(ids).logits
