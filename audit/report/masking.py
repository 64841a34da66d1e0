"""Hides people's names, street and e-mail addresses, and phone, card and account numbers.

They are found in the whole text, never word by word, because spaCy splits a number over several words.
Every repeat is bounded or unambiguous, so the time is linear in the text.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from audit.report.people import LETTERS, People
from audit.report.streets import find_addresses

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


@dataclass(frozen=True, slots=True, order=True)
class Hidden:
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
        streets = [Hidden(*span, ADDRESS) for span in find_addresses(text)]
        names = [Hidden(*span, NAME) for span in self.people.find(text)]
        return _merged(_emails(text) + streets + _numbers(text) + names)

    def text(self, text: str) -> str:
        return _hide(text, self.find(text))

    def identifier(self, text: str) -> str:
        """A prediction's id. A plain serial number stays, or nobody could look the prediction up."""
        if self.enabled and (_PHONE.fullmatch(text) or _IBAN.fullmatch(text) or _is_card(text)):
            return NUMBER
        return _hide(text, _emails(text)) if self.enabled else text

    def message(self, text: str) -> str:
        """A notice, reason or file name: UUIDs, hashes and dates in it stay readable."""
        if not self.enabled:
            return text
        without_keys = _KEY.sub(lambda key: "#" * len(key[0]), text)
        return _hide(text, _merged(_emails(text) + _numbers(without_keys)))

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


def _emails(text: str) -> list[Hidden]:
    return [Hidden(*match.span(), EMAIL) for match in _EMAIL.finditer(text)]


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


def _hide(text: str, found: list[Hidden]) -> str:
    parts, at = [], 0
    for each in found:
        parts += [text[at : each.start], each.placeholder]
        at = each.end
    return "".join(parts) + text[at:]
