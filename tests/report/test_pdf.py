import csv
import io
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from audit.governance.verification import read_stamp
from tests.audits import query, sqlite_in
from tests.commands import audit_command
from tests.reports import page_texts, report_file


@pytest.fixture(scope="module")
def file(crowded):
    return report_file(crowded, "pdf")


@pytest.fixture(scope="module")
def pdf(file):
    return PdfReader(file)


@pytest.fixture(scope="module")
def pages(pdf):
    return page_texts(pdf)


@pytest.fixture(scope="module")
def starts(pdf):
    """Each bookmarked section's page, counted from 1."""
    marks = (mark for mark in pdf.outline if not isinstance(mark, list))
    return {mark.title: pdf.get_destination_page_number(mark) + 1 for mark in marks}


def test_it_is_tagged_pdf_a_3(pdf):
    root = pdf.root_object
    assert (pdf.xmp_metadata.pdfaid_part, pdf.xmp_metadata.pdfaid_conformance) == ("3", "A")
    assert root["/MarkInfo"]["/Marked"]
    assert root["/StructTreeRoot"]["/K"]
    assert root["/Lang"] == "en"


def test_every_finding_and_term_score_is_attached(pdf, crowded):
    for name, view in (("findings.csv", "v_findings"), ("terms.csv", "v_terms")):
        rows = list(csv.DictReader(io.StringIO(pdf.attachments[name][0].decode("utf-8-sig"))))
        assert [(len(rows),)] == query(sqlite_in(crowded), f"SELECT count(*) FROM {view}")


def test_the_summary_is_one_page_and_the_body_about_twenty_however_much_was_found(starts, pages):
    assert "What to do" in pages[0]
    assert starts["Contents"] == 2
    assert starts["A Appendix"] <= 22


def test_the_contents_give_each_sections_page(starts, pages):
    for title, page in starts.items():
        if title[0].isdigit():
            after = pages[1].partition(title.partition(" ")[2])[2]
            assert after.lstrip(" .").split()[0] == str(page)


def test_each_page_carries_its_number_and_the_ledgers_head(file, pages, crowded):
    entry, digest = read_stamp(file.read_bytes())
    assert query(sqlite_in(crowded), f"SELECT hash FROM v_ledger WHERE entry_id = {entry}") == [(digest,)]
    for number, page in enumerate(pages, 1):
        assert digest in page
        assert f"Page {number} of {len(pages)}" in page


def test_one_decision_fits_one_page_in_plain_words(audited, tmp_path):
    for name in ("audit.toml", "log.jsonl"):
        (tmp_path / name).write_bytes((audited / name).read_bytes())
    sheet = tmp_path / "sheet.pdf"
    finished = audit_command(
        "explain", "--prediction", "p0", "--output", sheet, "--config", tmp_path / "audit.toml"
    )
    assert finished.status == 0, finished.err
    [page] = page_texts(PdfReader(sheet))
    [(fact, foil)] = query(sqlite_in(tmp_path), "SELECT fact, foil FROM v_case_studies")
    assert f"The program's answer is “{fact}”" in page
    assert f"the program answers “{foil}”" in page
    assert not any(term in page for term in ("nPIR", "FIS", "feature", "foil", ">", "<"))


def test_without_pango_the_html_is_written_and_the_message_gives_the_command(audited, tmp_path, monkeypatch):
    (tmp_path / "weasyprint.py").write_text("print('advice')\nraise OSError('cannot load library libpango')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    command = ("report", "--config", audited / "audit.toml")
    both, pdf = audit_command(*command), audit_command(*command, "--format", "pdf")
    assert (both.status, pdf.status) == (0, 1)
    assert Path(both.out.strip()).read_text().lstrip().startswith("<!doctype html>")
    assert all("install" in each.err and "pango" in each.err for each in (both, pdf))
