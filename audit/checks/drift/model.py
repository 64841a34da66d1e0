"""Model drift: paired tests of two versions on the same texts, each distinct text counted once."""

from functools import partial

import numpy as np

from audit.checks.decisions import Decisions, labels_note, shared_classes, tested_pairs
from audit.checks.drift.influence import term_changes
from audit.checks.statistics import (
    Estimate,
    allowing_for_unseen,
    mean_of,
    more_than_negligible,
    paired_difference,
    rate_of,
)
from audit.checks.verdicts import pending
from audit.domain.classifier import Array
from audit.domain.findings import Example, Finding

_EXAMPLES = 5


def model_drift(before: Decisions, after: Decisions, terms_obstacle: str | None = None) -> list[Finding]:
    before, after = _on_same_texts(before, after)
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
    return findings + term_changes(term, (before, after), (once, once), paired_difference, terms_obstacle)


def _on_same_texts(before: Decisions, after: Decisions) -> tuple[Decisions, Decisions]:
    earlier = {row.prediction.text: row for row in before.rows}
    after = after.keeping(row for row in after.rows if row.prediction.text in earlier)
    return before.keeping(earlier[row.prediction.text] for row in after.rows), after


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
