"""Truncation: how much of a long text a model reads, where it does not say, found from its answers alone."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from itertools import cycle, islice
from typing import Any

import numpy as np

from audit.domain.classifier import Array, Model, WithLimit
from audit.domain.text import Span
from audit.explainer.scoring import Scorer
from audit.models.validation import EXAMPLE_TEXTS

_ALWAYS_READ = 120  # characters
_LONGEST_PROBE = 8192  # words
_SAME_WITHIN = 1e-6
_TRIES_A_CALL = 5
# Far apart in tone and topic, so that most classifiers tell them apart.
ADDITIONS = tuple(
    " ".join([sentence] * 4)
    for sentence in (
        "Wonderful, great work, I love it and thank you!",
        "Awful, stupid and useless, so I want a refund.",
        "Win free money now: click here to claim a prize.",
        "Shares fell as the minister opened the football season.",
    )
)

Join = Callable[[str, str], str]


def _after(text: str, addition: str) -> str:
    return f"{text} {addition}"


def _before(text: str, addition: str) -> str:
    return f"{addition} {text}"


def with_measured_truncation(model: Model) -> Model:
    if isinstance(model.classifier, WithLimit):
        return model
    return replace(model, classifier=_MeasuredClassifier(model))


class _MeasuredClassifier:
    def __init__(self, model: Model) -> None:
        self._model = model
        self.labels, self.predict = model.classifier.labels, model.classifier.predict
        self._unread_end = cache(self._find_unread_end)
        self._seen = lru_cache(4096)(self._find_seen)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model.classifier, name)

    def seen_span(self, text: str) -> Span:
        return self._seen(text) if len(text) > _ALWAYS_READ else (0, len(text))

    def _find_seen(self, text: str) -> Span:
        # A word for every two characters or fewer, as the text may need more tokens than plain English.
        unread = self._unread_end(min(1 << (len(text) // 2).bit_length(), _LONGEST_PROBE))
        if unread is None:
            return 0, len(text)
        join, leanings = unread
        answer, *extended = self._score([text, *(join(text, addition) for addition in ADDITIONS)])
        if not _same(np.array(extended), answer).all():
            return 0, len(text)
        # The most contrary one, and plenty of it, or a rounded score near 1 would not show that it is read.
        contrary = ADDITIONS[int(np.abs(leanings - answer).max(axis=1).argmax())]
        addition = " ".join([contrary] * (1 + len(text) // len(contrary)))

        def span(size: int) -> Span:
            return (0, size) if join is _after else (len(text) - size, len(text))

        def suffice(sizes: list[int]) -> Array:
            """Whether so much of the text gives its answer, whatever is added."""
            parts = [text[slice(*span(size))] for size in sizes]
            whole, *rest = self._score([text, *parts, *(join(part, addition) for part in parts)])
            return np.logical_and(*_same(np.array(rest), whole).reshape(2, -1))

        size = _smallest(suffice, len(text))
        return span(size) if text[slice(*span(size))].strip() != text.strip() else (0, len(text))

    def _find_unread_end(self, words: int) -> tuple[Join, Array] | None:
        """The end of so long a text at which additions change nothing, and their answers at the other."""
        filler = " ".join(islice(cycle(" ".join(EXAMPLE_TEXTS).split()), words))
        joined = [join(filler, addition) for join in (_after, _before) for addition in ADDITIONS]
        plain, *rest = self._score([filler, *joined])
        after, before = np.split(np.array(rest), 2)
        for join, unread, read in ((_after, after, before), (_before, before, after)):
            # Rounded scores can stand still by chance, so the other end must plainly move them.
            if _same(unread, plain).all() and len(np.unique(read.round(5), axis=0)) >= 3:
                return join, read
        return None

    def _score(self, texts: list[str]) -> Array:
        """In one call, since a GPU's answer varies with the batch. A failure is NaN, which equals nothing."""
        return Scorer(self._model).score(texts)


def _same(outputs: Array, reference: Array) -> Array:
    return np.abs(outputs - reference).max(axis=1) <= _SAME_WITHIN


def _smallest(suffice: Callable[[list[int]], Array], most: int) -> int:
    """Bisection with several tries to a step, because an endpoint's calls are rationed."""
    low, high = 0, most
    while high - low > 1:
        sizes = sorted(
            {low + (high - low) * n // (_TRIES_A_CALL + 1) for n in range(_TRIES_A_CALL + 1)} - {low}
        )
        low = max(
            (size for size, enough in zip(sizes, suffice(sizes), strict=True) if not enough), default=low
        )
        high = min((size for size in sizes if size > low), default=high)
    return high
