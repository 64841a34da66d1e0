"""What was wrong with a log's rows, counted as they are read."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from audit.domain.classifier import Array
from audit.domain.logs import RejectedRow

LISTED_ROWS = 1000
UNDECODABLE = "the row is damaged or in another encoding (see source.encoding)"


class Flaw(StrEnum):
    """A row with one of these is still audited."""

    SCORE = "a score that is not a number, which is ignored"
    RANGE = "a score outside 0 to 1, which is ignored (for percentages, set source.percent_scores)"
    OUTPUT = "an output of unknown shape, which is ignored (for bare probabilities, set source.classes)"


class Remarks:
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
            f"{count_rows(count)} had {flaw}; the first is line {line} of {file}."
            for flaw, count in sorted(self.flaws.items())
            for file, line in [self._first_flaw[flaw]]
        ]
        if self.rejected:
            first = self.rejected[0]
            notices.append(
                f"{count_rows(self.reasons.total())} of the log could not be used; "
                f"the first is line {first.line} of {first.file}, where {first.reason}."
            )
        return notices


def count_rows(count: int) -> str:
    return f"{count:,} row{'' if count == 1 else 's'}"
