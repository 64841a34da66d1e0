"""A pickled scikit-learn pipeline that takes raw texts."""

import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import joblib
import numpy as np
from scipy.special import expit
from sklearn.exceptions import InconsistentVersionWarning
from sklearn.model_selection import FixedThresholdClassifier, TunedThresholdClassifierCV

from audit.config.models import ModelSettings
from audit.domain.classifier import Array, Model, ModelInfo
from audit.errors import AuditError
from audit.models.fingerprint import fingerprint_files, fingerprint_object
from audit.models.importing import importing_from
from audit.models.validation import EXAMPLE_TEXTS, checked_labels, describe_failure

_WITH_THRESHOLD = (FixedThresholdClassifier, TunedThresholdClassifierCV)


class SklearnClassifier:
    def __init__(self, pipeline: Any) -> None:
        self.pipeline = pipeline
        self._columns = list(getattr(pipeline, "feature_names_in_", ()))
        self.multi_label = isinstance(self._predict_proba(EXAMPLE_TEXTS), list) or _is_multilabel(pipeline)
        columns = self.predict(EXAMPLE_TEXTS).shape[1]
        self.labels = tuple(map(str, range(columns) if self.multi_label else pipeline.classes_))

    def predict(self, texts: Sequence[str]) -> Array:
        outputs = self._predict_proba(texts)
        if isinstance(outputs, list):  # one [texts, no and yes] array for each label
            if any(each.shape[1] != 2 for each in outputs):
                raise ValueError("an output of the pipeline is not a yes/no question")
            return np.column_stack([each[:, 1] for each in outputs])
        return outputs

    @property
    def thresholds(self) -> dict[str, float]:
        """That of a FixedThresholdClassifier or a TunedThresholdClassifierCV, as a probability."""
        rule = next((each for each in _steps(self.pipeline) if isinstance(each, _WITH_THRESHOLD)), None)
        if rule is None:
            return {}
        if isinstance(rule, FixedThresholdClassifier):
            threshold, positive = rule.threshold, rule.pos_label
        else:
            threshold, positive = rule.best_threshold_, rule._curve_scorer._get_pos_label()
        if threshold == "auto":
            return {}
        index = 1 if positive is None else list(rule.classes_).index(positive)
        if rule.response_method == "decision_function":
            margins = self.pipeline.decision_function(self._inputs(EXAMPLE_TEXTS))
            if not np.allclose(expit(margins), self.predict(EXAMPLE_TEXTS)[:, 1]):
                raise AuditError(
                    "The estimator's threshold is on its decision_function, which is not the log odds of its "
                    "probabilities; give the probability that it stands for under the version's thresholds."
                )
            threshold = expit(threshold)
        return {self.labels[index]: float(threshold)}

    def _predict_proba(self, texts: Sequence[str]) -> Any:
        return self.pipeline.predict_proba(self._inputs(texts))

    def _inputs(self, texts: Sequence[str]) -> Any:
        if len(self._columns) != 1:
            return list(texts)
        import pandas  # it was fitted on a frame, and picks its column by name

        return pandas.DataFrame({self._columns[0]: texts})


def load_sklearn(version: str, settings: ModelSettings) -> Model:
    file = settings.sklearn
    if file is None or not file.is_file():
        raise AuditError(f"The file {file} of model {version} does not exist; correct its sklearn setting.")
    pipeline, notices = _unpickle(version, settings)
    if not hasattr(pipeline, "predict_proba"):
        raise AuditError(
            f"{file} holds a {type(pipeline).__name__} with no predict_proba; save a pipeline that gives "
            "probabilities, with CalibratedClassifierCV if need be."
        )
    classifier = wrap_pipeline(version, pipeline, settings.labels)
    label_set = checked_labels(version, classifier.labels, classifier.multi_label)
    # A pickle names its own functions without holding them, so only answers show that one has changed.
    identity = (fingerprint_files([file]), label_set.labels, classifier.predict(EXAMPLE_TEXTS).round(6))
    info = ModelInfo(version, "sklearn", str(file), fingerprint_object(identity), label_set)
    return Model(info, classifier, notices)


def wrap_pipeline(version: str, pipeline: Any, labels: Sequence[str] = ()) -> SklearnClassifier:
    """`labels` rename the pipeline's own classes."""
    try:
        classifier = SklearnClassifier(pipeline)
    except Exception as error:
        raise AuditError(
            f"Model {version} cannot score a list of texts ({describe_failure(error)}); give the whole "
            "fitted pipeline, with its vectorizer."
        ) from error
    own = [label.casefold() for label in classifier.labels]
    misplaced = any(label.casefold() in own[:at] + own[at + 1 :] for at, label in enumerate(labels))
    if labels and (len(labels) != len(own) or misplaced):
        raise AuditError(
            f"The classes of model {version} are {', '.join(classifier.labels)}, but its labels are "
            f"{', '.join(labels)}; list one label for each class, in that order."
        )
    classifier.labels = tuple(labels) or classifier.labels
    return classifier


def _unpickle(version: str, settings: ModelSettings) -> tuple[Any, tuple[str, ...]]:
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
    return pipeline, tuple(
        f"Model {version} was saved by scikit-learn {release} and may answer differently under this "
        f"release; install scikit-learn=={release}, or log scores so that the replay check can tell."
        for release in sorted(saved_by)
    )


def _is_multilabel(pipeline: Any) -> bool:
    *_, estimator = _steps(pipeline)
    is_chain = isinstance(getattr(estimator, "classes_", None), list)
    is_perceptron = getattr(estimator, "out_activation_", "") == "logistic" and estimator.n_outputs_ > 1
    return bool(getattr(estimator, "multilabel_", False) or is_chain or is_perceptron)


def _steps(estimator: Any) -> Iterator[Any]:
    """The estimator, then the last step of a pipeline or the winner of a search, and so on inwards."""
    while estimator is not None:
        yield estimator
        is_pipeline = hasattr(estimator, "steps")
        estimator = estimator.steps[-1][1] if is_pipeline else getattr(estimator, "best_estimator_", None)
