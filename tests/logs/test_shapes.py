"""Logs as serving systems write them."""

import base64
import json

import pyarrow as pa
import pyarrow.parquet
import pytest

from tests.saved_logs import as_csv, as_jsonl, draw, predictions, saved, utc


def read(folder, records, **settings):
    return predictions(draw(saved(folder / "log.jsonl", as_jsonl(records)), **settings))


def answers(rows):
    return [(each.id, each.text, each.label, each.score) for each in rows]


@pytest.mark.parametrize("kind", ["jsonl", "parquet", "csv"])
def test_dotted_paths_reach_into_objects_lists_and_json_strings(tmp_path, kind):
    record = {"id": "1", "in": {"parts": [{"Body": "hello"}], "via": "web"}, "out.class": "spam"}
    saved(tmp_path / "log.jsonl", as_jsonl([record]))
    saved(tmp_path / "log.csv", as_csv([record, ["1", json.dumps(record["in"]), "spam"]]))
    pyarrow.parquet.write_table(pa.Table.from_pylist([record]), tmp_path / "log.parquet")
    columns = {"text": "in.parts.0.body", "prediction": "out.class"}
    [row] = predictions(draw(tmp_path / f"log.{kind}", columns=columns, segments=["in.via"]))
    assert (row.text, row.label, row.segments) == ("hello", "spam", {"in.via": "web"})


def test_one_probability_column_for_each_class(tmp_path):
    records = [{"id": 1, "text": "a", "p0": 0.2, "p1": 0.8}, {"id": 2, "text": "b", "p0": 0.625, "p1": 0.375}]
    rows = read(tmp_path, records, score_columns={"ham": "p0", "spam": "p1"})
    assert answers(rows) == [("1", "a", "spam", 0.8), ("2", "b", "ham", 0.625)]
    assert (rows[1].scores, rows[1].score_rounding) == ({"ham": 0.625, "spam": 0.375}, 0.0005)


def test_a_single_score_column_names_no_prediction(tmp_path):
    rows = read(tmp_path, [{"id": 1, "text": "a", "p": 0.8}], score_columns={"spam": "p"})
    assert [(each.label, each.scores) for each in rows] == [(None, {"spam": 0.8})]


def test_each_text_of_a_request_gets_its_own_subject_and_segment(tmp_path):
    record = {"id": "q", "text": ["a", "b"], "subject": ["ann", "bo"], "channel": ["web", "app"]}
    rows = read(tmp_path, [record], segments=["channel"])
    assert [(each.id, each.subject, each.segments["channel"]) for each in rows] == [
        ("q#1", "ann", "web"),
        ("q#2", "bo", "app"),
    ]


RANKING = [{"label": "spam", "score": 0.7}, {"label": "101", "score": 0.3}]


@pytest.mark.parametrize("output", [RANKING, RANKING[::-1], [RANKING], json.dumps(RANKING), repr(RANKING)])
def test_scores_in_order_of_size_are_matched_by_label(tmp_path, output):
    [row] = read(tmp_path, [{"text": "a", "prediction": output}])
    assert (row.label, row.score, row.scores) == ("spam", 0.7, {"spam": 0.7, "101": 0.3})


@pytest.mark.parametrize("output", [RANKING[0], RANKING[:1]])
def test_a_pipelines_top_answer(tmp_path, output):
    [row] = read(tmp_path, [{"text": "a", "prediction": output}])
    assert (row.label, row.score) == ("spam", 0.7)


def test_bare_probabilities_need_their_classes_named(tmp_path):
    file = saved(tmp_path / "log.jsonl", as_jsonl([{"text": "a", "prediction": [0.3, 0.7]}]))
    assert predictions(draw(file))[0].label is None
    assert "source.classes" in draw(file).notices[0]
    assert predictions(draw(file, classes=["ham", "spam"]))[0].scores == {"ham": 0.3, "spam": 0.7}


def captured(data, encoding, content_type):
    data = base64.b64encode(data.encode()).decode() if encoding == "BASE64" else data
    return {"observedContentType": content_type, "data": data, "encoding": encoding}


JSON_IN, JSON_OUT = json.dumps({"inputs": "café, please"}), json.dumps(RANKING[:1])


@pytest.mark.parametrize(
    ("sent", "received"),
    [
        (captured(JSON_IN, "JSON", "application/json"), captured(JSON_OUT, "JSON", "application/json")),
        (captured(JSON_IN, "BASE64", "application/json"), captured(JSON_OUT, "BASE64", "application/json")),
        (captured('"café, please"', "CSV", "text/csv"), captured("spam,0.7\n", "CSV", "text/csv")),
        (captured("café, please", "CSV", "text/csv"), captured(JSON_OUT, "JSON", "application/json")),
        (captured("café, please", "BASE64", "text/plain"), captured("spam,0.7", "BASE64", "text/csv")),
    ],
)
def test_sagemaker_data_capture(tmp_path, sent, received):
    record = {
        "captureData": {"endpointInput": sent, "endpointOutput": received},
        "eventMetadata": {"eventId": "e1", "inferenceTime": "2026-03-01T09:00:00Z"},
    }
    file = saved(tmp_path / "log.jsonl", as_jsonl([record]))
    sample = draw(file)
    if sent["data"] == "café, please":  # as CSV these are two inputs, and neither is known to be the text
        assert "several unnamed inputs" in sample.rejected[0].reason
    else:
        assert answers(predictions(sample)) == [("e1", "café, please", "spam", 0.7)]
        assert sample.observed.start == utc(2026, 3, 1, 9)


@pytest.mark.parametrize(
    "sent",
    [
        {"inputs": ["a", "b"], "params": {"top_k": 1}},
        {"inputs": {"text": ["a", "b"]}},
        {"instances": [{"text": "a"}, {"text": "b"}]},
        {"dataframe_records": [{"text": "a", "language": "en"}, {"text": "b", "language": "en"}]},
        {"dataframe_split": {"columns": ["language", "text"], "data": [["en", "a"], ["en", "b"]]}},
    ],
)
def test_an_mlflow_request_with_several_texts_gives_a_row_for_each(tmp_path, sent):
    header = ["databricks_request_id", "timestamp_ms", "request", "response"]
    row = ["q", 1773502200000, json.dumps(sent), json.dumps({"predictions": RANKING})]
    sample = draw(saved(tmp_path / "log.csv", as_csv([header, row, ["r", row[1], "{cut", ""]])))
    assert answers(predictions(sample)) == [("q#1", "a", "spam", 0.7), ("q#2", "b", "101", 0.3)]
    assert (sample.observed.end, [row.line for row in sample.rejected]) == (utc(2026, 3, 14, 15, 30), [3])


def test_a_response_of_another_length_is_not_shared_out_among_the_texts(tmp_path):
    record = {"request": {"inputs": ["a", "b", "c"]}, "response": {"predictions": ["spam", "ham"]}}
    assert [each.label for each in read(tmp_path, [record])] == [None] * 3


def test_spellings_of_a_label_are_one_class_and_a_mapping_renames_it(tmp_path):
    logged = ["Spam", "Spam", " SPAM ", "spam.", "1", "1.0", "None"]
    records = [{"id": number, "text": "a", "prediction": label} for number, label in enumerate(logged)]
    rows = read(tmp_path, records, labels={"1": "ham"})
    assert [each.label for each in rows] == ["Spam"] * 4 + ["ham", "ham", "None"]


def test_spellings_of_a_segments_value_are_one_segment(tmp_path):
    sample = draw(saved(tmp_path / "log.csv", "text,via\na,web\nb,WEB \nc,web\n"), segments=["via"])
    assert {each.segments["via"] for each in predictions(sample)} == {"web"}
    assert [(each.value, each.rows) for each in sample.tallies if each.segment] == [("web", 3)]


def test_whole_ids_that_pandas_wrote_as_floats_are_whole_again(tmp_path):
    rows = read(tmp_path, [{"id": 17.0, "subject": "4.0", "text": "a"}, {"id": "v1.0", "text": "b"}])
    assert [(each.id, each.subject) for each in rows] == [("17", "4"), ("v1.0", None)]


def test_a_column_called_label_is_used_only_when_mapped(tmp_path):
    file = saved(tmp_path / "log.csv", "text,Label\na,spam\n")
    unmapped, mapped = draw(file), draw(file, columns={"truth": "label"})
    assert [(each.label, each.truth) for each in predictions(unmapped)] == [(None, None)]
    assert "'label' is not used" in unmapped.notices[0]
    assert (predictions(mapped)[0].truth, mapped.notices) == ("spam", ())


def test_json_numbers_keep_their_spelling(tmp_path):
    file = saved(tmp_path / "log.jsonl", '{"id": 12345678901234567890123, "model_version": 1.10, "text": 5}')
    [row] = predictions(draw(file))
    assert (row.id, row.model_version, row.text) == ("12345678901234567890123", "1.10", "5")


def test_an_images_path_starts_at_its_log_and_its_id_survives_a_move(tmp_path):
    [here], [there] = (read(tmp_path / name, [{"image": "digits/7.png"}]) for name in ("here", "there"))
    assert (here.is_image, here.text, here.id) == (True, str(tmp_path / "here/digits/7.png"), there.id)
