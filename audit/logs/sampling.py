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

Group = dict[str, Any]  # a `model_version`, `prediction` and `is_low`, and the number of `rows` with them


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
    with open_window(source, window, excluded, sample.seed) as table:
        return sample_window(table, sample.size, watch, per_term, pool_size)


def sample_window(
    table: WindowTable,
    size: int,
    watch: Collection[str] = (),
    per_term: int = 40,
    pool_size: int = 2000,
) -> Sample:
    """`draw_sample` for a window that is already open."""
    tallies = _tallies(table)
    # Sums do not depend on row order, so two of them make the digest.
    groups = table.sql(f"""
        SELECT model_version, prediction, is_low, count(*) AS rows, sum(weight) AS served,
            min(timestamp) AS first, max(timestamp) AS last,
            sum({mixed("content", 0)}) AS sum_0, sum({mixed("content", 1)}) AS sum_1
        FROM predictions GROUP BY ALL
    """)
    totals = "coalesce(sum(rows), 0)::BIGINT, min(first), max(last)"
    [(population, first, last, served, *sums)] = table.rows(
        f"SELECT {totals}, sum(served), sum(sum_0), sum(sum_1) FROM groups", groups=groups
    )
    versions = table.rows(
        f"SELECT model_version, {totals} FROM groups WHERE model_version <> '' GROUP BY ALL ORDER BY ALL",
        groups=groups,
    )
    notices = table.log.notices()
    if round(served or 0) > population:
        notices.append(
            f"The service logged only a share of its calls: the {population:,} usable rows stand "
            f"for about {served:,.0f} predictions, and each is weighted by its sampling fraction."
        )
    weights = _stratified(
        table, groups.select(["model_version", "prediction", "is_low", "rows"]).to_pylist(), size
    )
    pool_query = f"SELECT position FROM predictions ORDER BY {table.random_order(1)} LIMIT ?"
    pool = table.sql(pool_query, [pool_size])["position"].to_pylist()
    mentions = find_mentions(table, watch, table.random_order(2), per_term, population)
    predictions = table.predictions(chain(weights, pool, mentions))
    sampled = (Sampled(predictions[position], weight) for position, weight in weights.items())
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


def _stratified(table: WindowTable, groups: list[Group], size: int) -> dict[int, float]:
    """The position and the weight of each row drawn."""
    strata = _strata(groups, size)
    if not strata:
        return {}
    totals = [sum(group["rows"] for group in stratum) for stratum in strata]
    shares = allocate(totals, size)
    groups = [
        group | {"stratum": number, "share": shares[number], "total": totals[number]}
        for number, stratum in enumerate(strata)
        for group in stratum
    ]
    # Only about 2 * share + 100 rows are sorted. The chance that fewer than `share` pass is below 1e-21.
    query = """
        SELECT position, total / share * weight FROM predictions p JOIN groups g
        ON p.model_version IS NOT DISTINCT FROM g.model_version::VARCHAR
            AND p.prediction IS NOT DISTINCT FROM g.prediction::VARCHAR
            AND p.is_low IS NOT DISTINCT FROM g.is_low
        WHERE random / 2 ** 64 <= (2 * share + 100) / total
        QUALIFY row_number() OVER (PARTITION BY stratum ORDER BY random) <= share
    """
    return dict(table.rows(query, groups=pa.Table.from_pylist(groups)))


def _strata(groups: list[Group], size: int) -> list[list[Group]]:
    """The groups of rows that make up each stratum, which is one version and class.

    The score tells the class where no label does, and where most scores are low: a pipeline logs
    a yes/no model's highest label whether it fires or not.
    """
    by_score = 2 * sum(group["rows"] for group in groups if group["is_low"]) > sum(
        group["rows"] for group in groups
    )
    classes = defaultdict(list)
    for group in groups:
        is_low = bool(group["is_low"]) and (by_score or not group["prediction"])
        classes[group["model_version"] or "", stratum_label(group["prediction"]), is_low].append(group)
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
