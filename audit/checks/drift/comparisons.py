"""The tests of drift: paired ones between two versions, and unpaired ones between two windows."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from audit.checks.decisions import Decisions, labels_note, shared_classes, tested_pairs, text_numbers
from audit.checks.statistics import (
    NEGLIGIBLE_SHARE,
    Estimate,
    Mean,
    Rate,
    allowing_for_unseen,
    counted_rate,
    mean_of,
    more_than_negligible,
    paired_difference,
    rate_difference,
    rate_of,
    unpaired_difference,
)
from audit.checks.verdicts import pending
from audit.domain.classifier import Array, Target
from audit.domain.findings import Example, Finding
from audit.domain.labels import class_named
from audit.domain.logs import Tally, are_evenly_logged

_EXAMPLES = 5
_MIXED = (
    "The earlier version is not loaded, so its stored results are compared, and the causes cannot be "
    "separated: the model and the traffic both changed. Name it with --baseline to tell them apart."
)
_FEWEST_SUPPLIERS = 5  # distinct texts on both sides together, so that the choice says nothing of the result


def model_drift(before: Decisions, after: Decisions, terms_obstacle: str | None = None) -> list[Finding]:
    """On the same texts, each distinct text counted once."""
    earlier = {row.prediction.text: row for row in before.rows}
    after = after.keeping(row for row in after.rows if row.prediction.text in earlier)
    before = before.keeping(earlier[row.prediction.text] for row in after.rows)
    finding = partial(
        pending, "model_drift", version=after.model.version, baseline_version=before.model.version
    )
    overall = partial(finding, note=labels_note(before.label_set, after.label_set))

    def change(old: Array, new: Array) -> Estimate:
        was, now = (mean_of(each, after.weights_once, after.texts) for each in (old, new))
        return allowing_for_unseen(paired_difference(was, now), now.effective, reach=1)

    flips, examples = _flips(before, after)
    findings = [overall("label_flips", "label flips", None, found=flips, examples=examples)]
    for old, new in tested_pairs(before.label_set, after.label_set, before.cases, after.cases):
        probability = change(old.probability(before.outputs), new.probability(after.outputs))
        findings.append(overall("class_probability", "mean probability", new.label, found=probability))
        share = change(before.given(old), after.given(new))
        findings.append(overall("class_share", "class share", new.label, found=share))
    once = after.weights_once / after.weights  # GAI takes no sampling weights
    term = partial(finding, "term_influence")
    return findings + _term_changes(term, (before, after), (once, once), paired_difference, terms_obstacle)


def _flips(before: Decisions, after: Decisions) -> tuple[Estimate, tuple[Example, ...]]:
    """The share of texts with any changed answer, of those that both versions answer with a shared class."""
    shared = shared_classes(before.label_set, after.label_set)
    classes = {old.label: (old, new) for old, new in shared}
    kept = {new.label for _, new in shared}
    questions = (
        [pair for pair in shared if not pair[1].negated] if after.label_set.multi_label else shared[:1]
    )
    flipped, comparable = np.zeros((2, len(after.rows)), bool)
    examples: dict[int, Example] = {}  # by distinct text
    for asked_before, asked_after in questions:
        answers = zip(before.answers(asked_before), after.answers(asked_after), strict=True)
        for at, (was, now) in enumerate(answers):
            if was not in classes or now not in kept:
                continue
            comparable[at], (old, new) = True, classes[was]
            if new.label != now:
                flipped[at] = True
                shown = float(old.probability(before.outputs[at])), float(new.probability(after.outputs[at]))
                examples.setdefault(
                    after.texts[at], Example(after.rows[at].prediction.id, new.label, now, *shown)
                )
    largest = sorted(examples.values(), key=lambda each: each.p_after - (each.p_before or 0))[:_EXAMPLES]
    found = more_than_negligible(rate_of(flipped, after.weights_once * comparable, after.texts))
    return found, tuple(largest)


@dataclass(frozen=True)
class Period:
    decisions: Decisions
    tallies: Sequence[Tally] = ()  # of the whole window that the decisions were drawn from

    @cached_property
    def logged(self) -> Counter[Target | None]:
        """The window's rows by class, if the sample shows that the log has this version's answers."""
        rows, label_set = self.decisions.rows, self.decisions.label_set
        counts: Counter[Target | None] = Counter()
        if not are_evenly_logged(self.tallies):
            return counts
        for tally in (each for each in self.tallies if each.segment is None):
            counts[class_named(label_set, tally.label)] += tally.rows
        if None in counts or not rows or (label_set.multi_label and len(label_set.targets) > 2):
            return Counter()
        differs = [
            class_named(label_set, row.prediction.label) != label_set.target(row.labels[0]) for row in rows
        ]
        return (
            counts if np.average(differs, weights=self.decisions.weights) <= NEGLIGIBLE_SHARE else Counter()
        )

    def share(self, target: Target, from_log: bool) -> Rate:
        sample = self.decisions
        if from_log:
            return counted_rate(self.logged[target], self.logged.total(), sample.texts, sample.weights)
        return rate_of(sample.given(target), sample.weights, sample.texts)

    @property
    def confidence(self) -> Mean:
        """The probability of the class decided; of several, the highest."""
        sample = self.decisions
        targets = {target.label: target for target in sample.label_set.targets}
        highest = [
            max(targets[label].probability(outputs) for label in row.labels)
            for row, outputs in zip(sample.rows, sample.outputs, strict=True)
        ]
        return mean_of(np.array(highest, float), sample.weights, sample.texts)


def traffic_drift(
    earlier: Period, later: Period, note: str | None = None, terms_obstacle: str | None = None
) -> list[Finding]:
    """If the model differs too, the results are model drift whose causes are mixed, and say so."""
    before, after = earlier.decisions, later.decisions
    mixed = before.model.behaviour != after.model.behaviour
    notes = (_MIXED if mixed else None, labels_note(before.label_set, after.label_set), note)
    note = " ".join(filter(None, notes)) or None

    def finding(measure: str, subject: str, label: str | None, **more: Any) -> Finding:
        if not mixed:
            return pending("traffic_drift", measure, subject, label, after.model.version, **more)
        measure, more["baseline_version"] = f"mixed_{measure}", before.model.version
        return pending("model_drift", measure, subject, label, after.model.version, **more)

    findings, from_log = [], bool(earlier.logged and later.logged)
    cases = (each.logged.__getitem__ if from_log else each.decisions.cases for each in (earlier, later))
    for old, new in tested_pairs(before.label_set, after.label_set, *cases):
        first, second = earlier.share(old, from_log), later.share(new, from_log)
        found = rate_difference(first, second)
        found = replace(found, n=min(first.n, second.n) if found.p is None else first.n + second.n)
        findings.append(finding("class_share", "class share", new.label, found=found, note=note))
    found = unpaired_difference(earlier.confidence, later.confidence)
    findings.append(finding("confidence", "confidence", None, found=found, note=note))
    # Weighted, because the two samples' strata differ when a version or the class mix does.
    term, weights = partial(finding, "term_influence"), (before.weights, after.weights)
    return findings + _term_changes(term, (before, after), weights, unpaired_difference, terms_obstacle)


def _term_changes(
    finding: Callable[..., Finding],
    sides: tuple[Decisions, Decisions],
    weights: tuple[Array, Array],
    compare: Callable[[Mean, Mean], Estimate],
    obstacle: str | None,
) -> list[Finding]:
    """`finding` takes a subject, a label and an estimate. An `obstacle` says why terms cannot be compared."""
    before, after = sides
    groups = {**before.suspects, **after.suspects}
    texts = np.split(text_numbers([row.prediction for row in before.rows + after.rows]), [len(before.rows)])
    findings = []
    for pair in () if obstacle else shared_classes(before.label_set, after.label_set):
        supplied = [sides[at].influence(after.main_basis, pair[at].label) for at in (0, 1)]
        members = [weights[at] * sides[at].explained_as(pair[at].label) for at in (0, 1)]
        for lemma in sorted(supplied[0].keys() | supplied[1].keys()):
            rows = [each.get(lemma, {}) for each in supplied]
            suppliers = {texts[at][row] for at in (0, 1) for row in rows[at]}
            if len(suppliers) < _FEWEST_SUPPLIERS or not any(map(str.isalnum, lemma)):
                continue  # most lemmas occur too rarely for any test
            if (found := compare(*map(_gai, sides, rows, members))).p is not None:
                about = {"group": groups.get(lemma), "from_texts": after.main_basis != "atom"}
                findings.append(finding(lemma, pair[1].label, found=found, **about))
    note = obstacle or f"No term was influential {_FEWEST_SUPPLIERS} times in a class large enough to test."
    return findings or [finding("any term", None, found=Estimate(len(set(after.texts))), note=note)]


def _gai(side: Decisions, supplied: dict[int, float], members: Array) -> Mean:
    values = np.zeros(len(side.rows))
    values[list(supplied)] = list(supplied.values())
    return mean_of(values, members, side.texts)
