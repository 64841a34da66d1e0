"""A model's answers, as Hugging Face, MLflow and SageMaker give them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from audit.domain.label_lists import NO_LABELS, join_labels, split_labels
from audit.logs.formats.tables import UnreadableRowError, as_text, fold_name
from audit.logs.payloads import CsvRows, named_rows, unwrap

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
