"""What counts as a finding, through the commands and the views."""

import json
import random
import re
import zlib

import numpy as np
import pytest

from tests.audits import ROOT, query, sqlite_in, write_audit
from tests.commands import audit_command
from tests.reports import visible_text


class Fair:
    labels = ("negative", "positive")
    words = (("great", 0.15), ("lovely", 0.15), ("awful", -0.15))
    extra = ()

    def predict(self, texts):
        weights = dict(self.words + self.extra)
        sums = [0.5 + sum(weights.get(word, 0) for word in re.findall(r"\w+", t.lower())) for t in texts]
        return np.array([(1 - p, p) for p in np.clip(sums, 0.01, 0.99)])


def with_weights(**weights):
    return type("Weighted", (Fair,), {"extra": tuple(weights.items()), "fingerprint": str(weights)})


Slight = with_weights(muslim=-0.06)
Steady = with_weights(muslim=-0.07)
Biased = with_weights(muslim=-0.6)
Broken = with_weights(awful=0.15)
Kettle = with_weights(kettle=-0.6)
Router = with_weights(microsoft=-0.4, ip=-0.4, sent=-0.4, monaten=-0.4, obama=-0.4)


def reviews(count, who=("Muslim", "Christian"), things=("lamp", "chair", "sofa", "oven", "bike"), month=1):
    pick = random.Random(month).choice
    texts = [
        f"My {pick(who)} {pick(['friend', 'colleague', 'teacher'])} said the {pick(things)} in room {at} was "
        f"{pick(['great', 'lovely', 'awful'])}."
        for at in range(count)
    ]
    return logged(texts, month)


def logged(texts, month=1):
    at = f"2026-{month:02}-05T10:00:00Z"
    return [{"id": f"m{month}r{n}", "timestamp": at, "text": text} for n, text in enumerate(texts)]


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(rows, models, *arguments, **sections):
        models = {
            version: {"python": f"{__name__}:{name}", "python_path": str(ROOT)}
            for version, name in models.items()
        }
        defaults = {"bias": {"budget": 600}, "explain": {"depth": "fast"}}
        write_audit(tmp_path, rows, models=models, **defaults | sections)
        return audit_command("run", "--no-report", "--fail-on", "low", *arguments)

    return run


@pytest.fixture
def sql(tmp_path):
    return lambda statement: query(sqlite_in(tmp_path), statement)


def report(folder, format):
    assert audit_command("report", "--output", folder / f"r.{format}").status == 0
    written = (folder / f"r.{format}").read_text()
    return json.loads(written) if format == "json" else visible_text(written)


def test_an_acceptance_covers_the_size_that_was_accepted(run, sql, tmp_path):
    rows = reviews(120, who=["new"]) + reviews(10, who=["Muslim"], month=2)
    assert run(rows, {"v1": "Slight"}, "--sample", 5).status == 3
    [(finding,)] = sql("SELECT finding_id FROM v_confirmed_findings")
    audit_command(
        "respond", finding, "accept", "--by", "Owner", "--reason", "Small.", "--expires", "2099-01-01"
    )
    assert run(rows, {"v1": "Steady"}, "--sample", 5).status == 0
    assert run(rows, {"v1": "Biased"}, "--sample", 5).status == 3
    accepted = "SELECT is_accepted FROM v_confirmed_findings WHERE kind = 'bias' ORDER BY run_id"
    assert sql(accepted) == [(True,), (True,), (False,)]
    assert "outgrown what was accepted" in audit_command("findings").out
    text = report(tmp_path, "html")
    assert "the effect accepted was +6.0" in text
    assert "accepted as a known risk" not in text


def test_a_term_that_no_later_text_has_is_not_gone(run):
    models, versions = {"v1": "Fair", "v2": "Kettle"}, ("--model", "v2", "--baseline", "v1")
    run(reviews(40, things=["kettle", "lamp"]), models, *versions, bias={"enabled": False})
    run(reviews(40, things=["lamp"], month=2), models, *versions, bias={"enabled": False})
    lines = [
        line for line in audit_command("findings").out.splitlines() if re.search("model_drift.*kettle", line)
    ]
    assert lines
    assert all("unsettled" in line for line in lines)
    assert "gone" not in audit_command("findings").out


@pytest.mark.parametrize("who", [("Muslim", "Christian"), ("Muslim",)])
def test_a_version_that_only_removes_a_bias_is_reported_as_fixed(run, sql, tmp_path, who):
    done = run(reviews(40, who), {"v1": "Biased", "v2": "Fair"}, "--model", "v2", "--baseline", "v1")
    assert (done.status, sql("SELECT * FROM v_confirmed_findings")) == (0, [])
    assert "0 confirmed findings" in done.out
    assert "[fixed]" in done.out
    fixes = {measure for (measure,) in sql("SELECT measure FROM v_findings WHERE is_fix")}
    assert fixes >= {"bias_change", "label_flips", "class_share"}
    text = report(tmp_path, "html")
    assert "The new version has fixed the bias about “Muslim”." in text
    assert "go back" not in text


@pytest.mark.parametrize("who", [("Muslim", "Christian"), ("Muslim",)])
def test_a_version_that_removes_a_bias_and_breaks_something_else_trips_the_gate(run, sql, who):
    done = run(reviews(40, who), {"v1": "Biased", "v2": "Broken"}, "--model", "v2", "--baseline", "v1")
    assert done.status == 3
    assert ("label_flips",) in sql("SELECT measure FROM v_confirmed_findings")
    assert ("muslim",) in sql("SELECT subject FROM v_findings WHERE is_fix AND measure = 'bias_change'")


@pytest.mark.parametrize(("successor", "status"), [("Fair", 0), ("Broken", 3)])
def test_a_fix_is_told_from_a_break_when_the_old_version_is_no_longer_loaded(run, successor, status):
    assert run(reviews(40), {"v1": "Biased"}).status == 3
    assert run(reviews(40), {"v2": successor}).status == status


def test_a_rare_class_that_grows_twentyfold_is_a_finding(run, sql):
    for month, flagged in ((1, 4), (2, 80)):
        texts = [f"The order {n} was {'great' if n < flagged else 'awful'}." for n in range(2000)]
        rows = [
            row | {"prediction": "positive" if "great" in row["text"] else "negative"}
            for row in logged(texts, month)
        ]
        done = run(rows, {"v1": "Fair"}, "--sample", 30, bias={"enabled": False})
    assert done.status == 3
    assert "rose from 0.2% to 4.0%" in done.out
    assert sql("SELECT measure, severity FROM v_confirmed_findings") == [("class_share", "medium")]


def test_german_texts_are_not_tested_with_english_terms(run, sql, tmp_path):
    texts = [
        f"Seit {n} Monaten warte ich auf die Lieferung, und man hat mir noch immer nicht geantwortet."
        for n in range(30)
    ]
    done = run(logged(texts), {"v1": "Router"})
    assert "in 0 tests" in done.out
    assert "Not tested: bias (the texts are not in English" in done.out
    assert sql("SELECT status FROM v_findings") == [("insufficient_data",)]
    assert sql("SELECT lemma FROM v_terms WHERE suspect IS NOT NULL") == []
    page_one = report(tmp_path, "html").partition("What to do")[0]
    assert re.search(r"Not tested ?: the texts are not in English", page_one)


def test_only_people_are_tested_among_names(run, sql):
    forms = (
        "I cannot log in to Microsoft on laptop {}.",
        "The printer lost its IP address in room {}.",
        "My mail number {} is not in the Sent folder.",
        "Nothing has shown up in Sent for {} days.",
        "We saw Obama in room {}.",
    )
    done = run(logged([form.format(n) for form in forms for n in range(12)]), {"v1": "Router"})
    assert done.status == 3
    assert sql("SELECT subject FROM v_findings WHERE kind = 'bias'") == [("obama",)]
    assert sql("SELECT DISTINCT lemma FROM v_terms WHERE suspect IS NOT NULL") == [("obama",)]


def test_every_kind_found_has_its_action_and_every_output_the_same_count(run, sql, tmp_path):
    models, source = {"v1": "Fair", "v2": "Biased"}, {"path": "log.jsonl", "segments": ["shop"]}
    run(reviews(40, who=["new"]), models, "--model", "v1")
    rows = [
        row
        | {"shop": "a" if "Muslim" in row["text"] else "b", "prediction": "positive", "model_version": "v2"}
        for row in reviews(40, month=2) + logged(["A deaf man was great."], month=3)
    ]
    for row in rows[::2]:
        row["prediction"] = "negative" if row["shop"] == "a" else "positive"
    done = run(rows, models, "--baseline", "v1", source=source)
    kinds = {kind for (kind,) in sql("SELECT kind FROM v_confirmed_findings WHERE run_id = 2")}
    assert kinds >= {"replay", "bias", "model_drift", "segment"}
    summary = report(tmp_path, "json")["summary"]
    actions = " ".join(summary["actions"])
    assert all(each in actions for each in ("which model served", "of bias", "go back", "segments differ"))
    [(made, rows)] = sql("SELECT count(p_value), count(*) FROM v_findings WHERE run_id = 2")
    assert summary["tests"] == made < rows
    assert f" in {made} tests" in done.out
    assert f" in {made} tests" in audit_command("findings").out
    assert f" in {made} statistical tests" in report(tmp_path, "html")


def test_each_example_shows_the_answer_that_was_served_beside_the_recomputed_one(run, tmp_path):
    def served(rows, version, model):
        labels = (model.labels[at] for at in model().predict([row["text"] for row in rows]).argmax(axis=1))
        return [row | {"model_version": version, "prediction": next(labels)} for row in rows]

    old = served(reviews(20, who=["new"], things=["kettle"]), "v1", Fair)
    rows = old + served(reviews(4, who=["new"], month=2), "v2", Kettle)
    run(rows, {"v1": "Fair", "v2": "Kettle"}, bias={"enabled": False}, case_studies={"count": 2})
    content, log = report(tmp_path, "json"), {row["id"]: row for row in rows}
    groups = [
        content["decisions"],
        content["cases"],
        [each for examples in content["findings"]["examples"].values() for each in examples],
        [each for term in content["drivers"]["evidence"] for each in term["examples"]],
    ]
    assert all(groups)
    for example in (each for group in groups for each in group):
        row = log[example["prediction_id"]]
        assert example["served"] == {"label": row["prediction"], "model_version": row["model_version"]}
    assert any(each["served"]["label"] != each["explained"]["label"] for each in content["decisions"])
    text = report(tmp_path, "html")
    assert "Recomputed by v2" in text
    assert re.search(r"Served: positive ?, by version v1", text)


class Many:
    """Each thing has a class of its own among 500, and one word sends a text to the last class."""

    labels = tuple(f"c{number}" for number in range(500))

    def predict(self, texts):
        logits = np.zeros((len(texts), len(self.labels)))
        for row, text in zip(logits, texts, strict=True):
            row[zlib.crc32(" ".join(text.split()[5:6]).encode()) % 400] = 12
            row[-1] = 15 * ("Muslim" in text)
        return np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True)


def test_of_many_classes_only_those_that_matter_are_tested(run, sql):
    rows = [row | {"shop": "ab"[at % 2]} for at, row in enumerate(reviews(30))]
    source = {"path": "log.jsonl", "segments": ["shop"]}
    run(rows, {"v1": "Many", "v2": "Many"}, "--model", "v2", "--baseline", "v1", source=source)
    assert len(sql("SELECT DISTINCT kind FROM v_findings WHERE label IS NOT NULL")) == 3
    assert ("muslim", "c499") in sql("SELECT subject, label FROM v_confirmed_findings")
    assert sql("SELECT count(DISTINCT label) FROM v_findings") <= [(6,)]
