"""Which columns `audit init` takes for the answer, the truth, the person and the segments."""

import tomllib

import pytest

from tests.audits import query, sqlite_in, write_audit
from tests.commands import audit_command
from tests.init.test_init import SETTLED
from tests.saved_logs import as_jsonl, saved
from tests.tiny import KeywordModel, reviews

ROWS = [
    (n, text, label, ("negative", "positive")[(label == "positive") != (n % 7 == 0)])
    for n, (text, label) in enumerate(reviews(60))
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def initialised(folder, rows):
    finished = audit_command("init", saved(folder / "log.jsonl", as_jsonl(rows)))
    assert finished.status == 0, finished.err
    return tomllib.loads((folder / "audit.toml").read_text())["source"], finished.out


def with_model(folder, rows):
    saved(folder / "log.jsonl", as_jsonl(rows))
    settled = SETTLED.replace("log.csv", "log.jsonl").replace("FACTORY", "tests.tiny:KeywordModel")
    saved(folder / "audit.toml", settled)
    return audit_command("init").out


@pytest.mark.parametrize(
    ("prediction", "truth"),
    [
        ("predicted_sentiment", "true_sentiment"),
        ("decision", "moderator_label"),
        ("Predicted Urgency", "urgency_actual"),
        ("model_verdict", "reviewer_decision"),
    ],
)
def test_the_answer_and_the_truth_are_mapped_and_all_is_shown(folder, prediction, truth):
    rows = [
        {"text": text, prediction: label, truth: true, "p_toxic": (n + 1) / 70, "channel": "abc"[n % 3]}
        for n, text, label, true in ROWS
    ]
    source, shown = initialised(folder, rows)
    assert source["columns"] == {"prediction": prediction, "truth": truth}
    assert (source["score_columns"], source["segments"]) == ({"toxic": "p_toxic"}, ["channel"])
    for mapping in ("text  text", f"truth  {truth}", "score of toxic  p_toxic", "segment  channel"):
        assert mapping in shown


def test_a_column_that_restates_the_answer_or_the_truth_is_no_segment(folder):
    rows = [
        {
            "text": text,
            "prediction": label,
            "truth": true,
            "score": 0.5 + n * 7 % 60 / 130,
            "action": {"negative": "escalate", "positive": "close"}[label],
            "was_upheld": true == "positive",
            "agreed": label == true,
            "second_opinion": ("negative", "positive")[n % 5 > 1],
            "certainty": "high" if n * 7 % 60 > 25 else "low",
            "premium": n % 3 == 0,
        }
        for n, text, label, true in ROWS
    ]
    source, shown = initialised(folder, rows)
    assert source["segments"] == ["premium"]
    assert "restate the answer or the truth: action, was_upheld, agreed, second_opinion, certainty" in shown


def test_the_model_shows_whose_score_a_column_is_and_which_restates_its_answer(folder):
    rows = [
        {"text": text, "queue": label[0], "p_happy": KeywordModel().predict([text])[0, 1], "shop": n % 3}
        for n, text, label, _ in ROWS
    ]
    proposal = with_model(folder, rows)
    assert tomllib.loads(proposal)["source"] == {
        "path": "log.jsonl",
        "segments": ["shop"],
        "score_columns": {"positive": "p_happy"},
    }
    assert '# text is read from "text".' in proposal


def test_a_subject_line_gives_way_to_the_customers_id(folder):
    rows = [{"body": text, "subject": f"Order {n} is late", "customer_id": f"c{n}"} for n, text, *_ in ROWS]
    source, shown = initialised(folder, rows)
    assert source["columns"] == {"text": "body", "subject": "customer_id"}
    assert "subject  customer_id" in shown


def test_a_configured_segment_that_is_the_answer_yields_no_finding(folder):
    rows = [{"text": text, "predicted_sentiment": label} for _, text, label, _ in ROWS]
    config = write_audit(folder, rows, source={"path": "log.jsonl", "segments": ["predicted_sentiment"]})
    audit_command("run", "--config", config, "--depth", "fast", "--no-report")
    [(status, note)] = query(sqlite_in(folder), "SELECT status, note FROM v_findings WHERE kind = 'segment'")
    assert (status, "says the answer or the truth again" in note) == ("insufficient_data", True)
