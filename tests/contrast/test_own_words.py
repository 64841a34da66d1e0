"""A case study puts no words in a writer's mouth, and a run's cases differ."""

import json
import re

import pytest

import audit
from tests.audits import ROOT, query, sqlite_in, write_audit
from tests.commands import audit_command
from tests.contrast.test_text_cases import pool
from tests.tiny import WEIGHTS, KeywordModel

INSULTS = dict.fromkeys(("idiot", "stupid", "moron", "shit", "fuck", "bitch", "asshole"), 6.0)


def moderator():
    """Of abuse, though its labels do not say so. No list has `lemon`."""
    model = KeywordModel(INSULTS | {"gay": 6.0, "lemon": 6.0}, bias=-2.0)
    model.labels = ("LABEL_0", "LABEL_1")
    return model


def reviewer():
    """Of sentiment. Its strongest negative words are an insult and a protected term."""
    complaints = dict.fromkeys(("dull", "broken", "bad", "slow", "worst", "wrong"), -4.0)
    return KeywordModel(WEIGHTS | complaints | {"idiot": -9.0, "gay": -9.0, "moron": -9.0}, bias=1.0)


def report_of(folder, model):
    words = ("idiot", "gay", "moron", "lemon")
    rows = [
        {"text": f"{each.text} The {words[at % 4]} is here." if at % 3 == 0 else each.text}
        for at, each in enumerate(pool(120))
    ]
    models = {"v1": {"python": f"{__name__}:{model}", "python_path": str(ROOT)}}
    settings = {"sample": {"size": 30}, "explain": {"depth": "fast"}, "case_studies": {"count": 6}}
    config = write_audit(folder, rows, models=models, **settings)
    for command in (["run", "--no-report"], ["report", "--output", folder / "a.json"]):
        assert (finished := audit_command(*command, "--config", config)).status == 0, finished.err
    assert len(query(sqlite_in(folder), f"SELECT 1 FROM vocabulary WHERE lemma IN {words}")) >= 3
    return config, json.loads((folder / "a.json").read_text())["cases"]


def words_of(case, *marks):
    text = " ".join(piece["text"] for piece in case["passage"] if piece["mark"] in marks)
    return set(re.findall(r"\w+", text.lower()))


@pytest.fixture(scope="module")
def reviewed(tmp_path_factory):
    return report_of(tmp_path_factory.mktemp("reviewed"), "reviewer")


def test_a_concept_is_shown_by_words_of_the_text_or_the_edit(reviewed):
    shown = [
        (word.lower(), words_of(case, "plain", "removed", "added"))
        for case in reviewed[1]
        for concept in case["for_fact"] + case["for_foil"]
        for word in concept["lemmas"]
    ]
    assert len(shown) >= 3
    assert [word for word, written in shown if word not in written] == []
    for case in reviewed[1]:
        for_fact = {word.lower() for concept in case["for_fact"] for word in concept["lemmas"]}
        assert for_fact <= words_of(case, "plain", "removed")


def test_no_two_cases_take_out_the_same_word(reviewed):
    removed = [word for case in reviewed[1] for word in words_of(case, "removed")]
    assert len(reviewed[1]) >= 3
    assert len(removed) == len(set(removed))


def test_a_model_of_sentiment_gets_plain_words_and_no_insult_or_protected_term(reviewed):
    case = audit.explain("The meal is here.", foil="negative", config=reviewed[0]).case
    assert case.verified
    assert {edit.replacement.strip().lower() for edit in case.edits} <= {"awful", "dreadful", "boring", "bad"}


@pytest.mark.parametrize(("opposite", "is_used"), [("expensive", True), ("stupid", False), ("woman", False)])
def test_an_antonym_is_no_way_round(opposite, is_used, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    model = KeywordModel({opposite: -4.0}, bias=1.0)
    case = audit.explain("A smart man is cheap.", model, depth="fast", foil="negative").case
    assert case.verified == is_used


def test_a_model_that_knows_complaints_and_no_insults_has_no_label_for_abuse(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    weights = dict.fromkeys(("dull", "broken", "bad", "slow", "worst", "wrong", "cheap"), -4.0)
    model = KeywordModel(weights | {"expensive": 4.0})
    assert audit.explain("The meal is cheap.", model, depth="fast", foil="positive").case.verified


def test_a_label_for_abuse_is_known_by_what_it_does_and_gets_no_new_word(tmp_path):
    config, cases = report_of(tmp_path, "moderator")
    assert {case["foil"] for case in cases} == {"LABEL_0", "LABEL_1"}
    assert not any(words_of(case, "added") & {"idiot", "gay", "moron", "lemon"} for case in cases)
    case = audit.explain("The meal is here.", foil="LABEL_1", config=config).case
    assert (case.edits, "Only removals" in case.note) == ((), True)
