import json
import logging
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest

import audit
from audit.config import Config
from audit.errors import AuditError, ModelUnavailableError
from audit.explainer.scoring import Scorer
from audit.models import http_endpoint
from tests.adapters import TEXTS, assert_faithful, load, methods_in, rows_in, run_on
from tests.tiny import KeywordModel

LABELS = ["spam", "101"]


def own(text):
    return dict(zip(LABELS, KeywordModel(bias=0.3).predict([text])[0].tolist(), strict=True))


def by_size(text):
    entries = [{"label": label, "score": score} for label, score in own(text).items()]
    return sorted(entries, key=lambda entry: -entry["score"])


def each(entry):
    return lambda texts: [entry(text) for text in texts]


def mlflow(entry):
    return lambda texts: {"predictions": each(entry)(texts)}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        texts = body["inputs"] if "inputs" in body else [row["body"] for row in body["dataframe_records"]]
        server.batches.append(texts)
        server.body = body
        server.authorization = self.headers["Authorization"]
        answer = server.first.pop(0) if server.first else server.answer(texts)
        if answer == "silence":
            server.closing.wait()
            return
        status, headers, content = answer if isinstance(answer, tuple) else (200, {}, answer)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(content if isinstance(content, bytes) else json.dumps(content).encode())

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    """Gives the answers in `first`, then `answer(texts)`: a body, or (status, headers, body)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answer, self.first, self.batches, self.closing = each(by_size), [], [], threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/score"

    def model(self, **settings):
        model = load(**{"http": self.url} | settings)
        self.batches.clear()
        return model


class Clock:
    """Notes each pause and skips it."""

    def __init__(self):
        self.now = 0.0

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(http_endpoint, "time", clock := Clock())
    return clock


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Server() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.mark.parametrize(
    ("answer", "settings"),
    [
        (each(by_size), {}),
        (lambda texts: by_size(*texts), {"batch_size": 1}),
        (mlflow(own), {"format": "mlflow", "input_column": "body"}),
        (mlflow(lambda text: [*own(text).values()]), {"format": "mlflow", "labels": ["spam", 101]}),
        (mlflow(lambda text: by_size(text)[0]), {"format": "mlflow", "labels": LABELS}),
    ],
    ids=["by size", "one at a time", "records", "columns", "top label"],
)
def test_each_form_of_answer_is_matched_to_its_labels(server, answer, settings):
    server.answer = answer
    classifier = server.model(**settings).classifier

    for text, outputs in zip(TEXTS, classifier.predict(TEXTS), strict=True):
        assert dict(zip(classifier.labels, outputs, strict=True)) == pytest.approx(own(text))


@pytest.mark.parametrize(("form", "answer"), [("huggingface", each(by_size)), ("mlflow", mlflow(own))])
def test_stored_probabilities_are_the_endpoints_own(tmp_path, server, form, answer):
    server.answer = answer

    finished = run_on(tmp_path, {"http": server.url, "format": form})

    assert_faithful(tmp_path, finished, own, within=1e-9)
    assert methods_in(tmp_path) == {"minimal", "pos", "sentence"}


def tei(inputs):
    """As Text Embeddings Inference reads them: one or two strings are one input, and lists are a batch."""
    if isinstance(inputs[0], list):
        return [by_size(" ".join(each)) for each in inputs]
    return by_size(" ".join(inputs)) if len(inputs) <= 2 else (422, {}, "")


def test_text_embeddings_inference_is_audited_in_its_own_format(tmp_path, server):
    server.answer = tei

    finished = run_on(tmp_path, {"http": server.url, "format": "tei", "batch_size": 2})

    assert_faithful(tmp_path, finished, own, within=1e-9)


@pytest.mark.parametrize("batch_size", [2, 32])
def test_a_server_that_takes_two_texts_for_a_pair_is_refused(tmp_path, server, batch_size):
    server.answer = tei

    finished = run_on(tmp_path, {"http": server.url, "labels": LABELS, "batch_size": batch_size})

    assert finished.status == 1
    assert "tei" in finished.err


def test_mlflows_frame_of_ranked_labels_is_read(tmp_path, server):
    server.answer = mlflow(lambda text: dict(enumerate(by_size(text))))

    assert_faithful(tmp_path, run_on(tmp_path, {"http": server.url, "format": "mlflow"}), own, within=1e-9)


@pytest.mark.parametrize(
    ("form", "answer", "sent"),
    [
        ("huggingface", each(by_size), {"parameters": {"top_k": None, "truncation": True}}),
        ("mlflow", mlflow(own), {"params": {"truncation": True}}),
        ("tei", tei, {"truncation": True}),
    ],
)
def test_parameters_go_where_the_format_wants_them(server, form, answer, sent):
    server.answer = answer
    settings = {"http": server.url, "format": form}
    config = Config().override(models={"v1": settings | {"parameters": {"truncation": True}}})

    audit.explain("A great meal.", config=config, depth="fast")

    assert {key: value for key, value in server.body.items() if key != "inputs"} == sent
    assert load(**settings).info.fingerprint != load(**settings, parameters={"a": 1}).info.fingerprint


def test_independent_scores_need_multi_label(server):
    server.answer = each(lambda text: {"rude": 0.9, "toxic": 0.8})

    with pytest.raises(AuditError, match="multi_label is not set"):
        server.model()
    assert server.model(multi_label=True).classifier.predict(["a"]).tolist() == [[0.9, 0.8]]


@pytest.mark.parametrize(
    ("answer", "settings", "cause"),
    [
        (lambda texts: b"<html>", {}, "not JSON"),
        (lambda texts: b"[" * 100_000, {}, "not JSON"),
        (lambda texts: {"error": "no"}, {}, "no list of predictions"),
        (lambda texts: [by_size("")], {}, "1 predictions for 4 texts"),
        (mlflow(lambda text: 1), {"labels": LABELS}, "a class where probabilities belong"),
        (mlflow(lambda text: "spam"), {"labels": LABELS}, "a class where probabilities belong"),
        (mlflow(lambda text: [0.4, 0.6]), {}, "no labels are configured"),
        (mlflow(lambda text: [-2.0, 3.0]), {"labels": LABELS}, "not probabilities"),
        (mlflow(lambda text: by_size(text)[0]), {"labels": [*LABELS, "ham"]}, "no score for the label"),
        (
            lambda texts: [[1 / len(texts), 1 - 1 / len(texts)]] * len(texts),
            {"labels": LABELS},
            "alone and in a batch",
        ),
    ],
)
def test_an_endpoint_that_cannot_be_understood_is_refused_at_once(server, answer, settings, cause):
    server.answer = answer

    with pytest.raises(AuditError, match=cause):
        server.model(**settings)


def test_texts_go_once_each_in_batches_at_the_allowed_rate(server, clock):
    model = server.model(batch_size=4, calls_per_second=2)
    texts, start = [f"text {number}" for number in range(10)], clock.now

    assert model.classifier.predict(texts * 2).shape == (20, 2)
    assert server.batches == [texts[:4], texts[4:8], texts[8:]]
    assert clock.now - start == pytest.approx(1.5)


@pytest.mark.parametrize(
    ("first", "pause"),
    [
        ([(503, {}, ""), (502, {}, ""), (429, {}, "")], 0.5 + 1 + 2),
        ([(429, {"Retry-After": "17"}, "")], 17),
        ([(429, {"Retry-After": "soon"}, "")], 0.5),
        (["silence"], 0.5),
    ],
    ids=["back-off", "seconds", "nonsense", "time-out"],
)
def test_a_passing_failure_is_retried_after_a_pause(server, clock, first, pause):
    model = server.model(timeout=1, calls_per_second=1e6)
    server.first = list(first)

    assert model.classifier.predict(["great"]).tolist() == [[own("great")[label] for label in sorted(LABELS)]]
    assert clock.now == pytest.approx(pause, abs=0.01)


def test_retry_after_may_be_a_date(server, clock):
    server.first = [
        (503, {"Retry-After": format_datetime(datetime.now(UTC) + timedelta(seconds=200), True)}, "")
    ]

    server.model()

    assert 100 < clock.now < 201


@pytest.mark.parametrize(
    ("answer", "calls", "cause"),
    [
        ((503, {}, ""), 3, "HTTP 503 on 3 tries"),
        ((500, {}, ""), 4, "HTTP 500 on 3 tries"),
        ((401, {}, ""), 1, "token_env"),
        ((307, {"Location": "/elsewhere"}, ""), 1, "HTTP 307; check the URL"),
        ((429, {"Retry-After": "86400"}, ""), 1, "pause of 86400 s"),
    ],
)
def test_a_lasting_failure_stops_the_work(server, answer, calls, cause):
    model = server.model(retries=2)
    server.answer = lambda texts: answer

    with pytest.raises(ModelUnavailableError, match=cause):
        Scorer(model).score(TEXTS)
    assert len(server.batches) == calls


def test_a_server_that_has_gone_is_named(server):
    model = server.model(retries=1)
    server.shutdown()
    server.server_close()

    with pytest.raises(ModelUnavailableError, match="could not be reached"):
        model.classifier.predict(["a"])


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda rows: (400, {}, "secret"), "HTTP 400"),
        (lambda rows: (500, {}, "secret"), "HTTP 500"),
        (lambda rows: rows[1:], "0 predictions for 1 texts"),
        (
            lambda rows: [row[:1] if row == by_size("awful") else row for row in rows],
            "no score for the label '101'",
        ),
        (
            lambda rows: [{"spam": np.nan, "101": 0.5} if row == by_size("awful") else row for row in rows],
            "not a number",
        ),
    ],
)
def test_a_text_that_spoils_its_batch_fails_alone(server, spoil, reason):
    scorer = Scorer(server.model())
    server.answer = lambda texts: (spoil if "awful" in texts else list)(each(by_size)(texts))

    outputs = scorer.score(["great", "awful", "plain", "superb"])

    assert np.isnan(outputs).any(axis=1).tolist() == [False, True, False, False]
    assert reason in scorer.failures["awful"]
    assert "secret" not in scorer.failures["awful"]


def test_a_server_that_takes_no_empty_text_and_no_large_batch_is_still_audited(tmp_path, server):
    server.answer = lambda texts: (413, {}, "") if "" in texts or len(texts) > 8 else each(by_size)(texts)

    assert_faithful(tmp_path, run_on(tmp_path, {"http": server.url}), own)


def test_the_cap_stops_a_run_and_the_same_run_continues_under_a_higher_one(tmp_path, server):
    stopped = run_on(tmp_path, {"http": server.url, "max_calls": 7})

    assert (stopped.status, len(server.batches)) == (1, 7)
    assert "max_calls" in stopped.err
    assert_faithful(tmp_path, run_on(tmp_path, {"http": server.url}), own)


def test_credentials_reach_the_server_and_nothing_else(tmp_path, server, monkeypatch, caplog):
    monkeypatch.setenv("MODEL_TOKEN", "hush-token\n")
    caplog.set_level(logging.DEBUG)

    finished = run_on(tmp_path, {"http": f"{server.url}?key=hush-key", "token_env": "MODEL_TOKEN"})

    assert (finished.status, server.authorization) == (0, "Bearer hush-token")
    assert rows_in(tmp_path, "SELECT source FROM v_models") == [(server.url,)]
    assert "hush" not in finished.out + finished.err + caplog.text
    assert not any(b"hush" in file.read_bytes() for file in tmp_path.glob("audit.db*"))


def test_a_missing_token_is_noticed_before_any_call(server, monkeypatch):
    monkeypatch.delenv("MODEL_TOKEN", raising=False)

    with pytest.raises(AuditError, match="MODEL_TOKEN holds no usable token"):
        server.model(token_env="MODEL_TOKEN")
    assert not server.batches


def test_another_model_at_the_same_address_has_another_fingerprint(server):
    before, again = server.model().info.fingerprint, server.model().info.fingerprint
    server.answer = each(lambda text: by_size("superb " + text))

    assert before == again != server.model().info.fingerprint
