"""What drives each class: its terms, ranked by GRI and by GAI."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import filterfalse, islice
from typing import Literal

from audit.domain.explanation import Basis
from audit.domain.findings import TermScore
from audit.domain.record import ClassCount, TermExample, TermKey
from audit.report.passages import Passage, highlighted
from audit.report.quoting import Quoter, Served

Score = Literal["gri", "gai"]

_SCORES: tuple[Score, ...] = ("gri", "gai")
CLASSES_IN_FULL = 12
CLASSES_LISTED = 24
BARS, _ATOM_BARS = 8, 5
CLOUD_WORDS = 24
_SMALLEST = 0.0005  # a smaller score would print as 0.000
# Being everywhere, these would fill every list. Negations, "but", "you", "he" and "she" are not among them.
_GRAMMAR = (
    "a about an and as at be by do for from have i in into it its me my of on or our so than that the their "
    "them then there these they this those to we what which who with 's ’s"
)
GRAMMAR_WORDS = frozenset(_GRAMMAR.split())


@dataclass(frozen=True, slots=True)
class RankedTerm:
    lemma: str
    value: float
    low: float
    high: float
    texts: int
    suspect: str | None
    picture: str | None
    evidence: int | None  # its place in `Drivers.evidence`


@dataclass(frozen=True, slots=True)
class Ranking:
    score: Score
    terms: tuple[RankedTerm, ...]  # the bars
    further: tuple[RankedTerm, ...]  # only in the cloud
    mlwe: tuple[RankedTerm, ...]
    grammar: tuple[RankedTerm, ...]  # those that would have had a bar


@dataclass(frozen=True, slots=True)
class ClassDrivers:
    count: ClassCount
    leading: tuple[RankedTerm, ...]
    rankings: tuple[Ranking, ...]  # empty for a class that is only listed


@dataclass(frozen=True, slots=True)
class Usage:
    prediction_id: str
    passage: Passage
    picture: str | None
    p_original: float
    p_perturbed: float
    served: Served


@dataclass(frozen=True, slots=True)
class Evidence:
    basis: Basis
    label: str
    lemma: str
    texts: int
    examples: tuple[Usage, ...]


@dataclass(frozen=True, slots=True)
class Drivers:
    classes: tuple[ClassDrivers, ...]
    more_classes: int
    has_mlwe: bool
    evidence: tuple[Evidence, ...]


def terms_with_bars(quoter: Quoter) -> list[TermKey]:
    """The terms whose examples a reader can open."""
    ranked = _rank(quoter)
    keys = (
        (term.basis, term.label, term.lemma)
        for count in quoter.record.explanations.classes[:CLASSES_IN_FULL]
        for basis in ("leading", "mlwe")
        for score in _SCORES
        for term in islice(filterfalse(_is_grammar, ranked[basis, count.label, score]), BARS)
    )
    return list(dict.fromkeys(keys))


def build_drivers(quoter: Quoter, examples: Mapping[TermKey, Sequence[TermExample]]) -> Drivers:
    ranked, counts = _rank(quoter), quoter.record.explanations.classes
    places = {key: place for place, key in enumerate(examples)}

    def shown(terms: Iterable[TermScore], score: Score) -> tuple[RankedTerm, ...]:
        return tuple(
            RankedTerm(
                term.lemma,
                getattr(term, score),
                getattr(term, f"{score}_low"),
                getattr(term, f"{score}_high"),
                term.documents,
                term.suspect,
                quoter.atom(term.lemma),
                places.get((term.basis, term.label, term.lemma)),
            )
            for term in terms
        )

    def top(basis: str, label: str, score: Score, count: int) -> tuple[RankedTerm, ...]:
        return shown(islice(filterfalse(_is_grammar, ranked[basis, label, score]), count), score)

    def rankings(label: str) -> Iterator[Ranking]:
        for score in _SCORES:
            terms = top("leading", label, score, _ATOM_BARS if quoter.of_images else CLOUD_WORDS)
            grammar = shown(filter(_is_grammar, ranked["leading", label, score][:BARS]), score)
            yield Ranking(score, terms[:BARS], terms[BARS:], top("mlwe", label, score, BARS), grammar)

    texts = {(term.basis, term.label, term.lemma): term.documents for term in quoter.record.terms}
    return Drivers(
        classes=tuple(
            ClassDrivers(
                count,
                top("leading", count.label, "gri", 4),
                tuple(rankings(count.label)) if place < CLASSES_IN_FULL and count.explained else (),
            )
            for place, count in enumerate(counts[:CLASSES_LISTED])
        ),
        more_classes=len(counts[CLASSES_LISTED:]),
        has_mlwe=any(each.method == "mlwe" for each in quoter.record.explanations.methods),
        evidence=tuple(
            Evidence(*key, texts[key], tuple(_usage(each, quoter) for each in found))
            for key, found in examples.items()
        ),
    )


def _rank(quoter: Quoter) -> dict[tuple[str, str, Score], list[TermScore]]:
    """By basis, class and score, the highest first. The basis that every model has is called `leading`."""
    listed = list(filter(quoter.may_list, quoter.record.terms))
    ranked: dict[tuple[str, str, Score], list[TermScore]] = defaultdict(list)
    for score in _SCORES:
        for term in sorted(listed, key=lambda term: (-getattr(term, score), term.lemma)):
            if getattr(term, score) >= _SMALLEST:
                is_leading = term.basis == ("atom" if quoter.of_images else "minimal")
                ranked["leading" if is_leading else term.basis, term.label, score].append(term)
    return ranked


def _is_grammar(term: TermScore) -> bool:
    return term.lemma in GRAMMAR_WORDS and not term.suspect


def _usage(example: TermExample, quoter: Quoter) -> Usage:
    return Usage(
        quoter.cite(example.prediction_id),
        () if quoter.of_images else highlighted(example.document, example.positions, quoter.masker, 320),
        quoter.picture(example.picture),
        example.p_original,
        example.p_perturbed,
        quoter.served(example.logged_label, example.logged_version),
    )
