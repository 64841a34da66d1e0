"""Recognising an erased row when the log offers it again, while keeping nothing that gives it away."""

import re
import secrets
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from sqlalchemy import Connection, or_, select
from xxhash import xxh3_64_intdigest

from audit.domain.logs import Prediction
from audit.domain.text import storable
from audit.store.schema import erasures, tombstones

# Whatever recognises a row can also test a guess at it. A tag this short matches countless other texts, so a
# search cannot single out the erased one, and it still mistakes only one row in four billion.
_TAG_MASK = 2**32 - 1

Name = tuple[str, ...]  # "id", "subject" or "row", then the id, the subject, or the id and the text


def request_id(prediction_id: str) -> str:
    """The logged id. The texts of a batch request `r7` are the predictions `r7#1`, `r7#2` and so on."""
    return re.sub(r"(?<=.)#[1-9]\d*$", "", prediction_id)


@dataclass(frozen=True, slots=True)
class Tombstones:
    salt: bytes
    tags: frozenset[int]
    pruned_before: datetime | None

    def __call__(self, prediction: Prediction) -> bool:
        if self.pruned_before and prediction.predicted_at and prediction.predicted_at < self.pruned_before:
            return True
        return self.covers([prediction.id], [prediction.subject], [prediction.text])[0]

    def covers(self, ids: list[str], subjects: list[str | None], texts: list[str]) -> list[bool]:
        """In bulk, because every row of a log is tested. The values are storable."""
        by_id = self._tags(f"id\0{id_}" for id_ in ids)
        requests = [request_id(id_) if "#" in id_ else id_ for id_ in ids]
        by_request = by_id if requests == ids else self._tags(f"id\0{id_}" for id_ in requests)
        by_subject = self._tags(f"subject\0{subject or ''}" for subject in subjects)
        by_row = self._tags(f"row\0{id_}\0{text}" for id_, text in zip(ids, texts, strict=True))
        tagged = zip(by_id, by_request, by_subject, by_row, strict=True)
        return [not self.tags.isdisjoint(tags) for tags in tagged]

    def with_names(self, names: Iterable[Name]) -> Self:
        joined = ("\0".join(map(storable, name)) for name in names if name[-1])
        return replace(self, tags=self.tags.union(self._tags(joined)))

    def _tags(self, names: Iterable[str]) -> list[int]:
        seed = int.from_bytes(self.salt[:8])
        return [xxh3_64_intdigest(name.encode(errors="replace"), seed) & _TAG_MASK for name in names]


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
