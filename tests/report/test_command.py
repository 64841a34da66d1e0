"""`audit report`: where it writes, what it refuses, and a user's own look."""

import hashlib
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from audit.store.runs import claim_run, fail_run
from tests import records
from tests.audits import query, sqlite_in
from tests.commands import audit_command
from tests.reports import database_in, report_file, report_text


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with database_in(tmp_path) as db:
        records.add_full_run(db, audit="../reviews", settings={"purpose": "As it was run.", "owner": "Risk"})


def test_it_needs_no_model_log_or_torch_and_the_ledger_learns_of_the_file(tmp_path):
    code = (
        "import sys, audit.cli as c; c.main(['report', '--format=html']); assert 'torch' not in sys.modules"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    file = Path(printed.strip())
    assert list((tmp_path / "reports").iterdir()) == [file]
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    assert query(sqlite_in(tmp_path), "SELECT path, sha256 FROM v_reports") == [(str(file), digest)]


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["9"], 2, "There is no run 9"),
        (["--output", "audit.db"], 2, "does not end in .pdf, .html or .json"),
        (["--output", "x.html", "--format", "json"], 2, "does not end in .json"),
        (["--output", "audit.db/x.html"], 1, "Cannot write audit.db/x.html"),
        (["--database", "sqlite:///other.db"], 1, "There is no database"),
    ],
)
def test_a_mistake_gets_one_sentence(tmp_path, arguments, status, cause):
    finished = audit_command("report", *arguments)
    assert (finished.status, finished.err.count("\n")) == (status, 1)
    assert cause in finished.err
    assert query(sqlite_in(tmp_path), "SELECT * FROM v_reports") == []


def test_a_newer_run_that_failed_is_not_passed_over_in_silence(tmp_path):
    with database_in(tmp_path) as db:
        spec = records.spec("../reviews", identity="other")
        fail_run(db, claim_run(db, spec, records.sample()).lease, "The disk is full.")
    finished = audit_command("report", "--format", "json")
    assert finished.out.strip().endswith("run-1.json")
    assert "Run 2" in finished.err


def test_purpose_and_owner_come_from_the_audits_own_configuration_or_else_the_run(tmp_path):
    for name, purpose in (("../reviews", "Corrected."), ("another", "As it was run.")):
        (tmp_path / "audit.toml").write_text(f'name = "{name}"\npurpose = "Corrected."')
        assert f"Purpose {purpose} Owner Risk" in report_text(tmp_path)


def test_a_logo_styles_and_a_section_can_be_ones_own(tmp_path):
    (tmp_path / "audit.toml").write_text('[report]\nlogo = "logo.png"\ntemplates = "look"')
    Image.new("RGB", (8, 8)).save(tmp_path / "logo.png")
    (tmp_path / "look" / "sections").mkdir(parents=True)
    (tmp_path / "look" / "custom.css").write_text("@media print{#summary>p{color:#402060}}")
    section = '{% include "default/sections/method.html.j2" %}<p>Policy 7 covers run {{ run.run_id }}.</p>'
    (tmp_path / "look" / "sections" / "method.html.j2").write_text(section)
    html = report_file(tmp_path, "html").read_text()
    for part in (
        'class="logo" src="data:image/png',
        "#summary>p{color:#402060}",
        "Policy 7 covers run 1.",
        "T-EBAnO",
    ):
        assert part in html


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ('logo = "none.png"', "Cannot read the logo"),
        ('logo = "audit.db"', "is not a .png"),
        ('templates = "none"', "does not exist"),
        ('templates = "."', "line 1 of quotes.html.j2"),
    ],
)
def test_a_faulty_look_is_named(tmp_path, setting, cause):
    (tmp_path / "audit.toml").write_text(f"[report]\n{setting}")
    (tmp_path / "quotes.html.j2").write_text("{% if %}")
    finished = audit_command("report", "--format", "html")
    assert finished.status == 2
    assert cause in finished.err
