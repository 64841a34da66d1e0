"""A text dictionary as one model sees it: what each lemma leans to, and which words it offers."""

from collections.abc import Sequence

import numpy as np

from audit.contrast.barred import Barred
from audit.contrast.concepts import hidden_vectors, is_content, spread, unit
from audit.domain.cases import Dictionary
from audit.domain.classifier import Array, Target
from audit.domain.text import Document
from audit.explainer.influence import log_odds
from audit.explainer.perturb import inflect
from audit.explainer.scoring import Scorer

_SHORTLIST = 24  # of the lemmas most wanted, those nearest to the word that they replace come first
_OFFERS = 3
_STANDS_BEFORE = {"NOUN": "ADJ", "PROPN": "ADJ", "ADJ": "ADV", "VERB": "ADV"}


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

    def word_vectors(self, document: Document) -> Array:
        return self.vectors([word.lemma if is_content(word) else "" for word in document.words])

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
