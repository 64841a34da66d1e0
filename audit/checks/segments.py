"""Prediction and error rates in each segment, against the rest of the traffic."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from audit.checks.check import Check, Evidence, Measure, Results
from audit.checks.decisions import FEWEST_CASES, Decisions, tested_classes, text_numbers, that_matter
from audit.checks.statistics import NEGLIGIBLE_SHARE, Estimate, Rate, counted_rate, rate_difference, rate_of
from audit.checks.verdicts import pending
from audit.domain.classifier import Array, LabelSet, Target
from audit.domain.findings import MINIMUM_TEXTS, Finding
from audit.domain.labels import class_named, classes_named, listed_answers, lists_labels, true_answers
from audit.domain.logs import Prediction, Sample, Tally, are_evenly_logged

MOST_VALUES = 50  # of one column

_RARE = f"Only a column's {MOST_VALUES} commonest values are tested, from {MINIMUM_TEXTS} rows each."
_UNKNOWN_TRUTHS = "Rows whose truth names no class are left out; map it under source.labels."
_RESTATES = "The column says the answer or the truth again, so it is no segment; map it under source.columns."

Spell = Callable[[str | None], str]  # from a logged value to a class, or to itself if it names none


@dataclass(frozen=True, slots=True)
class _Question:
    """A model's choice among its classes, or one yes/no label of a multi-label model."""

    target: Target
    classes: Sequence[str]
    tested: Sequence[str]
    name: str | None  # the label, where the model has several
    truth: Spell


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

    measure: str
    label: str | None
    hits: Array
    among: Array
    pool_among: Array


@dataclass(frozen=True, slots=True)
class _Table:
    """Sampled rows; or the window's tallies, with a plain sample that shows how often its texts repeat."""

    rows: _Rows
    question: _Question
    pool: _Rows | None = None

    def rate(self, count: _Count, inside: Array, pool_inside: Array) -> Rate:
        weights = self.rows.weight * (inside & count.among)
        if self.pool is None:
            return rate_of(count.hits, weights, self.rows.text)
        texts = self.pool.text[pool_inside & count.pool_among]
        return counted_rate(int(weights[count.hits].sum()), int(weights.sum()), texts)

    def counts(self) -> Iterator[_Count]:
        rows, classes = self.rows, self.question.classes

        def count(measure: str, label: str | None, hits: Array, truths: Sequence[str] | None) -> _Count:
            among = (
                np.isin(each.truth, truths or ()) | (truths is None) for each in (rows, self.pool or rows)
            )
            return _Count(measure, label, hits, *among)

        def mattering(labels: Sequence[str], column: Array) -> list[str]:
            return that_matter(labels, lambda label: rows.weight[column == label].sum(), FEWEST_CASES)

        for label in mattering(self.question.tested, rows.label):
            yield count("prediction_rate", label, rows.label == label, None)
        present = mattering([label for label in classes if label in rows.truth], rows.truth)
        if present or self.has_unknown_truths:
            yield count("accuracy", self.question.name, rows.label == rows.truth, classes)
        for label in present:
            yield count("miss_rate", label, rows.label != label, [label])
            if len(classes) > 2:  # with two, it is the other class's miss rate
                others = [each for each in classes if each != label]
                yield count("false_positive_rate", label, rows.label == label, others)

    @property
    def has_unknown_truths(self) -> bool:
        return bool(set(self.rows.truth) - {"", *self.question.classes})


def _run(evidence: Evidence) -> Results:
    audited, sample = evidence.audited, evidence.sample
    logged = (row.prediction for row in sample.rows)
    served = {each.model_version for each in logged if evidence.served_by(each) == audited.model.version}
    return Results(segment_findings(audited, sample, evidence.config.source.segments, served))


def segment_findings(
    decisions: Decisions, sample: Sample, columns: Sequence[str], served: Collection[str | None]
) -> list[Finding]:
    """`served` holds the logged versions that mean the audited one."""
    version, findings = decisions.model.version, []
    truths = {each.truth for each in sample.tallies} | {row.prediction.truth for row in decisions.rows}
    explained = [row.prediction for row in decisions.rows]
    questions = list(_questions(decisions.label_set, set(filter(None, truths))))
    for column in dict.fromkeys(columns):
        if _restates(decisions, column):
            untested = ("prediction_rate", f"{column}=(any value)", None, version, Estimate(0))
            findings.append(pending("segment", *untested, group=column, note=_RESTATES))
            continue
        cells = [each for each in sample.tallies if each.segment == column and each.model_version in served]
        pool = [each for each in sample.pool if each.label and each.model_version in served]
        is_logged = _has_answers(decisions, cells)
        for question in questions:
            if is_logged:
                table = _logged(decisions.label_set, question, column, cells, pool)
            else:
                answers = decisions.answers(question.target)
                table = _Table(_rows_of(explained, column, question, answers, decisions.weights), question)
            findings += _findings(table, column, version)
    return findings


def _questions(label_set: LabelSet, truths: Collection[str]) -> Iterator[_Question]:
    tested = tested_classes(label_set)
    if not label_set.multi_label:
        labels = [target.label for target in tested]
        yield _Question(tested[0], label_set.classes, labels, None, partial(_spelled, label_set))
        return
    for target in tested:
        classes = (target.label, *label_set.rivals(target.label))
        truth = partial(_answered, label_set, true_answers(label_set, truths, target))
        yield _Question(target, classes, classes[:1], target.label if len(tested) > 1 else None, truth)


def _restates(decisions: Decisions, column: str) -> bool:
    """Whether the values are classes, and nearly always the model's answer or nearly always the truth."""
    rows = [row for row in decisions.rows if column in row.prediction.segments]
    named = [classes_named(decisions.label_set, row.prediction.segments[column]) for row in rows]
    if len(set(named) - {None}) < 2:
        return False
    answers = sum(
        {target.label for target in targets if not target.negated}
        == {label for label in row.labels if not decisions.label_set.target(label).negated}
        for row, targets in zip(rows, named, strict=True)
        if targets is not None
    )
    truths = [
        targets == classes_named(decisions.label_set, row.prediction.truth) and targets is not None
        for row, targets in zip(rows, named, strict=True)
        if row.prediction.truth
    ]
    nearly_all = 1 - NEGLIGIBLE_SHARE
    return answers >= nearly_all * len(rows) or sum(truths) >= max(MINIMUM_TEXTS, nearly_all * len(truths))


def _has_answers(decisions: Decisions, cells: Sequence[Tally]) -> bool:
    """Every row that the version served is used, unless the sample holds more, or the log is uneven."""
    label_set, labels = decisions.label_set, {each.label for each in cells if each.label}
    labelled, logged = sum(each.rows for each in cells if each.label), sum(each.rows for each in cells)
    # A log may give a label only to the rows that it flagged, and those are no fair part of the traffic.
    if not labelled or labelled < max(len(decisions.rows), (1 - NEGLIGIBLE_SHARE) * logged):
        return False
    if not are_evenly_logged(cells):
        return False
    if not label_set.multi_label:
        return True
    if lists_labels(label_set, labels):
        return all(classes_named(label_set, label) is not None for label in labels)
    return len(label_set.targets) == 2 and len({_spelled(label_set, label) for label in labels}) > 1


def _logged(
    label_set: LabelSet, question: _Question, column: str, cells: Sequence[Tally], pool: Sequence[Prediction]
) -> _Table:
    cells = [each for each in cells if each.label]
    spell: Spell = partial(_spelled, label_set)
    if label_set.multi_label:
        answers = listed_answers(label_set, {each.label or "" for each in cells}, question.target)
        spell = partial(_answered, label_set, answers)
    labels = [spell(each.label) for each in cells]
    rows = _Rows(
        _column([each.value for each in cells]),
        _column(labels),
        _column([question.truth(each.truth) for each in cells]),
        np.array([each.rows for each in cells]),
        np.arange(len(cells)),
    )
    if not set(labels) <= set(question.classes):  # the log has names of its own
        classes = sorted(set(labels))
        question = replace(question, classes=classes, tested=classes[1:] if len(classes) == 2 else classes)
    return _Table(rows, question, _rows_of(pool, column, question, _column([]), np.ones(len(pool))))


def _rows_of(
    predictions: Sequence[Prediction], column: str, question: _Question, labels: Array, weights: Array
) -> _Rows:
    values = _column([each.segments.get(column) for each in predictions])
    truths = _column([question.truth(each.truth) for each in predictions])
    return _Rows(values, labels.astype(str), truths, weights, text_numbers(predictions))


def _spelled(label_set: LabelSet, name: str | None) -> str:
    target = class_named(label_set, name)
    return target.label if target else name or ""


def _answered(label_set: LabelSet, answers: Mapping[str, Target], value: str | None) -> str:
    """Empty where the value is about other labels only."""
    if value and value in answers:
        return answers[value].label
    return value if value and classes_named(label_set, value) is None else ""


def _column(values: Sequence[str | None]) -> Array:
    return np.array([value or "" for value in values], str)


def _findings(table: _Table, column: str, version: str) -> Iterator[Finding]:
    distinct, numbers = np.unique(table.rows.value, return_inverse=True)
    sizes = dict(zip(distinct.tolist(), np.bincount(numbers, table.rows.weight).tolist(), strict=True))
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
        yield finding(
            "prediction_rate", f"{column}=(rarer values)", table.question.tested[0], found=found, note=_RARE
        )


# The subject is `column=value`. `observed` is that segment's rate, and `reference` that of all the others.
_rate = partial(Measure, headline="Results differ by {group}")
SEGMENTS = Check(
    "segment",
    "Segments",
    question="Do results differ between parts of the traffic?",
    found="unequal results",
    remedy="Find out why the segments differ, and whether that is justified.",
    why_not_run=lambda settings, unit: (
        "the log has nothing to compare them on"
        if settings.get("source", {}).get("segments")
        else "no segments are configured"
    ),
    measures=[
        _rate(
            "prediction_rate",
            "Share given",
            "{unit}s with {subject} are classed as {label} at another rate than the rest",
            "{Unit}s with {subject} are classed as {label} {share_against_rest}",
            by_ratio=True,
            highest="medium",  # the difference can come from the inputs
        ),
        _rate(
            "accuracy",
            "Accuracy",
            "accuracy{for_label} on {unit}s with {subject} differs from the rest",
            "For {unit}s with {subject} the model is right{about_label} {share_against_rest}",
            leads=True,
        ),
        _rate(
            "miss_rate",
            "Missed cases of",
            "truly {label} {unit}s with {subject} are missed at another rate than the rest",
            "{Unit}s with {subject} that are truly {label} are missed {share_against_rest}",
        ),
        _rate(
            "false_positive_rate",
            "Wrongly given",
            "{unit}s with {subject} are wrongly classed as {label} at another rate",
            "{Unit}s with {subject} that are not {label} are classed so {share_against_rest}",
        ),
    ],
    run=_run,
    section="log",
    by_group=True,
)
