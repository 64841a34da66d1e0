"""Recognising an erased row when the log offers it again, while keeping nothing that gives it away."""

import hashlib
import json
import secrets
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, or_, select

from audit.domain.logs import Prediction
from audit.domain.text import storable
from audit.store.schema import erasures, tombstones

# Whatever recognises a row can also test a guess at it. A tag this short matches countless other texts, so a
# search cannot single out the erased one, and it still mistakes only one row in four billion.
_TAG_BYTES = 4


@dataclass(frozen=True, slots=True)
class Tombstones:
    salt: bytes
    tags: frozenset[int]
    pruned_before: datetime | None

    def __call__(self, prediction: Prediction) -> bool:
        if self.pruned_before and prediction.predicted_at and prediction.predicted_at < self.pruned_before:
            return True
        if not self.tags:
            return False
        names = (
            ("id", prediction.id),
            ("subject", prediction.subject),
            ("row", prediction.id, prediction.text),
        )
        return any(self.tag(*name) in self.tags for name in names)

    def tag(self, *name: str | None) -> int:
        message = json.dumps([part and storable(part) for part in name]).encode()
        return int.from_bytes(hashlib.blake2b(message, key=self.salt, digest_size=_TAG_BYTES).digest())


def read_tombstones(connection: Connection, audit: str | None) -> Tombstones:
    own = or_(erasures.c.audit.is_(None), erasures.c.audit == audit)
    cutoffs = connection.scalars(select(erasures.c.cutoff).where(own, erasures.c.cutoff.is_not(None)))
    return Tombstones(
        pruned_before=max(cutoffs, default=None),
        # Every erasure reuses the first one's salt, so a row is hashed once however many there have been.
        salt=connection.scalar(select(erasures.c.salt).limit(1)) or secrets.token_bytes(16),
        tags=frozenset(
            connection.scalars(
                select(tombstones.c.tag)
                .join(erasures, tombstones.c.entry_id == erasures.c.entry_id)
                .where(own)
            )
        ),
    )
