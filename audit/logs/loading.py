"""From a log to the table of its window: repeats and erased rows go, and each class gets one spelling."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from itertools import compress
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection

from audit.config.source import SourceSettings
from audit.domain.labels import fold_label
from audit.domain.logs import Erased, Prediction, RejectedRow, Window
from audit.errors import AuditError
from audit.logs.columns import SEGMENT
from audit.logs.formats.tables import SEPARATOR
from audit.logs.hashing import SPLITMIX_MACROS, hashes, mixed
from audit.logs.problems import count_rows
from audit.logs.reader import ROW_COLUMNS, LogReader
from audit.logs.scratch import scratch_database
from audit.logs.window import WindowTable

MAX_STRATA = 5000
MAX_TALLIES = 100_000
MAX_FRACTIONS = 10  # classes named like 0.25
_ERASURE_ROWS = 16_384  # tested at once
_LOT_BYTES = 24 << 20
_REUSED_IDS = 0.01  # of the window's rows

# `repeat` counts the earlier rows with the same key. Content breaks ties, so that row order cannot.
_REPEATS = """
    SELECT position, key, id IS NOT NULL AS is_duplicate, (row_number() OVER same_key - 1)::UBIGINT AS repeat,
        content <> first(content) OVER same_key AS differs,
        hash(text) <> first(hash(text)) OVER same_key AS has_other_text
    FROM logged WHERE key IN (SELECT key FROM logged GROUP BY key HAVING count(*) > 1)
    WINDOW same_key AS (PARTITION BY key ORDER BY timestamp NULLS LAST, content)
    QUALIFY repeat > 0
"""
# `lower` does not know that Greek has another small sigma at the end of a word.
_WORDS = r"""
    CREATE MACRO lower_case(text) AS
        lower(if(contains(text, 'Σ'), regexp_replace(text, '(\pL)Σ($|\PL)', '\1ς\2', 'g'), text));
    CREATE MACRO words(text) AS
        list_filter(split(regexp_replace(lower_case(text), '[^\pL\pN ]+', ' ', 'g'), ' '), lambda w: w <> '')
"""
_PAIRS = "SELECT unnest(?::VARCHAR[]) AS written, unnest(?::VARCHAR[]) AS usual"
# Undoes `pack_scores`. Of two spellings of one label in a row, the last counts.
_SCORES = f"""
    CREATE MACRO spelled(labels) AS [coalesce(getvariable('score_labels')[label], label) FOR label IN labels];
    CREATE MACRO last_of_each(labels, scores) AS map_from_entries(
        list_filter(list_zip(labels, scores), lambda pair, n: pair[1] NOT IN labels[n + 1 :])
    );
    CREATE MACRO unpack_scores(packed) AS if(packed = '', MAP {{}}, last_of_each(
        spelled(split(packed, '{SEPARATOR}')[2:-1:2]), split(packed, '{SEPARATOR}')[3:-1:2]::DOUBLE[]
    ))
"""
_ID = "coalesce(id, printf('row-%016x', logged.key) || coalesce('-' || (repeat + 1), ''))"
_GENERATED_ID = re.compile(r"row-([0-9a-f]{16})(-\d+)?")


@contextmanager
def open_window(
    source: SourceSettings, window: Window, excluded: Erased | None = None, seed: int = 0
) -> Iterator[WindowTable]:
    """Reads the log once. `excluded` rows count as never logged."""
    log = LogReader(source, window)
    with scratch_database() as connection:
        table = WindowTable(connection, log)
        count = _load(connection, table, log.batches(), seed)
        _check_ids(table, count)
        _drop_duplicates(table)
        table.rejected = tuple(_unless_erased(row, excluded) for row in log.problems.rejected)
        if excluded:
            _drop_erased(table, excluded, count)
        _create_predictions(table)
        yield table


def find_prediction(source: SourceSettings, prediction_id: str) -> Prediction | None:
    """The row that a sample of the whole log would give for this id, logged or generated."""
    log, keys = LogReader(source, Window()), hashes(pa.array([prediction_id])).tolist()
    if generated := _GENERATED_ID.fullmatch(prediction_id):
        keys.append(int(generated[1], 16))
    with scratch_database() as connection:
        table = WindowTable(connection, log)
        _load(
            connection,
            table,
            (batch.filter(pc.is_in(batch["key"], pa.array(keys, pa.uint64()))) for batch in log.batches()),
        )
        _drop_duplicates(table)
        _create_predictions(table)
        if found := table.rows(
            "SELECT position FROM predictions WHERE id = ? ORDER BY random", [prediction_id]
        ):
            return table.predictions(found[0])[found[0][0]]
    for row in log.problems.rejected:
        if row.prediction_id == prediction_id:
            raise AuditError(f"Line {row.line} of {row.file} has that id, but {row.reason}; repair the row.")
    return None


def limited_counts(
    table: WindowTable, query: str, is_by_segment: bool, counted: int = 0
) -> list[tuple[Any, ...]]:
    """The groups of `query`, if they and the `counted` ones are few enough to store."""
    groups = table.rows(f"{query} LIMIT {MAX_TALLIES + 1}")
    if counted + len(groups) > MAX_TALLIES:
        remedy = "use a coarser column in source.segments" if is_by_segment else "check source.columns"
        raise AuditError(
            f"The log has over {MAX_TALLIES:,} combinations of version, prediction, truth "
            f"and segment; {remedy}."
        )
    return groups


def stratum_label(label: str | None) -> str:
    """Rows with several labels are one stratum, since their combinations can run into thousands."""
    return '["several"]' if label and label.startswith('["') else fold_label(label or "")


def _load(
    connection: DuckDBPyConnection, table: WindowTable, batches: Iterable[pa.RecordBatch], seed: int = 0
) -> int:
    """Fills `logged` and `repeats`, and returns the number of rows."""
    types = ROW_COLUMNS | dict.fromkeys(table.segments.values(), "VARCHAR") | {"position": "BIGINT"}
    declared = ", ".join(f"{column} {kind}" for column, kind in types.items())
    segments = {SEGMENT + name: column for name, column in table.segments.items()}

    def insert(rows: pa.Table) -> None:
        identified = connection.from_arrow(rows).project(f"*, {mixed('key', 0)} AS identity")
        identified.project(f"{', '.join(types)}, {mixed('identity', seed)}").insert_into("logged")

    # Within one transaction DuckDB writes rows to the file as they come.
    table.sql(f"{SPLITMIX_MACROS}; {_WORDS}; BEGIN; CREATE TABLE logged ({declared}, random UBIGINT)")
    count = 0
    with ThreadPoolExecutor(1) as thread:  # inserts one lot while the next is read
        inserted = thread.submit(lambda: None)
        for rows in _lots(batches):
            rows = rows.rename_columns(segments).append_column("position", [count + np.arange(len(rows))])
            count += len(rows)
            inserted.result()
            inserted = thread.submit(insert, rows)
        inserted.result()
    table.sql(f"""
        COMMIT;
        CREATE TABLE repeats AS SELECT *, {mixed("identity", seed)} AS random
        FROM (SELECT *, {mixed("key", 0)} + repeat AS identity FROM ({_REPEATS}))
    """)
    return count


def _lots(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.Table]:
    """An insert takes milliseconds however small it is, and a log may have thousands of small files."""
    lot, size = [], 0
    for batch in filter(len, batches):
        lot.append(batch)
        if (size := size + batch.get_total_buffer_size()) >= _LOT_BYTES:
            yield pa.Table.from_batches(lot)
            lot, size = [], 0
    if lot:
        yield pa.Table.from_batches(lot)


def _check_ids(table: WindowTable, count: int) -> None:
    """Row numbers that start again in each file, or a customer's id, would drop much of the traffic."""
    [(reused,)] = table.rows("SELECT count(*) FROM repeats WHERE is_duplicate AND has_other_text")
    if reused >= 10 and reused > _REUSED_IDS * count:
        raise AuditError(
            f"{count_rows(reused)} of {table.log.name} have the id of another text; set source.columns.id "
            'to a column that identifies one prediction, or to "" if there is none.'
        )


def _drop_duplicates(table: WindowTable) -> None:
    """Rows with no id stay, since a repeated text is real traffic."""
    [(table.duplicate_count, differing)] = table.rows(
        "SELECT count(*), count(*) FILTER (differs) FROM repeats WHERE is_duplicate"
    )
    table.sql("""
        DELETE FROM logged WHERE position IN (SELECT position FROM repeats WHERE is_duplicate);
        DELETE FROM repeats WHERE is_duplicate
    """)
    if table.duplicate_count:
        table.notices.append(
            f"{count_rows(table.duplicate_count)} repeated a logged id; each id counts once."
        )
    if differing:
        table.notices.append(
            f"{count_rows(differing)} differed from the earliest row with the same id, which was "
            "kept; check that source.columns.id identifies one prediction."
        )


def _drop_erased(table: WindowTable, erased: Erased, loaded: int) -> None:
    """Only a salted hash recognises an erased row, so Python has to see every row."""
    gone: list[int] = []
    query = f"""
        SELECT position, {_ID}, subject, text FROM logged LEFT JOIN repeats USING (position)
        WHERE position BETWEEN ? AND ?
    """
    for start in range(0, loaded if erased.tags else 0, _ERASURE_ROWS):
        rows = table.sql(query, [start, start + _ERASURE_ROWS - 1])
        positions, *names = (column.to_pylist() for column in rows.columns)
        gone += compress(positions, erased.covers(*names))
    deleted = table.sql(
        "DELETE FROM logged WHERE timestamp < ? OR position IN (FROM gone) RETURNING position",
        [erased.pruned_before],
        gone=pa.table({"position": pa.array(gone, pa.int64())}),
    )
    if count := len(deleted):
        table.notices.append(
            f"The audit leaves out {count_rows(count)} of the log, because of erasure or retention."
        )


def _unless_erased(row: RejectedRow, erased: Erased | None) -> RejectedRow:
    """An id can name a person, so an erased one is not listed again."""
    is_erased = erased and row.prediction_id and erased.covers([row.prediction_id], [None], [""])[0]
    return replace(row, prediction_id=None) if is_erased else row


def _create_predictions(table: WindowTable) -> None:
    """The view that `WindowTable` describes. It leaves out what the whole log showed to be unusable."""
    _check_classes(table)
    labels = _usual_spellings(table, ["prediction", "truth"])
    spellings = {"prediction": labels, "truth": labels}
    spellings |= {column: _usual_spellings(table, [column]) for column in table.segments.values()}
    spelled, joins = [], []
    for column, usual in spellings.items():
        changed = [(logged, spelling) for logged, spelling in usual.items() if logged != spelling]
        table.sql(f"CREATE TABLE {column}_spellings AS {_PAIRS}", _as_lists(changed))
        spelled.append(f"coalesce({column}_spellings.usual, logged.{column}) AS {column}")
        joins.append(f"LEFT JOIN {column}_spellings ON {column}_spellings.written = logged.{column}")
    by_fold = {fold_label(label): label for label in labels.values()}
    scored = [(label, by_fold.get(fold_label(label), label)) for label in table.log.score_labels]
    table.sql("SET VARIABLE score_labels = map(?::VARCHAR[], ?::VARCHAR[])", _as_lists(scored))
    table.sql(f"""
        {_SCORES};
        CREATE VIEW predictions AS
        SELECT * REPLACE (coalesce(score, scores[prediction]) AS score) FROM (
            SELECT {_ID} AS id, text, is_image, timestamp, model_version, {", ".join(spelled)},
                if({table.log.has_subjects}, subject, NULL) AS subject,
                if({table.log.has_probabilities}, score, NULL) AS score,
                unpack_scores(if({table.log.has_probabilities}, scores, '')) AS scores,
                is_presumed, is_low, weight, position, content,
                coalesce(repeats.random, logged.random) AS random
            FROM logged LEFT JOIN repeats USING (position) {" ".join(joins)}
        )
    """)


def _as_lists(pairs: Sequence[tuple[str, str]]) -> list[list[str]]:
    return [[pair[side] for pair in pairs] for side in (0, 1)]


def _usual_spellings(table: WindowTable, columns: Sequence[str]) -> dict[str, str]:
    """For each value of these columns, its commonest spelling. The first column outvotes the second."""
    uses: defaultdict[str, list[int]] = defaultdict(lambda: [0] * len(columns))
    for number, column in enumerate(columns):
        query = f"SELECT {column}, count(*) FROM logged WHERE {column} <> '' GROUP BY ALL"
        for value, count in limited_counts(table, query, column in table.segments.values()):
            uses[value][number] = count
    usual = {fold_label(value): value for value in sorted(uses, key=lambda value: (uses[value], value))}
    return {value: usual[fold_label(value)] for value in uses}


def _check_classes(table: WindowTable) -> None:
    pairs = table.rows(f"SELECT DISTINCT model_version, prediction FROM logged LIMIT {MAX_TALLIES}")
    strata = {(version, stratum_label(label)) for version, label in pairs}
    if len({label for _, label in strata if re.fullmatch(r"0[.,]\d+", label)}) > MAX_FRACTIONS:
        raise AuditError(
            "The log's predictions are probabilities, not classes; name their class and their column, "
            'as in source.score_columns = { spam = "prediction" }.'
        )
    if len(strata) > MAX_STRATA:
        raise AuditError(
            f"The log has over {MAX_STRATA:,} pairs of version and predicted class; check that "
            "source.columns.prediction holds classes rather than scores or texts."
        )
