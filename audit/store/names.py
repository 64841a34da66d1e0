"""The people whom a run's texts name. Reports mask them, and have no spaCy to find them with."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from sqlalchemy import bindparam, or_, select, update

from audit.domain.record import PERSON_ENTITIES, StoredText
from audit.domain.runs import Lease
from audit.store.database import Database
from audit.store.digests import joined
from audit.store.inputs import input_ids
from audit.store.leases import holding
from audit.store.schema import case_studies, examples, inputs, outcomes, words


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
