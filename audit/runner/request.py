"""One logged decision, explained on request and kept as a run of its own."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from audit.config import Config
from audit.contrast.choosing import named_foil, requested_question
from audit.domain.cases import CaseStudy, Dictionary
from audit.domain.classifier import Array, LabelSet, Model
from audit.domain.explanation import Outcome
from audit.domain.label_lists import logged_classes
from audit.domain.labels import logs_highest_label, shortfall
from audit.domain.logs import Prediction, Sample, Sampled, Window
from audit.domain.runs import Claim
from audit.errors import AuditError, UsageError
from audit.explainer.scoring import Scorer
from audit.governance.erasure import is_erased
from audit.logs.loading import find_prediction
from audit.logs.sampling import draw_sample
from audit.notices import Notices
from audit.report.files import choose_format, write_report
from audit.runner.cases import answer
from audit.runner.dictionaries import learn_dictionary
from audit.runner.explaining.assignment import explain_texts
from audit.runner.lease import working_on
from audit.runner.loaded import NO_MODEL, identify, load
from audit.runner.names import record_names
from audit.runner.plan import specify
from audit.runner.thresholds import as_logged, from_log
from audit.runner.versions import choose_versions
from audit.store.database import Database, open_database
from audit.store.dictionaries import latest_dictionary, save_dictionary
from audit.store.inputs import find_sampled
from audit.store.outcomes import save_outcomes
from audit.store.results import add_notices, save_cases
from audit.store.runs import claim_run, finish_run
from audit.store.samples import stored_thresholds

if TYPE_CHECKING:
    from audit.models.language import Annotator


@dataclass(frozen=True, slots=True)
class RequestedDecision:
    run_id: int
    outcome: Outcome
    case: CaseStudy
    sheet: Path
    rule: str


def explain_prediction(
    config: Config,
    prediction_id: str,
    foil: str | None = None,
    output: Path | None = None,
    model: str | None = None,
) -> RequestedDecision:
    """Explain a logged prediction under the version that served it, store that, and write its sheet.

    `model` names that version where the configuration does not.
    """
    if not (model or config.models):
        raise UsageError(NO_MODEL)
    choose_format(None, output)
    with open_database(config.database.get_secret_value(), create=True) as db:
        request = _Request(config, db, prediction_id, model)
        label_set = request.model.info.label_set
        asked = None if foil is None else named_foil(label_set, foil)
        dictionary = request.dictionary()
        outcome = request.explain(dictionary)
        truth = request.prediction.truth
        question = outcome.status == "explained" and requested_question(outcome, label_set, asked, truth)

        lease = request.claim().lease
        assert lease is not None
        with working_on(db, lease):
            save_outcomes(db, lease, [outcome])
            if not question:
                raise AuditError(f"The prediction could not be explained. {outcome.reason}")
            dictionary = dictionary and save_dictionary(db, lease, dictionary)
            [case] = answer([question], request.model, dictionary, config)
            if warning := _disagreement(request.prediction, outcome, label_set):
                case = case.with_note(warning)
            save_cases(db, lease, [case])
            record_names(db, lease, request.annotator)
            add_notices(db, lease, request.notices.texts)
            finish_run(db, lease)
        return RequestedDecision(
            lease.number,
            outcome,
            case,
            write_report(config, db, lease.number, output=output),
            request.model.info.rule,
        )


class _Request:
    """A logged prediction and the model that served it. The rest of the log is read only if it is needed."""

    def __init__(self, config: Config, db: Database, prediction_id: str, model: str | None) -> None:
        self._config, self._db, self.notices = config, db, Notices()
        self.prediction, self._is_in_log = _find(config, db, prediction_id)
        version, source = identify(config, model or self._version())
        if (served := self.prediction.model_version) in config.models and served != version:
            raise UsageError(f"That prediction was served by version '{served}'; leave out --model.")
        loaded = load(version, source, config.explain.labels, self.prediction.is_image)
        self.notices.add(*loaded.notices)
        self.model = self._as_served(loaded)
        if self.model.info.label_set.thresholds:
            self.prediction = as_logged(self.prediction)

    def dictionary(self) -> Dictionary | None:
        modality = "image" if self.prediction.is_image else "text"
        if stored := latest_dictionary(self._db, self._config.name, modality):
            return stored
        pool = self._traffic.pool if self._is_in_log else (self.prediction,)
        return learn_dictionary(self._config, pool, self.model, self.annotator)

    def explain(self, dictionary: Dictionary | None) -> Outcome:
        prediction, config = self.prediction, self._config
        if self.annotator:
            texts = {prediction.id: prediction.text}
            return explain_texts(texts, self.model, self.annotator, config.explain, config.sample.seed)[0]

        from audit.runner.images import explain_images, unreadable_log

        if dictionary is None:
            raise unreadable_log(prediction, self.model)
        return explain_images([prediction], self.model, dictionary, config.explain)[0]

    def claim(self) -> Claim:
        version, at = self.model.info.version, self.prediction.predicted_at
        pipeline = self.annotator.description if self.annotator else None
        spec = specify(self._config, "request", Window(), {version: self.model}, version, pipeline=pipeline)
        sample = Sample("a request", (Sampled(self.prediction, 1.0),), 1, "", Window(at, at))
        return claim_run(self._db, spec, sample, self._config.workers.lease_seconds)

    @cached_property
    def annotator(self) -> Annotator | None:
        if self.prediction.is_image:
            return None
        from audit.models.language import Annotator

        return Annotator(self._config.explain.spacy)

    @cached_property
    def _traffic(self) -> Sample:
        config = self._config
        return draw_sample(config.source, config.sample, Window(), excluded=is_erased(self._db, config.name))

    def _as_served(self, model: Model) -> Model:
        """Under the rule that an audit of that time found, or else the one that the log shows."""
        config, prediction = self._config, self.prediction
        if model.info.thresholds_from != "default" or not prediction.label or prediction.is_label_presumed:
            return model
        stored = stored_thresholds(self._db, config.name, model.info, prediction.predicted_at)
        known = model.with_thresholds(stored, "log") if stored else model
        [outputs] = Scorer(model).score([prediction.text])
        if not self._is_in_log or (
            stored is not None and not _not_given(prediction, outputs, known.info.label_set)
        ):
            return known
        traffic = (*(row.prediction for row in self._traffic.rows), *self._traffic.pool)
        alike = {
            each.id: each for each in (prediction, *traffic) if each.model_version == prediction.model_version
        }
        return from_log(config, self._db, model, list(alike.values()), self._traffic)

    def _version(self) -> str:
        configured, logged = list(self._config.models), self.prediction.model_version
        if logged in configured:
            return str(logged)
        if logged is None and len(configured) == 1:
            return configured[0]
        if self._is_in_log:
            versions = choose_versions(configured, self._traffic.versions)
            self.notices.add(*versions.notices)
            if not versions.is_unknown(self.prediction) and (version := versions.served_by(self.prediction)):
                return version
        if logged is None:
            raise AuditError(
                "The log does not say which version served that prediction; name it with --model."
            )
        raise AuditError(
            f"That prediction was served by version '{logged}'; add that version under [models]."
        )


def _find(config: Config, db: Database, prediction_id: str) -> tuple[Prediction, bool]:
    """The log's row or, since logs are rotated, a run's copy of it; and whether the log has it."""
    stored, logged = find_sampled(db, config.name, prediction_id), None
    try:
        if config.source.path or config.source.url:
            logged = find_prediction(config.source, prediction_id)
    except AuditError:
        if stored is None:
            raise
    if (prediction := logged or stored) is None:
        raise UsageError(
            f"Neither the log nor the database has a prediction '{prediction_id}'; check the id and [source]."
        )
    if is_erased(db, config.name)(prediction):
        raise AuditError(
            "That prediction has been erased or pruned from the record, so it is not explained again."
        )
    return prediction, logged is not None


def _not_given(prediction: Prediction, outputs: Array, label_set: LabelSet) -> str | None:
    """The logged class, if these outputs do not give it."""
    for logged in logged_classes(label_set, [prediction.label])[0]:
        # One row shows that a log holds highest labels only if its score is too low to fire.
        is_low = prediction.score is not None and prediction.score < label_set.threshold(logged.index)
        if (
            shortfall(
                label_set, outputs, logged, is_low and logs_highest_label(label_set, [prediction.label])
            )
            > 0
        ):
            return logged.label
    return None


def _disagreement(prediction: Prediction, outcome: Outcome, label_set: LabelSet) -> str | None:
    if (logged := _not_given(prediction, np.array(outcome.probabilities), label_set)) is None:
        return None
    return (
        f"The log records the answer “{logged}”, which this version does not give now, so it may "
        "not be the program that made the decision."
    )
