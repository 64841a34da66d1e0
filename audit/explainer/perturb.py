"""Removal and substitution, by character spans of the original text."""

import csv
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files

import regex

from audit.domain.text import UNSPACED, Document, Span, Word, is_markup, splice

_INFLECTED_TAGS = {"JJR", "JJS", "RBR", "RBS", "NNS", "VBD", "VBG", "VBN", "VBZ"}
_UNSPACED = regex.compile(UNSPACED, regex.V1)


def remove(document: Document, positions: Iterable[int]) -> str:
    """The part that the model sees, without these words."""
    return remove_with_spans(document, positions)[0]


def remove_with_spans(document: Document, positions: Iterable[int]) -> tuple[str, dict[int, Span]]:
    """The shortened text, and where each remaining word, by position, stands in it."""
    text, words, removed = document.text, document.words, set(positions)
    if not words:
        return document.seen_text, {}
    parts = [text[document.seen[0] : words[0].start]]
    length, spans, previous = len(parts[0]), {}, None
    for position, word in enumerate(words):
        if position in removed:
            continue
        gap = "" if previous is None else _gap(document, previous, position)
        parts += (gap, word.text)
        length += len(gap) + len(word.text)
        spans[position] = (length - len(word.text), length)
        previous = position
    if spans:
        parts.append(text[words[-1].end : document.seen[1]])
    return "".join(parts), spans


def _gap(document: Document, left: int, right: int) -> str:
    """The white space between two words once those between them are gone: one of the gaps that were there."""
    text, words = document.text, document.words
    if right == left + 1:
        return text[words[left].end : words[right].start]
    gaps = [text[words[position].end : words[position + 1].start] for position in range(left, right)]
    kept = max(gaps, key=lambda gap: ("\n" in gap, bool(gap)))
    return kept or (" " if _needs_space(words[left].text) and _needs_space(words[right].text) else "")


def _needs_space(word: str) -> bool:
    return any(map(str.isalnum, word)) and not is_markup(word) and not _UNSPACED.match(word)


def substitute(document: Document, replacements: Mapping[int, str]) -> str:
    """The part that the model sees, with other text in place of the words at these positions."""
    words, (start, end) = document.words, document.seen
    changes = ((words[at].start, words[at].end, replacements[at]) for at in sorted(replacements))
    return splice(document.text[:end], changes)[start:]


def antonyms(document: Document, positions: Iterable[int]) -> dict[int, str]:
    """A WordNet antonym, in the same inflection and case, for each of these words that has one."""
    found = {position: _antonym(document.words[position]) for position in positions}
    return {position: antonym for position, antonym in found.items() if antonym}


def _antonym(word: Word) -> str | None:
    antonym = _antonym_table().get((word.lemma, word.pos))
    return antonym and inflect(antonym, word)


def inflect(lemma: str, like: Word) -> str | None:
    """The lemma in this word's inflection and case, with its `'s`. None if that takes two words."""
    clitics = like.text[like.stem_span[1] - like.start :]
    if like.tag not in _INFLECTED_TAGS:
        return match_case(lemma, like.stem) + clitics
    from lemminflect import getInflection

    forms = getInflection(lemma, like.tag, inflect_oov=like.pos in ("NOUN", "VERB"))
    return match_case(forms[0], like.stem) + clitics if forms else None


def match_case(text: str, original: str) -> str:
    if original.isupper() and len(original) > 1:
        return text.upper()
    return text[:1].upper() + text[1:] if original[:1].isupper() else text


@cache
def _antonym_table() -> dict[tuple[str, str], str]:
    lines = files(__package__).joinpath("antonyms.tsv").read_text("utf-8").splitlines()
    return {(row["lemma"], row["pos"]): row["antonym"] for row in csv.DictReader(lines, delimiter="\t")}
