"""Batches by length under a token budget, which shrinks when a GPU runs out of memory."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

import torch

from audit.errors import ModelUnavailableError

Answer = TypeVar("Answer")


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
