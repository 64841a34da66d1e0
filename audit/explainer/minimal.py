"""The minimal feature: the smallest set of words whose removal overturns the prediction."""

import math
from collections.abc import Sequence

from audit.domain.explanation import Feature, Perturbation
from audit.explainer.influence import SMALLEST_PROBABILITY, fis
from audit.explainer.ranking import GroupTests, Words, rank_by_gradients
from audit.explainer.trial import Steps, Trial

P = dict(c=3, price=0.002, alpha=0.5, div=40, jumps=(2, 4), base=0.0, prune=0.0, grow=1, power=1.0, clong=1)
_NOTHING: Words = frozenset()


def search_minimal(trial: Trial) -> Steps[None]:
    return _Search(trial).run()


def _log_odds(p: float) -> float:
    return math.log(max(p, SMALLEST_PROBABILITY) / max(1 - p, SMALLEST_PROBABILITY))


class _Search:
    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.scored: dict[Words, Perturbation] = {}
        self.margin = {_NOTHING: _log_odds(trial.p_original)}
        self.expanded: set[Words] = set()
        self.support: dict[int, float] = {}
        self.spent = 0
        self.groups = None if trial.scorer.model.info.has_gradients else GroupTests(trial.word_count, self.margins)

    @property
    def best(self) -> Words:
        return max(self.scored, key=lambda words: self.scored[words].fis)

    def gain(self, size: int) -> float:
        best = self.scored[self.best].fis if self.scored else -1
        return fis(1.0, size, self.trial.word_count, self.trial.settings) - best

    def margins(self, sets: Sequence[Words]) -> Steps[list[float]]:
        new = [words for words in dict.fromkeys(sets) if words not in self.margin]
        new = new[: max(0, self.trial.settings.search_budget - self.spent)]
        features = [
            Feature("minimal", f"try {number}", tuple(sorted(words)))
            for number, words in enumerate(new, start=len(self.scored) + 1)
        ]
        self.spent += len(new)
        for words, result in zip(new, (yield from self.trial.remove(features)), strict=True):
            self.scored[words], self.margin[words] = result, _log_odds(result.p_perturbed)
        return [self.margin[words] for words in takewhile(self.margin.__contains__, sets)]

    def run(self) -> Steps[None]:
        node = _NOTHING
        rounds = 0
        pruned = set()
        while self.spent + 2 < self.trial.settings.search_budget:
            children = yield from self.expand(node)
            rounds += 1
            price = P["base"] + P["price"] * rounds ** P["power"] * (22 / self.trial.word_count) ** P.get("np", 0)
            open_ = [w for w in children if w not in self.expanded and self.gain(len(w) + 1) > price and len(w) < self.trial.word_count * P.get("most", 0.6)]
            if open_:
                node = max(open_, key=lambda w: (self.margin[node] - self.margin[w]) / len(w - node) ** P["alpha"])
                continue
            if self.best not in pruned:
                yield from self.prune()
                pruned.add(self.best)
            price *= P.get("retry", 1)
            open_ = [w for w in self.scored if w not in self.expanded and self.gain(len(w) + 1) > price and len(w) < self.trial.word_count * P.get("most", 0.6)]
            if not open_ or self.gain(len(self.best) - P.get("slack", 1)) < price or rounds >= P.get("rounds", 12):
                break
            node = max(open_, key=lambda w: (self.margin[_NOTHING] - self.margin[w]) / len(w) ** P.get("beta", 0.5))

    def expand(self, node: Words) -> Steps[list[Words]]:
        self.expanded.add(node)
        n = self.trial.word_count
        step = max(1, round(n / P["div"]))
        if self.groups:
            support = yield from self.groups.rank(node, 4 * step)
        else:
            self.spent += 2
            support = yield from rank_by_gradients(self.trial, node)
        self.support.update(support)
        order = list(support)
        c = P["c"] if step == 1 else P["clong"]
        singles = [node | {word} for word in order[:c]]
        if P.get("seq"):
            ladder = [node | set(order[:size]) for size in sorted({step, *(step * j for j in P["jumps"])})]
            yield from self.margins(singles)
            done = list(singles)
            if singles:
                lead = min(singles, key=self.margin.get)
                order = [*(lead - node), *(w for w in order if w not in lead)]
            for size in sorted({step, *(step * j for j in P["jumps"])}):
                w = node | set(order[:size])
                if self.gain(len(w)) > 0 and len(w) < n:
                    yield from self.margins([w])
                    done.append(w)
                    if self.margin[node] - self.margin[w] > P["seq"]:
                        break
            return [w for w in done if w in self.scored]
        sets = singles + [node | set(order[: step * j]) for j in (1, *P["jumps"])]
        sets = [w for w in dict.fromkeys(sets) if self.gain(len(w)) > 0]
        yield from self.margins(sets)
        return [w for w in sets if w in self.scored]

    def prune(self) -> Steps[None]:
        best = self.best
        if self.scored[best].npir < 0.1:
            return
        misses = 0
        for word in sorted(best, key=lambda word: self.support[word]):
            if len(best) > 1 and word in best and misses < P.get("miss", 99):
                yield from self.margins([best - {word}])
                misses = misses + 1 if self.best == best else 0
                best = self.best
from itertools import takewhile
