import numpy as np
import pytest

from audit.checks.decisions import decision_of
from audit.checks.reliance import term_scores
from audit.domain.classifier import LabelSet
from audit.domain.explanation import Explanation, Feature, Outcome, Perturbation
from audit.domain.logs import Prediction, Sampled
from tests.decided import decided, the
from tests.records import document


def test_gai_of_060_against_025_gives_gri_of_035_and_0():
    lemmas = [{"good": 0.9}, {"good": 0.9}, {}, {"good": 0.5}, {}]
    scores = term_scores(decided([0.9, 0.9, 0.9, 0.1, 0.1], lemmas=lemmas, weights=[9, 1, 1, 1, 5]))
    positive, negative = the(scores, label="positive"), the(scores, label="negative")
    assert (positive.gai, positive.gri, positive.documents) == pytest.approx((0.6, 0.35, 2))
    assert (negative.gai, negative.gri, negative.documents) == pytest.approx((0.25, 0, 1))


def test_a_class_that_was_never_predicted_is_no_rival():
    outputs, lemmas = np.eye(4)[:3], [{"a": 0.9}, {"a": 0.4}, {}]
    scores = term_scores(decided(outputs, LabelSet(("w", "x", "y", "z")), lemmas=lemmas))
    assert the(scores, label="w").gri == pytest.approx(0.9 - 0.4 / 2)
    assert {score.label for score in scores} == {"w", "x"}


def test_with_one_class_gri_is_gai():
    [score] = term_scores(decided([0.9, 0.8], lemmas=[{"a": 0.5}, {}]))
    assert (score.gri, score.gri_low, score.gri_high) == (0.25, score.gai_low, score.gai_high)


def test_a_yes_no_labels_only_rival_is_its_not_class():
    outputs, lemmas = [(0.9, 0.1), (0.1, 0.9), (0.4, 0.1)], [{"a": 0.8}, {"a": 0.7}, {"a": 0.1}]
    scores = term_scores(decided(outputs, LabelSet(("toxic", "threat"), multi_label=True), lemmas=lemmas))
    assert {each.label: each.gri for each in scores} == pytest.approx(
        {"toxic": 0.7, "threat": 0.7, "not toxic": 0}
    )


@pytest.mark.parametrize(
    ("npir", "expected"), [(0.4, {("minimal", "positive"): {"good": 0.8, "food": 0.4}}), (-0.4, {})]
)
def test_each_word_of_the_leading_feature_adds_a_positive_npir(npir, expected):
    removal = Perturbation(
        Feature("minimal", "", (0, 1, 2)), "removal", (0.5, 0.5), 0.5, "positive", npir, 0.5
    )
    explanations = (Explanation("positive", 0.9, (removal,)),)
    outcome = Outcome("p", "v1", "explained", None, document("Good good food here"), (0.1, 0.9), explanations)
    assert decision_of(outcome, Sampled(Prediction("p", ""), 1)).influence == expected


def test_copies_of_one_text_do_not_narrow_the_interval():
    lemmas = [{"a": 1}] * 20 + [{}] * 20
    [distinct] = term_scores(decided([0.9] * 40, lemmas=lemmas))
    [copies] = term_scores(decided([0.9] * 40, lemmas=lemmas, text=["same"] * 20 + list(map(str, range(20)))))
    assert (copies.gai, copies.documents, distinct.documents) == (pytest.approx(distinct.gai), 1, 20)
    assert copies.gai_low < 0.15 < 0.3 < distinct.gai_low


@pytest.mark.parametrize("share", [0.04, 0.5])
def test_intervals_hold_the_true_scores_nineteen_times_in_twenty(share):
    rng, held = np.random.default_rng(0), []
    for _ in range(150):
        supplies = rng.random(120) < np.repeat([share, share / 2], 60)
        lemmas = [{"a": rng.random()} if each else {} for each in supplies]
        for score in term_scores(decided([0.9] * 60 + [0.1] * 60, lemmas=lemmas)):
            if score.label == "positive":
                held.append(
                    (
                        score.gai_low <= share / 2 <= score.gai_high,
                        score.gri_low <= share / 4 <= score.gri_high,
                    )
                )
    assert np.mean(held, axis=0).min() >= 0.95
