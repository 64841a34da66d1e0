"""Drift, with its two causes kept apart: two versions on the same texts, and one version on two windows."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

import numpy as np

from audit.analysis.decisions import Decisions, shared_classes, tested_classes, text_numbers
from audit.analysis.statistics import (
    NEGLIGIBLE_SHARE,
    Estimate,
    Mean,
    Rate,
    counted_rate,
    mean_of,
    more_than_negligible,
    paired_difference,
    rate_difference,
    rate_of,
    unpaired_difference,
)
from audit.analysis.verdicts import pending
from audit.domain.classifier import Array, Target
from audit.domain.findings import Example, Finding, Measure
from audit.domain.labels import class_named
from audit.domain.logs import Tally

ANY_TERM = "any term"

_FEWEST_SUPPLIERS = 5  # distinct texts on both sides together, so that the choice says nothing of the result
_EXAMPLES = 5
_MIXED = (
    "The earlier version is not loaded, so its stored results are compared, and a change of model cannot be "
    "told from a change of traffic. Name it with --baseline to separate the causes."
)


@dataclass(frozen=True, slots=True)
class Period:
    """One side of an unpaired comparison."""

    decisions: Decisions
    tallies: Sequence[Tally] = ()  # of the whole window that the decisions were drawn from

    @property
    def logged(self) -> Mapping[str, int]:
        """Rows of the window by class, if the sample shows that the log has this version's answers."""
        decisions, label_set = self.decisions, self.decisions.label_set
        counts: Counter[str | None] = Counter()
        for tally in (each for each in self.tallies if each.segment is None):
            target = class_named(label_set, tally.label)
            counts[target and target.label] += tally.rows
        if None in counts or not decisions.rows or (label_set.multi_label and len(label_set.targets) > 2):
            return {}
        logged = [class_named(label_set, row.prediction.label) for row in decisions.rows]
        differs = [
            not each or each.label != row.labels[0] for each, row in zip(logged, decisions.rows, strict=True)
        ]
        agrees = np.average(differs, weights=decisions.weights) <= NEGLIGIBLE_SHARE
        return cast(Mapping[str, int], counts) if agrees else {}


def model_drift(before: Decisions, after: Decisions, terms_note: str | None = None) -> list[Finding]:
    """Paired tests on the texts that both versions explained. `terms_note` says why terms are left out."""
    before, after = _on_same_texts(before, after)
    test = partial(pending, "model_drift", version=after.model.version, baseline_version=before.model.version)
    note, weights, texts = _labels_note(before, after), after.weights_once, after.texts
    flipped, comparable, examples = _flips(before, after)
    found = more_than_negligible(rate_of(flipped, weights * comparable, texts))
    findings = [test("label_flips", "label flips", None, found=found, note=note, examples=examples)]
    for old, new in _tested_pairs(before, after):
        sides = (old.probability(before.outputs), new.probability(after.outputs))
        found = paired_difference(*(mean_of(side, weights, texts) for side in sides))
        findings.append(test("class_probability", "mean probability", new.label, found=found, note=note))
        sides = (before.given(old), after.given(new))
        found = paired_difference(*(mean_of(side, weights, texts) for side in sides))
        findings.append(test("class_share", "class share", new.label, found=found, note=note))
    once = 1 / np.bincount(texts)[texts]  # GAI is unweighted
    changes = () if terms_note else _influence_changes(before, after, (once, once), paired_difference)
    return findings + _term_findings(
        partial(test, "term_influence"), list(changes), before, after, terms_note
    )


def traffic_drift(
    earlier: Period, later: Period, note: str | None = None, terms_note: str | None = None
) -> list[Finding]:
    """Unpaired tests of two windows. If the model differs too, the results say that the causes are mixed."""
    before, after = earlier.decisions, later.decisions
    mixed = before.model.fingerprint != after.model.fingerprint
    note = " ".join(filter(None, (mixed and _MIXED, _labels_note(before, after), note))) or None

    def test(measure: str, subject: str, label: str | None, found: Estimate, **more: object) -> Finding:
        named = cast(Measure, f"mixed_{measure}" if mixed else measure)
        more["baseline_version"] = before.model.version if mixed else None
        kind = "model_drift" if mixed else "traffic_drift"
        return pending(kind, named, subject, label, after.model.version, found, **more)  # type: ignore[arg-type]

    counts = (earlier.logged, later.logged)
    findings = []
    for old, new in _tested_pairs(before, after):
        first, second = (
            _share(side, target, counted if all(counts) else {})
            for side, target, counted in zip((before, after), (old, new), counts, strict=True)
        )
        found = rate_difference(first, second)
        found = replace(found, n=min(first.n, second.n) if found.p is None else first.n + second.n)
        findings.append(test("class_share", "class share", new.label, found, note=note))
    found = unpaired_difference(_confidence(before), _confidence(after))
    findings.append(test("confidence", "confidence", None, found, note=note))
    # Weighted, because the two samples' strata differ when a version or the class mix does.
    weights = (before.weights, after.weights)
    changes = () if terms_note else _influence_changes(before, after, weights, unpaired_difference)
    return findings + _term_findings(
        partial(test, "term_influence"), list(changes), before, after, terms_note
    )


def _on_same_texts(before: Decisions, after: Decisions) -> tuple[Decisions, Decisions]:
    earlier = {row.prediction.text: row for row in before.rows}
    after = after.keeping(row for row in after.rows if row.prediction.text in earlier)
    return before.keeping(earlier[row.prediction.text] for row in after.rows), after


def _tested_pairs(before: Decisions, after: Decisions) -> list[tuple[Target, Target]]:
    shared = shared_classes(before.label_set, after.label_set)
    if _labels_note(before, after):
        return [(old, new) for old, new in shared if not new.negated]
    return [(old, new) for old, new in shared if new in tested_classes(after.label_set)]


def _labels_note(before: Decisions, after: Decisions) -> str | None:
    shared = shared_classes(before.label_set, after.label_set)
    if len(shared) == len(before.label_set.classes) == len(after.label_set.classes):
        return None
    if not shared:
        return (
            "The versions have different label sets and share no class, so their answers cannot be compared."
        )
    names = ", ".join(new.label for _, new in shared)
    return (
        f"The versions have different label sets, and are compared only on the classes they share: {names}."
    )


def _flips(before: Decisions, after: Decisions) -> tuple[Array, Array, tuple[Example, ...]]:
    """For each row, whether any answer changed, and whether both versions answered with shared classes."""
    shared = shared_classes(before.label_set, after.label_set)
    renamed = {old.label: new.label for old, new in shared}
    questions = (
        [pair for pair in shared if not pair[1].negated] if after.label_set.multi_label else shared[:1]
    )
    flipped, comparable = np.zeros((2, len(after.rows)), bool)
    examples: dict[int, tuple[float, Example]] = {}  # by distinct text
    for old, new in questions:
        for at, (was, now) in enumerate(zip(before.answers(old), after.answers(new), strict=True)):
            if was not in renamed or now not in renamed.values():
                continue
            comparable[at] = True
            if renamed[was] != now:
                flipped[at] = True
                p_before = float(before.label_set.target(was).probability(before.outputs[at]))
                p_after = float(after.label_set.target(renamed[was]).probability(after.outputs[at]))
                example = Example(after.rows[at].prediction.id, renamed[was], now, p_before, p_after)
                examples.setdefault(after.texts[at], (p_after - p_before, example))
    largest = sorted(examples.values(), key=lambda each: each[0])[:_EXAMPLES]
    return flipped, comparable, tuple(example for _, example in largest)


def _share(decisions: Decisions, target: Target, counted: Mapping[str, int]) -> Rate:
    if counted:
        return counted_rate(
            counted.get(target.label, 0), sum(counted.values()), decisions.texts, decisions.weights
        )
    return rate_of(decisions.given(target), decisions.weights, decisions.texts)


def _confidence(decisions: Decisions) -> Mean:
    """The probability of the class decided; of several, the highest."""
    targets = {target.label: target for target in decisions.label_set.targets}
    highest = [
        max(targets[label].probability(outputs) for label in row.labels)
        for row, outputs in zip(decisions.rows, decisions.outputs, strict=True)
    ]
    return mean_of(np.array(highest, float), decisions.weights, decisions.texts)


def _influence_changes(
    before: Decisions,
    after: Decisions,
    weights: tuple[Array, Array],
    compare: Callable[[Mean, Mean], Estimate],
) -> Iterator[tuple[str, str, Estimate]]:
    """Each lemma's GAI for each shared class. Most lemmas occur too rarely for any test."""
    sides, basis = (before, after), after.main_basis
    texts = np.split(text_numbers([row.prediction for row in before.rows + after.rows]), [len(before.rows)])
    for pair in shared_classes(before.label_set, after.label_set):
        supplied = [side.influence(basis, each.label) for side, each in zip(sides, pair, strict=True)]
        members = [weights[at] * sides[at].explained_as(pair[at].label) for at in (0, 1)]
        for lemma in sorted(supplied[0].keys() | supplied[1].keys()):
            rows = [each.get(lemma, {}) for each in supplied]
            suppliers = {texts[at][row] for at in (0, 1) for row in rows[at]}
            if len(suppliers) < _FEWEST_SUPPLIERS or not any(map(str.isalnum, lemma)):
                continue
            values = [
                np.bincount(list(rows[at]), list(rows[at].values()), len(sides[at].rows)) for at in (0, 1)
            ]
            found = compare(*(mean_of(values[at], members[at], sides[at].texts) for at in (0, 1)))
            if found.p is not None:
                yield lemma, pair[1].label, found


def _term_findings(
    test: Callable[..., Finding],
    changes: Sequence[tuple[str, str, Estimate]],
    before: Decisions,
    after: Decisions,
    terms_note: str | None,
) -> list[Finding]:
    if not changes:
        note = (
            terms_note
            or f"No term was influential in {_FEWEST_SUPPLIERS} texts of a class large enough to test."
        )
        return [test(ANY_TERM, None, found=Estimate(len(set(after.texts))), note=note)]
    groups, from_texts = {**before.suspects, **after.suspects}, after.main_basis != "atom"
    return [
        test(lemma, label, found=found, group=groups.get(lemma), from_texts=from_texts)
        for lemma, label, found in changes
    ]
