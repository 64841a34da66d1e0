"""A model's identity: a hash of the files, or of the Python object, that decide its answers."""

import hashlib
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

_SCALARS = (str, bytes, int, float, np.generic, type(None))
_DEEPEST = 12


def fingerprint_files(paths: Iterable[Path]) -> str:
    """SHA-256 over the files' names and contents. Moving them together changes nothing."""
    total = hashlib.sha256()
    for path in sorted(paths, key=lambda path: path.name):
        with path.open("rb") as file:
            total.update(path.name.encode() + b"\0" + hashlib.file_digest(file, "sha256").digest())
    return total.hexdigest()


def fingerprint_object(value: Any, *modules: str) -> str:
    """SHA-256 of the weights and tables that `value` holds, and of the source of its class and `modules`."""
    digest = hashlib.sha256()
    for name in sorted({type(value).__module__, *modules} - sys.stdlib_module_names):
        file = getattr(sys.modules.get(name), "__file__", None)
        if file and Path(file).is_file():
            digest.update(Path(file).read_bytes())
    for part in _contents(value, {}, 0):
        digest.update(part)
    return digest.hexdigest()


def _contents(value: Any, seen: dict[int, Any], depth: int) -> Iterator[bytes]:
    if isinstance(value, _SCALARS):
        yield f"{value!r},".encode(errors="backslashreplace")
        return
    if id(value) in seen or depth > _DEEPEST:
        return
    seen[id(value)] = value  # held, or a temporary's id could be given to another object
    torch = sys.modules.get("torch")
    if torch and isinstance(value, torch.Tensor):
        dense = value.dequantize() if value.is_quantized else value.detach().to_dense()
        yield dense.cpu().contiguous().flatten().view(torch.uint8).numpy().tobytes()
    elif isinstance(value, np.ndarray) and not value.dtype.hasobject:
        # Field by field, because the padding between them is uninitialised memory.
        for field in [value[name] for name in value.dtype.names or ()] or [value]:
            yield field.tobytes()
    else:
        for member in _members(value):
            yield from _contents(member, seen, depth + 1)


def _members(value: Any) -> list[Any]:
    if isinstance(value, np.ndarray):
        return list(value.flat)
    if isinstance(value, list | tuple):
        return list(value)
    # A set's order, and that of a table made from one, differs by process.
    if isinstance(value, set | frozenset):
        return sorted((each for each in value if isinstance(each, _SCALARS)), key=repr)
    if isinstance(value, Mapping):
        return [part for key in sorted(value, key=repr) for part in (key, value[key])]
    package = type(value).__module__.partition(".")[0]
    if isinstance(value, type) or (package in sys.stdlib_module_names and package != "types"):
        return []  # loggers, locks, files, functions
    torch = sys.modules.get("torch")
    attributes = dict(getattr(value, "__dict__", {}))
    if torch and isinstance(value, torch.nn.Module):
        attributes = {name: each for name, each in attributes.items() if not name.startswith("_")}
        attributes["weights"] = value.state_dict()
    # A lone number or string is as often a counter or a time as a weight; example answers show its effect.
    return [each for _, each in sorted(attributes.items()) if not isinstance(each, _SCALARS)]
