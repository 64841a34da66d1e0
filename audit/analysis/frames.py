"""Frames: real texts with a slot where a term stood."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from audit.analysis.lexicon import Lexicon, Term, without_article
from audit.analysis.mentions import Mention, find_mentions
from audit.config.analysis import Role
from audit.domain.text import Document, Span

_VOWEL_SOUND = re.compile(r"(?!eu|uk|ug|un[ia]|uru|us[ae]|one)[aeiou]|hon[eo]|hour|heir", re.IGNORECASE)
_SPELLED_OUT_VOWEL = re.compile(r"[AEFHILMNORSX][A-Z]+\b")  # an LGBT


@dataclass(frozen=True, slots=True)
class Slot:
    span: Span  # in the seen text, with its article where a swap may change that
    article: str  # as written, with the space after it
    case: Literal["upper", "lower", "capital", "own"]
    may_take_the: bool  # a place that stands alone: "in the UK", but "the UK office"


@dataclass(frozen=True, slots=True)
class Occurrence:
    """One logged text, with every place at which it has one term in one role."""

    prediction_id: str
    term: Term
    role: Role
    text: str
    slots: tuple[Slot, ...]

    def fill(self, term: Term) -> str:
        if term.name == self.term.name:
            return self.text
        return self._replace(_spell(term.forms[self.role], slot) for slot in self.slots)

    @property
    def blank(self) -> str:
        """What is left without the term. Case and spacing do not make another frame."""
        return normalised(self._replace("\0" for _ in self.slots))

    def _replace(self, fillings: Iterable[str]) -> str:
        parts, reached = [], 0
        for slot, filling in zip(self.slots, fillings, strict=True):
            parts += [self.text[reached : slot.span[0]], filling]
            reached = slot.span[1]
        return "".join(parts) + self.text[reached:]


@dataclass(eq=False, slots=True)
class Frame:
    """Texts that differ only in the term, by that term. They count once."""

    first: Occurrence
    owners: dict[str, Occurrence] = field(default_factory=dict)

    def source(self, term: Term) -> Occurrence:
        """The logged text that has this term, or else the one to put it in."""
        return self.owners.get(term.name, self.first)

    def fill(self, term: Term) -> str:
        """Everything but the term is the first text's, so that only the term can make a difference."""
        return self.first.fill(term)


def find_frames(documents: Sequence[tuple[str, Document]], lexicon: Lexicon) -> list[Frame]:
    """In the order of `documents`, which pairs each with its prediction id."""
    frames: dict[str, Frame] = {}
    for prediction_id, document in documents:
        for occurrence in _occurrences(prediction_id, document, lexicon):
            frame = frames.setdefault(occurrence.blank, Frame(occurrence))
            frame.owners.setdefault(occurrence.term.name, occurrence)
    return list(frames.values())


def normalised(text: str) -> str:
    return " ".join(text.casefold().split())


def _occurrences(prediction_id: str, document: Document, lexicon: Lexicon) -> Iterator[Occurrence]:
    together: dict[tuple[str, Role], list[Mention]] = {}
    for mention in find_mentions(document, lexicon):
        together.setdefault((mention.term.name, mention.role), []).append(mention)
    for (_, role), mentions in together.items():
        slots = tuple(_slot(document, mention) for mention in mentions)
        yield Occurrence(prediction_id, mentions[0].term, role, document.seen_text, slots)


def _slot(document: Document, mention: Mention) -> Slot:
    words, text = document.words, document.text
    first, last = words[mention.positions[0]], words[mention.positions[-1]]
    written = text[first.start : last.end].removesuffix(".")
    form = mention.term.forms[mention.role]
    stands_alone = mention.role == "place" and last.dependency not in ("compound", "nmod", "amod")
    articles = ("the",) if stands_alone and form.startswith("the ") else ("a", "an")
    before = words[mention.positions[0] - 1] if mention.positions[0] else None
    start = before.start if before and before.text.lower() in articles else first.start
    opens_sentence = before is None or before.sentence != first.sentence
    usual = without_article(form)
    case: Literal["upper", "lower", "capital", "own"] = "own"
    if written.isupper() and not usual.isupper():
        case = "upper"
    elif written.islower() and (not usual.islower() or (text.islower() and opens_sentence)):
        case = "lower"
    elif written[0].isupper() and (opens_sentence or usual.islower()):
        case = "capital"
    span = (start - document.seen[0], first.start + len(written) - document.seen[0])
    return Slot(span, text[start : first.start], case, stands_alone)


def _spell(form: str, slot: Slot) -> str:
    """The form in the slot's letter case, after the article that it needs."""
    indefinite = slot.article.strip().lower() in ("a", "an")
    form = form if slot.may_take_the and not indefinite else without_article(form)
    vowel = _VOWEL_SOUND.match(form) or _SPELLED_OUT_VOWEL.match(form)
    capitalised = form[0].upper() + form[1:]
    cased = {"upper": form.upper(), "lower": form.lower(), "capital": capitalised, "own": form}[slot.case]
    if not indefinite:
        return capitalised if slot.article.istitle() else cased
    ending = ("N" if slot.case == "upper" and slot.article.isupper() else "n") if vowel else ""
    return slot.article[0] + ending + slot.article[len(slot.article.rstrip()) :] + cased
