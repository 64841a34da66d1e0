import math
import warnings
from collections import Counter

import numpy as np
import pytest

from audit.config.models import ModelSettings
from audit.explainer.local import MOST_WORDS
from audit.explainer.perturb import remove
from audit.models.loading import load_model
from tests.tiny import KeywordModel, as_model, keyword_model, reviews

REVIEW = "The staff were lovely. The room was awful, so we left. The boring view was good for nothing."


def features(explanation, method, pairs=False):
    own = (each.feature for each in explanation.removals)
    return [each for each in own if each.method == method and each.is_pair == pairs]


@pytest.fixture(scope="module")
def bert(tiny_bert):
    return load_model("v1", ModelSettings(huggingface=str(tiny_bert)))


@pytest.mark.parametrize(
    ("depth", "methods", "kinds"),
    [
        ("fast", {"minimal"}, {"removal"}),
        ("standard", {"minimal", "pos", "sentence", "mlwe"}, {"removal"}),
        ("full", {"minimal", "pos", "sentence", "mlwe"}, {"removal", "substitution"}),
    ],
)
def test_the_depth_chooses_the_methods(explain, depth, methods, kinds):
    _, explanation = explain(REVIEW, keyword_model(), depth=depth)
    assert {each.feature.method for each in explanation.perturbations} == methods
    assert {each.kind for each in explanation.perturbations} == kinds


def test_parts_of_speech_sentences_and_each_k_divide_the_words(explain):
    words, explanation = explain(REVIEW, keyword_model())
    clusters = features(explanation, "mlwe")
    divisions = [features(explanation, "pos"), features(explanation, "sentence")]
    divisions += [
        [each for each in clusters if each.k == k] for k in range(2, math.isqrt(len(words) + 1) + 1)
    ]

    for division in divisions:
        assert sorted(at for feature in division for at in feature.positions) == list(range(len(words)))
    assert sum(map(len, divisions[2:])) == len(clusters)
    assert [words[at] for at in divisions[0][0].positions] == ["lovely", "awful", "boring", "good"]
    assert len(divisions[1]) == 3


def test_the_best_k_is_the_smallest_that_holds_the_best_cluster(explain):
    words, explanation = explain(REVIEW, keyword_model())
    singles = [
        each for each in explanation.removals if each.feature.method == "mlwe" and not each.feature.is_pair
    ]
    top = max(each.fis for each in singles)

    assert explanation.best_k == min(each.feature.k for each in singles if each.fis == top)
    assert {each.k for each in features(explanation, "mlwe", pairs=True)} <= {explanation.best_k}
    assert [words[at] for at in explanation.leading("mlwe", len(words)).feature.positions] == [
        "awful",
        "boring",
    ]


@pytest.mark.parametrize(("depth", "count"), [("standard", 6), ("full", 10)])
def test_pairs_join_the_four_strongest_features_or_all(explain, depth, count):
    _, explanation = explain(REVIEW, keyword_model(), depth=depth)
    assert len(features(explanation, "pos", pairs=True)) == count


def test_a_pair_that_is_the_whole_text_is_left_out(explain):
    _, explanation = explain("It was awful. We left.", keyword_model())
    assert len(features(explanation, "sentence")) == 2
    assert not features(explanation, "sentence", pairs=True)


def test_the_random_baseline_has_five_sets_of_each_size(explain):
    _, explanation = explain(
        "one two three four five six seven eight nine awful", keyword_model(), random_baseline=True
    )
    assert Counter(len(each.positions) for each in features(explanation, "random")) == dict.fromkeys(
        range(1, 9), 5
    )


def test_substitution_scores_the_text_with_its_antonyms(explain):
    _, explanation = explain("The food was good.", keyword_model({"good": 3.0, "bad": -2.0}), depth="full")
    [adjectives] = [
        each
        for each in explanation.perturbations
        if (each.kind, each.feature.name) == ("substitution", "adjectives")
    ]
    assert adjectives.replacements == {3: "bad"}
    assert adjectives.p_perturbed == pytest.approx(1 / (1 + math.exp(2)))


@pytest.mark.parametrize("text", ["hello", "!!!", "awful film", "good good good good good good"])
def test_tiny_and_repetitive_texts_are_explained_without_a_warning(explain, bert, text):
    for model in (bert, keyword_model()):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            words, explanation = explain(text, model, depth="full")
        assert {"minimal", "mlwe"} <= {each.feature.method for each in explanation.removals}
        assert explanation.leading("mlwe", len(words))


def test_only_the_part_that_the_model_sees_is_explained(explain_all, bert):
    text = "great " + "the film " * 40 + "awful dreadful boring"

    [outcome] = explain_all([text], bert)

    assert outcome.document.is_cut and len(outcome.document.words) == 62
    assert outcome.explanations[0].label == "positive"
    for each in outcome.explanations[0].perturbations:
        assert "awful" not in remove(outcome.document, each.feature.positions)


def test_another_batch_or_order_gives_the_same_features_and_scores(explain_all, bert):
    texts = [text for text, _ in reviews(12, seed=5)]
    together = {each.prediction_id: each for each in explain_all(texts[::-1], bert)}
    for text in texts:
        [alone] = explain_all([text], bert)
        ours, theirs = alone.explanations[0].perturbations, together[text].explanations[0].perturbations
        assert [each.feature for each in ours] == [each.feature for each in theirs]
        assert [each.npir for each in ours] == pytest.approx([each.npir for each in theirs], abs=1e-5)


def test_blank_and_huge_texts_are_skipped_with_their_reasons(explain_all):
    blank, huge, fine = explain_all([" \n", "so " * (MOST_WORDS + 1), "awful"], keyword_model())
    assert (blank.status, huge.status, fine.status) == ("skipped", "skipped", "explained")
    assert "empty" in blank.reason and "5,000" in huge.reason


@pytest.mark.parametrize("fault", ["nan", "raise"])
def test_one_text_that_cannot_be_scored_fails_its_prediction_alone(explain_all, fault):
    class Brittle(KeywordModel):
        def predict(self, texts):
            broken = np.array([text == "secret room" for text in texts])
            if fault == "raise" and broken.any():
                raise ValueError("cannot read 'secret room'")
            return np.where(broken[:, None], np.nan, super().predict(texts))

    failed, fine = explain_all(["awful secret room", "great view"], as_model(Brittle()))

    assert (failed.status, failed.explanations, fine.status) == ("failed", (), "explained")
    assert "perturbed" in failed.reason and "secret" not in failed.reason
