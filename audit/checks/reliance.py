"""GAI and GRI: how much each lemma speaks for a class, and how much more than for its rivals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from audit.checks.decisions import Decisions
from audit.checks.statistics import difference_interval, sparse_mean_interval
from audit.domain.classifier import Array
from audit.domain.explanation import Basis
from audit.domain.findings import TermScore


@dataclass(frozen=True, slots=True)
class _ClassScores:
    """Arrays over all lemmas."""

    gai: Array
    variance: Array
    one_more: Array  # what one more text with the lemma could add
    documents: Array


def gri(gai: Array, rivals: Sequence[Array]) -> Array:
    """Global relative influence. `rivals` holds the GAI of each other class that has an explained text."""
    return np.maximum(0, gai - sum(rivals) / max(len(rivals), 1))


def term_scores(decisions: Decisions) -> list[TermScore]:
    """For each basis and class, the lemmas from the highest GRI down."""
    return [score for basis in decisions.bases for score in _scores(decisions, basis)]


def _scores(decisions: Decisions, basis: Basis) -> Iterator[TermScore]:
    lemmas = sorted({lemma for row in decisions.rows for own in row.influence.values() for lemma in own})
    explained = {label for row in decisions.rows for label in row.labels}
    classes = {
        label: _class_scores(decisions, basis, label, lemmas)
        for label in decisions.label_set.classes
        if label in explained
    }
    for label, own in classes.items():
        rivals = [classes[each] for each in decisions.label_set.rivals(label) if each in classes]
        relative = gri(own.gai, [rival.gai for rival in rivals])
        interval = sparse_mean_interval(own.gai, own.variance, own.one_more)
        of_gri = _gri_interval(own.gai, interval, rivals) if rivals else interval
        ends = dict(zip(("gai_low", "gai_high", "gri_low", "gri_high"), (*interval, *of_gri), strict=True))
        for at in sorted(np.flatnonzero(own.documents), key=lambda at: (-relative[at], -own.gai[at])):
            yield TermScore(
                decisions.model.version,
                basis,
                label,
                lemmas[at],
                float(own.gai[at]),
                float(relative[at]),
                int(own.documents[at]),
                **{name: float(column[at]) for name, column in ends.items()},
                suspect=decisions.suspects.get(lemmas[at]),
            )


def _class_scores(decisions: Decisions, basis: Basis, label: str, lemmas: Sequence[str]) -> _ClassScores:
    """GAI is the sum of a lemma's nPIR over the texts explained as the class, divided by their number."""
    members, supplied = decisions.explained_as(label), decisions.influence(basis, label)
    count = int(members.sum())
    shares = np.bincount(decisions.texts, members) / count  # of the class, for each distinct text
    concentration = float(shares @ shares)
    gai, variance, documents = np.zeros((3, len(lemmas)))
    one_more = np.full(len(lemmas), 1 / count)
    for at, lemma in enumerate(lemmas):
        if not (rows := supplied.get(lemma)):
            continue
        texts, inverse = np.unique(decisions.texts[list(rows)], return_inverse=True)
        parts = np.bincount(inverse, list(rows.values())) / count
        gai[at], documents[at], one_more[at] = parts.sum(), len(texts), max(parts.max(), 1 / count)
        # The squared residuals of all the class's texts, without visiting those that lack the lemma.
        spread = parts @ parts - 2 * gai[at] * (parts @ shares[texts]) + gai[at] ** 2 * concentration
        variance[at] = max(spread, (gai[at] * concentration) ** 2)
    return _ClassScores(gai, variance, one_more, documents)


def _gri_interval(gai: Array, interval: tuple[Array, Array], rivals: Sequence[_ClassScores]) -> Array:
    mean = np.mean([rival.gai for rival in rivals], axis=0)
    variance = np.mean([rival.variance for rival in rivals], axis=0) / len(rivals)
    one_more = np.max([rival.one_more for rival in rivals], axis=0) / len(rivals)
    return np.maximum(
        0, difference_interval(gai, interval, mean, sparse_mean_interval(mean, variance, one_more))
    )
