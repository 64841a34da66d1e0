from datetime import UTC, datetime

import pytest

from audit.errors import AuditError, UsageError
from audit.governance.responses import (
    list_sign_offs,
    respond,
    sign_off,
    track_findings,
    tripping_findings,
    unchecked_findings,
)
from audit.store.runs import claim_run
from tests import records
from tests.records import add_run_with, finding
from tests.stored import FAR_OFF, execute, rows


def trends(db, run_id):
    """Also checks that analysts' view agrees with what the commands say."""
    tracked = track_findings(db, run_id)
    view = (
        f"SELECT finding_id, trend, is_accepted FROM v_confirmed_findings WHERE run_id = {run_id} ORDER BY 1"
    )
    live = [each for each in tracked if each.trend in ("new", "recurring")]
    assert rows(db, view) == [(each.finding_id, each.trend, each.is_accepted) for each in live]
    return {each.finding.subject: each.trend for each in tracked}


def test_a_finding_is_new_recurring_or_gone_and_too_little_data_is_never_gone(db):
    drift = {"kind": "traffic_drift", "measure": "term_influence"}
    biased = [finding(each) for each in ("stays", "fixed", "unseen", "rare")]
    add_run_with(db, [*biased, finding("calmed", **drift)], "first")
    later = [
        *(finding("stays"), finding("fresh"), finding("fixed", "not_confirmed")),
        finding("rare", "insufficient_data"),
        finding("steady", "not_confirmed", **drift),
    ]
    add_run_with(db, later, "second")
    assert set(trends(db, 1).values()) == {"new"}
    assert trends(db, 2) == {
        "stays": "recurring",
        "fresh": "new",
        "fixed": "gone",
        "rare": None,
        "steady": None,
    }
    assert [each.finding.subject for each in unchecked_findings(db, 2)] == ["unseen", "rare", "calmed"]


def test_a_bias_is_gone_also_when_what_is_left_of_it_leans_to_the_other_class(db):
    add_run_with(db, [finding("gay"), finding("old")], "first")
    add_run_with(db, [finding("gay", "not_confirmed", label="positive")], "second")
    assert [(each.finding_id, each.trend) for each in track_findings(db, 2)] == [(3, None), (1, "gone")]
    assert [each.finding.subject for each in unchecked_findings(db, 2)] == ["old"]


def test_a_finding_is_not_gone_while_the_new_interval_still_holds_its_effect(db):
    add_run_with(db, [finding(each) for each in ("weak", "cured", "turned")], "first")
    later = [
        finding("weak", "not_confirmed", ci_low=-0.1, ci_high=0.35),
        finding("cured", "not_confirmed", ci_low=-0.1, ci_high=0.1),
        finding("turned", "not_confirmed", label="positive", ci_low=-0.35, ci_high=0.1),
    ]
    add_run_with(db, later, "second")
    assert trends(db, 2) == {"weak": None, "cured": "gone", "turned": None}
    assert [each.finding.subject for each in unchecked_findings(db, 2)] == ["weak", "turned"]


@pytest.mark.parametrize(("kind", "measure"), [("model_drift", "label_flips"), ("replay", "replay_labels")])
def test_accepting_one_versions_drift_or_replay_does_not_accept_the_next_versions(db, kind, measure):
    for identity, version in (("first", "v2"), ("second", "v2"), ("third", "v3")):
        add_run_with(db, [finding("flips", kind=kind, measure=measure, model_version=version)], identity)
    respond(db, 1, "accepted", "Dana", "The retraining was meant.", FAR_OFF)
    assert [trends(db, run_id)["flips"] for run_id in (1, 2, 3)] == ["new", "recurring", "new"]
    assert [len(tripping_findings(db, run_id, "low")) for run_id in (1, 2, 3)] == [0, 0, 1]


def test_an_acceptance_holds_across_runs_of_its_audit_until_it_expires_or_is_replaced(db):
    found = [finding("gay"), finding("old", severity="low")]
    for identity, audit in (("first", "reviews"), ("second", "reviews"), ("other", "tickets")):
        add_run_with(db, found, identity, audit=audit)

    def tripping(run_id, severity="low"):
        trends(db, run_id)
        return [each.subject for each in tripping_findings(db, run_id, severity)]

    assert (tripping(2), tripping(2, "medium")) == (["gay", "old"], ["gay"])
    respond(db, 1, "accepted", "Dana", "Retraining is planned.", FAR_OFF)
    assert (tripping(2), tripping(3)) == (["old"], ["gay", "old"])
    respond(db, 3, "resolved", "Dana", "So we thought.")
    assert tripping(2) == ["gay", "old"]
    respond(db, 3, "accepted", "Dana", "Once more.", FAR_OFF)
    execute(db, "UPDATE responses SET expires_at = '2001-01-01 00:00:00'")
    assert tripping(2) == ["gay", "old"]


def test_only_what_is_final_can_be_answered_for(filled):
    with pytest.raises(UsageError, match="no finding 99"):
        respond(filled, 99, "disputed", "Dana", "Wrong.")
    with pytest.raises(UsageError, match="expired already"):
        respond(filled, 1, "accepted", "Dana", "Late.", datetime(2001, 1, 1, tzinfo=UTC))
    claim_run(filled, records.spec(identity="next"), records.sample())
    with pytest.raises(AuditError, match="not complete"):
        sign_off(filled, 2, "Eli")
    for signer in ("Eli", "Eli", "Dana", "Eli"):
        sign_off(filled, 1, signer)
    assert [each.signer for each in list_sign_offs(filled, 1)] == ["Eli", "Dana", "Eli"]
