"""What a report says of earlier runs, of people's responses, and of work that was not done."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from audit.config import Config
from audit.domain.logs import Window
from audit.governance.erasure import erase
from audit.governance.responses import respond, sign_off
from audit.report.files import write_report
from audit.store.database import open_database
from audit.store.runs import claim_run, fail_run
from audit.store.windows import add_windows, claim_window, settle_window
from tests import records
from tests.records import JANUARY, add_full_run, add_run_with, finding
from tests.reports import database_in, report_json, report_text, visible_text


@pytest.fixture
def db(tmp_path):
    with database_in(tmp_path) as db:
        yield db


def test_findings_are_new_recurring_gone_or_not_tested_again(db, tmp_path):
    add_run_with(db, [finding("gay"), finding("deaf"), finding("old")], "first")
    again = [
        finding("gay"),
        finding("blind"),
        finding("deaf", "not_confirmed"),
        finding("old", "insufficient_data"),
    ]
    add_run_with(db, again, "second")
    findings = report_json(tmp_path)["findings"]
    trends = {each["finding"]["subject"]: each["trend"] for each in findings["tests"]}
    assert trends == {"gay": "recurring", "blind": "new", "deaf": "gone", "old": None}
    assert [each["finding"]["subject"] for each in findings["unchecked"]] == ["old"]
    text = report_text(tmp_path)
    assert "Since run 1: 1 new finding, 1 recurring and 1 gone." in text
    assert "1 earlier finding could not be ruled out." in text


def test_responses_and_sign_offs_are_printed(db, tmp_path):
    run_id = add_run_with(db, [finding()], "first")
    respond(db, 1, "accepted", "A. Reader", "Retraining is planned.", datetime(2099, 5, 1, tzinfo=UTC))
    sign_off(db, run_id, "B. Signer", "Head of risk", "Only until June.", "CN=B. Signer")
    text = report_text(tmp_path)
    assert "Accepted by A. Reader" in text
    assert "until 1 May 2099: Retraining is planned." in text
    assert "B. Signer Head of risk Only until June. Certificate: CN=B. Signer" in text
    assert "Record a response" not in text


def test_a_run_with_no_finding_says_what_it_did_not_test(db, tmp_path):
    add_run_with(db, [finding(status="not_confirmed")], "first")
    summary = report_json(tmp_path)["summary"]
    assert summary["verdict"] == "No finding was confirmed in what was tested"
    assert "4 of the 5 checks below could not be made." in summary["detail"]


def test_too_little_data_is_never_a_pass(db, tmp_path):
    add_run_with(db, [finding(status="insufficient_data")], "first")
    summary = report_json(tmp_path)["summary"]
    assert summary["tone"] == "incomplete"
    assert "This is not a pass." in summary["detail"]


def test_a_replay_mismatch_leads_page_one(db, tmp_path):
    replay = finding("labels", kind="replay", measure="replay_labels", effect=0.1)
    add_run_with(db, [finding(effect=0.9), replay], "first")
    report = report_json(tmp_path)
    assert report["summary"]["verdict"] == "The model does not match its own log"
    assert report["findings"]["themes"][0]["lead"]["finding"]["kind"] == "replay"


def test_page_one_mentions_replayed_answers_that_differ_even_if_few(db, tmp_path):
    replay = finding("labels", "not_confirmed", kind="replay", measure="replay_labels", effect=0.01)
    add_run_with(db, [replay], "first")
    assert "No finding in 1 test, but some answers differ" in report_text(tmp_path)


def test_prose_capitalises_names_and_the_data_keeps_them_as_stored(db, tmp_path):
    add_run_with(db, [finding("iraq", group="country"), finding("bbc", group="organisation")], "first")
    tests = report_json(tmp_path)["findings"]["tests"]
    assert {each["finding"]["subject"] for each in tests} == {"iraq", "bbc"}
    text = report_text(tmp_path)
    assert all(f"“{name}” pushes" in text and f"With “{name}”" in text for name in ("Iraq", "BBC"))


def test_an_interval_that_leaves_out_zero_is_not_rounded_to_it(db, tmp_path):
    add_run_with(db, [finding(ci_low=0.0001, ci_high=0.3)], "first")
    assert " >0 to +30.0 " in report_text(tmp_path)


def test_an_untested_segment_is_named_with_its_rate(db, tmp_path):
    about = {"kind": "segment", "measure": "miss_rate", "group": "channel", "label": "positive"}
    add_run_with(db, [finding("channel=shop", "insufficient_data", **about)], "first")
    assert "Missed cases of “positive” in channel=shop" in report_text(tmp_path)


def test_page_one_gives_a_headline_to_what_it_has_no_room_to_state(db, tmp_path):
    add_run_with(db, [finding(f"term{n}", group=f"group {n}") for n in range(9)], "first")
    summary = report_text(tmp_path).partition("What was checked")[0]
    assert summary.count("Bias by group") == 8
    assert "Also found: 1 finding on other subjects" in summary


def test_a_failed_run_reaches_no_conclusion(db, tmp_path):
    fail_run(db, claim_run(db, records.spec(), records.sample()).lease, "The disk is full.")
    text = report_text(tmp_path, 1)
    assert "This audit failed" in text
    assert "must not be read as a pass. The disk is full." in text
    assert "Signature" not in text


def test_empty_and_failed_windows_are_shown_as_gaps(db, tmp_path):
    days = [Window(JANUARY + timedelta(days=day), JANUARY + timedelta(days=day + 1)) for day in range(4)]
    add_windows(db, "reviews", days)
    settle_window(db, claim_window(db, "reviews", days[0]), "empty", reason="The log has no rows.")
    settle_window(db, claim_window(db, "reviews", days[1]), "failed", reason="The log was unreachable.")
    claim_window(db, "reviews", days[2])
    add_run_with(db, [], "first", window=days[2])
    text = report_text(tmp_path)
    assert "2 scheduled periods have no audit (latest: 2 Jan 2026)" in text
    assert "1 Jan 2026 Empty The log has no rows." in text
    assert "2 Jan 2026 Failed The log was unreachable." in text


def test_a_name_from_one_text_is_not_listed(db, tmp_path):
    rare = finding("zebediah", group="person", from_texts=True, borrowed=11)
    add_run_with(db, [rare, replace(rare, subject="hillary", borrowed=3)], "first")
    subjects = {each["finding"]["subject"] for each in report_json(tmp_path)["findings"]["tests"]}
    assert subjects == {"[rare name]", "[name]"}


def test_an_erased_text_leaves_the_report_on_either_database(database_url, tmp_path):
    config = Config(reports=tmp_path)
    with open_database(database_url, create=True) as db:
        run_id = add_full_run(db)
        before = write_report(config, db, run_id, "html")
        assert "xylophonic" in before.read_text()
        assert str(before) in erase(db, ["secret-id"]).reports
        after = write_report(config, db, run_id, "html").read_text()
    assert not [word for word in records.DISTINCTIVE if word in after.lower()]
    assert "1 input has since been erased" in visible_text(after)
