"""Importing the user's own modules from a model's folder."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType

# The top-level modules that came from a model's folder: each one's file, and its time of change.
_imported: dict[str, tuple[str, int]] = {}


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
