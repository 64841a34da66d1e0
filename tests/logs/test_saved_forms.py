"""However a log was saved, it gives the same rows, or a message that names the cause."""

import csv
import gzip
import json

import openpyxl
import pyarrow as pa
import pyarrow.parquet
import pytest
from hypothesis import given
from hypothesis import strategies as st

from audit.errors import AuditError
from audit.logs.formats import files
from tests.saved_logs import (
    EXPECTED,
    HEADER,
    RECORDS,
    ROWS,
    as_csv,
    as_jsonl,
    draw,
    predictions,
    saved,
    values,
)

CSV = as_csv([HEADER, *ROWS])
JSONL = as_jsonl(RECORDS)


def with_scores(spell, **dialect):
    return as_csv([HEADER, *([*row[:-1], spell(row[-1])] for row in ROWS)], **dialect)


FORMS = {
    "clean.csv": CSV,
    "capitals.CSV": CSV,
    "windows.csv": as_csv([HEADER, *ROWS], lineterminator="\r\n").encode("cp1252"),
    "old-mac.csv": as_csv([HEADER, *ROWS], lineterminator="\r", quoting=csv.QUOTE_ALL),
    "bom.csv": CSV.encode("utf-8-sig"),
    "utf-16.tsv": as_csv([HEADER, *ROWS], delimiter="\t").encode("utf-16"),
    "utf-16-big-endian.csv": ("\ufeff" + CSV).encode("utf-16-be"),
    "semicolons.csv": with_scores(lambda score: str(score).replace(".", ","), delimiter=";"),
    "pipes.txt": as_csv([HEADER, *ROWS], delimiter="|"),
    "percentages.csv": with_scores(lambda score: f"{score:.2%}"),
    "exponents.csv": with_scores(lambda score: f"{score:.3E}"),
    "titled.csv": "sep=,\nPredictions, first quarter\nExported by,text\n\n" + CSV,
    "empty-rows.csv": as_csv([HEADER, ROWS[0], [], [""] * 6, ["  "], *ROWS[1:], []]),
    "header-words.csv": as_csv([[name.replace("_", " ").title() + " " for name in HEADER], *ROWS]),
    "reversed.csv": as_csv([[*row[::-1], ""] for row in (HEADER, *ROWS)]),
    "joined.csv": as_csv([HEADER, *ROWS[:2]]) + "\ufeff" + as_csv([HEADER, *ROWS[2:]]).rstrip(),
    "packed.csv.gz": gzip.compress(CSV.encode()),
    "clean.jsonl": JSONL,
    "escaped.jsonl": "\r\n".join(map(json.dumps, RECORDS)),
    "powershell.jsonl": JSONL.encode("utf-16"),
    "mixed-keys.jsonl": as_jsonl([{key.upper(): value for key, value in RECORDS[0].items()}, *RECORDS[1:]]),
    "packed.jsonl.gz": gzip.compress(JSONL.encode()),
    "lines.json": JSONL,
    "service.log": JSONL,
    "service.log.2.gz": gzip.compress(JSONL.encode()),
    "rotated.csv-2026-04-01": CSV,
    "columns.json": json.dumps({name: [record[name] for record in RECORDS] for name in HEADER}),
    "search-index.jsonl": as_jsonl({"_id": "x", "_score": 1, **record} for record in RECORDS),
    "array.json": json.dumps(RECORDS),
    "indented.json": json.dumps(RECORDS, indent=2),
    "indented.jsonl": "\n".join(json.dumps(record, indent=2) for record in RECORDS),
    "wrapped.json": json.dumps({"exported": "2026-04-01", "data": RECORDS}),
}


@pytest.mark.parametrize("name", FORMS)
def test_each_form_gives_the_clean_rows(tmp_path, name):
    sample = draw(saved(tmp_path / name, FORMS[name]))
    assert (values(sample), sample.rejected) == (EXPECTED, ())
    assert sample.digest == draw(saved(tmp_path / "reference.csv", CSV)).digest


def test_parquet_keeps_its_types_and_float32_scores_their_spelling(tmp_path):
    columns = dict(zip(HEADER, map(pa.array, zip(*EXPECTED, strict=True)), strict=True))
    columns["timestamp"] = columns["timestamp"].cast(pa.timestamp("ns", "Asia/Kolkata"))
    columns["prediction"] = columns["prediction"].dictionary_encode()
    columns["score"] = columns["score"].cast(pa.float32())
    pyarrow.parquet.write_table(pa.table(columns | {"embedding": [[0.5]] * 5}), tmp_path / "log.parquet")
    assert values(draw(tmp_path / "log.parquet")) == EXPECTED


def workbook(file, sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file


def test_a_workbook_with_notes_a_title_and_typed_cells(tmp_path):
    typed = [
        [None, id_, time.replace(tzinfo=None), version, text, int(label) if label == "101" else label, score]
        for id_, time, version, text, label, score in EXPECTED
    ]
    log = [[], [None, "Predictions"], [None, *HEADER], *typed[:2], [], *typed[2:], [None, "Total"]]
    sample = draw(workbook(tmp_path / "log.xlsx", {"Notes": [["Read me"]], "Data": log}))
    assert values(sample) == EXPECTED
    assert [row.line for row in sample.rejected] == [10]


def test_a_workbook_with_two_logs_needs_its_sheet_named(tmp_path):
    file = workbook(tmp_path / "log.xlsx", {"May": [HEADER, ROWS[0]], "June": [HEADER, ROWS[1]]})
    with pytest.raises(AuditError, match=r"set source.sheet to one of \['May', 'June'\]"):
        draw(file)
    assert values(draw(file, sheet="June")) == [EXPECTED[1]]


def test_a_folder_or_a_glob_is_one_log(tmp_path):
    folder = tmp_path / "logs [2026]"
    saved(folder / "january.csv", as_csv([HEADER, *ROWS[:2]]))
    unversioned = [{key: each[key] for key in HEADER if key != "model_version"} for each in RECORDS[2:]]
    saved(folder / "model_version=v2" / "part.jsonl", as_jsonl(unversioned))
    for litter in ("_SUCCESS", "~$january.csv", ".old/copy.csv", "README.md"):
        saved(folder / litter, "litter")
    assert values(draw(folder)) == EXPECTED
    assert values(draw(folder / "*.csv")) == EXPECTED[:2]


def test_a_folders_rotated_files_are_part_of_its_log(tmp_path):
    saved(tmp_path / "log.jsonl", as_jsonl(RECORDS[3:]))
    saved(tmp_path / "log.jsonl.1.gz", gzip.compress(as_jsonl(RECORDS[:3]).encode()))
    assert values(draw(tmp_path)) == EXPECTED


def test_one_column_is_never_split(tmp_path):
    texts = ["that is it", "one, two", "a;b;c", "text"]
    sample = draw(saved(tmp_path / "log.csv", "\n".join(["text", *texts])))
    assert sorted(each.text for each in predictions(sample)) == sorted(texts)


def test_tsv_without_quoting_keeps_its_quotation_marks(tmp_path):
    sample = draw(saved(tmp_path / "log.tsv", 'id\ttext\n1\t"Great" they said\n2\t5" wide\n'))
    assert [each.text for each in predictions(sample)] == ['"Great" they said', '5" wide']


def test_another_alphabets_code_page_is_refused_until_it_is_named(tmp_path):
    file = saved(tmp_path / "log.csv", ("text\n" + "Очень хорошо\n" * 12).encode("cp1251"))
    with pytest.raises(AuditError, match=r"12 rows .* set source.encoding"):
        draw(file)
    assert {each.text for each in predictions(draw(file, encoding="cp1251"))} == {"Очень хорошо"}


@pytest.mark.parametrize("other", ["café".encode(), "it’s".encode() + " é".encode("cp1252"), "好".encode()])
def test_utf8_rows_after_a_windows_row_are_skipped_and_not_garbled(tmp_path, other):
    sample = draw(saved(tmp_path / "log.csv", "text\nit’s\n".encode("cp1252") + other + b"\nplain\n"))
    assert sorted(each.text for each in predictions(sample)) == ["it’s", "plain"]
    assert [(row.line, "source.encoding" in row.reason) for row in sample.rejected] == [(3, True)]


def test_utf8_in_a_windows_json_document_is_not_garbled(tmp_path):
    content = '[{"text": "it’s"},\n'.encode("cp1252") + '{"text": "café"}]'.encode()
    sample = draw(saved(tmp_path / "log.json", content))
    assert ([each.text for each in predictions(sample)], sample.rejected_count) == (["it’s"], 1)


def test_another_alphabet_is_refused_though_its_first_row_could_be_cp1252(tmp_path):
    file = saved(tmp_path / "log.csv", ("text\nit’s\n" + "Очень хорошо\n" * 12).encode("cp1251"))
    with pytest.raises(AuditError, match=r"set source.encoding"):
        draw(file)


def test_reading_a_log_as_cp1252_is_reported(tmp_path):
    sample = draw(saved(tmp_path / "log.csv", "text\nit’s\nplain\n".encode("cp1252")))
    assert sorted(each.text for each in predictions(sample)) == ["it’s", "plain"]
    assert "was read as cp1252" in sample.notices[0]


TEXTS = st.text(st.sampled_from("ab1 ,;\t|\"'\\\n\r{[é\u200b👍🏽서خ"), max_size=12).map("x{}".format)


@given(st.lists(TEXTS, min_size=1, max_size=8), st.sampled_from(",;\t|"), st.integers(64, 200))
def test_what_a_csv_writer_wrote_is_read_back_whatever_the_block_size(
    tmp_path_factory, texts, separator, block
):
    rows = [[f"r{number}", text, "spam"] for number, text in enumerate(texts)]
    content = as_csv([["id", "text", "prediction"], *rows], delimiter=separator, lineterminator="\r\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "BATCH_BYTES", block)
        sample = draw(saved(tmp_path_factory.mktemp("log") / "log.csv", content))
    assert [[each.id, each.text, each.label] for each in predictions(sample)] == rows
