"""Which columns a log turns out to have, against those that the settings need."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches

from audit.config.source import SourceSettings
from audit.errors import AuditError
from audit.sources.fields import SEGMENT, Fields
from audit.sources.tables import BAD_BYTES, Table, fold_name

_NAMES_KEPT = 1000
_NAMES_LISTED = 12
_ODD_ROWS = 10  # a file of so few, such as a quiet hour's, may lack the text by chance


class Presence:
    def __init__(self, source: SourceSettings) -> None:
        self._source = source
        self._columns: dict[str, None] = {}  # as spelled, in order
        self._found: dict[str, set[str]] = defaultdict(set)  # by file: the settings that matched a column

    def add(self, table: Table, fields: Fields) -> None:
        """A file of many rows and nothing to audit stops the reading at once."""
        names = [name for name, _ in table.columns if name]
        if len(self._columns) < _NAMES_KEPT:
            self._columns |= dict.fromkeys(names)
        found = self._found[table.file]
        found.update(name.replace(SEGMENT, "segment ") for name in fields.values)
        found.update(f"score of {label}" for label in fields.scores if label in self._source.score_columns)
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
