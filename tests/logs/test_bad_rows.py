"""A bad row is skipped, counted and listed, and never takes its neighbours with it."""

import gzip
import json

import pytest
from pydantic import ValidationError

from audit.errors import AuditError
from audit.logs.formats.tables import MAX_NESTING, MAX_ROW_BYTES
from audit.logs.problems import MAX_TEXT_CHARACTERS
from tests.saved_logs import as_csv, as_jsonl, draw, predictions, rejections, saved

BAD_CSV = {
    "empty": (b"2,,spam", "the text is empty"),
    "blank": ("2, \u00a0\u200b,spam".encode(), "the text is empty"),
    "total": (b",Total,", "a table's total"),
    "stray comma": (b"2,one, two,spam", "the header has 3 fields but the row has 4"),
    "cut short": (b"2,one", "the header has 3 fields but the row has 2"),
    "open quote": (b'2,"never closed,spam', "a quote is not closed"),
    "undoubled quote": (b'2,"said "no" to it",spam', "a quote is not closed or not doubled"),
    "bad byte": (b"2,caf\xc3,spam", "damaged or in another encoding"),
    "long text": (b"2," + b"x" * (MAX_TEXT_CHARACTERS + 1) + b",spam", "longer than 100,000 characters"),
    "long label": (b"2,fine," + b"x" * 1001, "prediction is longer than 1,000 characters"),
    "huge": (b"2," + b"x" * 9 * MAX_ROW_BYTES + b",spam", "larger than 1 MB"),
}
BAD_JSON = {
    "cut short": ('{"id": 2, "text": "no end', "not valid JSON"),
    "no object": ("[1, 2]", "not a JSON object"),
    "no text": ('{"id": 2}', "the text is empty"),
    "null": ('{"id": 2, "text": null}', "the text is empty"),
    "object as text": ('{"id": 2, "text": {"a": 1, "b": 2}}', "no input named 'text'"),
    "deep": ('{"text": "a", "b": ' + "[" * 100_000 + "]" * 100_000 + "}", f"more than {MAX_NESTING} levels"),
    "huge": (json.dumps({"text": "a", "b": "x" * MAX_ROW_BYTES}), "larger than 1 MB"),
    "bad time": ('{"text": "a", "timestamp": "yesterday"}', "the timestamp is not a whole date"),
}


def assert_only_skipped(sample, line, reason):
    assert [(each.id, each.text) for each in predictions(sample)] == [
        ("1", "café"),
        ("3", "a, b"),
        ("4", "é"),
    ]
    [(found_line, found_reason)] = rejections(sample)
    assert (found_line, sample.rejected_count, sample.population) == (line, 1, 3)
    assert reason in found_reason


@pytest.mark.parametrize("fault", BAD_CSV)
def test_a_bad_csv_row(tmp_path, fault):
    row, reason = BAD_CSV[fault]
    content = "id,text,prediction\n1,café,spam\n".encode() + row + '\n3,"a, b",spam\n4,é,spam\n'.encode()
    assert_only_skipped(draw(saved(tmp_path / "log.csv", content)), 3, reason)


@pytest.mark.parametrize("position", [0, 1, 3])
@pytest.mark.parametrize("fault", BAD_JSON)
def test_a_bad_json_line(tmp_path, fault, position):
    row, reason = BAD_JSON[fault]
    lines = as_jsonl(
        [{"id": 1, "text": "café"}, {"id": 3, "text": "a, b"}, {"id": 4, "text": "é"}]
    ).splitlines()
    lines.insert(position, row)
    assert_only_skipped(draw(saved(tmp_path / "log.jsonl", "\n".join(lines))), position + 1, reason)


def test_a_file_of_one_bad_row_does_not_take_the_other_files_with_it(tmp_path):
    saved(tmp_path / "03.jsonl", as_jsonl([{"request": {"body": None}}]))
    saved(tmp_path / "04.jsonl", as_jsonl([{"request": {"body": "fine"}}]))
    sample = draw(tmp_path, columns={"text": "request.body"})
    assert (sample.population, rejections(sample)) == (1, [(1, "the text is empty")])

    saved(tmp_path / "05.jsonl", as_jsonl([{"request": {"renamed": "fine"}}] * 11))
    with pytest.raises(AuditError, match=r"05\.jsonl has no column 'request\.body'"):
        draw(tmp_path, columns={"text": "request.body"})


def test_two_stray_quotes_do_not_swallow_the_rows_between_them(tmp_path):
    sample = draw(saved(tmp_path / "log.csv", 'id,text\n1,"open\n2,between\n3,a screen of 27"\n4,after\n'))
    assert [each.id for each in predictions(sample)] == ["2", "3", "4"]
    assert [row.line for row in sample.rejected] == [2]


def test_a_line_of_prose_that_looks_like_a_row_stays_in_its_text(tmp_path):
    sample = draw(saved(tmp_path / "log.csv", 'text,truth\n"Main Street, 12\nRome",1\n'))
    assert [(each.text, each.truth) for each in predictions(sample)] == [("Main Street, 12\nRome", "1")]


def test_line_numbers_count_titles_and_line_breaks_inside_texts(tmp_path):
    sample = draw(saved(tmp_path / "log.csv", 'Title\n\nid,text\n1,"two\nlines"\n2,\n'))
    assert [(row.line, row.prediction_id) for row in sample.rejected] == [(6, "2")]


def test_every_bad_row_is_counted_and_the_first_thousand_are_listed(tmp_path):
    sample = draw(saved(tmp_path / "log.csv", as_csv([["id", "text"], *([n, ""] for n in range(1500))])))
    assert (sample.rejected_count, [row.line for row in sample.rejected]) == (1500, list(range(2, 1002)))


def test_characters_that_databases_refuse_are_replaced_one_for_one(tmp_path):
    lines = '{"id": "a\\u0000", "text": "b\\u0000c"}\n{"id": "b", "text": "d\\ud800e"}\n'
    for file, expected in (
        (saved(tmp_path / "log.jsonl", lines), [("a\ufffd", "b\ufffdc"), ("b", "d\ufffde")]),
        (saved(tmp_path / "log.csv", "id,text\na\0,b\0c\n"), [("a\ufffd", "b\ufffdc")]),
    ):
        assert [(each.id, each.text) for each in predictions(draw(file))] == expected


def test_a_text_stays_exactly_what_the_model_was_given(tmp_path):
    texts = [
        "Très bien 👍🏽 naïve café",
        "cafe\u0301\u00a0!",
        " padded ",
        "!!!",
        "=1+1",
        "null",
        "Total",
        "الخدمة ممتازة",
    ]
    rows = list(enumerate([*texts, "https://example.com/" + "a" * 5000]))
    sample = draw(saved(tmp_path / "log.csv", as_csv([["id", "text"], *rows])))
    assert [(int(each.id), each.text) for each in predictions(sample)] == rows


def test_a_bad_score_costs_the_score_and_not_the_row(tmp_path):
    sample = draw(saved(tmp_path / "log.csv", "id,text,score\n1,a,0.25\n2,b,#DIV/0!\n3,c,NaN\n4,d,7\n"))
    assert [each.score for each in predictions(sample)] == [0.25, None, None, None]
    assert ["line 3" in notice or "line 5" in notice for notice in sample.notices] == [True, True]


def test_logits_are_not_taken_for_probabilities_even_where_they_could_be(tmp_path):
    sample = draw(saved(tmp_path / "log.csv", "text,score\na,0.25\nb,-3.1\nc,4.2\n"))
    assert {each.score for each in predictions(sample)} == {None}
    assert "The log's scores are not probabilities, so none of them is used." in sample.notices


def test_rows_that_each_bring_their_own_key_are_read(tmp_path):
    records = [{f"key{number}": 1, "text": "a"} for number in range(20_000)] + [{"text": "b", "id": "late"}]
    sample = draw(saved(tmp_path / "log.jsonl", as_jsonl(records)), size=30_000)
    assert (sample.population, predictions(sample)[0].id) == (20_001, "late")


@pytest.mark.parametrize(
    ("name", "content", "settings", "message"),
    [
        ("log.csv", None, {}, "does not exist; check its path"),
        ("**.csv", None, {}, "Cannot look for the log"),
        ("log.csv", "id,body\n1,a\n", {}, r"no column 'text' \(it has: id, body\).*audit init"),
        ("log.csv", "text\na\n", {"columns": {"truth": "gold"}}, "no column 'gold'.*source.columns.truth"),
        ("log.csv", "text\na\n", {"segments": ["channel"]}, "no column 'channel'.*source.segments"),
        ("log.csv", "text,Text\na,b\n", {}, "several columns named 'text'"),
        ("log.csv", "id,text\n1,a".encode("utf-16-le"), {}, "set source.encoding"),
        ("log.csv.gz", gzip.compress(b"text\n" + b"a\n" * 99)[:-9], {}, "check that it is whole"),
        ("log.parquet", "text\na\n", {}, "check that it is whole"),
        ("log.xlsx", "", {}, "check that it is whole"),
        ("log.json", '[\n{"text": "a"},\n{"text": }\n]', {}, "not valid JSON at line 3"),
        ("log.pdf", "text\na\n", {}, "not a known kind of log"),
    ],
)
def test_a_log_that_cannot_be_used_gets_one_sentence(tmp_path, name, content, settings, message):
    if content is not None:
        saved(tmp_path / name, content)
    with pytest.raises(AuditError, match=message):
        draw(tmp_path / name, **settings)


def test_a_url_given_as_the_log_is_refused_without_being_shown():
    with pytest.raises(ValidationError, match=r"set source\.url") as refusal:
        draw("postgresql://reader:hunter2@db.invalid/logs")
    assert "hunter2" not in str(refusal.value)
