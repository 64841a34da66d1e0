import json

import pytest

from tests.audits import write_audit
from tests.commands import audit_command


@pytest.fixture(autouse=True)
def with_a_configured_model(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_audit(tmp_path, [])


def test_the_deciding_word_heads_the_table_and_nothing_is_stored(tmp_path):
    finished = audit_command("explain", "The view was great, but the meal was awful and boring.")
    lines = finished.out.splitlines()
    assert lines[0] == "negative, probability 0.982, by v1"
    assert lines[1] == "Fewest words found that change the answer: awful boring"
    assert lines[6].split()[:4] == ["awful", "boring", "removal", "minimal"]
    assert not (tmp_path / "audit.db").exists()


def test_json_has_every_perturbation_with_offsets_into_the_text():
    text = "Très bien 👍🏽 and great but awful, boring"
    answer = json.loads(audit_command("explain", text, "--model", "v1", "--depth", "full", "--json").out)
    [explanation] = answer["explanations"]
    [best] = [each for each in explanation["perturbations"] if each["is_best"]]
    assert (
        [text[word["char_start"] : word["char_end"]] for word in best["words"]]
        == answer["words"]
        == ["awful", "boring"]
    )
    assert {each["method"] for each in explanation["perturbations"]} == {"minimal", "pos", "sentence", "mlwe"}


def test_a_text_that_nothing_moves_says_so():
    assert "No highly influential feature" in audit_command("explain", "The meal was on Monday.").out


def test_a_foil_gets_an_edit_that_reaches_it_or_the_list_of_labels():
    finished = audit_command("explain", "A great view, an awful room, a boring day.", "--foil", "positive")
    assert "This change takes positive from 0.018 to" in finished.out
    unknown = audit_command("explain", "awful", "--foil", "neutral")
    assert unknown.status == 2
    assert "positive" in unknown.err


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        [" "],
        ["text", "--prediction", "7"],
        ["text", "--output", "x.pdf"],
        ["--prediction", "7", "--json"],
    ],
)
def test_wrong_usage_gets_one_line(arguments):
    finished = audit_command("explain", *arguments)
    assert (finished.status, len(finished.err.splitlines())) == (2, 1)
