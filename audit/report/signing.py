"""Signing a run off: an entry in the ledger, and a PDF that shows it."""

from __future__ import annotations

import warnings
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from audit.config import Config
from audit.errors import UsageError, missing_extra
from audit.governance.checked import checked
from audit.governance.failure_limit import require_explained
from audit.governance.responses import require_complete, sign_off
from audit.notices import log
from audit.report.files import choose_format, report_path, write_report
from audit.report.pdf import PangoMissingError, load_weasyprint
from audit.store.database import Database
from audit.store.runs import get_run

if TYPE_CHECKING:
    from pyhanko.sign.signers import SimpleSigner


@dataclass(frozen=True, slots=True)
class Signatory:
    name: str
    role: str | None = None
    note: str | None = None
    key: SimpleSigner | None = None

    @property
    def certificate(self) -> str | None:
        if self.key is None or (certificate := self.key.signing_cert) is None:
            return None
        return f"{certificate.subject.human_friendly}; SHA-256 {certificate.sha256.hex()}"

    def sign(self, pdf: bytes) -> bytes:
        """A PAdES signature over the whole file, added after it so that the report stays as it was."""
        if self.key is None:
            return pdf
        from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
        from pyhanko.sign import PdfSignatureMetadata, sign_pdf
        from pyhanko.sign.fields import SigSeedSubFilter

        details = PdfSignatureMetadata("SignOff", name=self.name, subfilter=SigSeedSubFilter.PADES)
        return bytes(sign_pdf(IncrementalPdfFileWriter(BytesIO(pdf)), details, self.key).getvalue())


def sign_run(
    config: Config, db: Database, run_id: int, signatory: Signatory, output: Path | None = None
) -> Path | None:
    """Returns the PDF, or None if Pango is missing and none was asked for."""
    # A sign-off cannot be taken back, so whatever can be checked is checked first.
    require_complete(run_id, get_run(db, run_id).status)
    choose_format("pdf", output)
    if signatory.key or output:
        load_weasyprint()
    with checked(db, run_id, with_trend=True) as record:
        require_explained(record, get_run(record, run_id))  # an older release completed such runs
    sign_off(db, run_id, signatory.name, signatory.role, signatory.note, signatory.certificate)
    try:
        return write_report(
            config, db, run_id, "pdf", output or _unused_path(config, db, run_id), signatory.sign
        )
    except PangoMissingError as error:
        log.warning(str(error))
        return None


def load_certificate(file: Path, password: str | None, variable: str) -> SimpleSigner:
    """`variable` is where the password comes from, for the message."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about old algorithms that it also offers
            from pyhanko.sign.signers import SimpleSigner
    except ImportError:
        raise missing_extra("Signing with a certificate", "sign") from None
    data = file.read_bytes()
    try:
        key = SimpleSigner.load_pkcs12_data(data, (), password.encode() if password else None)
    except (ValueError, AttributeError):  # the second, if it lacks the key or the certificate
        raise UsageError(
            f"Cannot open {file}; it must be a PKCS#12 file (.p12 or .pfx) with a certificate and its key, "
            f"and {variable} must hold its password."
        ) from None
    start, end = key.signing_cert.not_valid_before, key.signing_cert.not_valid_after
    if not start <= datetime.now(UTC) <= end:
        raise UsageError(f"{file} is valid only from {start:%Y-%m-%d} to {end:%Y-%m-%d}; use a current one.")
    return key


def _unused_path(config: Config, db: Database, run_id: int) -> Path:
    """A signed file is never replaced, by a later report or by a second signer's."""
    plain = report_path(config, db, run_id, "pdf")
    paths = (plain.with_stem(f"{plain.stem}-signed" + f"-{turn}" * (turn > 1)) for turn in count(1))
    return next(path for path in paths if not path.exists())
