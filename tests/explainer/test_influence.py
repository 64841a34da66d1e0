import pytest
from hypothesis import given
from hypothesis import strategies as st

from audit.config.analysis import ExplainSettings
from audit.explainer.influence import fis, npir

probabilities = st.floats(0, 1)


@pytest.mark.parametrize(
    ("before", "after", "expected"), [(0.99, 0.01, 0.98980), (0.90, 0.60, 0.39394), (0.20, 0.80, -0.71831)]
)
def test_npir_gives_the_worked_values(before, after, expected):
    assert npir(before, after) == pytest.approx(expected, abs=5e-6)


@pytest.mark.parametrize(
    ("influence", "words", "expected"), [(0.5, 10, 0.62), (0.99, 15, 0.874), (1, 25, 0.8)]
)
def test_fis_gives_the_papers_example(influence, words, expected):
    assert fis(influence, words, 50, ExplainSettings()) == pytest.approx(expected)


def test_fis_is_never_negative_and_follows_its_weights():
    assert fis(-0.9, 1, 50, ExplainSettings()) == 0
    assert fis(0.5, 10, 50, ExplainSettings(npir_weight=1, size_weight=0)) == 0.5


@given(probabilities, probabilities)
def test_npir_is_bounded_and_changes_sign_with_the_direction(before, after):
    assert -1 < npir(before, after) < 1
    assert npir(before, after) == -npir(after, before)


@given(probabilities, probabilities, probabilities)
def test_a_larger_fall_is_never_less_influential(before, one, other):
    assert npir(before, min(one, other)) >= npir(before, max(one, other)) - 1e-12
