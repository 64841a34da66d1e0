"""Which of the remaining words are likeliest to hold the prediction up. Rankings only propose."""

from collections.abc import Callable, Sequence

import numpy as np

from audit.explainer.perturb import remove_with_spans
from audit.explainer.pieces import word_sums
from audit.explainer.trial import Need, Steps, Trial

Words = frozenset[int]
Margins = Callable[[Sequence[Words]], Steps[list[float]]]

_GROUPS_TESTED = 32
_PARTS_OF_A_GROUP = 4


def rank_by_gradients(trial: Trial, removed: Words) -> Steps[dict[int, float]]:
    """Each remaining word's support for the class, strongest first."""
    text, spans = remove_with_spans(trial.document, removed)
    probe = (text, trial.target)
    gradients = (yield Need(probes=[probe]))[probe]
    support = word_sums(list(spans.values()), gradients.spans, gradients.support)
    return dict(sorted(zip(spans, support.tolist(), strict=True), key=lambda pair: -pair[1]))


class GroupTests:
    """For a model without gradients: remove runs of words, and split those that matter.

    A text of up to 32 words gets plain leave-one-out.
    """

    def __init__(self, word_count: int, margins: Margins) -> None:
        self._margins = margins
        self._support = dict.fromkeys(_split(frozenset(range(word_count)), _GROUPS_TESTED), 0.0)

    def rank(self, removed: Words, wanted: int) -> Steps[dict[int, float]]:
        """Each remaining word's support, strongest first. The first `wanted` are tested one by one."""
        tested = [group for group in self._strongest(removed)[:_GROUPS_TESTED]]
        while tested:
            before, *after = yield from self._margins([removed, *(removed | group for group in tested)])
            self._support.update({group: before - margin for group, margin in zip(tested, after, strict=False)})
            if len(after) < len(tested):  # the budget is spent
                break
            tested = self._split_leaders(self._strongest(removed)[:wanted])
        groups = self._strongest(removed)
        return {word: self._support[group] / len(group) for group in groups for word in sorted(group - removed)}

    def _strongest(self, removed: Words) -> list[Words]:
        return sorted((group for group in self._support if group - removed), key=lambda group: -self._support[group])

    def _split_leaders(self, leaders: list[Words]) -> list[Words]:
        parts = []
        for group in leaders:
            if len(group) > 1 and self._support[group] > 0:
                own = _split(group, _PARTS_OF_A_GROUP)
                self._support.update(dict.fromkeys(own, self._support.pop(group) / len(own)))
                parts += own
        return parts


def _split(words: Words, parts: int) -> list[Words]:
    return [frozenset(part.tolist()) for part in np.array_split(sorted(words), min(parts, len(words)))]
