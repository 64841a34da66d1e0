from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from audit.domain.explanation import Outcome
from audit.store import results, runs
from audit.store.columns import pack, unpack
from audit.store.dictionaries import latest_dictionary, load_dictionary, save_dictionary
from audit.store.inputs import find_sampled
from audit.store.outcomes import load_outcomes, save_outcomes
from tests import records
from tests.stored import rows


def to_nine_digits(outcome):
    [explanation] = outcome.explanations
    perturbations = tuple(
        replace(
            each,
            probabilities=tuple(
                p if p == each.p_perturbed else float(f"{p:.8e}") for p in each.probabilities
            ),
        )
        for each in explanation.perturbations
    )
    return replace(outcome, explanations=(replace(explanation, perturbations=perturbations),))


@given(st.sets(st.integers(0, 700)))
def test_positions_survive_packing(positions):
    mask = pack(positions)
    assert unpack(mask) == tuple(sorted(positions))
    assert mask.isascii() and mask.isprintable()


def test_an_unfinished_run_gives_back_its_whole_specification_and_sample(db):
    claim = runs.claim_run(db, records.spec(), records.sample())
    assert runs.load_spec(db, claim.run_id) == records.spec()
    assert runs.load_sample(db, claim.run_id) == records.sample()


def test_outcomes_come_back_exactly_and_in_the_samples_order(db):
    lease = runs.claim_run(db, records.spec(), records.sample()).lease
    first, second, _ = map(to_nine_digits, records.explain())
    outcomes = [
        replace(first, picture=b"\x00png"),
        second,
        Outcome("c", "v1", "failed", "The model gave NaN."),
    ]
    assert any(each.replacements for each in second.explanations[0].perturbations)
    save_outcomes(db, lease, outcomes[::-1])
    save_outcomes(db, lease, outcomes)

    assert list(load_outcomes(db, 1)) == outcomes
    assert list(load_outcomes(db, 1, "v1", ["b"])) == [second]
    assert list(load_outcomes(db, 1, "v2")) == []
    brief, full = next(load_outcomes(db, 1, leading_only=True)).explanations[0], first.explanations[0]
    assert len(brief.perturbations) == 2
    assert [brief.leading(basis, 10) for basis in ("minimal", "mlwe")] == [
        full.leading("minimal", 10),
        full.leading("mlwe", 10),
    ]
    summary = runs.get_run(db, 1)
    assert (summary.sampled, summary.explained, summary.failed, summary.skipped) == (3, 2, 1, 3)


def test_results_come_back_exactly_and_saving_twice_doubles_nothing(db):
    lease = runs.claim_run(db, records.spec(), records.sample()).lease
    for _ in range(2):
        results.save_analysis(db, lease, records.TERMS, records.FINDINGS, records.SWAPS)
        results.save_cases(db, lease, records.CASES)
        results.add_notices(db, lease, ["Once."])
    assert results.load_terms(db, 1) == list(records.TERMS)
    assert results.load_findings(db, 1) == list(records.FINDINGS)
    swapped = "SELECT model_version, prediction_id, term, replacement, probability, in_test"
    assert sorted(rows(db, f"{swapped} FROM v_swap_probabilities")) == sorted(
        (each.model_version, each.prediction_id, each.term, each.replacement, probability, each.in_test)
        for each in records.SWAPS
        for probability in each.probabilities
    )
    assert results.load_cases(db, 1) == list(records.CASES)
    assert results.load_notices(db, 1) == ["A notice from the log.", "Once."]


def test_a_complete_run_keeps_no_text_that_its_results_do_not_show(filled):
    stored = runs.load_sample(filled, 1)
    assert (stored.pool, stored.mentions) == ((), ())
    assert rows(filled, "SELECT prediction_id, text FROM v_inputs WHERE role = 'cited' ORDER BY 1") == [
        ("m1", records.MENTIONS[0].text),
        ("m2", None),
    ]
    assert find_sampled(filled, "reviews", "b") == records.PREDICTIONS[1]
    assert [find_sampled(filled, "reviews", each) for each in ("m2", "p1", "blank")] == [None] * 3
    assert find_sampled(filled, "another audit", "b") is None


def test_a_dictionary_is_versioned_and_shared_by_later_runs(filled):
    stored = latest_dictionary(filled, "reviews", "text")
    assert (stored.version, stored.vocabulary) == (1, records.DICTIONARY.vocabulary)
    assert stored.parts_of_speech == records.DICTIONARY.parts_of_speech
    np.testing.assert_array_equal(stored.atoms, records.DICTIONARY.atoms, strict=True)
    np.testing.assert_array_equal(stored.lemma_vectors, records.DICTIONARY.lemma_vectors, strict=True)
    assert latest_dictionary(filled, "reviews", "image") is None

    lease = runs.claim_run(filled, records.spec(identity="second"), records.sample()).lease
    assert load_dictionary(filled, 2) is None
    save_dictionary(filled, lease, stored)
    assert load_dictionary(filled, 2).version == 1
    assert save_dictionary(filled, lease, records.DICTIONARY).version == 2
    assert [load_dictionary(filled, run_id).version for run_id in (1, 2)] == [1, 2]


def test_characters_that_a_database_refuses_are_replaced_one_for_one(db):
    odd = records.prediction("id\x00", "a\x00b\ud800c\t\\N\r\n", subject="\udfff")
    runs.claim_run(db, records.spec(), records.sample([odd], pool=(odd,)))
    stored = runs.load_sample(db, 1).rows[0].prediction
    assert (stored.id, stored.text, stored.subject) == ("id\ufffd", "a\ufffdb\ufffdc\t\\N\r\n", "\ufffd")


def test_a_word_too_long_for_an_ordinary_index_is_stored_and_found(db):
    word = np.random.default_rng(0).bytes(20_000).hex()
    long = records.prediction("".join(map(chr, range(0x20000, 0x203E8))), f"great {word}")
    lease = runs.claim_run(db, records.spec(), records.sample([long])).lease
    save_outcomes(db, lease, records.explain([long], depth="fast"))
    results.save_analysis(db, lease, [records.term(word)], [records.finding(word)], ())
    assert rows(db, f"SELECT position FROM v_words WHERE lemma = '{word}'") == [(1,)]
    assert find_sampled(db, "reviews", long.id) == long


def test_numpys_numbers_are_stored_as_numbers_and_nan_as_no_value(db):
    lease = runs.claim_run(db, records.spec(), records.sample()).lease
    found = records.finding(n=np.int64(7), effect=np.float32(0.5), p_value=np.nan, from_texts=np.True_)
    results.save_analysis(db, lease, (), [found], ())
    assert rows(db, "SELECT n + 1, effect * 2, p_value FROM v_findings") == [(8, 1.0, None)]
