"""Ids and labels as logs spell them."""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from audit.domain.label_lists import is_bracketed, join_labels, split_labels
from audit.domain.labels import fold_label
from audit.domain.text import storable
from audit.sources.payloads import parse_nested
from audit.sources.responses import ticked_labels
from audit.sources.tables import UnreadableRowError, Values, as_text, as_texts, without_nul

# What exports write for a missing value. `None` can be a class, and `NA` a region.
_MISSING = ["", "NULL", "null", "NaN", "nan", "\\N", "#N/A", "<NA>"]
_ALSO_MISSING = ["None", "none", "NA", "N/A", "n/a", "NaT", "undefined", "-"]
_WHOLE = r"^(\d+)\.0$"  # beside a gap, pandas writes 17 as 17.0


def read_values(values: Values, is_name: bool = False) -> pa.Array:
    """Trimmed, and null where missing."""
    texts = pc.utf8_trim_whitespace(as_texts(values))
    missing = pa.array(_MISSING if is_name else _MISSING + _ALSO_MISSING)
    return pc.if_else(pc.is_in(texts, missing), None, texts)


def read_ids(values: Values) -> pa.Array:
    """Of predictions and subjects."""
    ids = without_nul(read_values(values))
    has_point = pc.any(pc.ends_with(ids, ".0")).as_py()
    return pc.replace_substring_regex(ids, _WHOLE, r"\1") if has_point else ids


def read_names(values: Values, rename: Callable[[str], str] = str) -> pa.Array:
    """Labels, versions and segments. They repeat, so each spelling is looked at once."""
    encoded = as_texts(values).dictionary_encode()
    names = read_values(encoded.dictionary, is_name=True).to_pylist()
    renamed = [name and rename(storable(unicodedata.normalize("NFC", name))) for name in names]
    return pa.array(renamed, pa.string()).take(encoded.indices)


def read_labels(values: Values, rename: Callable[[str], str]) -> pa.Array:
    """A list of labels may be nested or written out, and is read alike."""
    if isinstance(values, list):
        values = [_written(value) if isinstance(value, list | dict) else value for value in values]
    return read_names(values, rename)


def label_renamer(mapping: Mapping[str, str], classes: Sequence[str] = ()) -> Callable[[str], str]:
    """From a logged label, or a list of them, to its stored form. `classes` orders a list of 0s and 1s."""
    folded = {fold_label(logged): label for logged, label in mapping.items()}

    def rename_one(logged: str) -> str:
        return mapping.get(logged) or folded.get(fold_label(logged), re.sub(_WHOLE, r"\1", logged))

    def rename(logged: str) -> str:
        if fold_label(logged) in folded or not re.search(r"[,;|\[{]", logged):
            return rename_one(logged)
        labels = split_labels(logged)
        # `Orders, returns` and `[spam]` may each be one label, which only the model can tell.
        is_list = is_bracketed(logged) and not re.fullmatch(r"\[[^\W\d][\w ]*\]", logged)
        if not is_list and folded.keys().isdisjoint(map(fold_label, labels)):
            return logged
        with suppress(UnreadableRowError):
            ticked = ticked_labels(parse_nested(logged), classes)
            labels = labels if ticked is None else ticked
        return join_labels(map(rename_one, labels))

    return rename


def _written(value: list[Any] | dict[Any, Any]) -> str:
    return json.dumps(value, ensure_ascii=False, default=as_text)
