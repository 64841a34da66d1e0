"""A log as batches of usable rows. Every format passes through here, so each rule is written once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from audit.config.source import DateOrder, SourceSettings
from audit.domain.classifier import FIRES_FROM, Array
from audit.domain.logs import RejectedRow, Window
from audit.domain.text import storable
from audit.errors import AuditError
from audit.sources import rows
from audit.sources.cells import label_renamer, read_names, read_scores, read_values
from audit.sources.fields import SEGMENT, Fields, read_fields
from audit.sources.formats import describe_source, read_tables
from audit.sources.remarks import UNDECODABLE, Flaw, Remarks, count_rows
from audit.sources.tables import BAD_BYTES, MAX_TEXT_CHARACTERS, Table, Values, as_mask, as_texts, fold_name
from audit.sources.times import read_times, settle_date_order

MAX_NAME_CHARACTERS = 1000  # of an id, label, version, subject or segment


class Log:
    """Reads a source once, through `batches`. What it noticed on the way is complete after that."""

    def __init__(self, source: SourceSettings, window: Window) -> None:
        self.source, self.window = source, window
        self.name = describe_source(source)
        self.remarks = Remarks()
        self._rename = label_renamer(source.labels)
        self._date_order = cache(self._settle_date_order)
        self._columns: dict[str, None] = {}  # as spelled, in order
        self._found: dict[str, set[str]] = defaultdict(set)  # by file: the settings that matched a column
        self._usable = self._scored = 0

    def batches(self) -> Iterator[pa.RecordBatch]:
        """The usable rows of the window, duplicates included, with the columns listed in `rows`."""
        for table in read_tables(self.source, self.window):
            fields = read_fields(table, self.source)
            self.remarks.reject(RejectedRow(table.file, line, reason) for line, reason in fields.unreadable)
            if table.columns:
                self._check_columns(table, fields)
            if len(fields.lines) and len(batch := self._usable_rows(table, fields)):
                self._usable += len(batch)
                yield batch
        self._check_whole_log()

    @property
    def has_probabilities(self) -> bool:
        """Where many scores lie outside 0 to 1 they are logits or percentages, and so are those within."""
        outside = self.remarks.flaws[Flaw.RANGE]
        return outside <= 1 or outside <= 0.05 * (outside + self._scored)

    def notices(self) -> list[str]:
        notices = self.remarks.notices()
        if not self.has_probabilities:
            notices.append("The log's scores are not probabilities, so none of them is used.")
        mapped = {fold_name(path) for path in (*self.source.columns.values(), *self.source.segments)}
        if "label" in map(fold_name, self._columns) and "label" not in mapped:
            notices.append(
                "The column 'label' is not used, because it may be the prediction or the truth; "
                'to use it, set source.columns.prediction or source.columns.truth to "label".'
            )
        anywhere = set().union(*self._found.values())
        for name in sorted(anywhere):
            if lacking := sorted(file for file, found in self._found.items() if name not in found):
                notices.append(f"{len(lacking)} of the files, such as {lacking[0]}, have no {name} column.")
        return notices

    def _check_columns(self, table: Table, fields: Fields) -> None:
        self._columns |= dict.fromkeys(name for name, _ in table.columns if name)
        found = self._found[table.file]
        found.update(name.replace(SEGMENT, "segment ") for name in fields.values)
        found.update(f"score of {label}" for label in fields.scores if label in self.source.score_columns)
        if not found & {"text", "image"}:
            field = "image" if "image" in self.source.columns else "text"
            names = [name for name, _ in table.columns if name]
            raise self._missing(table.file, self.source.columns.get(field, field), f"columns.{field}", names)

    def _check_whole_log(self) -> None:
        """A field may first appear in a late file or JSON row, so only now is it known to be missing."""
        anywhere = set().union(*self._found.values())
        required = {field: (path, f"columns.{field}") for field, path in self.source.columns.items()}
        required |= {f"segment {path}": (path, "segments") for path in self.source.segments}
        required |= {
            f"score of {k}": (path, "score_columns") for k, path in self.source.score_columns.items()
        }
        for name, (path, setting) in required.items():
            if self._found and name not in anywhere:
                raise self._missing(self.name, path, setting, list(self._columns))
        if self._found and self.window != Window() and "timestamp" not in anywhere:
            raise AuditError(
                f"{self.name} has no timestamp column, so a time window cannot be applied; "
                "set source.columns.timestamp, or audit the whole log."
            )
        if {"text", "image"} <= anywhere:
            raise AuditError(f"{self.name} has texts in some files and images in others; audit them apart.")
        undecodable = self.remarks.reasons[UNDECODABLE]
        # Leaving out every row with an accent would skew the sample against the people who write them.
        if undecodable >= 10 and undecodable > 0.001 * self._usable:
            raise AuditError(
                f"{self.name} has {count_rows(undecodable)} that are not valid {self.source.encoding or 'UTF-8'}; "
                'set source.encoding to the encoding that it was saved in, such as "cp1252" for Windows.'
            )

    def _missing(self, place: str, path: str, setting: str, names: list[str]) -> AuditError:
        if any(BAD_BYTES in name or "\x00" in name for name in names):
            return AuditError(
                f"The header of {place} is not readable text; check the file, or set source.encoding."
            )
        nearest = get_close_matches(path, names, 1)
        listed = ", ".join(name[:30] for name in dict.fromkeys([*nearest, *names[:12]])) or "none"
        return AuditError(
            f"{place} has no column '{path}' (it has: {listed}{', ...' if len(names) > 12 else ''}); "
            f"correct source.{setting}, or let `audit init` propose a mapping."
        )

    def _settle_date_order(self) -> DateOrder:
        if self.source.date_order:
            return self.source.date_order
        every = (read_fields(table, self.source).values for table in read_tables(self.source, Window()))
        return settle_date_order(
            (read_values(each["timestamp"]) for each in every if "timestamp" in each), self.name
        )

    def _usable_rows(self, table: Table, fields: Fields) -> pa.RecordBatch:
        size = len(fields.lines)
        values: Mapping[str, Values] = defaultdict(lambda: pa.nulls(size, pa.string()), fields.values)
        logged_times = values["timestamp"]
        if isinstance(logged_times, list) or not pa.types.is_timestamp(logged_times.type):
            logged_times = read_values(logged_times)
        times = read_times(logged_times, self.source.timezone, self._date_order)
        is_image = "image" in fields.values
        texts = as_texts(values["image" if is_image else "text"])
        names = {
            "id": read_values(values["id"]),
            "subject": read_values(values["subject"]),
            "model_version": read_names(values["model_version"]),
            "prediction": read_names(values["prediction"], self._rename),
            "truth": read_names(values["truth"], self._rename),
            **{SEGMENT + path: read_names(values[SEGMENT + path]) for path in self.source.segments},
        }
        flaws = {Flaw.SCORE: np.zeros(size, bool), Flaw.RANGE: np.zeros(size, bool)}
        score = self._probabilities(values["score"], flaws)
        scores = {
            self._rename(storable(k).strip()): self._probabilities(v, flaws) for k, v in fields.scores.items()
        }
        if scores and "prediction" not in fields.values:
            names["prediction"] = _likeliest(scores)
        if fields.not_understood is not None:
            flaws[Flaw.OUTPUT] = fields.not_understood
        columns = {
            "text": texts,
            "timestamp": times,
            "score": score,
            "scores": _packed(scores, size),
            **names,
        }
        content = rows.join(list(columns.values()))

        usable = self._within_window(times)
        for reason, faulty in _faults(columns, names, content, logged_times, self.window, is_image).items():
            rejected = np.flatnonzero(usable & faulty)
            ids = pc.utf8_slice_codeunits(names["id"].take(rejected), 0, MAX_NAME_CHARACTERS).to_pylist()
            self.remarks.reject(
                RejectedRow(table.file, line, reason, id_ and storable(id_).replace(BAD_BYTES, "\ufffd"))
                for line, id_ in zip(fields.lines[rejected].tolist(), ids, strict=True)
            )
            usable[rejected] = False
        for flaw, flawed in flaws.items():
            self.remarks.note(flaw, table.file, fields.lines[usable & flawed])
        self._scored += int(
            (usable & (as_mask(score.is_valid()) | as_mask(columns["scores"].is_valid()))).sum()
        )

        columns["folder"] = pa.repeat(
            pa.scalar(storable(str(table.folder)) if is_image else None, pa.string()), size
        )
        batch = pa.record_batch(columns)
        if not usable.all():
            batch, content = batch.filter(usable), content.filter(usable)
        batch = batch.append_column(
            "key", pa.array(rows.keys(batch["id"], batch["text"], batch["timestamp"]))
        )
        return batch.append_column("content", pa.array(rows.hashes(content)))

    def _within_window(self, times: pa.Array) -> Array:
        """A row with no time may be within it, so it is kept here and reported."""
        outside = np.zeros(len(times), bool)
        for bound, beyond in ((self.window.start, pc.less), (self.window.end, pc.greater_equal)):
            if bound is not None:
                outside |= as_mask(beyond(times, pa.scalar(bound, times.type)))
        return ~outside

    def _probabilities(self, values: Values, flaws: dict[Flaw, Array]) -> pa.Array:
        texts = read_values(values)
        numbers = read_scores(texts, self.source.percent_scores)
        outside = pc.or_(pc.less(numbers, 0), pc.greater(numbers, 1 + 1e-6))
        flaws[Flaw.SCORE] |= as_mask(pc.and_(texts.is_valid(), numbers.is_null()))
        flaws[Flaw.RANGE] |= as_mask(outside)
        return pc.if_else(outside, None, pc.min_element_wise(numbers, 1.0, skip_nulls=False))


def _faults(
    columns: Mapping[str, pa.Array],
    names: Mapping[str, pa.Array],
    content: pa.Array,
    logged_times: pa.Array,
    window: Window,
    is_image: bool,
) -> dict[str, Array]:
    """Which rows each reason applies to. A row is reported under the first."""
    texts, no_time = columns["text"], as_mask(columns["timestamp"].is_null())
    faults = {
        UNDECODABLE: as_mask(pc.match_substring_regex(content, BAD_BYTES)),
        f"the {'image path' if is_image else 'text'} is empty": ~as_mask(
            pc.match_substring_regex(texts, r"[^\s\pZ\x00\x0b\x1c-\x1f\x85\x{200b}\x{feff}]")
        ),
        f"the text is longer than {MAX_TEXT_CHARACTERS:,} characters": _longer(texts, MAX_TEXT_CHARACTERS),
        "the timestamp is not a whole date in a known form and zone": no_time
        & as_mask(logged_times.is_valid()),
        "the timestamp is missing, so the row cannot be placed in the window": no_time & (window != Window()),
    }
    for name, values in names.items():
        reason = f"the {name.removeprefix(SEGMENT)} is longer than {MAX_NAME_CHARACTERS:,} characters"
        faults[reason] = _longer(values, MAX_NAME_CHARACTERS)
    return faults


def _longer(texts: pa.Array, characters: int) -> Array:
    in_bytes = as_mask(pc.greater(pc.binary_length(texts), characters))  # far quicker, and rarely true
    return as_mask(pc.greater(pc.utf8_length(texts), characters)) if in_bytes.any() else in_bytes


def _likeliest(scores: Mapping[str, pa.Array]) -> pa.Array:
    """The label that a row of probabilities stands for, or null where they do not tell."""
    labels = sorted(scores)
    table = np.column_stack([scores[label].fill_null(-1).to_numpy() for label in labels])
    ordered = np.sort(np.column_stack([table, np.full(len(table), -1)]))
    has_every_class = abs(table.sum(axis=1) - 1) <= 0.01 * len(labels)
    clear = ((ordered[:, -1] > FIRES_FROM) | has_every_class) & (ordered[:, -1] > ordered[:, -2])
    return pa.array(labels).take(pa.array(table.argmax(axis=1), mask=~clear))


def _packed(scores: Mapping[str, pa.Array], size: int) -> pa.Array:
    packed = pa.nulls(size, pa.string())
    for label in sorted(scores):
        pair = pc.binary_join_element_wise(
            label.replace(rows.SEPARATOR, " "), scores[label].cast(pa.string()), rows.SEPARATOR
        )
        packed = pc.coalesce(pc.binary_join_element_wise(packed, pair, rows.SEPARATOR), packed, pair)
    return packed
