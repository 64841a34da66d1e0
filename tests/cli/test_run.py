import json
from datetime import UTC, datetime
from importlib.metadata import version as installed

import pytest

import audit
from audit.store.database import open_database
from audit.store.runs import load_spec
from tests.audits import Watched, log_rows, query, sqlite_in, write_audit, write_log
from tests.commands import audit_command
from tests.tiny import NEGATIVE_WORDS


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rows(folder, sql):
    return query(sqlite_in(folder), sql)


def test_a_log_and_a_model_are_enough_for_a_database_and_both_reports(tmp_path, tiny_bert):
    log = write_log(tmp_path, log_rows(30))
    finished = audit_command("run", log, "--model", tiny_bert, "--sample", 20)

    assert finished.status == 0, finished.err
    assert "explained 20 of 20 sampled from 30 predictions" in finished.out
    assert "Explained 20 of 20, 0:00:00 remaining" in finished.err
    written = sorted((tmp_path / "reports").iterdir())
    assert [path.suffix for path in written] == [".html", ".pdf"]
    assert all(str(path) in finished.out for path in written)
    top = "SELECT lemma FROM v_terms WHERE basis = 'minimal' AND label = 'negative' ORDER BY gri DESC LIMIT 1"
    assert rows(tmp_path, top)[0][0] in NEGATIVE_WORDS


def test_a_run_records_its_settings_seed_and_versions(tmp_path):
    write_audit(tmp_path, log_rows(2))
    result = audit.run(seed=7, depth="fast", report=False)
    with open_database(sqlite_in(tmp_path)) as db:
        spec = load_spec(db, result.run_id)
    assert (spec.seed, spec.depth, spec.settings["sample"]["size"]) == (7, "fast", 200)
    assert (spec.libraries["torch"], spec.models[0].fingerprint) == (installed("torch"), "watched")


def test_a_repeat_does_no_work_and_only_writes_reports_that_are_missing(tmp_path):
    write_audit(tmp_path, log_rows(6))
    assert audit_command("run", "--no-report").status == 0
    assert not (tmp_path / "reports").exists()
    calls = Watched.calls

    again = audit_command("run")
    written = {path: path.stat().st_mtime_ns for path in (tmp_path / "reports").iterdir()}
    assert audit_command("run").out == again.out

    assert "no work is done again" in again.err
    assert Watched.calls == calls
    assert len(written) == 2
    assert written == {path: path.stat().st_mtime_ns for path in written}
    assert rows(tmp_path, "SELECT count(*) FROM v_runs") == [(1,)]


def test_other_settings_or_rows_make_a_new_run_and_other_workers_do_not(tmp_path):
    write_audit(tmp_path, log_rows(4))
    for flags in ([], ["--seed", 1], ["--depth", "fast"], ["--workers", 1, "--reports", "elsewhere"]):
        assert audit_command("run", "--no-report", *flags).status == 0
    write_log(tmp_path, log_rows(5))
    assert audit_command("run", "--no-report").status == 0
    assert rows(tmp_path, "SELECT population FROM v_runs ORDER BY run_id") == [(4,), (4,), (4,), (5,)]


def test_since_is_inclusive_and_until_exclusive(tmp_path):
    write_audit(tmp_path, log_rows(8))
    audit_command("run", "--no-report", "--since", "2026-06-01T02:00", "--until", "2026-06-01T07:00+02:00")
    assert sorted(rows(tmp_path, "SELECT prediction_id FROM v_explanations")) == [("p2",), ("p3",), ("p4",)]


def test_fail_on_holds_for_a_repeat_except_while_the_finding_is_accepted(tmp_path, monkeypatch):
    write_audit(tmp_path, log_rows(60), models={"v1": "biased"}, bias={"enabled": True}, sample={"size": 4})
    gate = ("run", "--no-report", "--fail-on", "low")
    first = audit_command(*gate)
    assert (first.status, audit_command(*gate).status, audit_command("run", "--no-report").status) == (
        3,
        3,
        0,
    )
    assert "gay" in first.out

    for (finding,) in rows(tmp_path, "SELECT finding_id FROM v_findings WHERE status = 'confirmed'"):
        accepted = audit_command(
            "respond", finding, "accept", "--by", "A", "--reason", "Known.", "--expires", "2099-01-01"
        )
        assert accepted.status == 0, accepted.err
    assert audit_command(*gate).status == 0

    monkeypatch.setattr("audit.governance.responses.now", lambda connection: datetime(2099, 1, 2, tzinfo=UTC))
    assert audit_command(*gate).status == 3


def test_each_row_is_explained_under_the_new_version_its_baseline_and_its_own(tmp_path):
    log = log_rows(4)
    for row, version in zip(log, ("v1", "v2", "v3", "v9"), strict=True):
        row["model_version"] = version
    write_audit(tmp_path, log, models=dict.fromkeys(("v1", "v2", "v3"), "Watched"))
    finished = audit_command("run", "--no-report")

    assert "'v9' with 1 row" in finished.err
    explained = rows(
        tmp_path, "SELECT prediction_id, model_version FROM v_explanations WHERE status = 'explained'"
    )
    assert sorted(explained) == [
        ("p0", "v1"),
        *((f"p{row}", f"v{version}") for row in range(3) for version in (2, 3)),
    ]
    assert rows(tmp_path, "SELECT explained, skipped FROM v_runs") == [(3, 1)]


def test_a_version_new_since_the_last_run_is_compared_with_the_old_one_once(tmp_path):
    write_audit(tmp_path, log_rows(3))
    audit_command("run", "--no-report")
    write_audit(tmp_path, log_rows(4), models={"v1": "Watched", "v2": "biased"})
    for _ in range(2):
        audit_command("run", "--no-report")
    versions = rows(tmp_path, "SELECT model_version, baseline_version FROM v_runs ORDER BY run_id")
    assert versions == [("v1", None), ("v2", "v1")]


def test_repeating_an_older_log_does_no_work_again(tmp_path):
    for count, version in ((2, "v1"), (3, "v2"), (2, "v1")):
        log = log_rows(count, model_version=version)
        write_audit(tmp_path, log, models={"v1": "Watched", "v2": "biased"}, explain={"depth": "fast"})
        finished = audit_command("run", "--no-report")
    assert "Run 1 has audited these rows" in finished.err


def test_a_candidate_that_never_served_does_not_become_the_next_baseline(tmp_path):
    for count, flags in ((2, ["--model", "v2"]), (3, [])):
        write_audit(tmp_path, log_rows(count, model_version="v1"), models={"v1": "Watched", "v2": "biased"})
        audit_command("run", "--no-report", *flags)
    versions = rows(tmp_path, "SELECT model_version, baseline_version FROM v_runs ORDER BY run_id")
    assert versions == [("v2", "v1"), ("v1", None)]


def test_an_old_version_that_no_longer_loads_is_left_out_unless_it_was_asked_for(tmp_path):
    log = [row | {"model_version": f"v{1 + number // 2}"} for number, row in enumerate(log_rows(4))]
    write_audit(tmp_path, log, models={"v1": "gone", "v2": "Watched"})
    assert audit_command("run", "--no-report", "--baseline", "v1").status != 0
    finished = audit_command("run", "--no-report")
    assert finished.status == 0
    assert "Version v1 cannot be loaded" in finished.err


def test_unreadable_rows_are_skipped_counted_and_listed_by_line(tmp_path):
    write_audit(tmp_path, [])
    (tmp_path / "log.jsonl").write_text(
        '{"text": "a great day"}\n{"text": " "}\n{"text": \n{"text": "awful"}\n'
    )
    finished = audit_command("run", "--no-report")
    assert finished.status == 0
    assert "line 2" in finished.err and "line 3" in finished.err
    assert rows(tmp_path, "SELECT explained, skipped FROM v_runs") == [(2, 2)]


def test_a_run_that_explains_nothing_fails_and_can_be_repeated(tmp_path, monkeypatch):
    write_audit(tmp_path, log_rows(3))
    with monkeypatch.context() as broken:
        broken.setattr(Watched, "before_call", lambda number: 1 / 0)
        finished = audit_command("run", "--no-report")
    assert finished.status == 1
    assert "No sampled prediction could be explained" in finished.err
    assert rows(tmp_path, "SELECT status, explained, failed FROM v_runs") == [("failed", 0, 3)]

    assert audit_command("run", "--no-report").status == 0
    assert rows(tmp_path, "SELECT status, explained, failed FROM v_runs") == [("complete", 3, 0)]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["absent.csv"], "absent.csv"),
        (["no_text.csv"], "column"),
        (["--since", "2030-01-01"], "no usable row in this window"),
        (["--reports", "log.jsonl/reports"], "not a writable folder"),
    ],
)
def test_a_bad_log_is_refused_before_any_model_is_loaded(tmp_path, flags, cause):
    write_audit(tmp_path, log_rows(3), models={"v1": "would_not_load"})
    (tmp_path / "no_text.csv").write_text("id,amount\n1,20\n")
    finished = audit_command("run", *flags)
    assert finished.status in (1, 2)
    assert cause in finished.err.splitlines()[-1]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "No log is named"),
        (["log.jsonl"], "No model is named"),
        (["log.jsonl", "--model", "m", "--sample", 0], "sample.size"),
        (["log.jsonl", "--model", "m", "--workers", 0], "workers.count"),
        (["log.jsonl", "--model", "m", "--since", "soon"], "not a clear time"),
        (["log.jsonl", "--model", "m", "--since", "2026-02-01", "--until", "2026-01-01"], "not before"),
        (["log.jsonl", "--model", "m", "--due"], "has no schedule"),
        (["log.jsonl", "--model", "m", "--due", "--since", "2026-02-01"], "leave out --since"),
        (["--config", "absent.toml"], "absent.toml"),
    ],
)
def test_wrong_usage_gets_one_line_and_leaves_nothing_behind(tmp_path, flags, cause):
    finished = audit_command("run", *flags)
    assert (finished.status, finished.out) == (2, "")
    [line] = finished.err.splitlines()
    assert cause in line
    assert not list(tmp_path.iterdir())


def test_a_checkpoint_without_a_classifier_head_starts_no_run(tmp_path, tiny_bert):
    from transformers import AutoModel, AutoTokenizer

    for part in (AutoModel, AutoTokenizer):
        part.from_pretrained(tiny_bert).save_pretrained(tmp_path / "headless")
    finished = audit_command("run", write_log(tmp_path, log_rows(3)), "--model", "headless")
    assert finished.status == 1
    assert "head" in finished.err.splitlines()[-1].replace("headless", "")
    assert json.loads(audit_command("sql", "SELECT * FROM v_runs", "--format", "json").out) == []
