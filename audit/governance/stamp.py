"""The ledger's head as a report file carries it, so that `audit verify` can read it back."""

import re

_STAMP = re.compile(rb"explain-audit-ledger:(\d{1,18}):([0-9a-f]{64})")


def write_stamp(entry: int, digest: str) -> str:
    return f"explain-audit-ledger:{entry}:{digest}"


def read_stamp(data: bytes) -> tuple[int, str] | None:
    """The entry number and hash in a report of any format.

    A user's text can imitate a stamp. Ours precedes all text in HTML and JSON, and ends a PDF as its /ID.
    """
    found = _STAMP.findall(data)
    if not found:
        return None
    entry, digest = found[-1 if data.startswith(b"%PDF") else 0]
    return int(entry), digest.decode()
