"""Which column, or which path inside one, holds each field of a prediction, and which are missing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from audit.config.source import CALL_FIELDS, FIELDS, SourceSettings
from audit.errors import AuditError
from audit.logs.formats.tables import (
    BAD_BYTES,
    Table,
    UnreadableRowError,
    Values,
    as_list,
    as_texts,
    fold_name,
)
from audit.logs.serving import parse_nested, partner_paths

SEGMENT = "segment:"  # before a segment's path, where it stands among the fields

SAGEMAKER = {
    "text": ("captureData.endpointInput",),
    "prediction": ("captureData.endpointOutput",),
    "id": ("eventMetadata.eventId",),
    "timestamp": ("eventMetadata.inferenceTime",),
}
MLFLOW = {
    "text": ("request",),
    "prediction": ("response",),
    "id": ("databricks_request_id", "request_id"),
    "timestamp": ("timestamp_ms", "request_time"),
    "model_version": ("request_metadata.model_version", "served_entity_id"),
    **{field: (field,) for field in CALL_FIELDS},
}
ENVELOPES = (SAGEMAKER, MLFLOW)


def known_names(source: SourceSettings) -> set[str]:
    """Every column that might be read, by its folded name."""
    paths = [*FIELDS, "label", *source.columns.values(), *source.score_columns.values(), *source.segments]
    paths += [path for envelope in ENVELOPES for each in envelope.values() for path in each]
    paths += partner_paths(source.columns.get("text", "text"))
    return {fold_name(column) for path in paths if path for column, _ in _splits(path)}


def time_columns(source: SourceSettings) -> Sequence[str]:
    """The names that the time may have, likeliest first."""
    return (
        [source.columns["timestamp"]]
        if "timestamp" in source.columns
        else ["timestamp", *MLFLOW["timestamp"]]
    )


def is_request(path: str) -> bool:
    """Whether this column holds a whole request rather than a text."""
    return any(fold_name(path) == fold_name(envelope["text"][0]) for envelope in ENVELOPES)


def locate_fields(table: Table, source: SourceSettings) -> dict[str, tuple[str, Values]]:
    """The path and the values of each field that the table has. Never both `text` and `image`."""
    taken = {fold_name(path) for path in (*source.columns.values(), *source.score_columns.values())}
    candidates = {field: () if fold_name(field) in taken else (field,) for field in FIELDS}
    if "subject" in map(fold_name, source.segments):  # a topic, since one person is no segment
        candidates["subject"] = ()
    candidates |= {field: (path,) if path else () for field, path in source.columns.items()}
    found: dict[str, tuple[str, Values]] = {}

    def look(field: str, paths: Sequence[str]) -> None:
        for path in paths:
            if field not in found and (values := select(table, path)) is not None:
                found[field] = (path, values)

    for field in candidates:
        is_rival = field in ("text", "image") and (
            found or {"text", "image"} - {field} & source.columns.keys()
        )
        look(field, () if is_rival else candidates[field])
    for envelope in ENVELOPES:
        if not {"text", "image"} & (found.keys() | source.columns.keys()):
            look("text", envelope["text"])
        # The envelope's other names apply also where the user has mapped a path inside its request.
        if (
            "text" in found
            and _splits(found["text"][0])[-1][0].lower() == _splits(envelope["text"][0])[-1][0].lower()
        ):
            for field in envelope.keys() - source.columns.keys():
                look(field, envelope[field])
    return found


def select(table: Table, path: str) -> Values | None:
    """The values of a column or of a dotted path, or None if no row has it."""
    for column, keys in _splits(path):
        alike = [(name, values) for name, values in table.columns if fold_name(name) == fold_name(column)]
        if not alike:
            continue
        # Beside `id` and `score`, the `_id` and `_score` of MongoDB or Elasticsearch are other columns.
        alike = [each for each in alike if each[0].startswith("_") == column.startswith("_")] or alike
        matches = [values for _, values in alike]
        values = matches[0] if len(matches) == 1 else _merge(matches, column, table.file)
        if not keys:
            return values
        inner = [_descend(value, keys) for value in as_list(values)]
        return inner if not inner or any(value is not None for value in inner) else None
    return None


def _splits(path: str) -> list[tuple[str, list[str]]]:
    """Each way to cut a path into a column and keys, longest column first, since a name may hold dots."""
    parts = path.split(".")
    return [(".".join(parts[:cut]), parts[cut:]) for cut in range(len(parts), 0, -1)]


def _descend(value: Any, keys: Sequence[str]) -> Any:
    for key in keys:
        try:
            value = parse_nested(value)
        except UnreadableRowError:
            return None
        if isinstance(value, dict):
            folded = (inner for name, inner in value.items() if fold_name(str(name)) == fold_name(key))
            value = value[key] if key in value else next(folded, None)
        elif isinstance(value, list) and key.isdecimal() and int(key) < len(value):
            value = value[int(key)]
        else:
            return None
    return value


def _merge(columns: Sequence[Values], name: str, file: str) -> Values:
    """JSON rows may spell one key in several ways. Two values in one row are a conflict."""
    texts = [as_texts(values) for values in columns]
    texts = [pc.if_else(pc.equal(each, ""), pa.scalar(None, pa.string()), each) for each in texts]
    merged = pc.coalesce(*texts)
    if any(pc.any(pc.not_equal(each, merged)).as_py() for each in texts):
        raise AuditError(f"{file} has several columns named '{name}' that differ; rename all but one.")
    return merged


_NAMES_KEPT = 1000
_NAMES_LISTED = 12
_ODD_ROWS = 10  # a file of so few, such as a quiet hour's, may lack the text by chance


class ColumnCheck:
    """The columns that a log turns out to have, against those that the settings need."""

    def __init__(self, source: SourceSettings) -> None:
        self._source = source
        self._columns: dict[str, None] = {}  # as spelled, in order
        self._found: dict[str, set[str]] = defaultdict(set)  # by file: the settings that matched a column

    def add(self, table: Table, fields: Iterable[str], score_labels: Iterable[str]) -> None:
        """A file of many rows and nothing to audit stops the reading at once."""
        names = [name for name, _ in table.columns if name]
        if len(self._columns) < _NAMES_KEPT:
            self._columns |= dict.fromkeys(names)
        found = self._found[table.file]
        found.update(name.replace(SEGMENT, "segment ") for name in fields)
        found.update(f"score of {label}" for label in score_labels if label in self._source.score_columns)
        if len(table.lines) > _ODD_ROWS:
            self._require_text(table.file, found, names)

    def _require_text(self, place: str, found: set[str], names: list[str]) -> None:
        if not found & {"text", "image"}:
            field = "image" if "image" in self._source.columns else "text"
            raise _missing(place, self._source.columns.get(field, field), f"columns.{field}", names)

    def check(self, log: str, needs_time: bool) -> None:
        """A field may first appear in a late file or JSON row, so only the end shows that it is missing."""
        if not self._found:
            return
        source, anywhere = self._source, self._anywhere
        self._require_text(log, anywhere, list(self._columns))
        required = {field: (path, f"columns.{field}") for field, path in source.columns.items() if path}
        required |= {f"segment {path}": (path, "segments") for path in source.segments}
        required |= {f"score of {k}": (path, "score_columns") for k, path in source.score_columns.items()}
        for name, (path, setting) in required.items():
            if name not in anywhere:
                raise _missing(log, path, setting, list(self._columns))
        if needs_time and "timestamp" not in anywhere:
            raise AuditError(
                f"{log} has no timestamp column, so a time window cannot be applied; "
                "set source.columns.timestamp, or audit the whole log."
            )
        if {"text", "image"} <= anywhere:
            raise AuditError(f"{log} has texts in some files and images in others; audit them apart.")

    def notices(self) -> Iterator[str]:
        mapped = {fold_name(path) for path in (*self._source.columns.values(), *self._source.segments)}
        if "label" in map(fold_name, self._columns) and "label" not in mapped:
            yield (
                "The column 'label' is not used, because it may be the prediction or the truth; "
                'to use it, set source.columns.prediction or source.columns.truth to "label".'
            )
        for name in sorted(self._anywhere):
            if lacking := sorted(file for file, found in self._found.items() if name not in found):
                yield f"There is no {name} column in {len(lacking)} of the files, such as {lacking[0]}."

    @property
    def _anywhere(self) -> set[str]:
        return set().union(*self._found.values())


def _missing(place: str, path: str, setting: str, names: list[str]) -> AuditError:
    if any(BAD_BYTES in name or "\x00" in name for name in names):
        return AuditError(
            f"The header of {place} is not readable text; check the file, or set source.encoding."
        )
    shown = dict.fromkeys([*get_close_matches(path, names, 1), *names[:_NAMES_LISTED]])
    listed = ", ".join(name[:30] for name in shown) + (", ..." if len(names) > _NAMES_LISTED else "")
    return AuditError(
        f"{place} has no column '{path}' (it has: {listed or 'none'}); "
        f"correct source.{setting}, or let `audit init` propose a mapping."
    )
