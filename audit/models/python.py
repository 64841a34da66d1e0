"""The user's own classifier, made by `module:factory`."""

import importlib
from operator import attrgetter, index
from typing import Any

from audit.config.models import ModelSettings
from audit.domain.classifier import Model, ModelInfo, WithGradients, WithHiddenStates, WithLimit
from audit.errors import AuditError
from audit.models.fingerprint import fingerprint_object
from audit.models.importing import importing_from
from audit.models.validation import EXAMPLE_TEXTS, checked_labels, describe_failure, example_answers


def load_python(version: str, settings: ModelSettings) -> Model:
    return describe_object(version, call_factory(version, settings), str(settings.python))


def call_factory(version: str, settings: ModelSettings) -> Any:
    module, _, factory = str(settings.python).partition(":")
    try:
        with importing_from(settings.python_path):
            return attrgetter(factory)(importlib.import_module(module))()
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise AuditError(
                f"The module '{module}' of model {version} is neither in {settings.python_path} nor "
                "installed; correct its name or set python_path."
            ) from None
        raise AuditError(
            f"{settings.python}() did not make model {version} ({describe_failure(error)}); "
            "it must take no argument and return the classifier."
        ) from error


def describe_object(version: str, classifier: Any, source: str) -> Model:
    original = classifier  # our wrapper's source must not make each release look like a new model
    if hasattr(classifier, "predict_proba") and not hasattr(classifier, "labels"):
        from audit.models.sklearn import wrap_pipeline

        classifier = wrap_pipeline(version, classifier)
    if not callable(getattr(classifier, "predict", None)) or not hasattr(classifier, "labels"):
        raise AuditError(
            f"Model {version} is a {type(classifier).__name__}, but a classifier needs `labels` and a "
            "`predict(texts)` that returns probabilities; wrap it as docs/models.md shows."
        )
    label_set = checked_labels(version, classifier.labels, bool(getattr(classifier, "multi_label", False)))
    if isinstance(classifier, WithLimit):
        _try_seen_span(version, classifier)
    fingerprint = getattr(classifier, "fingerprint", None)
    if not (isinstance(fingerprint, str) and fingerprint):
        # The state is read first, since answering can fill the object's caches.
        module, _, factory = source.partition(":")
        state = fingerprint_object(original, module)
        fingerprint = fingerprint_object(
            (factory, state, label_set.labels, label_set.multi_label, example_answers(version, classifier))
        )
    info = ModelInfo(
        version,
        "python",
        source,
        fingerprint,
        label_set,
        has_hidden_states=isinstance(classifier, WithHiddenStates),
        has_gradients=isinstance(classifier, WithGradients),
    )
    return Model(info, classifier)


def _try_seen_span(version: str, classifier: WithLimit) -> None:
    text = " ".join(EXAMPLE_TEXTS)
    try:
        start, end = map(index, classifier.seen_span(text))
        if not 0 <= start < end <= len(text):
            raise ValueError(f"it gave ({start}, {end}) for {len(text)} characters")
    except Exception as error:
        raise AuditError(
            f"seen_span of model {version} failed ({describe_failure(error)}); it must return the (start, "
            "end) characters that the model reads."
        ) from error
