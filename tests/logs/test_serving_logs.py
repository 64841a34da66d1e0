"""Pairs, failed calls, captures, subject lines and rotation, through `audit run` and the views."""

import base64
import bz2
import json
import lzma
import shutil

import pytest

from audit.logs.formats.readers import READERS
from tests.audits import query, sqlite_in, write_audit
from tests.commands import audit_command
from tests.saved_logs import as_csv, as_jsonl, saved
from tests.tiny import reviews

GOOD, BAD = {"label": "positive", "score": 0.75}, {"label": "negative", "score": 0.25}
ANSWER = json.dumps([GOOD])
PAIR = {"text": "A dog sleeps", "text_pair": "A dog runs"}


def audited(folder, rows, *flags, columns=None, **source):
    source |= {f"columns.{field}": path for field, path in (columns or {}).items()}
    config = write_audit(folder, rows, source={"path": "log.jsonl"} | source)
    return audit_command("run", "--config", config, "--depth", "fast", "--no-report", *flags)


def stored(folder, columns, view="v_predictions"):
    return sorted(query(sqlite_in(folder), f"SELECT {columns} FROM {view}"), key=repr)


def capture(id_, sent, kind, received=ANSWER, received_kind="application/json"):
    def body(data, kind):
        data = base64.b64encode(data.encode()).decode()
        return {"observedContentType": kind, "encoding": "BASE64", "data": data}

    data = {"endpointInput": body(sent, kind), "endpointOutput": body(received, received_kind)}
    return {"captureData": data, "eventMetadata": {"eventId": id_}}


@pytest.mark.parametrize(
    ("row", "columns"),
    [
        (PAIR, {}),
        ({"body": "a", "Text Pair": "b"}, {"text": "body"}),
        ({"premise": "a", "hypothesis": "b"}, {"text": "premise"}),
        ({"text": PAIR}, {}),
        ({"text": json.dumps(PAIR)}, {}),
        ({"text": ["a", "b"], "prediction": "positive"}, {}),
        ({"sent": {"inputs": [PAIR]}}, {"text": "sent.inputs.0.text"}),
        ({"inputs.text": "a", "inputs.text_pair": "b"}, {"text": "inputs.text"}),
        ({"request": {"inputs": PAIR}}, {}),
        ({"request": {"inputs": [repr(PAIR)]}}, {}),
        ({"request": {"inputs": {"text": ["a", "c"], "text_pair": ["b", "d"]}}}, {}),
        ({"request": {"inputs": [[["a", "b"]]]}}, {}),
        ({"request": {"inputs": ["a", "b"]}, "response": [GOOD, BAD]}, {}),
        ({"request": {"inputs": ["a", "b"]}, "response": [GOOD, BAD, {"label": "c", "score": 0}]}, {}),
        ({"request": json.dumps({"dataframe_records": [PAIR]})}, {}),
        ({"request": {"dataframe_split": {"columns": list(PAIR), "data": [["a", "b"]]}}}, {}),
        (capture("e", json.dumps({"inputs": PAIR}), "application/json"), {}),
        (capture("e", "text,text_pair\na,b\n", "text/csv"), {}),
    ],
)
def test_a_log_of_pairs_is_refused(tmp_path, row, columns):
    finished = audited(tmp_path, [row], columns=columns)
    assert finished.status != 0
    assert "is a pair of texts" in finished.err.splitlines()[-1]


def test_init_refuses_pairs_too(tmp_path):
    log = saved(tmp_path / "log.csv", as_csv([["sentence1", "sentence2"], ["A dog sleeps now", "It runs"]]))
    finished = audit_command("init", log, "--config", tmp_path / "audit.toml")
    assert (finished.status != 0, "is a pair of texts" in finished.err) == (True, True)


def test_a_stray_pair_is_skipped_and_an_empty_second_text_is_no_pair(tmp_path):
    rows = [{"text": text, "text_pair": (None, "")[n % 2]} for n, (text, _) in enumerate(reviews(30))]
    assert audited(tmp_path, [*rows, PAIR], "--sample", 2).status == 0
    assert stored(tmp_path, "population, rejected", "v_runs") == [(30, 1)]


def call(id_, texts, status=200, fraction=1.0, day=2):
    answers = {"predictions": [{"0": GOOD, "1": BAD}] * len(texts)}
    return {
        "databricks_request_id": id_,
        "request_time": f"2026-03-0{day}T09:00:00Z",
        "status_code": status,
        "sampling_fraction": fraction,
        "request": json.dumps({"inputs": texts, "params": {"top_k": None}}),
        "response": json.dumps(answers if status == 200 else {"error_code": "BAD_REQUEST"}),
        "served_entity_id": "5f1c",
    }


def test_a_databricks_inference_table(tmp_path):
    rows = [
        call("a", ["good one"]),
        call("b", ["good two", "good three"], fraction=0.1),
        *[call("c", ["too slow", "far too slow"], 504)] * 2,
        call("d", [], 400) | {"request": "{cut"},
        call("e", ["before the window"], 400, day=1),
        call("f", ["no fraction"], fraction=0),
    ]
    finished = audited(tmp_path, rows, "--since", "2026-03-02", "--until", "2026-03-03")
    assert stored(tmp_path, "prediction_id, logged_version, logged_label, logged_score, weight") == [
        ("a", "5f1c", "positive", 0.75, 1),
        ("b#1", "5f1c", "positive", 0.75, 10),
        ("b#2", "5f1c", "positive", 0.75, 10),
    ]
    assert stored(tmp_path, "population, rejected", "v_runs") == [(3, 1)]
    for shown in (finished.err, str(stored(tmp_path, "notice", "v_notices"))):
        assert "2 logged calls failed (1 with status 400, 1 with status 504)" in shown
        assert "3 usable rows stand for about 21 predictions" in shown


def test_shares_follow_the_traffic_where_the_sampling_fraction_differs(tmp_path):
    def row(n, text, label, fraction):
        answer = {"response": {"predictions": [label]}, "region": "ab"[n % 2]}
        return call(f"r{n}", [f"{text} {n}"], fraction=fraction) | answer

    rows = [row(n, "great", "positive", 1) for n in range(30)]
    rows += [row(n, "awful", "negative", 0.25) for n in range(30, 60)]
    audited(tmp_path, rows, segments=["region"])
    traffic = stored(tmp_path, "logged_label, predictions, weight", "v_traffic WHERE segment IS NULL")
    assert traffic == [("negative", 30, 120), ("positive", 30, 30)]
    assert stored(tmp_path, "observed", "v_findings WHERE subject = 'region=a'") == [(pytest.approx(0.2),)]


def test_a_tickets_own_status_code_is_not_a_failed_call(tmp_path):
    audited(tmp_path, [{"text": "good page, but not found", "status_code": 404}])
    assert stored(tmp_path, "population", "v_runs") == [(1,)]


def test_sagemaker_capture_of_csv_with_a_header_and_of_raw_texts(tmp_path):
    answers = "label,score\r\npositive,0.75\r\nnegative,0.5\r\n"
    rows = [
        capture("a", 'inputs\n"good, really"\nbad\n', "text/csv", answers, "text/csv"),
        capture("b", "lang,inputs\nen,good\n", "text/csv"),
        capture("c", "[URGENT] good", "application/x-text"),
        capture("d", "[1]", "application/x-text"),
        capture("e", "[URGENT] fine", "application/octet-stream"),
        capture("f", '["cut short', "application/json"),
    ]
    audited(tmp_path, rows)
    assert stored(tmp_path, "prediction_id, text, logged_label, logged_score") == [
        ("a#1", "good, really", "positive", 0.75),
        ("a#2", "bad", "negative", 0.5),
        ("b", "good", "positive", 0.75),
        ("c", "[URGENT] good", "positive", 0.75),
        ("d", "[1]", "positive", 0.75),
        ("e", "[URGENT] fine", "positive", 0.75),
    ]
    assert stored(tmp_path, "rejected", "v_runs") == [(1,)]


@pytest.mark.parametrize(
    ("subjects", "are_ids"),
    [
        (["Wrong bill", "help", "Re: my order"], False),
        (["Refund", "Invoice", "Delivery"], False),
        (["ann@example.com", "c054", "ann"], True),
    ],
)
def test_only_a_column_of_ids_names_the_person(tmp_path, subjects, are_ids):
    finished = audited(tmp_path, [{"text": "good", "id": each, "subject": each} for each in subjects])
    assert {each for (each,) in stored(tmp_path, "subject")} == (set(subjects) if are_ids else {None})
    assert ("holds words, not ids" in finished.err) != are_ids


def test_a_mapped_subject_is_taken_as_it_is(tmp_path):
    audited(tmp_path, [{"text": "good", "subject": "Ann Lee"}], columns={"subject": "subject"})
    assert stored(tmp_path, "subject") == [("Ann Lee",)]


def lines(prefix, count=3):
    return as_jsonl({"id": f"{prefix}{n}", "text": "good"} for n in range(count))


def test_no_packed_part_of_a_folder_goes_missing(tmp_path):
    saved(tmp_path / "logs/log.jsonl", lines("a"))
    saved(tmp_path / "logs/log.jsonl.1.bz2", bz2.compress(lines("b").encode()))
    saved(tmp_path / "logs/log.jsonl.2.xz", lzma.compress(lines("c").encode()))
    audited(tmp_path, [], "--sample", 1, path="logs")
    assert stored(tmp_path, "population", "v_runs") == [(9,)]
    saved(tmp_path / "logs/log.jsonl.3.zst", b"packed")
    assert "log.jsonl.3.zst is not a known kind of log" in audited(tmp_path, [], path="logs").err


def test_ids_that_start_again_stop_the_run_until_they_are_left_unread(tmp_path):
    rows = [{"id": n % 15, "text": f"{text} {n}"} for n, (text, _) in enumerate(reviews(30))]
    assert "15 rows of" in (refusal := audited(tmp_path, rows).err) and "the id of another text" in refusal
    audited(tmp_path, rows, "--sample", 1, columns={"id": ""})
    assert stored(tmp_path, "population, duplicates", "v_runs") == [(30, 0)]


def rename(live, older):
    older.rename(older.with_suffix(".2"))
    live.rename(older)
    live.touch()


def copy_and_truncate(live, older):
    older.rename(older.with_suffix(".2"))
    shutil.copy(live, older)
    live.write_text(lines("c", 9))


def compress(live, older):
    older.unlink()


def grow(live, older):
    with live.open("a") as stream:
        stream.write(lines("c"))


@pytest.mark.parametrize("change", [rename, copy_and_truncate, compress, grow])
def test_a_log_that_rotates_while_it_is_read_gives_all_rows_or_an_error(tmp_path, monkeypatch, change):
    live, older = (saved(tmp_path / "logs" / name, lines(name[-1])) for name in ("log.jsonl", "log.jsonl.1"))
    read_json = READERS[".jsonl"]

    def read_then_change(file):
        yield from read_json(file)
        if file.path == live:
            change(live, older)

    monkeypatch.setitem(READERS, ".jsonl", read_then_change)
    finished = audited(tmp_path, [], "--sample", 1, path="logs")
    if change is grow:
        assert stored(tmp_path, "population", "v_runs") == [(6,)]
    else:
        assert finished.status != 0
        assert "was rotated or rewritten while the log was read" in finished.err
