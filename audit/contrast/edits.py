"""The smallest edit that turns a text's fact into the foil. Every candidate is scored by the model."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

import numpy as np

from audit.contrast.choosing import Question
from audit.contrast.concepts import is_content
from audit.domain.cases import Edit
from audit.domain.classifier import Array
from audit.domain.text import Span
from audit.explainer.influence import log_odds
from audit.explainer.perturb import remove_with_spans
from audit.explainer.put_back import put_back
from audit.explainer.ranking import GroupTests, Words, rank_by_gradients
from audit.explainer.scoring import Scorer
from audit.explainer.trial import Need, Steps, run_alone

_WORDS_A_ROUND = 3  # of any kind, and as many content words
_WORDS_A_STRIDE = 40  # a longer text takes several changes a round
_MOST_GROUPS = 200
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
            candidates = [{**changes, at: change} for at, change in moves]
            gains = self._odds(candidates) - self._odds([changes])
            if winners := [each for each in candidates if self._reaches(each)]:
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

        def will_do(positions: Words) -> Steps[bool]:
            yield Need([self.text(_only(changes, positions))])
            return self._reaches(_only(changes, positions))

        while len(changes) > 1:
            odds = self._odds([_only(changes, changes.keys() - {at}) for at in changes])
            weakest_first = np.array(list(changes))[np.argsort(-odds, kind="stable")].tolist()
            kept = run_alone(put_back(weakest_first, will_do), self._scorer)
            if len(kept) == len(changes):
                break
            changes = _only(changes, kept)
        return changes

    def _soften(self, changes: Changes, options: Callable[[int], list[Change]]) -> Changes:
        """Climbing favours the strongest words; use the plainest that still get the foil."""
        for at in [at for at, change in changes.items() if change.kind == "replaced"]:
            candidates = [{**changes, at: each} for each in options(at)[: options(at).index(changes[at])]]
            self._odds(candidates)
            changes = next(filter(self._reaches, candidates), changes)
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
        return self._ranked(rank_by_gradients(text, spans, target))

    def _scored_support(self) -> Array:
        """The same, measured by leaving out each word, or each group of words of a long text."""

        def against_foil(sets: Sequence[Words]) -> Steps[list[float]]:
            candidates = [_removal(words) for words in sets]
            yield Need([self.text(each) for each in candidates])
            return (-self._odds(candidates)).tolist()

        return self._ranked(GroupTests(self._count, against_foil, _MOST_GROUPS).rank(frozenset()))

    def _ranked(self, ranking: Steps[dict[int, float]]) -> Array:
        """[words]. One that the model failed without has no support."""
        support = run_alone(ranking, self._scorer)
        return np.nan_to_num([support.get(at, 0.0) for at in range(self._count)], posinf=0, neginf=0)

    def _odds(self, candidates: Sequence[Changes]) -> Array:
        outputs = self._scorer.score([self.text(changes) for changes in candidates])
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


def _only(changes: Changes, positions: Container[int]) -> Changes:
    return {at: change for at, change in changes.items() if at in positions}
