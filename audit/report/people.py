"""Finds the names that a run recorded, wherever a text spells them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

import regex

from audit.domain.text import UNSPACED, Span

LETTERS = regex.compile(rf"{UNSPACED}|[[\p{{L}}\p{{M}}]--{UNSPACED}]+", regex.V1)
_TITLES = ("mr", "mrs", "ms", "miss", "mx", "dr", "prof")
_WITHIN_A_NAME = regex.compile(r"[ \u00a0]?[.'’-]?[ \u00a0]?")
# Not the first word of a sentence, unless another capital follows.
_CAPITALISED = regex.compile(r"(?<=[\p{L}\d,;] )\p{Lu}\p{Ll}+|\b\p{Lu}\p{Ll}+(?= \p{Lu}\p{Ll})")


class People:
    """A single capitalised word is a name only with its capital: "Mark", but not "mark"."""

    def __init__(
        self, names: Iterable[str] = (), protected: Collection[str] = (), tested: Collection[str] = ()
    ) -> None:
        """A `protected` term is a name only after a title, and a `tested` word never. Both in lower case."""
        self._tested, self._protected = tested, protected
        self._capitalised: set[str] = set()
        self._phrases: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)  # by first word
        for name in names:
            words = tuple(LETTERS.findall(name.lower()))
            if not words:
                continue
            if len(words) == 1 and (name[0].isupper() or words[0] in protected):
                self._capitalised.add(words[0])
            elif name.lower() not in protected:
                self._phrases[words[0]].add(words)

    def find(self, text: str) -> list[Span]:
        words = list(LETTERS.finditer(text))
        lowered = tuple(word[0].lower() for word in words)
        named = {
            at for at, word in enumerate(lowered) if word in self._capitalised and words[at][0][0].isupper()
        }
        named -= {
            at for at in named if lowered[at] in self._protected and not (at and lowered[at - 1] in _TITLES)
        }
        for at, word in enumerate(lowered):
            for phrase in self._phrases.get(word, ()):
                if lowered[at : at + len(phrase)] == phrase:
                    named.update(range(at, at + len(phrase)))
        spans: list[Span] = []
        for start, end in (words[at].span() for at in sorted(named) if lowered[at] not in self._tested):
            if spans and _WITHIN_A_NAME.fullmatch(text, spans[-1][1], start):
                start = spans.pop()[0]
            spans.append((start, end))
        return spans


def guess_names(unread: Iterable[str], texts: Iterable[str]) -> Iterator[str]:
    """Where no names were recorded: the capitalised words that none of `texts` has in lower case."""
    if capitalised := {word for text in unread for word in _CAPITALISED.findall(text)}:
        ordinary = {word for text in texts for word in LETTERS.findall(text)}
        yield from (word for word in capitalised if word.lower() not in ordinary)
