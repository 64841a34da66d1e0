"""JSON Lines and JSON."""

import json
import re
from collections.abc import Collection, Iterator
from itertools import accumulate, chain, islice
from pathlib import Path
from typing import Any

import numpy as np

from audit.errors import AuditError
from audit.logs.formats.files import LogFile, ending
from audit.logs.formats.tables import (
    BATCH_ROWS,
    HEADER_ROWS,
    MAX_NESTING,
    MAX_ROW_BYTES,
    TOO_LARGE,
    Table,
    UnreadableRowError,
    fold_name,
)

MAX_DOCUMENT_CHARACTERS = 100_000_000
_KEYS_SHOWN = 200
TOO_DEEP = f"the row is nested more than {MAX_NESTING} levels deep"
NOT_AN_OBJECT = "the row is not a JSON object"
NOT_JSON = "the row is not valid JSON"

# Numbers keep their spelling, so that an id of 20 digits or a version 1.10 is not rounded.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str, strict=False)
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^\[\]{}"]+', re.DOTALL)
_BETWEEN_VALUES = re.compile(r"[\s,\[\]\ufeff]*")


def parse_json(text: str) -> Any:
    if _too_deep(text):
        raise UnreadableRowError(TOO_DEEP)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise UnreadableRowError(f"{NOT_JSON} at character {error.pos + 1}") from None


def _too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    steps = (1 if bracket in "[{" else -1 for bracket in _NOT_BRACKETS.sub("", text))
    return any(depth > MAX_NESTING for depth in accumulate(steps))


def read_json(file: LogFile) -> Iterator[Table]:
    """Either extension is used for either layout, so the content decides."""
    blocks = (lines.to_pylist() for lines in file.line_blocks())
    head: list[bytes] = next(blocks, [])
    if _is_one_document(file.path, head):
        rows = _document_rows(file)
        while batch := list(islice(rows, BATCH_ROWS)):
            yield _table(file, batch)
        return
    first_line = 1
    for lines in chain([head], blocks):
        if rows_here := [
            (number, _row(line)) for number, line in enumerate(lines, first_line) if line.strip()
        ]:
            yield _table(file, rows_here)
        first_line += len(lines)


def _is_one_document(file: Path, head: list[bytes]) -> bool:
    lines = list(islice(filter(bytes.strip, head), HEADER_ROWS))
    if len(lines) <= 1:
        return ending(file) == ".json" or b"".join(lines).startswith(b"[")
    if any(line.strip() in (b"[", b"{") for line in lines[:2]) and not isinstance(_row(lines[0]), dict):
        return True
    whole_rows = sum(line.startswith(b"{") and line.rstrip().endswith(b"}") for line in lines[:-1] or lines)
    return (
        not whole_rows
        and lines[0].lstrip().startswith((b"[", b"{"))
        and not isinstance(_row(lines[-1]), dict)
    )


def _row(line: bytes) -> Any:
    """A line's value, or the reason why it has none."""
    if len(line) > MAX_ROW_BYTES:
        return UnreadableRowError(TOO_LARGE)
    try:
        return parse_json(line.decode().lstrip("\ufeff").rstrip().removesuffix(","))
    except UnreadableRowError as error:
        return UnreadableRowError(str(error))


def _table(file: LogFile, rows: list[tuple[int, Any]]) -> Table:
    unreadable = [
        (line, str(row) if isinstance(row, UnreadableRowError) else NOT_AN_OBJECT)
        for line, row in rows
        if not isinstance(row, dict)
    ]
    lines = np.array([line for line, row in rows if isinstance(row, dict)], np.int64)
    records = [row for _, row in rows if isinstance(row, dict)]
    # Rows may each bring keys of their own, such as a word or a user, so most keys are not made columns.
    names = list(dict.fromkeys(chain.from_iterable(records)))
    unread, wanted = [None] * len(records), file.wanted
    columns = [
        (name, [record.get(name) for record in records] if is_read else unread)
        for number, name in enumerate(names)
        if (is_read := fold_name(name) in wanted if wanted else number < _KEYS_SHOWN) or number < _KEYS_SHOWN
    ]
    return Table(lines, columns, unreadable, file.encoding)


def _document_rows(file: LogFile) -> Iterator[tuple[int, Any]]:
    """The objects of an array, or those that follow each other, each with the line where it starts."""
    text = file.text(MAX_DOCUMENT_CHARACTERS + 1)
    if len(text) > MAX_DOCUMENT_CHARACTERS:
        raise AuditError(
            f"{file.path} is one JSON document of over 100 MB; save it as JSON Lines or Parquet."
        )
    line, counted, end = 1, 0, 0
    while (start := _BETWEEN_VALUES.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, end = _DECODER.raw_decode(text, start)
        except (json.JSONDecodeError, RecursionError) as error:
            # Past a fault in one document there is no telling where the next row starts.
            raise AuditError(
                f"{file.path} is not valid JSON at line {getattr(error, 'lineno', line)}; repair it, "
                "or save it as JSON Lines, where a bad row is skipped."
            ) from None
        if _too_deep(text[start:end]):
            yield line, UnreadableRowError(TOO_DEEP)
        elif wrapped := _wrapped_rows(value, file.known):
            yield from ((line, row) for row in wrapped)
        else:
            yield line, value if end - start <= MAX_ROW_BYTES else UnreadableRowError(TOO_LARGE)


def _wrapped_rows(value: Any, known: Collection[str]) -> list[Any]:
    """The rows of an export such as `{"exported": ..., "data": [rows]}`."""
    if not isinstance(value, dict):
        return []
    lists = [
        inner
        for name, inner in value.items()
        if isinstance(inner, list) and inner and isinstance(inner[0], dict) and fold_name(name) not in known
    ]
    is_row = any(
        fold_name(name) in known for name in value if fold_name(name) not in ("timestamp", "modelversion")
    )
    return lists[0] if len(lists) == 1 and not is_row else []
