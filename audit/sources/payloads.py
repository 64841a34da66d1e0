"""Requests and responses as serving systems log them: Hugging Face, MLflow and SageMaker."""

import ast
import base64
import csv
import io
import re
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from audit.sources.jsonlog import NOT_JSON, parse_json
from audit.sources.tables import MAX_ROW_BYTES, TOO_LARGE, UnreadableRowError, as_text, fold_name

_REQUEST_KEYS = ("inputs", "instances", "dataframe_records", "dataframe_split")
_RESPONSE_KEYS = ("predictions", "outputs")
_LABEL_KEYS = ("label", "predictedlabel", "prediction", "class")
_SCORE_KEYS = ("score", "probability", "confidence")
_SCORES_KEYS = ("scores", "probabilities")
_NUMBER = re.compile(r"-?\d+(\.\d*)?([eE][+-]?\d+)?|NaN|nan|-?Infinity")
_FRACTION = re.compile(r"0\.\d*[1-9]\d*|\d(\.\d+)?[eE]-\d+")


@dataclass(frozen=True, slots=True)
class Output:
    """A model's answer for one text. Numbers are still text."""

    label: str | None = None
    score: str | None = None
    scores: Mapping[str, str | None] = field(default_factory=dict)
    understood: bool = True


def parse_nested(value: Any) -> Any:
    """What a string of JSON holds. Any other value is returned as it is."""
    if not (isinstance(value, str) and value.lstrip().startswith(("{", "["))):
        return value
    if len(value) > MAX_ROW_BYTES:
        raise UnreadableRowError(TOO_LARGE)
    try:
        return parse_json(value)
    except UnreadableRowError as error:
        if str(error).startswith(NOT_JSON):
            # pandas writes a column of dictionaries as Python does, with single quotes.
            with (
                suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError),
                warnings.catch_warnings(action="ignore"),
            ):
                return ast.literal_eval(value.strip())
        raise


def request_texts(request: Any, key: str) -> list[str | None]:
    """The texts of one request, in order. `key` names the text among several inputs."""
    request = _unwrap(request)
    if isinstance(request, list):
        texts = [text for item in request for text in _texts(item, key)]
    else:
        texts = _texts(request, key)
    return texts or [None]


def response_outputs(response: Any, count: int, classes: Sequence[str]) -> list[Output]:
    """One output for each of a request's `count` texts."""
    try:
        response = _unwrap(response)
    except UnreadableRowError:
        # Brackets do not make JSON: a label may be spelled [spam].
        is_label = isinstance(response, str) and count == 1 and re.fullmatch(r"\[[\w ]+\]", response)
        return [Output(response) if is_label else Output(understood=False)] * count
    if isinstance(response, dict):
        response = next((response[key] for key in _RESPONSE_KEYS if key in response), response)
    if response is None or response == "":
        return [Output()] * count
    if isinstance(response, list) and len(response) == count:
        return [_output(item, classes) for item in response]
    return [_output(response, classes)] if count == 1 else [Output(understood=False)] * count


def _unwrap(value: Any) -> Any:
    value = parse_nested(value)
    if not (isinstance(value, dict) and "data" in value and "encoding" in value):
        return value
    # SageMaker Data Capture
    data, kind = value["data"], f"{value['encoding']} {value.get('observedContentType')}".lower()
    try:
        if kind.startswith("base64"):
            data = base64.b64decode(data, validate=True).decode()
        if "csv" in kind:
            return [row for row in csv.reader(io.StringIO(data, newline="")) if row]
        if "json" in kind and data.lstrip().startswith('"'):
            return parse_json(data)
        if "jsonl" in kind:
            return [parse_json(line) for line in data.split("\n") if line.strip()]
    except (ValueError, TypeError, AttributeError, csv.Error):
        raise UnreadableRowError("the captured data cannot be decoded") from None
    return data if "text/plain" in kind else parse_nested(data)


def _texts(value: Any, key: str) -> list[str | None]:
    if isinstance(value, list):
        if len(value) != 1:
            raise UnreadableRowError("the request has several unnamed inputs for one prediction")
        return _texts(value[0], key)
    if not isinstance(value, dict):
        return [as_text(value)]
    if isinstance(value.get("data"), list) and (
        "columns" in value or len(value) == 1
    ):  # pandas' split layout
        names = value.get("columns")
        rows = value["data"]
        if isinstance(names, list):
            rows = [
                dict(zip(map(str, names), row, strict=False)) if isinstance(row, list) else row
                for row in rows
            ]
        return request_texts(rows, key)
    names = {fold_name(str(name)): name for name in value}
    for wanted in (key, *_REQUEST_KEYS, *(names if len(names) == 1 else ())):
        if fold_name(wanted) in names:
            inner = value[names[fold_name(wanted)]]
            return request_texts(inner, key) if isinstance(inner, list | dict) else [as_text(inner)]
    raise UnreadableRowError(f"the request has no input named '{key}' (see source.request_key)")


def _output(value: Any, classes: Sequence[str]) -> Output:
    match value:
        case None | []:
            return Output()
        case dict():
            return _named_output(value, classes)
        case [dict(), *_]:
            ranking = [_output(item, classes) for item in value]
            if len(ranking) == 1:
                return ranking[0]
            if all(item.label for item in ranking):
                return _ranked({item.label or "": item.score for item in ranking})
        case [only]:
            return _output(only, classes)
        case list() if all(map(_is_number, value)) and len(value) == len(classes):
            return _ranked(dict(zip(classes, map(as_text, value), strict=True)))
        case [label, score] if _is_number(score) and _is_plain(label) and not _FRACTION.fullmatch(str(label)):
            if not _is_number(label) or _FRACTION.fullmatch(str(score)):
                return Output(as_text(label), as_text(score))
        case _ if _is_plain(value):
            text = as_text(value) or ""
            return Output(score=text) if _FRACTION.fullmatch(text) else Output(text)
    return Output(understood=False)


def _named_output(value: dict[Any, Any], classes: Sequence[str]) -> Output:
    folded = {fold_name(str(name)): inner for name, inner in value.items()}
    label, score, scores = (
        next((folded[key] for key in keys if key in folded), None)
        for keys in (_LABEL_KEYS, _SCORE_KEYS, _SCORES_KEYS)
    )
    if isinstance(scores, list | dict):
        names = folded.get("labels")  # the zero-shot pipeline
        ranked = _output(scores, [str(name) for name in names] if isinstance(names, list) else classes)
        return Output(as_text(label), as_text(score), ranked.scores) if _is_plain(label) else ranked
    if _is_plain(label):
        return Output(as_text(label), as_text(score))
    if len(value) == 1 and (name := str(next(iter(value)))) and name.isdecimal():  # an unnamed pandas column
        return _output(next(iter(value.values())), classes)
    if _is_number(score):
        return Output(score=as_text(score))
    if value and all(map(_is_number, value.values())):
        return _ranked({str(name): as_text(inner) for name, inner in value.items()})
    return Output(understood=False)


def _ranked(scores: Mapping[str, str | None]) -> Output:
    numbers = {label: float(score or 0) for label, score in scores.items() if _is_number(score)}
    label = max(numbers, key=numbers.__getitem__, default=None)
    return Output(label, scores[label], scores) if label is not None else Output(understood=False)


def _is_plain(value: Any) -> bool:
    return value is not None and not isinstance(value, list | dict)


def _is_number(value: Any) -> bool:
    return _is_plain(value) and _NUMBER.fullmatch(str(value)) is not None
