import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, softmax

from audit.domain.classifier import Gradients
from audit.explainer.perturb import remove
from tests.tiny import KeywordModel, as_model

FILLERS = ("the", "film", "room", "staff", "story", "music", "view", "trip", "night", "meal")


class WithGradients(KeywordModel):
    def gradients(self, texts, targets):
        return [self._gradients(text, target) for text, target in zip(texts, targets, strict=True)]

    def _gradients(self, text, target):
        pieces, sign = list(re.finditer(r"\w+", text)), 1 if target.index else -1
        support = [sign * self.weights.get(piece[0], 0.0) for piece in pieces]
        return Gradients([piece.span() for piece in pieces], np.array(support))


class Recording(KeywordModel):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.calls = []

    def predict(self, texts):
        self.calls.append(list(texts))
        return super().predict(texts)


either_ranking = pytest.mark.parametrize("kind", [KeywordModel, WithGradients])


def with_keywords(length, keywords):
    return " ".join(keywords.get(at, FILLERS[at % len(FILLERS)]) for at in range(length))


@either_ranking
@given(data=st.data(), length=st.sampled_from([12, 30, 90, 400]))
def test_the_search_finds_exactly_the_words_that_decide(explain, kind, data, length):
    places = data.draw(st.sets(st.integers(0, length - 1), min_size=1, max_size=3))
    text = with_keywords(length, dict.fromkeys(places, "awful"))

    _, explanation = explain(text, as_model(kind({"awful": -8.0}, 5.0)), depth="fast")

    assert explanation.label == "negative"
    assert set(explanation.best.feature.positions) == places


@either_ranking
def test_words_that_oppose_the_class_stay(explain, kind):
    words, explanation = explain(
        "a lovely view but awful staff and boring music", as_model(kind()), depth="fast"
    )
    assert [words[at] for at in explanation.best.feature.positions] == ["awful", "boring"]


def test_misleading_gradients_change_no_stored_number(explain_all):
    class Misleading(WithGradients):
        def _gradients(self, text, target):
            found = super()._gradients(text, target)
            return Gradients(found.spans, -found.support)

    [outcome] = explain_all([with_keywords(12, {3: "awful"})], as_model(Misleading()), depth="fast")

    for each in outcome.explanations[0].perturbations:
        [expected] = KeywordModel().predict([remove(outcome.document, each.feature.positions)])
        assert each.probabilities == pytest.approx(expected)


@pytest.mark.parametrize("length", [20, 50, 400])
def test_the_word_is_found_where_gradients_vanish(explain, length):
    class Flat(WithGradients):
        def _gradients(self, text, target):
            found = super()._gradients(text, target)
            return Gradients(found.spans, found.support * 0)

    _, explanation = explain(
        with_keywords(length, {length - 3: "awful"}), as_model(Flat(bias=2.0)), depth="fast"
    )
    assert explanation.best.feature.positions == (length - 3,)


def test_every_text_scored_is_stored_and_none_is_scored_twice(explain_all):
    model, text = Recording(), with_keywords(70, {5: "awful", 44: "boring", 60: "great"})

    [outcome] = explain_all([text], as_model(model), depth="fast")

    scored = [each for call in model.calls for each in call]
    stored = {
        remove(outcome.document, each.feature.positions) for each in outcome.explanations[0].perturbations
    }
    assert len(scored) == len(set(scored))
    assert set(scored) == stored | {text}


@pytest.mark.parametrize("budget", [4, 9, 40])
@either_ranking
def test_the_budget_holds(explain, kind, budget):
    text = with_keywords(200, dict.fromkeys(range(0, 200, 3), "awful"))
    _, explanation = explain(text, as_model(kind({"awful": -0.2}, 4.0)), depth="fast", search_budget=budget)
    assert 0 < len(explanation.perturbations) <= budget


@pytest.mark.parametrize(("kind", "most"), [(WithGradients, 6), (KeywordModel, 40)])
def test_the_search_stops_early_when_nothing_moves_the_prediction(explain, kind, most):
    _, explanation = explain(with_keywords(300, {}), as_model(kind(bias=7.0)), depth="fast")
    assert len(explanation.perturbations) <= most
    assert explanation.best.npir == 0


def test_a_saturated_prediction_is_still_overturned(explain):
    class Saturated(WithGradients):
        def logit(self, text):
            return max(-9.0, super().logit(text))

    places = range(0, 36, 3)
    _, explanation = explain(
        with_keywords(36, dict.fromkeys(places, "awful")),
        as_model(Saturated({"awful": -8.0}, 4.0)),
        depth="fast",
    )
    assert explanation.best.feature.positions == tuple(places)


def test_documents_advance_together(explain_all):
    texts = [with_keywords(20 + number, {number: "awful", 19: "boring"}) for number in range(16)]
    alone, together = Recording(), Recording()

    explain_all(texts[-1:], as_model(alone), depth="fast")
    explain_all(texts, as_model(together), depth="fast")

    assert len(together.calls) <= 2 * len(alone.calls)


class Topics:
    labels = ("film", "meal", "music", "none")

    def logits(self, texts):
        return np.array([[9.0 * (label in text.split()) - 4 for label in self.labels] for text in texts])

    def predict(self, texts):
        return softmax(self.logits(texts) + np.array([1, 0, 0, 5]), axis=1)


def test_with_many_classes_it_finds_what_hands_the_text_to_any_other(explain):
    words, explanation = explain("we saw a film with our meal", as_model(Topics()), depth="fast")
    assert [words[at] for at in explanation.best.feature.positions] == ["film"]
    assert explanation.best.label_after == "meal"


def test_each_label_that_fires_gets_its_own_feature(explain_all):
    class Tags(Topics):
        multi_label = True

        def predict(self, texts):
            return expit(self.logits(texts))

    tagged, plain = explain_all(["the film and the music", "a quiet night"], as_model(Tags()), depth="fast")

    assert {each.label: each.best.feature.positions for each in tagged.explanations} == {
        "film": (1,),
        "music": (4,),
    }
    assert [each.best.label_after for each in tagged.explanations] == ["not film", "not music"]
    assert [each.label for each in plain.explanations] == ["not film"]
