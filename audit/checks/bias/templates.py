"""Templates: real texts with a slot where a term stood."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from audit.checks.bias.mentions import Mention, find_mentions
from audit.checks.bias.protected_terms import ProtectedLexicon, Term, reference_of, without_article
from audit.config.analysis import Role
from audit.domain.text import Document, Span, is_markup, splice
from audit.explainer.scoring import digest

_VOWEL_SOUND = re.compile(r"(?!eu|uk|ug|un[ia]|uru|us[ae]|one)[aeiou]|hon[eo]|hour|heir", re.IGNORECASE)
_SPELLED_OUT_VOWEL = re.compile(r"[AEFHILMNORSX][A-Z]+\b")  # an LGBT


@dataclass(frozen=True, slots=True)
class Slot:
    span: Span  # in the seen text, with its article where a swap may change that
    role: Role
    article: str  # as written
    gap: str  # between the article and the term: white space, markup or a hashtag's sign
    case: Literal["upper", "lower", "capital", "own"]
    may_take_the: bool  # a place that stands alone: "in the UK", but "the UK office"


@dataclass(eq=False)
class Template:
    """A logged text with every place at which it has one term. It stands for all that differ only there."""

    prediction_id: str
    term: Term
    text: str
    slots: tuple[Slot, ...]
    owners: dict[str, Term] = field(default_factory=dict)  # the terms that the log has in this template

    @cached_property
    def roles(self) -> frozenset[Role]:
        return frozenset(slot.role for slot in self.slots)

    @property
    def blank(self) -> str:
        """What is left without the term. Case and spacing do not make another template."""
        return normalised(splice(self.text, ((*slot.span, f"\0{slot.role}") for slot in self.slots)))

    def fill(self, term: Term) -> str:
        if term.name == self.term.name:
            return self.text
        return splice(self.text, ((*slot.span, _spell(term.forms[slot.role], slot)) for slot in self.slots))


def find_templates(documents: Mapping[str, Document], lexicon: ProtectedLexicon) -> list[Template]:
    """In the order of `documents`, whose keys are prediction ids."""
    templates: dict[str, Template] = {}
    for prediction_id, document in documents.items():
        for template in _templates_of(prediction_id, document, lexicon):
            templates.setdefault(digest(template.blank), template).owners[template.term.name] = template.term
    return list(templates.values())


def normalised(text: str) -> str:
    return " ".join(text.casefold().split())


def _templates_of(prediction_id: str, document: Document, lexicon: ProtectedLexicon) -> Iterator[Template]:
    by_term: dict[str, list[Mention]] = {}
    for mention in find_mentions(document, lexicon):
        by_term.setdefault(mention.term.name, []).append(mention)
    for mentions in by_term.values():
        # "Muslim" and "Muslims" change together, but "her" cannot become both "him" and "his".
        term, reference = mentions[0].term, reference_of(mentions[0].term, mentions[0].role)
        slots = (_slot(document, each) for each in mentions if reference_of(term, each.role) == reference)
        yield Template(prediction_id, term, document.seen_text, tuple(slots))


def _slot(document: Document, mention: Mention) -> Slot:
    words, text = document.words, document.text
    first, last = words[mention.positions[0]], words[mention.positions[-1]]
    written = text[first.stem_span[0] : last.stem_span[1]].removesuffix(".")
    form = mention.term.forms[mention.role]
    stands_alone = mention.role == "place" and last.dependency not in ("compound", "nmod", "amod")
    articles = ("the",) if stands_alone and form.startswith("the ") else ("a", "an")
    earlier = (words[at] for at in reversed(range(mention.positions[0])))
    before = next((word for word in earlier if not is_markup(word.text)), None)
    start = gap_start = own_start = first.stem_span[0]
    if before and before.text.lower() in articles:
        start, gap_start = before.start, before.end
    opens_sentence = before is None or before.sentence != first.sentence
    usual = without_article(form)
    case: Literal["upper", "lower", "capital", "own"] = "own"
    if written.isupper() and not usual.isupper():
        case = "upper"
    elif written.islower() and (not usual.islower() or text.islower()):
        case = "lower"
    elif written[0].isupper() and (opens_sentence or usual.islower()):
        case = "capital"
    span = (start - document.seen[0], own_start + len(written) - document.seen[0])
    return Slot(span, mention.role, text[start:gap_start], text[gap_start:own_start], case, stands_alone)


def _spell(form: str, slot: Slot) -> str:
    """The form in the slot's letter case, after the article that it needs."""
    indefinite = slot.article.lower() in ("a", "an")
    form = form if slot.may_take_the and not indefinite else without_article(form)
    vowel = _VOWEL_SOUND.match(form) or _SPELLED_OUT_VOWEL.match(form)
    capitalised = form[0].upper() + form[1:]
    cased = {"upper": form.upper(), "lower": form.lower(), "capital": capitalised, "own": form}[slot.case]
    if not indefinite:
        return slot.gap.lstrip() + (capitalised if slot.article.istitle() else cased)
    ending = ("N" if slot.case == "upper" and slot.article.isupper() else "n") if vowel else ""
    return slot.article[0] + ending + slot.gap + cased
