"""A seeded, stratified and weighted sample of a window, which does not depend on row order."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import chain
from typing import Any

import numpy as np
import pyarrow as pa

from audit.config.source import SampleSettings, SourceSettings
from audit.domain.logs import Erased, LoggedVersion, Sample, Sampled, Tally, Window
from audit.logs.hashing import mixed
from audit.logs.loading import limited_counts, open_window, stratum_label
from audit.logs.mentions import find_mentions
from audit.logs.window import WindowTable, in_utc


def draw_sample(
    source: SourceSettings,
    sample: SampleSettings,
    window: Window,
    *,
    watch: Collection[str] = (),
    per_term: int = 40,
    pool_size: int = 2000,
    excluded: Erased | None = None,
) -> Sample:
    """`watch` holds words and phrases whose mentions are wanted. `excluded` rows count as never logged."""
    with open_window(source, window, excluded) as table:
        return sample_window(table, sample, watch, per_term, pool_size)


def sample_window(
    table: WindowTable,
    sample: SampleSettings,
    watch: Collection[str] = (),
    per_term: int = 40,
    pool_size: int = 2000,
) -> Sample:
    """`draw_sample` for a window that is already open."""
    # Sums do not depend on row order.
    [(population, served, first, last, *sums)] = table.rows(f"""
        SELECT count(*), coalesce(sum(weight), 0), min(timestamp), max(timestamp),
            sum({mixed("content", 0)}), sum({mixed("content", 1)})
        FROM predictions
    """)
    notices = table.log.notices()
    if round(served) > population:
        notices.append(
            f"The service logged only a share of its calls: the {population:,} usable rows stand "
            f"for about {served:,.0f} predictions, and each is weighted by its sampling fraction."
        )
    tallies, weights = _tallies(table), _stratified(table, sample)
    pool_query = f"SELECT position FROM predictions ORDER BY {table.random_order(sample.seed, 1)} LIMIT ?"
    pool = table.sql(pool_query, [pool_size])["position"].to_pylist()
    mentions = find_mentions(table, watch, table.random_order(sample.seed, 2), per_term, population)
    predictions = table.predictions(chain(weights, pool, mentions))
    sampled = (Sampled(predictions[position], weight) for position, weight in weights.items())
    versions = table.rows("""
        SELECT model_version, count(*), min(timestamp), max(timestamp) FROM predictions
        WHERE model_version <> '' GROUP BY ALL ORDER BY ALL
    """)
    return Sample(
        source=table.log.name,
        rows=tuple(sorted(sampled, key=lambda row: row.prediction.id)),
        population=population,
        digest="".join(f"{int(number or 0) % 2**64:016x}" for number in (*sums, population)),
        observed=Window(in_utc(first), in_utc(last)),
        versions=tuple(LoggedVersion(name, rows, *map(in_utc, span)) for name, rows, *span in versions),
        tallies=tallies,
        rejected=table.rejected,
        rejected_count=table.log.problems.reasons.total(),
        duplicate_count=table.duplicate_count,
        pool=tuple(predictions[position] for position in pool),
        mentions=tuple(predictions[position] for position in mentions),
        notices=(*notices, *table.notices),
    )


def _tallies(table: WindowTable) -> tuple[Tally, ...]:
    tallies: list[Tally] = []
    for segment, column in [(None, "NULL::VARCHAR"), *sorted(table.segments.items())]:
        query = f"""
            SELECT {column}, model_version, prediction, truth, count(*), sum(weight) FROM predictions
            GROUP BY ALL ORDER BY ALL NULLS FIRST
        """
        for value, version, label, truth, rows, weight in limited_counts(
            table, query, bool(segment), len(tallies)
        ):
            # Rounded, since a sum's last digits depend on the order of the rows.
            stands_for = None if weight == rows else float(f"{weight:.9g}")
            tallies.append(Tally(segment, value, version, label, truth, rows, stands_for))
    return tuple(tallies)


def _stratified(table: WindowTable, sample: SampleSettings) -> dict[int, float]:
    """The position and the weight of each row drawn."""
    strata = _strata(table, sample.size)
    if not strata:
        return {}
    totals = [sum(group["rows"] for group in stratum) for stratum in strata]
    shares = allocate(totals, sample.size)
    groups = [
        group | {"stratum": number, "share": shares[number], "stands_for": totals[number] / shares[number]}
        for number, stratum in enumerate(strata)
        for group in stratum
    ]
    # With a constant limit on the rank, DuckDB keeps only each stratum's best rows instead of sorting all.
    query = f"""
        SELECT position, stands_for * weight FROM (
            SELECT position, weight, share, stands_for,
                row_number() OVER (PARTITION BY stratum ORDER BY {table.random_order(sample.seed)}) AS rank
            FROM predictions p JOIN groups
            ON version = coalesce(model_version, '') AND label = coalesce(prediction, '')
                AND low = coalesce(is_low, false)
            QUALIFY rank <= {max(shares)}
        ) WHERE rank <= share
    """
    return dict(table.rows(query, groups=pa.Table.from_pylist(groups)))


def _strata(table: WindowTable, size: int) -> list[list[dict[str, Any]]]:
    """The groups of rows that make up each stratum, which is one version and class.

    The score tells the class where no label does, and where most scores are low: a pipeline logs
    a yes/no model's highest label whether it fires or not.
    """
    groups = table.sql("""
        SELECT coalesce(model_version, '') AS version, coalesce(prediction, '') AS label,
            coalesce(is_low, false) AS low, count(*) AS rows
        FROM predictions GROUP BY ALL
    """).to_pylist()
    by_score = 2 * sum(group["rows"] for group in groups if group["low"]) > sum(
        group["rows"] for group in groups
    )
    classes = defaultdict(list)
    for group in groups:
        is_low = group["low"] and (by_score or not group["label"])
        classes[group["version"], stratum_label(group["label"]), is_low].append(group)
    strata = [classes[name] for name in sorted(classes)]
    if len(strata) <= size:
        return strata
    # A stratum with no draw would bias the weights, so with too many the smallest are drawn as one.
    strata.sort(key=lambda stratum: -sum(group["rows"] for group in stratum))
    return [*strata[: size // 2], list(chain(*strata[size // 2 :]))]


def allocate(counts: Sequence[int], size: int) -> list[int]:
    """Half the sample is shared equally among the strata, so that rare ones are seen; the rest by size."""
    available = np.array(counts, np.int64)
    if size >= available.sum():
        return list(counts)
    shares = np.minimum(available, max(1, size // (2 * len(counts))))
    left = size - int(shares.sum())
    whole, remainders = np.divmod((available - shares) * left, (available - shares).sum())
    whole[np.argsort(-remainders, kind="stable")[: left - whole.sum()]] += 1
    return (shares + whole).tolist()
