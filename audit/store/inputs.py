"""Logged predictions as rows: the sample, the rows that results cite, and the spare rows of a run at work."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, or_, select, update

from audit.domain.logs import Prediction, Sampled
from audit.domain.record import PERSON_ENTITIES, StoredText
from audit.domain.runs import Lease
from audit.domain.text import storable
from audit.store.database import Database
from audit.store.digests import joined
from audit.store.leases import holding
from audit.store.rows import batches, columns_of, insert, insert_numbered, value_of
from audit.store.schema import case_studies, examples, inputs, outcomes, runs, segments, spare_rows, words


def add_inputs(
    connection: Connection, run_id: int, rows: Sequence[tuple[Prediction, Mapping[str, Any]]]
) -> int:
    """Each prediction comes with the columns to lay over it. Returns the first one's key."""
    first = insert_numbered(
        connection,
        inputs,
        (
            columns_of(each, inputs, run_id=run_id, prediction_id=each.id, scores=dict(each.scores) or None)
            | dict(more)
            for each, more in rows
        ),
    )
    insert(
        connection,
        segments,
        (
            {"input_id": input_id, "position": position, "segment": segment, "value": value}
            for input_id, (each, _) in enumerate(rows, first)
            for position, (segment, value) in enumerate(each.segments.items())
        ),
    )
    return first


def read_inputs(connection: Connection, *conditions: ColumnElement[bool]) -> list[Sampled]:
    """Those that have their text, in the order stored. Only a sampled one has a weight above 0."""
    conditions = (*conditions, inputs.c.text.is_not(None))
    values: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for row in connection.execute(
        select(segments).join(inputs).where(*conditions).order_by(segments.c.position)
    ):
        values[row.input_id][row.segment] = row.value
    return [
        Sampled(
            value_of(
                Prediction, row, id=row.prediction_id, scores=row.scores or {}, segments=values[row.input_id]
            ),
            row.weight or 0.0,
        )
        for row in connection.execute(select(inputs).where(*conditions).order_by(inputs.c.input_id))
    ]


def find_sampled(db: Database, audit: str, prediction_id: str) -> Prediction | None:
    """The newest stored copy that has its text."""
    own_runs = select(runs.c.run_id).where(runs.c.audit == audit)
    with db.reading() as connection:
        found = read_inputs(
            connection, inputs.c.prediction_id == prediction_id, inputs.c.run_id.in_(own_runs)
        )
    return found[-1].prediction if found else None


def input_ids(connection: Connection, run_id: int, prediction_ids: Iterable[str]) -> dict[str, int]:
    """The keys of those that the run has stored."""
    found: dict[str, int] = {}
    for batch in batches(set(prediction_ids)):
        query = select(inputs.c.prediction_id, inputs.c.input_id).where(
            inputs.c.prediction_id.in_(batch), inputs.c.run_id == run_id, inputs.c.role != "rejected"
        )
        stored = {row.prediction_id: row.input_id for row in connection.execute(query)}
        found |= {each: stored[storable(each)] for each in batch if storable(each) in stored}
    return found


def cite(
    connection: Connection, run_id: int, cited: Collection[str], quoted: Collection[str]
) -> dict[str, int]:
    """Keys for the predictions that results cite. Beyond the sample, only the `quoted` keep their text."""
    wanted = {*cited, *quoted}
    known = {each.id: each for each in read_spare_rows(connection, run_id) if each.id in wanted}
    keys = input_ids(connection, run_id, wanted)
    missing = sorted(wanted - keys.keys())
    rows = [(known[each], {"role": "cited", "text": None}) for each in missing]
    keys |= {each: key for key, each in enumerate(missing, add_inputs(connection, run_id, rows))}
    if texts := [{"key": keys[each], "quote": known[each].text} for each in quoted if each in known]:
        bare = update(inputs).where(inputs.c.input_id == bindparam("key"), inputs.c.role == "cited")
        connection.execute(bare.values(text=bindparam("quote")), texts)
    return keys


def read_spare_rows(
    connection: Connection, run_id: int, *conditions: ColumnElement[bool]
) -> tuple[Prediction, ...]:
    query = select(spare_rows.c.prediction).where(spare_rows.c.run_id == run_id, *conditions)
    return tuple(
        Prediction(
            **row | {"predicted_at": row["predicted_at"] and datetime.fromisoformat(row["predicted_at"])}
        )
        for row in connection.scalars(query.order_by(spare_rows.c.position))
    )


def load_cited_texts(db: Database, run_id: int) -> dict[str, str]:
    """Those that examples and case studies show, by prediction id."""
    cited = (
        inputs.c.input_id.in_(select(t.c.input_id).where(t.c.run_id == run_id))
        for t in (examples, case_studies)
    )
    query = select(inputs.c.prediction_id, inputs.c.text).where(inputs.c.text.is_not(None), or_(*cited))
    with db.reading() as connection:
        return {row.prediction_id: row.text for row in connection.execute(query)}


def save_names(db: Database, lease: Lease, names: Mapping[str, Collection[str]]) -> None:
    """By prediction id. The run's other texts are never quoted, and get none."""
    with holding(db, lease) as connection:
        own = update(inputs).where(inputs.c.run_id == lease.number, inputs.c.text.is_not(None))
        connection.execute(own.values(names=[]))
        keys = input_ids(connection, lease.number, (key for key, found in names.items() if found))
        if rows := [{"key": key, "found": sorted(names[each])} for each, key in keys.items()]:
            one = update(inputs).where(inputs.c.input_id == bindparam("key"))
            connection.execute(one.values(names=bindparam("found")), rows)


def load_texts(db: Database, run_ids: Collection[int]) -> tuple[StoredText, ...]:
    """A run of format 1, or one that did not finish, has only the names that spaCy tagged in its sample."""
    own = inputs.c.run_id.in_(run_ids), inputs.c.text.is_not(None), ~inputs.c.is_image
    tagged = (
        select(inputs.c.input_id, words.c.word)
        .select_from(joined((inputs, outcomes, words)))
        .where(*own, inputs.c.names.is_(None), words.c.entity.in_(PERSON_ENTITIES), words.c.pos == "PROPN")
    )
    with db.reading() as connection:
        found = defaultdict(list)
        for input_id, word in connection.execute(tagged):
            found[input_id].append(word)
        return tuple(
            StoredText(row.text, tuple(row.names or found.get(row.input_id, ())), row.names is not None)
            for row in connection.execute(select(*inputs.c["input_id", "text", "names"]).where(*own))
        )
