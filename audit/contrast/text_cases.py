"""Why a text got the fact and not the foil: in concepts, and as an edit that the model has scored."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit, log_expit

from audit.contrast.concepts import log_odds, unit
from audit.contrast.dictionary import encode
from audit.contrast.edits import Changes, EditSearch
from audit.contrast.lexicon import Lexicon
from audit.contrast.maximiser import heaviest, maximise
from audit.contrast.naming import concept_lemmas, naming_dimensions
from audit.contrast.question import Question
from audit.domain.cases import CaseAtom, CaseStudy, Dictionary
from audit.domain.classifier import Array, Model, Target
from audit.explainer.scoring import Scorer

_CLOSENESS = 0.3
_STEPS = 60
_STEEPNESS = 8.0  # log-odds for a change as long as the text, made wholly of the best lemmas
_PRIOR_WEIGHT = 0.3  # of a lemma's leaning alone, against an effect measured in this text
_GROUNDED_FROM = 0.3  # of the strongest word's support
_SAME_FROM, _CLOSE_FROM = 0.999, 0.6  # cosines
_CONCEPTS_TRIED = 8
_CONFIRMED_FROM = 0.5  # of the gain from the best concept tried
_LEAST_GAIN = 0.1  # in log-odds


def contrast_documents(
    questions: Sequence[Question], model: Model, dictionary: Dictionary | None, budget: int
) -> list[CaseStudy]:
    """Without a dictionary a case is the edit alone, made of removals and antonyms."""
    lexicon = Lexicon(dictionary, Scorer(model)) if dictionary and questions else None
    return [_contrast(question, model, lexicon, budget) for question in questions]


def _contrast(question: Question, model: Model, lexicon: Lexicon | None, budget: int) -> CaseStudy:
    scorer = Scorer(model)
    search = EditSearch(question, scorer, budget)
    concepts = lexicon and _Concepts(question, search.support, lexicon, scorer)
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
        case = replace(
            case, atoms=concepts.atoms(changes or {}, edited), dictionary_version=lexicon.dictionary.version
        )
    return case


class _Concepts:
    """Explanation maximisation for one text.

    No model reads a sum of atoms, so the maximiser climbs a linear stand-in for it: each word of the text
    has the effect measured there, and each absent lemma the leaning that it has alone. Vh then gates the
    words that are present and offers those that are not. It only proposes; `EditSearch` decides.
    """

    def __init__(self, question: Question, support: Array, lexicon: Lexicon, scorer: Scorer) -> None:
        self._question, self._lexicon, self._scorer = question, lexicon, scorer
        dictionary, vectors = lexicon.dictionary, lexicon.word_vectors(question.document)
        self._lemmas = lexicon.spread(vectors)
        self._leanings = lexicon.leanings(question.fact, question.foil)
        self._likeness = lexicon.likeness(vectors, self._leanings)
        self._support = support / max(np.abs(support).max(), 1e-9)
        self._prior = _PRIOR_WEIGHT * self._leanings**3
        text = unit(self._lemmas.sum(axis=0))[None]
        self._start = encode(text, dictionary.atoms, dictionary.encoding_sparseness)
        _, foil = _solve(self._start, self._prior - self._support @ self._lemmas, dictionary)
        gained = ((foil - self._start[0]) @ dictionary.atoms).clip(min=0)
        self._wanted = self._leanings.clip(min=0) * (1 + 0.5 * gained / max(gained.max(), 1e-9))

    def offers(self, position: int, adding: bool) -> dict[str, str]:
        return self._lexicon.offers(
            self._question.document, position, self._wanted, self._likeness[position], adding
        )

    def atoms(self, changes: Changes, edited: str | None) -> tuple[CaseAtom, ...]:
        """The concepts of both classes, now that these changes are known to work in this text."""
        lexicon, dictionary = self._lexicon, self._lexicon.dictionary
        support = np.where(self._support >= _GROUNDED_FROM, self._support, 0)
        support[[at for at, change in changes.items() if change.kind != "added"]] = 1
        brought = lexicon.spread(lexicon.vectors([change.lemma for change in changes.values()])).sum(axis=0)
        effects = self._prior + brought - support @ self._lemmas
        fact, foil = _solve(self._start, effects, dictionary)
        # A reader sees only a concept's name. For the fact, that must hold a word that matters here or,
        # failing that, be close to one.
        likeness = self._lemmas[support > 0].max(axis=0, initial=0)
        names = [naming_dimensions(dictionary, at) for at in range(len(fact))]
        held = np.array([likeness[name].max(initial=0) for name in names])
        civil = np.array([not lexicon.abusive[name].any() for name in names])
        question = self._question
        texts = [question.document.seen_text, *([edited] if edited else [])]
        for_fact = self._confirmed((fact - foil) * (held >= _SAME_FROM), question.fact, texts)
        if not for_fact.any():
            for_fact = self._confirmed((fact - foil) * (held >= _CLOSE_FROM), question.fact, texts)
        return (
            *heaviest("fact", fact),
            *heaviest("foil", foil * civil),
            *heaviest("fact_over_foil", for_fact),
            *heaviest("foil_over_fact", self._confirmed((foil - fact) * civil, question.foil, texts)),
        )

    def _confirmed(self, weights: Array, target: Target, texts: list[str]) -> Array:
        """The weights of the concepts whose names, put before the texts, move the model toward the class."""
        tried = np.argsort(-weights, kind="stable")[: min(_CONCEPTS_TRIED, np.count_nonzero(weights > 0))]
        names = [(), *(concept_lemmas(self._lexicon.dictionary, atom) for atom in tried)]
        outputs = self._scorer.score([" ".join((*name, text)) for name in names for text in texts])
        odds = log_odds(target.probability(outputs)).reshape(len(names), len(texts))
        rises, gains = odds[1:] - odds[0], np.zeros(len(weights))
        # On the way to a third class a model can pass through this one, which then falls where it had won.
        gains[tried] = np.where(rises.min(axis=1) > -_LEAST_GAIN, rises.sum(axis=1), 0)
        return weights * (gains >= max(_CONFIRMED_FROM * gains.max(), _LEAST_GAIN))


def _solve(start: Array, effects: Array, dictionary: Dictionary) -> Array:
    """The fact's and the foil's encodings, where `effects` is each lemma's push toward the foil."""
    # What the atoms do not explain of the text stays as it is, so distances are from its reconstruction.
    inputs = np.repeat(start @ dictionary.atoms, 2, axis=0)
    reach = np.linalg.norm(dictionary.atoms @ effects) * (np.linalg.norm(inputs[0]) or 1) + 1e-9
    slopes = np.outer([-1, 1], _STEEPNESS * effects / reach)

    def log_probability(reconstructions: Array, rows: Array) -> tuple[Array, Array]:
        odds = ((reconstructions - inputs[rows]) * slopes[rows]).sum(axis=1)
        return log_expit(odds), expit(-odds)[:, None] * slopes[rows]

    return maximise(log_probability, inputs, np.repeat(start, 2, axis=0), dictionary, _CLOSENESS, _STEPS)[0]
