"""From settings, a name or a Python object to a loaded model version."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from audit.config import Config
from audit.config.models import ModelSettings
from audit.domain.classifier import Classifier, Model
from audit.errors import UsageError
from audit.models.cuts import with_measured_cuts
from audit.models.python import call_factory, describe_object
from audit.models.thresholds import with_own_thresholds


def load_model(version: str, settings: ModelSettings, audited: Sequence[str] = ()) -> Model:
    """`audited` limits a multi-label model to some of its labels."""
    # Each kind imports only its own libraries, which take seconds.
    match settings.kind:
        case "huggingface":
            from audit.models.huggingface import load_huggingface

            model = load_huggingface(version, settings)
        case "sklearn":
            from audit.models.sklearn import load_sklearn

            model = load_sklearn(version, settings)
        case "http":
            from audit.models.http import load_http

            model = load_http(version, settings)
        case "python":
            model = _from_object(version, call_factory(version, settings), str(settings.python))
    return _limit_labels(with_measured_cuts(with_own_thresholds(model, settings.thresholds)), audited)


def wrap_classifier(version: str, classifier: Classifier, audited: Sequence[str] = ()) -> Model:
    source = f"{type(classifier).__module__}:{type(classifier).__qualname__}"
    model = with_own_thresholds(_from_object(version, classifier, source), {})
    return _limit_labels(with_measured_cuts(model), audited)


def resolve_model(config: Config, name: str) -> tuple[str, ModelSettings]:
    """The version and settings for a configured version, a Hugging Face name or a model's folder."""
    if name in config.models:
        return name, config.models[name]
    if not name.strip():
        raise UsageError("The model's name is empty; give a version, a Hugging Face name or a folder.")
    if "://" in name:
        raise UsageError('An endpoint is named in the configuration: put http = "URL" under [models.NAME].')
    path = Path(name).expanduser()
    if path.is_file():
        raise UsageError(
            f"The model {name} is a file; give a Hugging Face model's folder, or for a pickle that you trust "
            '(loading one runs code) put sklearn = "FILE" under [models.NAME] in the configuration.'
        )
    if "/" not in name and not path.is_dir():
        if ":" in name:
            raise UsageError(
                f'A factory is named in the configuration: put python = "{name}" under [models.NAME].'
            )
        for nearest in get_close_matches(name, config.models, n=1, cutoff=0.5):
            raise UsageError(f"The configuration has no model version '{name}'; did you mean '{nearest}'?")
    settings = ModelSettings(huggingface=name)
    same = [version for version, each in config.models.items() if each.huggingface == settings.huggingface]
    if len(same) == 1:  # its revision and max_length are those of production
        return same[0], config.models[same[0]]
    return name.rstrip("/"), settings


def _from_object(version: str, classifier: Any, source: str) -> Model:
    if hasattr(classifier, "predict_proba") and not hasattr(classifier, "labels"):
        from audit.models.sklearn import wrap_pipeline

        classifier = wrap_pipeline(version, classifier)
    return describe_object(version, classifier, source)


def _limit_labels(model: Model, audited: Sequence[str]) -> Model:
    if not audited:
        return model
    version, label_set = model.info.version, model.info.label_set
    if not label_set.multi_label:
        raise UsageError(
            f"explain.labels chooses among yes/no labels, but model {version} gives each text one class; "
            "remove it."
        )
    spelled = {label.casefold(): label for label in label_set.labels} | {
        each: each for each in label_set.labels
    }
    chosen = set()
    for label in audited:
        if (known := spelled.get(label, spelled.get(label.casefold()))) is None:
            raise UsageError(
                f"Model {version} has no label '{label}'; choose explain.labels among "
                f"{', '.join(label_set.labels)}."
            )
        chosen.add(known)
    limited = replace(label_set, audited=tuple(label for label in label_set.labels if label in chosen))
    return replace(model, info=replace(model.info, label_set=limited))
