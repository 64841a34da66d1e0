"""Ids and labels as logs spell them."""

import re
import unicodedata
from collections.abc import Callable, Mapping

import pyarrow as pa
import pyarrow.compute as pc

from audit.domain.labels import fold_label
from audit.domain.text import storable
from audit.sources.tables import Values, as_texts, without_nul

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


def label_renamer(mapping: Mapping[str, str]) -> Callable[[str], str]:
    folded = {fold_label(logged): label for logged, label in mapping.items()}
    return lambda logged: mapping.get(logged) or folded.get(fold_label(logged), re.sub(_WHOLE, r"\1", logged))
