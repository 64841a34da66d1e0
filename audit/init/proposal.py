"""A guess at which of a log's columns holds each field, for a person to confirm."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import Any

import pyarrow as pa

from audit.config.source import SourceSettings
from audit.domain.labels import fold_label
from audit.domain.logs import Window
from audit.errors import AuditError
from audit.logs.fields import read_fields
from audit.logs.formats.readers import describe_source, read_tables
from audit.logs.formats.tables import Table, UnreadableRowError, as_list, as_texts, fold_name
from audit.logs.serving import PAIR, parse_nested, response_outputs
from audit.logs.times import read_times
from audit.logs.values import SubjectCount, read_numbers, read_values

_KIND = "(label|class|decision|verdict|sentiment|category|intent|topic|tag|outcome)(s|es)?"
_JUDGE = "true|actual|gold|correct|human|expected"
_PERSON = "moderator|mod|reviewer|reviewed|annotator|annotated|analyst|agent|expert|manual|verified|corrected"

# Patterns for a folded name, the surest first. The order of the fields settles rival claims on a column.
_NAMES = {
    "image": ["image(path|file)?", "img(path)?"],
    "text": [
        "(input|review|comment|message|raw|user)?text",
        "body|review|comment|message|msg|sentence|utterance|tweet|content|document|prompt|query|inputs?",
    ],
    "id": [
        "(prediction|request|req|inference|event)id",
        "(review|comment|message|ticket|record|row)?id|uuid",
    ],
    "timestamp": [
        "(predicted|scored|inference|request|event)(at|time)",
        "timestamp(ms|utc)?|(created|logged|received)(at|on)?|datetime|ts|time|date",
    ],
    "model_version": ["modelversion", "model(id|name)?", "version"],
    "status_code": ["(http|response)(status(code)?|code)|statuscode"],
    "sampling_fraction": ["samplingfraction"],
    "truth": [
        f"({_JUDGE}|groundtruth){_KIND}|true|actual|gold|human|expected|(ground)?truths?|ytrue|target",
        f"({_PERSON}){_KIND}",
    ],
    "prediction": [
        f"(pred|predicted|prediction|model|auto|ml|ai){_KIND}|pred|predicted|predictions?|model|ypred|yhat",
        "decision|verdict|(is)?flagged",
        "outputs?|result|response",
    ],
    "score": [
        "(pred|predicted|prediction|model)?(score|prob|proba|probability|confidence)|conf",
        "prediction",
    ],
    "subject": ["(user|customer|account|author|client|subject)id", "user(name)?|customer|author"],
}
# Any word may fill the gap, as in `predicted_urgency`, so the values must look like classes.
_OPEN_NAMES = {
    "truth": r"(true|actual|gold|groundtruth)\w+|\w+(true|actual|gold|truth)",
    "prediction": r"predicted\w+|\w+(pred|predicted|prediction)",
}
_UNCLEAR = "labels?|class|category|sentiment"
_SCORE_AFFIX = "(scores?|probs?|probas?|probability|probabilities|confidence|p)"
_CLASS_SCORE = re.compile(r"(?i)(?:p|probs?|proba|probability)[ _.-](?!value$)(.+)")

_SEGMENTS, _SEGMENT_VALUES = 3, 12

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


@dataclass(frozen=True, slots=True)
class Proposal:
    source: SourceSettings
    found: dict[str, str]  # each field's column, whether or not it needs mapping
    unclear: str | None  # a column that may be the prediction or the truth
    restating: tuple[str, ...] = ()  # would be segments, but say the answer or the truth again

    @property
    def mappings(self) -> list[tuple[str, str]]:
        """All that a run will read, with its column."""
        scores = [(f"score of {label}", path) for label, path in self.source.score_columns.items()]
        unread = ("", *self.source.score_columns.values())
        fields = [(field, path) for field, path in self.found.items() if path not in unread]
        return [*fields, *scores, *(("segment", path) for path in self.source.segments)]


class Survey:
    """The first rows of a log, with nested values under their dotted paths."""

    def __init__(self, source: SourceSettings) -> None:
        self._source, self._name = source, describe_source(source)
        table = first_rows(source)
        self._rows = flattened(table)
        self._columns = {
            path: [value for value in values if value is not None] for path, values in self._rows.items()
        }
        fields = read_fields(table, source)
        # A column called `request` need not be in a known format, and then its insides are searched.
        is_read = not {None, PAIR}.isdisjoint(fields.refusals)
        self._known = {f: path for f, path in fields.paths.items() if is_read or f != "text"}
        if (path := self._known.get("prediction")) and are_scores(self._columns.get(path, [])):
            del self._known["prediction"]  # it is proposed as the score
        if (path := self._known.get("subject")) and not are_ids(self._columns.get(path, [])):
            del self._known["subject"]

    def propose(self, labels: Sequence[str] = ()) -> Proposal:
        """The settings, with what they leave open filled in. `labels` are the model's."""
        source, found = self._source, self._known | self._source.columns
        scores = source.score_columns or self._score_columns(labels)

        def unused() -> list[str]:
            used = [fold_name(path) for path in (*found.values(), *scores.values())]
            return [
                path
                for path in self._columns
                if not any(f"{fold_name(path)}.".startswith(f"{each}.") for each in used)
            ]

        for field, patterns in _NAMES.items():
            rivals = {"text", "image"} if field in ("text", "image") else {field}
            if not rivals & found.keys() and (path := self._best(field, patterns, unused())):
                found[field] = path
        if not {"text", "image"} & found.keys():
            listed = ", ".join(list(self._columns)[:12])
            raise AuditError(
                f"No column of {self._name} looks like a text (it has: {listed}); set source.columns.text."
            )
        unclear = next((path for path in unused() if _is_named(path, _UNCLEAR)), None)
        if unclear and found.keys() & {"prediction", "truth", "score"}:
            found.setdefault("truth" if "prediction" in found else "prediction", unclear)
        if not scores and "score" not in found:
            named = {
                match[1]: path
                for path in unused()
                if (match := _CLASS_SCORE.fullmatch(path)) and are_scores(self._columns[path])
            }
            # A model has told its labels, and these are not among them; trying it shows whose score it is.
            if labels and len(named) == 1:
                [found["score"]] = named.values()
            elif not labels:
                scores = named
        candidates = [path for path in unused() if path != unclear and self._is_segment(path)]
        answers = [path for path in (found.get("prediction"), found.get("truth"), unclear) if path]
        numbers = [*scores.values(), *([found["score"]] if "score" in found else [])]
        restating = [path for path in candidates if self._restates(path, answers, numbers, labels)]
        segments = [path for path in candidates if path not in restating]
        settings = {
            "columns": source.columns | {f: path for f, path in found.items() if path != self._known.get(f)},
            "score_columns": scores,
            "segments": source.segments or tuple(segments[:_SEGMENTS]),
        }
        return Proposal(
            source.model_copy(update=settings),
            found,
            unclear if unclear not in found.values() else None,
            () if source.segments else tuple(restating),
        )

    def _best(self, field: str, patterns: Sequence[str], paths: Sequence[str]) -> str | None:
        """By name where the values fit. A text or a time can also be told by its values alone."""
        fits = _FITS.get(field, are_plain)
        named = (path for pattern in patterns for path in paths if _is_named(path, pattern))
        if path := next((path for path in named if fits(self._columns[path])), None):
            return path
        if pattern := _OPEN_NAMES.get(field):
            named = (path for path in paths if _is_named(path, pattern))
            return next((path for path in named if are_classes(self._columns[path])), None)
        plain = {path: self._columns[path] for path in paths if are_plain(self._columns[path])}
        if field == "text":
            words = {path: mean_words(values) for path, values in plain.items()}
            return max((path for path in words if words[path] >= 3), key=words.__getitem__, default=None)
        if field == "timestamp":
            spelled = (path for path, values in plain.items() if as_numbers(values).null_count)
            return next((path for path in spelled if are_times(plain[path])), None)
        return None

    def _score_columns(self, labels: Sequence[str]) -> dict[str, str]:
        """Such as `prob_spam`, `spam_score` or `scores.spam`. A bare `spam` counts if every label has one."""
        scores: dict[str, str] = {}
        for label in labels:
            name = re.escape(fold_name(label))
            pattern = rf"({_SCORE_AFFIX})?{name}|{name}{_SCORE_AFFIX}"
            for path, values in self._columns.items():
                if _is_named(path, pattern) and are_scores(values):
                    scores.setdefault(label, path)
        if len(scores) == len(labels):
            return scores
        return {label: path for label, path in scores.items() if fold_name(path) != fold_name(label)}

    def _restates(
        self, path: str, answers: Sequence[str], scores: Sequence[str], labels: Sequence[str]
    ) -> bool:
        """By its name, by holding classes, or by following from the `answers` or `scores` columns."""
        if _is_named(path, "|".join([*_NAMES["truth"], *_NAMES["prediction"], *_OPEN_NAMES.values()])):
            return True
        values, known = self._labels(path), [self._labels(each) for each in answers if each in self._rows]
        classes = {*map(fold_label, labels), *(label for column in known for label in column)}
        # Any yes/no column shares such values.
        if set(values) - {None} <= classes - {"0", "1", "true", "false", "yes", "no"}:
            return True
        if len(known) > 1:  # whether the answer was right
            known.append([a == b if a and b else None for a, b in zip(*known[:2], strict=True)])
        numbers = (read_numbers(read_values(self._rows[each])) for each in scores if each in self._rows)
        return any(restates(values, column) for column in known) or any(
            is_band_of(values, column.to_pylist()) for column in numbers
        )

    def _labels(self, path: str) -> list[Any]:
        labels = (response_outputs(value, 1, self._source.classes)[0].label for value in self._rows[path])
        return [label and fold_label(label) for label in labels]

    def _is_segment(self, path: str) -> bool:
        values = self._columns[path]
        if not are_plain(values) or are_scores(values) or are_times(values):
            return False
        if _is_named(path, "subject|title") and mean_words(values) >= 2:  # people's own words
            return False
        return 2 <= len(set(values)) <= min(_SEGMENT_VALUES, len(values) / 4)


def _is_named(path: str, pattern: str) -> bool:
    """By its last part or its last two: `model.version` is a version, and `user.id` is no prediction's id."""
    *outer, last = fold_name(path).split(".")
    names = ["".join([*outer[-1:], last]), *([] if last == "id" else [last])]
    return any(re.fullmatch(pattern, name) for name in names)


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


_FITS: dict[str, Callable[[list[Any]], bool]] = {
    "text": lambda values: mean_words(values) >= 0.5 and not any(isinstance(each, dict) for each in values),
    "id": lambda values: are_plain(values) and len(set(values)) > 0.9 * len(values),
    "timestamp": are_times,
    "prediction": are_outputs,
    "score": are_scores,
    "truth": lambda values: not any(isinstance(value, dict) for value in values),
    "subject": lambda values: are_plain(values) and are_ids(values),
    "status_code": are_statuses,
}
