"""The minimal features: the set of words with the highest FIS, and the smallest that changes the decision.

The search descends by removing the words that a ranking proposes, puts back those that were not needed,
and starts again from another set while much FIS is left to gain. It compares sets by the class's log odds,
which still move where its probability is saturated, and scores a set only if it could beat the best so far.
Last, it shrinks the smallest set that changed the decision until no word of it can be put back.
"""

import math
from collections.abc import Callable, Sequence
from itertools import takewhile

from audit.domain.explanation import UNMOVED, Feature, Perturbation, smallest_removal
from audit.domain.text import Document
from audit.explainer.influence import fis, log_odds
from audit.explainer.perturb import remove_with_spans
from audit.explainer.put_back import put_back
from audit.explainer.ranking import GroupTests, Words, rank_by_gradients
from audit.explainer.trial import Steps, Trial

_NOTHING: Words = frozenset()
_TEXTS_FOR_BEST, _TEXTS_FOR_SMALLEST = 200, 600  # unless a setting caps the two together
_GRADIENT_COST = 2  # in texts scored
_WORDS_PER_STEP = 40
_JUMPS = (1, 2, 4)  # in steps
_SINGLES_TRIED = 3  # where a step is one word; in longer texts one word seldom decides

# The FIS that must still be within reach for each kind of move to be worth its cost.
_WORTH_A_TEXT, _WORTH_A_ROUND, _WORTH_A_DESCENT = 0.008, 0.015, 0.04
# Falls in log odds.
_FLAT, _STALLED, _DECISIVE = 0.01, 1.0, 3.0
# Of the budget. Later restarts gain next to nothing, and run alone once their chunk's other texts are done.
_SHARE_FOR_RESTARTS = 1 / 6


class MinimalSearch:
    def __init__(self, trial: Trial, document: Document) -> None:
        self.trial, self.document = trial, document
        self.best = _NOTHING
        self._all_words = frozenset(range(trial.word_count))
        self._step = max(1, round(trial.word_count / _WORDS_PER_STEP))
        self._budget = self._allowed = trial.settings.search_budget or _TEXTS_FOR_BEST
        self._scored: dict[Words, Perturbation] = {}
        self._log_odds = {_NOTHING: float(log_odds(trial.p_original))}
        self._extended: set[Words] = set()
        self._support: dict[int, float] = {}
        self._given_up = False
        self._groups = GroupTests(trial.word_count, self._score)
        self._has_gradients = trial.scorer.model.info.has_gradients
        self._tests_groups = self._has_tested_groups = not self._has_gradients

    def find_best(self) -> Steps[None]:
        start: Words | None = _NOTHING
        descents = 0
        while start is not None:
            before = self.best
            yield from self._descend(start)
            if self.best != before and self._scored[self.best].npir >= UNMOVED:
                yield from self._put_back(self.best, lambda smaller: self.best == smaller)
            descents += 1
            start = self._next_start(_WORTH_A_DESCENT * descents)

    def find_smallest(self) -> Steps[None]:
        """Comes after every other method, which may have changed the decision with fewer words."""
        if not self.trial.settings.search_budget:
            self._budget += _TEXTS_FOR_SMALLEST
        supporting = frozenset(word for word, support in self._support.items() if support > 0)
        for words in (_NOTHING if self._given_up else supporting, self._all_words):
            if not self._smallest():
                yield from self._score([words])
        settled = _NOTHING
        while (words := self._smallest()) != settled:
            yield from self._put_back(words, self._changes_decision, in_bulk=not settled)
            settled = words

    def _smallest(self) -> Words:
        found = smallest_removal(self.trial.perturbations, self.trial.target.label)
        return frozenset(found.feature.positions if found else ())

    def _changes_decision(self, words: Words) -> bool:
        return words in self._scored and self._scored[words].label_after != self.trial.target.label

    def _descend(self, removed: Words) -> Steps[None]:
        """Keep taking the extension with the steepest fall, while a larger set could still be better."""
        while self._can_afford_round:
            extensions = yield from self._extend(removed)
            falls = {words: self._fall(removed, words) for words in extensions if self._can_extend(words)}
            if not falls:
                return
            if max(falls.values()) < _STALLED and (yield from self._rests_on_no_word()):
                self._given_up = True
                return
            if max(falls.values()) < _FLAT and not self._has_tested_groups:
                self._tests_groups = self._has_tested_groups = True  # gradients vanish in a saturated model
                continue
            removed = max(falls, key=lambda words: falls[words] / math.sqrt(len(words - removed)))

    def _put_back(self, words: Words, will_do: Callable[[Words], bool], in_bulk: bool = True) -> Steps[None]:
        """Return each word that the set can do without: weakest first, and many at once where that works."""
        waiting = sorted(words, key=lambda word: (self._support.get(word, 0), word))
        count = in_bulk * (len(waiting) if 2 * len(words) > len(self._all_words) else self._step) // 2

        def score_and_ask(smaller: Words) -> Steps[bool]:
            yield from self._score([smaller])
            return will_do(smaller)

        yield from put_back(waiting, score_and_ask, count)

    def _next_start(self, worth: float) -> Words | None:
        """The unexplored set with the steepest fall for each word, if saving two words is `worth` enough."""
        is_late = self._budget < (1 - _SHARE_FOR_RESTARTS) * self._allowed
        if self._given_up or is_late or self._gain(max(1, len(self.best) - 2)) < worth:
            return None
        starts = filter(self._can_extend, self._scored)
        return max(starts, key=lambda words: self._fall(_NOTHING, words) / len(words), default=None)

    def _extend(self, removed: Words) -> Steps[list[Words]]:
        """Score `removed` with each of the few strongest words, then with more and more of the ranking."""
        self._extended.add(removed)
        order = yield from self._rank(removed)
        singles = [removed | {word} for word in order[:_SINGLES_TRIED] if self._step == 1]
        extensions = yield from self._score_promising(singles)
        if extensions:
            (leader,) = min(extensions, key=self._log_odds.__getitem__) - removed
            order.sort(key=lambda word: word != leader)
        for jump in _JUMPS:
            words = removed.union(order[: jump * self._step])
            if words not in extensions and words != self._all_words:
                extensions += yield from self._score_promising([words])
                if words in extensions and self._fall(removed, words) > _DECISIVE:
                    break
        return extensions

    def _rank(self, removed: Words) -> Steps[list[int]]:
        if self._tests_groups:
            support = yield from self._groups.rank(removed)
            if self._has_gradients and max(support.values()) < _FLAT:
                self._tests_groups = False  # they say even less than the gradients did
        if not self._tests_groups:
            self._budget -= _GRADIENT_COST
            support = yield from rank_by_gradients(
                *remove_with_spans(self.document, removed), self.trial.target
            )
        self._support.update(support)
        return list(support)

    def _rests_on_no_word(self) -> Steps[bool]:
        """Whether even the empty text gets this class, as with "clean": then no removal is likely to help."""
        yield from self._score([self._all_words])
        return all(each.npir < UNMOVED for each in self._scored.values())

    def _score_promising(self, sets: list[Words]) -> Steps[list[Words]]:
        yield from self._score([words for words in sets if self._gain(len(words)) > _WORTH_A_TEXT])
        return [words for words in sets if words in self._scored]

    def _score(self, sets: Sequence[Words]) -> Steps[list[float]]:
        """The log odds without each set, for as many of them as the budget allows."""
        new = [words for words in dict.fromkeys(sets) if words not in self._log_odds][: max(0, self._budget)]
        features = [
            Feature("minimal", f"try {number}", tuple(sorted(words)))
            for number, words in enumerate(new, start=len(self._scored) + 1)
        ]
        self._budget -= len(new)
        results = (yield from self.trial.remove(features)) if new else []
        for words, result in zip(new, results, strict=True):
            self._scored[words], self._log_odds[words] = result, float(log_odds(result.p_perturbed))
            if not self.best or result.fis > self._scored[self.best].fis:
                self.best = words
        return [self._log_odds[words] for words in takewhile(self._log_odds.__contains__, sets)]

    @property
    def _can_afford_round(self) -> bool:
        kept_for_putting_back = min(len(self.best), self._allowed // 4)
        return self._budget > _GRADIENT_COST + kept_for_putting_back

    def _can_extend(self, words: Words) -> bool:
        size = len(words) + 1
        return (
            words not in self._extended and size < len(self._all_words) and self._gain(size) > _WORTH_A_ROUND
        )

    def _fall(self, before: Words, after: Words) -> float:
        return self._log_odds[before] - self._log_odds[after]

    def _gain(self, size: int) -> float:
        """How far a perfect set of this size would raise the best FIS."""
        if not self.best:
            return math.inf
        return fis(1.0, size, self.trial.word_count, self.trial.settings) - self._scored[self.best].fis
