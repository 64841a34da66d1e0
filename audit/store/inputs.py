"""A run's specification and rows, stored before any work so that it can be continued, and those it cites."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import fields
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, or_, select, update

from audit.domain.classifier import LabelSet, ModelInfo
from audit.domain.logs import LoggedVersion, Prediction, RejectedRow, Sample, Sampled, Tally, Window
from audit.domain.record import PERSON_ENTITIES, StoredText
from audit.domain.runs import Lease, RunSpec
from audit.domain.text import storable
from audit.store.database import Database, now
from audit.store.digests import joined
from audit.store.leases import holding
from audit.store.rows import batches, columns_of, insert, insert_list, insert_numbered, read_list, value_of
from audit.store.schema import (
    case_studies,
    examples,
    inputs,
    labels,
    logged_versions,
    models,
    notices,
    outcomes,
    runs,
    segments,
    spare_rows,
    tallies,
    words,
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
    _add_inputs(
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
        rows=tuple(_read_inputs(connection, inputs.c.run_id == run_id, inputs.c.role == "sampled")),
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


def _add_inputs(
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


def _read_inputs(connection: Connection, *conditions: ColumnElement[bool]) -> list[Sampled]:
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
        found = _read_inputs(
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
    keys |= {each: key for key, each in enumerate(missing, _add_inputs(connection, run_id, rows))}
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
