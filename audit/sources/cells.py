"""Ids, labels and scores as logs spell them."""

import unicodedata
from collections.abc import Callable, Mapping
from decimal import Decimal

import pyarrow as pa
import pyarrow.compute as pc

from audit.domain.labels import fold_label
from audit.domain.text import storable
from audit.sources.tables import Values, as_texts

# What exports write for a missing value. `None` can be a class, and `NA` a region.
_MISSING = ["", "NULL", "null", "NaN", "nan", "\\N", "#N/A", "<NA>"]
_ALSO_MISSING = ["None", "none", "NA", "N/A", "n/a", "NaT", "undefined", "-"]
_NUMBER = r"^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?$"


def read_values(values: Values, is_name: bool = False) -> pa.Array:
    """Trimmed, and null where missing."""
    texts = pc.utf8_trim_whitespace(as_texts(values))
    missing = pa.array(_MISSING if is_name else _MISSING + _ALSO_MISSING)
    return pc.if_else(pc.is_in(texts, missing), None, texts)


def read_names(values: Values, rename: Callable[[str], str] = str) -> pa.Array:
    """Labels, versions and segments. They repeat, so each spelling is looked at once."""
    encoded = as_texts(values).dictionary_encode()
    names = read_values(encoded.dictionary, is_name=True).to_pylist()
    renamed = [name and rename(storable(unicodedata.normalize("NFC", name))) for name in names]
    return pa.array(renamed, pa.string()).take(encoded.indices)


def label_renamer(mapping: Mapping[str, str]) -> Callable[[str], str]:
    folded = {fold_label(logged): label for logged, label in mapping.items()}
    return lambda logged: mapping.get(logged) or folded.get(fold_label(logged), logged)


def read_scores(texts: pa.Array, percent: bool) -> pa.Array:
    """Null where a value is not a number. A probability has no thousands, so a comma is a decimal one."""
    if not percent and pc.all(pc.match_substring_regex(texts, _NUMBER), min_count=0).as_py():
        return texts.cast(pa.float64())
    texts = pc.replace_substring(pc.utf8_normalize(texts, "NFKC"), ",", ".")
    # As an exponent, because 98.12 / 100 is not 0.9812 in floating point.
    texts = pc.replace_substring_regex(texts, r"^([\d.]+) ?%?$" if percent else r"^([\d.]+) ?%$", r"\1e-2")
    return pc.if_else(pc.match_substring_regex(texts, _NUMBER), texts, None).cast(pa.float64())


def rounding(score: float) -> float:
    """Half a unit of the last digit. Trailing zeros do not count, since most formats drop them."""
    return 0.5 * 10.0 ** int(Decimal(repr(score)).as_tuple().exponent)
