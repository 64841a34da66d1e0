"""A dictionary over lemmas, whose atoms are concepts, and the words that it offers to one model."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from audit.contrast.barred import Barred
from audit.contrast.dictionary import affordable_atoms, learn
from audit.domain.cases import Dictionary
from audit.domain.classifier import Array, Target
from audit.domain.record import PERSON_ENTITIES
from audit.domain.text import Document, Word
from audit.explainer.influence import log_odds
from audit.explainer.perturb import inflect
from audit.explainer.pieces import word_means
from audit.explainer.scoring import Scorer

CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "ADV")
FEWEST_SUPPLIERS = 3  # so that no lemma in a dictionary, which outlives erasure, points to one person

_OF_PEOPLE = (*PERSON_ENTITIES, "NORP")  # names, and nationalities, religions and parties
_MOST_LEMMAS = 1200
_LEMMAS_PER_ATOM = 6
_NEIGHBOURS = 10
_WIDTH = 48
_ROWS_FOR_COMPANY = 2000  # among fewer texts, which words meet is more and more a matter of chance
_LEANING_WEIGHT = 0.7
_HIDDEN_WEIGHT = 1.2

_SHORTLIST = 24  # of the lemmas most wanted, those nearest to the word that they replace come first
_OFFERS = 3
_STANDS_BEFORE = {"NOUN": "ADJ", "PROPN": "ADJ", "ADJ": "ADV", "VERB": "ADV"}


def is_content(word: Word) -> bool:
    return word.pos in (*CONTENT, "") and len(word.lemma) > 1 and word.lemma.isalpha()


def learn_concepts(
    documents: Sequence[Document],
    subjects: Sequence[str | None],
    scorer: Scorer,
    wanted: int,
    rng: np.random.Generator,
) -> Dictionary | None:
    """`subjects` says whose each text is, where the log does. None if the texts are too few."""
    parts_of_speech = _choose_vocabulary(documents, subjects)
    vocabulary = tuple(parts_of_speech)
    columns = {lemma: column for column, lemma in enumerate(vocabulary)}
    rows = {frozenset(columns[w.lemma] for w in each.words if w.lemma in columns) for each in documents}
    rows.discard(frozenset())
    count = affordable_atoms(len(rows), len(vocabulary), min(wanted, len(vocabulary) // _LEMMAS_PER_ATOM))
    if not count:
        return None
    presence = np.zeros((len(rows), len(vocabulary)), np.float32)
    for row, present in zip(presence, sorted(map(sorted, rows)), strict=True):
        row[present] = 1

    # Company alone puts "good" beside "bad", and a small model's states know little but the class.
    hidden = hidden_vectors(vocabulary, scorer)
    seen_by_model = (
        _LEANING_WEIGHT * _leaning_profiles(vocabulary, scorer)
        if hidden is None
        else _HIDDEN_WEIGHT * unit(_reduce(hidden - hidden.mean(axis=0)))
    )
    vectors = np.hstack([min(1, len(rows) / _ROWS_FOR_COMPANY) * _ppmi(presence), seen_by_model])
    vectors = unit(_reduce(vectors - vectors.mean(axis=0)))
    # Raw counts give atoms of one word each. Rare lemmas weigh more, or "film" would be in every atom.
    data = unit((presence / np.sqrt(presence.sum(axis=0))) @ spread(vectors, vectors))
    return replace(
        learn(data, count, rng),
        modality="text",
        vocabulary=vocabulary,
        parts_of_speech=tuple(parts_of_speech.values()),
        lemma_vectors=vectors.astype(np.float32),
    )


def spread(vectors: Array, vocabulary_vectors: Array) -> Array:
    """[words, vocabulary]: each word's likeness to its nearest lemmas, and 0 for the rest."""
    likeness = (vectors @ vocabulary_vectors.T).clip(min=0)
    neighbours = min(_NEIGHBOURS, max(1, len(vocabulary_vectors) // 10))
    cutoff = np.partition(likeness, -neighbours - 1, axis=1)[:, -neighbours - 1, None]
    return np.where(likeness >= cutoff, likeness, 0).astype(np.float32)


def hidden_vectors(lemmas: Sequence[str], scorer: Scorer) -> Array | None:
    """[lemmas, width]: the model's hidden state for each lemma alone, if it has them."""
    states = scorer.hidden_states(lemmas) if scorer.model.info.has_hidden_states else {}
    if not states or len(states) < len(set(lemmas)):
        return None
    means = [word_means([(0, len(lemma))], states[lemma].spans, states[lemma].vectors) for lemma in lemmas]
    return np.concatenate(means).astype(np.float32)


def unit(rows: Array) -> Array:
    return rows / np.linalg.norm(rows, axis=-1, keepdims=True).clip(min=1e-12)


def _choose_vocabulary(documents: Sequence[Document], subjects: Sequence[str | None]) -> dict[str, str]:
    """The commonest content lemmas, each with its usual part of speech."""
    texts: dict[str, set[object]] = defaultdict(set)
    people: dict[str, set[object]] = defaultdict(set)
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    for document, subject in zip(documents, subjects, strict=True):
        wording = frozenset(word.lemma for word in document.words if word.lemma.isalpha())
        for word in filter(is_content, document.words):
            uses[word.lemma]["PERSON" if word.entity in _OF_PEOPLE else word.pos] += 1
            texts[word.lemma].add(wording)
            people[word.lemma].add(subject or wording)
    shared = [
        lemma
        for lemma, counts in uses.items()
        if min(len(texts[lemma]), len(people[lemma])) >= FEWEST_SUPPLIERS
        and counts["PERSON"] * 5 < counts.total()
    ]
    commonest = sorted(shared, key=lambda lemma: (-len(texts[lemma]), lemma))[:_MOST_LEMMAS]
    return {
        lemma: max(sorted(uses[lemma].keys() - {"PERSON"}), key=uses[lemma].__getitem__)
        for lemma in commonest
    }


def _ppmi(presence: Array) -> Array:
    """[lemmas, width]: positive pointwise mutual information with the other lemmas, reduced."""
    rows = sparse.csr_array(presence)
    together = (rows.T @ rows).toarray()
    totals = together.sum(axis=1)
    return unit(_reduce(np.log((together * totals.sum() / np.outer(totals, totals)).clip(min=1))))


def _leaning_profiles(vocabulary: Sequence[str], scorer: Scorer) -> Array:
    odds = np.nan_to_num(log_odds(scorer.score(vocabulary)), neginf=0)
    odds -= np.median(odds, axis=0)
    return np.tanh(odds / max(2 * odds.std(), 1e-9))


def _reduce(rows: Array) -> Array:
    left, strengths, _ = randomized_svd(rows, min(_WIDTH, *rows.shape), random_state=0)
    return left * strengths


class Vocabulary:
    def __init__(self, dictionary: Dictionary, scorer: Scorer, barred: Barred) -> None:
        self.dictionary, self._scorer = dictionary, scorer
        self._columns = {lemma: column for column, lemma in enumerate(dictionary.vocabulary)}
        self._parts_of_speech = np.array(dictionary.parts_of_speech)
        self._outputs = scorer.score(dictionary.vocabulary)
        self._vectors = np.asarray(dictionary.lemma_vectors)
        self._hidden = hidden_vectors(dictionary.vocabulary, scorer)
        # A proper noun may be somebody's name.
        self._may_offer = ~barred.among(dictionary.vocabulary) & (self._parts_of_speech != "PROPN")

    def leanings(self, fact: Target, foil: Target) -> Array:
        """[vocabulary], from -1 to 1: how far each lemma, alone, is from the fact and toward the foil."""
        odds = 2 * self._odds(foil) - self._odds(fact)
        odds -= np.median(odds)
        return np.where(odds > 0, odds / max(odds.max(), 1e-9), odds / max(-odds.min(), 1e-9))

    def _odds(self, target: Target) -> Array:
        return np.nan_to_num(log_odds(target.probability(self._outputs)), neginf=0)

    def vectors(self, lemmas: Sequence[str]) -> Array:
        """[lemmas, width]: of unit length, or shorter as far as a lemma's place is in doubt."""
        vectors = np.zeros((len(lemmas), self._vectors.shape[1]), np.float32)
        new = [at for at, lemma in enumerate(lemmas) if lemma and lemma not in self._columns]
        hidden = hidden_vectors([lemmas[at] for at in new], self._scorer)
        if hidden is not None and self._hidden is not None:
            # A word that the vocabulary lacks lies among the lemmas that the model finds most like it.
            centre = self._hidden.mean(axis=0)
            near = spread(unit(hidden - centre), unit(self._hidden - centre))
            vectors[new] = near @ self._vectors / near.sum(axis=1, keepdims=True).clip(min=1e-9)
        for at, lemma in enumerate(lemmas):
            if lemma in self._columns:
                vectors[at] = self._vectors[self._columns[lemma]]
        return vectors

    def spread(self, vectors: Array) -> Array:
        return spread(vectors, self._vectors)

    def likeness(self, vectors: Array, leanings: Array) -> Array:
        """[words, vocabulary]: nearness in meaning apart from the class, so that "funny" is near "dull"."""
        axis = unit(leanings @ self._vectors)
        words, lemmas = (unit(each - np.outer(each @ axis, axis)) for each in (vectors, self._vectors))
        return words @ lemmas.T

    def offers(
        self, document: Document, position: int, wanted: Array, likeness: Array, adding: bool
    ) -> dict[str, str]:
        """Words that fit in place of one word, or before it, with their lemmas. The most apt come first."""
        word = document.words[position]
        if not (adding or is_content(word)):
            return {}
        alike = "NOUN" if word.pos == "PROPN" else word.pos
        fits = self._parts_of_speech == (_STANDS_BEFORE.get(word.pos, "") if adding else alike)
        if adding and position == 0:  # a last resort needs no grammar
            fits[:] = True
        columns = np.flatnonzero(fits & (wanted > 0) & self._may_offer)
        after = document.words[position - 1].text.lower() if position else ""
        forms = {}
        for column in columns[np.argsort(-wanted[columns], kind="stable")][:_SHORTLIST]:
            lemma = self.dictionary.vocabulary[column]
            form = lemma if adding else inflect(lemma, word)
            if form and lemma != word.lemma and after != ("a" if form[0].lower() in "aeiou" else "an"):
                forms[column] = form
        nearest = sorted(forms, key=lambda column: -likeness[column])[:_OFFERS]
        return {forms[column]: self.dictionary.vocabulary[column] for column in [*nearest, *list(forms)[:1]]}
