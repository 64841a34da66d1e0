"""Texts, labels and names that have broken other tools' reports."""

import csv
import io
import re
import unicodedata

import pytest
from pypdf import PdfReader

import audit
from audit.report.passages import Piece, by_direction
from tests.reports import MARKUP, page_texts, report_file, report_json, run_on, visible_text
from tests.tiny import KeywordModel

URL = "https://example.org/" + "x" * 5000
TEXTS = [
    f"great {MARKUP}",
    "Très bien 👍🏽 naïve café, great",
    "서비스가 좋아요 🍷",
    "الخدمة ممتازة",
    f"awful {URL}",
    "=1+1 awful",
    "=1+1 dreadful",
    "great " + "night " * 150 + "awful",
    "no font has \U0010fffd",
    " ",
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return run_on(tmp_path_factory.mktemp("hard"), TEXTS, model="Odd", version=MARKUP)


@pytest.fixture(scope="module")
def html(folder):
    return report_file(folder, "html").read_text()


@pytest.fixture(scope="module")
def pdf(folder):
    return PdfReader(report_file(folder, "pdf"))


@pytest.fixture(scope="module", params=["html", "pdf"])
def text(request, html, pdf):
    return visible_text(html) if request.param == "html" else " ".join(page_texts(pdf))


def test_markup_in_a_text_label_or_model_name_is_shown_as_typed(text, html):
    assert f"great {MARKUP}" in text
    assert f"Model {MARKUP}" in text
    assert f"“{MARKUP}”" in text
    assert "<script" not in html


def test_accents_and_other_scripts_are_kept(html):
    assert all(each in visible_text(html) for each in TEXTS[1:4])


def test_right_to_left_text_is_set_from_the_right(html):
    assert '<p class="passage" dir="rtl">الخدمة ممتازة</p>' in html


def test_words_of_another_direction_are_set_apart_without_the_spaces_around_them():
    stretches = by_direction((Piece("He said الخدمة "), Piece("ممتازة", "key"), Piece(", and left.")))
    assert stretches == [
        (False, (Piece("He said "),)),
        (True, (Piece("الخدمة "), Piece("ممتازة", "key"))),
        (False, (Piece(", and left."),)),
    ]


def test_the_pdf_draws_each_character_or_gives_its_code_point(pdf):
    text = unicodedata.normalize("NFKC", " ".join(page_texts(pdf)))
    assert "no font has [U+10FFFD]" in text
    assert "No font was available" in text
    assert all(each in text or f"[U+{ord(each):04X}]" in text for each in "서비스가좋아요ممتازة")


def test_the_pdf_keeps_the_order_of_other_scripts(pdf):
    text = unicodedata.normalize("NFKC", " ".join(page_texts(pdf)))
    for written in TEXTS[2:4]:
        assert written in text or any(f"[U+{ord(each):04X}]" in text for each in written)


def test_no_word_cloud_is_empty(html):
    words = re.findall(r'aria-label="Word cloud of \w+: ([^"]*)"', html)
    assert words and all(words)


def test_no_emoji_is_smoothed_which_pdf_a_forbids(pdf):
    drawn = [each.get_object() for page in pdf.pages for each in page["/Resources"]["/XObject"].values()]
    assert not any(each["/Interpolate"].value for each in drawn if "/Interpolate" in each)


def test_a_long_address_is_shortened(text):
    assert "https://example.org/xxx" in text
    assert "x" * 100 not in text


def test_the_cut_of_a_long_text_is_shown(text):
    assert f"The model reads only 300 of this text's {len(TEXTS[7])} characters" in text
    assert "2 texts are longer than the model reads" in text


def test_a_text_that_nothing_moves_gets_no_list_of_noise(folder, text):
    [korean] = [
        each["explained"] for each in report_json(folder)["decisions"] if each["prediction_id"] == "p2"
    ]
    assert korean["marked"] is None
    assert not any(row["words"] for row in korean["features"])
    assert "No removal changed the answer" in text


def test_a_class_that_was_never_predicted_has_a_count_of_0(text):
    assert "101 0 0% – Never the answer in the sample" in text


def test_a_blank_row_is_listed_with_its_line(text):
    assert "Skipped log.jsonl, line 10" in text


def test_a_model_without_hidden_states_is_said_to_have_no_mlwe(text):
    assert "(MLWE) could not be used" in text


def test_attached_text_is_no_formula(pdf):
    rows = list(csv.DictReader(io.StringIO(pdf.attachments["terms.csv"][0].decode("utf-8-sig"))))
    assert "'=SUM(A1)" in {row["label"] for row in rows}


def test_a_notebook_shows_markup_as_typed_and_marks_the_word():
    html = audit.explain(f"awful {MARKUP}", KeywordModel(bias=0.1))._repr_html_()
    assert "<mark>awful</mark>" in html
    assert MARKUP in visible_text(html)
    assert "<script" not in html
