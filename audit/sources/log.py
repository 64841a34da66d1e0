"""A log as batches of usable rows. Every format passes through here, so each rule is written once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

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
from audit.sources.presence import Presence
from audit.sources.remarks import UNDECODABLE, Flaw, Remarks, count_rows
from audit.sources.tables import BAD_BYTES, MAX_TEXT_CHARACTERS, Table, Values, as_mask, as_texts, without_nul
from audit.sources.times import read_times, settle_date_order

MAX_NAME_CHARACTERS = 1000  # of an id, label, version, subject or segment

# No Western language has these: another alphabet, or UTF-8, when its bytes are read as cp1252.
_NOT_CP1252 = r"[À-ÿ][^\x00-\x7f\xa0]{3}|[ÂÃÅ][^\x00-\x7fÀ-ÿ]|â€"


class Log:
    """Reads a source once, through `batches`. What it noticed on the way is complete after that."""

    def __init__(self, source: SourceSettings, window: Window) -> None:
        self.source, self.window = source, window
        self.name = describe_source(source)
        self.remarks = Remarks()
        self._rename = label_renamer(source.labels)
        self._date_order = cache(self._settle_date_order)
        self._presence = Presence(source)
        self._assumed_cp1252 = False
        self._usable = self._scored = 0

    def batches(self) -> Iterator[pa.RecordBatch]:
        """The usable rows of the window, duplicates included, with the columns listed in `rows`."""
        for table in read_tables(self.source, self.window):
            fields = read_fields(table, self.source)
            self.remarks.reject(RejectedRow(table.file, line, reason) for line, reason in fields.unreadable)
            if table.columns:
                self._presence.add(table, fields)
            self._assumed_cp1252 |= table.assumed_cp1252
            if len(fields.lines) and (batch := self._usable_rows(table, fields)):
                self._usable += len(batch)
                yield batch
        self._presence.check(self.name, needs_time=self.window != Window())
        self._check_encoding()

    @property
    def has_probabilities(self) -> bool:
        """Where many scores lie outside 0 to 1 they are logits or percentages, and so are those within."""
        outside = self.remarks.flaws[Flaw.RANGE]
        return outside <= 1 or outside <= 0.05 * (outside + self._scored)

    def notices(self) -> list[str]:
        notices = self.remarks.notices()
        if not self.has_probabilities:
            notices.append("The log's scores are not probabilities, so none of them is used.")
        if self._assumed_cp1252:
            notices.append(
                "The log is not UTF-8 and was read as cp1252; if that is wrong, set source.encoding."
            )
        return [*notices, *self._presence.notices()]

    def _check_encoding(self) -> None:
        undecodable = self.remarks.reasons[UNDECODABLE]
        # Leaving out every row with an accent would skew the sample against the people who write them.
        if undecodable >= 10 and undecodable > 0.001 * self._usable:
            raise AuditError(
                f"{count_rows(undecodable)} of {self.name} cannot be decoded; set source.encoding to the "
                'encoding that it was saved in, such as "utf-8", "cp1252" or "cp1251".'
            )

    def _settle_date_order(self) -> DateOrder:
        if self.source.date_order:
            return self.source.date_order
        every = (read_fields(table, self.source).values for table in read_tables(self.source, Window()))
        return settle_date_order(
            (read_values(each["timestamp"]) for each in every if "timestamp" in each), self.name
        )

    def _usable_rows(self, table: Table, fields: Fields) -> pa.RecordBatch | None:
        size = len(fields.lines)
        values: Mapping[str, Values] = defaultdict(lambda: pa.nulls(size, pa.string()), fields.values)
        logged_times = values["timestamp"]
        if isinstance(logged_times, list) or not pa.types.is_timestamp(logged_times.type):
            logged_times = read_values(logged_times)
        times = read_times(logged_times, self.source.timezone, self._date_order)
        if not (usable := self._within_window(times)).any():
            return None
        is_image = "image" in fields.values
        texts = without_nul(as_texts(values["image" if is_image else "text"]))
        names = {
            "id": without_nul(read_values(values["id"])),
            "subject": without_nul(read_values(values["subject"])),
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

        garbled = f"{BAD_BYTES}|{_NOT_CP1252}" if table.assumed_cp1252 else BAD_BYTES
        faults = {UNDECODABLE: as_mask(pc.match_substring_regex(content, garbled))}
        faults |= _faults(columns, names, logged_times, self.window, is_image)
        for reason, faulty in faults.items():
            rejected = np.flatnonzero(usable & faulty)
            ids = pc.utf8_slice_codeunits(names["id"].take(rejected), 0, MAX_NAME_CHARACTERS).to_pylist()
            self.remarks.reject(
                RejectedRow(table.file, line, reason, id_ and id_.replace(BAD_BYTES, "\ufffd"))
                for line, id_ in zip(fields.lines[rejected].tolist(), ids, strict=True)
            )
            usable[rejected] = False
        for flaw, flawed in flaws.items():
            self.remarks.note(flaw, table.file, fields.lines[usable & flawed])
        self._scored += int(
            (usable & (as_mask(score.is_valid()) | as_mask(columns["scores"].is_valid()))).sum()
        )

        batch = pa.record_batch(columns | {"is_image": pa.repeat(is_image, size)})
        if not usable.all():
            batch, content = batch.filter(usable), content.filter(usable)
        keys = rows.keys(batch["id"], batch["text"], batch["timestamp"])
        if is_image:  # only now, so that moving the folder changes no identity
            batch = batch.set_column(0, "text", _image_paths(table.folder, batch["text"]))
        return batch.append_column("key", pa.array(keys)).append_column(
            "content", pa.array(rows.hashes(content))
        )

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
    logged_times: pa.Array,
    window: Window,
    is_image: bool,
) -> dict[str, Array]:
    """Which rows each reason applies to. A row is reported under the first."""
    texts, no_time = columns["text"], as_mask(columns["timestamp"].is_null())
    faults = {
        f"the {'image path' if is_image else 'text'} is empty": ~as_mask(
            pc.match_substring_regex(texts, r"[^\s\pZ\x0b\x1c-\x1f\x85\x{200b}\x{feff}\x{fffd}]")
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


def _image_paths(folder: Path, logged: pa.Array) -> pa.Array:
    return as_texts([str(folder / path.strip()) for path in logged.to_pylist()])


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
