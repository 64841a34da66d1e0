"""The hashes behind generated ids, the digest and the draw. Stored runs rely on their values."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from xxhash import xxh3_64_intdigest

from audit.domain.classifier import Array
from audit.logs.formats.tables import SEPARATOR

ORDERS = ("random", "pool_order", "mention_order")
_HASHED_AT_ONCE = 1024  # few enough that Python reuses their memory


def mixed(values: Array, seed: int) -> Array:
    """SplitMix64's finaliser, which puts 64-bit values in another random order for each seed."""
    values = values ^ np.uint64(xxh3_64_intdigest(b"", seed))
    for bits, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        values ^= values >> np.uint64(bits)
        values *= np.uint64(factor)
    return values ^ (values >> np.uint64(31))


def random_orders(keys: Array, repeats: Array, seed: int) -> dict[str, Array]:
    """Three independent orders. `repeats` counts, for each row, the earlier rows with its key."""
    random = mixed(mixed(keys, 0) + repeats, seed)
    return dict(zip(ORDERS, (random, mixed(random, 1), mixed(random, 2)), strict=True))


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
    """The same on every machine and in every release, unlike Python's, Arrow's and DuckDB's own."""
    data = texts.view(pa.binary())
    parts = (data.slice(start, _HASHED_AT_ONCE).to_pylist() for start in range(0, len(data), _HASHED_AT_ONCE))
    return np.fromiter(map(xxh3_64_intdigest, chain.from_iterable(parts)), np.uint64, len(data))


def keys(ids: pa.Array, texts: pa.Array, times: pa.Array) -> Array:
    # Nothing else enters a generated id, so it survives a change of segments, labels or a late truth.
    return hashes(pc.coalesce(ids, join([texts, times])) if ids.null_count else ids)
