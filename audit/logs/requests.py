"""The texts of a request, as Hugging Face, MLflow and SageMaker take it. A pair of texts is refused."""

import re
from typing import Any

from audit.logs.formats.tables import UnreadableRowError, as_text, fold_name
from audit.logs.payloads import CsvRows, named_rows, unwrap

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
