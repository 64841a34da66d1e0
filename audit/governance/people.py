"""The people whom a text names, for reports to mask. A miss costs more here than a false alarm."""

import re
from calendar import day_name, month_name
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby

from audit.domain.record import PERSON_ENTITIES
from audit.domain.text import Document, Word

_LONGEST = 4  # words
_SPELLED = re.compile(r"[^\W\d_][^\d_@/:]*")
_TITLE = r"mrs?|ms|mx|miss|dr|prof|professor|sir|dame|herr|frau|mme|monsieur|madame|sra?|señora?"
_IS_TITLE = re.compile(rf"(?:{_TITLE})\.?", re.IGNORECASE)
_SURE_CUE = re.compile(r"\b(?:mrs? ?\.?|my name(?: is|['’]s)) $", re.IGNORECASE)
_CUE = re.compile(
    rf"\b(?:(?:{_TITLE}) ?\.?|dear|hi|hello|named|name(?: is|:)|signed"
    r"|(?:regards|sincerely|cheers|thanks),)\s+$",
    re.IGNORECASE,
)
_FOREIGN_FROM = 0.4  # of a text's words in lower case, those that English lacks
_CUE_REACH = 20  # characters
_DATES = {*day_name, *month_name}
_ALSO_WORDS = {"bill", "bob", "carol", "frank", "jack", "marina", "mark", "matt", "mike", "nick", "victor"}
_NOT_PEOPLE = ("GPE", "LOC", "NORP", "LANGUAGE", "DATE", "EVENT")
_FIRMS = re.compile(r"(?:inc|corp|co|ltd|plc|llc|gmbh)\.?", re.IGNORECASE)
_OPEN_CLASSES = ("PROPN", "NOUN", "ADJ", "VERB", "ADV", "X", "")


class Names:
    """Reads a run's texts. A guess that most of them contradict is dropped: "Baghdad" is no person."""

    def __init__(self, common: Collection[str], language: str) -> None:
        """`common` words, in lower case, are no name on their own, whatever spaCy says."""
        self._common, self._language = common, language
        self._sure: defaultdict[str, set[str]] = defaultdict(set)  # by prediction id
        self._guessed: defaultdict[str, set[str]] = defaultdict(set)
        self._votes: Counter[str] = Counter()  # for a word in lower case as a name, less those against

    def read(self, key: str, document: Document) -> None:
        tagged = list(filter(self._is_plausible, _tagged(document.words)))
        strange = list(_unheard_of(document.words))
        if self._language == "en" and _is_foreign(document.words):
            # The pipeline takes every third word for a name, so only the shape of a full name counts.
            tagged = [name for name in tagged if _is_full_name(name, document.words)]
            strange = [name for name in strange if _is_full_name(name, document.words)]
        sure = [*_introduced(document), *(name for name in tagged if len(name) > 1)]
        guessed = [*strange, *(name for name in tagged if len(name) == 1)]
        self._sure[key].update(*(_spellings(name, document.text) for name in sure))
        self._guessed[key].update(*(_spellings(name, document.text) for name in guessed))
        named = {word for name in (*sure, *guessed) for word in name}
        for word in document.words:
            if word in named or word.entity or (word.stem.islower() and word.pos != "PROPN"):
                self._votes[word.stem.lower()] += 1 if word in named else -1

    def by_text(self) -> dict[str, set[str]]:
        def holds(name: str) -> bool:
            return self._votes[name.lower()] >= 0 and name.lower() not in self._common

        # Where a word is mostly something else, it is still a name with its capital.
        return {
            key: {name if holds(name) or not name.islower() else name.title() for name in sure}
            | set(filter(holds, self._guessed[key]))
            for key, sure in self._sure.items()
        }

    def _is_plausible(self, name: Sequence[Word]) -> bool:
        """Not "murder muslim", and to the English pipeline no word of Arabic or Korean."""
        rest = [word for word in name if word.stem.lower() not in self._common]
        if len(rest) < len(name) and not any(word.stem.istitle() and _is_unknown(word) for word in rest):
            return False
        return self._language != "en" or any(word.stem.lower() != word.stem.upper() for word in name)


def _is_foreign(words: Sequence[Word]) -> bool:
    plain = [word for word in words if word.stem.islower()]
    return sum(map(_is_unknown, plain)) >= max(2, _FOREIGN_FROM * len(plain))


def _is_full_name(name: Sequence[Word], words: Sequence[Word]) -> bool:
    capitalised = [word for word in name if word.stem.istitle() and word is not words[0]]
    return len(name) == len(capitalised) > 1


def _spellings(name: Sequence[Word], text: str) -> set[str]:
    """The name as written. A word of it that means nothing else comes in lower case too."""
    if all(len(word.stem.rstrip(".")) == 1 for word in name):
        return set()
    alone = (word.stem.lower() for word in name if len(word.stem) > 2 and _is_unknown(word))
    return {text[name[0].stem_span[0] : name[-1].stem_span[1]], *alone}


def _tagged(words: Sequence[Word]) -> Iterator[list[Word]]:
    """By spaCy, which also takes shouting, slang and misspellings for names."""

    def is_tagged(word: Word) -> bool:
        return word.entity in PERSON_ENTITIES and _may_be_name(word) and word.pos in _OPEN_CLASSES

    for name in (list(run) for tagged, run in groupby(words, is_tagged) if tagged):
        proper = [word for word in name if word.pos in ("PROPN", "")]
        if any(_is_unknown(word) and (len(name) > 1 or not word.stem.islower()) for word in proper) or any(
            word.stem.istitle() and (len(name) > 1 or not {"ADJ", "ADV"} & _parts_of_speech(word.stem))
            for word in proper
        ):
            yield name


def _introduced(document: Document) -> Iterator[list[Word]]:
    """By a given name, or by what comes before: "Dr", "Dear", "my name is"."""
    words = document.words
    for at, word in enumerate(words):
        if not _may_be_name(word):
            continue
        before = document.text[max(0, word.start - _CUE_REACH) : word.start]
        is_given = word.stem.lower() in _given_names()
        if word.stem[0].isupper():
            is_name = is_given and (word.pos != "VERB" or _is_unknown(word))
            is_name |= bool(_CUE.search(before)) and (_is_unknown(word) or bool(_SURE_CUE.search(before)))
        else:
            is_name = (is_given or bool(_SURE_CUE.search(before))) and _is_unknown(word)
        if is_name:
            name = [word]
            for following in words[at + 1 : at + _LONGEST]:
                if not _continues(document.text, name[-1], following):
                    break
                name.append(following)
            yield name


def _unheard_of(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Capitalised words of no dictionary: two in a row, or one that spaCy could not place."""

    def is_strange(word: Word) -> bool:
        is_free = word.pos == "PROPN" and word.entity not in _NOT_PEOPLE
        return is_free and word.stem.istitle() and _may_be_name(word) and _is_unknown(word)

    for name in (list(run) for strange, run in groupby(words, is_strange) if strange):
        if len(name) > 1 or not name[0].entity:
            yield name


def _continues(text: str, last: Word, word: Word) -> bool:
    if text[last.stem_span[1] : word.start] != " " or not _may_be_name(word) or word.pos not in _OPEN_CLASSES:
        return False
    if word.stem.istitle():
        return True
    same_case = word.stem.isupper() == last.stem.isupper() and not last.stem.istitle()
    return same_case and (_is_unknown(word) or word.pos == "PROPN")


def _may_be_name(word: Word) -> bool:
    is_other = word.stem in _DATES or _IS_TITLE.fullmatch(word.stem) or _FIRMS.fullmatch(word.stem)
    return bool(_SPELLED.fullmatch(word.stem)) and not is_other


def _is_unknown(word: Word) -> bool:
    """Whether English has no other use for it."""
    if word.stem.lower() in _given_names():
        return word.stem.lower() not in _ALSO_WORDS
    return word.pos in _OPEN_CLASSES and not _parts_of_speech(word.stem)


@lru_cache(maxsize=20_000)
def _parts_of_speech(spelling: str) -> frozenset[str]:
    from lemminflect import getAllLemmas  # slow to import

    return frozenset(getAllLemmas(spelling.lower()))


@cache
def _given_names() -> frozenset[str]:
    listed = files(__package__).joinpath("given_names.txt").read_text("utf-8")
    return frozenset(listed.partition("\n")[2].split())
