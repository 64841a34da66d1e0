"""Stored explanations for a report: counted by class and method, run by run, with a few to show."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import chain
from statistics import fmean
from typing import NamedTuple, get_args

from sqlalchemy import ColumnElement, Connection, Join, case, func, select

from audit.domain.explanation import HIGHLY_INFLUENTIAL, Method, Outcome
from audit.domain.record import (
    ClassCount,
    Explanations,
    MethodCount,
    TermExample,
    TermKey,
    TrendPoint,
    first_of_each,
    in_turns,
)
from audit.domain.runs import RunSummary
from audit.store.columns import unpack
from audit.store.database import Database
from audit.store.inputs import read_spec
from audit.store.outcomes import load_outcomes
from audit.store.rows import AnyRow, value_of
from audit.store.schema import explanations, findings, inputs, outcomes, perturbations, runs, words

SHOWCASE = 12
_EXAMPLES_OF_A_TERM = 3
# Where in a class's ranking by FIS each further example is taken from, so that none is hand-picked.
_RANKS = (6, 9, 3, 11, 1, 7, 5, 10, 2, 8, 4, 0)

_Rows = Sequence[AnyRow]

EXPLAINED: Join = inputs.join(outcomes).join(explanations)


def load_explanations(db: Database, run_id: int, version: str) -> Explanations:
    with db.reading() as connection:
        listed = _listed(connection, run_id, version)
        strongest = _strongest(connection, run_id, version)
        shares = _answers(connection, [run_id])[run_id].traffic_shares
    moved = {row.explanation_id for row in strongest if not row.is_substitution and _is_high(row.npir)}
    by_class: dict[str, list[AnyRow]] = {label: [] for label in shares}
    for row in listed:
        by_class.setdefault(row.label, []).append(row)
    ranked = sorted(by_class.items(), key=lambda item: -len(item[1]))
    classes = (
        ClassCount(
            label,
            len(rows),
            shares.get(label),
            fmean(row.probability for row in rows) if rows else None,
            sum(row.explanation_id in moved for row in rows),
        )
        for label, rows in ranked
    )
    changed = {row.explanation_id for row in strongest if not row.is_substitution and row.changes}
    chosen = _choose([[row for row in rows if row.prediction_id is not None] for _, rows in ranked], changed)
    found = _outcomes(db, run_id, version, {row.prediction_id for row in chosen})
    showcase = (
        replace(outcome, explanations=tuple(each for each in outcome.explanations if each.label == row.label))
        for row in chosen
        if (outcome := found.get(row.prediction_id))
    )
    cut = len({row.input_id for row in listed if row.is_cut})
    return Explanations(tuple(classes), _methods(strongest), cut, tuple(showcase))


def load_term_examples(
    db: Database, run_id: int, version: str, terms: Collection[TermKey]
) -> dict[TermKey, list[TermExample]]:
    """For each term, the texts with the best leading features that hold it."""
    query = (
        select(
            inputs.c.prediction_id,
            inputs.c.label.label("logged_label"),
            inputs.c.model_version.label("logged_version"),
            explanations.c.label,
            explanations.c.probability.label("p_original"),
            *perturbations.c["method", "positions", "p_perturbed"],
            *words.c["lemma", "position"],
        )
        .select_from(EXPLAINED.join(perturbations).join(words, words.c.outcome_id == outcomes.c.outcome_id))
        .where(_of_version(run_id, version), perturbations.c.is_leading, perturbations.c.npir > 0)
        # Keeps SQLite off the index of lemmas, which leads through every run: twice as slow at 40 runs.
        .where(words.c.lemma.concat("").in_({lemma for _, _, lemma in terms}))
        .order_by(perturbations.c.fis.desc(), perturbations.c.feature_id)
    )
    best: dict[TermKey, dict[str, AnyRow]] = {term: {} for term in terms}
    with db.reading() as connection:
        for row in connection.execute(query):
            held = best.get((row.method, row.label, row.lemma))
            if held is not None and len(held) < _EXAMPLES_OF_A_TERM and row.position in unpack(row.positions):
                held[row.prediction_id] = row
    found = _outcomes(db, run_id, version, set(chain(*best.values())), leading_only=True)
    return {
        term: [
            value_of(
                TermExample,
                row,
                document=document,
                positions=unpack(row.positions),
                picture=found[key].picture,
            )
            for key, row in held.items()
            if key in found and (document := found[key].document)
        ]
        for term, held in best.items()
    }


def _listed(connection: Connection, run_id: int, version: str) -> _Rows:
    is_cut = ~inputs.c.is_image & (outcomes.c.seen_end - outcomes.c.seen_start < func.length(inputs.c.text))
    best = perturbations.c.feature_id == explanations.c.best_feature_id
    query = select(
        *inputs.c["input_id", "prediction_id"],
        *explanations.c["explanation_id", "label", "probability"],
        perturbations.c.fis,
        is_cut.label("is_cut"),
    ).select_from(EXPLAINED.outerjoin(perturbations, best))
    return connection.execute(query.where(_of_version(run_id, version)).order_by(inputs.c.input_id)).all()


def _strongest(connection: Connection, run_id: int, version: str) -> _Rows:
    """Each explanation's highest nPIR by each method, with pairs and without, and its changed answers."""
    npir, keys = perturbations.c.npir, perturbations.c["explanation_id", "method", "is_substitution"]
    single = func.max(case((~perturbations.c.is_pair, npir)))
    changes = func.count(perturbations.c.label_after)
    query = select(*keys, func.max(npir).label("npir"), single.label("single"), changes.label("changes"))
    query = query.select_from(EXPLAINED.join(perturbations)).where(_of_version(run_id, version))
    return connection.execute(query.group_by(*keys)).all()


def _is_high(npir: float | None) -> bool:
    return npir is not None and npir >= HIGHLY_INFLUENTIAL


def _methods(strongest: _Rows) -> tuple[MethodCount, ...]:
    groups: defaultdict[tuple[bool, str], list[AnyRow]] = defaultdict(list)
    for row in strongest:
        groups[row.is_substitution, row.method].append(row)
    return tuple(
        MethodCount(
            method,
            "substitution" if is_substitution else "removal",
            len(rows),
            sum(_is_high(row.single) for row in rows),
            sum(_is_high(row.npir) for row in rows),
        )
        for is_substitution in (False, True)
        for method in get_args(Method)
        if (rows := groups[is_substitution, method])
    )


def _choose(classes: Sequence[_Rows], moved: Collection[int]) -> list[AnyRow]:
    """Mostly those with something to highlight. If the model read any text in part, one of those too."""

    def candidates(wanted: bool) -> list[AnyRow]:
        alike = ([row for row in rows if (row.explanation_id in moved) == wanted] for rows in classes)
        # A multi-label model explains one text under several classes.
        return first_of_each(in_turns(map(_spread, alike)), lambda row: row.input_id)

    marked, unmarked = candidates(True), candidates(False)
    chosen = (marked[: SHOWCASE - len(unmarked[:2])] + unmarked)[:SHOWCASE]
    cut = next((row for row in chain(chosen, *classes) if row.is_cut), None)
    return chosen if cut is None or cut in chosen else [*chosen[:-1], cut]


def _spread(rows: _Rows) -> list[AnyRow]:
    ranked = sorted(rows, key=lambda row: row.fis or 0)
    return list(dict.fromkeys(ranked[len(ranked) * rank // len(_RANKS)] for rank in _RANKS if ranked))


def _outcomes(
    db: Database, run_id: int, version: str, ids: Collection[str], leading_only: bool = False
) -> dict[str, Outcome]:
    return {each.prediction_id: each for each in load_outcomes(db, run_id, version, ids, leading_only)}


def load_trend(db: Database, run: RunSummary) -> tuple[TrendPoint, ...]:
    """The complete audits up to this one, in the order of their traffic."""
    at = func.coalesce(runs.c.observed_end, runs.c.started_at)
    query = select(*runs.c["run_id", "model_version", "population"], at.label("at")).where(
        runs.c.audit == run.audit, runs.c.kind == "audit", runs.c.status == "complete"
    )
    confirmed = select(findings.c.run_id, func.count()).where(
        findings.c.status == "confirmed", findings.c.is_fix.is_not(True)
    )
    with db.reading() as connection:
        every = connection.execute(query.order_by(at, runs.c.run_id)).all()
        shown = every[: [row.run_id for row in every].index(run.run_id) + 1]
        counts = dict(connection.execute(confirmed.group_by(findings.c.run_id)).all())
        answers = _answers(connection, [row.run_id for row in shown])
    return tuple(
        value_of(TrendPoint, row, confirmed=counts.get(row.run_id, 0), **answers[row.run_id]._asdict())
        for row in shown
    )


def _of_version(run_id: int, model_version: str) -> ColumnElement[bool]:
    return (inputs.c.run_id == run_id) & (outcomes.c.model_version == model_version)


class _Answers(NamedTuple):
    mean_probability: float | None  # of the classes given
    traffic_shares: dict[str, float]  # by label


def _answers(connection: Connection, run_ids: Collection[int]) -> dict[int, _Answers]:
    """Of each run's audited version, weighted to the traffic.

    A `not` class has no share: it is explained only where no label fires, which says little of how often
    it is the answer.
    """
    weight, label = inputs.c.weight, explanations.c.label
    audited = (
        select(runs.c.run_id, func.sum(weight).label("rows"))
        .select_from(runs.join(inputs).join(outcomes))
        .where(runs.c.run_id.in_(run_ids), outcomes.c.model_version == runs.c.model_version)
        .group_by(runs.c.run_id)
    )
    # Not the classes' own sum: a multi-label text counts under each label that fires.
    traffic = {
        row.run_id: row.rows for row in connection.execute(audited.where(outcomes.c.status == "explained"))
    }
    by_class = audited.join(explanations, explanations.c.outcome_id == outcomes.c.outcome_id).group_by(label)
    by_class = by_class.add_columns(label, func.sum(weight * explanations.c.probability).label("probability"))
    classes = defaultdict(list)
    for row in connection.execute(by_class):
        classes[row.run_id].append(row)

    def answers(run_id: int) -> _Answers:
        spec, own = read_spec(connection, run_id), classes[run_id]
        model = next(each for each in spec.models if each.version == spec.model_version)
        shares = {target.label: 0.0 for target in model.label_set.targets if not target.negated}
        if not traffic.get(run_id):
            return _Answers(None, shares)
        shares |= {row.label: row.rows / traffic[run_id] for row in own if row.label in shares}
        return _Answers(sum(row.probability for row in own) / sum(row.rows for row in own), shares)

    return {run_id: answers(run_id) for run_id in run_ids}
