"""Loading a model version, once in a process for as long as its files stay the same."""

from pathlib import Path

from audit.config import Config
from audit.config.models import ModelSettings
from audit.domain.classifier import Classifier, Model
from audit.errors import UsageError
from audit.models.loading import KINDS, load_image_model, load_model, resolve_model, wrap_classifier

ModelArgument = str | Path | Classifier  # a configured version, a Hugging Face name, a folder or an object
ModelSource = ModelSettings | Classifier

NO_MODEL = "No model is named; give --model a Hugging Face name or a folder, or add one under [models]."

_KEPT = 2  # an audited version and its baseline
_recent: dict[object, Model] = {}


def identify(config: Config, model: ModelArgument) -> tuple[str, ModelSource]:
    if isinstance(model, str | Path):
        return resolve_model(config, str(model))
    return type(model).__name__, model


def load(version: str, source: ModelSource, labels: tuple[str, ...], modality: str = "text") -> Model:
    if modality == "image":
        if not isinstance(source, ModelSettings):
            raise UsageError(
                'An image model is named in the configuration: put python = "module:factory" under '
                "[models.NAME]."
            )
        return load_image_model(version, source)
    if not isinstance(source, ModelSettings):
        return wrap_classifier(version, source, labels)
    if not KINDS[source.kind].is_files:  # nothing tells us when what is behind it has changed
        return load_model(version, source, labels)
    key = (version, source.model_dump_json(), labels, _file_stamps(source))
    if (model := _recent.pop(key, None)) is None:
        for oldest in list(_recent)[: 1 - _KEPT]:
            del _recent[oldest]
        model = load_model(version, source, labels)
    _recent[key] = model
    return model


def _file_stamps(settings: ModelSettings) -> tuple[object, ...]:
    """Changes when a model is saved again under the same name."""
    path = Path(getattr(settings, settings.kind))
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    return tuple((file, file.stat().st_size, file.stat().st_mtime_ns) for file in files if file.is_file())
