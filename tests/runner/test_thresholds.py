"""The decision that is explained is the one that the service served."""

import json
import re

import numpy as np
import pytest
from scipy.special import expit
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import FixedThresholdClassifier, TunedThresholdClassifierCV
from sklearn.pipeline import make_pipeline

import audit
from tests.audits import ROOT, query, sqlite_in, write_audit
from tests.commands import audit_command
from tests.tiny import KeywordModel

RUDE = {"dull": 1.0, "silly": 2.0, "idiot": 3.0, "thanks": -1.0}
FAST = {"depth": "fast"}


class Moderator(KeywordModel):
    labels = ("clean", "toxic")

    def __init__(self):
        super().__init__(RUDE, -1.3)


class Harsher(Moderator):
    def logit(self, text):
        return super().logit(text) + 0.7


class Tagger:
    labels, multi_label = ("toxic", "polite"), True

    def predict(self, texts):
        logits = np.array([Moderator().logit(text) for text in texts])
        return expit(np.column_stack([logits, -logits]))


def model(name="Moderator", **settings):
    return {"python": f"tests.runner.test_thresholds:{name}", "python_path": str(ROOT), **settings}


def served(threshold=0.8, score="own", count=60):
    """P(toxic) is 0.09, 0.21, 0.43, 0.67, 0.85 or 0.94."""
    endings = ("thanks", "today", "dull", "silly", "idiot", "dull idiot")
    texts = [f"Note {number} is {endings[number % 6]}" for number in range(count)]
    for number, (text, p) in enumerate(zip(texts, Moderator().predict(texts)[:, 1], strict=True)):
        flagged = p >= threshold
        scores = {"own": p if flagged else 1 - p, "toxic": p, "highest": max(p, 1 - p), "none": None}
        row = {"id": f"p{number}", "text": text, "prediction": "toxic" if flagged else "clean"}
        yield row | ({} if score == "none" else {"score": round(scores[score], 4)})


def audited(folder, rows, models=None, flags=(), **sections):
    config = write_audit(folder, list(rows), models=models or {"v1": model()}, explain=FAST, **sections)
    text = config.read_text()
    config.write_text(text.replace('{"', '{ "').replace('": ', '" = '))
    return audit_command("run", "--config", config, "--no-report", "--fail-on", "low", *flags)


def differences(folder):
    sql = """SELECT count(*) FROM v_explanations e JOIN v_predictions p ON p.input_id = e.input_id
        WHERE e.label <> p.logged_label"""
    return query(sqlite_in(folder), sql)[0][0]


def rules(folder):
    found = query(sqlite_in(folder), "SELECT thresholds, thresholds_from FROM v_models")
    return [(json.loads(thresholds or "{}"), source) for thresholds, source in found]


@pytest.mark.parametrize("score", ["own", "toxic", "highest", "none"])
@pytest.mark.parametrize(("threshold", "inferred"), [(0.8, {"toxic": 0.8}), (0.5, {}), (0.3, {"clean": 0.7})])
def test_the_threshold_is_inferred_from_any_kind_of_score(tmp_path, score, threshold, inferred):
    done = audited(tmp_path, served(threshold, score))
    assert done.status == 0, done
    assert differences(tmp_path) == 0
    assert rules(tmp_path) == [(inferred, "log" if inferred else "default")]


def test_the_report_the_sheet_and_a_new_text_all_follow_the_inferred_rule(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_audit(tmp_path, list(served()), models={"v1": model()}, explain=FAST)
    sheet = tmp_path / "sheet.html"
    assert audit_command("explain", "--prediction", "p3", "--output", sheet).status == 0
    assert "answer is “clean”" in sheet.read_text() and "chance of 80% or more" in sheet.read_text()
    assert "Here it gave 67%. That is" in " ".join(sheet.read_text().split())
    assert "does not give now" not in sheet.read_text()

    assert audit_command("run", "--no-report", "--sample", 18).status == 0
    assert audit_command("report", "--output", "report.json").status == 0
    assert audit_command("report", "--output", "report.html").status == 0
    assert "answers “toxic” from 80%, as inferred" in (tmp_path / "report.html").read_text()
    classes = json.loads((tmp_path / "report.json").read_text())["drivers"]["classes"]
    shares = {each["count"]["label"]: each["count"]["traffic_share"] for each in classes}
    assert shares["toxic"] == pytest.approx(1 / 3)

    assert audit.explain("so silly").label == "clean"
    assert audit.explain("you silly idiot").words == ("idiot",)


def test_a_threshold_excuses_no_other_scores(tmp_path):
    assert audited(tmp_path, served(), {"v1": model("Harsher")}).status == 3
    assert ("replay_scores",) in query(sqlite_in(tmp_path), "SELECT measure FROM v_confirmed_findings")


def test_labels_that_no_one_threshold_gives_are_a_mismatch(tmp_path):
    rows = [*served(0.8, count=30), *(row | {"id": f"q{row['id']}"} for row in served(0.3, count=30))]
    assert audited(tmp_path, rows).status == 3
    assert rules(tmp_path) == [({}, "default")]


def test_a_set_threshold_wins_and_the_log_is_held_to_it(tmp_path):
    assert audited(tmp_path, served(0.5), {"v1": model(thresholds={"Toxic": 0.8})}).status == 3
    assert rules(tmp_path) == [({"toxic": 0.8}, "settings")]


def test_a_log_of_scores_alone_is_not_taken_to_have_answered_at_a_half(tmp_path):
    rows = [
        {"id": row["id"], "text": row["text"], "yes": row["score"], "no": 1 - row["score"]}
        for row in served(score="toxic")
    ]
    source = {"path": "log.jsonl", "score_columns": {"toxic": "yes", "clean": "no"}}
    assert audited(tmp_path, rows, {"v1": model(thresholds={"toxic": 0.8})}, source=source).status == 0
    assert query(sqlite_in(tmp_path), "SELECT count(*) FROM v_explanations WHERE label = 'toxic'") == [(20,)]


def test_a_candidate_is_compared_under_the_threshold_of_the_service(tmp_path):
    rows = [row | {"model_version": "v1"} for row in served()]
    assert audited(tmp_path, rows, {"v1": model(), "v2": model()}, ["--model", "v2"]).status == 0
    assert rules(tmp_path) == [({"toxic": 0.8}, "log")] * 2


def test_each_yes_no_label_has_its_own_threshold(tmp_path):
    rows = list(served(score="none"))
    for row, (toxic, polite) in zip(rows, Tagger().predict([row["text"] for row in rows]), strict=True):
        row["prediction"] = ["toxic"] * int(toxic >= 0.8) + ["polite"] * int(polite >= 0.5)
    assert audited(tmp_path, rows, {"v1": model("Tagger")}).status == 0
    assert rules(tmp_path) == [({"toxic": 0.8}, "log")]


@pytest.mark.parametrize(
    "wrap",
    [
        lambda inner: FixedThresholdClassifier(inner, threshold=0.2, pos_label="fraud"),
        lambda inner: FixedThresholdClassifier(inner, threshold=1.5, response_method="decision_function"),
        lambda inner: TunedThresholdClassifierCV(inner, cv=2),
    ],
)
def test_an_estimators_own_threshold_is_read(wrap):
    pipeline = make_pipeline(CountVectorizer(), wrap(LogisticRegression(C=100)))
    pipeline.fit(
        ["wire the sum", "wire the sum", "wire the sum", *["post the sum"] * 7] * 10,
        ["fraud", *["ok"] * 9] * 10,
    )
    for text in ("wire the sum", "post the sum"):
        assert audit.explain(text, pipeline, depth="fast").label == pipeline.predict([text])[0]
    assert pipeline.predict(["wire the sum"]) == ["fraud"]


@pytest.mark.parametrize(
    ("thresholds", "message"),
    [
        ({"rude": 0.8}, "has no label 'rude'"),
        ({"toxic": 80}, "less than or equal to 1"),
        ({"toxic": 0.8, "clean": 0.8}, "leave out"),
    ],
)
def test_thresholds_that_make_no_rule_are_refused(tmp_path, thresholds, message):
    done = audited(tmp_path, served(count=6), {"v1": model(thresholds=thresholds)})
    assert done.status == 2 and message in done.err


def test_init_maps_the_labels_of_a_service_with_its_own_threshold(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"toxic": "hidden", "clean": "shown"}
    rows = [row | {"prediction": names[row["prediction"]]} for row in served(0.9, "none")]
    config = write_audit(tmp_path, rows, models={"v1": model()}, explain=FAST)
    done = audit_command("init", "--config", config)
    assert "shown as clean, hidden as toxic" in done.out + done.err
    assert "40 of 40 rows" in done.out + done.err


class Graded:
    """Answers the probability that a text spells, such as `level7300`."""

    labels = ("clean", "toxic")

    def predict(self, texts):
        found = (re.search(r"level(\d+)", text) for text in texts)
        toxic = np.array([int(each[1]) / 10_000 if each else 0.01 for each in found])
        return np.column_stack([1 - toxic, toxic])[:, -len(self.labels) :]


class OneLogit(Graded):
    labels = ("toxic",)


def graded(levels, threshold, digits=4, names=("clean", "toxic"), month=1):
    for number, level in enumerate(map(int, levels)):
        row = {"id": f"m{month}-{level}", "text": f"row {number} level{level}"}
        row |= {
            "timestamp": f"2026-0{month}-15T00:{number % 60:02}:00Z",
            "prediction": names[level >= 10_000 * threshold],
        }
        yield row | ({"score": round(level / 10_000, digits)} if digits else {})


EVEN = range(7, 10_000, 20)


@pytest.mark.parametrize(
    ("name", "rows", "inferred"),
    [
        ("OneLogit", graded(EVEN, 0.8), {"toxic": 0.8}),
        ("OneLogit", graded(EVEN, 0.8, names=(0, 1)), {"toxic": 0.8}),
        ("Graded", graded(EVEN, 0.73, digits=2), {"toxic": 0.73}),
        ("Graded", graded(range(7, 8500, 20), 0.9), {"toxic": 0.9}),
        ("Graded", graded([*range(10, 900, 9), 9000, *range(9700, 9900, 9)], 0.95), {}),
    ],
    ids=["another name for no", "0 and 1", "two digits", "nothing flagged", "one override"],
)
def test_awkward_logs_give_the_right_rule_or_none(tmp_path, name, rows, inferred):
    assert audited(tmp_path, rows, {"v1": model(name)}, ["--sample", 12]).status == 0
    assert [rule for rule, _ in rules(tmp_path)] == [inferred]


def test_a_threshold_that_changed_is_named_and_each_sheet_has_that_of_its_time(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [*graded(EVEN, 0.8), *graded(EVEN, 0.6, month=2)]
    audited(tmp_path, rows, {"v1": model("Graded")}, ["--sample", 12, "--until", "2026-02-01"])
    for month, answer in ((1, "clean"), (2, "toxic")):
        done = audit_command("explain", "--prediction", f"m{month}-7007", "--output", "sheet.html")
        assert done.out.startswith(answer)
    done = audit_command("run", "--no-report", "--sample", 12, "--since", "2026-02-01")
    assert "an earlier audit found it answering “toxic” from 80%" in done.err


def test_one_row_of_a_log_of_labels_is_reason_to_look_for_a_rare_classes_threshold(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = list(graded([*range(1, 1500), *range(5500, 10_000, 500)], 0.9, digits=None))
    write_audit(tmp_path, rows, models={"v1": model("Graded")}, explain=FAST, sample={"size": 10})
    assert audit_command("explain", "--prediction", "m1-8500", "--output", "sheet.html").out.startswith(
        "clean"
    )
    assert "replay cannot tell" in audit_command("run", "--no-report", "--sample", 300).err
