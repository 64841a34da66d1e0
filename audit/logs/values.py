"""Ids, labels, probabilities and statuses as logs spell them."""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from audit.domain.classifier import DEFAULT_THRESHOLD, Array
from audit.domain.labels import fold_label, is_bracketed, join_labels, split_labels
from audit.domain.text import storable
from audit.logs.formats.tables import (
    SEPARATOR,
    UnreadableRowError,
    Values,
    as_mask,
    as_text,
    as_texts,
    matches,
    without_nul,
)
from audit.logs.problems import Flaw
from audit.logs.serving import parse_nested, ticked_labels

# What exports write for a missing value. `None` can be a class, and `NA` a region.
_MISSING = ["", "NULL", "null", "NaN", "nan", "\\N", "#N/A", "<NA>"]
_ALSO_MISSING = ["None", "none", "NA", "N/A", "n/a", "NaT", "undefined", "-"]
_WHOLE = r"^(\d+)\.0$"  # beside a gap, pandas writes 17 as 17.0


def read_values(values: Values, is_name: bool = False) -> pa.Array:
    """Trimmed, and null where missing."""
    texts = as_texts(values)
    if texts.null_count == len(texts):
        return texts
    texts = pc.utf8_trim_whitespace(texts)
    missing = pa.array(_MISSING if is_name else _MISSING + _ALSO_MISSING)
    is_missing = pc.is_in(texts, missing)
    return pc.if_else(is_missing, None, texts) if is_missing.true_count else texts


def read_ids(values: Values) -> pa.Array:
    """Of predictions and subjects."""
    ids = without_nul(read_values(values))
    has_point = pc.any(pc.ends_with(ids, ".0")).as_py()
    return pc.replace_substring_regex(ids, _WHOLE, r"\1") if has_point else ids


def read_names(values: Values, rename: Callable[[str], str] = str) -> pa.Array:
    """Labels, versions and segments. They repeat, so each spelling is looked at once."""
    if (texts := as_texts(values)).null_count == len(texts):
        return texts
    encoded = texts.dictionary_encode()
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


_NUMBER = r"^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?$"


def read_numbers(texts: pa.Array, percent: bool = False) -> pa.Array:
    """Null where a value is not a number. A probability has no thousands, so a comma is a decimal one."""
    with suppress(pa.ArrowInvalid):
        texts[:1].cast(pa.float64())  # Arrow is slow to fail on many
        if not percent and not pc.is_finite(numbers := texts.cast(pa.float64())).false_count:
            return numbers
    texts = pc.replace_substring(pc.utf8_normalize(texts, "NFKC"), ",", ".")
    # As an exponent, because 98.12 / 100 is not 0.9812 in floating point.
    texts = pc.replace_substring_regex(texts, r"^([\d.]+) ?%?$" if percent else r"^([\d.]+) ?%$", r"\1e-2")
    return pc.if_else(pc.match_substring_regex(texts, _NUMBER), texts, None).cast(pa.float64())


def read_probabilities(values: Values, percent: bool, flaws: dict[Flaw, Array]) -> pa.Array:
    """Null where a value is not one, and then its row is marked in `flaws`."""
    texts = read_values(values)
    numbers = read_numbers(texts, percent)
    outside = pc.or_(pc.less(numbers, 0), pc.greater(numbers, 1 + 1e-6))
    flaws[Flaw.SCORE] |= as_mask(pc.and_(texts.is_valid(), numbers.is_null()))
    flaws[Flaw.RANGE] |= as_mask(outside)
    return pc.if_else(outside, None, pc.min_element_wise(numbers, 1.0, skip_nulls=False))


def failure_codes(statuses: Values) -> pa.Array:
    """The HTTP status of each call that failed, and null for the others."""
    codes = read_ids(statuses)
    return pc.if_else(matches(codes, r"^[1345]\d\d$"), codes, None)


def read_weights(fractions: Values) -> pa.Array:
    """One over the share of calls that were logged. It is 1 where none is given, and null if unusable."""
    numbers = read_numbers(texts := read_values(fractions))
    usable = pc.and_(pc.greater_equal(numbers, 1e-12), pc.less_equal(numbers, 1))
    return pc.if_else(texts.is_null(), 1.0, pc.divide(1.0, pc.if_else(usable, numbers, None)))


def likeliest(scores: Mapping[str, pa.Array]) -> pa.Array:
    """The label that a row of probabilities stands for, or null where they do not tell."""
    labels = sorted(scores)
    table = np.column_stack([scores[label].fill_null(-1).to_numpy() for label in labels])
    ordered = np.sort(np.column_stack([table, np.full(len(table), -1)]))
    has_every_class = abs(table.sum(axis=1) - 1) <= 0.01 * len(labels)
    clear = ((ordered[:, -1] > DEFAULT_THRESHOLD) | has_every_class) & (ordered[:, -1] > ordered[:, -2])
    return pa.array(labels).take(pa.array(table.argmax(axis=1), mask=~clear))


def pack_scores(scores: Mapping[str, pa.Array], size: int) -> pa.Array:
    """One text a row, with a separator before each label and each score."""
    pairs = (
        pc.binary_join_element_wise(
            "", label.replace(SEPARATOR, " "), scores[label].cast(pa.string()), SEPARATOR
        )
        for label in sorted(scores)
    )
    return pc.binary_join_element_wise(pa.repeat("", size), *pairs, "", null_handling="replace")


def rounding(score: float) -> float:
    """Half a unit of the last digit. Trailing zeros do not count, since most formats drop them."""
    return 0.5 * 10.0 ** int(Decimal(repr(score)).as_tuple().exponent)


# Several words; one word with a capital; a sentence's end; or a phrase in a script without spaces.
_WORDS = r"[\s\pZ]|^\p{Lu}\p{Ll}+$|[.!?]$|[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{4}"
_MOST_WORDS = 0.1  # of a column's values


class SubjectCount:
    """Whether a column holds people's ids. One called `subject` may as well hold a ticket's subject line."""

    def __init__(self) -> None:
        self._values = self._worded = 0

    def add(self, subjects: pa.Array) -> None:
        self._values += len(subjects) - subjects.null_count
        self._worded += int(matches(subjects, _WORDS).sum())

    @property
    def are_ids(self) -> bool:
        return self._worded <= _MOST_WORDS * self._values
