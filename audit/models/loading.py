"""From settings, a name or a Python object to a loaded model version."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from numbers import Real
from pathlib import Path
from pkgutil import resolve_name

from audit.config import Config
from audit.config.models import ModelKind, ModelSettings
from audit.domain.classifier import Classifier, Model, ThresholdSource
from audit.domain.labels import class_named
from audit.errors import UsageError
from audit.models.python import describe_object
from audit.models.truncation import with_measured_truncation

ModelArgument = str | Path | Classifier  # a configured version, a Hugging Face name, a folder or an object
ModelSource = ModelSettings | Classifier

NO_MODEL = "No model is named; give --model a Hugging Face name or a folder, or add one under [models]."

_KEPT = 2  # an audited version and its baseline
_recent: dict[object, Model] = {}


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
        "audit.models.huggingface:load_huggingface_images",
        is_files=True,
    ),
    "sklearn": Kind("audit.models.sklearn:load_sklearn", is_files=True),
    "http": Kind("audit.models.http:load_http", limits_calls=True),
    "python": Kind("audit.models.python:load_python", "audit.models.images:load_module"),
}


def load(version: str, source: ModelSource, audited: tuple[str, ...] = (), modality: str = "text") -> Model:
    """A model that comes from files is loaded once in a process, for as long as they stay the same."""
    if modality == "image":
        return load_image_model(version, source)
    if not isinstance(source, ModelSettings) or not KINDS[source.kind].is_files:
        return load_model(version, source, audited)
    key = (version, source.model_dump_json(), audited, _file_stamps(source))
    if (model := _recent.pop(key, None)) is None:
        for oldest in list(_recent)[: 1 - _KEPT]:
            del _recent[oldest]
        model = load_model(version, source, audited)
    _recent[key] = model
    return model


def load_model(version: str, source: ModelSource, audited: Sequence[str] = ()) -> Model:
    """`audited` limits a multi-label model to some of its labels."""
    if isinstance(source, ModelSettings):
        model, thresholds = resolve_name(KINDS[source.kind].text)(version, source), source.thresholds
    else:
        name = f"{type(source).__module__}:{type(source).__qualname__}"
        model, thresholds = describe_object(version, source, name), {}
    return _limit_labels(with_measured_truncation(_with_own_thresholds(model, thresholds)), audited)


def load_image_model(version: str, source: ModelSource) -> Model:
    if not isinstance(source, ModelSettings):
        raise UsageError(
            'An image model is named in the configuration: put python = "module:factory" under [models.NAME].'
        )
    if (loader := KINDS[source.kind].image) is None:
        raise UsageError(
            f"The log holds images, which a model of kind {source.kind} cannot explain; make model "
            f'{version} a torch module (python = "module:factory") or a Hugging Face image classifier.'
        )
    return _with_own_thresholds(resolve_name(loader)(version, source), source.thresholds)


def identify(config: Config, model: ModelArgument) -> tuple[str, ModelSource]:
    """The version that the argument means, and where its model comes from."""
    if not isinstance(model, str | Path):
        return type(model).__name__, model
    if (name := str(model)) in config.models:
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


def _file_stamps(settings: ModelSettings) -> tuple[object, ...]:
    """Changes when a model is saved again under the same name."""
    path = Path(getattr(settings, settings.kind))
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    return tuple((file, file.stat().st_size, file.stat().st_mtime_ns) for file in files if file.is_file())


def _limit_labels(model: Model, audited: Sequence[str]) -> Model:
    if not audited:
        return model
    version, label_set = model.info.version, model.info.label_set
    if not label_set.multi_label:
        raise UsageError(
            f"explain.labels chooses among yes/no labels, but model {version} gives each text one class; "
            "remove it."
        )
    spelled = {label.casefold(): label for label in label_set.labels}
    chosen = set()
    for label in audited:
        if (known := label if label in label_set.labels else spelled.get(label.casefold())) is None:
            raise UsageError(
                f"Model {version} has no label '{label}'; choose explain.labels among "
                f"{', '.join(label_set.labels)}."
            )
        chosen.add(known)
    limited = replace(label_set, audited=tuple(label for label in label_set.labels if label in chosen))
    return replace(model, info=replace(model.info, label_set=limited))


def _with_own_thresholds(model: Model, configured: Mapping[str, float]) -> Model:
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
