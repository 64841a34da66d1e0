"""The user's own classifier, made by `module:factory`."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from operator import attrgetter
from pathlib import Path
from typing import Any

from audit.config.models import ModelSettings
from audit.domain.classifier import Model, ModelInfo, WithGradients, WithHiddenStates
from audit.errors import AuditError
from audit.models.python_fingerprint import fingerprint_object
from audit.models.trial import checked_labels, describe_failure, trial_answers

# Top-level module name -> the file, and its time of change, that it was last imported from.
_imported: dict[str, tuple[str, int]] = {}


def call_factory(version: str, settings: ModelSettings) -> Any:
    module, _, factory = str(settings.python).partition(":")
    try:
        with importing_from(settings.python_path):
            _forget_if_stale(module.partition(".")[0], settings.python_path)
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
    if not callable(getattr(classifier, "predict", None)) or not hasattr(classifier, "labels"):
        raise AuditError(
            f"Model {version} is a {type(classifier).__name__}, but a classifier needs `labels` and a "
            "`predict(texts)` that returns probabilities; wrap it as docs/models.md shows."
        )
    label_set = checked_labels(version, classifier.labels, bool(getattr(classifier, "multi_label", False)))
    fingerprint = getattr(classifier, "fingerprint", None)
    if not (isinstance(fingerprint, str) and fingerprint):
        # The state is read first, since answering can fill the object's caches.
        state = fingerprint_object(classifier, source.partition(":")[0])
        fingerprint = fingerprint_object(
            (state, label_set.labels, label_set.multi_label, trial_answers(version, classifier))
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


@contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """The folder comes first while the model loads, then last: late imports work, but hide no library."""
    entry = str(folder)
    sys.path.insert(0, entry)
    importlib.invalidate_caches()
    try:
        yield
    finally:
        sys.path.remove(entry)
        if entry not in sys.path:
            sys.path.append(entry)


def _forget_if_stale(name: str, folder: Path) -> None:
    """Two versions may each have a `model.py`, and Python would give the second the module of the first."""
    spec = PathFinder.find_spec(name, [str(folder)])
    if spec is None:
        return
    file = spec.origin or str(folder / name)
    stamp = (file, Path(file).stat().st_mtime_ns)
    if _imported.get(name, stamp) != stamp:
        for loaded in [each for each in sys.modules if each.partition(".")[0] == name]:
            del sys.modules[loaded]
    if name not in sys.modules:
        _imported[name] = stamp
