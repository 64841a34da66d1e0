"""A seeded, stratified and weighted sample of a window, which does not depend on row order."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from itertools import chain
from typing import Any

import numpy as np
import pyarrow as pa

from audit.config.source import SampleSettings, SourceSettings
from audit.domain.logs import Erased, LoggedVersion, Sample, Sampled, Tally, Window
from audit.logs.loading import limited_counts, open_window, stratum_label
from audit.logs.mentions import find_mentions
from audit.logs.window import WindowTable, in_utc

_GROUP = ("model_version", "prediction", "is_low")
Group = dict[str, Any]  # the rows that agree in those: their number, sums, and first and last times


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
        return _sample(table, sample.size, watch, per_term, pool_size)


def _sample(table: WindowTable, size: int, watch: Collection[str], per_term: int, pool_size: int) -> Sample:
    table.sql(f"""
        CREATE OR REPLACE TABLE counts AS
        SELECT {", ".join([*_GROUP, "truth", *table.segments.values()])},
            count(*) AS rows, sum(weight) AS served,
            min(timestamp) AS first, max(timestamp) AS last, sum(digest_0) AS sum_0, sum(digest_1) AS sum_1
        FROM predictions GROUP BY ALL
    """)
    tallies = _tallies(table)
    groups = table.sql(f"""
        SELECT {", ".join(_GROUP)}, sum(COLUMNS('rows|served|sum_')), min(first) AS first, max(last) AS last
        FROM counts GROUP BY ALL
    """).to_pylist()
    # Sums do not depend on row order, so three of them make the digest.
    *sums, population = (sum(int(group[name]) for group in groups) for name in ("sum_0", "sum_1", "rows"))
    served = sum(group["served"] for group in groups)
    versions = defaultdict(list)
    for group in groups:
        versions[group["model_version"]].append(group)
    notices = table.log.notices()
    if round(served) > population:
        notices.append(
            f"The service logged only a share of its calls: the {population:,} usable rows stand "
            f"for about {served:,.0f} predictions, and each is weighted by its sampling fraction."
        )
    weights = _stratified(table, groups, size)
    pool = [
        row
        for (row,) in table.rows("SELECT position FROM predictions ORDER BY pool_order LIMIT ?", [pool_size])
    ]
    mentions = find_mentions(table, watch, per_term, population)
    predictions = table.predictions(chain(weights, pool, mentions))
    sampled = (Sampled(predictions[position], weight) for position, weight in weights.items())
    return Sample(
        source=table.log.name,
        rows=tuple(sorted(sampled, key=lambda row: row.prediction.id)),
        population=population,
        digest="".join(f"{number % 2**64:016x}" for number in (*sums, population)),
        observed=Window(*_span(groups)),
        versions=tuple(
            LoggedVersion(name, _rows(versions[name]), *_span(versions[name]))
            for name in sorted(filter(None, versions))
        ),
        tallies=tallies,
        rejected=table.rejected,
        rejected_count=table.log.problems.reasons.total(),
        duplicate_count=table.duplicate_count,
        pool=tuple(predictions[position] for position in pool),
        mentions=tuple(predictions[position] for position in mentions),
        notices=(*notices, *table.notices),
    )


def _rows(groups: Iterable[Group]) -> int:
    return sum(int(group["rows"]) for group in groups)


def _span(groups: list[Group]) -> tuple[datetime | None, datetime | None]:
    times = [group[end] for group in groups for end in ("first", "last") if group[end]]
    return in_utc(min(times, default=None)), in_utc(max(times, default=None))


def _tallies(table: WindowTable) -> tuple[Tally, ...]:
    tallies: list[Tally] = []
    for segment, column in [(None, "NULL::VARCHAR"), *sorted(table.segments.items())]:
        query = f"""
            SELECT {column}, model_version, prediction, truth, sum(rows)::BIGINT, sum(served) FROM counts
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
    totals = [_rows(stratum) for stratum in strata]
    shares = allocate(totals, size)
    groups = [
        {name: group[name] for name in _GROUP}
        | {"stratum": number, "share": shares[number], "total": totals[number]}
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
    by_score = 2 * _rows(group for group in groups if group["is_low"]) > _rows(groups)
    classes = defaultdict(list)
    for group in groups:
        is_low = bool(group["is_low"]) and (by_score or not group["prediction"])
        classes[group["model_version"] or "", stratum_label(group["prediction"]), is_low].append(group)
    strata = [classes[name] for name in sorted(classes)]
    if len(strata) <= size:
        return strata
    # A stratum with no draw would bias the weights, so with too many the smallest are drawn as one.
    strata.sort(key=lambda stratum: -_rows(stratum))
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
