from dataclasses import replace

import pytest

from audit.checks.segments import MOST_VALUES, segment_findings
from audit.domain.classifier import LabelSet
from audit.domain.logs import Prediction, Sample, Tally
from tests.decided import concluded, confirmed, decided, the

EMPTY = Sample("log", (), 0, "")
CELLS = [
    ("web", "positive", "positive", 450),
    ("web", "negative", "negative", 450),
    ("web", "negative", "positive", 50),
    ("web", "positive", "negative", 50),
    ("app", "positive", "positive", 60),
    ("app", "negative", "negative", 90),
    ("app", "negative", "positive", 40),
    ("app", "positive", "negative", 10),
]


def from_log(cells, pool=(), version="v1"):
    tallies = tuple(Tally("channel", value, version, *rest) for value, *rest in cells)
    sample = replace(EMPTY, tallies=tallies, pool=tuple(pool))
    return concluded(segment_findings(decided([0.9] * 5), sample, ["channel"], {"v1"}))


def test_rates_come_from_every_logged_row():
    app = [each for each in from_log(CELLS) if each.subject == "channel=app"]
    assert {
        (each.measure, each.label): (each.observed, each.reference, each.n, each.severity) for each in app
    } == {
        ("prediction_rate", "positive"): (0.35, 0.5, 200, "medium"),
        ("accuracy", None): (0.75, 0.9, 200, "medium"),
        ("miss_rate", "positive"): (0.4, 0.1, 100, "high"),
        ("miss_rate", "negative"): (0.1, 0.1, 100, None),
    }
    assert all(each.observed_low < each.observed < each.observed_high for each in app)


def test_a_segment_that_repeats_a_few_texts_confirms_nothing():
    logged = {"label": "positive", "truth": "positive", "model_version": "v1", "segments": {"channel": "app"}}
    assert not confirmed(from_log(CELLS, [Prediction(str(n), f"text {n % 4}", **logged) for n in range(200)]))


def test_a_log_that_labels_only_flagged_rows_gives_way_to_the_sample():
    cells = [("web", "negative", 50), ("web", None, 50), ("app", "negative", 50), ("app", None, 50)]
    sample = replace(EMPTY, tallies=tuple(Tally("channel", v, "v1", label, None, n) for v, label, n in cells))
    decisions = decided([0.1, 0.9] * 20, segments=[{"channel": "web"}] * 20 + [{"channel": "app"}] * 20)
    found = the(segment_findings(decisions, sample, ["channel"], {"v1"}), subject="channel=app")
    assert (found.observed, found.n) == (pytest.approx(0.5), 20)


def test_rows_that_another_version_served_are_left_out():
    assert from_log(CELLS, version="v0") == []


def test_truths_that_name_no_class_are_not_taken_for_errors():
    findings = from_log(
        [(value, label, str(int(truth == "positive")), n) for value, label, truth, n in CELLS]
    )
    assert "source.labels" in the(findings, subject="channel=app", measure="accuracy").note
    assert confirmed(findings) == {"prediction_rate"}


def test_rare_values_are_counted_and_not_named():
    cells = [(f"shop {n}", "positive", None, 20) for n in range(MOST_VALUES + 5)]
    findings = from_log([*cells, ("ann@example.com", "negative", None, 1)])
    assert len(findings) == MOST_VALUES + 1
    assert the(findings, status="insufficient_data", subject="channel=(rarer values)").n == 101


def test_without_logged_answers_the_weighted_sample_stands_in():
    segments = [{"channel": "web"}] * 60 + [{"channel": "app"}] * 40
    sample = decided([0.9] * 30 + [0.1] * 70, segments=segments, weights=[3] * 30 + [1] * 70)
    found = the(concluded(segment_findings(sample, EMPTY, ["channel"], ())), subject="channel=web")
    assert (found.observed, found.reference, found.status) == (pytest.approx(0.75), 0, "confirmed")


def test_a_multi_label_model_has_a_rate_for_each_label():
    segments = [{"channel": "web"}] * 20 + [{"channel": "app"}] * 20
    label_set = LabelSet(("toxic", "threat"), multi_label=True)
    sample = decided([(0.9, 0.8)] * 20 + [(0.9, 0.1)] * 20, label_set, segments=segments)
    findings = concluded(segment_findings(sample, EMPTY, ["channel"], ()))
    assert ({each.label for each in findings}, confirmed(findings, "label")) == (
        {"toxic", "threat"},
        {"threat"},
    )
