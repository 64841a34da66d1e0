"""A seeded, stratified and weighted sample of a window, which does not depend on row order."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import chain

import numpy as np

from audit.config.source import SampleSettings, SourceSettings
from audit.domain.logs import Erased, RejectedRow, Sample, Sampled, Window
from audit.errors import AuditError
from audit.sources.census import Census
from audit.sources.draw import Lowest, allocate, merge_small
from audit.sources.log import Log
from audit.sources.mentions import Mentions
from audit.sources.remarks import count_rows
from audit.sources.rows import mix
from audit.sources.spool import Spool, spool_rows

_REUSED_IDS = 0.01  # of the window's rows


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
    log, census = Log(source, window), Census(source.segments)
    strata, pool, mentions = Lowest(sample.size), Lowest(pool_size), Mentions(watch, per_term)
    with spool_rows(log.batches()) as spool:
        _check_ids(spool, log.name)
        for rows in spool.scan(excluded):
            priorities = mix(rows.identities, sample.seed)
            strata.offer(census.add(rows), priorities, rows.positions)
            # Orders of their own, so that neither is just the sample again.
            pool.offer(np.zeros(len(priorities), np.int64), mix(priorities, 1), rows.positions)
            if mentions.terms and rows.batch["is_image"].false_count:
                mentions.offer(rows.column("text"), mix(priorities, 2), rows.positions)
        weights = dict(_stratified(census, strata, sample.size))
        pooled, mentioned = pool.positions.tolist(), dict.fromkeys(mentions.lowest.positions.tolist())
        spell = census.speller()
        predictions = {}
        for position, row in spool.fetch(chain(weights, pooled, mentioned)):
            predictions[position] = log.prediction(row, int(spool.repeats[position]), spell)
            if position in weights:
                weights[position] *= row["weight"]
    sampled = (Sampled(predictions[position], weight) for position, weight in weights.items())
    return Sample(
        source=log.name,
        rows=tuple(sorted(sampled, key=lambda row: row.prediction.id)),
        population=census.population,
        digest=census.digest,
        observed=census.observed,
        versions=census.versions(),
        tallies=census.tallies(),
        rejected=tuple(_unless_erased(row, excluded) for row in log.remarks.rejected),
        rejected_count=log.remarks.reasons.total(),
        duplicate_count=spool.duplicates,
        pool=tuple(predictions[position] for position in pooled),
        mentions=tuple(predictions[position] for position in mentioned),
        notices=(*log.notices(), *census.notices(), *_left_out(spool)),
    )


def _check_ids(spool: Spool, log: str) -> None:
    """Row numbers that start again in each file, or a customer's id, would drop much of the traffic."""
    if spool.other_texts >= 10 and spool.other_texts > _REUSED_IDS * len(spool.repeats):
        raise AuditError(
            f"{count_rows(spool.other_texts)} of {log} have the id of another text; set source.columns.id "
            'to a column that identifies one prediction, or to "" if there is none.'
        )


def _stratified(census: Census, lowest: Lowest, size: int) -> Iterator[tuple[int, float]]:
    """The position and the weight of each row drawn."""
    classes = census.classes()
    counts = [sum(census.stratum_rows[name] for name in names) for names in classes]
    strata = merge_small(counts, size)
    totals = [sum(counts[index] for index in stratum) for stratum in strata]
    for stratum, total, share in zip(strata, totals, allocate(totals, size), strict=True):
        groups = [census.strata[name] for index in stratum for name in classes[index]]
        for position in lowest.of(groups)[:share]:
            yield position, total / share


def _unless_erased(row: RejectedRow, erased: Erased | None) -> RejectedRow:
    """An id can name a person, so an erased one is not listed again."""
    is_erased = erased and row.prediction_id and erased.covers([row.prediction_id], [None], [""])[0]
    return replace(row, prediction_id=None) if is_erased else row


def _left_out(spool: Spool) -> Iterator[str]:
    if spool.duplicates:
        yield f"{count_rows(spool.duplicates)} repeated a logged id; each id counts once."
    if spool.disagreeing:
        yield (
            f"{count_rows(spool.disagreeing)} differed from the earliest row with the same id, which was "
            "kept; check that source.columns.id identifies one prediction."
        )
    if spool.erased:
        yield f"The audit leaves out {count_rows(spool.erased)} of the log, because of erasure or retention."
