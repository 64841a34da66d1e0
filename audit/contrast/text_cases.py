"""Why a text got the fact and not the foil: in concepts, and as an edit that the model has scored."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np
from scipy.special import expit, log_expit

from audit.contrast.barred import Barred
from audit.contrast.choosing import Question
from audit.contrast.concepts import Vocabulary, is_content, unit
from audit.contrast.dictionary import concept_lemmas, concept_members, encode
from audit.contrast.edits import Changes, EditSearch
from audit.contrast.maximiser import heaviest, maximise
from audit.domain.cases import CaseAtom, CaseStudy, Dictionary, Role
from audit.domain.classifier import Array, Model, Target
from audit.explainer.influence import log_odds
from audit.explainer.perturb import antonyms
from audit.explainer.scoring import Scorer

_CLOSENESS = 0.3
_STEPS = 60
_STEEPNESS = 8.0  # log-odds for a change as long as the text, made wholly of the best lemmas
_PRIOR_WEIGHT = 0.3  # of a lemma's leaning alone, against an effect measured in this text
_GROUNDED_FROM = 0.3  # of the strongest word's support
_SEARCHES_A_CASE = 3
_WORDS_SHOWN = 4
_CONCEPTS_TRIED = 8
_CONFIRMED_FROM = 0.5  # of the gain from the best concept tried
_LEAST_GAIN = 0.1  # in log-odds

Cause = frozenset[str]  # what a case comes down to, so that a run does not tell the same one twice


def contrast_documents(
    questions: Sequence[Question],
    model: Model,
    dictionary: Dictionary | None,
    budget: int,
    protected: Collection[str] = (),
    count: int | None = None,
) -> list[CaseStudy]:
    """No edit brings in a `protected` term. With no dictionary, an edit is made of removals and antonyms.

    With `count`, at most that many of the questions are answered, each by a cause of its own.
    """
    if not questions:
        return []
    scorer = Scorer(model)
    barred = Barred(scorer, protected)
    vocabulary = Vocabulary(dictionary, scorer, barred) if dictionary else None
    if count is None:
        return [_contrast(question, model, vocabulary, barred, budget) for question in questions]
    cases: list[CaseStudy] = []
    told: set[str] = set()
    fresh = (each for each in questions if not (likely := _likely_cause(each)) or not likely <= told)
    for question in islice(fresh, _SEARCHES_A_CASE * count):
        case = _contrast(question, model, vocabulary, barred, budget)
        if told.isdisjoint(cause := _cause_of(case, question)):
            told |= cause
            cases.append(case)
        if len(cases) == count:
            break
    return cases


def _contrast(
    question: Question, model: Model, vocabulary: Vocabulary | None, barred: Barred, budget: int
) -> CaseStudy:
    scorer = Scorer(model)
    search = EditSearch(question, scorer, budget)
    concepts = vocabulary and _Concepts(question, search.support, vocabulary, scorer)
    removals_only = barred.is_abuse(question.foil)

    def offers(position: int, adding: bool) -> dict[str, str]:
        """Plainest first."""
        if removals_only:
            return {}
        opposite = () if adding else antonyms(question.document, [position]).values()
        words = {text: text.lower() for text in opposite if not barred.among([text])[0]}
        words |= concepts.offers(position, adding) if concepts else {}
        return {text: lemma for text, lemma in words.items() if not barred.is_listed(text)}

    changes = search.find(offers)
    edited = search.text(changes) if changes else None
    after = None if edited is None else scorer.score([edited])[0]
    case = question.case(after, model.info.label_set)
    if changes:
        case = replace(case, edited_text=edited, edits=search.edits(changes))
    else:
        note = f"No edit of up to half the words was found that gets “{case.foil}”."
        if removals_only:
            note += " Only removals were tried, since a word that leads to this answer would be abuse."
        failed = f" The model failed on {len(scorer.failures)} of the texts tried." if scorer.failures else ""
        case = replace(case, note=note + failed)
    if vocabulary and concepts:
        case = replace(
            case,
            atoms=concepts.atoms(changes or {}, edited),
            dictionary_version=vocabulary.dictionary.version,
        )
    return case


class _Concepts:
    """Explanation maximisation for one text.

    No model reads a sum of atoms, so the maximiser climbs a linear stand-in for it: each word of the text
    has the effect measured there, and each absent lemma the leaning that it has alone. Vh then gates the
    words that are present and offers those that are not. It only proposes; `EditSearch` decides.
    """

    def __init__(self, question: Question, support: Array, vocabulary: Vocabulary, scorer: Scorer) -> None:
        self._question, self._vocabulary, self._scorer = question, vocabulary, scorer
        dictionary, words = vocabulary.dictionary, question.document.words
        vectors = vocabulary.vectors([word.lemma if is_content(word) else "" for word in words])
        self._lemmas = vocabulary.spread(vectors)
        self._leanings = vocabulary.leanings(question.fact, question.foil)
        self._likeness = vocabulary.likeness(vectors, self._leanings)
        self._support = support / max(np.abs(support).max(), 1e-9)
        self._prior = _PRIOR_WEIGHT * self._leanings**3
        text = unit(self._lemmas.sum(axis=0))[None]
        self._start = encode(text, dictionary.atoms, dictionary.encoding_sparseness)
        _, foil = _solve(self._start, self._prior - self._support @ self._lemmas, dictionary)
        gained = ((foil - self._start[0]) @ dictionary.atoms).clip(min=0)
        self._wanted = self._leanings.clip(min=0) * (1 + 0.5 * gained / max(gained.max(), 1e-9))

    def offers(self, position: int, adding: bool) -> dict[str, str]:
        return self._vocabulary.offers(
            self._question.document, position, self._wanted, self._likeness[position], adding
        )

    def atoms(self, changes: Changes, edited: str | None) -> tuple[CaseAtom, ...]:
        """The concepts of both classes, now that these changes are known to work in this text."""
        vocabulary, dictionary = self._vocabulary, self._vocabulary.dictionary
        support = np.where(self._support >= _GROUNDED_FROM, self._support, 0)
        support[[at for at, change in changes.items() if change.kind != "added"]] = 1
        brought = vocabulary.spread(vocabulary.vectors([change.lemma for change in changes.values()])).sum(
            axis=0
        )
        effects = self._prior + brought - support @ self._lemmas
        fact, foil = _solve(self._start, effects, dictionary)
        question, words = self._question, self._question.document.words
        texts = [question.document.seen_text, *([edited] if edited else [])]
        for_fact = {word.lemma: word.stem for word, each in zip(words, support, strict=True) if each > 0}
        for_foil = {
            word.lemma: word.stem
            for word, each in zip(words, self._support, strict=True)
            if each <= -_GROUNDED_FROM and word.lemma not in for_fact
        }
        for_foil |= {change.lemma: change.text for change in changes.values() if change.text}
        return (
            *heaviest("fact", fact),
            *heaviest("foil", foil),
            *self._shown("fact_over_foil", fact - foil, for_fact, question.fact, texts),
            *self._shown("foil_over_fact", foil - fact, for_foil, question.foil, texts),
        )

    def _shown(
        self, role: Role, weights: Array, written: Mapping[str, str], target: Target, texts: list[str]
    ) -> list[CaseAtom]:
        """The concepts that hold any of the lemmas `written` in the text or edit, each with those words."""
        members = (concept_members(self._vocabulary.dictionary, atom) for atom in range(len(weights)))
        held = [tuple(written[lemma] for lemma in lemmas if lemma in written) for lemmas in members]
        confirmed = self._confirmed(weights * np.array(list(map(bool, held))), target, texts)
        return [replace(each, words=held[each.atom][:_WORDS_SHOWN]) for each in heaviest(role, confirmed)]

    def _confirmed(self, weights: Array, target: Target, texts: list[str]) -> Array:
        """The weights of the concepts whose names, put before the texts, move the model toward the class."""
        tried = np.argsort(-weights, kind="stable")[: min(_CONCEPTS_TRIED, np.count_nonzero(weights > 0))]
        names = [(), *(concept_lemmas(self._vocabulary.dictionary, atom) for atom in tried)]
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


def _cause_of(case: CaseStudy, question: Question) -> Cause:
    """The lemmas that the edit takes out, or else the words that it adds, or else the foil out of reach."""
    taken = {edit.start for edit in case.edits if edit.kind != "added"}
    words = question.document.words
    return (
        _lemmas(question, (at for at, word in enumerate(words) if word.start in taken))
        or frozenset(f"+{edit.replacement.lower()}" for edit in case.edits)
        or frozenset([f"{case.fact}\0{case.foil}"])
    )


def _likely_cause(question: Question) -> Cause:
    """By the stored explanation, before any search."""
    own = (each for each in question.outcome.explanations if each.label == question.fact.label)
    leading = next((each.leading("minimal", len(question.document.words)) for each in own), None)
    return _lemmas(question, leading.feature.positions if leading else ())


def _lemmas(question: Question, positions: Iterable[int]) -> Cause:
    words = [question.document.words[at] for at in positions]
    return frozenset(word.lemma for word in list(filter(is_content, words)) or words)
