import pytest

from audit.checks.registry import cite
from audit.contrast.choosing import Candidate, choose_questions, named_foil, requested_question
from audit.domain.classifier import LabelSet
from audit.domain.explanation import Outcome
from audit.domain.findings import Finding
from audit.domain.text import Document
from audit.errors import UsageError

TOPICS = LabelSet(("Sport", "World", "101"))
FLAGS = LabelSet(("toxic", "insult"), multi_label=True)


def outcome(key, *probabilities, text=None):
    text = text or f"text {key}"
    return Outcome(key, "v2", "explained", None, Document(text, (), (0, len(text))), probabilities)


def chosen(candidates, count):
    questions = choose_questions(candidates, TOPICS, count, "v1")
    return [(each.outcome.prediction_id, each.chosen_for, each.foil.label) for each in questions]


def test_each_kind_is_chosen_with_its_own_foil():
    finding = Finding("bias", "term_effect", "iraq", "World", "v2", "confirmed", 12)
    candidates = [
        *(Candidate(outcome(f"usual {p}", p, 1 - p, 0)) for p in (0.7, 0.9, 0.99)),
        Candidate(outcome("tie", 0.1, 0.46, 0.44)),
        Candidate(outcome("unsure error", 0.7, 0.2, 0.1), truth="101"),
        Candidate(outcome("error", 0.95, 0.04, 0.01), truth="101.0"),
        Candidate(outcome("flip", 0.9, 0.09, 0.01), baseline_labels=("101",)),
        Candidate(outcome("cited", 0.01, 0.9, 0.09), finding=cite(finding), finding_label="sport"),
    ]
    assert chosen(candidates, 5) == [
        ("cited", "finding", "Sport"),
        ("flip", "flipped", "101"),
        ("error", "confident_error", "101"),
        ("tie", "near_tie", "101"),
        ("usual 0.9", "typical", "World"),
    ]


def test_typical_cases_cover_the_classes_and_no_text_comes_twice():
    candidates = [Candidate(outcome(str(n), 0.9, 0.1, 0, text=f"sport {n // 3}")) for n in range(6)]
    candidates.append(Candidate(outcome("rare", 0.1, 0.9, 0)))
    assert [key for key, *_ in chosen(candidates, 100)] == ["0", "rare", "3"]


def test_a_name_taken_from_texts_stays_out_of_the_reason():
    finding = Finding("bias", "term_effect", "okafor", "World", "v2", "confirmed", 12, from_texts=True)
    [question] = choose_questions([Candidate(outcome("a", 0.9, 0.1, 0), finding=cite(finding))], TOPICS, 1)
    assert question.reason == "It is evidence for a bias finding."


def test_a_yes_no_foil_is_set_against_its_own_label():
    question = requested_question(outcome("a", 0.9, 0.2), FLAGS, named_foil(FLAGS, "Insult"), None)
    assert (question.fact.label, question.foil.label) == ("not insult", "insult")
    assert requested_question(outcome("a", 0.9, 0.2), FLAGS, None, None).foil.label == "not toxic"


def test_an_unknown_foil_lists_the_labels_and_among_many_the_nearest():
    with pytest.raises(UsageError, match="'Sport', 'World', '101'"):
        named_foil(TOPICS, "Business")
    with pytest.raises(UsageError, match=r"one of 'tabby', .* and 971 more"):
        named_foil(LabelSet((*map(str, range(1000)), "tabby")), "taby")


def test_the_answer_itself_is_no_foil():
    with pytest.raises(UsageError, match=r"already 'Sport'.*'World', '101'"):
        requested_question(outcome("a", 0.9, 0.1, 0), TOPICS, TOPICS.target("Sport"), None)
