"""A user's text as a page shows it: masked, marked up, and short enough to read."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import groupby, pairwise
from typing import Literal

from audit.domain.cases import Edit
from audit.domain.text import Document
from audit.report.masking import Masker

Mark = Literal["plain", "key", "removed", "added", "unseen", "gap"]

_UNBROKEN = re.compile(r"([!-~]{48})[!-~]{24,}")
_RIGHT_TO_LEFT = {"L": False, "R": True, "AL": True}
_SPACE = re.compile(r"\s+")
_TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    mark: Mark = "plain"


Passage = tuple[Piece, ...]

GAP = Piece(" […] ", "gap")
MARKED_GAP = Piece(" [… more marked words follow]", "gap")
_WORD_LENGTH = 25  # a longer one may be split


def highlighted(document: Document, positions: Iterable[int], masker: Masker, limit: int) -> Passage:
    """The text with these words marked, and the part that the model did not read set apart."""
    text, (seen_start, seen_end) = document.text, document.seen
    marks: list[tuple[int, int, Mark]] = [(0, seen_start, "unseen")]
    for position in sorted(positions):
        word = document.words[position]
        start, end, mark = marks[-1]
        if mark == "key" and not text[end : word.start].strip():
            marks[-1] = (start, word.end, "key")
        else:
            marks.append((word.start, word.end, "key"))
    marks.append((seen_end, len(text), "unseen"))
    return _fit(_cut(text, marks, {}, masker), limit)


def edited(text: str, edits: Sequence[Edit], masker: Masker, limit: int) -> Passage:
    """Masks come from the logged text: an edit may leave too little of a number to recognise."""
    added: dict[int, str] = {}
    for edit in edits:
        words = re.sub(r"\S+", lambda word: masker.word(word[0]), masker.text(edit.replacement))
        added[edit.end] = added.get(edit.end, "") + words
    return _fit(_cut(text, [(edit.start, edit.end, "removed") for edit in edits], added, masker), limit)


def difference(before: str, after: str, masker: Masker, limit: int) -> Passage:
    """What is hidden is compared as written, so that one name in place of another shows as a change."""
    (old, old_shown), (new, new_shown) = _tokens(before, masker), _tokens(after, masker)
    pieces = []
    for change, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        was, now = "".join(old_shown[old_start:old_end]), "".join(new_shown[new_start:new_end])
        pieces += [Piece(was)] if change == "equal" else [Piece(was, "removed"), Piece(now, "added")]
    return _fit(pieces, limit)


def _tokens(text: str, masker: Masker) -> tuple[list[str], list[str]]:
    """As written, and as shown. Something hidden is one token, which equals nothing that is shown."""
    written, shown, at = [], [], 0
    for each in masker.find(text):
        plain = _TOKEN.findall(text[at : each.start])
        written += [*plain, each.placeholder + text[each.start : each.end]]
        shown += [*plain, each.placeholder]
        at = each.end
    rest = _TOKEN.findall(text[at:])
    return written + rest, shown + rest


def marked_words(passage: Passage) -> list[str]:
    return [piece.text.strip() for piece in passage if piece.mark == "key" and piece.text.strip()]


def by_direction(passage: Passage) -> list[tuple[bool, Passage]]:
    """Stretches that are written one way, each with whether that is from right to left.

    WeasyPrint lays out marked spans left to right unless their parent says otherwise.
    """
    if all(piece.text.isascii() for piece in passage):
        return [(False, passage)] if passage else []
    characters = [(character, piece.mark) for piece in passage for character in piece.text]
    strong = [_RIGHT_TO_LEFT.get(unicodedata.bidirectional(character)) for character, _ in characters]
    ways = [base := next((way for way in strong if way is not None), False)]
    for way in strong:
        ways.append(ways[-1] if way is None else way)
    ways = [*ways[1:], base]
    # The space or punctuation after an embedded stretch belongs to the text around it.
    for at in reversed(range(len(characters))):
        if ways[at + 1] == base and unicodedata.category(characters[at][0])[0] in "PZ":
            ways[at] = base
    return [
        (way, _joined(Piece(*character) for _, character in stretch))
        for way, stretch in groupby(zip(ways, characters, strict=False), key=lambda each: each[0])
    ]


def _joined(pieces: Iterable[Piece]) -> Passage:
    runs = groupby((piece for piece in pieces if piece.text), key=lambda piece: piece.mark)
    return tuple(Piece("".join(piece.text for piece in run), mark) for mark, run in runs)


def _cut(
    text: str, marks: Sequence[tuple[int, int, Mark]], added: dict[int, str], masker: Masker
) -> list[Piece]:
    """Cut the text where its mark changes. Something hidden stays whole, and takes any mark within it."""
    marking: list[Mark] = ["plain"] * len(text)
    for start, end, mark in marks:
        marking[start:end] = [mark] * (end - start)
    shown = list(text)
    for each in masker.find(text):
        within = max(marking[each.start : each.end], key=lambda mark: mark != "plain")
        marking[each.start : each.end] = [within] * (each.end - each.start)
        shown[each.start : each.end] = [each.placeholder] + [""] * (each.end - each.start - 1)
    changes = {at for at in range(1, len(text)) if marking[at] != marking[at - 1]}
    pieces = [Piece(added.get(0, ""), "added")]
    for start, end in pairwise(sorted({0, len(text), *changes, *added})):
        pieces += [Piece("".join(shown[start:end]), marking[start]), Piece(added.get(end, ""), "added")]
    return pieces


def _fit(pieces: Sequence[Piece], limit: int) -> Passage:
    """About `limit` characters. The stretches between marks give way first, then the end."""
    tidy = [
        Piece(_UNBROKEN.sub(r"\1…", _SPACE.sub(" ", piece.text)), piece.mark) for piece in _joined(pieces)
    ]
    context, fitted = limit, _with_context(tidy, limit)
    while sum(len(piece.text) for piece in fitted) > limit and context > 20:
        context = context * 3 // 4
        fitted = _with_context(tidy, context)
    kept: list[Piece] = []
    room = limit
    for index, piece in enumerate(fitted):
        if len(piece.text) > room:
            hides_marks = any(each.mark in ("key", "removed", "added") for each in fitted[index:])
            ending = replace(piece, text=_head(piece.text, room)), MARKED_GAP if hides_marks else GAP
            return _joined((*kept, *ending))
        kept.append(piece)
        room -= len(piece.text)
    return tuple(kept)


def _with_context(pieces: Sequence[Piece], context: int) -> list[Piece]:
    kept = []
    for index, piece in enumerate(pieces):
        reach = min(context, 60) if piece.mark == "unseen" else context
        before = reach if index > 0 or len(pieces) == 1 else 0
        after = reach if index < len(pieces) - 1 else 0
        if piece.mark in ("plain", "unseen") and len(piece.text) > before + after + 20:
            ends = _head(piece.text, before), _head(piece.text[::-1], after)[::-1]
            kept += [replace(piece, text=ends[0]), GAP, replace(piece, text=ends[1])]
        else:
            kept.append(piece)
    return [piece for piece in kept if piece.text]


def _head(text: str, length: int) -> str:
    """At most `length` characters, ending at a word where the script has spaces."""
    whole_words = text[: length + 1].rpartition(" ")[0]
    is_spaced = bool(whole_words) or text.isascii()
    return whole_words if is_spaced and len(whole_words) > length - _WORD_LENGTH else text[:length]
