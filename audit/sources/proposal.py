"""A guess at which of a log's columns holds each field, for a person to confirm."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import pyarrow as pa

from audit.config.source import SourceSettings
from audit.domain.logs import Window
from audit.errors import AuditError
from audit.sources.cells import read_values
from audit.sources.fields import read_fields
from audit.sources.formats import describe_source, read_tables
from audit.sources.pairs import PAIR
from audit.sources.payloads import parse_nested
from audit.sources.responses import response_outputs
from audit.sources.scores import read_numbers
from audit.sources.tables import Table, UnreadableRowError, as_list, as_texts, fold_name
from audit.sources.times import read_times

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
    "truth": ["(true|actual|gold|correct|human|expected)(label|class)?|(ground)?truth|ytrue|target"],
    "prediction": ["(pred|predicted|prediction|model)(label|class)?|ypred|yhat", "outputs?|result|response"],
    "score": [
        "(pred|predicted|prediction|model)?(score|prob|proba|probability|confidence)|conf",
        "prediction",
    ],
    "subject": ["(user|customer|account|author|client|subject)id", "user(name)?|customer|author"],
}
_UNCLEAR = "label|class|category|sentiment"
_SCORE_AFFIX = "(scores?|probs?|probas?|probability|probabilities|confidence|p)"
_USUAL_NAMES = (
    "body review comment message sentence content input createdat requestid predictedlabel confidence"
)

# In Thai, Japanese and Chinese, which have no spaces, two characters count as a word.
_WORD = re.compile(r"[\u0e00-\u0e7f\u3040-\u9fff]{2}|[^\W\d_]{2,}\S*")

_ROWS = 500
_DEPTH = 4
_KEYS = 50  # of one nested object
_SEGMENTS, _SEGMENT_VALUES = 3, 12

Columns = dict[str, list[Any]]  # the first values at each dotted path


@dataclass(frozen=True, slots=True)
class Proposal:
    source: SourceSettings
    found: dict[str, str]  # each field's column, whether or not it needs mapping
    unclear: str | None  # a column that may be the prediction or the truth


class Survey:
    """The first rows of a log, with nested values under their dotted paths."""

    def __init__(self, source: SourceSettings) -> None:
        self._source, self._name = source, describe_source(source)
        table = _first_rows(source)
        self._columns = _flattened(table)
        fields = read_fields(table, source)
        # A column called `request` need not be in a known format, and then its insides are searched.
        is_read = not {None, PAIR}.isdisjoint(fields.refusals)
        self._known = {f: path for f, path in fields.paths.items() if is_read or f != "text"}
        if (path := self._known.get("prediction")) and _are_scores(self._columns.get(path, [])):
            del self._known["prediction"]  # it is proposed as the score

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
        segments = [path for path in unused() if path != unclear and self._is_segment(path)]
        settings = {
            "columns": source.columns | {f: path for f, path in found.items() if path != self._known.get(f)},
            "score_columns": scores,
            "segments": source.segments or tuple(segments[:_SEGMENTS]),
        }
        return Proposal(
            source.model_copy(update=settings), found, unclear if unclear not in found.values() else None
        )

    def _best(self, field: str, patterns: Sequence[str], paths: Sequence[str]) -> str | None:
        """By name where the values fit. A text or a time can also be told by its values alone."""
        fits = _FITS.get(field, _are_plain)
        named = (path for pattern in patterns for path in paths if _is_named(path, pattern))
        if path := next((path for path in named if fits(self._columns[path])), None):
            return path
        plain = {path: self._columns[path] for path in paths if _are_plain(self._columns[path])}
        if field == "text":
            words = {path: _mean_words(values) for path, values in plain.items()}
            return max((path for path in words if words[path] >= 3), key=words.__getitem__, default=None)
        if field == "timestamp":
            spelled = (path for path, values in plain.items() if _numbers(values).null_count)
            return next((path for path in spelled if _are_times(plain[path])), None)
        return None

    def _score_columns(self, labels: Sequence[str]) -> dict[str, str]:
        """Such as `prob_spam`, `spam_score` or `scores.spam`. One for each label, or none."""
        scores: dict[str, str] = {}
        for label in labels:
            name = re.escape(fold_name(label))
            pattern = rf"({_SCORE_AFFIX})?{name}|{name}{_SCORE_AFFIX}"
            for path, values in self._columns.items():
                if _is_named(path, pattern) and _are_scores(values):
                    scores.setdefault(label, path)
        return scores if len(scores) == len(labels) else {}

    def _is_segment(self, path: str) -> bool:
        values = self._columns[path]
        if not _are_plain(values) or _are_scores(values) or _are_times(values):
            return False
        return 2 <= len(set(values)) <= min(_SEGMENT_VALUES, len(values) / 4)


def _first_rows(source: SourceSettings) -> Table:
    cause = ""
    with closing(read_tables(source, Window(), _USUAL_NAMES.split())) as tables:
        for table in tables:
            if len(table.lines):
                return table
            cause = cause or "".join(f" (at line {line}, {reason})" for line, reason in table.unreadable[:1])
    raise AuditError(f"{describe_source(source)} has no readable row{cause}; check the log.")


def _flattened(table: Table) -> Columns:
    columns: Columns = {}
    for name, values in table.columns:
        for value in as_list(values[:_ROWS]) if name else ():
            for path, inner in _paths(name, value, _DEPTH):
                if inner is not None and inner != "":
                    columns.setdefault(path, []).append(inner)
    return columns


def _paths(path: str, value: Any, depth: int) -> Iterator[tuple[str, Any]]:
    with suppress(UnreadableRowError):
        value = parse_nested(value)
    yield path, value
    if isinstance(value, dict) and depth:
        for key, inner in list(value.items())[:_KEYS]:
            yield from _paths(f"{path}.{key}", inner, depth - 1)


def _is_named(path: str, pattern: str) -> bool:
    """By its last part or its last two: `model.version` is a version, and `user.id` is no prediction's id."""
    *outer, last = fold_name(path).split(".")
    names = ["".join([*outer[-1:], last]), *([] if last == "id" else [last])]
    return any(re.fullmatch(pattern, name) for name in names)


def _are_plain(values: list[Any]) -> bool:
    return not any(isinstance(value, list | dict) for value in values)


def _mean_words(values: list[Any]) -> float:
    return fmean(len(_WORD.findall(str(value))) for value in values)


def _numbers(values: list[Any]) -> pa.Array:
    return read_numbers(read_values(values).drop_null())


def _are_scores(values: list[Any]) -> bool:
    numbers = _numbers(values).drop_null().to_pylist()
    return sum(0 <= each <= 1 for each in numbers) > 0.9 * len(values) and not set(numbers) <= {0, 1}


def _are_times(values: list[Any]) -> bool:
    readings = (
        read_times(as_texts(values), "UTC", order) for order in (lambda: "day-first", lambda: "month-first")
    )
    return any(times.null_count <= 0.1 * len(values) for times in readings)


def _are_outputs(values: list[Any]) -> bool:
    return sum(bool(response_outputs(value, 1, ())[0].label) for value in values) > 0.9 * len(values)


_FITS: dict[str, Callable[[list[Any]], bool]] = {
    "text": lambda values: _mean_words(values) >= 0.5 and not any(isinstance(each, dict) for each in values),
    "id": lambda values: _are_plain(values) and len(set(values)) > 0.9 * len(values),
    "timestamp": _are_times,
    "prediction": _are_outputs,
    "score": _are_scores,
}
