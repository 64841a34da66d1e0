"""Texts, labels and logs of the kinds that break explainers, through the real commands."""

import csv
import io
import json
import warnings

import numpy as np
import pytest

from tests.audits import largest_difference, log_rows, query, sqlite_in, stored_results, write_audit
from tests.commands import audit_command
from tests.tiny import KeywordModel

MARKUP = "<!-- <script>alert(1)</script> {{ 7*7 }} [red]"
TEXTS = {
    "long": "An awful film. " + "the story was very good " * 140 + "superb",
    "accents": "Très bien 👍🏽 naïve café",
    "word": "hello",
    "marks": "!!!",
    "twice": "I am positive that the test was positive",
    "same": "good good good good good good",
    "markup": MARKUP,
    "formula": "=1+1",
    "scripts": "서비스가 좋아요 🍷 الخدمة ممتازة",
    "address": "see https://example.org/" + "a" * 5000,
}


class OddLabels(KeywordModel):
    """Its last class is never predicted."""

    labels = (MARKUP, 101, "spam")

    def predict(self, texts):
        return np.pad(super().predict(texts), ((0, 0), (0, 1)))


class TwoQuestions(KeywordModel):
    labels = ("rude", "dull")
    multi_label = True

    def predict(self, texts):
        return np.array([[0.9 if word in text else 0.1 for word in ("awful", "boring")] for text in texts])


def own(factory):
    return {"python": f"tests.cli.test_awkward_inputs:{factory}"}


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_awkward_texts_are_all_explained_and_stored_as_logged(tmp_path, tiny_bert, database_url):
    rows = [{"id": name, "text": text} for name, text in (TEXTS | {"blank": " "}).items()]
    write_audit(tmp_path, rows, database_url, {"v1": {"huggingface": str(tiny_bert)}})
    with warnings.catch_warnings(record=True) as raised:
        warnings.simplefilter("always")
        finished = audit_command("run", "--no-report")

    assert (finished.status, [each for each in raised if "Deprecation" not in each.category.__name__]) == (
        0,
        [],
    )
    assert "explained 10 of 10" in finished.out and "1 skipped, 0 failed" in finished.out
    stored = query(database_url, "SELECT prediction_id, text FROM v_explanations WHERE status = 'explained'")
    assert dict(stored) == TEXTS
    words = query(
        database_url,
        "SELECT DISTINCT e.prediction_id, w.char_start, w.char_end, w.word FROM v_feature_words w "
        "JOIN v_perturbations p ON p.feature_id = w.feature_id "
        "JOIN v_explanations e ON e.explanation_id = p.explanation_id",
    )
    assert all(TEXTS[name][start:end] == word for name, start, end, word in words)
    assert [word for name, _, _, word in words if name == "twice"].count("positive") == 2
    assert "superb" not in {word for name, _, _, word in words if name == "long"}


def test_explain_says_where_the_model_stops_reading(tiny_bert):
    finished = audit_command("explain", TEXTS["long"], "--model", tiny_bert, "--depth", "fast")
    assert f"of the text's {len(TEXTS['long']):,} characters" in finished.out


def test_a_long_text_that_nothing_moves_gets_no_list_of_noise(tmp_path):
    write_audit(tmp_path, [])
    out = audit_command("explain", "We found the room on the day of our trip. " * 30).out
    assert "No highly influential feature" in out
    assert "room" not in out.partition("No highly influential feature")[2]


def test_formulas_are_exported_as_text(tmp_path):
    write_audit(tmp_path, [{"text": text} for text in ("=1+1", "@SUM(A1)")], explain={"depth": "fast"})
    assert audit_command("run", "--no-report").status == 0
    exported = audit_command("sql", "SELECT text FROM v_explanations ORDER BY 1", "--format", "csv").out
    assert list(csv.reader(io.StringIO(exported))) == [["text"], ["'=1+1"], ["'@SUM(A1)"]]


def test_the_order_of_the_log_changes_no_result(tmp_path):
    rows, results = log_rows(12), []
    for name, ordered in (("forwards", rows), ("backwards", rows[::-1])):
        config = write_audit(tmp_path / name, ordered, sample={"size": 5})
        assert audit_command("run", "--no-report", "--config", config).status == 0
        results.append(stored_results(sqlite_in(tmp_path / name)))
    assert largest_difference(*results) == 0


def test_labels_and_version_names_stay_text(tmp_path):
    write_audit(tmp_path, log_rows(6), models={json.dumps(MARKUP): own("OddLabels")})
    assert audit_command("run", "--no-report").status == 0
    assert sorted(query(sqlite_in(tmp_path), "SELECT DISTINCT label FROM v_explanations")) == [
        ("101",),
        (MARKUP,),
    ]
    assert audit_command("explain", "awful").out.startswith(f"{MARKUP}, probability 0.982, by {MARKUP}\n")


def test_each_label_that_fires_is_explained_by_its_own_word(tmp_path):
    write_audit(tmp_path, [], models={"v1": own("TwoQuestions")})
    lines = [
        line.split()
        for line in audit_command("explain", "An awful and boring film", "--depth", "fast").out.splitlines()
    ]
    assert [line[0] for line in lines if "probability" in line or "minimal" in line] == [
        "rude,",
        "awful",
        "dull,",
        "boring",
    ]


@pytest.mark.parametrize(("weight", "status"), [(1, 0), (0.2, 3)])
def test_a_log_that_another_model_served_trips_the_gate(tmp_path, weight, status):
    server, rows = (
        KeywordModel({word: weight * each for word, each in KeywordModel().weights.items()}),
        log_rows(20),
    )
    for row, scores in zip(rows, server.predict([row["text"] for row in rows]), strict=True):
        row |= {"prediction": server.labels[scores.argmax()], "score": round(scores.max(), 3)}
    write_audit(tmp_path, rows, explain={"depth": "fast"})
    finished = audit_command("run", "--no-report", "--fail-on", "high")
    assert (finished.status, "does not reproduce" in finished.out) == (status, status == 3)
