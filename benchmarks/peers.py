"""Sharpness and speed beside SHAP, LIME, Captum, leave-one-out and a beam search, on the same texts.

python -m benchmarks.peers MODEL sst2.jsonl --count 100 --slow 10

Each method's best feature is removed and the text scored again. A method that ranks words gets the prefix of
its ranking with the best FIS, free of charge. Each row stands beside our figures on its very texts.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from audit.config.analysis import ExplainSettings
from audit.domain.classifier import Array, Model
from audit.domain.explanation import Depth, Explanation, Feature, Outcome, Perturbation
from audit.explainer.influence import fis
from audit.explainer.scoring import Scorer
from audit.explainer.trial import Steps, Trial, advance_together
from benchmarks.harness import (
    Stock,
    choose_texts,
    clock,
    explain_all,
    load_ours,
    print_header,
    print_row,
    text_arguments,
)
from benchmarks.rankers import RANKERS

SETTINGS = ExplainSettings()
_SHARES = (0.1, 0.2)
_BEAM_WIDTH = 4
_SLOW = ("shap", "lime")
_HEADER = ("method", "texts", "drop", "words", "FIS", "drop at 10%", "at 20%", "texts scored", "seconds")
_BESIDE = ("our FIS there", "`fast` is faster by", "`standard` by")


@dataclass(frozen=True)
class Result:
    explained: list[tuple[Explanation, int]]  # with the text's number of words
    scored: float  # for each text; a gradient counts as two
    seconds: float  # for each text

    @property
    def fis(self) -> float:
        return float(np.mean([explanation.best.fis for explanation, _ in self.explained]))

    def row(self, name: str) -> list[object]:
        drop, words, *at_shares = np.mean([_figures(*each) for each in self.explained], axis=0)
        quality = [f"{drop:.2f}", f"{words:.0%}", f"{self.fis:.3f}", *(f"{each:.2f}" for each in at_shares)]
        return [name, len(self.explained), *quality, f"{self.scored:.0f}", f"{self.seconds:.2f}"]


def _figures(explanation: Explanation, words: int) -> list[float]:
    def drop(each: Perturbation) -> float:
        return explanation.probability - each.p_perturbed

    def drop_within(share: float) -> float:
        most = max(1, round(share * words))
        return max(
            (drop(each) for each in explanation.removals if len(each.feature.positions) <= most), default=0
        )

    best = explanation.best
    return [drop(best), len(best.feature.positions) / words, *map(drop_within, _SHARES)]


class Counted:
    """Counts what our explainer asks of a classifier."""

    def __init__(self, classifier) -> None:
        self._classifier, self.labels, self.seen_span = classifier, classifier.labels, classifier.seen_span
        self.scored = 0

    def predict(self, texts):
        self.scored += len(texts)
        return self._classifier.predict(texts)

    def hidden_states(self, texts):
        self.scored += len(texts)
        return self._classifier.hidden_states(texts)

    def gradients(self, texts, targets):
        self.scored += 2 * len(texts)
        return self._classifier.gradients(texts, targets)


def _likeliest(outcome: Outcome) -> Explanation:
    return max(outcome.explanations, key=lambda each: each.probability)


def run_ours(texts: Sequence[str], model: Model, depth: Depth) -> tuple[Result, list[Outcome]]:
    counted, started = Counted(model.classifier), clock()
    outcomes = explain_all(texts, replace(model, classifier=counted), ExplainSettings(depth=depth))
    seconds = clock() - started
    explained = [(_likeliest(each), len(each.document.words)) for each in outcomes]
    return Result(explained, counted.scored / len(texts), seconds / len(texts)), outcomes


def _new_trials(outcomes: Sequence[Outcome], model: Model) -> list[Trial]:
    scorer, label_set = Scorer(model), model.info.label_set
    scorer.score([each.document.text for each in outcomes])
    return [
        Trial.of_text(each.document, label_set.target(_likeliest(each).label), scorer, SETTINGS)
        for each in outcomes
    ]


def _judge(trials: Sequence[Trial], methods: Iterable[Steps[None]]) -> list[tuple[Explanation, int]]:
    if failures := advance_together(methods, trials[0].scorer):
        raise SystemExit(f"The model failed: {next(iter(failures.values()))}")
    return [
        (Explanation(each.target.label, each.p_original, tuple(each.perturbations)), each.word_count)
        for each in trials
    ]


def _remove(trial: Trial, sets: Iterable[Iterable[int]]) -> Steps[list[Perturbation]]:
    return trial.remove([Feature("minimal", "", tuple(sorted(words))) for words in sets])


def _could_win(trial: Trial, size: int) -> bool:
    best = max((each.fis for each in trial.perturbations), default=0)
    return size <= trial.word_count and fis(1, size, trial.word_count, SETTINGS) > best


def _prefixes(trial: Trial, weights: Array) -> Steps[None]:
    order, size = np.argsort(-weights, kind="stable").tolist(), 1
    while size <= round(max(_SHARES) * trial.word_count) or _could_win(trial, size):
        yield from _remove(trial, [order[:size]])
        size += 1


def _beam(trial: Trial) -> Steps[None]:
    beam, size = [frozenset[int]()], 1
    while _could_win(trial, size):
        sets = {kept | {word} for kept in beam for word in range(trial.word_count) if word not in kept}
        results = sorted((yield from _remove(trial, sets)), key=lambda each: each.p_perturbed)
        beam, size = [frozenset(each.feature.positions) for each in results[:_BEAM_WIDTH]], size + 1


def run_peer(name: str, outcomes: Sequence[Outcome], model: Model, stock: Stock) -> Result:
    trials = _new_trials(outcomes, model)
    stock.scored, started = 0, clock()
    if name == "beam":
        explained = _judge(trials, map(_beam, trials))
        scored, seconds = len(trials[0].scorer.outputs), clock() - started
    else:
        weights = [
            RANKERS[name](each.document, trial.target, stock)
            for each, trial in zip(outcomes, trials, strict=True)
        ]
        scored, seconds = stock.scored, clock() - started
        explained = _judge(trials, map(_prefixes, trials, weights))
    return Result(explained, scored / len(trials), seconds / len(trials))


def main() -> None:
    parser = text_arguments(__doc__, count=100)
    parser.add_argument(
        "--peers", nargs="*", default=list(RANKERS), help="also `beam`; NAME=N limits one's texts"
    )
    parser.add_argument("--slow", type=int, default=10, help="texts for SHAP and LIME")
    parser.add_argument("--fast-only", action="store_true", help="leave out depth `standard`")
    arguments = parser.parse_args()
    depths: list[Depth] = ["fast"] if arguments.fast_only else ["fast", "standard"]
    texts, model = choose_texts(arguments), load_ours(arguments.model)
    stock = Stock(arguments.model, model)

    @cache
    def ours(depth: Depth, count: int) -> tuple[Result, list[Outcome]]:
        return run_ours(texts[:count], model, depth)

    _, warm_up = run_ours(["Warm up first."], model, "standard")
    print_header(*_HEADER, *_BESIDE)
    for depth in depths:
        print_row(*ours(depth, len(texts))[0].row(f"ours, `{depth}`"), "", "", "")
    for peer in arguments.peers:
        name, _, limit = peer.partition("=")
        count = min(len(texts), int(limit or (arguments.slow if name in _SLOW else len(texts))))
        if name == "shap":  # it compiles on first use
            run_peer(name, warm_up, model, stock)
        fast, outcomes = ours("fast", count)
        result = run_peer(name, outcomes, model, stock)
        ratios = [f"{result.seconds / ours(depth, count)[0].seconds:.1f}" for depth in depths]
        print_row(*result.row(name), f"{fast.fis:.3f}", *ratios)


if __name__ == "__main__":
    main()
