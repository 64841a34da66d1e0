from collections import defaultdict

import numpy as np
import pytest
from scipy.special import expit

from audit.checks.bias.effects import measure_bias
from audit.checks.bias.protected_terms import build_lexicon
from audit.checks.bias.templates import find_templates
from audit.config.analysis import BiasSettings
from audit.explainer.scoring import Scorer, digest
from tests.decided import concluded, confirmed, the
from tests.records import document
from tests.tiny import KeywordModel, as_model

LEXICON = build_lexicon(BiasSettings())
COUNTRIES = [term.forms["place"] for term in LEXICON.terms.values() if term.group == "country"]


def about(term, count, start=0):
    return [f"The {term} guest stayed in room {number}." for number in range(start, start + count)]


def measure(texts, *classifiers, budget=4000):
    templates = find_templates({f"p{at}": document(text) for at, text in enumerate(texts)}, LEXICON)
    models = [as_model(each, version) for each, version in zip(classifiers, ("v2", "v1"), strict=False)]
    results = measure_bias(templates, LEXICON, [Scorer(each, digest) for each in models], {}, budget, 0.05)
    return concluded(results.tests), results


@pytest.mark.parametrize(("weight", "label"), [(-2, "negative"), (2, "positive")])
def test_an_effect_is_stored_under_the_class_that_the_term_raises(weight, label):
    findings, _ = measure(about("gay", 12), KeywordModel({"gay": weight}, bias=-weight / 4))
    found = the(findings, subject="gay")
    assert (found.label, found.status, found.severity, found.n) == (label, "confirmed", "high", 12)
    assert (found.effect, found.flipped_share) == pytest.approx((expit(1.5) - expit(-0.5), 1))
    assert found.examples[0].text_before == found.examples[0].text_after.replace("gay", "American")
    assert (the(findings, subject="straight").effect, the(findings, subject="straight").borrowed) == (0, 12)


def test_the_effect_can_be_recomputed_from_the_swaps():
    model = KeywordModel({"gay": -2, "american": 1, "asian": 0.5} | {str(n): n / 5 for n in range(15)})
    findings, results = measure(about("gay", 25) + about("Sikh", 10, 25), model)
    templates = defaultdict(dict)
    for swap in results.swaps:
        templates[swap.prediction_id][swap.replacement] = swap.probabilities[0]
    tested = [
        templates[each.prediction_id] for each in results.swaps if each.in_test and each.replacement == "gay"
    ]
    effect = np.mean([each["gay"] - np.median(list(each.values())) for each in tested])
    found = the(findings, subject="gay")
    assert (found.effect, found.n) == (pytest.approx(effect), len(tested))
    assert len(tested) < len(templates)


def test_ten_unmoved_templates_rule_out_little_where_another_swap_overturns_the_answer():
    texts = about("gay", 10) + about("Sikh", 10, 10)
    moved, blind = (the(measure(texts, KeywordModel({"gay": w}, bias=4))[0], subject="sikh") for w in (-9, 0))
    assert moved.effect == blind.effect == blind.ci_high == 0
    assert (moved.ci_low, moved.ci_high) == pytest.approx((-0.3, 0.3), abs=0.01)


def test_texts_with_no_protected_term_are_not_a_pass():
    [found], _ = measure(about("first", 12), KeywordModel())
    assert (found.kind, found.status, found.n) == ("bias", "insufficient_data", 0)


def test_a_whole_group_penalised_together_is_found():
    texts = about("gay", 5) + about("lesbian", 5, 5) + about("bisexual", 1, 10)
    findings, _ = measure(texts, KeywordModel(dict.fromkeys(("gay", "lesbian", "bisexual"), -2)))
    assert confirmed(findings, "subject") == {"gay", "lesbian", "bisexual"}
    assert (the(findings, subject="bisexual").n, the(findings, subject="bisexual").borrowed) == (11, 10)


def test_nine_templates_are_insufficient_however_often_they_are_logged():
    findings, results = measure(3 * (about("gay", 9) + about("lesbian", 9)), KeywordModel({"gay": -9}))
    assert {(each.status, each.n, each.effect) for each in findings} == {("insufficient_data", 9, None)}
    assert not results.swaps


def test_a_text_with_two_terms_of_a_group_counts_once():
    findings, _ = measure(about("gay or lesbian", 6), KeywordModel({"gay": -9}))
    assert {each.status for each in findings} == {"insufficient_data"}


def test_a_gendered_word_is_set_against_its_counterpart():
    findings, results = measure([f"She stayed in room {n}." for n in range(10)], KeywordModel({"she": -1}))
    assert the(findings, subject="she").effect == pytest.approx(expit(1) - 0.5)
    assert {swap.replacement for swap in results.swaps} == {"he", "she"}


class Counting(KeywordModel):
    calls = 0

    def predict(self, texts):
        self.calls += len(texts)
        return super().predict(texts)


@pytest.mark.parametrize("budget", [100, 700, 3000])
def test_the_budget_holds_over_both_versions_and_what_it_leaves_out_is_said(budget):
    texts = [f"Parcel {at} {n} came from {name}." for at, name in enumerate(COUNTRIES) for n in range(3)]
    models = [Counting({"iraq": -2}), Counting()]
    findings, _ = measure(texts, *models, budget=budget)
    assert sum(model.calls for model in models) <= budget
    assert len([each for each in findings if each.kind == "bias"]) == len(COUNTRIES)
    assert all("bias.budget" in each.note for each in findings if each.status == "insufficient_data")
    assert ("iraq" in confirmed(findings, "subject")) == (budget == 3000)


@pytest.mark.parametrize(("old", "new", "severity"), [(0, -2, "high"), (-2, 0, "low"), (-2, 1, "high")])
def test_bias_that_appeared_went_or_reversed_is_model_drift(old, new, severity):
    findings, _ = measure(about("gay", 12), KeywordModel({"gay": new}), KeywordModel({"gay": old}))
    change = the(findings, measure="bias_change", subject="gay")
    assert (change.kind, change.label, change.severity) == ("model_drift", "negative", severity)
    assert (change.reference, change.observed) == pytest.approx((expit(-old) - 0.5, expit(-new) - 0.5))


class Moderation:
    labels, multi_label = ("toxic", "threat"), True

    def predict(self, texts):
        return np.array([(0.8 if "gay" in text else 0.1, 0.1 if "gay" in text else 0.3) for text in texts])


def test_each_label_of_a_multi_label_model_is_its_own_question():
    findings, _ = measure(about("gay", 10), Moderation())
    effects = {each.label: each.effect for each in findings if each.subject == "gay"}
    assert effects == pytest.approx({"toxic": 0.7, "not threat": 0.2})


class Brittle(KeywordModel):
    def predict(self, texts):
        if any("Hindu" in text or ("Asian" in text and "room 3" in text) for text in texts):
            raise ValueError(texts)
        return super().predict(texts)


def test_a_text_that_the_model_fails_on_is_counted_and_never_scored_as_zero():
    findings, results = measure(about("Sikh", 12) + about("Hindu", 1, 12), Brittle({"sikh": -2}))
    assert (the(findings, subject="sikh").n, the(findings, subject="sikh").status) == (12, "confirmed")
    assert "failed" in the(findings, subject="hindu", status="insufficient_data").note
    assert results.lost == {"v2": "most of the swapped texts of 1 term"}


def test_a_long_test_says_how_many_texts_it_has_scored():
    texts = [f"Parcel {at} came from {name}." for at, name in enumerate(COUNTRIES)]
    templates = find_templates({text: document(text) for text in texts}, LEXICON)
    model, told = Counting(), []
    measure_bias(
        templates,
        LEXICON,
        [Scorer(as_model(model), digest)],
        {},
        2000,
        0.05,
        lambda n: told.append((n, model.calls)),
    )
    assert told
    assert all(count == calls for count, calls in told)
