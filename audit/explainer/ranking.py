"""Which of the remaining words are likeliest to hold the prediction up. Rankings only propose."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from audit.domain.classifier import Target
from audit.domain.text import Span
from audit.explainer.pieces import word_sums
from audit.explainer.trial import Need, Steps

Words = frozenset[int]
LogOdds = Callable[[Sequence[Words]], Steps[list[float]]]

_GROUPS_TESTED, _GROUPS_RETESTED, _GROUPS_SPLIT = 32, 8, 2
_PARTS_OF_A_GROUP = 4


def rank_by_gradients(text: str, spans: Mapping[int, Span], target: Target) -> Steps[dict[int, float]]:
    """How the words at these `spans` support the class, strongest first. Empty if the model fails."""
    probe = (text, target)
    if (gradients := (yield Need(probes=[probe])).get(probe)) is None:
        return {}
    support = word_sums(list(spans.values()), gradients.spans, gradients.support)
    return _strongest_first(dict(zip(spans, support.tolist(), strict=True)))


class GroupTests:
    """Where gradients are missing or flat: remove runs of words, and split those that matter.

    With up to `groups` words it starts as plain leave-one-out. Later rounds test only the strongest again.
    """

    def __init__(self, word_count: int, log_odds: LogOdds, groups: int = _GROUPS_TESTED) -> None:
        self._log_odds = log_odds
        self._support = dict.fromkeys(_split(frozenset(range(word_count)), groups), 0.0)

    def rank(self, removed: Words) -> Steps[dict[int, float]]:
        """Each remaining word's support, strongest first."""
        tested = self._strongest(removed)[: _GROUPS_RETESTED if any(self._support.values()) else None]
        while tested:
            before, *after = yield from self._log_odds([removed, *(removed | group for group in tested)])
            self._support.update((group, before - each) for group, each in zip(tested, after, strict=False))
            if len(after) < len(tested):  # the budget is spent
                break
            tested = self._split_leaders(self._strongest(removed)[:_GROUPS_SPLIT])
        shares = {
            word: fall / len(group) for group, fall in self._support.items() for word in group - removed
        }
        return _strongest_first(shares)

    def _strongest(self, removed: Words) -> list[Words]:
        remaining = (group for group in self._support if group - removed)
        return sorted(remaining, key=lambda group: -self._support[group])

    def _split_leaders(self, leaders: list[Words]) -> list[Words]:
        parts = []
        for group in leaders:
            if len(group) > 1 and self._support[group] > 0:
                own = _split(group, _PARTS_OF_A_GROUP)
                self._support.update(dict.fromkeys(own, self._support.pop(group) / len(own)))
                parts += own
        return parts


def _strongest_first(support: dict[int, float]) -> dict[int, float]:
    return dict(sorted(support.items(), key=lambda pair: (-pair[1], pair[0])))


def _split(words: Words, parts: int) -> list[Words]:
    return [frozenset(part.tolist()) for part in np.array_split(sorted(words), min(parts, len(words)))]
