"""For each watched term, a random few of the rows that contain it."""

from collections.abc import Collection
from itertools import pairwise

import pyarrow as pa

from audit.logs.window import WindowTable

_FIRST_ROUND_ROWS = 32_768  # at most
_GROWTH = 16
_TERMS_A_PATTERN = 500
_GAP = "[^a-z0-9]"  # looser than a gap between words, which is all that a first filter needs


def find_mentions(table: WindowTable, terms: Collection[str], size: int, population: int) -> list[int]:
    """The positions of each term's first `size` rows in `mention_order`, each position once.

    A term matches whole words in any case, whatever stands between them: `African-American` is one.
    Splitting texts into words is slow, so the rows are searched in growing rounds, and a term that has
    its rows is left out of the later ones.
    """
    phrases = table.rows("SELECT words(unnest(?::VARCHAR[]))", [list(terms)]) if terms else []
    found: dict[str, list[int]] = {
        phrase: [] for phrase in sorted(" ".join(words) for (words,) in phrases if words)
    }
    ends = [2**64]
    while population * ends[0] > _FIRST_ROUND_ROWS * 2**64:
        ends.insert(0, ends[0] // _GROWTH)
    for start, end in pairwise([0, *ends]):
        if wanted := [phrase for phrase, positions in found.items() if len(positions) < size]:
            for phrase, position in _search(table, wanted, start, end - 1, size):
                found[phrase].append(position)
    return list(dict.fromkeys(position for positions in found.values() for position in positions[:size]))


def _search(
    table: WindowTable, phrases: list[str], first: int, last: int, size: int
) -> list[tuple[str, int]]:
    """Among the rows from `first` to `last` in the order."""
    parts = ("|".join(phrases[n : n + _TERMS_A_PATTERN]) for n in range(0, len(phrases), _TERMS_A_PATTERN))
    patterns = [f"(?i)(?:^|{_GAP})(?:{part.replace(' ', _GAP + '+')})(?:$|{_GAP})" for part in parts]
    may_match = " OR ".join(["regexp_matches(text, ?)"] * len(patterns))
    query = f"""
        WITH candidates AS MATERIALIZED (
            SELECT position, mention_order AS place, words(text) AS words FROM predictions
            WHERE if(mention_order BETWEEN {first} AND {last} AND NOT is_image, {may_match}, false)
        )
        SELECT phrase, position FROM (
            SELECT DISTINCT phrase, position, place
            FROM (SELECT position, place, unnest(words) AS word FROM candidates)
            JOIN phrases ON word = split_part(phrase, ' ', 1)
        ) JOIN candidates USING (position, place)
        WHERE CASE WHEN NOT contains(phrase, ' ') THEN true
            ELSE contains(' ' || array_to_string(words, ' ') || ' ', ' ' || phrase || ' ') END
        QUALIFY row_number() OVER (PARTITION BY phrase ORDER BY place) <= {size}
        ORDER BY place
    """
    return table.rows(query, patterns, phrases=pa.table({"phrase": phrases}))
