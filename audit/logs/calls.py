"""What a serving platform logs about a call: whether it failed, and how many calls the row stands for."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from audit.domain.classifier import Array
from audit.logs.formats.tables import Values, as_mask, matches
from audit.logs.values import read_ids, read_numbers, read_values

BAD_FRACTION = "the sampling fraction is not a number above 0 and up to 1"


def failure_codes(statuses: Values) -> pa.Array:
    """The HTTP status of each call that failed, and null for the others."""
    codes = read_ids(statuses)
    return pc.if_else(matches(codes, r"^[1345]\d\d$"), codes, None)


def read_weights(fractions: Values) -> pa.Array:
    """One over the share of calls that were logged. It is 1 where none is given, and null if unusable."""
    numbers = read_numbers(texts := read_values(fractions))
    usable = pc.and_(pc.greater_equal(numbers, 1e-12), pc.less_equal(numbers, 1))
    return pc.if_else(texts.is_null(), 1.0, pc.divide(1.0, pc.if_else(usable, numbers, None)))


class FailedCalls:
    """They got no answer, so they are no predictions; nor is anything wrong with their rows."""

    def __init__(self) -> None:
        self._without_id: defaultdict[str, int] = defaultdict(int)
        self._keys: defaultdict[str, list[Array]] = defaultdict(list)

    def add(self, codes: pa.Array, keys: Array, has_id: Array) -> None:
        for code in codes.unique().to_pylist():
            own = as_mask(pc.equal(codes, code))
            self._keys[code].append(keys[own & has_id])
            self._without_id[code] += int((own & ~has_id).sum())

    def notices(self) -> Iterator[str]:
        counts = {
            code: len(np.unique(np.concatenate(keys))) + self._without_id[code]
            for code, keys in sorted(self._keys.items())
        }
        if total := sum(counts.values()):
            each = ", ".join(f"{count:,} with status {code}" for code, count in counts.items())
            calls = f"{total:,} logged call{'' if total == 1 else 's'}"
            yield f"{calls} failed ({each}); a failed call is not a prediction, and enters no figure."
