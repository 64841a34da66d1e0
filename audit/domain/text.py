"""Texts as words, and words as character spans of the original."""

import re
from dataclasses import dataclass

Span = tuple[int, int]

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def storable(text: str) -> str:
    """Replace NUL and lone surrogates, which databases and spaCy refuse, one for one so offsets hold."""
    return _UNSTORABLE.sub("\ufffd", text)


@dataclass(frozen=True, slots=True)
class Word:
    """A spaCy token other than white space. For an image, an atom of its encoding, with an empty span."""

    text: str
    start: int
    end: int
    lemma: str  # lower case
    pos: str = ""  # universal part of speech, such as ADJ
    tag: str = ""  # the pipeline's fine tag, such as JJR
    dependency: str = ""
    head: int = 0  # position of the word that this one depends on
    sentence: int = 0
    entity: str = ""  # such as PERSON or ORG


@dataclass(frozen=True, slots=True)
class Document:
    """A logged text, and the words of the part that the model sees."""

    text: str
    words: tuple[Word, ...]
    seen: Span

    @property
    def seen_text(self) -> str:
        return self.text[self.seen[0] : self.seen[1]]

    @property
    def is_cut(self) -> bool:
        return self.seen != (0, len(self.text))
