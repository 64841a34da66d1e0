"""A run's specification and sample, stored before any work so that the run can always be continued."""

from collections.abc import Iterable
from dataclasses import fields
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from audit.domain.classifier import LabelSet, ModelInfo
from audit.domain.logs import LoggedVersion, Prediction, RejectedRow, Sample, Tally, Window
from audit.domain.runs import RunSpec
from audit.domain.text import storable
from audit.store.database import Database, now
from audit.store.inputs import add_inputs, read_inputs, read_spare_rows
from audit.store.rows import columns_of, insert, insert_list, insert_numbered, read_list, value_of
from audit.store.schema import (
    inputs,
    labels,
    logged_versions,
    models,
    notices,
    outcomes,
    runs,
    spare_rows,
    tallies,
)


def add_run(connection: Connection, spec: RunSpec, sample: Sample, previous_run_id: int | None) -> int:
    run = columns_of(
        spec,
        runs,
        status="running",
        started_at=now(connection),
        window_start=spec.window.start,
        window_end=spec.window.end,
        settings=dict(spec.settings),
        libraries=dict(spec.libraries),
        previous_run_id=previous_run_id,
        source=sample.source,
        population=sample.population,
        rejected=sample.rejected_count,
        duplicates=sample.duplicate_count,
        observed_start=sample.observed.start,
        observed_end=sample.observed.end,
        digest=sample.digest,
    )
    run_id = insert_numbered(connection, runs, [run])
    _add_models(connection, run_id, spec.models)
    add_inputs(
        connection,
        run_id,
        [(row.prediction, {"role": "sampled", "weight": row.weight}) for row in sample.rows],
    )
    _add_rejected(connection, run_id, sample.rejected)
    spare = (
        {"is_mention": is_mention, "prediction": _as_json(each)}
        for is_mention, group in ((False, sample.pool), (True, sample.mentions))
        for each in group
    )
    insert_list(connection, spare_rows, run_id, spare)
    insert_list(connection, tallies, run_id, (columns_of(each, tallies) for each in sample.tallies))
    insert_list(
        connection, logged_versions, run_id, (columns_of(each, logged_versions) for each in sample.versions)
    )
    append_notices(connection, run_id, sample.notices, from_log=True)
    return run_id


def append_notices(
    connection: Connection, run_id: int, texts: Iterable[str], *, from_log: bool = False
) -> None:
    stored = [row.notice for row in read_list(connection, notices, run_id)]
    fresh = [text for text in dict.fromkeys(map(storable, texts)) if text not in stored]
    insert(
        connection,
        notices,
        (
            {"run_id": run_id, "position": position, "notice": text, "from_log": from_log}
            for position, text in enumerate(fresh, len(stored))
        ),
    )


def read_spec(connection: Connection, run_id: int) -> RunSpec:
    run = connection.execute(select(runs).where(runs.c.run_id == run_id)).one()
    outputs = read_list(connection, labels, run_id)
    infos = tuple(
        value_of(
            ModelInfo,
            model,
            label_set=LabelSet(
                tuple(row.label for row in outputs if row.model_version == model.version),
                model.multi_label,
                tuple(model.audited_labels),
                tuple((model.thresholds or {}).items()),
            ),
        )
        for model in read_list(connection, models, run_id)
    )
    window = Window(run.window_start, run.window_end)
    return value_of(RunSpec, run, window=window, models=infos, identity=run.identity or "")


def read_sample(connection: Connection, run_id: int) -> Sample:
    run = connection.execute(select(runs).where(runs.c.run_id == run_id)).one()
    rejected = (
        select(inputs, outcomes.c.reason)
        .join(outcomes)
        .where(inputs.c.run_id == run_id, inputs.c.role == "rejected")
        .order_by(inputs.c.input_id)
    )
    return Sample(
        source=run.source,
        rows=tuple(read_inputs(connection, inputs.c.run_id == run_id, inputs.c.role == "sampled")),
        population=run.population,
        digest=run.digest or "",
        observed=Window(run.observed_start, run.observed_end),
        versions=tuple(
            value_of(LoggedVersion, row) for row in read_list(connection, logged_versions, run_id)
        ),
        tallies=tuple(value_of(Tally, row) for row in read_list(connection, tallies, run_id)),
        rejected=tuple(value_of(RejectedRow, row) for row in connection.execute(rejected)),
        rejected_count=run.rejected,
        duplicate_count=run.duplicates,
        notices=tuple(row.notice for row in read_list(connection, notices, run_id) if row.from_log),
        pool=read_spare_rows(connection, run_id, ~spare_rows.c.is_mention),
        mentions=read_spare_rows(connection, run_id, spare_rows.c.is_mention),
    )


def _as_json(prediction: Prediction) -> dict[str, Any]:
    return {field.name: getattr(prediction, field.name) for field in fields(prediction)} | {
        "predicted_at": prediction.predicted_at and prediction.predicted_at.isoformat(),
        "scores": dict(prediction.scores),
        "segments": dict(prediction.segments),
    }


def _add_models(connection: Connection, run_id: int, infos: tuple[ModelInfo, ...]) -> None:
    described = (
        columns_of(
            info,
            models,
            multi_label=info.label_set.multi_label,
            audited_labels=info.label_set.audited,
            thresholds=dict(info.label_set.thresholds) or None,
        )
        for info in infos
    )
    insert_list(connection, models, run_id, described)
    outputs = (
        {"model_version": info.version, "label": label, "output": output, "is_bias_tested": False}
        for info in infos
        for output, label in enumerate(info.label_set.labels)
    )
    insert_list(connection, labels, run_id, outputs)


def _add_rejected(connection: Connection, run_id: int, rejected: tuple[RejectedRow, ...]) -> None:
    shared = {
        "run_id": run_id,
        "role": "rejected",
        "status": "skipped",
        "is_image": False,
        "score_rounding": 0.0,
    }
    first = insert_numbered(connection, inputs, (columns_of(row, inputs, **shared) for row in rejected))
    skipped = (
        {"input_id": input_id, "status": "skipped", "reason": row.reason}
        for input_id, row in enumerate(rejected, first)
    )
    insert_numbered(connection, outcomes, skipped)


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
