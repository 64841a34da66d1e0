"""The user's own classifier, made by `module:factory`."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from operator import attrgetter, index
from pathlib import Path
from types import ModuleType
from typing import Any

from audit.config.models import ModelSettings
from audit.domain.classifier import Model, ModelInfo, WithGradients, WithHiddenStates, WithLimit
from audit.errors import AuditError
from audit.models.fingerprint import fingerprint_object
from audit.models.validation import EXAMPLE_TEXTS, checked_labels, describe_failure, example_answers

# The top-level modules that came from a model's folder: each one's file, and its time of change.
_imported: dict[str, tuple[str, int]] = {}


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
        state = fingerprint_object(classifier, module)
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


@contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """The folder comes first while the model loads, then last: late imports work, but hide no library."""
    entry = str(folder)
    sys.path.insert(0, entry)
    importlib.invalidate_caches()
    _forget_stale_modules(folder)
    before = set(sys.modules)
    try:
        yield
    finally:
        for name in sys.modules.keys() - before:
            if "." not in name and (stamp := _stamp(name, folder)) and _is_from(sys.modules[name], folder):
                _imported[name] = stamp
        sys.path.remove(entry)
        if entry not in sys.path:
            sys.path.append(entry)


def _forget_stale_modules(folder: Path) -> None:
    """Two versions may each have a `network.py`, and Python would give the second that of the first."""
    stale = {name for name, stamp in _imported.items() if _stamp(name, folder) not in (None, stamp)}
    for name in [each for each in sys.modules if each.partition(".")[0] in stale]:
        del sys.modules[name]


def _stamp(name: str, folder: Path) -> tuple[str, int] | None:
    spec = PathFinder.find_spec(name, [str(folder)])
    if spec is None:
        return None
    file = spec.origin or str(folder / name)
    return file, Path(file).stat().st_mtime_ns


def _is_from(module: ModuleType, folder: Path) -> bool:
    """A folder of data may share its name with an installed library, which must stay loaded."""
    place = getattr(module, "__file__", None) or next(iter(getattr(module, "__path__", ())), "")
    return folder in Path(place).parents[:2]
