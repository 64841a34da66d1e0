"""Traffic drift: unpaired tests of one version on two windows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from audit.checks.decisions import Decisions, labels_note, tested_pairs
from audit.checks.drift.influence import term_changes
from audit.checks.statistics import (
    NEGLIGIBLE_SHARE,
    Mean,
    Rate,
    counted_rate,
    mean_of,
    rate_difference,
    rate_of,
    unpaired_difference,
)
from audit.checks.verdicts import pending
from audit.domain.classifier import Target
from audit.domain.findings import Finding
from audit.domain.labels import class_named
from audit.domain.logs import Tally, are_evenly_logged

_MIXED = (
    "The earlier version is not loaded, so its stored results are compared, and the causes cannot be "
    "separated: the model and the traffic both changed. Name it with --baseline to tell them apart."
)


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
    return findings + term_changes(term, (before, after), weights, unpaired_difference, terms_obstacle)
