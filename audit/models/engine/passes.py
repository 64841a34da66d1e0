"""A pass runs the model on one batch of token ids, sorted by length. Texts are not padded to match."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Protocol

import torch
from torch import Tensor
from torch.nn.functional import pad

Batch = Sequence[Sequence[int]]

LAYERS_SUMMED = 4
_MOST_PADDING = 16


class Pass(Protocol):
    def logits(self, batch: Batch, gates: Tensor | None = None) -> Tensor:
        """[texts, labels]. `gates` [tokens] are the logarithms of how much of each token gets through."""

    def hidden_states(self, batch: Batch) -> Tensor:
        """[tokens, width]: the sum of the last four layers."""


def sum_last_layers(output: Any) -> Tensor:
    # The first entry is the embedding, not a layer.
    return torch.stack(output.hidden_states[1:][-LAYERS_SUMMED:]).sum(dim=0).flatten(0, 1)


@dataclass(frozen=True, slots=True)
class TokenTypes:
    """The type that a tokenizer gives each token of one text. XLNet and Funnel mark their class token."""

    before: list[int]
    within: int
    after: list[int]

    def of(self, ids: Tensor) -> Tensor:
        within = [self.within] * (ids.shape[1] - len(self.before) - len(self.after))
        return torch.tensor([*self.before, *within, *self.after], device=ids.device).repeat(len(ids), 1)


class EqualLengthPass:
    """Works for any architecture: texts of one length go through the stock model together."""

    def __init__(self, model: Any, types: TokenTypes | None = None) -> None:
        self.model, self._types = model, types
        self._shortest = 0

    def allow_for(self, empty: Sequence[int]) -> None:
        """Funnel fails on a text of one or two words, so it gets the padding that a batch would give it."""
        for padding in range(_MOST_PADDING):
            self._shortest = len(empty) + padding
            with suppress(RuntimeError):
                self.logits([empty])
                return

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
        inputs = {"input_ids": ids, "attention_mask": torch.ones_like(ids)}
        if self._types:
            inputs["token_type_ids"] = self._types.of(ids)
        if (lacking := self._shortest - ids.shape[1]) > 0:
            fill = {"input_ids": max(self.model.config.pad_token_id, 0)}
            inputs = {name: pad(each, (0, lacking), value=fill.get(name, 0)) for name, each in inputs.items()}
        return self.model(**inputs, **options)

    def _gated(self, ids: Tensor, gates: Tensor) -> Tensor:
        """With no way into the attention, a gate scales the token's embedding, starting from full size."""
        scale = 1 + (gates - gates.detach()).view(*ids.shape, 1)
        with self.model.get_input_embeddings().register_forward_hook(lambda _, __, output: output * scale):
            return self._run(ids).logits
