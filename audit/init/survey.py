"""A log's first rows, what kind of values each column holds, and which columns restate another."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import pairwise
from statistics import fmean
from typing import Any

import pyarrow as pa

from audit.config.source import SourceSettings
from audit.domain.logs import Window
from audit.errors import AuditError
from audit.logs.formats.readers import describe_source, read_tables
from audit.logs.formats.tables import Table, UnreadableRowError, as_list, as_texts
from audit.logs.serving import parse_nested, response_outputs
from audit.logs.times import read_times
from audit.logs.values import SubjectCount, read_numbers, read_values

_USUAL_NAMES = (
    "body review comment message sentence content input createdat requestid predictedlabel confidence"
)

# In Thai, Japanese and Chinese, which have no spaces, two characters count as a word.
_WORD = re.compile(r"[\u0e00-\u0e7f\u3040-\u9fff]{2}|[^\W\d_]{2,}\S*")

_ROWS = 500
_DEPTH = 4
_KEYS = 50  # of one nested object
_EXPLAINED_FROM = 0.9
_FEWEST_ROWS = 8

Columns = dict[str, list[Any]]  # the first values at each dotted path, None where a row has none
Column = Sequence[Hashable]  # None where a row has no value


def first_rows(source: SourceSettings) -> Table:
    cause = ""
    with closing(read_tables(source, Window(), _USUAL_NAMES.split())) as tables:
        for table in tables:
            if len(table.lines):
                return table
            cause = cause or "".join(f" (at line {line}, {reason})" for line, reason in table.unreadable[:1])
    raise AuditError(f"{describe_source(source)} has no readable row{cause}; check the log.")


def flattened(table: Table) -> Columns:
    columns: Columns = {}
    for name, values in table.columns:
        rows = as_list(values[:_ROWS]) if name else []
        for row, value in enumerate(rows):
            for path, inner in _paths(name, value, _DEPTH):
                if inner is not None and inner != "":
                    if path not in columns:
                        columns[path] = [None] * len(rows)
                    columns[path][row] = inner
    return columns


def _paths(path: str, value: Any, depth: int) -> Iterator[tuple[str, Any]]:
    with suppress(UnreadableRowError):
        value = parse_nested(value)
    yield path, value
    if isinstance(value, dict) and depth:
        for key, inner in list(value.items())[:_KEYS]:
            yield from _paths(f"{path}.{key}", inner, depth - 1)


def are_plain(values: list[Any]) -> bool:
    return not any(isinstance(value, list | dict) for value in values)


def mean_words(values: list[Any]) -> float:
    return fmean(len(_WORD.findall(str(value))) for value in values)


def as_numbers(values: list[Any]) -> pa.Array:
    return read_numbers(read_values(values).drop_null())


def are_scores(values: list[Any]) -> bool:
    numbers = as_numbers(values).drop_null().to_pylist()
    return sum(0 <= each <= 1 for each in numbers) > 0.9 * len(values) and not set(numbers) <= {0, 1}


def are_times(values: list[Any]) -> bool:
    readings = (
        read_times(as_texts(values), "UTC", order) for order in (lambda: "day-first", lambda: "month-first")
    )
    return any(times.null_count <= 0.1 * len(values) for times in readings)


def are_outputs(values: list[Any]) -> bool:
    return sum(bool(response_outputs(value, 1, ())[0].label) for value in values) > 0.9 * len(values)


def are_classes(values: list[Any]) -> bool:
    return are_outputs(values) and len(set(map(str, values))) <= max(2, len(values) / 4)


def are_ids(values: list[Any]) -> bool:
    subjects = SubjectCount()
    subjects.add(
        read_values([each for value in values for each in (value if isinstance(value, list) else [value])])
    )
    return subjects.are_ids


def are_statuses(values: list[Any]) -> bool:
    return 2 * sum(str(value) == "200" for value in values) > len(values)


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
