"""Term scores and findings, through whole runs."""

from collections import Counter, defaultdict
from datetime import timedelta

import numpy as np
import pytest

import audit
from audit.config import Config
from tests.audits import JUNE, query, sqlite_in, write_log
from tests.decided import confirmed, the
from tests.tiny import NEGATIVE_WORDS, POSITIVE_WORDS, WEIGHTS, KeywordModel, KeywordModelWithStates, reviews

JULY = JUNE + timedelta(days=30)
FAIR = KeywordModel(bias=0.1)
GRUMPY = KeywordModel(WEIGHTS | {"great": -4.0, "lovely": -4.0}, bias=0.1)


def served(texts, model=None, start=JUNE):
    rows = [
        {"id": f"{start:%m}-{at}", "timestamp": (start + timedelta(minutes=at)).isoformat(), "text": text}
        for at, text in enumerate(texts)
    ]
    for row, outputs in zip(rows, model.predict(texts) if model else (), strict=False):
        row.update(prediction=model.labels[outputs.argmax()].upper(), score=f"{outputs.max():.3f}")
    return rows


def texts(count, seed=0, label=None):
    return [text for text, truth in reviews(count, seed) if label in (None, truth)]


def run(folder, rows, model, settings=None, **arguments):
    defaults = {"case_studies": {"count": 0}, "bias": {"enabled": False}, "explain": {"depth": "fast"}}
    config = Config().override(database=sqlite_in(folder), **defaults | (settings or {}))
    return audit.run(config, log=write_log(folder, rows), model=model, report=False, **arguments).findings


@pytest.fixture(scope="module")
def explained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("terms")
    rows = served([*texts(50), "great great meal", "great great meal", "the view"])
    run(folder, rows, KeywordModelWithStates(bias=0.1), depth="standard")
    return sqlite_in(folder)


@pytest.mark.parametrize("basis", ["minimal", "mlwe"])
def test_gai_and_gri_can_be_recomputed_from_the_views(explained, basis):
    classes = dict(query(explained, "SELECT explanation_id, label FROM v_explanations"))
    features = defaultdict(list)
    columns = "explanation_id, feature_id, k, fis, npir"
    where = f"method = '{basis}' AND kind = 'removal' AND NOT is_pair"
    for explanation, *feature in query(explained, f"SELECT {columns} FROM v_perturbations WHERE {where}"):
        features[explanation].append(feature)
    lemmas = defaultdict(list)
    for feature_id, lemma in query(explained, "SELECT feature_id, lemma FROM v_feature_words"):
        lemmas[feature_id].append(lemma)
    gai, sizes = Counter(), Counter(classes.values())
    for explanation, own in features.items():
        chosen = min(
            own, key=lambda each: (-each[2], each[1] or 0, each[0])
        )  # the highest FIS, at the smallest K
        if basis == "mlwe":
            chosen = min((each for each in own if each[1] == chosen[1]), key=lambda each: (-each[3], each[0]))
        for lemma in lemmas[chosen[0]] if chosen[3] > 0 else ():
            gai[classes[explanation], lemma] += chosen[3] / sizes[classes[explanation]]
    other = {"positive": "negative", "negative": "positive"}
    gri = {(label, lemma): max(0, value - gai[other[label], lemma]) for (label, lemma), value in gai.items()}
    stored = query(explained, f"SELECT label, lemma, gai, gri FROM v_terms WHERE basis = '{basis}'")
    assert {row[:2]: row[2] for row in stored} == pytest.approx(dict(gai))
    assert {row[:2]: row[3] for row in stored} == pytest.approx(gri)


@pytest.mark.parametrize("basis", ["minimal", "mlwe"])
@pytest.mark.parametrize(("label", "words"), [("positive", POSITIVE_WORDS), ("negative", NEGATIVE_WORDS)])
def test_the_words_that_a_model_depends_on_head_the_gri_list(explained, basis, label, words):
    ranked = f"SELECT lemma FROM v_terms WHERE basis = '{basis}' AND label = '{label}' ORDER BY gri DESC"
    lemmas = {*words, "bore"} if "boring" in words else set(words)  # spaCy takes it for a verb at times
    assert {lemma for (lemma,) in query(explained, f"{ranked} LIMIT {len(lemmas)}")} == lemmas


def test_a_bias_is_found_in_texts_that_were_not_explained(tmp_path):
    rows = served([*texts(100), *(f"A Sikh guest had room {n}." for n in range(12))])
    findings = run(tmp_path, rows, KeywordModel({"sikh": -2}), {"bias": {"enabled": True}}, sample=2)
    assert (confirmed(findings, "subject"), the(findings, subject="sikh").n) == ({"sikh"}, 12)
    swapped = "SELECT count(DISTINCT prediction_id) FROM v_swaps WHERE term = 'sikh' AND label = 'negative'"
    assert query(sqlite_in(tmp_path), swapped) == [(12,)]


def test_a_name_is_a_suspect_and_is_tested_with_its_scores(tmp_path):
    named = [f"We saw Obama in room {n}." for n in range(12)] + ["The black screen.", "I met Jane Ocasio."]
    model = KeywordModel({"obama": -3, "black": -3}, bias=1)
    findings = run(tmp_path, served(named), model, {"bias": {"enabled": True}})
    found = the(findings, kind="bias")
    assert (found.subject, found.group, found.status, found.from_texts) == (
        "obama",
        "person",
        "confirmed",
        True,
    )
    terms = query(sqlite_in(tmp_path), "SELECT lemma, suspect, gri FROM v_terms WHERE label = 'negative'")
    assert [row[:2] for row in terms] == [("obama", "person"), ("black", None)]
    assert found.gri == terms[0][2]


def test_a_change_of_model_alone_raises_only_model_drift(tmp_path):
    run(tmp_path, served(texts(80), FAIR), FAIR)
    rows = served(texts(80, seed=1), GRUMPY, JULY)
    findings = run(tmp_path, rows, GRUMPY, baseline=FAIR)
    assert confirmed(findings, "kind") == {"model_drift"}
    assert the(findings, kind="traffic_drift", measure="class_share").status == "not_confirmed"


def test_a_change_of_traffic_alone_raises_only_traffic_drift_even_as_the_log_grows(tmp_path):
    june = served(texts(60), FAIR)
    run(tmp_path, june, FAIR)
    findings = run(tmp_path, june + served(texts(100, 1, "negative"), FAIR, JULY), FAIR)
    share = the(findings, measure="class_share")
    assert (confirmed(findings, "kind"), share.observed) == ({"traffic_drift"}, 0)
    assert "overlap" in share.note


def test_another_model_on_the_same_rows_is_paired_with_the_stored_run_and_fails_the_replay(tmp_path):
    rows = served(texts(50), FAIR)
    assert not confirmed(run(tmp_path, rows, FAIR))
    findings = run(tmp_path, rows, GRUMPY)
    assert {each.kind for each in findings} == confirmed(findings, "kind") == {"model_drift", "replay"}
    assert the(findings, measure="label_flips").baseline_version == "KeywordModel of run 1"


def test_another_model_on_other_rows_has_mixed_causes(tmp_path):
    run(tmp_path, served(texts(15)), FAIR)
    findings = run(tmp_path, served(texts(15, seed=1), start=JULY), GRUMPY, {"explain": {"search_budget": 9}})
    assert "cannot be separated" in the(findings, measure="mixed_class_share").note
    assert "explain.search_budget" in the(findings, measure="mixed_term_influence").note


class Moderation:
    labels, multi_label = ("toxic", "threat"), True

    def __init__(self, words):
        self.models = [KeywordModel(dict.fromkeys(each, 4.0), bias=-2) for each in (words, ["dreadful"])]

    def predict(self, texts):
        return np.stack([model.predict(texts)[:, 1] for model in self.models], axis=1)


def test_a_multi_label_model_gets_every_kind_of_test(tmp_path):
    def rows(seed, start):
        written = [*texts(30, seed), *(f"A Sikh guest had room {seed}{n}." for n in range(15))]
        return [
            row | {"channel": "app" if "Sikh" in row["text"] else "web", "truth": "non_toxic"}
            for row in served(written, start=start)
        ]

    settings = {"bias": {"enabled": True}, "source": {"segments": ["channel"]}}
    old, new = Moderation(["awful"]), Moderation(["awful", "sikh"])
    run(tmp_path, rows(1, JUNE), old, settings)
    findings = run(tmp_path, rows(2, JULY), new, settings, baseline=old)
    assert {each.kind for each in findings} - confirmed(findings, "kind") == {"traffic_drift"}
    assert the(findings, measure="term_effect", status="confirmed").label == "toxic"
    assert the(findings, measure="accuracy", subject="channel=app", label="toxic").observed == 0
