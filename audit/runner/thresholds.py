"""Giving each model version the decision rule that it was served under, where only the log shows it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from audit.checks.thresholds import can_infer, has_scores, infer_thresholds
from audit.config import Config
from audit.domain.classifier import DEFAULT_THRESHOLD, Array, LabelSet, Model, describe_thresholds
from audit.domain.labels import contradicts_row, logged_classes
from audit.domain.logs import Prediction, Sample
from audit.errors import AuditError
from audit.explainer.scoring import Scorer
from audit.notices import Notices
from audit.runner.lineup import Lineup
from audit.store.database import Database, open_database
from audit.store.inputs import stored_thresholds

_CLOSE_CALLS = 50


def as_served(
    config: Config, db: Database, sample: Sample, lineup: Lineup, notices: Notices
) -> tuple[Sample, Lineup]:
    models = _served_models(config, db, sample, lineup)
    for version, info in ((version, model.info) for version, model in models.items()):
        earlier = stored_thresholds(db, config.name, info, sample.observed.end)
        if earlier and earlier != dict(info.label_set.thresholds):
            was = describe_thresholds(earlier)
            notices.add(
                f"The threshold of version {version} has changed; an earlier audit found it answering {was}."
            )
        if info.thresholds_from == "log" and not has_scores(sample.pool):
            notices.add(
                f"The log has no scores, so replay cannot tell version {version} at the inferred threshold "
                "from another model that ranks texts alike; log scores, or set thresholds."
            )
    return _without_presumed_labels(sample, models), replace(lineup, models=models)


def _served_models(config: Config, db: Database, sample: Sample, lineup: Lineup) -> dict[str, Model]:
    """A version that has served nothing, such as a candidate, is taken to go into the same service."""
    models, served_by = lineup.models, lineup.served_by
    drawn = [row.prediction for row in sample.rows]
    rows = list({each.id: each for each in (*drawn, *sample.pool)}.values())
    served = {version: [each for each in rows if served_by(each) == version] for version in models}
    settled = {
        version: from_log(config, db, model, served[version], sample)
        for version, model in models.items()
        if served[version]
    }
    for version in models.keys() - settled.keys():
        model = models[version]
        if not any(served.values()):
            settled[version] = from_log(config, db, model, rows, sample, has_served=False)
            continue
        service = next(settled[each].info for each in models if served[each])
        inherits = service.thresholds_from == "log" and model.info.thresholds_from == "default"
        is_alike = set(service.label_set.classes) == set(model.info.label_set.classes)
        settled[version] = _with_logged(
            model, dict(service.label_set.thresholds) if inherits and is_alike else {}
        )
    return {version: settled[version] for version in models}


def from_log(
    config: Config,
    db: Database,
    model: Model,
    rows: Sequence[Prediction],
    sample: Sample,
    has_served: bool = True,
) -> Model:
    """Unless its settings or the model itself state a rule."""
    info = model.info
    if info.thresholds_from != "default" or not can_infer(info.label_set):
        return model
    rows = [row for row in rows if row.label and not row.is_label_presumed]
    earlier = stored_thresholds(db, config.name, info, sample.observed.end) or {}
    is_clear = len({row.label for row in rows}) > 1 and any(map(_shows_probability, rows))
    if is_clear or not has_served:
        return _with_logged(model, infer_thresholds(info.label_set, rows, earlier))
    # The close calls tell most. Without scores to find them by, one difference is a reason to look further.
    scorer, first = Scorer(model), rows[: len(sample.rows) + 1]
    closest = sorted(rows[len(first) :], key=lambda row: row.score or 1)
    first += closest[:_CLOSE_CALLS] if has_scores(rows) else []
    outputs, known = scorer.score([row.text for row in first]), _with_logged(model, earlier).info.label_set
    if not has_scores(rows) and any(not_given(known, first, outputs)):
        first, outputs = rows, scorer.score([row.text for row in rows])
    tolerance = config.findings.replay_tolerance
    return _with_logged(model, infer_thresholds(info.label_set, first, earlier, outputs, tolerance))


def not_given(label_set: LabelSet, rows: Sequence[Prediction], outputs: Array) -> list[str | None]:
    """For each row, a class that it logs and its outputs do not give."""
    logged = logged_classes(label_set, [row.label for row in rows])
    return [
        next((each.label for each in classes if contradicts_row(label_set, output, each, row)), None)
        for row, classes, output in zip(rows, logged, outputs, strict=True)
    ]


def with_stored_thresholds(config: Config, model: Model) -> Model:
    """For a text that comes from no log: the rule that the audit last found, if it has run."""
    if model.info.thresholds_from == "default":
        with suppress(AuditError), open_database(config.database.get_secret_value()) as db:
            return _with_logged(model, stored_thresholds(db, config.name, model.info) or {})
    return model


def _without_presumed_labels(sample: Sample, models: Mapping[str, Model]) -> Sample:
    """Where a log has only scores, the likeliest class is not the answer of a version with thresholds."""
    if not any(model.info.label_set.thresholds for model in models.values()):
        return sample
    if not any(each.is_label_presumed for each in sample.pool):
        return sample
    return replace(
        sample,
        rows=tuple(replace(row, prediction=as_logged(row.prediction)) for row in sample.rows),
        pool=tuple(map(as_logged, sample.pool)),
        mentions=tuple(map(as_logged, sample.mentions)),
        tallies=tuple(replace(each, label=None) for each in sample.tallies),
    )


def as_logged(prediction: Prediction) -> Prediction:
    return replace(prediction, label=None, score=None) if prediction.is_label_presumed else prediction


def _shows_probability(row: Prediction) -> bool:
    """A lone score over a half may be the model's highest, whatever the service then decided."""
    return bool(row.scores) or (row.score is not None and row.score < DEFAULT_THRESHOLD)


def _with_logged(model: Model, thresholds: Mapping[str, float]) -> Model:
    return model.with_thresholds(thresholds, "log") if thresholds else model
