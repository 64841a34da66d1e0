"""Prediction and error rates in each segment, against the rest of the traffic."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from audit.analysis.decisions import Decisions, tested_classes, text_numbers
from audit.analysis.statistics import (
    NEGLIGIBLE_SHARE,
    Estimate,
    Rate,
    counted_rate,
    rate_difference,
    rate_of,
)
from audit.analysis.verdicts import pending
from audit.domain.classifier import Array, LabelSet, Target
from audit.domain.findings import MINIMUM_TEXTS, Finding, Measure
from audit.domain.labels import class_named
from audit.domain.logs import Prediction, Sample

MOST_VALUES = 50  # of one column

_RARE = f"Only a column's {MOST_VALUES} commonest values are tested, from {MINIMUM_TEXTS} rows each."
_UNKNOWN_TRUTHS = "Rows whose truth names no class are left out; map it under source.labels."


@dataclass(frozen=True, slots=True)
class _Rows:
    """Columns of equal length. A class is spelled as the model spells it, if the model has it."""

    value: Array
    label: Array
    truth: Array
    weight: Array
    text: Array  # numbers the distinct texts


@dataclass(frozen=True, slots=True)
class _Count:
    """One rate: which rows are hits, among which rows."""

    measure: Measure
    label: str | None
    hits: Array
    among: Array
    pool_among: Array


@dataclass(frozen=True, slots=True)
class _Table:
    """Sampled rows; or the window's tallies, with a plain sample that shows how often its texts repeat."""

    rows: _Rows
    classes: Sequence[str]
    tested: Sequence[str]
    pool: _Rows | None = None
    question: str | None = None  # the label, of a model with several yes/no ones

    def rate(self, count: _Count, inside: Array, pool_inside: Array) -> Rate:
        weights = self.rows.weight * (inside & count.among)
        if self.pool is None:
            return rate_of(count.hits, weights, self.rows.text)
        texts = self.pool.text[pool_inside & count.pool_among]
        return counted_rate(int(weights[count.hits].sum()), int(weights.sum()), texts)

    def counts(self) -> Iterator[_Count]:
        rows, classes = self.rows, self.classes

        def count(measure: Measure, label: str | None, hits: Array, truths: Sequence[str] | None) -> _Count:
            among = (
                np.isin(each.truth, truths or ()) | (truths is None) for each in (rows, self.pool or rows)
            )
            return _Count(measure, label, hits, *among)

        yield from (count("prediction_rate", label, rows.label == label, None) for label in self.tested)
        present = [label for label in classes if label in rows.truth]
        if present or self.has_unknown_truths:
            yield count("accuracy", self.question, rows.label == rows.truth, classes)
        for label in present:
            yield count("miss_rate", label, rows.label != label, [label])
            if len(classes) > 2:  # with two, it is the other class's miss rate
                others = [each for each in classes if each != label]
                yield count("false_positive_rate", label, rows.label == label, others)

    @property
    def has_unknown_truths(self) -> bool:
        return self.question is None and bool(set(self.rows.truth) - {"", *self.classes})


def segment_findings(
    decisions: Decisions, sample: Sample, columns: Sequence[str], served: Collection[str | None]
) -> list[Finding]:
    """`served` holds the logged versions that mean the audited one."""
    return [
        finding
        for column in dict.fromkeys(columns)
        for table in _logged(decisions, sample, column, served) or _recomputed(decisions, column)
        for finding in _findings(table, column, decisions.model.version)
    ]


def _logged(
    decisions: Decisions, sample: Sample, column: str, served: Collection[str | None]
) -> list[_Table]:
    """Every row that the version served, unless the sample holds more, or labels are missing or partial."""
    label_set = decisions.label_set
    own = [each for each in sample.tallies if each.segment == column and each.model_version in served]
    cells = [each for each in own if each.label]
    labels = [_spelled(label_set, each.label) for each in cells]
    labelled, logged = (sum(each.rows for each in tallies) for tallies in (cells, own))
    # A log may give a label only to the rows that it flagged, and those are no fair part of the traffic.
    if labelled < max(len(decisions.rows), (1 - NEGLIGIBLE_SHARE) * logged):
        return []
    if label_set.multi_label and (len(label_set.targets) > 2 or len(set(labels)) < 2):
        return []
    rows = _Rows(
        _column([each.value for each in cells]),
        _column(labels),
        _column([_spelled(label_set, each.truth) for each in cells]),
        np.array([each.rows for each in cells]),
        np.arange(len(cells)),
    )
    pool = [each for each in sample.pool if each.label and each.model_version in served]
    classes, tested = list(label_set.classes), [target.label for target in tested_classes(label_set)]
    if not set(labels) <= set(classes):  # the log has names of its own
        classes = sorted(set(labels))
        tested = classes[1:] if len(classes) == 2 else classes
    return [_Table(rows, classes, tested, _rows_of(pool, column, label_set, _column([]), np.ones(len(pool))))]


def _recomputed(decisions: Decisions, column: str) -> list[_Table]:
    label_set, predictions = decisions.label_set, [row.prediction for row in decisions.rows]
    tested = tested_classes(label_set)

    def table(question: Target) -> _Table:
        rows = _rows_of(predictions, column, label_set, decisions.answers(question), decisions.weights)
        if not label_set.multi_label:
            return _Table(rows, label_set.classes, [target.label for target in tested])
        classes = (question.label, *label_set.rivals(question.label))
        return _Table(rows, classes, classes[:1], question=question.label if len(tested) > 1 else None)

    return [table(question) for question in (tested if label_set.multi_label else tested[:1])]


def _rows_of(
    predictions: Sequence[Prediction], column: str, label_set: LabelSet, labels: Array, weights: Array
) -> _Rows:
    values = _column([each.segments.get(column) for each in predictions])
    truths = _column([_spelled(label_set, each.truth) for each in predictions])
    return _Rows(values, labels.astype(str), truths, weights, text_numbers(predictions))


def _spelled(label_set: LabelSet, name: str | None) -> str:
    target = class_named(label_set, name)
    return target.label if target else name or ""


def _column(values: Sequence[str | None]) -> Array:
    return np.array([value or "" for value in values], str)


def _findings(table: _Table, column: str, version: str) -> Iterator[Finding]:
    sizes: defaultdict[str, float] = defaultdict(float)
    for value, weight in zip(table.rows.value.tolist(), table.rows.weight.tolist(), strict=True):
        sizes[value] += weight
    values = sorted(filter(None, sizes), key=lambda value: (-sizes[value], value))
    # A value that few rows have may identify a person, so it is not named in the record.
    named = sorted(value for value in values[:MOST_VALUES] if sizes[value] >= MINIMUM_TEXTS)
    finding = partial(pending, "segment", version=version, group=column)
    counts, truth_note = list(table.counts()), _UNKNOWN_TRUTHS if table.has_unknown_truths else None
    for value in named:
        inside = [each.value == value for each in (table.rows, table.pool or table.rows)]
        for count in counts:
            own, rest = table.rate(count, *inside), table.rate(count, *(~each for each in inside))
            found, (low, high) = rate_difference(rest, own), own.interval if own.n else (None, None)
            note = None if count.measure == "prediction_rate" else truth_note
            measured = finding(count.measure, f"{column}={value}", count.label, found=found, note=note)
            yield replace(measured, observed_low=low, observed_high=high)
            if count.measure == "prediction_rate" and found.p is None:
                break  # its other tests would have still fewer texts
    if others := set(values) - set(named):
        found = Estimate(round(sum(sizes[value] for value in others)))
        yield finding("prediction_rate", f"{column}=(rarer values)", table.tested[0], found=found, note=_RARE)
