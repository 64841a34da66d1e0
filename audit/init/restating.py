"""Columns that say the answer or the truth again. As segments they would always show unequal results."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import pairwise

Column = Sequence[Hashable]  # None where a row has no value

_EXPLAINED_FROM = 0.9
_FEWEST_ROWS = 8


def restates(values: Column, others: Column) -> bool:
    """Whether either column follows from the other, as `action = remove` does from `prediction = toxic`."""
    pairs = [pair for pair in zip(values, others, strict=True) if None not in pair]
    return _follows(pairs) or _follows([(other, value) for value, other in pairs])


def is_band_of(values: Column, scores: Sequence[float | None]) -> bool:
    """Whether each value stands for a range of scores, as `risk = high` does."""
    rows = [
        (s, value) for s, value in zip(scores, values, strict=True) if s is not None and value is not None
    ]
    ordered = [value for _, value in sorted(rows, key=lambda row: (row[0], str(row[1])))]
    distinct, changes = len(set(ordered)), sum(first != second for first, second in pairwise(ordered))
    is_telling = len({score for score, _ in rows}) >= _FEWEST_ROWS * distinct
    return is_telling and 0 < changes < distinct


def _follows(pairs: Sequence[tuple[Hashable, Hashable]]) -> bool:
    """By Goodman and Kruskal's lambda: the share of wrong guesses at the second that the first prevents."""
    groups: defaultdict[Hashable, Counter[Hashable]] = defaultdict(Counter)
    for given, guessed in pairs:
        groups[given][guessed] += 1
    # With nearly a value for each row, anything follows from a column.
    if len(pairs) < max(_FEWEST_ROWS, 4 * len(groups)):
        return False
    blind = len(pairs) - max(Counter(guessed for _, guessed in pairs).values())
    informed = sum(group.total() - max(group.values()) for group in groups.values())
    return blind > 1 and informed <= (1 - _EXPLAINED_FROM) * blind
