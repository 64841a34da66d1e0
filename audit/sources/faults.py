"""The reasons why a row that was read cannot be audited."""

from collections.abc import Collection, Mapping

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from audit.domain.classifier import Array
from audit.sources.fields import SEGMENT
from audit.sources.remarks import UNDECODABLE
from audit.sources.tables import BAD_BYTES, as_mask

MAX_TEXT_CHARACTERS = 100_000
MAX_NAME_CHARACTERS = 1000  # of an id, label, version, subject or segment

Faults = dict[str, Array]  # which rows each reason applies to

_VISIBLE = r"[^\s\pZ\x0b\x1c-\x1f\x85\x{200b}\x{feff}\x{fffd}]"
_TOTAL = r"(?i)^(grand |sub)?totals?:?$"
# No Western language has these: another alphabet, or UTF-8, when its bytes are read as cp1252.
_NOT_CP1252 = r"[À-ÿ][^\x00-\x7f\xa0]{3}|[ÂÃÅ][^\x00-\x7fÀ-ÿ]|â€"


def refusal_faults(refusals: Array) -> Faults:
    return {reason: refusals == reason for reason in sorted(set(refusals.tolist()) - {None})}


def encoding_faults(content: pa.Array, assumed_cp1252: bool) -> Faults:
    return {UNDECODABLE: _matches(content, f"{BAD_BYTES}|{_NOT_CP1252}" if assumed_cp1252 else BAD_BYTES)}


def text_faults(columns: Mapping[str, pa.Array], logged: Collection[str]) -> Faults:
    """`logged` are the fields that the table has."""
    texts = columns["text"]
    # A user may write "Total" too, but then the row has the log's other fields.
    has_gap = np.zeros(len(texts), bool)
    for field in {"id", "timestamp", "prediction", "truth"}.intersection(logged):
        has_gap |= as_mask(columns[field].is_null())
    return {
        f"the {'image path' if 'image' in logged else 'text'} is empty": ~_matches(texts, _VISIBLE),
        "the row is a table's total": has_gap & _matches(texts, _TOTAL) if has_gap.any() else has_gap,
    } | length_faults({"text": texts}, MAX_TEXT_CHARACTERS)


def time_faults(times: pa.Array, logged: pa.Array, needed: bool) -> Faults:
    missing = as_mask(times.is_null())
    return {
        "the timestamp is not a whole date in a known form and zone": missing & as_mask(logged.is_valid()),
        "the timestamp is missing, so the row cannot be placed in the window": missing & needed,
    }


def length_faults(columns: Mapping[str, pa.Array], limit: int = MAX_NAME_CHARACTERS) -> Faults:
    return {
        f"the {name.removeprefix(SEGMENT)} is longer than {limit:,} characters": as_mask(
            pc.greater(pc.utf8_length(texts), limit)
        )
        for name, texts in columns.items()
        if pc.any(pc.greater(pc.binary_length(texts), limit)).as_py()  # far quicker, and rarely true
    }


def _matches(texts: pa.Array, pattern: str) -> Array:
    return as_mask(pc.match_substring_regex(texts, pattern))
