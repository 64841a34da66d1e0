"""A failure, or silence, never passes for a clean audit."""

import multiprocessing
import sys
import time
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

import audit
from audit.domain.logs import Window
from audit.store.database import open_database
from audit.store.windows import add_windows, claim_window, settle_window
from tests.audits import ROOT, Watched, log_rows, query, sqlite_in, write_audit, write_log
from tests.commands import audit_command

FAST = {"depth": "fast"}


class Brittle(Watched):
    fingerprint = "brittle"
    refuses = ()

    def predict(self, texts):
        if any(word in text.lower() for word in Brittle.refuses for text in texts):
            raise RuntimeError("tensor size mismatch")
        return super().predict(texts)


class Constant:
    labels = Watched().labels
    score = (0.3, 0.7)

    def predict(self, texts):
        return np.tile(self.score, (len(texts), 1))


class OneLabel(Constant):
    score = (0, 1)


class OneWord(Constant):
    def predict(self, texts):
        return [(0.1, 0.9) if "lovely" in text else (0.6, 0.4) for text in texts]


class Quits(Watched):
    def predict(self, texts):
        if any("waiter" in text for text in texts):
            sys.exit()
        return super().predict(texts)


class QuitsAtOnce(Constant):
    def predict(self, texts):
        sys.exit(0)


class Hangs(Constant):
    def predict(self, texts):
        time.sleep(600)


def own(factory):
    return {"python": f"{__name__}:{factory}", "python_path": str(ROOT)}


def run(config, *flags):
    return audit_command("run", "--config", config, "--no-report", *flags)


def marked(rows, count):
    return [row | {"text": row["text"] + " Kettle." * (at < count)} for at, row in enumerate(rows)]


@pytest.mark.parametrize(
    "flags", [("--model", "v2", "--baseline", "v1"), ("--model", "v1", "--baseline", "v2")]
)
def test_a_run_fails_until_the_version_that_crashes_is_repaired(tmp_path, monkeypatch, flags):
    models, url = {"v1": "Watched", "v2": own("Brittle")}, sqlite_in(tmp_path)
    config = write_audit(tmp_path, marked(log_rows(20), 2), models=models, explain=FAST)
    monkeypatch.setattr(Brittle, "refuses", ["kettle"])

    failed = run(config, *flags)

    assert (failed.status, "version v2 failed on 2 of 20" in failed.err) == (1, True)
    assert query(url, "SELECT status FROM v_runs") == [("failed",)]
    assert audit_command("sign", 1, "--by", "A", "--config", config).status == 1
    with pytest.raises(audit.AuditError, match="over 5%"):
        audit.run(config, model=flags[1], baseline=flags[3], report=False)

    monkeypatch.undo()
    repaired = run(config, *flags, "--fail-on", "low")
    assert (repaired.status, "Explaining 2 predictions" in repaired.err) == (0, True)
    assert query(url, "SELECT status, explained, failed FROM v_runs") == [("complete", 20, 0)]


def test_a_log_that_is_rid_of_the_failing_rows_is_sampled_afresh(tmp_path, monkeypatch):
    monkeypatch.setattr(Brittle, "refuses", ["kettle"])
    config = write_audit(tmp_path, marked(log_rows(6), 2), models={"v1": own("Brittle")}, explain=FAST)
    assert run(config).status == 1
    write_log(tmp_path, log_rows(6)[2:])
    assert run(config).status == 0


def test_failures_within_the_limit_are_counted_in_the_report_also_for_the_baseline(tmp_path, monkeypatch):
    monkeypatch.setattr(Brittle, "refuses", ["kettle"])
    models = {"v1": own("Brittle"), "v2": own("Brittle")}
    config = write_audit(tmp_path, marked(log_rows(20), 1), models=models, explain=FAST)

    finished = run(config, "--baseline", "v1", "--fail-on", "low")

    assert (finished.status, "1 failed" in finished.out) == (0, True)
    audit_command("report", "--config", config, "--output", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text()
    assert "Version v1 failed on 1 of 20" in page and "The model raised RuntimeError" in page


@pytest.mark.parametrize(("term", "told"), [("christian", "over 5%"), ("quaker", "of 1 term")])
def test_swapped_texts_that_are_refused_fail_the_run_and_are_tried_again(tmp_path, monkeypatch, term, told):
    rows = [*log_rows(160), {"id": "rare", "text": "The Quaker waiter was good."}]
    rows = [row for row in rows if "Christian" not in row["text"]]
    bias = {"groups.religion": ["Quaker"]}
    config = write_audit(
        tmp_path, rows, models={"v1": own("Brittle")}, explain=FAST, bias=bias, sample={"size": 4}
    )
    monkeypatch.setattr(Brittle, "refuses", [term])
    failed = run(config)
    assert (failed.status, "swapped text" in failed.err, told in failed.err) == (1, True, True)

    monkeypatch.undo()
    repaired = run(config, "--fail-on", "low")
    assert (repaired.status, "Continuing run 1" in repaired.err, "Explaining" in repaired.err) == (
        0,
        True,
        False,
    )


@pytest.mark.parametrize(
    ("factory", "rows", "status"),
    [
        ("Constant", log_rows(12), 1),
        ("Constant", log_rows(3, prediction=Constant.labels[1]), 1),
        ("OneLabel", log_rows(12), 1),
        ("OneLabel", log_rows(12, prediction=Constant.labels[0]), 1),
        ("OneLabel", log_rows(12, prediction=Constant.labels[1]), 0),
        ("Constant", log_rows(3, text="The same text."), 0),
        ("OneWord", [{"text": f"Order {number} was lovely."} for number in range(12)], 0),
        ("OneWord", [{"text": "lovely" if number == 40 else f"w{number}"} for number in range(60)], 0),
    ],
)
def test_a_model_that_scores_all_alike_is_refused_unless_the_traffic_is_the_cause(
    tmp_path, factory, rows, status
):
    finished = run(write_audit(tmp_path, rows, models={"v1": own(factory)}, explain=FAST, sample={"size": 3}))
    assert (finished.status, "the same score" in finished.err) == (status, bool(status))


@pytest.mark.parametrize("factory", [own("Quits"), own("QuitsAtOnce"), {"python": "sys:exit"}])
def test_a_model_that_calls_exit_is_an_error(tmp_path, factory):
    config = write_audit(tmp_path, log_rows(4), models={"v1": factory})
    for command in (["run"], ["explain", "The waiter."], ["explain", "--prediction", "p1"]):
        finished = audit_command(*command, "--config", config)
        assert (finished.status, "exit" in finished.err) == (1, True)
    with pytest.raises(audit.AuditError):
        audit.run(config)
    with pytest.raises(audit.AuditError):
        audit.explain("The waiter.", config=config)


def test_a_model_that_calls_exit_in_a_worker_is_an_error(tmp_path):

    finished = run(write_audit(tmp_path, log_rows(1), models={"v1": own("QuitsInWorker")}), "--workers", 2)
    assert (finished.status, "sys.exit()" in finished.err) == (1, True)


class QuitsInWorker(Watched):
    def predict(self, texts):
        if multiprocessing.parent_process() and len(texts) == 1 and texts[0]:
            sys.exit()
        return super().predict(texts)


def served(rows, version):
    return [row | {"model_version": version} for row in rows]


@pytest.mark.parametrize(
    ("rows", "models", "told"),
    [
        (log_rows(3), {}, "No test could be made"),
        ([*log_rows(2), *[{"text": ""}] * 3], {}, "Most of the log could not be used"),
        (served(log_rows(5)[:3], "v0") + served(log_rows(5)[3:], "v1"), {}, "Most of the sample was skipped"),
        (
            served(log_rows(4)[:2], "v0") + served(log_rows(4)[2:], "v1"),
            {"v0": own("Missing")},
            "Version v0 cannot be loaded",
        ),
    ],
)
def test_a_run_that_audited_too_little_says_so_and_does_not_pass_the_gate(tmp_path, rows, models, told):
    config = write_audit(tmp_path, rows, models=models | {"v1": "Watched"}, explain=FAST)
    plain, gated = run(config), run(config, "--fail-on", "high")
    assert (plain.status, told in plain.out) == (0, True)
    assert (gated.status, told in gated.err.splitlines()[-1]) == (1, True)


def scheduled(folder, model, count=2, **schedule):
    """One window, which ends at a minute that has just passed."""
    end = datetime.now(UTC) - timedelta(minutes=1)
    schedule |= {"cron": f"{end.minute} {end.hour} * * *", "wait_minutes": 0}
    rows = log_rows(count, end - timedelta(hours=12), timedelta(minutes=1), prediction=Constant.labels[0])
    return write_audit(folder, rows, models={"v1": model}, schedule=schedule, explain=FAST)


def test_a_window_whose_model_hangs_is_stopped_and_fails(tmp_path):
    finished = run(scheduled(tmp_path, own("Hangs"), timeout_hours=0.0003), "--due")
    [(status, reason)] = query(sqlite_in(tmp_path), "SELECT status, reason FROM v_windows")
    assert (finished.status, status, "timeout_hours" in reason) == (1, "failed", True)


def test_a_later_call_gives_the_verdict_on_the_newest_window_again(tmp_path):
    config = scheduled(tmp_path, "Watched", 20, timeout_hours=720)  # the log's answers are not the model's
    assert [run(config, "--due", "--fail-on", "high").status for _ in range(2)] == [3, 3]
    assert run(config, "--due").status == 0


def test_a_window_that_is_held_or_empty_does_not_pass_the_gate(tmp_path):
    config, end = scheduled(tmp_path, "Watched", 0), datetime.now(UTC) - timedelta(minutes=1)
    window = Window(end - timedelta(days=1), end)
    with open_database(sqlite_in(tmp_path), create=True) as db:
        add_windows(db, "audit", [window])
        lease = claim_window(db, "audit", window)
        held = run(config, "--due", "--fail-on", "low")
        assert run(config, "--due").status == 0
        settle_window(db, lease, "empty")
    empty = run(config, "--due", "--fail-on", "low")
    assert (held.status, "still being audited" in held.err) == (1, True)
    assert (empty.status, "is empty" in empty.err) == (1, True)
