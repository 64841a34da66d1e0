"""Where a word cloud's words go.

wordcloud's font has few scripts, so it packs a solid stand-in of each word's width. The page then sets the
real words in those places, as text, in the reader's fonts.
"""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from wordcloud import WordCloud

WIDTH, HEIGHT = 240, 170
_CELL = 0.6  # of an em: the width of a character in wordcloud's monospaced font
_LONGEST = 16


@dataclass(frozen=True, slots=True)
class PlacedWord:
    rank: int
    text: str
    x: float  # its centre
    y: float  # its baseline
    size: int


def place_words(weighted: Sequence[tuple[str, float]]) -> list[PlacedWord]:
    """Lay out words given heaviest first. Those with no positive weight, or no room, are left out."""
    texts = [word if len(word) <= _LONGEST else word[: _LONGEST - 1] + "…" for word, _ in weighted]
    stand_ins = {
        f"{rank:|<{_cells(texts[rank])}}": weight for rank, (_, weight) in enumerate(weighted) if weight > 0
    }
    if not stand_ins:
        return []
    cloud = WordCloud(
        width=WIDTH,
        height=HEIGHT,
        margin=5,
        max_font_size=32,
        min_font_size=9,
        prefer_horizontal=1,
        relative_scaling=0.55,
        color_func=lambda *_, **__: "black",
        random_state=0,
    ).generate_from_frequencies(stand_ins)
    placed = []
    for (stand_in, _), size, (top, left), _, _ in cloud.layout_:
        rank = int(stand_in.rstrip("|"))
        centre = float(left) + len(stand_in) * _CELL * size / 2
        placed.append(PlacedWord(rank, texts[rank], round(centre, 1), round(top + 0.76 * size, 1), size))
    return placed


def _cells(word: str) -> int:
    return max(3, math.ceil(sum(map(_ems, word)) / _CELL))


def _ems(character: str) -> float:
    """A generous guess at a character's width in any common sans-serif."""
    if unicodedata.east_asian_width(character) in "WF":
        return 1.2
    if character in "mw…@%":
        return 0.95
    return 0.38 if character in "fijlrt.,'-" else 0.62
