"""The hashes behind generated ids, the digest and the draw. Stored runs rely on their values."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from xxhash import xxh3_64_intdigest

from audit.domain.classifier import Array
from audit.logs.formats.tables import SEPARATOR

# SplitMix64's finaliser. DuckDB's own `hash` may change between releases, and its integers do not wrap.
SPLITMIX_MACROS = """
    CREATE MACRO xorshift(x, bits) AS xor(x, x >> bits);
    CREATE MACRO times(x, y) AS (x::UHUGEINT * y::UHUGEINT & 18446744073709551615::UHUGEINT)::UBIGINT;
    CREATE MACRO splitmix(x) AS
        xorshift(times(xorshift(times(xorshift(x, 30), 13787848793156543929), 27), 10723151780598845931), 31);
"""


def mixed(expression: str, seed: int) -> str:
    """SQL that maps 64-bit values to others, in another random order for each seed."""
    return f"splitmix(xor({expression}, {xxh3_64_intdigest(b'', seed)}::UBIGINT))"


def join(columns: Sequence[pa.Array]) -> pa.Array:
    """Several columns as one text a row."""
    texts = [
        (column.cast(pa.int64()) if pa.types.is_timestamp(column.type) else column).cast(pa.string())
        for column in columns
    ]
    return pc.binary_join_element_wise(*texts, SEPARATOR, null_handling="replace")


def with_weights(content: pa.Array, weights: pa.Array) -> pa.Array:
    """A weight of 1 adds nothing, so a log without weights keeps the digest that stored runs have for it."""
    unweighted = pc.equal(weights.fill_null(1), 1)
    return pc.if_else(unweighted, content, join([content, weights])) if unweighted.false_count else content


def hashes(texts: pa.Array) -> Array:
    """The same on every machine and in every release, unlike Python's and Arrow's own."""
    return np.fromiter(map(xxh3_64_intdigest, texts.cast(pa.binary()).to_pylist()), np.uint64, len(texts))


def keys(ids: pa.Array, texts: pa.Array, times: pa.Array) -> Array:
    # Nothing else enters a generated id, so it survives a change of segments, labels or a late truth.
    return hashes(pc.coalesce(ids, join([texts, times])) if ids.null_count else ids)
