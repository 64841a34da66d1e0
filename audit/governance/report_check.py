"""Checking the record, and a report file against it."""

import hashlib
import time
from pathlib import Path

from audit.domain.ledger import ReportFile, Verification
from audit.errors import AuditError
from audit.governance.stamp import read_stamp
from audit.governance.verification import verify_ledger
from audit.notices import log
from audit.store.database import Database
from audit.store.ledger import find_report, hash_at, head

_SECONDS_BETWEEN_LINES = 5


def verify_record(db: Database, report: Path | None = None) -> tuple[Verification, ReportFile | None]:
    """Raises at the first fault. The report comes first, since it takes no time."""
    file = _check_report(db, report) if report else None
    shown = time.monotonic()

    def advance(done: int, total: int) -> None:
        nonlocal shown
        if time.monotonic() - shown >= _SECONDS_BETWEEN_LINES:
            shown = time.monotonic()
            log.info(f"Checked {done:,} of {total:,} ledger entries")

    return verify_ledger(db, advance=advance), file


def _check_report(db: Database, path: Path) -> ReportFile:
    data = path.read_bytes()
    if (stamp := read_stamp(data)) is None:
        raise AuditError(
            f"{path} names no ledger entry, so it is not a report, or another program has saved it anew; "
            "check the original file."
        )
    entry_id, printed = stamp
    if (stored := hash_at(db, entry_id)) != printed:
        fault = (
            f"the ledger ends at entry {head(db).entry_id}, so it was shortened"
            if stored is None
            else "that entry has another hash now, so the ledger was rewritten"
        )
        raise AuditError(
            f"{path} names ledger entry {entry_id}, but {fault}, or the report is not from this database; "
            "compare it with a backup."
        )
    if file := find_report(db, hashlib.sha256(data).hexdigest()):
        return file
    raise AuditError(
        f"{path} is not a file that the ledger knows, so it was changed after it was written, or the ledger "
        "lost its last entries; check the original file."
    )
