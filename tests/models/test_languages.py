import pytest

from audit.models.language import Annotator
from audit.models.language_check import language_notice
from tests.adapters import rows_in, run_on
from tests.audits import ROOT

GERMAN = [
    "Die Lieferung kam viel zu spät. Das Paket war beschädigt.",
    "Ich bin mit dem neuen Sofa sehr zufrieden.",
    "Leider hat niemand auf meine Nachricht geantwortet.",
]
ENGLISH = ["Quick delivery, neat packaging, no complaints.", "Charged twice for one order.", "Awful. Avoid."]
MODEL = {"python": "tests.tiny:KeywordModel", "python_path": str(ROOT)}


def language_warnings(folder):
    return [notice for (notice,) in rows_in(folder, "SELECT notice FROM v_notices") if "language" in notice]


def test_a_log_in_another_language_leaves_a_warning(tmp_path):
    run_on(tmp_path, MODEL, [*GERMAN, ENGLISH[0]])

    [warning] = language_warnings(tmp_path)
    assert "3 of 4 texts checked are in another, chiefly 'de'" in warning


def test_a_pipeline_for_that_language_is_used_and_leaves_none(tmp_path):
    assert run_on(tmp_path, MODEL, GERMAN, explain={"spacy": "blank:de"}).status == 0

    assert not language_warnings(tmp_path)
    assert rows_in(tmp_path, "SELECT sentence FROM v_words WHERE word = 'beschädigt'") == [(1,)]


@pytest.mark.parametrize("texts", [ENGLISH + GERMAN[:1], ["ok", "!!!", "5/5", "👍", "meh"], []])
def test_english_or_wordless_texts_leave_none(annotator, texts):
    assert language_notice(texts, annotator.language) is None


def test_the_multilingual_pipeline_suits_any_log():
    assert language_notice(GERMAN, Annotator("blank:xx").language) is None
