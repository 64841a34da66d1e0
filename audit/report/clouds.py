"""Where a word cloud's words go.

wordcloud's font has few scripts, so it packs a solid stand-in of each word's width. The page then sets the
real words in those places, as text, in the reader's fonts.
"""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from audit.domain.phrasing import short

WIDTH, HEIGHT = 240, 170
_CELL = 0.6  # of an em: the width of a character in wordcloud's monospaced font
_LONGEST = 16  # characters
_SMALLEST, _LARGEST, _MARGIN = 11, 30, 4
_FILLED = 0.6  # of the canvas


@dataclass(frozen=True, slots=True)
class PlacedWord:
    """Lengths are in tenths of the layout's units, which a page sets as ems."""

    rank: int
    text: str
    left: float
    top: float
    bottom: float
    width: float
    size: float


def place_words(words: Sequence[str], weights: Sequence[float]) -> list[PlacedWord]:
    """Lay out words given heaviest first, each with a positive weight. One with no room is left out."""
    from wordcloud import WordCloud  # slow to import, and only a full report has clouds

    texts = [short(word, _LONGEST) for word in words]
    sizes = {
        f"{rank:|<{_cells(texts[rank])}}": max(_SMALLEST, _LARGEST * (weight / weights[0]) ** 0.6)
        for rank, weight in enumerate(weights)
    }
    # wordcloud scatters words over all the room that it has, so it gets just enough.
    widths = {stand_in: len(stand_in) * _CELL * size + _MARGIN for stand_in, size in sizes.items()}
    area = sum(widths[stand_in] * (size + _MARGIN) for stand_in, size in sizes.items())
    scale = max(math.sqrt(area / _FILLED / (WIDTH * HEIGHT)), (max(widths.values()) + 8) / WIDTH, 0.3)
    cloud = WordCloud(
        width=round(WIDTH * scale),
        height=round(HEIGHT * scale),
        margin=_MARGIN,
        max_font_size=_LARGEST,
        min_font_size=_SMALLEST - 3,
        prefer_horizontal=1,
        relative_scaling=1,
        color_func=lambda *_, **__: "black",
        random_state=0,
    ).generate_from_frequencies(sizes)
    zoom, placed = min(1.15, 1 / scale), []
    highest = min(top for _, _, (top, _), _, _ in cloud.layout_)
    indent = (WIDTH / zoom - cloud.width) / 2
    for (stand_in, _), size, (top, left), _, _ in cloud.layout_:
        rank = int(stand_in.rstrip("|"))
        box = (indent + left, top - highest, top - highest + size, len(stand_in) * _CELL * size, size)
        placed.append(PlacedWord(rank, texts[rank], *(round(float(zoom * each) / 10, 2) for each in box)))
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
