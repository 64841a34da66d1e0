"""`audit init` writes a configuration that `audit run` accepts as it is."""

import json
import tomllib

import pytest

from audit.config import load_config
from tests.audits import ROOT, query, sqlite_in
from tests.commands import audit_command
from tests.saved_logs import as_csv, as_jsonl, draw, predictions, saved
from tests.tiny import KeywordModel, reviews

REVIEWS = [
    (number, text, label, round(KeywordModel().predict([text])[0, 1], 4))
    for number, (text, label) in enumerate(reviews(30))
]
SETTLED = f"""[source]
path = "log.csv"
[models.served]
python = "FACTORY"
python_path = {json.dumps(str(ROOT))}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def written(folder):
    return tomllib.loads((folder / "audit.toml").read_text("utf-8"))


class OneLogit(KeywordModel):
    labels = ("positive",)

    def predict(self, texts):
        return super().predict(texts)[:, 1:]


def proposed(folder, rows, factory="tests.tiny:KeywordModel"):
    """For a model that only a configuration can name. That file is never replaced."""
    saved(folder / "log.csv", as_csv(rows))
    settled = SETTLED.replace("FACTORY", factory)
    saved(folder / "audit.toml", settled)
    finished = audit_command("init")
    assert (finished.status, (folder / "audit.toml").read_text()) == (0, settled), finished.err
    return finished.out


def test_from_an_export_to_an_audit(folder, tiny_bert):
    header = ["Request ID", "created_at", "Customer ID", "channel", "Review", "pred", "label", "model"]
    rows = [
        [
            f"q{n}",
            f"{n + 1}.03.2026",
            f"c{n}",
            ("web", "app")[n % 2],
            text,
            int(label == "positive"),
            label,
            "1.2",
        ]
        for n, text, label, _ in REVIEWS
    ]
    saved(folder / "logs" / "march.csv", as_csv([["Export"], header, *rows], delimiter=";"))
    finished = audit_command("init", "logs/*.csv", "--model", tiny_bert)
    assert finished.status == 0, finished.err
    fields = ["id", "timestamp", "subject", None, "text", "prediction", "truth", "model_version"]
    assert written(folder)["source"] == {
        "path": "logs/*.csv",
        "columns": {field: name for field, name in zip(fields, header, strict=True) if field},
        "segments": ["channel"],
        "labels": {"0": "negative", "1": "positive"},
    }
    assert written(folder)["models"] == {"1.2": {"huggingface": str(tiny_bert)}}
    assert "0 as negative, 1 as positive" in finished.out
    assert "the logged label for 30 of 30 rows" in finished.out
    assert "# Explaining 30 predictions should take about" in (folder / "audit.toml").read_text()
    assert not (folder / "audit.db").exists()

    with (folder / "audit.toml").open("a") as file:
        file.write("[case_studies]\ncount = 0\n")
    assert audit_command("run", "--sample", 4, "--depth", "fast", "--no-report").status == 0
    assert query(sqlite_in(folder), "SELECT population, explained FROM v_runs") == [(30, 4)]


def test_nested_fields_are_proposed_by_their_paths(folder):
    records = [
        {
            "user": {"id": n},
            "request": {"payload": text, "language": "en"},
            "result": [{"label": label, "score": 0.9}],
            "meta": json.dumps({"when": f"2026-03-01T10:{n:02}Z"}),
        }
        for n, text, label, _ in REVIEWS
    ]
    assert audit_command("init", saved(folder / "log.jsonl", as_jsonl(records))).status == 0
    columns = written(folder)["source"]["columns"]
    assert columns == {
        "text": "request.payload",
        "timestamp": "meta.when",
        "prediction": "result",
        "subject": "user.id",
    }
    assert {each.score for each in predictions(draw(folder / "log.jsonl", columns=columns))} == {0.9}


def test_a_column_for_each_class_is_recognised(folder):
    rows = [["text", "prob_negative", "Positive score"], *([text, 1 - p, p] for _, text, _, p in REVIEWS)]
    source = tomllib.loads(proposed(folder, rows))["source"]
    assert source == {
        "path": "log.csv",
        "score_columns": {"negative": "prob_negative", "positive": "Positive score"},
    }


def test_a_score_that_is_always_one_class_is_recognised(folder):
    rows = [["text", "prediction", "score"], *(row[1:] for row in REVIEWS)]
    assert tomllib.loads(proposed(folder, rows))["source"]["score_columns"] == {"positive": "score"}
    sample = draw(folder / "log.csv", score_columns={"positive": "score"})
    assert {each.score for each in predictions(sample) if each.label == "negative"} == {None}


def test_probabilities_under_the_name_prediction_are_proposed_as_scores(folder):
    rows = [["text", "prediction"], *([text, p] for _, text, _, p in REVIEWS)]
    source = tomllib.loads(proposed(folder, rows))["source"]
    assert source == {"path": "log.csv", "score_columns": {"positive": "prediction"}}


def test_a_pipeline_that_logs_its_label_even_when_it_does_not_fire_is_not_doubted(folder):
    rows = [["text", "prediction", "score"], *([text, "positive", p] for _, text, _, p in REVIEWS)]
    assert "30 of 30 rows tried.\n" in proposed(folder, rows, "tests.init.test_init:OneLogit")


def test_a_class_that_the_model_lacks_is_not_mapped_onto_another_logged_one(folder):
    rows = [["text", "prediction"], *([text, label] for _, text, label, _ in REVIEWS)]
    proposal = proposed(folder, [*rows, *[["a meal", "neutral"]] * 3])
    assert "labels" not in tomllib.loads(proposal)["source"]
    assert "30 of 33 rows tried. Check" in proposal


def test_a_model_that_did_not_serve_the_log_is_doubted(folder):
    rows = [["text", "prediction"], *([text, "positive"] for _, text, _, _ in REVIEWS)]
    positive = sum(label == "positive" for _, _, label, _ in REVIEWS)
    assert f"{positive} of 30 rows tried. Check that it is the model" in proposed(folder, rows)


def test_the_model_is_named_after_the_version_that_it_reproduces(folder, tiny_bert):
    rows = [
        [text, label if n < 15 else "positive", "old" if n < 15 else "v2"] for n, text, label, _ in REVIEWS
    ]
    saved(folder / "log.csv", as_csv([["text", "prediction", "model_version"], *rows]))
    assert audit_command("init", "log.csv", "--model", tiny_bert).status == 0
    assert list(written(folder)["models"]) == ["old"]
    assert "# [models.v2]" in (folder / "audit.toml").read_text()


def test_what_is_ambiguous_is_left_to_the_user(folder):
    saved(folder / "log.csv", "date,text,label\n01/02/2026,good,1\n")
    finished = audit_command("init", "log.csv")
    assert written(folder)["source"] == {"path": "log.csv", "columns": {"timestamp": "date"}}
    assert "set source.date_order" in finished.err
    for hint in ('# date_order = "month-first"', '# prediction = "label"\n# truth = "label"'):
        assert hint in (folder / "audit.toml").read_text()


def test_odd_names_and_another_folder_still_give_a_file_that_loads(folder):
    name = 'the "text"\\\x1b\n[models.x]'
    saved(folder / "my log.jsonl", as_jsonl([{name: "a text of some words"}]))
    assert audit_command("init", "my log.jsonl", "--config", "settings/a.toml").status == 0
    config = load_config(folder / "settings" / "a.toml")
    assert (config.source.columns, config.models) == ({"text": name}, {})
    assert config.source.path.samefile(folder / "my log.jsonl")


def test_a_text_is_found_in_a_script_without_spaces(folder):
    assert audit_command("init", saved(folder / "log.csv", "编号,评论\n1,这部电影非常好看\n")).status == 0
    assert written(folder)["source"]["columns"] == {"text": "评论"}


def test_with_no_arguments_it_writes_a_template(folder):
    assert audit_command("init").status == 0
    assert load_config().sample.size == 200


@pytest.mark.parametrize(
    ("content", "model", "message"),
    [("a,b\n1,2\n", [], "looks like a text"), ("text\ngood\n", ["--model", "./none"], "none")],
)
def test_nothing_is_written_after_a_mistake(folder, content, model, message):
    finished = audit_command("init", saved(folder / "log.csv", content), *model)
    assert finished.status != 0
    assert message in finished.err.splitlines()[-1]
    assert not (folder / "audit.toml").exists()
