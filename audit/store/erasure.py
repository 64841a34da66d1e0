"""Erasure and retention: a text and all that was derived from its words go, and the ledger still verifies."""

from audit.store.database import Database
from audit.store.tombstones import Tombstones, read_tombstones


def is_erased(db: Database, audit: str) -> Tombstones:
    """A test of whether a logged prediction was erased or pruned, for keeping it out of later samples."""
    with db.reading() as connection:
        return read_tombstones(connection, audit)
