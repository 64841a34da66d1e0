"""The bodies of requests and responses: JSON in a string, and SageMaker Data Capture's wrapping."""

import ast
import base64
import csv
import io
import re
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from audit.logs.formats.json_log import NOT_JSON, parse_json
from audit.logs.formats.tables import MAX_ROW_BYTES, TOO_LARGE, UnreadableRowError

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
