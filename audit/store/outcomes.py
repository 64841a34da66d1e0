"""Local explanations: every word, feature and perturbation, written in bulk and read back in pages."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import fields
from itertools import count
from operator import attrgetter
from typing import Any, get_args

from sqlalchemy import ColumnElement, Connection, Select, delete, func, select, update

from audit.domain.explanation import Basis, Explanation, Feature, Outcome, Perturbation
from audit.domain.runs import Lease
from audit.domain.text import Document, Word, storable
from audit.store import schema
from audit.store.columns import pack, unpack
from audit.store.database import Database
from audit.store.inputs import input_ids
from audit.store.leases import holding
from audit.store.rows import AnyRow, batches, insert, insert_raw, next_id
from audit.store.schema import explanations, inputs, perturbations, pictures, replacements, runs, words

_PAGE = 100  # outcomes
_word_fields = attrgetter(*(field.name for field in fields(Word)))  # the table has them in this order


def save_outcomes(db: Database, lease: Lease, outcomes: Iterable[Outcome]) -> None:
    """All in one transaction. An outcome that is stored already is left as it is."""
    outcomes = list(outcomes)
    with holding(db, lease) as connection:
        keys = input_ids(connection, lease.number, (each.prediction_id for each in outcomes))
        stored = select(schema.outcomes.c.input_id, schema.outcomes.c.model_version)
        done = {
            tuple(row)
            for batch in batches(keys.values())
            for row in connection.execute(stored.where(schema.outcomes.c.input_id.in_(batch)))
        }
        rows = _Rows(connection)
        for outcome in outcomes:
            if (pair := (keys[outcome.prediction_id], outcome.model_version)) not in done:
                done.add(pair)
                rows.add(pair[0], outcome)
        rows.write(connection)
        for batch in batches(keys.values()):
            _update_statuses(connection, lease.number, inputs.c.input_id.in_(batch))


def forget_unexplained(connection: Connection, run_id: int) -> None:
    """Make an unfinished run's skipped and failed outcomes pending again."""
    table, sampled = schema.outcomes, (inputs.c.run_id == run_id) & (inputs.c.role == "sampled")
    unexplained = select(table.c.outcome_id).join(inputs).where(sampled, table.c.status != "explained")
    for batch in batches(connection.scalars(unexplained).all()):
        for each in (words, pictures, table):
            connection.execute(delete(each).where(each.c.outcome_id.in_(batch)))
    _update_statuses(connection, run_id, sampled)


def load_outcomes(
    db: Database,
    run_id: int,
    model_version: str | None = None,
    prediction_ids: Collection[str] | None = None,
    leading_only: bool = False,
) -> Iterator[Outcome]:
    """In the sample's order, without erased ones. No transaction stays open while the caller works."""
    table = schema.outcomes
    query = select(table.c.outcome_id, inputs.c.input_id).join(inputs)
    query = query.where(inputs.c.run_id == run_id, inputs.c.role == "sampled", inputs.c.text.is_not(None))
    if model_version is not None:
        query = query.where(table.c.model_version == model_version)
    with db.reading() as connection:
        listed = sorted(connection.execute(query.add_columns(table.c.model_version)), key=lambda row: row[1:])
        if prediction_ids is not None:
            wanted = set(input_ids(connection, run_id, prediction_ids).values())
            listed = [row for row in listed if row.input_id in wanted]
    for page in batches((row.outcome_id for row in listed), _PAGE):
        with db.reading() as connection:
            found = _read_page(connection, page, leading_only)
        yield from (found[outcome_id] for outcome_id in page if outcome_id in found)


class _Rows:
    """The rows of a batch of outcomes, with their keys."""

    def __init__(self, connection: Connection) -> None:
        self._ids = {
            table: count(next_id(connection, table))
            for table in (schema.outcomes, explanations, perturbations)
        }
        self._named: defaultdict[Any, list[dict[str, Any]]] = defaultdict(list)
        # These two hold nearly all the rows, so they go to the driver as tuples.
        self._words: list[tuple[Any, ...]] = []
        self._perturbations: list[tuple[Any, ...]] = []

    def add(self, input_id: int, outcome: Outcome) -> None:
        outcome_id = next(self._ids[schema.outcomes])
        row = {
            "outcome_id": outcome_id,
            "input_id": input_id,
            "model_version": outcome.model_version,
            "status": outcome.status,
            "reason": outcome.reason,
            "probabilities": [float(each) for each in outcome.probabilities] or None,
        }
        self._named[schema.outcomes].append(row)
        if outcome.picture is not None:
            self._named[pictures].append({"outcome_id": outcome_id, "png": outcome.picture})
        if (document := outcome.document) is None:
            return
        row.update(
            word_count=len(document.words), seen_start=int(document.seen[0]), seen_end=int(document.seen[1])
        )
        self._words += (
            (outcome_id, position, *_word_fields(word)) for position, word in enumerate(document.words)
        )
        for explanation in outcome.explanations:
            self._add_explanation(outcome_id, explanation, len(document.words))

    def _add_explanation(self, outcome_id: int, explanation: Explanation, word_count: int) -> None:
        explanation_id = next(self._ids[explanations])
        best, smallest, best_id = explanation.best, explanation.smallest, None
        leading = {id(explanation.leading(basis, word_count)) for basis in get_args(Basis)}
        for each in explanation.perturbations:
            feature_id, feature = next(self._ids[perturbations]), each.feature
            if each is best:
                best_id = feature_id
            self._perturbations.append(
                (
                    feature_id,
                    explanation_id,
                    float(each.p_perturbed),
                    float(each.npir),
                    float(each.fis),
                    len(feature.positions),
                    feature.k and int(feature.k),
                    feature.is_pair,
                    each.kind == "substitution",
                    id(each) in leading,
                    feature.method,
                    feature.name,
                    pack(feature.positions),
                    None if each.label_after == explanation.label else storable(each.label_after),
                    _packed_probabilities(each),
                    each is smallest,
                )
            )
            for position, text in each.replacements.items():
                self._named[replacements].append(
                    {"feature_id": feature_id, "position": int(position), "replacement": text}
                )
        self._named[explanations].append(
            {
                "explanation_id": explanation_id,
                "outcome_id": outcome_id,
                "label": explanation.label,
                "probability": float(explanation.probability),
                "best_k": explanation.best_k and int(explanation.best_k),
                "best_feature_id": best_id,
            }
        )

    def write(self, connection: Connection) -> None:
        for table in (schema.outcomes, pictures, explanations):
            insert(connection, table, self._named[table])
        insert_raw(connection, words, self._words)
        insert_raw(connection, perturbations, self._perturbations)
        insert(connection, replacements, self._named[replacements])


def _update_statuses(connection: Connection, run_id: int, which: ColumnElement[bool]) -> None:
    """A prediction counts as what became of it under the audited version, or else under the one it has."""
    table = schema.outcomes
    own = table.c.input_id == inputs.c.input_id
    audited = select(runs.c.model_version).where(runs.c.run_id == run_id).scalar_subquery()
    status = func.coalesce(
        select(table.c.status).where(own, table.c.model_version == audited).scalar_subquery(),
        select(func.max(table.c.status)).where(own, table.c.status != "explained").scalar_subquery(),
    )
    connection.execute(update(inputs).where(which).values(status=status))


def _read_page(connection: Connection, ids: list[int], leading_only: bool) -> dict[int, Outcome]:
    table = schema.outcomes
    all_words = _grouped(
        connection, select(words).where(words.c.outcome_id.in_(ids)).order_by(*words.primary_key)
    )
    reasons = _read_explanations(connection, ids, leading_only)
    query = (
        select(table, inputs.c.prediction_id, inputs.c.text, pictures.c.png)
        .select_from(table.join(inputs).outerjoin(pictures))
        .where(table.c.outcome_id.in_(ids), inputs.c.text.is_not(None))
    )
    return {
        row.outcome_id: Outcome(
            row.prediction_id,
            row.model_version,
            row.status,
            row.reason,
            None
            if row.word_count is None
            else Document(
                row.text,
                tuple(Word(*word[2:]) for word in all_words[row.outcome_id]),
                (row.seen_start, row.seen_end),
            ),
            tuple(row.probabilities or ()),
            tuple(reasons[row.outcome_id]),
            row.png,
        )
        for row in connection.execute(query)
    }


def _read_explanations(
    connection: Connection, ids: list[int], leading_only: bool
) -> dict[int, list[Explanation]]:
    own = explanations.c.outcome_id.in_(ids)
    kept = (own, perturbations.c.is_leading | perturbations.c.is_smallest) if leading_only else (own,)
    scored = _grouped(
        connection,
        select(perturbations.c.explanation_id.label("owner"), perturbations)
        .join(explanations)
        .where(*kept)
        .order_by(perturbations.c.feature_id),
    )
    substitutions = select(replacements).select_from(replacements.join(perturbations).join(explanations))
    replaced = (
        {}
        if leading_only
        else _grouped(connection, substitutions.where(own, perturbations.c.is_substitution))
    )
    found: defaultdict[int, list[Explanation]] = defaultdict(list)
    for row in connection.execute(select(explanations).where(own).order_by(explanations.c.explanation_id)):
        each = tuple(
            _perturbation(one, row.label, replaced.get(one.feature_id, ()))
            for one in scored[row.explanation_id]
        )
        found[row.outcome_id].append(Explanation(row.label, row.probability, each, row.best_k))
    return found


def _packed_probabilities(perturbation: Perturbation) -> str:
    """JSON with every digit that float32 needs, and null for the one that `p_perturbed` holds already."""
    own = perturbation.p_perturbed
    return f"[{','.join('null' if each == own else f'{each:.9g}' for each in perturbation.probabilities)}]"


def _perturbation(row: AnyRow, label: str, replaced: Sequence[AnyRow]) -> Perturbation:
    return Perturbation(
        Feature(row.method, row.name, unpack(row.positions), row.k, row.is_pair),
        "substitution" if row.is_substitution else "removal",
        tuple(row.p_perturbed if each is None else float(each) for each in row.probabilities),
        row.p_perturbed,
        label if row.label_after is None else row.label_after,
        row.npir,
        row.fis,
        {each.position: each.replacement for each in replaced},
    )


def _grouped(connection: Connection, query: Select[Any]) -> dict[int, list[AnyRow]]:
    """Rows by their first column."""
    groups: defaultdict[int, list[AnyRow]] = defaultdict(list)
    for row in connection.execute(query):
        groups[row[0]].append(row)
    return groups
