import numpy as np
import pytest

from audit.checks.replay import replay
from audit.domain.classifier import LabelSet
from tests.decided import concluded, confirmed, decided, the

P = np.linspace(0.02, 0.98, 40)
LABELS = ["POSITIVE" if p > 0.5 else "NEGATIVE" for p in P]
TOP = np.maximum(P, 1 - P)


def replayed(outputs=P, **columns):
    return concluded(replay(decided(outputs, **columns), 0.01))


@pytest.mark.parametrize(
    "logged",
    [
        {"label": LABELS, "score": TOP},
        {"label": LABELS, "score": TOP.round(1), "score_rounding": [0.05] * 40},
        {"label": LABELS, "score": P},
        {"score": 1 - P},
        {
            "scores": [
                dict(sorted({"positive": p, "negative": 1 - p}.items(), key=lambda x: -x[1])) for p in P
            ]
        },
    ],
    ids=["the label's", "rounded", "always one class's", "no label", "in order of size"],
)
def test_scores_as_logs_really_hold_them_are_reproduced(logged):
    assert {(each.status, each.effect) for each in replayed(**logged)} == {("not_confirmed", 0)}


def test_another_models_scores_are_a_high_finding_even_where_the_labels_agree():
    findings = replayed(label=LABELS, score=TOP**0.5)
    found = the(findings, status="confirmed")
    assert (found.measure, found.severity) == ("replay_scores", "high")
    assert found.observed == pytest.approx(found.examples[0].p_before - found.examples[0].p_after)


def test_swapped_labels_are_found():
    assert "replay_labels" in confirmed(replayed(label=LABELS[::-1], score=TOP))


def test_another_threshold_is_found_and_named():
    found = the(
        replayed(label=["positive" if p > 0.8 else "negative" for p in P], score=P), status="confirmed"
    )
    assert (found.measure, "threshold" in found.note) == ("replay_labels", True)


def test_a_near_tie_may_fall_either_way():
    assert the(replayed([0.502] * 20, label=["negative"] * 20)).effect == 0


def test_labels_that_the_model_does_not_have_are_untested_with_the_remedy():
    findings = replayed(label=["1" if p > 0.5 else "0" for p in P], score=TOP)
    assert "source.labels" in the(findings, measure="replay_labels", status="insufficient_data").note
    assert the(findings, measure="replay_scores").effect == 0


def test_labels_that_look_like_numbers_stay_text():
    labels = ["101" if p > 0.5 else "spam" for p in P]
    assert the(replayed(label_set=LabelSet(("spam", "101")), label=labels)).effect == 0


@pytest.mark.parametrize(
    ("labels", "differing"),
    [(["toxic", "toxic"], 0), (["toxic", "non_toxic"], 0), (["not toxic", "toxic"], 1)],
)
def test_a_multi_label_log_may_hold_the_highest_label_or_the_answer(labels, differing):
    label_set = LabelSet(("toxic", "threat"), multi_label=True)
    assert (
        the(replayed([(0.9, 0.6), (0.2, 0.1)] * 10, label_set=label_set, label=labels * 10)).effect
        == differing
    )


def test_a_log_with_no_answers_has_no_replay():
    assert replayed() == []
