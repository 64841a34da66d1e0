"""Terms that gained or lost influence, between two versions or two windows."""

from collections.abc import Callable

import numpy as np

from audit.checks.decisions import Decisions, shared_classes, text_numbers
from audit.checks.statistics import Estimate, Mean, mean_of
from audit.domain.classifier import Array
from audit.domain.findings import Finding

Compare = Callable[[Mean, Mean], Estimate]

_FEWEST_SUPPLIERS = 5  # distinct texts on both sides together, so that the choice says nothing of the result


def term_changes(
    finding: Callable[..., Finding],
    sides: tuple[Decisions, Decisions],
    weights: tuple[Array, Array],
    compare: Compare,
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
