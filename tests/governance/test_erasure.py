import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
import pytest

from audit.domain.explanation import Outcome
from audit.errors import AuditError, UsageError
from audit.governance import scrubbing
from audit.governance.erasure import erase, is_erased, prune
from audit.governance.holds import list_holds, place_hold, release_hold
from audit.governance.verification import verify_ledger
from audit.store import results
from audit.store.database import open_database
from audit.store.dictionaries import load_dictionary
from audit.store.ledger import head, record_report
from audit.store.outcomes import load_outcomes, save_outcomes
from audit.store.runs import claim_run, fail_run, finish_run, get_run, load_sample
from tests import records
from tests.records import DISTINCTIVE, JANUARY, PREDICTIONS, add_full_run, add_run_with, finding, prediction
from tests.stored import rows


@pytest.fixture
def traces(db, request):
    """Which of some words the database's files hold, in any letter case."""

    def search(words=DISTINCTIVE):
        if db.file:
            files = list(db.file.parent.iterdir())
        else:
            # The tables and their indexes. The server's own log of changes is beyond a client's reach.
            server = request.getfixturevalue("postgres_server")
            server.execute("CHECKPOINT")
            own = "relnamespace IN ('public'::regnamespace, 'pg_toast'::regnamespace) AND relfilenode <> 0"
            paths = rows(db, f"SELECT pg_relation_filepath(oid) FROM pg_class WHERE {own}")
            files = [server.folder / "data" / path for (path,) in paths]
        data = b"".join(file.read_bytes() for file in files).lower()
        return {word for word in words if word.encode() in data}

    return search


def add_run_of(db, predictions, identity, **changes):
    lease = claim_run(db, records.spec(identity=identity, **changes), records.sample(predictions)).lease
    save_outcomes(db, lease, records.explain(predictions, depth="fast"))
    return finish_run(db, lease).run_id


@pytest.mark.parametrize("which", [{"prediction_ids": ["secret-id"]}, {"subjects": ["customer-ann"]}])
def test_no_byte_of_an_erased_text_is_left_in_any_run_and_the_ledger_still_verifies(filled, traces, which):
    drifted = finding("xylophonic", kind="traffic_drift", measure="term_influence", from_texts=True)
    add_run_with(filled, [drifted], "the next window")
    add_full_run(filled, identity="other settings")
    add_run_of(filled, [replace(PREDICTIONS[0], subject=None)], "on request", kind="request")
    unfinished = records.sample(PREDICTIONS[1:], pool=PREDICTIONS[:1])
    fail_run(filled, claim_run(filled, records.spec(identity="crashed"), unfinished).lease, "Stopped.")
    assert traces() == set(DISTINCTIVE)

    done = erase(filled, **which)

    assert (done.predictions, done.runs, done.unscrubbed) == (3, (1, 3, 4, 5), None)
    assert traces() == set()
    assert verify_ledger(filled).erased == 3
    assert traces(["awful", "quagmirish"]) == {"awful", "quagmirish"}


def test_what_other_texts_supplied_stays(filled):
    kept = list(load_outcomes(filled, 1))[1:]
    figures = rows(filled, "SELECT feature_id, npir FROM v_perturbations ORDER BY 1")
    erase(filled, ["secret-id"])

    assert list(load_outcomes(filled, 1)) == kept
    assert rows(filled, "SELECT feature_id, npir FROM v_perturbations ORDER BY 1") == figures
    assert [term.lemma for term in results.load_terms(filled, 1)] == ["great", "awful"]
    found = results.load_findings(filled, 1)
    assert [(each.subject, len(each.examples)) for each in found] == [("gay", 1), ("[erased]", 0), ("old", 0)]
    swapped = rows(filled, "SELECT term, replacement FROM v_swaps ORDER BY prediction_id")
    assert swapped == [("tom", None), ("gay", "straight"), ("gay", "straight")]
    assert [case.prediction_id for case in results.load_cases(filled, 1)] == ["c"]
    dictionary = load_dictionary(filled, 1)
    assert dictionary.vocabulary == ("room", "pool")
    np.testing.assert_array_equal(dictionary.atoms, records.DICTIONARY.atoms[:, [0, 2]])
    summary = get_run(filled, 1)
    assert (summary.sampled, summary.explained, summary.erased) == (3, 3, 1)


def test_a_term_score_goes_with_its_only_supplier_though_another_text_has_the_word(db):
    texts = [prediction("a", "So great."), prediction("b", "Awful, dreadful, and not great.")]
    lease = claim_run(db, records.spec(), records.sample(texts)).lease
    save_outcomes(db, lease, records.explain(texts))
    results.save_analysis(db, lease, [records.term("great"), records.term("awful", "negative")], (), ())
    finish_run(db, lease)
    erase(db, ["a"])
    assert rows(db, "SELECT lemma FROM v_terms") == [("awful",)]


def test_a_subjects_rows_beyond_the_sample_go_too(filled, traces):
    assert erase(filled, subjects=["customer-bob"]).predictions == 2
    assert traces(["quagmirish", "neighbour", "customer-bob"]) == set()
    assert rows(filled, "SELECT DISTINCT prediction_id, term FROM v_swaps ORDER BY 1") == [
        ("m2", "gay"),
        ("secret-id", "zebediah"),
    ]
    verify_ledger(filled)


def test_words_leave_sqlite_pages_that_were_split_and_its_write_ahead_log(tmp_path):
    rng = np.random.default_rng(0)
    words = ["".join(letters) for letters in rng.choice(list("bcdfghjklmnpqrstvwxz"), (3000, 12))]
    texts = [
        prediction(f"p{number}", " ".join(words[number::300]), subject=f"person {number % 2}")
        for number in range(300)
    ]
    with open_database(f"sqlite:///{tmp_path / 'audit.db'}", create=True) as db:
        lease = claim_run(db, records.spec(), records.sample(texts)).lease
        stored = [Outcome(each.id, "v1", "explained", document=records.document(each.text)) for each in texts]
        save_outcomes(db, lease, stored)
        finish_run(db, lease)
        erase(db, subjects=["person 0"])
        data = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    left = set(re.findall(rb"(?=([a-z]{12}))", data))
    assert [word for word in words if word.encode() in left] == words[1::2]


def test_a_reader_that_keeps_the_old_pages_alive_is_reported_and_repeating_finishes(tmp_path, monkeypatch):
    monkeypatch.setattr(scrubbing, "READER_WAIT_SECONDS", 0.05)
    with open_database(f"sqlite:///{tmp_path / 'audit.db'}", create=True) as db:
        add_full_run(db)
        with closing(sqlite3.connect(db.file, isolation_level=None)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM inputs").fetchall()
            assert "still reading" in erase(db, ["secret-id"]).unscrubbed
        assert erase(db, ["secret-id"]).unscrubbed is None
        assert b"xylophonic" not in b"".join(file.read_bytes() for file in tmp_path.iterdir())


def test_an_erased_row_is_recognised_when_the_log_offers_it_again(filled):
    erase(filled, ["never sampled"], ["customer-ann"])
    barred = is_erased(filled, "reviews")
    assert barred(prediction("never sampled", "Anything."))
    assert barred(prediction("another", "Anything.", subject="customer-ann"))
    assert barred(replace(PREDICTIONS[0], subject=None))
    assert not any(map(barred, PREDICTIONS[1:]))
    with pytest.raises(AuditError, match="just been erased"):
        claim_run(filled, records.spec(), records.sample())
    assert claim_run(filled, records.spec(), records.sample(PREDICTIONS[1:])).state == "new"


def test_the_reports_that_quoted_a_text_or_list_its_words_are_named(db):
    texts = [prediction("a", "So great."), prediction("b", "So great."), prediction("c", "So great.")]
    add_run_of(db, texts, "first")
    add_full_run(db, audit="other")
    for run_id, name, quoted in ((1, "quoting", ["a"]), (1, "silent", ["b"]), (2, "listing", [])):
        record_report(db, run_id, Path(f"/{name}.pdf"), "pdf", name, head(db), quoted)
    assert erase(db, ["a", "secret-id"]).reports == ("/quoting.pdf", "/listing.pdf")


def test_a_report_that_was_composed_before_an_erasure_is_refused_after_it(filled):
    printed = head(filled)
    erase(filled, ["secret-id"])
    with pytest.raises(AuditError, match="erased while"):
        record_report(filled, 1, Path("/late.pdf"), "pdf", "late", printed, ["secret-id"])
    assert rows(filled, "SELECT path FROM v_reports WHERE sha256 = 'late'") == []


def test_a_dry_run_says_the_same_and_changes_nothing(filled):
    before = head(filled)
    foretold = erase(filled, ["secret-id"], dry_run=True)
    assert (head(filled), len(load_sample(filled, 1).rows)) == (before, 3)
    verify_ledger(filled)
    assert erase(filled, ["secret-id"]) == foretold


def test_an_id_that_means_different_things_in_two_audits_needs_the_audits_name(filled):
    add_run_of(filled, [prediction("b", "Another log's great row.")], "x", audit="tickets")
    with pytest.raises(UsageError, match="--audit"):
        erase(filled, ["b"])
    with pytest.raises(UsageError, match="choose one of reviews, tickets"):
        erase(filled, ["b"], audit="ticket")
    assert erase(filled, ["b"], audit="tickets").runs == (2,)
    assert not is_erased(filled, "reviews")(PREDICTIONS[1])


def test_erasure_waits_for_a_run_at_work_and_ends_one_that_stopped(filled):
    lease = claim_run(filled, records.spec(identity="next"), records.sample()).lease
    with pytest.raises(AuditError, match="Run 2 is being worked on"):
        erase(filled, ["b"])
    fail_run(filled, lease, "Stopped.")
    erase(filled, ["b"])
    assert "erased" in get_run(filled, 2).reason
    again = claim_run(filled, records.spec(identity="next"), records.sample(PREDICTIONS[:1]))
    assert (again.state, again.run_id) == ("new", 3)


def test_pruning_takes_what_is_older_than_the_cutoff_in_one_audit(filled, traces):
    add_run_of(filled, [prediction("t", "A great ticket.")], "x", audit="tickets")
    done = prune(filled, "reviews", JANUARY + timedelta(days=1))

    assert (done.predictions, done.runs) == (1, (1,))
    assert [row.prediction.id for row in load_sample(filled, 1).rows] == ["b", "c"]
    assert len(load_sample(filled, 2).rows) == 1
    # The dictionary's word stays in the edit of a text that is still within its time.
    assert traces() == {"wombatlike"}
    assert [is_erased(filled, "reviews")(each) for each in PREDICTIONS] == [True, False, False]
    assert not is_erased(filled, "tickets")(PREDICTIONS[0])
    verify_ledger(filled)


def test_pruning_everything_leaves_no_word_and_bars_rows_with_no_time(filled, traces):
    undated = replace(prediction("u", "An undatable great remark."), predicted_at=None)
    add_run_of(filled, [undated], "undated")
    assert prune(filled, "reviews", JANUARY - timedelta(days=1)).predictions == 0
    prune(filled, "reviews", datetime.now(UTC))
    assert traces([*DISTINCTIVE, "undatable", "awful", "quagmirish", "neighbour"]) == set()
    assert rows(filled, "SELECT count(*) FROM vocabulary WHERE lemma IS NOT NULL") == [(0,)]
    assert is_erased(filled, "reviews")(undated)
    assert not is_erased(filled, "reviews")(replace(undated, text="Next month's row with the same id."))
    verify_ledger(filled)
    with pytest.raises(UsageError, match="in the past"):
        prune(filled, "reviews", datetime.now(UTC) + timedelta(days=1))


def test_a_hold_blocks_erasing_and_pruning_its_audit_until_it_is_released(filled):
    add_run_of(filled, [prediction("t", "A great ticket.")], "x", audit="tickets")
    hold_id = place_hold(filled, "reviews", "Dana", "A claim is pending.")
    for remove in (lambda: erase(filled, ["b"]), lambda: prune(filled, "reviews", datetime.now(UTC))):
        with pytest.raises(AuditError, match=f"Hold {hold_id}, placed by Dana"):
            remove()
    assert len(load_sample(filled, 1).rows) == 3
    assert erase(filled, ["t"]).predictions == 1

    release_hold(filled, hold_id, "Dana", "It was settled.")
    assert list_holds(filled) == []
    assert erase(filled, ["b"]).predictions == 1
    with pytest.raises(UsageError, match="no hold"):
        release_hold(filled, hold_id, "Dana", "Twice.")
    place_hold(filled, None, "Dana", "Everything.")
    with pytest.raises(AuditError, match="Everything"):
        erase(filled, ["c"])
