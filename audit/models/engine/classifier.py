"""A transformers model and its tokenizer behind the `Classifier` protocol and its optional abilities."""

import inspect
import logging
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeVar

import numpy as np
import torch
from scipy.special import expit, softmax
from torch import Tensor

from audit.domain.classifier import Array, Gradients, HiddenStates, LabelSet, Target
from audit.domain.text import Span
from audit.errors import AuditError, ModelUnavailableError
from audit.models.engine.passes import EqualLengthPass, TokenTypes
from audit.models.engine.selection import fastest_exact_pass

Answer = TypeVar("Answer")

# Tokens in a batch. A backward pass keeps every layer's activations, so it gets fewer.
_TOKEN_BUDGETS = {"cpu": (2048, 1024), "cuda": (32_768, 8_192)}
# A confident model is flat around its input. With every word dimmed, its gradients rank them better.
_WORD_GATE = 0.4
_TOKENIZED_AT_ONCE = 2048
# For a model that reads texts of any length, as its memory grows with the square of the tokens.
MOST_TOKENS = 4096
_TOKENS_WITH_GRADIENTS = 1024
_PROBES = (
    "Fine.",
    "Not bad!",
    "Not good!",
    "It arrived late, and nobody answered my 3 e-mails.",
    "Très bien: the naïve café scene is a small wonder, though the rest drags on and on. " * 9,
)


class Batcher:
    def __init__(self, token_budget: int) -> None:
        self.token_budget = token_budget

    def map(self, run: Callable[[list[int]], Iterable[Answer]], lengths: Sequence[int]) -> list[Answer]:
        """Call `run` on batches of indices, shortest texts first. The answers come in the original order."""
        order = sorted(range(len(lengths)), key=lengths.__getitem__)
        answers: dict[int, Answer] = {}
        tokens_left = sum(lengths)
        while len(answers) < len(order):
            batch = self._next_batch(order, len(answers), lengths, tokens_left)
            tokens = sum(lengths[index] for index in batch)
            try:
                answers.update(zip(batch, run(batch), strict=True))
                tokens_left -= tokens
            except torch.OutOfMemoryError:
                if len(batch) == 1:
                    raise ModelUnavailableError(
                        'One text does not fit in the GPU\'s memory; free some, or set device = "cpu".'
                    ) from None
                self.token_budget = tokens // 2
        return [answers[index] for index in range(len(lengths))]

    def _next_batch(
        self, order: list[int], start: int, lengths: Sequence[int], tokens_left: int
    ) -> list[int]:
        # Even batches, because a small last one would run far below the kernels' best rate.
        share = tokens_left / max(1, -(-tokens_left // self.token_budget))
        end, tokens = start + 1, lengths[order[start]]
        while end < len(order) and tokens < share and tokens + lengths[order[end]] <= self.token_budget:
            tokens += lengths[order[end]]
            end += 1
        return order[start:end]


class TransformerClassifier:
    def __init__(self, model: Any, tokenizer: Any, max_length: int | None, multi_label: bool) -> None:
        self.tokenizer, self.max_length, self.multi_label = tokenizer, max_length, multi_label
        self.labels = tuple(str(model.config.id2label[index]) for index in range(model.config.num_labels))
        self._device = model.device
        forward, backward = _TOKEN_BUDGETS.get(self._device.type, _TOKEN_BUDGETS["cpu"])
        self._forward, self._backward = Batcher(forward), Batcher(backward)
        probes = sorted(self._tokenize(_PROBES)[0], key=len)
        stock = EqualLengthPass(model, _token_types(model, tokenizer))
        stock.allow_for(self._tokenize([""])[0][0])
        self._pass, self.engine = fastest_exact_pass(model, probes, stock)

    def gives_hidden_states(self) -> bool:
        """Funnel, for one, has fewer states than tokens."""
        return _works(lambda: [each.vectors for each in self.hidden_states(_PROBES)])

    def gives_gradients(self) -> bool:
        """Longformer and XLNet, for two, embed the tokens in another shape than they are given."""
        target = LabelSet(self.labels, self.multi_label).decide(self.predict(_PROBES[:1])[0])[0]
        return _works(lambda: [each.support for each in self.gradients(_PROBES, [target] * len(_PROBES))])

    def predict(self, texts: Sequence[str]) -> Array:
        logits = [
            row
            for start in range(0, len(texts), _TOKENIZED_AT_ONCE)
            for row in self._logits(texts[start : start + _TOKENIZED_AT_ONCE])
        ]
        return self._activate(np.reshape(logits, (len(texts), len(self.labels))))

    @torch.inference_mode()
    def hidden_states(self, texts: Sequence[str]) -> list[HiddenStates]:
        ids, spans = self._tokenize(texts, with_spans=True)

        def run(batch: list[int]) -> Iterator[HiddenStates]:
            states = self._pass.hidden_states([ids[index] for index in batch]).cpu()
            parts = states.split([len(ids[index]) for index in batch])
            return (
                HiddenStates(spans[index], part.numpy()) for index, part in zip(batch, parts, strict=True)
            )

        return self._forward.map(run, [len(text) for text in ids])

    @torch.enable_grad()
    def gradients(self, texts: Sequence[str], targets: Sequence[Target]) -> list[Gradients]:
        ids, spans = self._tokenize(texts, with_spans=True, cut=_TOKENS_WITH_GRADIENTS)

        def run(batch: list[int]) -> Iterator[Gradients]:
            lengths = [len(ids[index]) for index in batch]
            is_word = np.concatenate([np.diff(spans[index])[:, 0] > 0 for index in batch])
            gates = (torch.tensor(is_word, device=self._device) * math.log(_WORD_GATE)).requires_grad_()
            logits = self._pass.logits([ids[index] for index in batch], gates)
            margins = [self._margin(row, targets[index]) for row, index in zip(logits, batch, strict=True)]
            (support,) = torch.autograd.grad(torch.stack(margins).sum(), gates)
            parts = zip(batch, support.cpu().split(lengths), strict=True)
            return (Gradients(spans[index], part.numpy()) for index, part in parts)

        return self._backward.map(run, [len(text) for text in ids])

    def seen_span(self, text: str) -> Span:
        if self.max_length is None:
            return 0, len(text)
        spans = self.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)[
            "offset_mapping"
        ]
        room = self.max_length - self.tokenizer.num_special_tokens_to_add()
        if len(spans) <= room:
            return 0, len(text)
        # A character split over several byte tokens counts as seen only if all of them are.
        if self.tokenizer.truncation_side == "left":
            return max(spans[-room][0], spans[-room - 1][1]), len(text)
        return 0, min(spans[room - 1][1], spans[room][0])

    @torch.inference_mode()
    def _logits(self, texts: Sequence[str]) -> list[Array]:
        ids, _ = self._tokenize(texts)
        return self._forward.map(
            lambda batch: self._pass.logits([ids[index] for index in batch]).cpu().numpy(),
            [len(text) for text in ids],
        )

    def _tokenize(
        self, texts: Sequence[str], with_spans: bool = False, cut: int | None = None
    ) -> tuple[list[list[int]], list[Any]]:
        """`cut` applies where the model has no limit of its own."""
        limit = self.max_length or cut
        encoded = self.tokenizer(
            list(texts),
            truncation=limit is not None,
            max_length=limit,
            return_offsets_mapping=with_spans,
            return_attention_mask=False,
            return_token_type_ids=False,
        )
        # A decoder's tokenizer gives an empty text no token, and no model runs on none.
        ids = [text or [self.tokenizer.eos_token_id] for text in encoded["input_ids"]]
        if limit is None and max(map(len, ids), default=0) > MOST_TOKENS:
            raise AuditError(
                f"The text has over {MOST_TOKENS:,} tokens and the model cuts none; set max_length to the "
                "number that your service reads."
            )
        return ids, [spans or [(0, 0)] for spans in encoded.get("offset_mapping", ())]

    def _activate(self, logits: Array) -> Array:
        """In float64, so that a probability near 1 keeps its distance from 1."""
        logits = logits.astype(np.float64)
        return expit(logits) if self.multi_label else softmax(logits, axis=1)

    def _margin(self, logits: Tensor, target: Target) -> Tensor:
        """The log odds of the class, which still move where its probability is saturated."""
        index = target.index
        if self.multi_label:
            return -logits[index] if target.negated else logits[index]
        if target.foil is not None:
            return logits[index] - logits[target.foil]
        return logits[index] - torch.cat([logits[:index], logits[index + 1 :]]).logsumexp(0)


def _token_types(model: Any, tokenizer: Any) -> TokenTypes | None:
    """None where the pipeline would give the model none."""
    encoded = tokenizer(_PROBES[0], return_special_tokens_mask=True)
    if "token_type_ids" not in encoded or "token_type_ids" not in inspect.signature(model.forward).parameters:
        return None
    types = encoded["token_type_ids"]
    own = [at for at, is_special in enumerate(encoded["special_tokens_mask"]) if not is_special]
    return TokenTypes(types[: own[0]], types[own[0]], types[own[-1] + 1 :])


def _works(attempt: Callable[[], list[Array]]) -> bool:
    try:
        return all(np.isfinite(each).all() for each in attempt())
    except Exception:
        logging.getLogger("audit").debug("The model lacks an optional ability.", exc_info=True)
        return False
