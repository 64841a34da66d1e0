"""The replay check: does a version give the labels and scores that the log says it gave?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from audit.checks.check import Check, Evidence, Measure, Results
from audit.checks.decisions import Decisions, ExplainedRow
from audit.checks.statistics import Estimate, more_than_negligible, rate_of
from audit.checks.verdicts import pending
from audit.domain.classifier import LabelSet, Target
from audit.domain.findings import Example, Finding
from audit.domain.labels import class_named, logged_classes, logs_highest_label, shortfall

_EXAMPLES = 5
_HIGHEST = Target("the highest", -1)
_MAP_THEM = "map them to the model's under source.labels."


@dataclass(frozen=True, slots=True)
class _Compared:
    row: ExplainedRow
    target: Target  # the class whose probability is shown
    logged: float | None
    gap: float
    differs: bool


def _run(evidence: Evidence) -> Results:
    tests = []
    for version, each in evidence.decisions.items():
        served = each.keeping(row for row in each.rows if evidence.served_by(row.prediction) == version)
        tests += replay(served, evidence.config.findings.replay_tolerance)
    return Results(tests)


def replay(served: Decisions, tolerance: float) -> list[Finding]:
    """`served` holds the rows that the version served. A score may be off by `tolerance` and its rounding."""
    labels, scores = _labels(served, tolerance), _scores(served, tolerance)
    if labels and scores and labels.effect and scores.effect == 0:
        note = (
            "The scores agree, so the service decides by another rule than the audit; set this version's "
            "thresholds, or find out what overrides the model."
        )
        labels = replace(labels, note=note)
    return [finding for finding in (labels, scores) if finding]


def _labels(served: Decisions, tolerance: float) -> Finding | None:
    label_set = served.label_set
    rows = [row for row in served.rows if row.prediction.label]
    logged = list(zip(rows, logged_classes(label_set, [row.prediction.label for row in rows]), strict=True))
    if not logged:
        return None
    known = {target for _, targets in logged for target in targets}
    logs_highest = logs_highest_label(label_set, (row.prediction.label for row in served.rows))
    # Beside two of the model's own classes, an unknown one is another answer, not another spelling.
    unknown_differs = len(known) > 1 and not label_set.multi_label
    compared = []
    for row, targets in logged:
        if targets:
            gaps = {each: shortfall(label_set, np.array(row.outputs), each, logs_highest) for each in targets}
            target = max(gaps, key=gaps.__getitem__)
            gap = gaps[target]
            compared.append(_Compared(row, target, row.prediction.score, gap, gap > tolerance))
        elif unknown_differs:
            compared.append(_Compared(row, label_set.target(row.labels[0]), None, 1, True))
    note = None
    if left_out := len(logged) - len(compared):
        note = (
            f"In {left_out:,} of the sampled rows the logged label is not a class of the model; {_MAP_THEM}"
        )
    return _finding("replay_labels", "logged labels", served, compared, note)


def _scores(served: Decisions, tolerance: float) -> Finding | None:
    """A lone score is the logged class's, or the highest, or always one class's. The best fit is taken."""
    label_set = served.label_set
    rows = [row for row in served.rows if row.prediction.scores or row.prediction.score is not None]
    if not rows:
        return None
    fixed = label_set.targets if label_set.multi_label or len(label_set.targets) == 2 else ()
    readings = {
        meaning: [each for row in rows if (each := _worst_score(label_set, row, meaning, tolerance))]
        for meaning in (None, *fixed, *([_HIGHEST] if label_set.thresholds else []))
    }
    meaning = min(readings, key=lambda meaning: sum(each.differs for each in readings[meaning]))
    compared, note = readings[meaning], None
    if 2 * sum(each.differs for each in compared) > len(compared):  # no reading fits, so keep the usual one
        compared = readings[None]
    elif meaning is _HIGHEST:
        note = "The logged score is read as the model's highest in every row, whatever was decided."
    elif meaning:
        note = f"The logged score is read as the probability of {meaning.label} in every row."
    if not compared:
        note = f"The logged scores are not of the model's classes; {_MAP_THEM}"
    finding = _finding("replay_scores", "logged scores", served, compared, note)
    return replace(finding, observed=max((each.gap for each in compared), default=None))


def _worst_score(
    label_set: LabelSet, row: ExplainedRow, meaning: Target | None, tolerance: float
) -> _Compared | None:
    logged, outputs = row.prediction, np.array(row.outputs)
    named = ((class_named(label_set, label), score) for label, score in logged.scores.items())
    scores = {target: score for target, score in named if target}
    if not scores and logged.score is not None:
        own = class_named(label_set, logged.label)
        # Without a known label, the score of a single-label model's answer is its highest.
        decided = max(
            map(label_set.target, row.labels), key=lambda target: float(target.probability(outputs))
        )
        if meaning is _HIGHEST:
            meaning = Target(label_set.labels[outputs.argmax()], int(outputs.argmax()))
        scores = {meaning or own or decided: logged.score}
    if not scores:
        return None
    gaps = {target: abs(float(target.probability(outputs)) - score) for target, score in scores.items()}
    worst = max(gaps, key=gaps.__getitem__)
    return _Compared(row, worst, scores[worst], gaps[worst], gaps[worst] > tolerance + logged.score_rounding)


def _finding(
    measure: str, subject: str, served: Decisions, compared: Sequence[_Compared], note: str | None
) -> Finding:
    rows, found = served.keeping(each.row for each in compared), Estimate(0)
    if compared:
        differs = np.array([each.differs for each in compared])
        found = more_than_negligible(rate_of(differs, rows.weights_once, rows.texts))
    worst = sorted((each for each in compared if each.differs), key=lambda each: -each.gap)[:_EXAMPLES]
    examples = tuple(_example(each, served.label_set) for each in worst)
    return pending(
        "replay", measure, subject, None, served.model.version, found, note=note, examples=examples
    )


def _example(compared: _Compared, label_set: LabelSet) -> Example:
    logged, outputs = compared.row.prediction, np.array(compared.row.outputs)
    return Example(
        logged.id,
        logged.label or compared.target.label,
        label_set.answer(outputs, compared.target),
        compared.logged,
        float(compared.target.probability(outputs)),
    )


def _measure(what: str, title: str) -> Measure:
    """The effect is the share of traffic not reproduced. Of scores, `observed` is the largest gap."""
    return Measure(
        f"replay_{what}",
        title,
        question=f"the logged {what} differ from those that {{version}} gives",
        claim=f"Version {{version}} does not reproduce {{effect}} of the logged {what}, so this audit may "
        "describe another model than the one that served them",
        headline="The model examined does not give the answers in the log",
        scale="share",
        unit="not reproduced",
        sides=("Logged", "Replayed by {version}"),
        shows_scores=True,
        lowest="high",
        per_version=True,
    )


REPLAY = Check(
    "replay",
    "Replay",
    question="Does this model give the answers in the log?",
    found="answers that differ from the log",
    remedy="First find out which model served these predictions.",
    why_not_run="the log has no answers of this model to compare",
    measures=[_measure("labels", "Logged classes"), _measure("scores", "Logged scores")],
    run=_run,
    section="log",
    how_to_run="Log each answer of the model, so that the next audit can replay them.",
    caution="but some answers differ",
    undermines="The model does not match its own log",
)
