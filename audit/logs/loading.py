"""From a log to the table of its window: repeats and erased rows go, and each class gets one spelling."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from audit.config.source import SourceSettings
from audit.domain.labels import fold_label
from audit.domain.logs import Erased, Prediction, RejectedRow, Window
from audit.domain.phrasing import counted
from audit.errors import AuditError
from audit.logs.columns import SEGMENT
from audit.logs.formats.tables import SEPARATOR
from audit.logs.hashing import ORDERS, hashes, mixed, random_orders
from audit.logs.reader import ROW_COLUMNS, LogReader
from audit.logs.scratch import scratch_database, write_parquet
from audit.logs.window import WindowTable

MAX_STRATA = 5000
MAX_TALLIES = 100_000
MAX_FRACTIONS = 10  # classes named like 0.25
_PAGE_ROWS = 32_768  # brought into Python at once
_ROWS_A_THREAD = 50_000
_MOST_THREADS = 4  # each needs its share of the memory
_SMALL_FILE_BYTES = 4 << 20
_REUSED_IDS = 0.01  # of the window's rows

# `repeat` counts the earlier rows with the same key. Content breaks ties, so that row order cannot.
_REPEATS = """
    SELECT position, key, id IS NOT NULL AS is_duplicate, (row_number() OVER same_key - 1)::UBIGINT AS repeat,
        content <> first(content) OVER same_key AS differs, first(position) OVER same_key AS original
    FROM parsed WHERE key IN (SELECT key FROM parsed GROUP BY key HAVING count(*) > 1)
    WINDOW same_key AS (PARTITION BY key ORDER BY timestamp NULLS LAST, content)
    QUALIFY repeat > 0
"""
# Greek has another small sigma at the end of a word, which `lower` does not know.
_WORDS = r"""
    CREATE MACRO words(text) AS list_filter(
        split(regexp_replace(replace(lower(text), 'ς', 'σ'), '[^\pL\pN ]+', ' ', 'g'), ' '), lambda w: w <> ''
    )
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
    with scratch_database() as (connection, file):
        table = WindowTable(connection, log)
        count = _load(table, file, log.batches(), seed)
        _check_ids(table, count, differing=_drop_duplicates(table, count, seed))
        table.rejected = tuple(_unless_erased(row, excluded) for row in log.problems.rejected)
        if excluded:
            _drop_erased(table, excluded, count)
        _create_predictions(table, file)
        yield table


def find_prediction(source: SourceSettings, prediction_id: str) -> Prediction | None:
    """The row that a sample of the whole log would give for this id, logged or generated."""
    log, keys = LogReader(source, Window()), hashes(pa.array([prediction_id])).tolist()
    if generated := _GENERATED_ID.fullmatch(prediction_id):
        keys.append(int(generated[1], 16))
    with scratch_database() as (connection, file):
        table = WindowTable(connection, log)
        wanted = pa.array(keys, pa.uint64())
        batches = (batch.filter(pc.is_in(batch["key"], wanted)) for batch in log.batches())
        _drop_duplicates(table, _load(table, file, batches, seed=0), seed=0)
        _create_predictions(table, file)
        if found := table.rows(
            "SELECT position FROM predictions WHERE id = ? ORDER BY random", [prediction_id]
        ):
            return table.predictions(found[0])[found[0][0]]
    for row in log.problems.rejected:
        if row.prediction_id == prediction_id:
            raise AuditError(f"Line {row.line} of {row.file} has that id, but {row.reason}; repair the row.")
    return None


def limited_counts(
    table: WindowTable, query: str, is_by_segment: bool, earlier: int = 0
) -> list[tuple[Any, ...]]:
    """The groups of `query`, if they and the `earlier` ones are few enough to store."""
    groups = table.rows(f"{query} LIMIT {MAX_TALLIES + 1}")
    if earlier + len(groups) > MAX_TALLIES:
        remedy = "use a coarser column in source.segments" if is_by_segment else "check source.columns"
        raise AuditError(
            f"The log has over {MAX_TALLIES:,} combinations of version, prediction, truth "
            f"and segment; {remedy}."
        )
    return groups


def stratum_label(label: str | None) -> str:
    """Rows with several labels are one stratum, since their combinations can run into thousands."""
    return '["several"]' if label and label.startswith('["') else fold_label(label or "")


def _load(table: WindowTable, file: str, batches: Iterable[pa.RecordBatch], seed: int) -> int:
    """Returns the number of rows. `parsed` has them all, and `logged` those that have not been `dropped`."""
    segments = {SEGMENT + name: column for name, column in table.segments.items()}
    types = ROW_COLUMNS | dict.fromkeys(segments.values(), pa.string()) | {"position": pa.int64()}
    types |= dict.fromkeys([*ORDERS, "digest_0", "digest_1"], pa.uint64())
    count = 0

    def completed(batch: pa.RecordBatch) -> pa.RecordBatch:
        nonlocal count
        columns = {segments.get(name, name): batch[name] for name in batch.column_names}
        columns |= random_orders(batch["key"].to_numpy(), np.zeros(len(batch), np.uint64), seed)
        columns |= {f"digest_{n}": mixed(batch["content"].to_numpy(), n) for n in (0, 1)}
        count += len(batch)
        return pa.record_batch(columns | {"position": np.arange(count - len(batch), count)})

    categories = ["model_version", "prediction", "truth", "weight", *segments.values()]
    write_parquet(file, pa.schema(types), map(completed, batches), categories)
    table.sql(f"""
        SET threads = {min(1 + count // _ROWS_A_THREAD, os.cpu_count() or 1, _MOST_THREADS)};
        {_WORDS};
        CREATE VIEW parsed AS FROM read_parquet('{file}');
        CREATE TABLE repeats AS {_REPEATS};
        CREATE TABLE dropped AS SELECT position FROM repeats WHERE is_duplicate;
        CREATE VIEW logged AS FROM parsed ANTI JOIN dropped USING (position)
    """)
    return count


def _pages(table: WindowTable, query: str, count: int) -> Iterator[pa.Table]:
    """`query` takes the first and the last of a range of positions below `count`."""
    return (table.sql(query, [start, start + _PAGE_ROWS - 1]) for start in range(0, count, _PAGE_ROWS))


def _check_ids(table: WindowTable, count: int, differing: int) -> None:
    """Row numbers that start again in each file, or a customer's id, would drop much of the traffic."""
    allowed = max(9, _REUSED_IDS * count)
    query = """
        WITH texts AS MATERIALIZED (SELECT position, hash(text) AS text FROM parsed)
        SELECT count(*) FROM repeats JOIN texts own USING (position)
        JOIN texts kept ON kept.position = original WHERE is_duplicate AND own.text <> kept.text
    """
    if differing > allowed and (reused := table.rows(query)[0][0]) > allowed:
        raise AuditError(
            f"{counted(reused, 'row')} of {table.log.name} have the id of another text; set "
            'source.columns.id to a column that identifies one prediction, or to "" if there is none.'
        )


def _drop_duplicates(table: WindowTable, loaded: int, seed: int) -> int:
    """Returns how many differed. Rows with no id stay, as `copies`, since a repeated text is real traffic."""
    [(copies, table.duplicate_count, differing)] = table.rows("""
        SELECT count(*) FILTER (NOT is_duplicate), count(*) FILTER (is_duplicate),
            count(*) FILTER (is_duplicate AND differs) FROM repeats
    """)
    table.sql(f"CREATE TABLE copies (position BIGINT, repeat UBIGINT, {' UBIGINT, '.join(ORDERS)} UBIGINT)")
    query = "SELECT position, repeat, key FROM repeats WHERE NOT is_duplicate AND position BETWEEN ? AND ?"
    for page in filter(len, _pages(table, query, loaded if copies else 0)):
        orders = random_orders(page["key"].to_numpy(), page["repeat"].to_numpy(), seed)
        rows = pa.table({"position": page["position"], "repeat": page["repeat"], **orders})
        table.sql("INSERT INTO copies BY NAME FROM rows", rows=rows)
    if table.duplicate_count:
        table.notices.append(
            f"{counted(table.duplicate_count, 'row')} repeated a logged id; each id counts once."
        )
    if differing:
        table.notices.append(
            f"{counted(differing, 'row')} differed from the earliest row with the same id, which was "
            "kept; check that source.columns.id identifies one prediction."
        )
    return int(differing)


def _drop_erased(table: WindowTable, erased: Erased, loaded: int) -> None:
    """Only a salted hash recognises an erased row, so Python has to see every row."""
    gone: list[int] = []
    query = f"""
        SELECT position, {_ID}, subject, text FROM logged LEFT JOIN copies USING (position)
        WHERE position BETWEEN ? AND ?
    """
    for rows in _pages(table, query, loaded if erased.tags else 0):
        positions, *names = (column.to_pylist() for column in rows.columns)
        gone += compress(positions, erased.covers(*names))
    dropped = table.sql(
        "INSERT INTO dropped SELECT position FROM logged WHERE timestamp < ? OR position IN (FROM gone) "
        "RETURNING position",
        [erased.pruned_before],
        gone=pa.table({"position": pa.array(gone, pa.int64())}),
    )
    if count := len(dropped):
        table.notices.append(
            f"The audit leaves out {counted(count, 'row')} of the log, because of erasure or retention."
        )


def _unless_erased(row: RejectedRow, erased: Erased | None) -> RejectedRow:
    """An id can name a person, so an erased one is not listed again."""
    is_erased = erased and row.prediction_id and erased.covers([row.prediction_id], [None], [""])[0]
    return replace(row, prediction_id=None) if is_erased else row


def _create_predictions(table: WindowTable, file: str) -> None:
    """What `WindowTable` describes. It leaves out what the whole log showed to be unusable."""
    names = ", ".join(["model_version", "prediction", "truth", *table.segments.values()])
    table.sql(f"CREATE TABLE written AS SELECT {names}, count(*) AS rows FROM logged GROUP BY ALL")
    _check_classes(table)
    labels = _usual_spellings(table, ["prediction", "truth"])
    spellings = {"prediction": labels, "truth": labels}
    spellings |= {column: _usual_spellings(table, [column]) for column in table.segments.values()}
    replaced, joins = [f"coalesce(copies.{order}, logged.{order}) AS {order}" for order in ORDERS], []
    for column, usual in spellings.items():
        if changed := [(logged, spelling) for logged, spelling in usual.items() if logged != spelling]:
            table.sql(f"CREATE TABLE {column}_spellings AS {_PAIRS}", _as_lists(changed))
            joins.append(f"LEFT JOIN {column}_spellings ON {column}_spellings.written = logged.{column}")
            replaced.append(f"coalesce({column}_spellings.usual, logged.{column}) AS {column}")
    scores = "MAP {}::MAP(VARCHAR, DOUBLE)"
    if table.log.score_labels and table.log.has_probabilities:
        by_fold = {fold_label(label): label for label in labels.values()}
        scored = [(label, by_fold.get(fold_label(label), label)) for label in table.log.score_labels]
        table.sql("SET VARIABLE score_labels = map(?::VARCHAR[], ?::VARCHAR[])", _as_lists(scored))
        table.sql(_SCORES)
        scores = "unpack_scores(scores)"
    # Each query of a view is planned anew, which for a small log takes longer than a copy.
    table.sql(f"""
        CREATE {"TABLE" if Path(file).stat().st_size < _SMALL_FILE_BYTES else "VIEW"} predictions AS
        SELECT * REPLACE (coalesce(score, scores[prediction]) AS score) FROM (
            SELECT logged.* EXCLUDE (key, content) REPLACE (
                {_ID} AS id, {scores} AS scores, {", ".join(replaced)},
                if({table.log.has_subjects}, subject, NULL) AS subject,
                if({table.log.has_probabilities}, score, NULL) AS score
            )
            FROM logged LEFT JOIN copies USING (position) {" ".join(joins)}
        )
    """)


def _as_lists(pairs: Sequence[tuple[str, str]]) -> list[list[str]]:
    return [[pair[side] for pair in pairs] for side in (0, 1)]


def _usual_spellings(table: WindowTable, columns: Sequence[str]) -> dict[str, str]:
    """For each value of these columns, its commonest spelling. The first column outvotes the second."""
    uses: defaultdict[str, list[int]] = defaultdict(lambda: [0] * len(columns))
    for number, column in enumerate(columns):
        query = f"SELECT {column}, sum(rows) FROM written WHERE {column} <> '' GROUP BY ALL"
        for value, count in limited_counts(table, query, column in table.segments.values()):
            uses[value][number] = count
    usual = {fold_label(value): value for value in sorted(uses, key=lambda value: (uses[value], value))}
    return {value: usual[fold_label(value)] for value in uses}


def _check_classes(table: WindowTable) -> None:
    pairs = table.rows(f"SELECT DISTINCT model_version, prediction FROM written LIMIT {MAX_TALLIES}")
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
