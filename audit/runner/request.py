"""One logged decision, explained on request and kept as a run of its own."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from audit.config import Config
from audit.contrast.choosing import named_foil, requested_question
from audit.domain.cases import CaseStudy, Dictionary
from audit.domain.classifier import Model
from audit.domain.explanation import Outcome
from audit.domain.logs import Prediction, Sample, Sampled, Window
from audit.domain.runs import Claim
from audit.errors import AuditError, UsageError
from audit.explainer.scoring import Scorer
from audit.governance.erasure import is_erased
from audit.logs.loading import find_prediction
from audit.logs.sampling import draw_sample
from audit.models.loading import NO_MODEL, identify, load
from audit.notices import Notices
from audit.report.files import choose_format, write_report
from audit.runner.claim import running, specify
from audit.runner.dictionaries import learn_dictionary
from audit.runner.lineup import Lineup, Versions, choose_versions
from audit.runner.modalities import modality_of
from audit.runner.progress import Progress
from audit.runner.thresholds import as_logged, from_log, not_given
from audit.store.database import Database, open_database
from audit.store.dictionaries import latest_dictionary, save_dictionary
from audit.store.inputs import find_sampled, stored_thresholds
from audit.store.outcomes import save_outcomes
from audit.store.results import save_cases
from audit.store.runs import claim_run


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
        prediction, served, modality = request.prediction, request.model, request.lineup.modality
        label_set = served.info.label_set
        asked = None if foil is None else named_foil(label_set, foil)
        dictionary = request.dictionary()
        inputs = {prediction.id: prediction.text}
        [outcome] = modality.explain(inputs, served, config.explain, config.sample.seed, dictionary)
        is_explained = outcome.status == "explained"
        question = is_explained and requested_question(outcome, label_set, asked, prediction.truth)
        with running(config, db, request.claim(), request.lineup, request.notices, Progress()) as run:
            save_outcomes(db, run.lease, [outcome])
            if not question:
                raise AuditError(f"The prediction could not be explained. {outcome.reason}")
            dictionary = dictionary and save_dictionary(db, run.lease, dictionary)
            [case] = modality.answer([question], served, dictionary, config)
            if logged := not_given(label_set, [prediction], np.array([outcome.probabilities]))[0]:
                case = case.with_note(
                    f"The log records the answer “{logged}”, which this version does not give now, so "
                    "it may not be the program that made the decision."
                )
            save_cases(db, run.lease, [case])
            modality.record_names(db, run.lease)
        sheet = write_report(config, db, run.run_id, output=output)
        return RequestedDecision(run.run_id, outcome, case, sheet, served.info.rule)


class _Request:
    """A logged prediction and the model that served it. The rest of the log is read only if it is needed."""

    def __init__(self, config: Config, db: Database, prediction_id: str, model: str | None) -> None:
        self._config, self._db, self.notices = config, db, Notices()
        self.prediction, self._is_in_log = _find(config, db, prediction_id)
        version, source = identify(config, model or self._version())
        if (served := self.prediction.model_version) in config.models and served != version:
            raise UsageError(f"That prediction was served by version '{served}'; leave out --model.")
        modality = modality_of(self.prediction, config.explain)
        loaded = load(version, source, config.explain.labels, modality.name)
        self.notices.add(*loaded.notices)
        self.model = self._as_served(loaded)
        versions = Versions(version, baseline=None, recognised=frozenset(), presumed=version)
        self.lineup = Lineup(versions, {version: source}, {version: self.model}, modality)
        if self.model.info.label_set.thresholds:
            self.prediction = as_logged(self.prediction)

    def dictionary(self) -> Dictionary | None:
        if stored := latest_dictionary(self._db, self._config.name, self.lineup.modality.name):
            return stored
        pool = self._traffic.pool if self._is_in_log else (self.prediction,)
        return learn_dictionary(self._config, pool, self.model, self.lineup.modality)

    def claim(self) -> Claim:
        spec, at = specify(self._config, "request", Window(), self.lineup), self.prediction.predicted_at
        sample = Sample("a request", (Sampled(self.prediction, 1.0),), 1, "", Window(at, at))
        return claim_run(self._db, spec, sample, self._config.workers.lease_seconds)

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
        outputs = Scorer(model).score([prediction.text])

        def fits(served: Model) -> bool:
            return not any(not_given(served.info.label_set, [prediction], outputs))

        if not self._is_in_log or (stored is not None and fits(known)):
            return known
        traffic = (prediction, *(row.prediction for row in self._traffic.rows), *self._traffic.pool)
        rows = list(
            {each.id: each for each in traffic if each.model_version == prediction.model_version}.values()
        )
        if at := prediction.predicted_at:
            rows.sort(key=lambda row: abs((row.predicted_at or at) - at))
        # The threshold may have been changed since, so ever shorter stretches around the row are tried.
        stretches = (rows[: len(rows) // parts] for parts in ((1, 3, 9) if at else (1,)))
        return next(
            filter(fits, (from_log(config, self._db, model, each, self._traffic) for each in stretches)),
            known,
        )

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
