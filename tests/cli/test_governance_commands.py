import shutil
from datetime import UTC, datetime, timedelta
from itertools import product
from pathlib import Path

import pytest

from audit.cli.governance import PASSWORD_VARIABLE
from audit.governance.responses import list_sign_offs, tripping_findings
from audit.store.database import open_database
from tests.audits import log_rows, write_audit
from tests.commands import audit_command
from tests.records import add_full_run
from tests.stored import execute, rows

DANA = ("--by", "Dana", "--reason", "It is in hand.")


@pytest.fixture
def db(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with open_database("sqlite:///audit.db", create=True) as database:
        add_full_run(database)
        yield database


def refusal(*arguments, status=1):
    done = audit_command(*arguments)
    assert done.status == status, done
    return done.err


def write_certificate(path, days_left=30):
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import pkcs12

    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=Eli Example")
    start, end = (datetime.now(UTC) + timedelta(days=days) for days in (-100, days_left))
    usage = x509.KeyUsage(True, True, *[False] * 7)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, start, end).add_extension(usage, True)
    certificate, locked = builder.sign(key, hashes.SHA256()), serialization.BestAvailableEncryption(b"sesame")
    Path(path).write_bytes(pkcs12.serialize_key_and_certificates(b"eli", key, certificate, None, locked))


def test_an_acceptance_needs_a_name_a_reason_and_an_expiry(db):
    assert "--expires" in refusal("respond", 1, "accept", *DANA, status=2)
    assert "--by" in refusal("respond", 1, "dispute", "--by", " ", "--reason", "No.", status=2)
    assert "not a clear time" in refusal("respond", 1, "accept", *DANA, "--expires", "1/2/2099", status=2)
    assert audit_command("respond", 1, "accept", *DANA, "--expires", "2099-01-31").status == 0
    assert [each.subject for each in tripping_findings(db, 1, "low")] == ["zebediah"]
    assert "accepted by Dana until 2099-01-31" in audit_command("findings").out


def test_a_signed_pdf_is_valid_shows_its_signer_and_verifies_until_a_byte_changes(db, monkeypatch):
    from pyhanko.pdf_utils.reader import PdfFileReader
    from pyhanko.sign.validation import validate_pdf_signature
    from pyhanko_certvalidator import ValidationContext
    from pypdf import PdfReader

    write_certificate("eli.p12")
    write_certificate("old.p12", days_left=-1)
    signing = ("sign", 1, "--by", "Eli Example", "--role", "Compliance officer", "--certificate")
    assert PASSWORD_VARIABLE in refusal(*signing, "eli.p12", status=2)
    monkeypatch.setenv(PASSWORD_VARIABLE, "sesame")
    assert "use a current one" in refusal(*signing, "old.p12", status=2)
    assert list_sign_offs(db, 1) == []

    assert audit_command(*signing, "eli.p12").status == 0
    [pdf] = Path("reports").glob("*-signed.pdf")
    with pdf.open("rb") as file:
        [signature] = PdfFileReader(file).embedded_signatures
        status = validate_pdf_signature(signature, ValidationContext([signature.signer_cert]))
    assert status.bottom_line and status.coverage.name == "ENTIRE_FILE"
    assert signature.signer_cert.sha256.hex() in list_sign_offs(db, 1)[0].certificate
    assert any("Eli Example" in page.extract_text() for page in PdfReader(pdf).pages)

    assert "is the report of run 1" in audit_command("verify", pdf).out
    pdf.write_bytes(pdf.read_bytes() + b"\n")
    assert "changed after it was written" in refusal("verify", pdf)


def test_an_altered_run_cannot_be_signed(db):
    execute(db, "UPDATE findings SET status = 'not_confirmed'")
    assert "altered in the table findings" in refusal("sign", 1, "--by", "Eli")
    assert "altered in the table findings" in refusal("verify")
    assert list_sign_offs(db, 1) == []


def test_a_report_reveals_a_chain_that_was_shortened_or_rewritten(db):
    db.engine.dispose()
    shutil.copy("audit.db", "earlier.db")
    earlier = ("--database", "sqlite:///earlier.db")
    audit_command("respond", 1, "dispute", *DANA)
    audit_command("report", "--output", "report.json")
    assert audit_command("verify", "report.json").status == 0

    assert audit_command("verify", *earlier).status == 0
    assert "shortened" in refusal("verify", "report.json", *earlier)
    audit_command("respond", 1, "resolve", *DANA, *earlier)
    assert "rewritten" in refusal("verify", "report.json", *earlier)
    assert "not a report" in refusal("verify", __file__)


def test_erasing_names_the_reports_and_the_next_report_is_without_the_text(db):
    audit_command("report", "--output", "before.html")
    assert "xylophonic" in Path("before.html").read_text()
    hold = audit_command("hold", *DANA).out.split()[1]
    assert "It is in hand." in audit_command("hold").out
    assert f"--release {hold}" in refusal("erase", "--subject", "customer-ann")
    audit_command("hold", "--release", hold, *DANA)

    out = audit_command("erase", "--subject", "customer-ann").out
    assert "Erased 1 stored prediction from run 1." in out and str(Path("before.html").absolute()) in out
    assert audit_command("verify", "before.html").status == 0
    assert audit_command("report", "--output", "after.html").status == 0
    assert "xylophonic" not in Path("after.html").read_text()
    assert "check the spelling" in audit_command("erase", "--prediction", "mistyped").err
    assert "--prediction" in refusal("erase", status=2)


def test_erasing_says_which_ids_matched_nothing_and_which_texts_it_could_not_search(db):
    done = audit_command("erase", "--prediction", "b", "--prediction", "typo", "--subject", "customer-ann")
    assert "Erased 2 stored predictions" in done.out
    assert done.err.count("check the spelling") == 1 and "'typo'" in done.err
    assert "the 1 stored text with no subject" in done.err


def test_nothing_is_pruned_until_a_period_is_set(db):
    assert "retention.days" in refusal("prune", status=2)
    assert "choose one of reviews" in refusal("prune", "--days", 1, status=2)
    Path("audit.toml").write_text('name = "reviews"\n[retention]\ndays = 1')
    assert (
        "Would prune 1 stored prediction" in audit_command("prune", "--before", "2026-01-02", "--dry-run").out
    )
    assert rows(db, "SELECT erased FROM v_runs") == [(0,)]
    assert audit_command("prune").status == 0
    assert rows(db, "SELECT erased FROM v_runs") == [(3,)]
    assert audit_command("report", "--format", "html").status == 0


def test_after_a_real_run_an_erased_text_is_nowhere_in_the_file_and_does_not_come_back(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    things = product(("zibeline", "kibbeling", "room"), ("awful", "great", "cold", "late"))
    texts = [f"Mr Quorvath Blenkinsop found the {thing} {verdict}." for thing, verdict in things]
    log = log_rows(10)
    log += [log[0] | {"id": f"own-{n}", "text": text, "subject": "a-person"} for n, text in enumerate(texts)]
    write_audit(tmp_path, log, explain={"depth": "fast"}, bias={"enabled": True}, case_studies={"count": 2})
    words = ["quorvath", "blenkinsop", "zibeline", "kibbeling", "a-person", "own-0"]

    def left():
        data = b"".join(file.read_bytes() for file in tmp_path.glob("audit.db*")).lower()
        return [word for word in words if word.encode() in data]

    assert audit_command("run", "--no-report").status == 0
    assert left() == words
    assert "quorvath" in audit_command("sql", "SELECT subject FROM v_findings").out
    assert audit_command("erase", "--subject", "a-person").status == 0
    assert left() == []
    assert "explained 10 of 10" in audit_command("run", "--no-report").out
    assert audit_command("explain", "--prediction", "own-0").status == 1
    assert left() == []
    assert audit_command("verify").status == 0
