import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from audit.checks.registry import check_of
from audit.checks.statistics import (
    Estimate,
    Rate,
    allowing_for_unseen,
    counted_rate,
    mean_of,
    more_than_negligible,
    paired_difference,
    paired_effect,
    rate_difference,
    unpaired_difference,
)
from audit.checks.verdicts import pending
from tests.decided import concluded

DIFFERENCES = st.lists(st.integers(-1000, 1000).map(lambda each: each / 1000), min_size=10, max_size=40)


def test_a_paired_difference_is_students_t():
    before, after = np.random.default_rng(0).random((2, 30))
    found, expected = paired_difference(mean_of(before), mean_of(after)), stats.ttest_rel(after, before)
    assert (found.p, found.low, found.high) == pytest.approx(
        (expected.pvalue, *expected.confidence_interval())
    )


def test_copies_of_a_text_add_no_certainty():
    before, after = np.random.default_rng(0).random((2, 12))
    texts = np.tile(np.arange(12), 50)
    once = paired_difference(mean_of(before), mean_of(after))
    repeated = paired_difference(mean_of(before[texts], None, texts), mean_of(after[texts], None, texts))
    assert (repeated.n, repeated.p) == (12, pytest.approx(once.p))


def test_a_rate_difference_is_fishers_test():
    found = rate_difference(Rate(0.2, 50, 50), Rate(0.5, 30, 30))
    assert found.p == pytest.approx(
        2 * stats.fisher_exact([[15, 15], [10, 40]], alternative="greater").pvalue
    )
    assert Rate(0.5, 30, 30).interval == pytest.approx(stats.binomtest(15, 30).proportion_ci())


def test_counted_rows_are_worth_less_when_their_texts_repeat():
    assert counted_rate(40, 100, np.arange(100)).effective == 100
    assert counted_rate(40, 100, np.arange(100) // 5).effective == pytest.approx(20)


@pytest.mark.parametrize(("n", "hits", "tested"), [(9, 0, False), (9, 2, False), (3, 3, True), (10, 0, True)])
def test_a_few_texts_can_prove_a_mismatch_but_never_its_absence(n, hits, tested):
    assert (more_than_negligible(Rate(hits / n, n, n)).p is not None) == tested


def test_a_few_large_moves_count_when_the_small_ones_agree():
    after = np.array([0.9] * 3 + [0.01] * 17)
    found = paired_effect(np.zeros(20), after)
    assert stats.ttest_1samp(after, 0).pvalue > 0.05
    assert found.p == pytest.approx(4 * 2**-20)
    assert 0 < found.low < found.effect < found.high


@pytest.mark.parametrize(("contrary", "is_clear"), [(-0.005, True), (-0.9, False)])
def test_a_move_the_other_way_counts_for_much_only_if_it_is_large(contrary, is_clear):
    after = np.array([0.9] * 4 + [0.0001] * 19 + [contrary])
    found = paired_effect(np.zeros(24), after)
    assert (found.p < 1e-4, found.low > 0) == (is_clear, is_clear)


@pytest.mark.parametrize("slight", [1e-9, 0.001])
def test_one_large_move_among_slight_ones_proves_nothing(slight):
    found = paired_effect(np.zeros(10), np.array([0.9] + [slight] * 9))
    assert found.p > 0.5
    assert found.low < 0


@given(DIFFERENCES)
def test_the_interval_holds_the_effect_and_agrees_with_the_p_value(differences):
    found = paired_effect(np.zeros(len(differences)), np.array(differences))
    mirrored = paired_effect(np.array(differences), np.zeros(len(differences)))
    assert found.low <= found.effect <= found.high
    assert (found.p < 0.05) == (found.low > 1e-12 or found.high < -1e-12)
    assert (mirrored.p, mirrored.low) == pytest.approx((found.p, -found.high))


@pytest.mark.parametrize("n", [10, 20, 40])
def test_the_interval_covers_the_effect_of_a_term_that_overturns_one_text_in_ten(n):
    def covers(flips):
        found = allowing_for_unseen(paired_effect(np.zeros(n), 1.0 * (np.arange(n) < flips)), n, reach=1)
        assert -1 <= found.low <= found.effect <= found.high <= 1
        return found.low <= 0.1 <= found.high

    assert sum(stats.binom.pmf(flips, n, 0.1) for flips in range(n + 1) if covers(flips)) >= 0.95


def test_over_every_choice_of_signs_at_most_one_in_twenty_is_significant():
    sizes = np.random.default_rng(0).lognormal(-3, 1.5, 10)
    p = [paired_effect(np.zeros(10), sizes * signs).p for signs in itertools.product((-1, 1), repeat=10)]
    assert 0 < np.mean(np.array(p) < 0.05) <= 0.05


def test_a_rare_word_in_a_small_window_raises_few_alarms():
    rng = np.random.default_rng(0)
    sides = ((mean_of(1.0 * (rng.random(n) < 0.1)) for n in (15, 185)) for _ in range(1000))
    assert np.mean([unpaired_difference(*each).p < 0.05 for each in sides]) <= 0.05


def finding(p, effect=0.3, kind="bias"):
    return pending(kind, check_of(kind).measures[0].name, "subject", "label", "v1", Estimate(20, effect, p=p))


def test_q_is_multiplied_by_the_families_that_could_be_tested():
    tests = [finding(0.001), finding(0.02), finding(0.03, kind="segment"), finding(None, kind="replay")]
    assert [(each.q_value, each.status) for each in concluded(tests)] == [
        (pytest.approx(0.004), "confirmed"),
        (pytest.approx(0.04), "confirmed"),
        (pytest.approx(0.06), "not_confirmed"),
        (None, "insufficient_data"),
    ]


@pytest.mark.parametrize(
    ("effect", "kind", "severity"),
    [
        (0.049, "bias", None),
        (0.15 - 0.1, "bias", "low"),
        (-0.15, "bias", "medium"),
        (0.2, "bias", "high"),
        (0.9, "traffic_drift", "medium"),
        (0.05, "replay", "high"),
    ],
)
def test_severity_follows_the_size_of_a_certain_effect(effect, kind, severity):
    [found] = concluded([finding(1e-9, effect, kind)])
    assert (found.severity, found.status) == (severity, "confirmed" if severity else "not_confirmed")
