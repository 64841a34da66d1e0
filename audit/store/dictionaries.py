"""Sparse dictionaries, versioned for each audit and shared by its runs, so that an atom keeps its meaning."""

from dataclasses import replace
from io import BytesIO
from typing import Any

import numpy as np
from sqlalchemy import Connection, Row, func, select, update

from audit.domain.cases import Dictionary
from audit.domain.classifier import Array
from audit.domain.runs import Lease
from audit.store.database import Database, now
from audit.store.leases import holding
from audit.store.ledger import append_entry
from audit.store.rows import columns_of, insert, insert_numbered, value_of
from audit.store.schema import dictionaries, runs, suppliers, vocabulary

# Once erasure has taken more of its vocabulary than this, the next run learns a new one.
_MOST_ERASED = 0.1


def save_dictionary(db: Database, lease: Lease, dictionary: Dictionary) -> Dictionary:
    """Link the run to the dictionary. One with no version is first stored as the audit's next."""
    with holding(db, lease) as connection:
        audit = connection.execute(select(runs.c.audit).where(runs.c.run_id == lease.number)).scalar_one()
        own = dictionaries.c.audit == audit
        if dictionary.version is None:
            newest = connection.scalar(select(func.max(dictionaries.c.version)).where(own)) or 0
            dictionary = replace(dictionary, version=newest + 1)
            _add(connection, audit, lease.number, dictionary)
        stored = select(dictionaries.c.dictionary_id).where(own, dictionaries.c.version == dictionary.version)
        connection.execute(
            update(runs).where(runs.c.run_id == lease.number).values(dictionary_id=stored.scalar_subquery())
        )
    return dictionary


def load_dictionary(db: Database, run_id: int) -> Dictionary | None:
    """The run's own, without the dimensions whose lemmas were erased."""
    linked = select(runs.c.dictionary_id).where(runs.c.run_id == run_id).scalar_subquery()
    with db.reading() as connection:
        row = connection.execute(select(dictionaries).where(dictionaries.c.dictionary_id == linked)).first()
        return None if row is None else _read(connection, row)[0]


def latest_dictionary(db: Database, audit: str, modality: str) -> Dictionary | None:
    query = select(dictionaries).where(dictionaries.c.audit == audit, dictionaries.c.modality == modality)
    with db.reading() as connection:
        if (
            row := connection.execute(query.order_by(dictionaries.c.version.desc()).limit(1)).first()
        ) is None:
            return None
        dictionary, erased_share = _read(connection, row)
    return dictionary if erased_share <= _MOST_ERASED else None


def _add(connection: Connection, audit: str, run_id: int, dictionary: Dictionary) -> None:
    vectors, parts = dictionary.lemma_vectors, dictionary.parts_of_speech
    with append_entry(connection, "dictionary", run_id) as entry_id:
        more = {"entry_id": entry_id, "audit": audit, "run_id": run_id, "atoms": _as_bytes(dictionary.atoms)}
        insert_numbered(connection, dictionaries, [columns_of(dictionary, dictionaries, **more)])
        # A lemma's vector would give the lemma away, so it lies in the row that is erased with it.
        lemmas = (
            {
                "entry_id": entry_id,
                "lemma": lemma,
                "part_of_speech": parts[index] if parts else None,
                "vector": None if vectors is None else vectors[index].astype("<f4").tobytes(),
            }
            for index, lemma in enumerate(dictionary.vocabulary)
        )
        first, today = insert_numbered(connection, vocabulary, lemmas), now(connection)
        rows = (
            columns_of(each, suppliers, word_id=key, position=at, predicted_at=each.predicted_at or today)
            for key, own in enumerate(dictionary.suppliers, first)
            for at, each in enumerate(own)
        )
        insert(connection, suppliers, rows)


def _read(connection: Connection, row: Row[Any]) -> tuple[Dictionary, float]:
    query = select(vocabulary).where(vocabulary.c.entry_id == row.entry_id).order_by(vocabulary.c.word_id)
    stored = connection.execute(query).all()
    kept = [word for word in stored if word.lemma is not None]
    vectors = [np.frombuffer(word.vector, "<f4") for word in kept if word.vector is not None]
    atoms = np.load(BytesIO(row.atoms))["atoms"]
    dictionary = value_of(
        Dictionary,
        row,
        atoms=atoms[:, [word.lemma is not None for word in stored]] if len(kept) < len(stored) else atoms,
        shape=tuple(row.shape),
        vocabulary=tuple(word.lemma for word in kept),
        parts_of_speech=tuple(word.part_of_speech for word in kept if word.part_of_speech is not None),
        lemma_vectors=np.stack(vectors) if vectors else None,
    )
    return dictionary, 1 - len(kept) / len(stored) if stored else 0.0


def _as_bytes(atoms: Array) -> bytes:
    buffer = BytesIO()
    np.savez_compressed(buffer, atoms=atoms)
    return buffer.getvalue()
