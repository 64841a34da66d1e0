"""Why a text got the fact and not the foil: in concepts, and as an edit that the model has scored."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit, log_expit

from audit.contrast.concepts import unit
from audit.contrast.dictionary import encode
from audit.contrast.edits import EditSearch
from audit.contrast.lexicon import Lexicon
from audit.contrast.maximiser import heaviest, maximise
from audit.contrast.question import Question
from audit.domain.cases import CaseAtom, CaseStudy, Dictionary
from audit.domain.classifier import Array, Model
from audit.domain.text import Document
from audit.explainer.scoring import Scorer

_CLOSENESS = 1.0
_STEPS = 60
_STEEPNESS = 4.0  # log-odds for a change as long as the text, made wholly of the best lemmas
_PRIOR_WEIGHT = 0.3  # of a lemma's leaning alone, against an effect measured in this text
_GROUNDED_FROM = 0.3  # of the best atom's match


def contrast_documents(
    questions: Sequence[Question], model: Model, dictionary: Dictionary | None, budget: int
) -> list[CaseStudy]:
    """Without a dictionary a case is the edit alone, made of removals and antonyms."""
    lexicon = Lexicon(dictionary, Scorer(model)) if dictionary and questions else None
    return [_contrast(question, model, lexicon, budget) for question in questions]


def _contrast(question: Question, model: Model, lexicon: Lexicon | None, budget: int) -> CaseStudy:
    document, scorer = question.document, Scorer(model)
    search = EditSearch(question, document, scorer, budget)
    concepts = lexicon and _Concepts(question, document, search.support, lexicon)
    changes = search.find(concepts.offers if concepts else lambda position, adding: {})

    edited = search.text(changes) if changes else None
    after = None if edited is None else scorer.score([edited])[0]
    case = question.case(after, model.info.label_set)
    if changes:
        case = replace(case, edited_text=edited, edits=search.edits(changes))
    else:
        note = f"No edit of up to half the words was found that gets “{case.foil}”."
        failed = f" The model failed on {len(scorer.failures)} of the texts tried." if scorer.failures else ""
        case = replace(case, note=note + failed)
    if lexicon and concepts:
        brought = [change.lemma for change in (changes or {}).values() if change.lemma]
        case = replace(case, atoms=concepts.atoms(brought), dictionary_version=lexicon.dictionary.version)
    return case


class _Concepts:
    """Explanation maximisation for one text.

    No model reads a sum of atoms, so the maximiser climbs a linear stand-in for it: each word of the text
    has the effect measured there, and each absent lemma the leaning that it has alone. Vh then gates the
    words that are present and offers those that are not. It only proposes; `EditSearch` decides.
    """

    def __init__(self, question: Question, document: Document, support: Array, lexicon: Lexicon) -> None:
        self._document, self._lexicon = document, lexicon
        dictionary, vectors = lexicon.dictionary, lexicon.word_vectors(document)
        lemmas = lexicon.spread(vectors)
        self._leanings = lexicon.leanings(question.fact, question.foil)
        self._likeness = lexicon.likeness(vectors, self._leanings)
        self._support = (support / max(np.abs(support).max(), 1e-9)) @ lemmas
        self._effects = _PRIOR_WEIGHT * self._leanings**3 - self._support
        self._start = encode(unit(lemmas.sum(axis=0))[None], dictionary.atoms, dictionary.encoding_sparseness)
        _, foil = _solve(self._start, self._effects, dictionary)
        gained = ((foil - self._start[0]) @ dictionary.atoms).clip(min=0)
        self._wanted = self._leanings.clip(min=0) * (1 + 0.5 * gained / max(gained.max(), 1e-9))

    def offers(self, position: int, adding: bool) -> dict[str, str]:
        return self._lexicon.offers(self._document, position, self._wanted, self._likeness[position], adding)

    def atoms(self, brought: list[str]) -> tuple[CaseAtom, ...]:
        """The concepts of both classes, now that the lemmas `brought` are known to work in this text."""
        dictionary = self._lexicon.dictionary
        effects = self._effects + self._lexicon.spread(self._lexicon.vectors(brought)).sum(axis=0)
        fact, foil = _solve(self._start, effects, dictionary)
        # A concept speaks for the fact only through this text's own words, and for the foil only if it leans so.
        in_text = _strongest(dictionary.atoms @ self._support) & (dictionary.atoms @ self._leanings < 0)
        helps = _strongest(dictionary.atoms @ effects) & (dictionary.atoms @ self._leanings > 0)
        return (
            *heaviest("fact", fact),
            *heaviest("foil", foil),
            *heaviest("fact_over_foil", (fact - foil) * in_text),
            *heaviest("foil_over_fact", (foil - fact) * helps),
        )


def _solve(start: Array, effects: Array, dictionary: Dictionary) -> Array:
    """The fact's and the foil's encodings, where `effects` is each lemma's push toward the foil."""
    # What the atoms do not explain of the text stays as it is, so distances are from its reconstruction.
    inputs = np.repeat(start @ dictionary.atoms, 2, axis=0)
    reach = max(np.linalg.norm(dictionary.atoms @ effects) * (np.linalg.norm(inputs[0]) or 1), 1e-9)
    slopes = np.outer([-1, 1], _STEEPNESS * effects / reach)

    def log_probability(reconstructions: Array, rows: Array) -> tuple[Array, Array]:
        odds = ((reconstructions - inputs[rows]) * slopes[rows]).sum(axis=1)
        return log_expit(odds), expit(-odds)[:, None] * slopes[rows]

    return maximise(log_probability, inputs, np.repeat(start, 2, axis=0), dictionary, _CLOSENESS, _STEPS)[0]


def _strongest(matches: Array) -> Array:
    return matches > max(_GROUNDED_FROM * matches.max(), 0)
