"""The bodies of requests and responses, as Hugging Face, MLflow and SageMaker have them."""

import ast
import base64
import csv
import io
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from audit.domain.labels import NO_LABELS, join_labels, split_labels
from audit.logs.formats.json_log import NOT_JSON, parse_json
from audit.logs.formats.tables import MAX_ROW_BYTES, TOO_LARGE, UnreadableRowError, as_text, fold_name

# Unlike `[URGENT] Call me` or the label `[spam]`, this is JSON even if it is cut short.
_OPENS_JSON = re.compile(r"""\s*(\{|\[\s*(["'\[{]|$|-?\d[\d.]*\s*(,|$)))""")

CsvRows = list[list[str]]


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


def unwrap(value: Any, from_csv: Callable[[CsvRows], Any]) -> Any:
    """What a logged body holds. A raw text is returned as it is."""
    value = _parsed_or_raw(value)
    if not (isinstance(value, dict) and "data" in value and "encoding" in value):
        return value
    data, encoding = value["data"], str(value["encoding"]).lower()
    # The encoding says only how the capture was stored. The model went by the content type.
    kind = str(value.get("observedContentType") or encoding).lower()
    try:
        if encoding == "base64":
            data = base64.b64decode(data, validate=True).decode()
        if "text/plain" in kind or "x-text" in kind:
            return data
        if "csv" in kind or (encoding == "csv" and "json" not in kind):
            rows = [row for row in csv.reader(io.StringIO(data, newline="")) if row]
        elif "jsonl" in kind:
            return [parse_json(line) for line in data.split("\n") if line.strip()]
        elif "json" in kind + encoding and data.lstrip().startswith('"'):
            return parse_json(data)
        else:
            return _parsed_or_raw(data)
    except UnreadableRowError:
        raise
    except (ValueError, TypeError, AttributeError, csv.Error):
        raise UnreadableRowError("the captured data cannot be decoded") from None
    return from_csv(rows)


def named_rows(rows: CsvRows) -> list[dict[str, str]]:
    """The first row is the header."""
    return [dict(zip(rows[0], row, strict=False)) for row in rows[1:]]


def _parsed_or_raw(value: Any) -> Any:
    try:
        return parse_nested(value)
    except UnreadableRowError:
        if _OPENS_JSON.match(value):
            raise
        return value


PAIR = "the input is a pair of texts, which cannot be audited yet"

# As the transformers pipeline names the second text, and as the usual data sets name both.
_SECOND = "textpair"
_COUPLES = (
    ("premise", "hypothesis"),
    ("sentence1", "sentence2"),
    ("question1", "question2"),
    ("text1", "text2"),
    ("texta", "textb"),
)
_PARTNERS = {_SECOND: "text", **dict(_COUPLES), **{second: first for first, second in _COUPLES}}

# MLflow takes a pair as a dictionary written into a string, and so does a CSV file.
WRITTEN_PAIR = r"""^\s*(\[\s*)?\{(?s:.*)["']text_pair["']\s*:\s*["'\[]"""


def partner_names(name: str) -> set[str]:
    """The folded names that the other text of a pair may have, beside a text of this name."""
    name = fold_name(name)
    return {_SECOND, _PARTNERS.get(name, _SECOND)} - {name}


def partner_paths(path: str) -> list[str]:
    """Beside the text at this dotted path, or beside the list that it is taken from."""
    *outer, name = re.sub(r"(\.\d+)+$", "", path).split(".")
    return [".".join([*outer, partner]) for partner in sorted(partner_names(name))]


_REQUEST_KEYS = ("inputs", "instances", "dataframe_records", "dataframe_split")
_UNNAMED = "the request has several unnamed inputs for one prediction"


def request_texts(request: Any, key: str) -> list[str | None]:
    """The texts of one request, in order. `key` names the text among several inputs."""
    return _each_input(unwrap(request, lambda rows: _csv_inputs(rows, key)), key)


def is_filled(value: Any) -> bool:
    return any(map(is_filled, value)) if isinstance(value, list) else value is not None and value != ""


def _csv_inputs(rows: CsvRows, key: str) -> list[Any]:
    if len(rows) > 1 and "inputs" in rows[0]:  # the Hugging Face container reads this column alone
        return [row.get("inputs") for row in named_rows(rows)]
    if len(rows) > 1 and fold_name(key) in map(fold_name, rows[0]):
        return named_rows(rows)
    if any(len(row) > 1 for row in rows):
        raise UnreadableRowError(_UNNAMED)
    return rows


def _each_input(inputs: Any, key: str) -> list[str | None]:
    items = inputs if isinstance(inputs, list) else [inputs]
    return [text for item in items for text in _texts(item, key)] or [None]


def _texts(value: Any, key: str) -> list[str | None]:
    if isinstance(value, list):
        if len(value) != 1:
            raise UnreadableRowError(PAIR if len(value) == 2 else _UNNAMED)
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
        return _each_input(rows, key)
    names = {fold_name(str(name)): name for name in value}
    filled = {folded for folded, name in names.items() if is_filled(value[name])}
    if any(partner_names(name) & filled for name in filled):
        raise UnreadableRowError(PAIR)
    for wanted in (key, *_REQUEST_KEYS, *(names if len(names) == 1 else ())):
        if fold_name(wanted) in names:
            return _each_input(value[names[fold_name(wanted)]], key)
    raise UnreadableRowError(f"the request has no input named '{key}' (see source.request_key)")


_RESPONSE_KEYS = ("predictions", "outputs")
_LABEL_KEYS = ("label", "predictedlabel", "prediction", "class")
_SCORE_KEYS = ("score", "probability", "confidence")
_SCORES_KEYS = ("scores", "probabilities")
_NUMBER = re.compile(r"-?\d+(\.\d*)?([eE][+-]?\d+)?|NaN|nan|-?Infinity")
# As NumPy writes an array, which Python would read as one name, and as PostgreSQL does.
_OTHER_LIST = re.compile(r"\['[^']*'(\s+'[^']*')+\]|\{[^:{}]*\}")
_TICKS = {"0": False, "1": True, "False": False, "True": True}
_FRACTION = re.compile(r"0\.\d*[1-9]\d*|\d(\.\d+)?[eE]-\d+")


@dataclass(frozen=True, slots=True)
class Output:
    """A model's answer for one text. Numbers are still text."""

    label: str | None = None
    score: str | None = None
    scores: Mapping[str, str | None] = field(default_factory=dict)
    understood: bool = True


def response_outputs(response: Any, count: int, classes: Sequence[str]) -> list[Output]:
    """One output for each of a request's `count` texts."""
    try:
        response = _answers(response)
    except UnreadableRowError:
        return [Output(understood=False)] * count
    if response is None or response == "":
        return [Output()] * count
    if isinstance(response, list) and len(response) == count:
        return [_output(item, classes) for item in response]
    return [_output(response, classes)] if count == 1 else [Output(understood=False)] * count


def is_one_answer(response: Any, classes: Sequence[str]) -> bool:
    """Whether the response to two texts answers once, which shows that they were a pair."""
    try:
        answers = _answers(response)
        is_bare = isinstance(unwrap(response, _csv_answers), list)
    except UnreadableRowError:
        return False
    if isinstance(answers, list) and len(answers) == 2:
        # The best classes of two texts; or, from Text Embeddings Inference, both classes of one pair.
        scores = [float(score or 0) for score in _output(answers, ()).scores.values() if _is_number(score)]
        return is_bare and len(scores) == 2 and abs(sum(scores) - 1) < 1e-5
    answer = _output(answers, classes)
    if isinstance(answers, list) and len(answers) != 1:
        return bool(answer.scores)
    is_message = isinstance(answers, str) and len(answers.split()) > 1
    return bool(answer.label or answer.score) and not is_message


def ticked_labels(value: Any, classes: Sequence[str]) -> list[str] | None:
    """The labels that apply, from a 0 or 1, or a true or false, for each class."""
    if isinstance(value, list) and classes and len(value) == len(classes):
        value = dict(zip(classes, value, strict=True))
    if not (isinstance(value, dict) and all(str(tick) in _TICKS for tick in value.values())):
        return None
    return [str(label) for label, tick in value.items() if _TICKS[str(tick)]]


def _answers(response: Any) -> Any:
    if isinstance(response, str) and _OTHER_LIST.fullmatch(response):
        return split_labels(response)
    response = unwrap(response, _csv_answers)
    if isinstance(response, dict) and (key := next((key for key in _RESPONSE_KEYS if key in response), None)):
        return None if response[key] == [] else response[key]
    return response


def _csv_answers(rows: CsvRows) -> list[Any] | None:
    has_header = len(rows) > 1 and {*_LABEL_KEYS, *_SCORE_KEYS}.intersection(map(fold_name, rows[0]))
    return named_rows(rows) if has_header and not any(map(_is_number, rows[0])) else rows or None


def _output(value: Any, classes: Sequence[str]) -> Output:
    match value:
        case None:
            return Output()
        case []:
            return Output(NO_LABELS)
        case [_, _, *_] if (ticked := ticked_labels(value, classes)) is not None:
            return Output(join_labels(ticked))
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
        case list() if all(isinstance(item, str) and not _is_number(item) for item in value):
            return Output(join_labels(value))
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
    if isinstance(listed := folded.get("labels", label), list):
        return _output(listed, classes)
    # Unnamed pandas columns. With `top_k`, MLflow's transformers flavour has one for each rank.
    cells = [inner for inner in value.values() if inner is not None]
    is_ranking = all(isinstance(cell, dict) for cell in cells)
    if cells and all(name.isdecimal() for name in folded) and (len(value) == 1 or is_ranking):
        return _output(cells, classes)
    if _is_number(score):
        return Output(score=as_text(score))
    if value and (ticked := ticked_labels(value, classes)) is not None:
        return Output(join_labels(ticked))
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
