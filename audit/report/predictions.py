"""Single predictions: what each one rests on, and why it got one class and not another."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from audit.config.operation import ReportSettings
from audit.contrast.dictionary import atom_name
from audit.contrast.pictures import BLUE, RED, Colour, case_pictures
from audit.domain.cases import CaseStudy, Role
from audit.domain.explanation import Explanation, Outcome, Perturbation
from audit.domain.record import Quote
from audit.domain.text import Document
from audit.report import passages
from audit.report.masking import Masker
from audit.report.passages import Passage
from audit.report.quoting import Quoter, Served, data_address
from audit.report.rendering import render_html

_ATOMS_SHOWN = 5
_CONCEPTS_SHOWN = 3
_TEXT_LENGTH = 5000


@dataclass(frozen=True, slots=True)
class FeatureRow:
    method: str
    name: str
    kind: str
    words: tuple[str, ...]  # its first few stretches of text
    word_count: int
    p_perturbed: float
    label_after: str
    npir: float
    fis: float
    is_marked: bool


@dataclass(frozen=True, slots=True)
class Explained:
    label: str
    probability: float
    passage: Passage
    word_count: int
    seen_characters: int
    characters: int
    marked: FeatureRow | None  # None: no removal changed the answer
    features: tuple[FeatureRow, ...]


@dataclass(frozen=True, slots=True)
class Atom:
    name: str
    picture: str | None
    lemmas: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ShownPrediction:
    prediction_id: str
    explained: Explained
    picture: str | None
    atoms: tuple[Atom, ...]  # of an image's marked feature
    served: Served


@dataclass(frozen=True, slots=True)
class Case:
    prediction_id: str
    predicted_at: datetime | None
    model_version: str
    fact: str
    foil: str
    chosen_for: str
    reason: str
    note: str | None
    verified: bool
    p_fact_before: float
    p_foil_before: float
    p_fact_after: float | None
    p_foil_after: float | None
    passage: Passage
    edits: dict[str, int]  # counted by kind
    for_fact: tuple[Atom, ...]
    for_foil: tuple[Atom, ...]
    pictures: dict[str, str]  # of an image: input, fact, foil, difference, edited
    served: Served


def explained(document: Document, explanation: Explanation, masker: Masker, limit: int) -> Explained:
    """Only words that change the answer are marked: weaker ones would show noise as a reason."""
    marked = explanation.smallest
    rows = tuple(
        FeatureRow(
            each.feature.method,
            each.feature.name,
            each.kind,
            _stretches(document, each, masker) if marked else (),
            len(each.feature.positions),
            each.p_perturbed,
            each.label_after,
            each.npir,
            each.fis,
            each is marked,
        )
        for each in _representatives(explanation.perturbations, marked)
    )
    return Explained(
        explanation.label,
        explanation.probability,
        passages.highlighted(document, marked.feature.positions if marked else (), masker, limit),
        len(document.words),
        len(document.seen_text),
        len(document.text),
        next((row for row in rows if row.is_marked), None),
        rows,
    )


def build_decision(outcome: Outcome, quoter: Quoter, limit: int) -> ShownPrediction:
    assert outcome.document is not None
    explanation, quote = outcome.explanations[0], quoter.record.quotes[outcome.prediction_id]
    # An image's text is a path, and its words are atoms.
    document = Document("", outcome.document.words, (0, 0)) if quoter.of_images else outcome.document
    shown = explained(document, explanation, quoter.masker, limit)
    names = shown.marked.words if shown.marked and quoter.of_images else ()
    atoms = tuple(Atom(name, quoter.atom(name, RED)) for name in names)
    picture, served = quoter.picture(outcome.picture), quoter.served(quote.label, quote.model_version)
    return ShownPrediction(quoter.cite(outcome.prediction_id), shown, picture, atoms, served)


def build_case(case: CaseStudy, quote: Quote, quoter: Quoter, limit: int) -> Case:
    return Case(
        quoter.cite(case.prediction_id),
        quote.predicted_at,
        case.model_version,
        case.fact,
        case.foil,
        case.chosen_for,
        quoter.masker.message(case.reason),
        case.note and quoter.masker.message(case.note),
        case.verified,
        case.p_fact_before,
        case.p_foil_before,
        case.p_fact_after,
        case.p_foil_after,
        () if quoter.of_images else passages.edited(quote.text, case.edits, quoter.masker, limit),
        dict(Counter(edit.kind for edit in case.edits)),
        _atoms(case, "fact_over_foil", RED, quote, quoter),
        _atoms(case, "foil_over_fact", BLUE, quote, quoter),
        _pictures(case, quote, quoter) if quoter.of_images else {},
        quoter.served(quote.label, quote.model_version),
    )


def _representatives(
    perturbations: Sequence[Perturbation], marked: Perturbation | None
) -> list[Perturbation]:
    """The marked feature, each method's best, and the strongest substitution. Atoms have one method: four."""
    rows: list[Perturbation] = []
    removals = [each for each in perturbations if each.kind == "removal"]
    for each in sorted(removals, key=lambda each: -(each.fis if marked else each.npir)):
        method = each.feature.method
        if sum(row.feature.method == method for row in rows) < (4 if method == "atom" else 1):
            rows.append(each)
    rows = [each for each in rows if each is not marked]
    substitutions = [each for each in perturbations if each.kind == "substitution"]
    return [*filter(None, [marked]), *rows, *sorted(substitutions, key=lambda each: -each.npir)[:1]]


def _stretches(document: Document, perturbation: Perturbation, masker: Masker) -> tuple[str, ...]:
    positions = perturbation.feature.positions
    if perturbation.feature.method == "atom":
        return tuple(document.words[position].text for position in positions[:_ATOMS_SHOWN])
    return tuple(passages.marked_words(passages.highlighted(document, positions, masker, 2000))[:12])


def _atoms(case: CaseStudy, role: Role, colour: Colour, quote: Quote, quoter: Quoter) -> tuple[Atom, ...]:
    atoms = [each for each in case.atoms if each.role == role]
    if quoter.of_images:
        names = (atom_name(each.atom) for each in atoms[:_ATOMS_SHOWN])
        return tuple(Atom(name, quoter.atom(name, colour)) for name in names)
    concepts, shown = [], set[str]()
    for each in atoms:
        if words := tuple(word for word in quoter.concept(each, quote.text, case.edits) if word not in shown):
            concepts.append(Atom(atom_name(each.atom), None, words))
            shown.update(words)
    return tuple(concepts[:_CONCEPTS_SHOWN])


def _pictures(case: CaseStudy, quote: Quote, quoter: Quoter) -> dict[str, str]:
    pictures = {"input": quoter.picture(quote.picture)}
    if quoter.record.dictionary and case.atoms:
        drawn = case_pictures(quoter.record.dictionary, case, quote.picture)
        pictures |= {name: data_address(getattr(drawn, name)) for name in ("fact", "foil", "difference")}
    pictures["edited"] = quoter.picture(case.edited_picture)
    return {name: picture for name, picture in pictures.items() if picture}


def explanation_html(outcome: Outcome) -> str:
    """Nothing is masked: the caller has just supplied the text."""
    document, masker = outcome.document, Masker(enabled=False)
    shown = [explained(document, each, masker, _TEXT_LENGTH) for each in outcome.explanations if document]
    return render_html("snippet.html.j2", ReportSettings(), outcome=outcome, explanations=shown)
