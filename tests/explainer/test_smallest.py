"""The fewest words that change a decision, against exhaustive search."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

import audit
from tests.audits import ROOT, query, sqlite_in, write_audit
from tests.commands import audit_command
from tests.tiny import KeywordModel

WORDS = ("film", "room", "staff", "story", "music", "view", "trip", "night", "meal", "hotel")


@settings(max_examples=25)
@given(
    weights=st.lists(st.floats(-3, 3), min_size=len(WORDS), max_size=len(WORDS)),
    words=st.lists(st.sampled_from(WORDS), min_size=2, max_size=25),
    threshold=st.sampled_from([0.2, 0.5, 0.8]),
)
def test_it_changes_the_decision_needs_each_word_and_is_one_word_where_one_will_do(weights, words, threshold):
    model = KeywordModel(dict(zip(WORDS, weights, strict=True)), 0.013)
    model.thresholds, model.fingerprint = {"positive": threshold}, "linear"

    def changes(removed):
        texts = [" ".join(word for at, word in enumerate(words) if at not in each) for each in ((), removed)]
        before, after = model.predict(texts)[:, 1] >= threshold
        return before != after

    result = audit.explain(" ".join(words), model, depth="fast")

    smallest = set(result.smallest.feature.positions) if result.smallest else set()
    assert result.words == tuple(words[at] for at in sorted(smallest))
    assert changes(smallest) == bool(smallest)
    assert not any(changes(smallest - {at}) for at in smallest)
    assert (len(smallest) == 1) == any(changes({at}) for at in range(len(words)))


def diffuse():
    """Every common word speaks a little for `negative`, as they do for a moderator's `clean`."""
    return KeywordModel(dict.fromkeys(WORDS, -0.3) | {"great": 4.0, "little": 1.42}, 0.03)


def test_one_account_of_a_narrow_decision_and_no_filler_from_a_diffuse_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = ["A little film.", "The great film.", " ".join(WORDS * 2)]
    models = {"v1": {"python": "tests.explainer.test_smallest:diffuse", "python_path": str(ROOT)}}
    write_audit(tmp_path, [{"id": at, "text": text} for at, text in enumerate(texts)], models=models)

    assert audit_command("run", "--no-report").status == 0

    smallest = (
        "SELECT prediction_id, word_count, npir >= 0.5 FROM v_perturbations WHERE is_smallest ORDER BY 1"
    )
    assert [row[:2] for row in query(sqlite_in(tmp_path), smallest)] == [("0", 1), ("1", 1), ("2", 20)]
    assert query(sqlite_in(tmp_path), smallest)[0][2] == 0
    terms = "SELECT label, lemma FROM v_terms WHERE basis = 'minimal' ORDER BY 2"
    assert query(sqlite_in(tmp_path), terms) == [("positive", "great"), ("positive", "little")]

    assert audit_command("explain", "--prediction", 0, "--output", "sheet.html").status == 0
    sheet = (tmp_path / "sheet.html").read_text()
    assert "<mark>little</mark>" in sheet and "the program then answered “negative”" in sheet
    listed = json.loads(audit_command("explain", texts[0], "--json").out)["explanations"][0]["perturbations"]
    assert [[word["word"] for word in each["words"]] for each in listed if each["is_smallest"]] == [
        ["little"]
    ]
