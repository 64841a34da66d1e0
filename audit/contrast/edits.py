"""The smallest edit that turns a text's fact into the foil. Every candidate is scored by the model."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

import numpy as np

from audit.contrast.concepts import is_content, log_odds
from audit.contrast.question import Question
from audit.domain.cases import Edit
from audit.domain.classifier import Array
from audit.domain.text import Span
from audit.explainer.perturb import remove_with_spans
from audit.explainer.pieces import word_sums
from audit.explainer.scoring import Scorer

_WORDS_A_ROUND = 3  # of any kind, and as many content words
_WORDS_A_STRIDE = 40  # a longer text takes several changes a round
_MOST_BLOCKS = 200
# A word that is brought in says less about this text than one that is taken out.
_COSTS = {"removed": 1.0, "replaced": 1.4, "added": 2.0}
_LEAST_GAIN = 1e-3  # in log-odds; less is rounding


@dataclass(frozen=True, slots=True)
class Change:
    kind: Literal["removed", "replaced", "added"]
    text: str = ""  # stands in place of the word, or before it
    lemma: str = ""


Changes = Mapping[int, Change]  # by position
Offers = Callable[[int, bool], Mapping[str, str]]  # (position, adding) -> words, plainest first, with lemmas


class EditSearch:
    def __init__(self, question: Question, scorer: Scorer, budget: int) -> None:
        self._question, self._scorer, self._budget = question, scorer, budget
        self._document = question.document
        self._label_set = scorer.model.info.label_set
        self._count = len(question.document.words)
        self._largest = max(2, (self._count + 1) // 2)  # beyond half, it is another text
        self.support = (
            self._gradient_support({}) if scorer.model.info.has_gradients else self._scored_support()
        )

    def find(self, offers: Offers) -> Changes | None:
        """Remove and replace the text's own words; add some only where that fails."""

        @cache
        def own(position: int) -> list[Change]:
            words = offers(position, False)
            return [Change("removed"), *(Change("replaced", *each) for each in words.items())]

        def added(position: int) -> list[Change]:
            return [Change("added", *each) for each in offers(position, True).items()]

        minimal = self._minimal_feature()
        found = [self._climb({}, own)]
        if minimal and (found[0] is None or self._reaches(minimal)):
            found.append(self._climb(minimal, own))
        if not any(found):
            found.append(self._climb({}, lambda position: own(position) + added(position)))
        trimmed = [self._trim(changes) for changes in found if changes]
        return self._soften(min(trimmed, key=_cost), own) if trimmed else None

    def text(self, changes: Changes) -> str:
        return self._render(changes)[0]

    def edits(self, changes: Changes) -> tuple[Edit, ...]:
        words = self._document.words
        return tuple(
            Edit("added", words[at].start, words[at].start, f"{change.text} ")
            if change.kind == "added"
            else Edit(change.kind, words[at].start, words[at].end, change.text)
            for at, change in sorted(changes.items())
        )

    def _climb(self, changes: Changes, options: Callable[[int], list[Change]]) -> Changes | None:
        """Change the words that most support the fact, keeping what most helps the foil."""
        stop = len(self._scorer.outputs) + self._budget
        support, passed = self._refresh(changes), set(changes)
        while not self._reaches(changes):
            positions = self._next_positions(support, passed)
            if not positions or len(changes) >= self._largest or len(self._scorer.outputs) >= stop:
                return None
            moves = [(at, change) for at in positions for change in options(at)]
            trials = [{**changes, at: change} for at, change in moves]
            gains = self._odds(trials) - self._odds([changes])
            if winners := [trial for trial in trials if self._reaches(trial)]:
                return min(winners, key=_cost)
            useful: dict[int, Change] = {}
            for index in np.argsort(-gains, kind="stable")[: np.count_nonzero(gains > _LEAST_GAIN)]:
                useful.setdefault(*moves[index])
            stride = min(1 + self._count // _WORDS_A_STRIDE + len(changes) // 4, self._largest - len(changes))
            taken = dict(list(useful.items())[:stride])
            changes = {**changes, **taken}
            passed |= taken.keys() | (set(positions) - useful.keys())
            support = self._refresh(changes) if taken else support
        return changes

    def _next_positions(self, support: Array, passed: set[int]) -> list[int]:
        words = self._document.words
        ranked = [int(at) for at in np.argsort(-support, kind="stable") if at not in passed]
        plain = [at for at in ranked if words[at].pos != "PUNCT"] or ranked
        content = [at for at in ranked if is_content(words[at])]
        width = _WORDS_A_ROUND + self._count // _WORDS_A_STRIDE
        return list(dict.fromkeys(plain[:width] + content[:width]))

    def _trim(self, changes: Changes) -> Changes:
        """Put back every word that the foil can do without."""
        while len(changes) > 1:
            odds = self._odds([_without(changes, at) for at in changes])
            before = len(changes)
            for at in np.array(list(changes))[np.argsort(-odds, kind="stable")]:
                if self._reaches(_without(changes, at)):
                    changes = _without(changes, at)
            if len(changes) == before:
                break
        return changes

    def _soften(self, changes: Changes, options: Callable[[int], list[Change]]) -> Changes:
        """Climbing favours the strongest words; use the plainest that still get the foil."""
        for at in [at for at, change in changes.items() if change.kind == "replaced"]:
            trials = [{**changes, at: each} for each in options(at)[: options(at).index(changes[at])]]
            self._odds(trials)
            changes = next(filter(self._reaches, trials), changes)
        return self._trim(changes)

    def _minimal_feature(self) -> Changes:
        """The stored explanation's removal, if it is small enough to be an edit."""
        for explanation in self._question.outcome.explanations:
            start = explanation.smallest or explanation.best
            positions = start.feature.positions if start else ()
            if explanation.label == self._question.fact.label and len(positions) <= self._largest:
                return _removal(positions)
        return {}

    def _refresh(self, changes: Changes) -> Array:
        return (
            self._gradient_support(changes)
            if changes and self._scorer.model.info.has_gradients
            else self.support
        )

    def _gradient_support(self, changes: Changes) -> Array:
        """[words]: the expected rise of the foil's log-odds without each word."""
        text, spans = self._render(changes)
        foil, target = self._question.foil, self._question.fact
        if not self._label_set.multi_label:
            # Edits can put a third class in the lead; that is then the one to beat.
            outputs = np.nan_to_num(self._scorer.score([text])[0])
            outputs[foil.index] = -1
            target = replace(self._label_set.targets[int(outputs.argmax())], foil=foil.index)
        support = np.zeros(self._count)
        for found in self._scorer.gradients([(text, target)]).values():
            support[list(spans)] = word_sums(list(spans.values()), found.spans, found.support)
        return support

    def _scored_support(self) -> Array:
        """The same, measured by leaving out each word, or each block of words of a long text."""
        blocks = np.array_split(np.arange(self._count), min(self._count, _MOST_BLOCKS))
        gains = self._odds([_removal(block.tolist()) for block in blocks]) - self._odds([{}])
        return np.repeat(np.nan_to_num(gains, posinf=0, neginf=0), [len(block) for block in blocks])

    def _odds(self, trials: Sequence[Changes]) -> Array:
        outputs = self._scorer.score([self.text(changes) for changes in trials])
        return log_odds(self._question.foil.probability(outputs))

    def _reaches(self, changes: Changes) -> bool:
        text = self.text(changes)
        return bool(changes and text.strip()) and self._question.is_answered_by(
            self._scorer.score([text])[0], self._label_set
        )

    def _render(self, changes: Changes) -> tuple[str, dict[int, Span]]:
        words = list(self._document.words)
        for at, change in changes.items():
            text = f"{change.text} {words[at].text}" if change.kind == "added" else change.text
            words[at] = replace(words[at], text=text)
        removed = [at for at, change in changes.items() if change.kind == "removed"]
        return remove_with_spans(replace(self._document, words=tuple(words)), removed)


def _cost(changes: Changes) -> float:
    return sum(_COSTS[change.kind] for change in changes.values())


def _removal(positions: Iterable[int]) -> Changes:
    return dict.fromkeys(positions, Change("removed"))


def _without(changes: Changes, position: int) -> Changes:
    return {at: change for at, change in changes.items() if at != position}
