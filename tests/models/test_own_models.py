import runpy

import numpy as np
import pytest

from audit.errors import AuditError
from audit.models.loading import load_model
from benchmarks.recurrent import example_files, train_recurrent
from tests.adapters import TEXTS, assert_faithful, load, methods_in, rows_in, run_on
from tests.audits import ROOT
from tests.commands import audit_command
from tests.tiny import WEIGHTS, KeywordModel, reviews

FAULTS = {
    "answers[bad] = np.nan": "NaN",
    "answers = answers[:, :1]": "shape",
    "answers[bad] *= 7": "not probabilities",
    "answers[bad] /= 2": "do not sum to 1",
    "raise KeyError('password')": "The model raised KeyError.",
}


def write_module(folder, source, name="serving"):
    folder.mkdir(exist_ok=True)
    (folder / f"{name}.py").write_text(f"import numpy as np\nfrom tests.tiny import KeywordModel\n{source}")
    return {"python": f"{name}:make", "python_path": str(folder)}


@pytest.mark.parametrize("family", ["lstm", "ulmfit"])
def test_the_documented_recurrent_models_are_audited_with_mlwe(tmp_path, family):
    import torch

    rows = [{"text": text, "truth": label} for text, label in reviews(256)]
    finished = run_on(tmp_path, {"python": train_recurrent(rows, tmp_path, family, epochs=5, width=12)})

    code, saved = runpy.run_path(str(tmp_path / "networks.py")), torch.load(tmp_path / f"{family}.pt")
    network = code["BiLstm" if family == "lstm" else "Ulmfit"](*saved["sizes"]).eval()
    network.load_state_dict(saved["weights"])

    def own(text):
        [logits] = network([code["token_ids"](text, saved["words"])])
        return dict(zip(saved["labels"], logits.softmax(0).tolist(), strict=True))

    assert_faithful(tmp_path, finished, own)
    assert methods_in(tmp_path) == {"minimal", "mlwe", "pos", "sentence"}


def test_the_first_example_takes_under_30_lines():
    assert len(example_files()["lstm_model.py"].splitlines()) < 30


def test_a_model_without_hidden_states_gets_all_but_mlwe_and_the_report_says_so(tmp_path):
    run_on(tmp_path, {"python": "tests.tiny:KeywordModel", "python_path": str(ROOT)})
    audit_command("report", "--config", tmp_path / "audit.toml", "--output", tmp_path / "report.html")

    assert methods_in(tmp_path) == {"minimal", "pos", "sentence"}
    assert "hidden states" in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize(("fault", "reason"), FAULTS.items())
def test_a_bad_answer_fails_its_prediction_and_no_other(tmp_path, fault, reason):
    source = f"""
class make(KeywordModel):
    def predict(self, texts):
        answers, bad = super().predict(texts), ["dreadful" in text for text in texts]
        if any(bad):
            {fault}
        return answers
"""
    texts = (*TEXTS, *(f"great {number}" for number in range(20)))  # over 5% would fail the run
    finished = run_on(tmp_path, write_module(tmp_path, source), texts)

    assert finished.status == 0
    assert rows_in(tmp_path, "SELECT explained, failed FROM v_runs") == [(len(texts) - 1, 1)]
    [row] = rows_in(
        tmp_path, "SELECT prediction_id, probability, reason FROM v_explanations WHERE status = 'failed'"
    )
    assert row[:2] == ("p1", None)
    assert reason in row[2]
    assert "password" not in row[2]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "has no attribute 'make'"),
        ("def make(path): ...", "must take no argument"),
        ("import absent_library", "absent_library', at serving.py line 3"),
        ("raise SystemExit(2)", "SystemExit"),
        ("make = dict", "needs `labels` and a `predict"),
        ("class make(KeywordModel): labels = {'a', 'b'}", "make them a list"),
        ("class make(KeywordModel): labels = ['a', 'a']", "'a' 2 times"),
        ("class make(KeywordModel): seen_span = lambda self, text: 512", "the \\(start, end\\) characters"),
        ("class make(KeywordModel): seen_span = lambda self, text: (0, 512)", "it gave \\(0, 512\\)"),
        ("class make(KeywordModel): labels = []", "no labels"),
        ("class make(KeywordModel):\n def logit(self, text): return np.random.normal()", "dropout"),
    ],
)
def test_an_unusable_model_is_refused_with_its_cause(tmp_path, source, cause):
    with pytest.raises(AuditError, match=cause):
        load(**write_module(tmp_path, source))


def test_an_unknown_module_stops_the_command_with_one_sentence(tmp_path):
    finished = run_on(tmp_path, {"python": "no_such_module:make"})

    assert finished.status == 1
    assert "set python_path" in finished.err.splitlines()[-1]
    assert "Traceback" not in finished.err


def test_two_versions_may_have_modules_of_one_name(tmp_path):
    def version(name, bias):
        write_module(tmp_path / name, f"BIAS = {bias}", "network")
        return load(
            **write_module(tmp_path / name, "import network\nmake = lambda: KeywordModel(bias=network.BIAS)")
        )

    first, second = version("old", -9), version("new", 9)

    assert first.classifier.predict([""]).argmax() == 0
    assert second.classifier.predict([""]).argmax() == 1


def test_the_fingerprint_follows_the_weights_and_not_the_use():
    def fingerprint(classifier):
        return load_model("v1", classifier).info.fingerprint

    used = KeywordModel(dict(reversed(WEIGHTS.items())))
    used.calls = 17

    assert fingerprint(KeywordModel()) == fingerprint(used)
    assert fingerprint(KeywordModel()) != fingerprint(KeywordModel(WEIGHTS | {"zebra": 0.001}))
    assert fingerprint(KeywordModel()) != fingerprint(KeywordModel(bias=0.5))


def test_two_factories_that_differ_only_on_long_texts_are_two_models(tmp_path):
    source = """
class Cut(KeywordModel):
    def __init__(self, limit):
        super().__init__()
        self.limit = limit
    def logit(self, text):
        return super().logit(text[: self.limit])
make, longer = lambda: Cut(500), lambda: Cut(900)
"""
    first = write_module(tmp_path, source)
    second = first | {"python": "serving:longer"}
    assert load(**first).info.fingerprint != load(**second).info.fingerprint


def test_a_model_that_cannot_take_an_empty_text_is_told_so(tmp_path):
    model = write_module(tmp_path, "class make(KeywordModel):\n def logit(self, text): return 1 / len(text)")
    assert "fails on an empty text (ZeroDivisionError" in run_on(tmp_path, model, ["hello"]).err


def test_labels_that_are_numbers_become_text():
    classifier = KeywordModel()
    classifier.labels = np.array([101, 7])

    assert load_model("v1", classifier).info.label_set.labels == ("101", "7")
