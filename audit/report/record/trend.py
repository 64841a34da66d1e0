"""An audit's main figures, run by run."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Join, Row, func, select

from audit.domain.record import TrendPoint
from audit.domain.runs import RunSummary
from audit.store.database import Database
from audit.store.samples import read_spec
from audit.store.schema import explanations, findings, inputs, outcomes, runs

EXPLAINED: Join = inputs.join(outcomes).join(explanations)


def load_trend(db: Database, run: RunSummary) -> tuple[TrendPoint, ...]:
    """The complete audits up to this one, in the order of their traffic."""
    at = func.coalesce(runs.c.observed_end, runs.c.started_at)
    query = select(*runs.c["run_id", "model_version", "population"], at.label("at")).where(
        runs.c.audit == run.audit, runs.c.kind == "audit", runs.c.status == "complete"
    )
    with db.reading(by_index=True) as connection:
        every = connection.execute(query.order_by(at, runs.c.run_id)).all()
        own = [row.run_id for row in every].index(run.run_id)
        return tuple(_point(connection, row) for row in every[: own + 1])


def of_version(run_id: int, model_version: str) -> ColumnElement[bool]:
    return (inputs.c.run_id == run_id) & (outcomes.c.model_version == model_version)


def weighted_classes(
    connection: Connection, run_id: int, model_version: str
) -> tuple[dict[str, float], float | None]:
    """Each label's share of the traffic, and the mean probability of the classes given.

    A `not` class has no share: it is explained only where no label fires, which says little of how often
    it is the answer.
    """
    model = next(each for each in read_spec(connection, run_id).models if each.version == model_version)
    shares = {target.label: 0.0 for target in model.label_set.targets if not target.negated}
    own, weight = of_version(run_id, model_version), inputs.c.weight
    classes = connection.execute(
        select(explanations.c.label, func.sum(weight), func.sum(weight * explanations.c.probability))
        .select_from(EXPLAINED)
        .where(own)
        .group_by(explanations.c.label)
    ).all()
    # Not the classes' own sum: a multi-label text counts under each label that fires.
    traffic = connection.scalar(
        select(func.sum(weight))
        .select_from(inputs.join(outcomes))
        .where(own, outcomes.c.status == "explained")
    )
    if not traffic:
        return shares, None
    mean = sum(row[2] for row in classes) / sum(row[1] for row in classes)
    return shares | {label: rows / traffic for label, rows, _ in classes if label in shares}, mean


def _point(connection: Connection, run: Row[*tuple[Any, ...]]) -> TrendPoint:
    confirmed = select(func.count()).where(
        findings.c.run_id == run.run_id,
        findings.c.status.concat("") == "confirmed",  # keeps the planner on the run's index
        findings.c.is_fix.is_not(True),
    )
    shares, mean = weighted_classes(connection, run.run_id, run.model_version)
    return TrendPoint(
        run.run_id, run.at, run.model_version, run.population, connection.scalar(confirmed) or 0, mean, shares
    )
