"""The usable rows of a window as a DuckDB table, which SQL can ask anything."""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import UTC, datetime
from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyConnection

from audit.domain.logs import Prediction, RejectedRow
from audit.logs.reader import LogReader
from audit.logs.values import rounding

Parameters = Sequence[Any] | Mapping[str, Any]


def in_utc(time: datetime | None) -> datetime | None:
    return time and time.astimezone(UTC)


class WindowTable:
    """`sql` reads the table `predictions`, which has one row for each usable prediction, in no order:

    id                   logged, or generated from the text and the time; a repeated id is there once
    text, is_image       for an image, its path
    timestamp            in UTC
    model_version, subject
    prediction, truth    each class in its commonest spelling; several labels are a JSON list
    is_presumed          whether `prediction` is only the likeliest of the scores
    score                the probability of `prediction`, if logged
    scores               a map from label to logged probability, as in `scores['spam']`
    is_low               whether the highest logged score is below one half
    weight               the predictions that the row stands for, if the service logs only a share
    segment_0, ...       in their commonest spelling; `segments` names the column of each
    position             what `predictions` takes; it depends on row order, so never sort by it
    random               a number below 2**64 from the seed and the id; sort by it to draw rows
    pool_order, mention_order   two more such numbers, independent of it
    digest_0, digest_1   two hashes of all that the log says about the row

    The SQL function `words(text)` gives the list of a text's words, with case folded.
    """

    def __init__(self, connection: DuckDBPyConnection, log: LogReader) -> None:
        self._connection, self.log = connection, log
        self.segments = {name: f"segment_{n}" for n, name in enumerate(dict.fromkeys(log.source.segments))}
        self.duplicate_count = 0
        self.rejected: tuple[RejectedRow, ...] = ()
        self.notices: list[str] = []  # about rows that were left out

    def sql(self, query: str, parameters: Parameters = (), **tables: pa.Table) -> pa.Table:
        """`parameters` fill `?` or `$name`. The query can also read each of `tables` by its name."""
        # DuckDB can miss a signal, so this thread only waits, where Python can deliver one.
        with ThreadPoolExecutor(1) as thread:
            result = thread.submit(self._run, query, parameters, tables)
            try:
                return result.result()
            finally:
                while wait([result], timeout=0.01).not_done:
                    self._connection.interrupt()

    def _run(self, query: str, parameters: Parameters, tables: Mapping[str, pa.Table]) -> pa.Table:
        for name, table in tables.items():
            self._connection.register(name, table)
        relation = self._connection.sql(query, params=parameters or None)  # None unless the query gives rows
        result = pa.table({}) if relation is None else relation.to_arrow_table()
        for name in tables:
            self._connection.unregister(name)
        return result

    def rows(self, query: str, parameters: Parameters = (), **tables: pa.Table) -> list[tuple[Any, ...]]:
        """The result of `sql` as Python values."""
        columns = self.sql(query, parameters, **tables).columns
        return list(zip(*(column.to_pylist() for column in columns), strict=True))

    def predictions(self, positions: Iterable[int]) -> dict[int, Prediction]:
        """The rows at these positions."""
        chosen = pa.table({"position": pa.array(positions, pa.int64())})
        found = self.sql("FROM predictions SEMI JOIN chosen USING (position)", chosen=chosen)
        return {row["position"]: self._prediction(row) for row in found.to_pylist()}

    def _prediction(self, row: Mapping[str, Any]) -> Prediction:
        scores = dict(row["scores"])
        logged = [*scores.values(), *([] if row["score"] is None else [row["score"]])]
        return Prediction(
            id=row["id"],
            text=row["text"],
            is_image=row["is_image"],
            predicted_at=in_utc(row["timestamp"]),
            model_version=row["model_version"],
            label=row["prediction"],
            is_label_presumed=row["is_presumed"],
            score=row["score"],
            scores=scores,
            score_rounding=max(map(rounding, logged), default=0.0),
            truth=row["truth"],
            subject=row["subject"],
            segments={name: row[column] for name, column in self.segments.items() if row[column] is not None},
        )
