"""What can be wrong with a row, and the count of such rows in a log."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import StrEnum

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from audit.domain.classifier import Array
from audit.domain.logs import RejectedRow
from audit.domain.phrasing import counted
from audit.logs.columns import SEGMENT
from audit.logs.formats.tables import as_mask, matches

LISTED_ROWS = 1000
BAD_FRACTION = "the sampling fraction is not a number above 0 and up to 1"
UNDECODABLE = "the row is damaged or in another encoding (see source.encoding)"


class Flaw(StrEnum):
    """A row with one of these is still audited."""

    SCORE = "a score that is not a number, which is ignored"
    RANGE = "a score outside 0 to 1, which is ignored (for percentages, set source.percent_scores)"
    OUTPUT = "an output of unknown shape, which is ignored (for bare probabilities, set source.classes)"


class RowProblems:
    def __init__(self) -> None:
        self.rejected: list[RejectedRow] = []
        self.reasons: Counter[str] = Counter()
        self.flaws: Counter[Flaw] = Counter()
        self._first_flaw: dict[Flaw, tuple[str, int]] = {}

    def reject(self, rows: Iterable[RejectedRow]) -> None:
        rows = list(rows)
        self.reasons.update(row.reason for row in rows)
        self.rejected = sorted(self.rejected + rows, key=lambda row: (row.file, row.line))[:LISTED_ROWS]

    def note(self, flaw: Flaw, file: str, lines: Array) -> None:
        if len(lines):
            self.flaws[flaw] += len(lines)
            self._first_flaw.setdefault(flaw, (file, int(lines.min())))

    def notices(self) -> list[str]:
        notices = [
            f"{counted(count, 'row')} had {flaw}; the first is line {line} of {file}."
            for flaw, count in sorted(self.flaws.items())
            for file, line in [self._first_flaw[flaw]]
        ]
        if self.rejected:
            first = self.rejected[0]
            notices.append(
                f"{counted(self.reasons.total(), 'row')} of the log could not be used; "
                f"the first is line {first.line} of {first.file}, where {first.reason}."
            )
        return notices


class FailedCalls:
    """They got no answer, so they are no predictions; nor is anything wrong with their rows."""

    def __init__(self) -> None:
        self._without_id: Counter[str] = Counter()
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
            yield (
                f"{counted(total, 'logged call')} failed ({each}); a failed call is not a prediction, "
                "and enters no figure."
            )


MAX_TEXT_CHARACTERS = 100_000
MAX_NAME_CHARACTERS = 1000  # of an id, label, version, subject or segment

Faults = dict[str, Array]  # which rows each reason applies to

_VISIBLE = r"[^\s\pZ\x0b\x1c-\x1f\x85\x{200b}\x{feff}\x{fffd}]"
_TOTAL = r"(?i)^(grand |sub)?totals?:?$"


def refusal_faults(refusals: Array) -> Faults:
    return {reason: refusals == reason for reason in sorted(set(refusals.tolist()) - {None})}


def text_faults(columns: Mapping[str, pa.Array], logged: Collection[str]) -> Faults:
    """`logged` are the fields that the table has."""
    texts = columns["text"]
    # A user may write "Total" too, but then the row has the log's other fields.
    has_gap = np.zeros(len(texts), bool)
    for field in {"id", "timestamp", "prediction", "truth"}.intersection(logged):
        has_gap |= as_mask(columns[field].is_null())
    return {
        f"the {'image path' if 'image' in logged else 'text'} is empty": ~matches(texts, _VISIBLE),
        "the row is a table's total": has_gap & matches(texts, _TOTAL) if has_gap.any() else has_gap,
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
