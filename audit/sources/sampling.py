"""A seeded, stratified and weighted sample of a window, which does not depend on row order."""

from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import islice

import numpy as np

from audit.config.source import SampleSettings, SourceSettings
from audit.domain.classifier import Array
from audit.domain.logs import Prediction, Sample, Sampled, Window
from audit.sources.census import Census
from audit.sources.draw import Lowest, allocate, merge_small
from audit.sources.log import Log
from audit.sources.mentions import Mentions
from audit.sources.remarks import count_rows
from audit.sources.rows import as_prediction, mix
from audit.sources.spool import Spool, spool_rows

Excluded = Callable[[Prediction], bool]


def draw_sample(
    source: SourceSettings,
    sample: SampleSettings,
    window: Window,
    *,
    watch: Collection[str] = (),
    per_term: int = 40,
    pool_size: int = 2000,
    excluded: Excluded | None = None,
) -> Sample:
    """`watch` holds words and phrases whose mentions are wanted. No row that is `excluded` is returned."""
    log, census = Log(source, window), Census(source.segments)
    strata, pool = Lowest(_with_spares(sample.size)), Lowest(_with_spares(pool_size))
    mentions = Mentions(watch, _with_spares(per_term))
    with spool_rows(log.batches()) as spool:
        for rows in spool.scan():
            priorities = mix(rows.identities, sample.seed)
            strata.offer(census.add(rows), priorities, rows.positions)
            # Orders of their own, so that neither is just the sample again.
            pool.offer(np.zeros(len(priorities), np.int64), mix(priorities, 1), rows.positions)
            if mentions.terms and rows.batch["folder"].null_count:
                mentions.offer(rows.column("text"), mix(priorities, 2), rows.positions)
        candidates = np.unique(np.concatenate([strata.positions, pool.positions, mentions.lowest.positions]))
        picker = _Picker(spool, candidates, census.spellings(), log.has_probabilities, excluded)

    sampled = sorted(_stratified(census, strata, sample.size, picker), key=lambda row: row.prediction.id)
    mentioned = {
        row.id: row
        for term in range(len(mentions.terms))
        for row in picker.pick(mentions.lowest.of([term]), per_term)
    }
    return Sample(
        source=log.name,
        rows=tuple(sampled),
        population=census.population,
        digest=census.digest,
        observed=census.observed,
        versions=census.versions(),
        tallies=census.tallies(),
        rejected=tuple(log.remarks.rejected),
        rejected_count=log.remarks.reasons.total(),
        duplicate_count=spool.duplicates,
        pool=tuple(picker.pick(pool.of([0]), pool_size)),
        mentions=tuple(mentioned.values()),
        notices=(*log.notices(), *_duplicate_notices(spool)),
    )


def _with_spares(size: int) -> int:
    """The next rows in line stand in for excluded ones."""
    return size + size // 2 + 8


class _Picker:
    """Turns positions in the spool into predictions, and passes over those that are excluded."""

    def __init__(
        self,
        spool: Spool,
        positions: Array,
        spellings: Mapping[str, str],
        scored: bool,
        excluded: Excluded | None,
    ) -> None:
        self._positions, self._repeats = positions, spool.repeats[positions].tolist()
        self._table = spool.fetch(positions) if len(positions) else None
        self._spellings, self._scored, self._excluded = spellings, scored, excluded
        self._seen: dict[int, Prediction | None] = {}

    def pick(self, positions: list[int], count: int) -> list[Prediction]:
        return list(islice(self._allowed(positions), count))

    def passed_over(self, positions: list[int]) -> int:
        return sum(position in self._seen and self._seen[position] is None for position in positions)

    def _allowed(self, positions: list[int]) -> Iterator[Prediction]:
        if self._table is None:
            return
        indices = np.searchsorted(self._positions, positions)
        for position, index, row in zip(
            positions, indices, self._table.take(indices).to_pylist(), strict=True
        ):
            if position not in self._seen:
                prediction = as_prediction(row, self._repeats[index], self._spellings, self._scored)
                self._seen[position] = None if self._excluded and self._excluded(prediction) else prediction
            if allowed := self._seen[position]:
                yield allowed


def _stratified(census: Census, lowest: Lowest, size: int, picker: _Picker) -> Iterator[Sampled]:
    names = sorted(census.strata)
    counts = [census.stratum_rows[name] for name in names]
    strata = merge_small(counts, size)
    totals = [sum(counts[index] for index in stratum) for stratum in strata]
    for stratum, total, share in zip(strata, totals, allocate(totals, size), strict=True):
        positions = lowest.of([census.strata[names[index]] for index in stratum])
        drawn = picker.pick(positions, share)
        standing_for = total - picker.passed_over(positions)
        yield from (Sampled(prediction, standing_for / len(drawn)) for prediction in drawn)


def _duplicate_notices(spool: Spool) -> list[str]:
    if not spool.duplicates:
        return []
    notice = f"{count_rows(spool.duplicates)} repeated an earlier row's id and counted once."
    if spool.disagreeing:
        notice += (
            f" {spool.disagreeing:,} of them differed from that row, which was kept;"
            " check that source.columns.id identifies one prediction."
        )
    return [notice]
