"""From settings, a name or a Python object to a loaded model version."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from pkgutil import resolve_name

from audit.config import Config
from audit.config.models import ModelKind, ModelSettings
from audit.domain.classifier import Classifier, Model
from audit.errors import UsageError
from audit.models.cuts import with_measured_cuts
from audit.models.python import describe_object
from audit.models.thresholds import with_own_thresholds


@dataclass(frozen=True, slots=True)
class Kind:
    """Loaders take (version, settings). They are named and not imported, as their libraries take seconds."""

    text: str
    image: str | None = None
    is_files: bool = False  # its setting names files, so it need not be loaded again until they change
    limits_calls: bool = False  # the limits hold only within one process


KINDS: dict[ModelKind, Kind] = {
    "huggingface": Kind(
        "audit.models.huggingface:load_huggingface",
        "audit.models.images_huggingface:load_huggingface_images",
        is_files=True,
    ),
    "sklearn": Kind("audit.models.sklearn:load_sklearn", is_files=True),
    "http": Kind("audit.models.http:load_http", limits_calls=True),
    "python": Kind("audit.models.python:load_python", "audit.models.images:load_module"),
}


def load_model(version: str, settings: ModelSettings, audited: Sequence[str] = ()) -> Model:
    """`audited` limits a multi-label model to some of its labels."""
    model = resolve_name(KINDS[settings.kind].text)(version, settings)
    return _limit_labels(with_measured_cuts(with_own_thresholds(model, settings.thresholds)), audited)


def load_image_model(version: str, settings: ModelSettings) -> Model:
    if (loader := KINDS[settings.kind].image) is None:
        raise UsageError(
            f"The log holds images, which a model of kind {settings.kind} cannot explain; make model "
            f'{version} a torch module (python = "module:factory") or a Hugging Face image classifier.'
        )
    return with_own_thresholds(resolve_name(loader)(version, settings), settings.thresholds)


def wrap_classifier(version: str, classifier: Classifier, audited: Sequence[str] = ()) -> Model:
    source = f"{type(classifier).__module__}:{type(classifier).__qualname__}"
    model = with_own_thresholds(describe_object(version, classifier, source), {})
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
