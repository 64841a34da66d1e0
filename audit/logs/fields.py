"""A table's columns as the fields of predictions, one prediction a row."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from audit.config.source import SourceSettings
from audit.domain.classifier import Array
from audit.logs.columns import SEGMENT, is_request, locate_fields, select
from audit.logs.formats.tables import Table, UnreadableRowError, Values, as_list, as_mask, as_texts, matches
from audit.logs.serving import (
    PAIR,
    WRITTEN_PAIR,
    Output,
    is_filled,
    is_one_answer,
    partner_paths,
    request_texts,
    response_outputs,
)
from audit.logs.values import failure_codes, read_values


@dataclass(slots=True)
class Fields:
    """Values are not yet interpreted. A field that the table lacks is absent."""

    lines: Array
    values: dict[str, Values]  # by field; a segment's name follows SEGMENT
    scores: dict[str, Values]  # by logged label
    paths: dict[str, str]  # where each field was found
    refusals: Array  # [rows] why the row's input cannot be audited, or None
    not_understood: Array | None = None  # [rows] whether the model's output had an unknown shape

    def take(self, rows: Array) -> None:
        self.lines, self.refusals = self.lines[rows], self.refusals[rows]
        for columns in (self.values, self.scores):
            for name, values in columns.items():
                columns[name] = (
                    [values[row] for row in rows] if isinstance(values, list) else values.take(rows)
                )


def read_fields(table: Table, source: SourceSettings) -> Fields:
    located = locate_fields(table, source)
    segments = {SEGMENT + path: select(table, path) for path in source.segments}
    scores = {label: select(table, path) for label, path in source.score_columns.items()}
    fields = Fields(
        table.lines,
        {name: values for name, (_, values) in located.items()} | _present(segments),
        _present(scores),
        {name: path for name, (path, _) in located.items()},
        np.full(len(table.lines), None, object),
    )
    texts = fields.values.get("text")
    for path in partner_paths(fields.paths["text"]) if texts is not None else ():
        if (partners := select(table, path)) is not None:
            fields.refusals[np.fromiter(map(is_filled, as_list(partners)), bool)] = PAIR
    in_requests = texts is not None and (is_request(fields.paths["text"]) or _has_nested(texts))
    counts = _split_requests(fields, source) if in_requests else np.ones(len(table.lines), np.int64)
    if texts is not None:
        fields.refusals[matches(as_texts(fields.values["text"]), WRITTEN_PAIR, needs="{")] = PAIR
    _read_outputs(fields, counts, source, in_requests)
    return fields


def _present(columns: dict[str, Values | None]) -> dict[str, Values]:
    return {name: values for name, values in columns.items() if values is not None}


def _has_nested(values: Values) -> bool:
    return isinstance(values, list) and not {list, dict}.isdisjoint(map(type, values))


def _may_be_nested(values: Values) -> bool:
    if values is None or _has_nested(values):
        return values is not None
    return any(matches(as_texts(values), rf"^\s*\{bracket}", needs=bracket).any() for bracket in "[{")


def _split_requests(fields: Fields, source: SourceSettings) -> Array:
    """Gives each text of a request a row of its own, and returns how many each request had."""
    requests = list(_requests(fields, source))
    counts = np.array([len(texts) for texts in requests], np.int64)
    fields.take(np.repeat(np.arange(len(counts)), counts))
    places = [(place, len(texts)) for texts in requests for place in range(len(texts))]
    if "id" in fields.values:
        logged = as_list(fields.values["id"])
        ids = zip(logged, read_values(_shared_out(logged, places)).to_pylist(), places, strict=True)
        fields.values["id"] = [
            f"{id_}#{place + 1}" if id_ and count > 1 and not _has_one_each(value, count) else id_
            for value, id_, (place, count) in ids
        ]
    for name in fields.values.keys() - {"prediction", "score"}:  # those are read as responses
        fields.values[name] = _shared_out(fields.values[name], places)
    fields.scores = {label: _shared_out(values, places) for label, values in fields.scores.items()}
    fields.values["text"] = [text for texts in requests for text in texts]
    return counts


def _requests(fields: Fields, source: SourceSettings) -> Iterator[list[Any]]:
    """The texts of each request. One that failed or is refused stays one row, with no text."""
    whole, nothing = is_request(fields.paths["text"]), [None] * len(fields.lines)
    failed = as_mask(failure_codes(fields.values.get("status_code", nothing)).is_valid())
    responses = as_list(fields.values.get("prediction", fields.values.get("score", nothing)))
    for row, request in enumerate(as_list(fields.values.pop("text"))):
        texts: list[Any] = [request]
        if failed[row]:
            texts = [None]
        elif whole or isinstance(request, list | dict):
            try:
                texts = request_texts(request, source.request_key)
            except UnreadableRowError as error:
                texts, fields.refusals[row] = [None], str(error)
        if len(texts) == 2 and is_one_answer(responses[row], source.classes):
            texts, fields.refusals[row] = [None], PAIR
        yield texts


def _has_one_each(value: Any, count: int) -> bool:
    return isinstance(value, list) and len(value) == count


def _shared_out(values: Values, places: list[tuple[int, int]]) -> Values:
    """A list as long as its request, such as of subjects or truths, has a value for each text."""
    if not _has_nested(values):
        return values
    return [
        value[place] if _has_one_each(value, count) else value
        for value, (place, count) in zip(values, places, strict=True)
    ]


def _read_outputs(fields: Fields, counts: Array, source: SourceSettings, in_requests: bool) -> None:
    """Replaces responses, in the prediction or the score column, by plain labels and scores."""
    for name in ("score", "prediction"):
        values = fields.values.get(name)
        is_response = name == "prediction" and in_requests and values is not None
        if not (is_response or _may_be_nested(values)):
            continue
        responses, starts = as_list(values), np.cumsum(counts) - counts
        outputs = [
            output
            for start, count in zip(starts.tolist(), counts.tolist(), strict=True)
            for output in _outputs(responses[start], count, source, name, is_response)
        ]
        fields.not_understood = np.array([not output.understood for output in outputs], bool)
        labels, scores = (
            as_texts([getattr(output, part) for output in outputs]) for part in ("label", "score")
        )
        missing = pa.nulls(len(outputs), pa.string())
        if name == "prediction":
            fields.values["prediction"] = labels
            fields.values["score"] = pc.coalesce(read_values(fields.values.get("score", missing)), scores)
        else:
            # The top score need not be that of the logged prediction, so it is not put beside it.
            fields.values["score"] = as_texts([None if output.scores else output.score for output in outputs])
            fields.values.setdefault("prediction", labels)
        for label in {label for output in outputs for label in output.scores} - fields.scores.keys():
            fields.scores[label] = [output.scores.get(label) for output in outputs]


def _outputs(value: Any, count: int, source: SourceSettings, name: str, is_response: bool) -> list[Output]:
    """A plain value means the same whether or not its neighbours are nested."""
    if (
        not is_response
        and not isinstance(value, list | dict)
        and not str(value).lstrip().startswith(("[", "{"))
    ):
        return [Output(label=value) if name == "prediction" else Output(score=value)] * count
    outputs = response_outputs(value, count, source.classes)
    if name == "score":  # a bare 1 in a list of scores is no label
        return [Output(score=each.label) if each.label and each.score is None else each for each in outputs]
    return outputs
