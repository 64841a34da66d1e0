"""Logged probabilities."""

from collections.abc import Mapping
from decimal import Decimal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from audit.domain.classifier import FIRES_FROM, Array
from audit.sources.cells import read_values
from audit.sources.remarks import Flaw
from audit.sources.tables import SEPARATOR, Values, as_mask

_NUMBER = r"^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?$"


def read_numbers(texts: pa.Array, percent: bool = False) -> pa.Array:
    """Null where a value is not a number. A probability has no thousands, so a comma is a decimal one."""
    if not percent and pc.all(pc.match_substring_regex(texts, _NUMBER), min_count=0).as_py():
        return texts.cast(pa.float64())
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


def likeliest(scores: Mapping[str, pa.Array]) -> pa.Array:
    """The label that a row of probabilities stands for, or null where they do not tell."""
    labels = sorted(scores)
    table = np.column_stack([scores[label].fill_null(-1).to_numpy() for label in labels])
    ordered = np.sort(np.column_stack([table, np.full(len(table), -1)]))
    has_every_class = abs(table.sum(axis=1) - 1) <= 0.01 * len(labels)
    clear = ((ordered[:, -1] > FIRES_FROM) | has_every_class) & (ordered[:, -1] > ordered[:, -2])
    return pa.array(labels).take(pa.array(table.argmax(axis=1), mask=~clear))


def pack_scores(scores: Mapping[str, pa.Array], size: int) -> pa.Array:
    """One text a row, so that every batch has the same columns whichever labels it met."""
    pairs = (
        pc.binary_join_element_wise(
            "", label.replace(SEPARATOR, " "), scores[label].cast(pa.string()), SEPARATOR
        )
        for label in sorted(scores)
    )
    return pc.binary_join_element_wise(pa.repeat("", size), *pairs, "", null_handling="replace")


def unpack_scores(packed: str) -> dict[str, float]:
    parts = packed.split(SEPARATOR)
    return dict(zip(parts[1::2], map(float, parts[2::2]), strict=True))


def rounding(score: float) -> float:
    """Half a unit of the last digit. Trailing zeros do not count, since most formats drop them."""
    return 0.5 * 10.0 ** int(Decimal(repr(score)).as_tuple().exponent)
