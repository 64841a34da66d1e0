"""A pickled scikit-learn pipeline that takes raw texts."""

import logging
import warnings
from collections.abc import Sequence
from typing import Any

import joblib
import numpy as np
from sklearn.exceptions import InconsistentVersionWarning

from audit.config.models import ModelSettings
from audit.domain.classifier import Array, Model, ModelInfo
from audit.errors import AuditError
from audit.models.fingerprint import fingerprint_files
from audit.models.python import importing_from
from audit.models.python_fingerprint import fingerprint_object
from audit.models.trial import TRIAL_TEXTS, checked_labels, describe_failure


class SklearnClassifier:
    def __init__(self, pipeline: Any, labels: Sequence[str] = ()) -> None:
        self.pipeline = pipeline
        self._columns = list(getattr(pipeline, "feature_names_in_", ()))
        outputs = self._predict_proba(TRIAL_TEXTS)
        self.multi_label = isinstance(outputs, list) or _is_multilabel(pipeline)
        self.outputs = len(outputs) if isinstance(outputs, list) else outputs.shape[1]
        own = range(self.outputs) if self.multi_label else pipeline.classes_
        self.labels = tuple(labels) or tuple(str(label) for label in own)

    def predict(self, texts: Sequence[str]) -> Array:
        outputs = self._predict_proba(texts)
        if isinstance(outputs, list):  # one [texts, no and yes] array for each label
            if any(each.shape[1] != 2 for each in outputs):
                raise ValueError("an output of the pipeline is not a yes/no question")
            return np.column_stack([each[:, 1] for each in outputs])
        return outputs

    def _predict_proba(self, texts: Sequence[str]) -> Any:
        if len(self._columns) != 1:
            return self.pipeline.predict_proba(list(texts))
        import pandas  # it was fitted on a frame, and picks its column by name

        return self.pipeline.predict_proba(pandas.DataFrame({self._columns[0]: texts}))


def load_sklearn(version: str, settings: ModelSettings) -> Model:
    file = settings.sklearn
    if file is None or not file.is_file():
        raise AuditError(f"The file {file} of model {version} does not exist; correct its sklearn setting.")
    pipeline = _unpickle(version, settings)
    if not hasattr(pipeline, "predict_proba"):
        raise AuditError(
            f"{file} holds a {type(pipeline).__name__} with no predict_proba; save a pipeline that gives "
            "probabilities, with CalibratedClassifierCV if need be."
        )
    try:
        classifier = SklearnClassifier(pipeline, settings.labels)
        classifier.predict(TRIAL_TEXTS)
    except Exception as error:
        raise AuditError(
            f"{file} cannot score a list of texts ({describe_failure(error)}); save the whole fitted "
            "pipeline, with its vectorizer."
        ) from error
    if len(classifier.labels) != classifier.outputs:
        raise AuditError(
            f"Model {version} has {classifier.outputs} outputs but {len(classifier.labels)} labels are "
            "configured; list one for each, in the order of classes_."
        )
    label_set = checked_labels(version, classifier.labels, classifier.multi_label)
    fingerprint = fingerprint_files([file])
    # A pickle names its own functions without holding them, so only answers show that one has changed.
    fingerprint = fingerprint_object(
        (fingerprint, label_set.labels, classifier.predict(TRIAL_TEXTS).round(6))
    )
    return Model(ModelInfo(version, "sklearn", str(file), fingerprint, label_set), classifier)


def _unpickle(version: str, settings: ModelSettings) -> Any:
    try:
        with importing_from(settings.python_path), warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", InconsistentVersionWarning)
            pipeline = joblib.load(settings.sklearn)
    except Exception as error:
        raise AuditError(
            f"{settings.sklearn} cannot be loaded ({describe_failure(error)}); save it with joblib.dump, "
            "and keep any function of your own in a module beside the configuration."
        ) from error
    saved_by = {
        each.message.original_sklearn_version
        for each in caught
        if isinstance(each.message, InconsistentVersionWarning)
    }
    for release in sorted(saved_by):
        logging.getLogger("audit").warning(
            f"Model {version} was saved by scikit-learn {release} and may answer differently under this "
            f"release; install scikit-learn=={release}, or log scores so that the replay check can tell."
        )
    return pipeline


def _is_multilabel(estimator: Any) -> bool:
    while (inner := _final_step(estimator)) is not None:
        estimator = inner
    return bool(
        getattr(estimator, "multilabel_", False)  # OneVsRestClassifier
        or isinstance(getattr(estimator, "classes_", None), list)  # ClassifierChain
        or (
            getattr(estimator, "out_activation_", "") == "logistic" and estimator.n_outputs_ > 1
        )  # MLPClassifier
    )


def _final_step(estimator: Any) -> Any:
    return (
        estimator.steps[-1][1] if hasattr(estimator, "steps") else getattr(estimator, "best_estimator_", None)
    )
