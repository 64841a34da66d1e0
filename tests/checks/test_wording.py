from dataclasses import replace
from typing import get_args

import pytest

from audit.checks.registry import CHECKS, describe
from audit.domain.findings import Finding, FindingStatus

NUMBERS = {"effect": 0.731, "ci_low": 0.65, "ci_high": 0.81, "reference": 0.06, "observed": 0.791}
BIAS = Finding("bias", "term_effect", "gay", "toxic", "v2", "confirmed", 20, "v1", **NUMBERS)


def test_a_confirmed_bias_gives_both_probabilities_the_interval_and_the_count():
    assert describe(replace(BIAS, group="sexual orientation", borrowed=5)) == (
        "With “gay” (sexual orientation) in a text, v2 gives “toxic” a probability of 79% on average, "
        "against 6% with a comparable term in its place (+73.1 points, 95% interval +65.0 to +81.0, "
        "20 texts, 5 of them borrowed)."
    )


@pytest.mark.parametrize(
    ("kind", "measure"), [(check.kind, each.name) for check in CHECKS for each in check.measures]
)
def test_every_measure_reads_differently_in_each_status(kind, measure):
    openings = [
        describe(replace(BIAS, kind=kind, measure=measure, status=each))[:12]
        for each in get_args(FindingStatus)
    ]
    assert openings[1:] == ["It was not c", "It could not"]
    assert not openings[0].startswith("It ")


def test_an_image_audit_speaks_of_images():
    assert "text" not in describe(replace(BIAS, kind="model_drift", measure="class_share"), "image")


def test_a_share_that_is_neither_none_nor_all_reads_as_neither():
    sentence = describe(replace(BIAS, reference=0.001, observed=0.999))
    assert "over 99% on average, against under 1%" in sentence


def test_a_certain_but_small_effect_is_not_worded_as_an_absent_one():
    sentence = describe(replace(BIAS, status="not_confirmed", q_value=0.001, effect=0.04, ci_low=1e-5))
    assert sentence.startswith("There is evidence")
    assert "under the minimum size (+4.0 points, 95% interval just over 0 to" in sentence


def test_a_bias_that_reversed_did_not_shrink():
    reversed_ = replace(BIAS, kind="model_drift", measure="bias_change", reference=0.3, observed=-0.25)
    assert "went from +30.0 to -25.0 points" in describe(reversed_)
