"""What every format is read into: batches of named columns whose values are not yet interpreted."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from audit.domain.classifier import Array
from audit.domain.text import storable

BATCH_ROWS = 32_768
BATCH_BYTES = 8 << 20
MAX_ROW_BYTES = 1 << 20
MAX_NESTING = 32
HEADER_ROWS = 50  # how far down a header may stand

TOO_LARGE = f"the row is larger than {MAX_ROW_BYTES >> 20} MB"

SEPARATOR = "\x1f"  # between values that are joined into one text

# Stands for bytes that did not decode. Unlike U+FFFD it is a noncharacter, so real traffic has none.
BAD_BYTES = "\ufdd0"

# An Arrow array of plain values, or a list of Python values, which may be nested.
Values = Any


class UnreadableRowError(ValueError):
    """One row cannot be read. The message is the reason shown, and never quotes the row."""


@dataclass(frozen=True, slots=True)
class Table:
    """Consecutive rows of one file or query."""

    lines: Array  # [rows] where each row starts
    columns: Sequence[tuple[str, Values]]
    unreadable: Sequence[tuple[int, str]] = ()  # line and reason
    encoding: str | None = None  # of a text file
    file: str = ""  # `read_tables` fills in this and the folder
    folder: Path = Path()  # where image paths start


@lru_cache(maxsize=4096)
def fold_name(name: str) -> str:
    """`Model Version`, `modelVersion` and `model_version` are one name."""
    return re.sub(r"[\s_\-\ufeff]+", "", unicodedata.normalize("NFKC", name).casefold())


def find_header(rows: Sequence[Sequence[str]], known: Collection[str]) -> tuple[tuple[int, int], int]:
    """How good the best header among these rows is, and its index. Titles and notes may stand above it."""
    best, widest = ((0, 0), 0), 0
    for index, row in enumerate(rows):
        names = {fold_name(cell) for cell in row} - {""}
        hits = len(names.intersection(known))
        # Below a row as wide as itself, a single known word is more likely a value than a name.
        if len(names) > widest or hits > 1:
            # With no known name, the header is the first row that is as wide as those below it.
            typical = sum(len(other) == len(row) for other in rows[index:]) if len(names) > 1 else 0
            quality = (hits, typical * len(names) if hits else typical)
            if quality > best[0]:
                best = (quality, index)
        widest = max(widest, len(names))
    return best


def rows_tables(
    names: Sequence[str], batches: Iterable[Sequence[tuple[int, Sequence[Any]]]]
) -> Iterator[Table]:
    """Tables of rows, each with its line. The first is empty, so a log with no rows still has columns."""
    yield Table(np.zeros(0, np.int64), [(name, []) for name in names])
    for batch in batches:
        if batch:
            lines, rows = zip(*batch, strict=True)
            columns = zip(names, map(list, zip(*rows, strict=True)), strict=True)
            yield Table(np.array(lines, np.int64), list(columns))


def as_text(value: Any) -> str | None:
    """One plain value as a CSV file would spell it."""
    match value:
        case None:
            return None
        case str():
            return storable(value)
        case bytes() | memoryview():
            return storable(bytes(value).decode(errors="replace").replace("\ufffd", BAD_BYTES))
        case bool():
            return "true" if value else "false"
        case float() if value.is_integer() and abs(value) < 2**63:
            return str(int(value))
        case date():
            return value.isoformat()
    return storable(str(value))


def as_texts(values: Values) -> pa.Array:
    if not isinstance(values, list):
        return values.cast(pa.string())
    if set(map(type, values)) <= {str, type(None)}:
        with suppress(UnicodeEncodeError):  # a lone surrogate
            return pa.array(values, pa.string())
    return pa.array(map(as_text, values), pa.string())


def without_nul(texts: pa.Array) -> pa.Array:
    """`storable` for a column, which cannot hold a lone surrogate."""
    return pc.replace_substring(texts, "\x00", "\ufffd") if _may_hold(texts, "\x00") else texts


def _may_hold(texts: pa.Array, character: str) -> bool:
    """Far quicker than a search of each row."""
    data = texts.buffers()[2]
    return data is not None and bool((np.frombuffer(data, np.uint8) == character.encode()[0]).any())


def as_list(values: Values) -> list[Any]:
    return values if isinstance(values, list) else values.to_pylist()


def as_mask(flags: pa.Array) -> Array:
    return (flags.fill_null(False) if flags.null_count else flags).to_numpy(zero_copy_only=False)


def matches(texts: pa.Array, pattern: str, needs: str = "") -> Array:
    """False for a null. `needs` is a rare character that every match has."""
    if texts.null_count == len(texts) or (needs and not _may_hold(texts, needs)):
        return np.zeros(len(texts), bool)
    return as_mask(pc.match_substring_regex(texts, pattern))
