"""The record: its chain, and what people add to it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from audit.domain.findings import Finding

Action = Literal["accepted", "disputed", "resolved"]
Trend = Literal["new", "recurring", "gone", "fixed"]

ERASED = "[erased]"  # stands for a finding's subject that only erased texts supplied
ACCEPTED_GROWTH = 0.05  # leaves room for the chance differences between two samples


@dataclass(frozen=True, slots=True)
class Head:
    """The newest entry, whose hash depends on everything before it."""

    entry_id: int
    hash: str


@dataclass(frozen=True, slots=True)
class Response:
    action: Action
    responder: str
    reason: str
    responded_at: datetime
    expires_at: datetime | None = None
    expired: bool = False
    effect: float | None = None  # of the finding as the responder saw it


@dataclass(frozen=True, slots=True)
class TrackedFinding:
    """A finding beside the same test in the audit's previous run, and the latest response to it."""

    finding_id: int
    finding: Finding
    trend: Trend | None  # None: not confirmed now, and not shown to be gone
    response: Response | None

    @property
    def is_accepted(self) -> bool:
        """`v_confirmed_findings.is_accepted` says the same in SQL."""
        response = self.response
        return bool(response and response.action == "accepted" and not (response.expired or self.has_grown))

    @property
    def has_grown(self) -> bool:
        """Beyond what was accepted: by five points, to twice the size, or in the other direction."""
        if self.response is None or self.response.action != "accepted":
            return False
        was, now = self.response.effect or 0, self.finding.effect or 0
        return was * now < 0 or abs(now) > min(abs(was) + ACCEPTED_GROWTH, 2 * abs(was))


@dataclass(frozen=True, slots=True)
class SignOff:
    signer: str
    signed_at: datetime
    role: str | None = None
    note: str | None = None
    certificate: str | None = None  # its subject and SHA-256 fingerprint


@dataclass(frozen=True, slots=True)
class ReportFile:
    run_id: int
    path: str
    format: str
    sha256: str
    written_at: datetime
    head: Head  # the one printed in it


@dataclass(frozen=True, slots=True)
class Hold:
    hold_id: int
    audit: str | None  # None: every audit
    placed_by: str
    reason: str
    placed_at: datetime


@dataclass(frozen=True, slots=True)
class Erasure:
    predictions: int  # stored copies, over all runs
    runs: tuple[int, ...]
    reports: tuple[str, ...]  # files that quoted them or may list their words
    unscrubbed: str | None = None  # why the database's files may still hold the old bytes
    unmatched: tuple[str, ...] = ()  # the ids and subjects that no stored row has
    anonymous: int = 0  # stored texts with no subject, which a search for one cannot reach


@dataclass(frozen=True, slots=True)
class Verification:
    head: Head
    runs: int
    erased: int  # predictions
    unfinished: tuple[int, ...]  # runs that no entry covers yet
