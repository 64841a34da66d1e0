"""The threshold that a service decides by, inferred from the labels that it logged."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import ceil, floor

import numpy as np

from audit.checks.decisions import tested_classes
from audit.domain.classifier import DEFAULT_THRESHOLD, Array, LabelSet, Target
from audit.domain.labels import class_named, logged_classes, logs_highest_label
from audit.domain.logs import Prediction

# Of the rows that the default rule gets wrong, and of all rows: room for a few overrides by hand or by list.
_LEFT_UNEXPLAINED, _OVERRIDDEN = 0.2, 0.02
# A threshold could excuse one or two overrides, or another model's answers, by chance.
_FEWEST_DIFFERENCES = 3
_ONE_SIDED_WITHIN = 0.451  # of a half
_FLOAT32 = 1e-6


@dataclass(frozen=True, slots=True)
class _Answers:
    """The logged answers to one yes/no question."""

    given: Array  # [rows]: whether the label was the answer
    probability: Array  # [rows], of the label
    rounding: Array  # [rows]

    @property
    def exact(self) -> "_Answers":
        return _Answers(self.given, self.probability, np.zeros_like(self.rounding))

    def errors(self, thresholds: Array | float) -> Array:
        """[thresholds]: the rows that each would decide otherwise than the log, whatever the rounding."""
        highest = np.sort((self.probability + self.rounding)[self.given])
        lowest = np.sort((self.probability - self.rounding)[~self.given])
        return np.searchsorted(highest, thresholds) + len(lowest) - np.searchsorted(lowest, thresholds)


def can_infer(label_set: LabelSet) -> bool:
    """Only a question with two answers is settled by one threshold."""
    return label_set.multi_label or len(label_set.labels) == 2


def has_scores(rows: Sequence[Prediction]) -> bool:
    return any(row.scores or row.score is not None for row in rows)


def infer_thresholds(
    label_set: LabelSet,
    rows: Sequence[Prediction],
    earlier: Mapping[str, float],
    outputs: Array | None = None,
    tolerance: float = 0,
) -> dict[str, float]:
    """The thresholds other than 0.5 that reproduce the rows' labels.

    They are found from the logged scores, or from the model's `outputs` [rows, labels] where those are given,
    which may be off by `tolerance`.
    An `earlier` threshold stays for as long as it fits, so that windows are decided alike.
    """
    if logs_highest_label(label_set, (row.label for row in rows)):
        return dict(earlier)
    found: dict[str, float] = {}
    logged = list(zip(rows, logged_classes(label_set, [row.label for row in rows]), strict=True))
    for question in tested_classes(label_set):
        readings = list(_readings(label_set, question, logged, outputs, tolerance))
        known = earlier.get(question.label)
        if not label_set.multi_label and (rival := earlier.get(label_set.labels[0])):
            known = _complement(rival)
        threshold = _threshold(readings, known, outputs is not None, has_scores(rows))
        if threshold == known:
            found |= {question.label: threshold} if label_set.multi_label else earlier
        elif threshold != DEFAULT_THRESHOLD:
            found |= _named(label_set, question, threshold, readings[0])
    return found


def _readings(
    label_set: LabelSet,
    question: Target,
    rows: Sequence[tuple[Prediction, Sequence[Target]]],
    outputs: Array | None,
    tolerance: float,
) -> Iterator[_Answers]:
    """A lone score is the logged class's, or always this class's, or always its rival's."""
    rival = label_set.target(label_set.rivals(question.label)[0])
    columns = []
    for at, (row, logged) in enumerate(rows):
        if not (given := question in logged) and rival not in logged:
            continue
        scores = {class_named(label_set, name): p for name, p in row.scores.items()}
        if outputs is not None:
            columns.append((given, tolerance, *[outputs[at, question.index]] * 3))
        elif question in scores or rival in scores:
            p = scores[question] if question in scores else 1 - scores[rival]
            columns.append((given, row.score_rounding, p, p, p))
        elif (score := row.score) is not None and len(logged) == 1:
            columns.append((given, row.score_rounding, score if given else 1 - score, score, 1 - score))
    table = np.array(columns, float).reshape(-1, 5)
    table = table[~np.isnan(table).any(axis=1)]
    return (_Answers(table[:, 0] > 0, probability, table[:, 1] + _FLOAT32) for probability in table[:, 2:].T)


def _threshold(
    readings: Sequence[_Answers], known: float | None, is_recomputed: bool, has_scores: bool
) -> float:
    usual = [DEFAULT_THRESHOLD] if known is None else [known, DEFAULT_THRESHOLD]
    errors = {each: min(int(reading.errors(each)) for reading in readings) for each in usual}
    kept = min(usual, key=errors.__getitem__)
    if errors[kept] < _FEWEST_DIFFERENCES:
        return kept
    if is_recomputed:  # within the tolerance, a threshold would excuse either answer to all the rows near it
        readings = [readings[0].exact]
    left, threshold = min((_best_fit(reading) for reading in readings), key=lambda fit: fit[0])
    given = readings[0].given
    # Some threshold explains any log of one answer, so its scores must vouch for the model.
    if (given.all() or not given.any()) and not (has_scores and abs(threshold - 0.5) <= _ONE_SIDED_WITHIN):
        return kept
    return threshold if left <= min(_LEFT_UNEXPLAINED * errors[kept], _OVERRIDDEN * len(given)) else kept


def _best_fit(answers: _Answers) -> tuple[int, float]:
    """The fewest errors, and the threshold with the fewest digits that makes no more."""
    edges = np.unique([0, *answers.probability, 1])
    middles = (edges[1:] + edges[:-1]) / 2
    best = float(middles[np.lexsort((answers.exact.errors(middles), answers.errors(middles)))[0]])
    fewest = int(answers.errors(best))
    for digits in range(1, 10):
        around = (round(rounded(best * 10**digits) / 10**digits, digits) for rounded in (floor, ceil))
        if fitting := [each for each in around if 0 < each < 1 and answers.errors(each) <= fewest]:
            return fewest, min(fitting, key=lambda each: abs(each - best))
    return fewest, best


def _named(label_set: LabelSet, question: Target, threshold: float, answers: _Answers) -> dict[str, float]:
    """Of two classes, the threshold is said to be the rarer one's, which is the one that a service flags."""
    if label_set.multi_label or answers.given.mean() <= 0.5:
        return {question.label: threshold}
    return {label_set.labels[0]: _complement(threshold)}


def _complement(probability: float) -> float:
    return float(1 - Decimal(repr(probability)))
