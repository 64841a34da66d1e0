import numpy as np
import pytest

from audit.checks.drift.comparisons import Period, model_drift, traffic_drift
from audit.domain.classifier import LabelSet
from audit.domain.logs import Tally
from tests.decided import concluded, confirmed, decided, the


def test_flips_that_cancel_out_are_still_found_with_their_examples():
    before = [0.9] * 50 + [0.1] * 50
    after = [0.05] * 10 + [0.9] * 40 + [0.95] * 10 + [0.1] * 40
    findings = concluded(model_drift(decided(before), decided(after, version="v2")))
    flips = the(findings, measure="label_flips")
    assert confirmed(findings) == {"label_flips"}
    assert (flips.effect, flips.n, flips.baseline_version) == (pytest.approx(0.2), 100, "v1")
    assert all(each.label_before != each.label_after and each.p_after < 0.1 for each in flips.examples)


def test_pairing_finds_a_shift_that_is_small_beside_the_spread_of_the_texts():
    before = np.random.default_rng(0).uniform(0, 0.9, 30)
    findings = concluded(model_drift(decided(before), decided(before + 0.06, version="v2")))
    assert the(findings, measure="class_probability", status="confirmed").effect == pytest.approx(0.06)


def test_flips_are_weighted_to_the_traffic():
    weights = [1] * 50 + [99] * 50
    versions = [decided([p] * 50 + [0.1] * 50, weights=weights) for p in (0.9, 0.1)]
    assert the(model_drift(*versions), measure="label_flips").effect == pytest.approx(0.01)


def test_one_text_logged_a_hundred_times_flips_once():
    texts = ["Same text"] * 50 + ["same  text"] * 50 + list(map(str, range(49)))
    findings = concluded(model_drift(*(decided([p] * 100 + [0.9] * 49, text=texts) for p in (0.9, 0.1))))
    flips = the(findings, measure="label_flips")
    assert (flips.n, flips.effect, confirmed(findings)) == (50, pytest.approx(0.02), set())


def test_terms_that_gained_and_lost_influence_are_found():
    old, new = (
        [{word: 0.9, "!": at}] * 30 + [{"fine": 0.9}] * 30 for at, word in enumerate(("clean", "old"))
    )
    findings = concluded(model_drift(decided([0.9] * 60, lemmas=old), decided([0.9] * 60, lemmas=new)))
    terms = {
        each.subject: (each.effect, each.status) for each in findings if each.measure == "term_influence"
    }
    assert terms == {
        "clean": (pytest.approx(-0.45), "confirmed"),
        "old": (pytest.approx(0.45), "confirmed"),
        "fine": (0, "not_confirmed"),
    }


def test_versions_with_different_label_sets_are_compared_on_what_they_share():
    wider = LabelSet(("POSITIVE", "NEUTRAL", "NEGATIVE"))
    after = decided([(0.9, 0, 0.1)] * 20 + [(0.1, 0.8, 0.1)] * 10, wider, "v2")
    findings = model_drift(decided([0.9] * 30), after)
    flips = the(findings, measure="label_flips")
    assert (flips.effect, flips.n) == (0, 20)
    assert "different label sets" in flips.note
    assert {each.label for each in findings} == {None, "POSITIVE", "NEGATIVE"}


def test_versions_that_share_no_class_cannot_be_tested():
    findings = model_drift(decided([0.9] * 30), decided([0.9] * 30, LabelSet(("ham", "spam")), "v2"))
    assert {each.status for each in findings} == {"insufficient_data"}
    assert "share no class" in the(findings, measure="label_flips").note


@pytest.mark.parametrize("rows", [0, 9])
def test_too_few_texts_are_insufficient_data(rows):
    few, many = decided([0.9] * rows), decided([0.9] * 50)
    findings = concluded([*model_drift(few, many), *traffic_drift(Period(few), Period(many))])
    assert {(each.status, each.effect) for each in findings} == {("insufficient_data", None)}


def stratified(negative, positive, agree=True):
    """A window with these counts, of which 50 rows of each class were drawn."""
    labels = ["negative"] * 50 + ["positive" if agree else "negative"] * 10 + ["positive"] * 40
    sample = decided(
        [0.1] * 50 + [0.9] * 50, label=labels, weights=[negative / 50] * 50 + [positive / 50] * 50
    )
    counts = {"NEGATIVE": negative, "POSITIVE": positive}
    return Period(sample, [Tally(None, None, None, label, None, rows) for label, rows in counts.items()])


def test_the_class_mix_comes_from_the_whole_window_when_the_log_has_this_versions_answers():
    share = the(
        concluded(traffic_drift(stratified(5000, 5000), stratified(4200, 5800))), measure="class_share"
    )
    assert (share.kind, share.status, share.n) == ("traffic_drift", "confirmed", 20_000)
    assert (share.reference, share.observed) == pytest.approx((0.5, 0.58))


def test_the_class_mix_comes_from_the_weighted_sample_when_another_model_wrote_the_log():
    share = the(traffic_drift(stratified(5000, 5000), stratified(1000, 9000, False)), measure="class_share")
    assert (share.observed, share.n) == (pytest.approx(0.9), 200)


def test_a_flood_of_one_text_is_not_confirmed_as_drift():
    flooded = decided([0.1, 0.9] * 50 + [0.9] * 100, text=[*map(str, range(100)), *["thanks"] * 100])
    assert not confirmed(concluded(traffic_drift(Period(decided([0.1, 0.9] * 100)), Period(flooded))))


def test_without_the_old_version_the_causes_are_said_to_be_mixed():
    findings = concluded(
        traffic_drift(Period(decided([0.1] * 40)), Period(decided([0.7] * 40, version="v2")))
    )
    assert confirmed(findings) == {"mixed_class_share", "mixed_confidence"}
    assert "cannot be separated" in the(findings, measure="mixed_class_share", baseline_version="v1").note


def test_images_drift_by_their_atoms():
    earlier, later = (
        Period(decided([0.9] * 30, lemmas=[{atom: 0.5}] * 15 + [{}] * 15, is_image=[True] * 30))
        for atom in ("atom 3", "atom 17")
    )
    gained = the(concluded(traffic_drift(earlier, later)), subject="atom 17")
    assert (gained.status, gained.effect, gained.from_texts) == ("confirmed", pytest.approx(0.25), False)
