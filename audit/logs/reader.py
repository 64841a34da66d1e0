"""A log as batches of usable rows. Every format passes through here, so each rule is written once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from audit.config.source import DateOrder, SourceSettings
from audit.domain.classifier import DEFAULT_THRESHOLD, Array
from audit.domain.logs import RejectedRow, Window
from audit.domain.phrasing import counted
from audit.domain.text import storable
from audit.errors import AuditError
from audit.logs import hashing
from audit.logs.columns import SEGMENT, ColumnCheck
from audit.logs.fields import Fields, read_fields
from audit.logs.formats.readers import describe_source, read_tables
from audit.logs.formats.tables import BAD_BYTES, Table, Values, as_mask, as_texts, matches, without_nul
from audit.logs.problems import (
    BAD_FRACTION,
    MAX_NAME_CHARACTERS,
    UNDECODABLE,
    FailedCalls,
    Faults,
    Flaw,
    RowProblems,
    length_faults,
    refusal_faults,
    text_faults,
    time_faults,
)
from audit.logs.serving import PAIR
from audit.logs.times import INSTANT, read_times, settle_date_order
from audit.logs.values import (
    SubjectCount,
    failure_codes,
    label_renamer,
    likeliest,
    pack_scores,
    read_ids,
    read_labels,
    read_names,
    read_probabilities,
    read_values,
    read_weights,
)

# A batch has these, and one for each segment. `WindowTable` says what they hold, except that `scores`
# is packed into a text, and that `key` hashes the id or, with no id, the text and the time.
ROW_COLUMNS = {
    **dict.fromkeys(["id", "text", "subject", "model_version", "prediction", "truth", "scores"], pa.string()),
    **dict.fromkeys(["is_low", "is_image", "is_presumed"], pa.bool_()),
    **dict.fromkeys(["score", "weight"], pa.float64()),
    **dict.fromkeys(["key", "content"], pa.uint64()),
    "timestamp": INSTANT,
}
_STRAY_PAIRS = 0.05  # of the window's rows


class LogReader:
    """Reads a source once, through `batches`. What it noticed on the way is complete after that."""

    def __init__(self, source: SourceSettings, window: Window) -> None:
        self.source, self.window = source, window
        self.name = describe_source(source)
        self.problems = RowProblems()
        self._rename = label_renamer(source.labels, source.classes)
        self._date_order = cache(self._settle_date_order)
        self._columns = ColumnCheck(source)
        self._failed, self._subjects = FailedCalls(), SubjectCount()
        self._assumed_cp1252 = False
        self._usable = self._scored = 0
        self.score_labels: set[str] = set()

    def batches(self) -> Iterator[pa.RecordBatch]:
        """The usable rows of the window, duplicates included, with the columns of `ROW_COLUMNS`."""
        for table in read_tables(self.source, self.window):
            fields = read_fields(table, self.source)
            self.problems.reject(RejectedRow(table.file, line, reason) for line, reason in table.unreadable)
            if table.columns:
                self._columns.add(table, fields.values, fields.scores)
            self._assumed_cp1252 |= table.encoding == "cp1252" and not self.source.encoding
            if len(fields.lines) and (batch := self._usable_rows(table, fields)):
                self._usable += len(batch)
                yield batch
        self._columns.check(self.name, needs_time=self.window != Window())
        self._check_encoding()
        self._check_pairs()

    @property
    def has_subjects(self) -> bool:
        """Whether the rows' subjects are people's ids."""
        return "subject" in self.source.columns or self._subjects.are_ids

    @property
    def has_probabilities(self) -> bool:
        """Where many scores lie outside 0 to 1 they are logits or percentages, and so are those within."""
        outside = self.problems.flaws[Flaw.RANGE]
        return outside <= 1 or outside <= 0.05 * (outside + self._scored)

    def notices(self) -> list[str]:
        notices = [*self._failed.notices(), *self.problems.notices()]
        if not self.has_subjects:
            notices.append(
                "The column 'subject' holds words, not ids, so it is not taken for the person whom a row is "
                'about; if it does name that person, set source.columns.subject = "subject".'
            )
        if not self.has_probabilities:
            notices.append("The log's scores are not probabilities, so none of them is used.")
        if self._assumed_cp1252:
            notices.append(
                "The log is not UTF-8 and was read as cp1252; if that is wrong, set source.encoding."
            )
        return [*notices, *self._columns.notices()]

    def _check_encoding(self) -> None:
        undecodable = self.problems.reasons[UNDECODABLE]
        # Leaving out every row with an accent would skew the sample against the people who write them.
        if undecodable >= 10 and undecodable > 0.001 * self._usable:
            raise AuditError(
                f"{counted(undecodable, 'row')} of {self.name} cannot be decoded; set source.encoding to the "
                'encoding that it was saved in, such as "utf-8", "cp1252" or "cp1251".'
            )

    def _check_pairs(self) -> None:
        pairs = self.problems.reasons[PAIR]
        # One caller's stray pair must not stop every audit of the service.
        if pairs > _STRAY_PAIRS * (pairs + self._usable):
            raise AuditError(
                f"In {counted(pairs, 'row')} of {self.name} {PAIR}; audit a log of single texts, or join the "
                "two in one column and give a Python model that splits them again."
            )

    def _settle_date_order(self) -> DateOrder:
        if self.source.date_order:
            return self.source.date_order
        every = (read_fields(table, self.source).values for table in read_tables(self.source, Window()))
        return settle_date_order(
            (read_values(each["timestamp"]) for each in every if "timestamp" in each), self.name
        )

    def _usable_rows(self, table: Table, fields: Fields) -> pa.RecordBatch | None:
        size, is_image = len(fields.lines), "image" in fields.values
        values: Mapping[str, Values] = defaultdict(lambda: pa.nulls(size, pa.string()), fields.values)
        logged_times = values["timestamp"]
        if isinstance(logged_times, list) or not pa.types.is_timestamp(logged_times.type):
            logged_times = read_values(logged_times)
        times = read_times(logged_times, self.source.timezone, self._date_order)
        if not (within := self._within_window(times)).any():
            return None

        texts, names = without_nul(as_texts(values["image" if is_image else "text"])), self._names(values)
        flaws: dict[Flaw, Array] = defaultdict(lambda: np.zeros(size, bool))
        read = partial(read_probabilities, percent=self.source.percent_scores, flaws=flaws)
        scores = {self._rename(storable(label).strip()): read(each) for label, each in fields.scores.items()}
        self.score_labels.update(scores)
        # One column would name only its own class's rows, and counts of those alone would mislead.
        if is_presumed := len(scores) > 1 and "prediction" not in fields.values:
            names["prediction"] = likeliest(scores)
        score, packed = read(values["score"]), pack_scores(scores, size)
        columns = {"text": texts, "timestamp": times, "score": score, "scores": packed, **names}
        weights, keys = read_weights(values["sampling_fraction"]), hashing.keys(names["id"], texts, times)
        content = hashing.with_weights(hashing.join(list(columns.values())), weights)

        codes = failure_codes(values["status_code"])
        failed = within & as_mask(codes.is_valid())
        self._failed.add(codes.filter(failed), keys[failed], as_mask(names["id"].is_valid())[failed])
        faults = refusal_faults(fields.refusals) | {UNDECODABLE: matches(content, BAD_BYTES, needs=BAD_BYTES)}
        faults |= text_faults(columns, fields.values) | {BAD_FRACTION: as_mask(weights.is_null())}
        faults |= time_faults(times, logged_times, needed=self.window != Window()) | length_faults(names)
        usable = self._reject(faults, within & ~failed, table.file, fields.lines, names["id"])
        self._subjects.add(names["subject"].filter(usable))
        if fields.not_understood is not None:
            flaws[Flaw.OUTPUT] = fields.not_understood
        for flaw, flawed in flaws.items():
            self.problems.note(flaw, table.file, fields.lines[usable & flawed])
        self._scored += int((usable & as_mask(pc.or_(score.is_valid(), pc.not_equal(packed, "")))).sum())

        columns |= {"weight": weights, "key": keys, "content": hashing.hashes(content)}
        columns["is_low"] = pc.less(pc.max_element_wise(score, *scores.values()), DEFAULT_THRESHOLD)
        if is_image:  # only now, so that moving the folder changes no identity
            columns["text"] = as_texts(
                [path and str(table.folder / path.strip()) for path in texts.to_pylist()]
            )
        flags = {"is_image": pa.repeat(is_image, size), "is_presumed": pa.repeat(is_presumed, size)}
        batch = pa.record_batch(columns | flags)
        return batch if usable.all() else batch.filter(usable)

    def _names(self, values: Mapping[str, Values]) -> dict[str, pa.Array]:
        return {
            "id": read_ids(values["id"]),
            "subject": read_ids(values["subject"]),
            "model_version": read_names(values["model_version"]),
            "prediction": read_labels(values["prediction"], self._rename),
            "truth": read_labels(values["truth"], self._rename),
            **{SEGMENT + path: read_names(values[SEGMENT + path]) for path in self.source.segments},
        }

    def _reject(self, faults: Faults, usable: Array, file: str, lines: Array, ids: pa.Array) -> Array:
        """Reports each faulty row under its first reason, and returns which rows are left."""
        for reason, faulty in faults.items():
            rejected = np.flatnonzero(usable & faulty)
            self.problems.reject(
                RejectedRow(
                    file, line, reason, id_ and id_[:MAX_NAME_CHARACTERS].replace(BAD_BYTES, "\ufffd")
                )
                for line, id_ in zip(lines[rejected].tolist(), ids.take(rejected).to_pylist(), strict=True)
            )
            usable = usable & ~faulty
        return usable

    def _within_window(self, times: pa.Array) -> Array:
        """A row with no time may be within it, so it is kept here and reported."""
        outside = np.zeros(len(times), bool)
        for bound, beyond in ((self.window.start, pc.less), (self.window.end, pc.greater_equal)):
            if bound is not None:
                outside |= as_mask(beyond(times, pa.scalar(bound, times.type)))
        return ~outside
