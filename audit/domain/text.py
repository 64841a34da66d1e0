"""Texts as words, and words as character spans of the original."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate

import regex

Span = tuple[int, int]

ONLY_FIELD = "text"  # the name of the field of an input that has just one

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

# Patterns for `regex.V1`. An HTML tag or entity, or a model's special token:
MARKUP = (
    r"""</?(?:[a-z][a-z\d]*+|[A-Z][A-Z\d]*+)(?:\s+[\w:-]++=(?:"[^"<>]*+"|'[^'<>]*+'|[^\s"'<>]++))*+\s*+/?>"""
    r"|&(?:[a-z]{2,8}|#\d+|#x[\da-fA-F]+);|\[(?:CLS|SEP|MASK|PAD|UNK)\]|<\|\w+\|>"
)
# A letter of a script that is written without spaces, such as Chinese, Japanese or Thai:
UNSPACED = r"[[\p{Han}\p{Hiragana}\p{Katakana}ーｰﾞﾟ\p{Line_Break=Complex_Context}]&&[\p{L}\p{M}\p{N}]]"

_MARKUP = regex.compile(MARKUP, regex.V1)
_CLITICS = re.compile(r"(?<=[\w.])(?:['’](?:s|m|d|ll|re|ve))+$", re.IGNORECASE)


def storable(text: str) -> str:
    """Replace NUL and lone surrogates, which databases and spaCy refuse, one for one so offsets hold."""
    return _UNSTORABLE.sub("\ufffd", text)


def splice(text: str, replacements: Iterable[tuple[int, int, str]]) -> str:
    """Each replacement is a start, an end and what goes there. They come in order."""
    parts, reached = [], 0
    for start, end, replacement in replacements:
        parts += [text[reached:start], replacement]
        reached = end
    return "".join(parts) + text[reached:]


def is_markup(word: str) -> bool:
    return bool(_MARKUP.fullmatch(word))


@dataclass(frozen=True, slots=True)
class TextInput:
    """What a model of texts is given: named fields in order, such as a subject and a body."""

    fields: Mapping[str, str]

    @property
    def text(self) -> str:
        """Offsets count in this."""
        return "\n".join(self.fields.values())

    @property
    def field_starts(self) -> tuple[tuple[str, int], ...]:
        starts = accumulate((len(each) + 1 for each in self.fields.values()), initial=0)
        return tuple(zip(self.fields, starts, strict=False))


@dataclass(frozen=True, slots=True)
class Word:
    """A word, mark or tag as a reader sees it. For an image, an atom of its encoding, with an empty span."""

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

    @property
    def stem_span(self) -> Span:
        """The characters that a swap replaces: `she` of `she's`, and `muslim` of `#muslim`."""
        clitics = _CLITICS.search(self.text)
        is_hashtag = self.text.startswith("#") and self.text[1:2].isalnum()
        return self.start + is_hashtag, self.start + clitics.start() if clitics else self.end

    @property
    def stem(self) -> str:
        start, end = self.stem_span
        return self.text[start - self.start : end - self.start]


@dataclass(frozen=True, slots=True)
class Document:
    """A logged text, and the words of the part that the model sees."""

    text: str
    words: tuple[Word, ...]
    seen: Span
    field_starts: tuple[tuple[str, int], ...] = ((ONLY_FIELD, 0),)

    def field_of(self, word: Word) -> str:
        return next(name for name, start in reversed(self.field_starts) if start <= word.start)

    @property
    def seen_text(self) -> str:
        return self.text[self.seen[0] : self.seen[1]]

    @property
    def is_cut(self) -> bool:
        return self.seen != (0, len(self.text))
