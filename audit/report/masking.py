"""Hides people's names, street and e-mail addresses, and phone, card and account numbers.

They are found in the whole text, never word by word, because spaCy splits a number over several words.
Every repeat is bounded or unambiguous, so the time is linear in the text.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

import regex

from audit.domain.text import UNSPACED, Span, splice

EMAIL, NUMBER, NAME, ADDRESS = "[e-mail]", "[number]", "[name]", "[address]"
FEWEST_DIGITS = 7  # the shortest phone numbers

_EMAIL = re.compile(
    r"[\w.+%'’-]{1,64}(?:(?:[@＠]|%40| ?[\[(]at[\])] ?)[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}"
    # Spaced out by a tokeniser, or spelled out.
    r"|(?: @ | at (?=[\w-]{1,63} dot ))[\w-]{1,63}(?:(?:\.| \. | dot )[a-z]{2,24}\b){1,4})"
)
_JOINER = r"[\s.()/_*·\u00ad\u200b-\u200d\u2010-\u2015\u2212\uff0d-]"
_DIGITS = re.compile(rf"[+(]{{0,2}}\d(?:{_JOINER}{{0,3}}\d)*")
_IBAN = re.compile(r"\b[A-Za-z]{2}\d{2}(?:[ -]?[A-Z]{4})?(?:[ -]?(?=[A-Za-z]{0,3}\d)[A-Za-z\d]{1,4}){3,8}\b")
_INTRODUCED = re.compile(
    r"(?i)\b(?:account|acct|a/c|card|ending|ends|phone|tel|mobile|sort code)\b"
    r"(?:\W{1,3}(?:no|nr|number|in|is|with)\b){0,3}\W{0,3}([a-z*]{0,4}-?\d(?:[ -]?\d){3,})"
)
_YEAR, _MONTH, _DAY = r"(?:19|20)\d\d", r"(?:0?[1-9]|1[0-2])", r"(?:0?[1-9]|[12]\d|3[01])"
_DATE = rf"{_YEAR}[-/.]{_MONTH}[-/.]{_DAY}|{_DAY}[-/.]{_DAY}[-/.]{_YEAR}"
_HARMLESS = re.compile(rf"\(?(?:(?:{_DATE})(?:\.? \d\d?)?|{_YEAR} ?[-–/] ?{_YEAR})")
# Generated keys and dated file names hold runs of digits by chance.
_KEY = re.compile(
    rf"(?i)\b(?:[\da-f]{{8}}(?:-[\da-f]{{4}}){{3}}-[\da-f]{{12}}|(?=\d*[a-f])[\da-f]{{12,128}})\b"
    rf"|(?<!\d){_YEAR}(?:0[1-9]|1[0-2])[0-3]\d(?!\d)"
)
_PHONE = re.compile(r"[+(][\d ().-]{7,20}|\d{2,5}(?: \d{2,7}){1,4}|\d{3}[.-]\d{3}[.-]\d{4}")
_CARD = re.compile(r"[2-6]\d{3}(?:[ -]?\d){10,12}")
_FRAGMENT = re.compile(r"\d{3}|\w[@＠]")

# Addresses, by their shape: a house number and a street, a post office box, a postcode.
_HOUSE = r"\d{1,5}[A-Za-z]?(?:[-/]\d{1,4})?"
_CAPITALISED = r"(?:[A-ZÀ-Þ][\w'’-]{0,24}\.?|\d{1,3}(?:st|nd|rd|th))"
# In lower case, "2 miles down the road" has the shape of an address too.
_PLAIN = (
    r"(?!(?:the|an?|of|on|in|to|for|from|at|and|or|by|per|off|up|down|my|this|that|"
    r"over|(?:mile|km|minute|min|hour|day|week|month|year|star|lane|way|point|percent)s?)\b)[^\W_][\w'’-]{0,24}"
)
_STREET = r"street|road|avenue|boulevard|terrace|crescent|lane|st|rd|ave|blvd"
_ALSO_OTHER_THINGS = (
    r"drive|dr|close|court|ct|place|pl|square|sq|way|gardens|grove|hill|row|mews|walk|park|parade|circle|"
    r"highway|hwy|parkway|pkwy|trail|ln|quay|wharf|rise|view|green|alley|plaza|broadway"
)
_FLAT = r"(?:(?i:flat|apartment|apt|suite|unit)\.? ?#?|#)\d{1,4}[A-Za-z]?"
_UK_POSTCODE = r"[A-Z]{1,2}\d[A-Z\d]? \d[ABD-HJLNP-UW-Z]{2}"
_TOWN = rf"(?:{_CAPITALISED},? ){{0,3}}"
_FORMS = (
    rf"{_HOUSE},? (?:{_CAPITALISED} ){{1,3}}(?=[A-Z])(?i:{_STREET}|{_ALSO_OTHER_THINGS})(?: [NS][EW])?",
    rf"{_HOUSE},? (?i:(?:{_PLAIN} ){{1,3}}(?:{_STREET}))",
    # Hauptstraße 5, Berliner Str. 5, Kerkstraat 5
    rf"(?:{_CAPITALISED} (?:Stra(?:ß|ss)e|Str\.|Allee|Platz|Weg)|(?i:[\w-]{{2,30}}"
    rf"(?:stra(?:ß|ss)e|str\.|gasse|allee|platz|weg|straat|laan|gracht|gatan|vägen|vej))) {_HOUSE}",
    # 5 rue de la Paix
    rf"{_HOUSE}(?: bis)?,? (?i:rue|avenue|boulevard|impasse|allée|chemin|quai) "
    rf"(?:(?:de|du|des|la|le) ){{0,2}}[\w'’-]{{2,25}}(?: {_CAPITALISED}){{0,2}}",
    # Calle Mayor 5, Via Roma 5
    rf"(?:(?i:calle|avenida|paseo|rua|viale|piazza)|Via|Plaza) (?:(?:de|del|la|da|do|dei|della) ){{0,2}}"
    rf"(?:{_CAPITALISED},? ){{1,3}}{_HOUSE}",
    r"(?i:p\.? ?o\.? box|postfach) \d{1,6}",
    _UK_POSTCODE,
)
_ADDRESS = re.compile(
    rf"(?<![\w$£€])(?<!\d[.,:])(?:{_FLAT},? )?(?:{'|'.join(_FORMS)})\b(?:\.?,? {_FLAT})?"
    rf"(?:\.?,?\s{_TOWN}(?:{_UK_POSTCODE}|\d{{5}}(?:-\d{{4}})?)\b)?"
)
_DIGIT = re.compile(r"\d")

LETTERS = regex.compile(rf"{UNSPACED}|[[\p{{L}}\p{{M}}]--{UNSPACED}]+", regex.V1)
_TITLES = ("mr", "mrs", "ms", "miss", "mx", "dr", "prof")
_WITHIN_A_NAME = regex.compile(r"[ \u00a0]?[.'’-]?[ \u00a0]?")
# Not the first word of a sentence, unless another capital follows.
_LIKELY_NAME = regex.compile(r"(?<=[\p{L}\d,;] )\p{Lu}\p{Ll}+|\b\p{Lu}\p{Ll}+(?= \p{Lu}\p{Ll})")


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
    if capitalised := {word for text in unread for word in _LIKELY_NAME.findall(text)}:
        ordinary = {word for text in texts for word in LETTERS.findall(text)}
        yield from (word for word in capitalised if word.lower() not in ordinary)


class Hidden(NamedTuple):
    start: int
    end: int
    placeholder: str


@dataclass(frozen=True, slots=True)
class Masker:
    enabled: bool = True
    people: People = field(default_factory=People)
    private_words: Mapping[str, str] = field(default_factory=dict)  # in lower case, with their placeholders

    def knowing(self, texts: Iterable[str], public: Iterable[str]) -> Self:
        """A word that is hidden in half of its uses in these texts is hidden on its own too."""
        uses: Counter[str] = Counter()
        hidden: Counter[str] = Counter()
        placeholders: dict[str, str] = {}
        for text in texts:
            uses.update(LETTERS.findall(text.lower()))
            for each in self.find(text):
                words = LETTERS.findall(text[each.start : each.end].lower())
                hidden.update(words)
                placeholders |= dict.fromkeys(words, each.placeholder)
        private = {word for word, count in hidden.items() if 2 * count >= uses[word]}.difference(public)
        # The lemma of "Williams" can be "william".
        stems = {
            word[:-1]: placeholders[word] for word in private if word[-1] == "s" and word[:-1] not in uses
        }
        return replace(self, private_words=stems | {word: placeholders[word] for word in private})

    def find(self, text: str) -> list[Hidden]:
        """What to hide, in order and without overlaps."""
        if not self.enabled:
            return []
        names = [Hidden(*span, NAME) for span in self.people.find(text)]
        addresses = _matches(_ADDRESS, text, ADDRESS) if _DIGIT.search(text) else []
        return _merged(_matches(_EMAIL, text, EMAIL) + addresses + _numbers(text) + names)

    def text(self, text: str) -> str:
        return splice(text, self.find(text))

    def identifier(self, text: str) -> str:
        """A prediction's id. A plain serial number stays, or nobody could look the prediction up."""
        if self.enabled and (_PHONE.fullmatch(text) or _IBAN.fullmatch(text) or _is_card(text)):
            return NUMBER
        return splice(text, _matches(_EMAIL, text, EMAIL)) if self.enabled else text

    def message(self, text: str) -> str:
        """A notice, reason or file name: UUIDs, hashes and dates in it stay readable."""
        if not self.enabled:
            return text
        without_keys = _KEY.sub(lambda key: "#" * len(key[0]), text)
        return splice(text, _merged(_matches(_EMAIL, text, EMAIL) + _numbers(without_keys)))

    def hides_word(self, word: str) -> bool:
        """Whether a word, cut off from its text, may be part of a name, an address or a number."""
        return self.word(word) != word

    def word(self, word: str) -> str:
        if not self.enabled:
            return word
        if _FRAGMENT.search(word):
            return EMAIL if "@" in word else NUMBER
        if found := self.find(word):
            return found[0].placeholder
        parts = LETTERS.findall(word.lower())
        # The `s` of "Ann's" and the `o` of "O'Neil" are not what makes a word private.
        telling = (part for part in parts if len(part) > 1 or not part.isascii() or len(parts) == 1)
        return next(filter(None, map(self.private_words.get, telling)), word)


def _is_card(text: str) -> bool:
    """By its shape and Luhn's check digit."""
    if not _CARD.fullmatch(text):
        return False
    digits = [int(each) for each in reversed(text) if each.isdecimal()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * each, 10)) for each in digits[1::2])) % 10 == 0


def _matches(pattern: re.Pattern[str], text: str, placeholder: str) -> list[Hidden]:
    return [Hidden(*match.span(), placeholder) for match in pattern.finditer(text)]


def _numbers(text: str) -> list[Hidden]:
    spans = [match.span(1) for match in _INTRODUCED.finditer(text) if not _HARMLESS.match(match[1])]
    spans += [
        match.span()
        for pattern in (_DIGITS, _IBAN)
        for match in pattern.finditer(text)
        if sum(map(str.isdecimal, match[0])) >= FEWEST_DIGITS and not _HARMLESS.fullmatch(match[0])
    ]
    return [Hidden(*span, NUMBER) for span in spans]


def _merged(found: list[Hidden]) -> list[Hidden]:
    merged: list[Hidden] = []
    for each in sorted(found, key=lambda each: (each.start, -each.end)):
        if merged and each.start < merged[-1].end:
            merged[-1] = Hidden(merged[-1].start, max(each.end, merged[-1].end), merged[-1].placeholder)
        else:
            merged.append(each)
    return merged
