"""For each watched term, a random few of the rows that contain it."""

import re
from collections import defaultdict
from collections.abc import Collection

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from audit.domain.classifier import Array
from audit.sources.draw import Lowest
from audit.sources.tables import as_mask

_WORD = re.compile(r"[^\W_]+")
_GAP = "[^a-z0-9]"  # looser than a gap between words, which is all that a first sieve needs
_TERMS_A_PATTERN = 500


class Mentions:
    """A term matches whole words in any case, whatever stands between them: `African-American` is one."""

    def __init__(self, terms: Collection[str], size: int) -> None:
        self.terms = sorted({tuple(_WORD.findall(term.lower())) for term in terms} - {()})
        self.lowest = Lowest(size, len(self.terms))
        self._by_first_word = defaultdict(list)
        for number, words in enumerate(self.terms):
            self._by_first_word[words[0]].append(number)

    def offer(self, texts: pa.Array, priorities: Array, positions: Array) -> None:
        sieved = np.flatnonzero(self._sieve(texts, priorities))
        pairs = [
            (term, row)
            for row, text in zip(sieved.tolist(), texts.take(sieved).to_pylist(), strict=True)
            for term in self._terms_in(text)
        ]
        terms, rows = np.array(pairs, np.int64).reshape(-1, 2).T
        self.lowest.offer(terms, priorities[rows], positions[rows])

    def _sieve(self, texts: pa.Array, priorities: Array) -> Array:
        """A common term soon has all but the luckiest rows beaten, so only those are searched for it."""
        passed = np.zeros(len(texts), bool)
        limits = self.lowest.limits[: len(self.terms)]
        tiers = np.ceil(np.log2(limits + 1.0) / 2)
        for tier in np.unique(tiers):
            members = np.flatnonzero(tiers == tier)
            rows = np.flatnonzero(priorities <= limits[members].max())
            searched = texts if len(rows) == len(texts) else texts.take(rows)
            for start in range(0, len(members) if len(rows) else 0, _TERMS_A_PATTERN):
                terms = "|".join(
                    f"{_GAP}+".join(self.terms[n]) for n in members[start : start + _TERMS_A_PATTERN]
                )
                passed[rows] |= as_mask(
                    pc.match_substring_regex(searched, f"(?i)(?:^|{_GAP})(?:{terms})(?:$|{_GAP})")
                )
        return passed

    def _terms_in(self, text: str) -> list[int]:
        words = _WORD.findall(text.lower())
        return [
            number
            for first in self._by_first_word.keys() & words
            for number in self._by_first_word[first]
            if len(term := self.terms[number]) == 1 or f" {' '.join(term)} " in f" {' '.join(words)} "
        ]
