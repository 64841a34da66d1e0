"""The thresholds that a version's settings, or its model, state."""

from collections.abc import Mapping
from numbers import Real

from audit.domain.classifier import Model, ThresholdSource
from audit.domain.labels import class_named
from audit.errors import UsageError


def with_own_thresholds(model: Model, configured: Mapping[str, float]) -> Model:
    """The settings come before the classifier's `thresholds`."""
    stated = configured or getattr(model.classifier, "thresholds", None)
    if not isinstance(stated, Mapping) or not stated:
        return model
    source: ThresholdSource = "settings" if configured else "model"
    version, label_set = model.info.version, model.info.label_set

    thresholds = {}
    for name, threshold in stated.items():
        target = class_named(label_set, str(name))
        if target is None or target.negated:
            raise UsageError(
                f"Model {version} has no label '{name}'; give thresholds for {', '.join(label_set.labels)}."
            )
        if not (isinstance(threshold, Real) and 0 <= float(threshold) <= 1):
            raise UsageError(
                f"The threshold of model {version} for '{name}' is not a probability from 0 to 1."
            )
        thresholds[target.label] = float(threshold)
    if not label_set.multi_label and len(thresholds) == len(label_set.labels):
        raise UsageError(
            f"Every class of model {version} has a threshold; leave out that of the class which is the "
            "answer when no threshold is reached."
        )
    return model.with_thresholds(thresholds, source)
