from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from audit.config import Config
from audit.config.models import ModelSettings
from audit.contrast.choosing import requested_question
from audit.contrast.dictionary import concept_lemmas
from audit.contrast.text_cases import contrast_documents
from audit.domain.logs import Prediction
from audit.models.loading import load_model
from audit.runner.dictionaries import learn_dictionary
from audit.runner.modalities import Texts
from tests.tiny import NEGATIVE_WORDS, POSITIVE_WORDS, KeywordModel, as_model, reviews

CONFIG = Config().override(explain={"depth": "fast"})
MODEL = as_model(KeywordModel())


def pool(count=200):
    things = "table garden window street market letter doctor river ticket bottle winter kitchen".split()  # noqa: SIM905
    return [
        Prediction(
            str(at), f"{text} The {things[at % 12]} was {(*POSITIVE_WORDS, *NEGATIVE_WORDS)[at % 7 % 6]}."
        )
        for at, (text, _) in enumerate(reviews(count))
    ]


@pytest.fixture(scope="module")
def dictionary():
    return learn_dictionary(CONFIG, pool(), MODEL, Texts(CONFIG.explain.spacy))


@pytest.fixture(scope="module")
def study(dictionary):
    def study(text, model=MODEL, foil=None, dictionary=dictionary):
        [outcome] = Texts(CONFIG.explain.spacy).explain({"p": text}, model, CONFIG.explain, 0)
        label_set = model.info.label_set
        question = requested_question(outcome, label_set, foil and label_set.target(foil), None)
        [case] = contrast_documents([question], model, dictionary, 400)
        return case

    return study


def changed(text, case):
    return [(edit.kind, text[edit.start : edit.end], edit.replacement) for edit in case.edits]


def test_a_removal_is_preferred_and_its_probabilities_are_the_models(study):
    text = "A great view, a superb room and a boring trip."
    case = study(text, as_model(KeywordModel({"great": 1.0, "superb": 4.0, "boring": -2.0})))
    assert changed(text, case) == [("removed", "superb", "")]
    assert case.edited_text == "A great view, a room and a boring trip."
    assert case.verified
    assert (case.p_foil_before, case.p_foil_after) == pytest.approx((0.047426, 0.731059), abs=1e-6)


def test_a_removal_that_leaves_a_tie_is_not_enough_so_the_word_is_replaced(study):
    text = "The meal was Dreadful today."
    [(kind, old, new)] = changed(text, case := study(text))
    assert (kind, old) == ("replaced", "Dreadful")
    assert new in [word.capitalize() for word in POSITIVE_WORDS]
    assert case.p_foil_after == pytest.approx(0.982014, abs=1e-6)


def test_concepts_name_the_texts_own_word_and_those_that_the_foil_needs(study, dictionary):
    case = study("The meal was awful.")
    names = {
        role: concept_lemmas(dictionary, next(each.atom for each in case.atoms if each.role == role))
        for role in ("fact_over_foil", "foil_over_fact")
    }
    assert names["fact_over_foil"][0] in NEGATIVE_WORDS
    assert names["foil_over_fact"][0] in POSITIVE_WORDS


def test_words_are_added_only_where_the_texts_own_cannot_do_it(study):
    case = study("It is that.", as_model(KeywordModel(bias=1.0)))
    assert [edit.kind for edit in case.edits] == ["added"]
    assert case.edits[0].replacement.strip().lower() in NEGATIVE_WORDS


def test_a_foil_out_of_reach_is_said_to_be(study):
    case = study("The meal was great.", as_model(KeywordModel({"great": 1.0}, bias=3.0)))
    assert (case.verified, case.edited_text, case.p_foil_after, case.edits) == (False, None, None, ())
    assert "No edit" in case.note


def test_an_edit_that_only_dethrones_the_fact_is_not_verified(study):
    class Topics:
        labels = ("spam", "101", "never")

        def predict(self, texts):
            return np.array([[0.7, 0.1, 0.2] if "prize" in text else [0.1, 0.6, 0.3] for text in texts])

    assert study("You won a prize today.", as_model(Topics()), "101").verified
    assert not study("You won a prize today.", as_model(Topics()), "never").verified


def test_a_text_that_the_model_fails_on_is_never_the_edit(study):
    class Fragile(KeywordModel):
        def predict(self, texts):
            if any(word in text for text in texts for word in POSITIVE_WORDS):
                raise RuntimeError
            return super().predict(texts)

    case = study("The meal was awful.", as_model(Fragile()))
    assert not case.verified


def test_a_yes_no_label_is_turned_off_by_itself(study):
    class Flags(KeywordModel):
        labels, multi_label = ("rude", "long"), True

        def predict(self, texts):
            return np.array([[0.9 if "awful" in text else 0.1, 0.6] for text in texts])

    case = study("You awful man.", as_model(Flags()))
    assert (case.fact, case.foil, case.edited_text, case.verified) == ("rude", "not rude", "You man.", True)


@pytest.mark.parametrize("gradients", [True, False])
def test_a_transformer_is_searched_by_gradients_or_by_scoring(study, tiny_bert, gradients):
    model = load_model("v1", ModelSettings(huggingface=str(tiny_bert)))
    model = replace(model, info=replace(model.info, has_gradients=gradients))
    text = "we found the hotel room awful and the staff dreadful ."
    case = study(text, model)
    assert case.verified
    assert {old for _, old, _ in changed(text, case)} <= {"awful", "dreadful"}
    assert model.classifier.predict([case.edited_text])[0, 1] == pytest.approx(case.p_foil_after, abs=1e-5)


def test_an_edit_never_brings_in_the_tail_that_the_model_did_not_read(study, tiny_bert):
    model = load_model("v1", ModelSettings(huggingface=str(tiny_bert)))
    seen = "the food was awful ." + " and the day" * 19
    case = study(seen + " superb" * 640, model)
    assert case.fact == "negative"
    assert case.edited_text.count("superb") <= 1
    assert all(edit.end <= len(seen) for edit in case.edits)


@pytest.mark.parametrize(
    "text",
    [
        "hello",
        "!!!",
        "good good good good good good",
        "Très bien 👍🏽 naïve café awful",
        "서비스가 좋아요 🍷 awful",
        "<!-- <script>alert(1)</script> {{ 7*7 }} awful",
        "awful " + "https://example.org/" + "x" * 5000,
        "I am positive that the awful test was awful",
    ],
    ids=lambda text: text[:20],
)
@pytest.mark.filterwarnings("error")
def test_odd_texts_get_an_edit_that_is_really_of_their_characters(study, text):
    model = as_model(KeywordModel(bias=-1.0))
    assert_is_true_of(text, study(text, model), model)


@given(
    st.lists(st.sampled_from(["great", "awful", "boring", "meal", "is", ",", "n't", "\n", "é"]), max_size=9)
)
def test_whatever_is_verified_is_so_for_the_edit_shown(study, words):
    text = " ".join(["The", *words])
    model = as_model(KeywordModel(bias=0.5))
    case = study(text, model)
    if case.verified:
        assert_is_true_of(text, case, model)
    else:
        assert not case.edits


def assert_is_true_of(text, case, model):
    for edit in reversed(case.edits):
        text = text[: edit.start] + edit.replacement + text[edit.end :]
    assert case.verified
    assert "".join(text.split()) == "".join(case.edited_text.split())
    foil = model.info.label_set.target(case.foil)
    assert foil.probability(model.classifier.predict([text])[0]) == pytest.approx(case.p_foil_after)
    assert case.p_foil_after > 0.5


def test_a_dictionary_holds_no_word_that_few_people_wrote_and_ignores_the_logs_order(annotator, dictionary):
    rare = [
        Prediction(f"r{at}", f"The zither was {word}.", subject="one")
        for at, word in enumerate(NEGATIVE_WORDS)
    ]
    assert (
        "zither" not in learn_dictionary(CONFIG, pool() + rare, MODEL, Texts(CONFIG.explain.spacy)).vocabulary
    )
    assert learn_dictionary(CONFIG, pool()[::-1], MODEL, Texts(CONFIG.explain.spacy)).atoms == pytest.approx(
        dictionary.atoms
    )
    assert learn_dictionary(CONFIG, pool(8), MODEL, Texts(CONFIG.explain.spacy)) is None


@pytest.mark.parametrize(("foil", "is_reached"), [("toxic", False), ("non-toxic", True)])
def test_a_word_that_the_model_finds_abusive_is_never_brought_in(study, dictionary, foil, is_reached):
    classifier = KeywordModel(bias=1.0)
    classifier.labels = (foil, "other")
    case = study("It is that.", as_model(classifier))
    needed = [concept_lemmas(dictionary, each.atom) for each in case.atoms if each.role == "foil_over_fact"]
    assert case.verified == is_reached
    assert any(word in name for name in needed for word in NEGATIVE_WORDS) == is_reached
