"""The fast pass for encoders whose head reads the first token: BERT and its relatives.

The texts of a batch are laid end to end as one sequence, and transformers' attention interface keeps
them apart. The last layer computes keys and values for every token, and all else for first tokens alone.
"""

from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import chain, groupby
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from audit.models.engine.passes import Batch, sum_last_layers

_ATTENTION = "audit_packed"
_UNSUPPORTED_OPTIONS = ("sliding_window", "softcap", "position_bias", "is_causal")


class _KeysTaken(Exception):
    """Ends the last layer's first call, once it has produced every token's key and value."""


@dataclass
class _Packing:
    """The state of one pass. It travels to the attention function as a keyword argument."""

    groups: list[tuple[int, int]]  # (texts, length) of each run of equal lengths
    firsts: Tensor | None  # where each text starts; None computes the last layer in full
    gates: Tensor | None = None
    layers_entered: int = 0
    taking_keys: bool = False
    last_keys: tuple[Tensor, Tensor] | None = None


class PackedPass:
    def __init__(self, model: Any, undo: ExitStack) -> None:
        self.model = model
        AttentionInterface.register(_ATTENTION, _attend)
        undo.callback(model.set_attn_implementation, model.config._attn_implementation)
        model.set_attn_implementation(_ATTENTION)
        layer_type = model.base_model.can_record_outputs["hidden_states"]
        for layer in model.modules():
            if isinstance(layer, layer_type):
                undo.enter_context(layer.register_forward_pre_hook(self._enter_layer, with_kwargs=True))
        # RoBERTa's family counts positions from after its padding token, and skips that token.
        self._padding_id: int | None = getattr(model.base_model.embeddings, "padding_idx", None)

    def logits(self, batch: Batch, gates: Tensor | None = None) -> Tensor:
        inputs, firsts = self._pack(batch)
        return self.model(**inputs, packing=_Packing(_groups(batch), firsts, gates)).logits

    def hidden_states(self, batch: Batch) -> Tensor:
        inputs, _ = self._pack(batch)
        packing = _Packing(_groups(batch), firsts=None)
        return sum_last_layers(self.model.base_model(**inputs, packing=packing, output_hidden_states=True))

    def _pack(self, batch: Batch) -> tuple[dict[str, Tensor], Tensor]:
        ids = torch.tensor(list(chain.from_iterable(batch)), device=self.model.device)
        lengths = torch.tensor([len(text) for text in batch], device=ids.device)
        firsts = lengths.cumsum(0) - lengths
        counted = torch.ones_like(ids) if self._padding_id is None else (ids != self._padding_id).long()
        before = counted.cumsum(0) - counted
        positions = before - before[firsts].repeat_interleave(lengths)
        if self._padding_id is not None:
            positions = (positions + 1) * counted + self._padding_id
        return {"input_ids": ids[None], "position_ids": positions[None]}, firsts

    def _enter_layer(self, layer: nn.Module, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        packing: _Packing = kwargs["packing"]
        packing.layers_entered += 1
        if packing.firsts is None or packing.layers_entered < self.model.config.num_hidden_layers:
            return None
        packing.taking_keys = True
        with suppress(_KeysTaken):
            layer.forward(*args, **kwargs)
        packing.taking_keys = False
        # [texts, 1, width], which the head reads as a batch of texts of one token.
        return (args[0][0, packing.firsts, None], *args[1:]), kwargs


def _groups(batch: Batch) -> list[tuple[int, int]]:
    return [(len(list(texts)), length) for length, texts in groupby(batch, key=len)]


def _attend(
    module: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    *,
    packing: _Packing,
    scaling: float | None = None,
    **options: Any,
) -> tuple[Tensor, None]:
    """[1, heads, tokens, width] -> [1, tokens, heads, width]; in the last layer, one query for each text."""
    if getattr(module, "is_causal", False) or any(options.get(name) for name in _UNSUPPORTED_OPTIONS):
        raise NotImplementedError("Only full, two-way attention can be packed.")
    if packing.taking_keys:
        packing.last_keys = key, value
        raise _KeysTaken
    key, value = packing.last_keys or (key, value)
    sizes = [texts * length for texts, length in packing.groups]
    if packing.last_keys:
        queries = list(query.split([texts for texts, _ in packing.groups]))
    else:
        queries = _by_length(query, packing.groups)
    gates = [None] * len(sizes) if packing.gates is None else packing.gates.split(sizes)
    outputs = [
        _attend_group(*group, scaling).transpose(1, 2).flatten(0, 1)
        for group in zip(
            queries, _by_length(key, packing.groups), _by_length(value, packing.groups), gates, strict=True
        )
    ]
    return torch.cat(outputs)[None], None


def _by_length(states: Tensor, groups: list[tuple[int, int]]) -> list[Tensor]:
    """[1, heads, tokens, width] -> views [texts, heads, length, width]"""
    parts = states.squeeze(0).transpose(0, 1).split([texts * length for texts, length in groups])
    return [part.unflatten(0, group).transpose(1, 2) for part, group in zip(parts, groups, strict=True)]


def _attend_group(
    query: Tensor, key: Tensor, value: Tensor, gates: Tensor | None, scale: float | None
) -> Tensor:
    if gates is None:
        return scaled_dot_product_attention(query, key, value, scale=scale)
    scores = query @ key.transpose(2, 3) * (scale or query.shape[-1] ** -0.5)
    return (scores + gates.view(len(key), 1, 1, -1)).softmax(-1) @ value
