"""The arithmetic of sampling."""

from collections.abc import Sequence

import numpy as np

from audit.domain.classifier import Array

NO_LIMIT = np.iinfo(np.uint64).max


class Lowest:
    """For each group, the rows with the lowest priorities: a random sample that no row order can change."""

    def __init__(self, size: int, groups: int = 1) -> None:
        self.size = size
        self.limits = np.full(groups, NO_LIMIT, np.uint64)  # a row above its group's limit cannot enter
        self._groups = np.zeros(0, np.int64)
        self._priorities = np.zeros(0, np.uint64)
        self.positions = np.zeros(0, np.int64)  # by group, then by priority

    def offer(self, groups: Array, priorities: Array, positions: Array) -> None:
        unseen = int(groups.max(initial=0)) + 1 - len(self.limits)
        self.limits = np.append(self.limits, np.full(max(unseen, 0), NO_LIMIT, np.uint64))
        enters = priorities <= self.limits[groups]
        if not enters.any():
            return
        groups = np.concatenate([self._groups, groups[enters]])
        priorities = np.concatenate([self._priorities, priorities[enters]])
        positions = np.concatenate([self.positions, positions[enters]])
        order = np.lexsort((priorities, groups))
        ranks = np.arange(len(order)) - np.searchsorted(groups[order], groups[order])
        kept, last = order[ranks < self.size], order[ranks == self.size - 1]
        self._groups, self._priorities, self.positions = groups[kept], priorities[kept], positions[kept]
        self.limits[groups[last]] = priorities[last]

    def of(self, groups: Sequence[int]) -> list[int]:
        """The positions kept for these groups together, lowest priority first."""
        chosen = np.flatnonzero(np.isin(self._groups, groups))
        return self.positions[chosen[np.argsort(self._priorities[chosen])]].tolist()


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


def merge_small(counts: Sequence[int], size: int) -> list[list[int]]:
    """A stratum with no draw would bias the weights, so with too many the smallest are drawn as one."""
    if len(counts) <= size:
        return [[index] for index in range(len(counts))]
    by_size = sorted(range(len(counts)), key=lambda index: -counts[index])
    return [*([index] for index in by_size[: size // 2]), by_size[size // 2 :]]
