"""The decision rule that earlier runs found a model to be served under."""

from datetime import datetime

from sqlalchemy import select

from audit.domain.classifier import ModelInfo
from audit.store.database import Database
from audit.store.schema import models, runs


def stored_thresholds(
    db: Database, audit: str, model: ModelInfo, at: datetime | None = None
) -> dict[str, float] | None:
    """Of the newest audit whose traffic spans that time, or else of the newest. None if there is no audit."""
    query = (
        select(models.c.thresholds, runs.c.observed_start, runs.c.observed_end)
        .join(runs)
        .where(runs.c.audit == audit, runs.c.kind == "audit", models.c.fingerprint == model.fingerprint)
        .where(models.c.version == model.version, models.c.thresholds_from.in_(("log", "default")))
        .order_by(runs.c.run_id.desc())
    )
    with db.reading() as connection:
        found = connection.execute(query).all()
    spanning = [
        row for row in found if at and row.observed_start and row.observed_start <= at <= row.observed_end
    ]
    return dict((spanning or found)[0].thresholds or {}) if found else None
