import os
import shutil
from datetime import date, timedelta

import pytest

import audit
from audit.models import loading
from tests.audits import log_rows, write_log
from tests.tiny import WEIGHTS, KeywordModel


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_an_object_explains_a_text_and_the_result_displays_itself():
    result = audit.explain("The <b>meal</b> was awful.", KeywordModel(bias=0.01))
    assert isinstance(result, audit.TextExplanation)
    assert (result.label, result.words) == ("negative", ("awful",))
    assert result.probabilities["negative"] == result.probability == pytest.approx(0.982, abs=1e-3)
    assert "awful" in result._repr_html_()
    assert "<b>meal" not in result._repr_html_()


def test_a_folder_is_loaded_once_until_its_files_change(tmp_path, tiny_bert, monkeypatch):
    folder, loads, load_model = shutil.copytree(tiny_bert, tmp_path / "model"), [], loading.load_model
    monkeypatch.setattr(loading, "load_model", lambda *arguments: loads.append(1) or load_model(*arguments))
    assert [audit.explain(text, folder).label for text in ("great film", "awful film")] == [
        "positive",
        "negative",
    ]
    assert len(loads) == 1
    os.utime(folder / "config.json")
    audit.explain("great film", folder)
    assert len(loads) == 2


def test_a_run_compares_two_objects_and_returns_typed_values(tmp_path):
    log = write_log(tmp_path, log_rows(40, step=timedelta(hours=2)))
    contrary = KeywordModel({word: -weight for word, weight in WEIGHTS.items()})
    config = audit.Config().override(bias={"enabled": False}, case_studies={"count": 0})
    arguments = {
        "log": log,
        "model": contrary,
        "baseline": KeywordModel(),
        "since": date(2026, 6, 2),
        "report": False,
    }

    result = audit.run(config, **arguments, depth="fast", workers=2)

    assert isinstance(result, audit.RunResult)
    assert (result.summary.explained, result.reports, result.repeated) == (28, (), False)
    assert {finding.kind for finding in result.at_least("high")} == {"model_drift"}
    assert audit.run(config, **arguments, depth="fast").repeated
