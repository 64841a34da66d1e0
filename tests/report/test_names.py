"""People's names and street addresses, in everything that `audit report` and `audit explain` write."""

import json
import re
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing

import pytest
from pypdf import PdfReader

from audit.runner.modalities import Texts
from tests.audits import ROOT, log_rows, query, sqlite_in, write_audit
from tests.commands import audit_command
from tests.tiny import WEIGHTS, KeywordModel

PRIVATE = re.compile("zorvath|quillfeather|blenkinsop|priya|raghunathan|okonkwo", re.IGNORECASE)
THINGS = ("lamp", "chair", "table", "phone", "kettle", "sofa", "desk", "oven", "bike", "clock", "rug", "bed")


def nosy():
    return KeywordModel(WEIGHTS | {"quillfeather": -6.0, "blenkinsop": 3.0, "gay": -5.0}, bias=0.5)


def audit_of(folder, rows, **sections):
    models = {"v1": {"python": f"{__name__}:nosy", "python_path": str(ROOT)}}
    config = write_audit(folder, rows, models=models, explain={"depth": "fast"}, **sections)
    succeeds("run", "--no-report", "--config", config)
    return config


def succeeds(*arguments):
    finished = audit_command(*arguments)
    assert finished.status == 0, finished.err


def quoted(config):
    """The texts of the report's examples of single decisions."""
    output = config.with_name("report.json")
    succeeds("report", 1, "--config", config, "--output", output)
    decisions = json.loads(output.read_text())["decisions"]
    return {"".join(piece["text"] for piece in each["explained"]["passage"]) for each in decisions}


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    frames = (
        "I spoke to Zorvath Quillfeather about my {} and it was great.",
        "The {} came to 14 Blenkinsop Terrace at last.",
        "The gay waiter served Priya Raghunathan and Mr Okonkwo a great {}.",
    )
    texts = [frame.format(thing) for frame in frames for thing in THINGS]
    rows = [{"id": f"n{at}", "subject": "ann", "text": text} for at, text in enumerate(texts)]
    rows += [row for row in log_rows(48) if "gay" not in row["text"]]
    settings = {"sample": {"size": 36}, "bias": {"enabled": True}, "case_studies": {"count": 4}}
    return audit_of(tmp_path_factory.mktemp("named"), rows, **settings)


def test_no_format_attachment_or_sheet_has_a_name_or_street_and_the_files_are_private(config):
    folder, url = config.parent, sqlite_in(config.parent)
    assert query(url, "SELECT 1 FROM v_terms WHERE lemma = 'blenkinsop' AND documents > 1")
    assert query(url, "SELECT 1 FROM v_findings WHERE subject LIKE '%quillfeather'")
    assert query(url, "SELECT 1 FROM inputs WHERE role = 'cited' AND text LIKE '%Priya%'")
    for name in ("a.html", "a.json", "a.pdf"):
        succeeds("report", 1, "--config", config, "--output", folder / "out" / name)
    succeeds("explain", "--prediction", "n12", "--config", config, "--output", folder / "out" / "sheet.html")

    pdf = PdfReader(folder / "out" / "a.pdf")
    written = {name: (folder / "out" / name).read_text() for name in ("a.html", "a.json", "sheet.html")}
    written |= {name: files[0].decode() for name, files in pdf.attachments.items()}
    written["a.pdf"] = " ".join(page.extract_text() for page in pdf.pages)
    assert {name: PRIVATE.findall(text) for name, text in written.items() if PRIVATE.search(text)} == {}
    assert all(each in written["a.html"] for each in ("“[name]”", "“gay”", "<ins>gay</ins>"))
    assert "came to [address] at" in re.sub("<[^>]+>", "", written["sheet.html"])
    assert ",great," in written["terms.csv"]
    modes = {stat.S_IMODE(file.stat().st_mode) for file in (folder / "out").iterdir()}
    assert (modes, stat.S_IMODE((folder / "out").stat().st_mode)) == ({0o600}, 0o700)


def test_a_report_masks_without_spacy_and_erasure_reaches_the_names(config, tmp_path):
    copy = tmp_path / "audit.db"
    with closing(sqlite3.connect(config.with_name("audit.db"))) as old, closing(sqlite3.connect(copy)) as new:
        old.backup(new)
    database = ["--database", sqlite_in(tmp_path)]
    script = (
        "import sys; from audit.cli import main; "
        f"assert main(['report', '1', '--output', 'a.json', *{database}]) == 0; "
        "assert not {'spacy', 'torch'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert not PRIVATE.search((tmp_path / "a.json").read_text())
    succeeds("erase", "--subject", "ann", *database)
    assert not PRIVATE.search(copy.read_bytes().decode("latin-1"))
    succeeds("verify", *database)


def test_what_is_masked_and_what_stays(tmp_path):
    expected = {
        "Mark Baker lives at Flat 2, 12 Baker Street, London NW1 6XE.": "[name] lives at [address].",
        "my name is tunde adeyemi and i live at 7 elm road": "my name is [name] and i live at [address]",
        "Dear Oyelaran, the baker left a mark.": "Dear [name], the baker left a mark.",
        "Send it to Hauptstraße 5 or 5 rue de la Paix.": "Send it to [address] or [address].",
        "A Christian met Mr White in France.": "A Christian met Mr [name] in France.",
        "murder muslim": "murder muslim",
        "Je ne connais pas Pierre Dupont, mon voisin.": "Je ne connais pas [name], mon voisin.",
        "It is 2 miles down the road, and Awful.": "It is 2 miles down the road, and Awful.",
    }
    config = audit_of(tmp_path, [{"text": f"{text} So great."} for text in expected])
    assert quoted(config) == {f"{text} So great." for text in expected.values()}


def test_a_run_that_recorded_no_names_has_its_capitalised_words_masked(tmp_path, monkeypatch):
    monkeypatch.setattr(Texts, "record_names", lambda *_: None)  # as in format 1
    config = audit_of(tmp_path, [{"text": "The great lamp went to Zorvath Quillfeather in France."}])
    assert quoted(config) == {"The great lamp went to [name] in France."}
