"""What people say about a run: responses to its findings, and sign-offs."""

from dataclasses import replace
from datetime import datetime
from typing import cast

from sqlalchemy import Connection, func, select

from audit.checks.registry import measure_of
from audit.domain.classifier import LabelSet
from audit.domain.findings import SEVERITIES, Finding, Severity
from audit.domain.ledger import ERASED, Action, Response, SignOff, TrackedFinding, Trend
from audit.errors import AuditError, UsageError
from audit.store.database import Database, now
from audit.store.inputs import read_spec
from audit.store.ledger import append_entry
from audit.store.results import read_findings
from audit.store.rows import AnyRow, insert, value_of
from audit.store.schema import findings, ledger, responses, runs, sign_offs

_Identity = tuple[str | None, ...]


def respond(
    db: Database,
    finding_id: int,
    action: Action,
    responder: str,
    reason: str,
    expires_at: datetime | None = None,
) -> Finding:
    """It holds for the same finding in every run of the audit, until it expires or another follows.

    An acceptance also ends where the finding has grown.
    """
    with db.writing() as connection:
        query = select(findings.c.run_id).where(findings.c.finding_id == finding_id)
        if not 0 < finding_id < 2**31 or (run_id := connection.scalar(query)) is None:
            raise UsageError(f"There is no finding {finding_id}; `audit findings` lists them.")
        require_complete(run_id, _status(connection, run_id))
        if expires_at is not None and expires_at <= now(connection):
            raise UsageError("The response would have expired already; give a time in the future.")
        with append_entry(connection, "response", run_id) as entry_id:
            row = {"entry_id": entry_id, "finding_id": finding_id, "action": action, "responder": responder}
            insert(connection, responses, [row | {"reason": reason, "expires_at": expires_at}])
        return read_findings(connection, run_id)[finding_id]


def track_findings(db: Database, run_id: int) -> list[TrackedFinding]:
    """Every test of the run, then the previous run's findings that a test under another name ruled out.

    A finding is gone only if it was tested again, is not confirmed, and is now smaller than it was.
    """
    with db.reading() as connection:
        run = connection.execute(select(runs).where(runs.c.run_id == run_id)).one()
        current = read_findings(connection, run_id)
        before = _confirmed(connection, run.previous_run_id)
        answered = _responses(connection, run.audit)
        models = read_spec(connection, run_id).models
        models_before = read_spec(connection, run.previous_run_id).models if before else ()
    label_set = next(model.label_set for model in models if model.version == run.model_version)
    behaved = {model.version: model.behaviour for model in models_before}
    unchanged = {model.version for model in models if model.behaviour == behaved.get(model.version)}

    def track(finding_id: int, finding: Finding, trend: Trend | None) -> TrackedFinding:
        # Two versions that differed still do, though this run's texts may not show it.
        versions = {finding.model_version, finding.baseline_version}
        if trend == "gone" and measure_of(finding).per_version and versions <= unchanged:
            trend = None
        response = answered.get(finding_id) or answered.get(_identity(finding))
        return TrackedFinding(finding_id, finding, trend, response)

    earlier = {identity: each for identity, (_, each) in before.items()}
    tested = set(map(_identity, current.values()))
    ruled_out = (
        track(key, each, "gone")
        for identity, (key, each) in before.items()
        if identity not in tested
        and run.status == "complete"
        and any(_rules_out(later, each, label_set) for later in current.values())
    )
    return [
        *(track(key, each, _trend(each, earlier.get(_identity(each)))) for key, each in current.items()),
        *(each for each in ruled_out if each.trend),
    ]


def unchecked_findings(db: Database, run_id: int) -> list[TrackedFinding]:
    """The previous run's findings that this one could neither confirm nor rule out. They may still hold."""
    with db.reading() as connection:
        run = connection.execute(select(runs).where(runs.c.run_id == run_id)).one()
        before = _confirmed(connection, run.previous_run_id)
    if not before or run.status != "complete":
        return []
    settled = {_identity(each.finding) for each in track_findings(db, run_id) if each.trend}
    still_open = {finding_id for identity, (finding_id, _) in before.items() if identity not in settled}
    return [each for each in track_findings(db, run.previous_run_id) if each.finding_id in still_open]


def tripping_findings(db: Database, run_id: int, severity: Severity) -> list[Finding]:
    """What fails `--fail-on`: confirmed, at least this severe, and not accepted."""
    return [
        each.finding
        for each in track_findings(db, run_id)
        if each.trend in ("new", "recurring")
        and each.finding.severity in SEVERITIES[SEVERITIES.index(severity) :]
        and not each.is_accepted
    ]


def sign_off(
    db: Database,
    run_id: int,
    signer: str,
    role: str | None = None,
    note: str | None = None,
    certificate: str | None = None,
) -> None:
    """Repeating the ledger's last entry, as when its PDF could not be written, adds nothing."""
    row = {"signer": signer, "role": role, "note": note, "certificate": certificate}
    last = select(func.max(ledger.c.entry_id)).correlate(None).scalar_subquery()
    repeated = select(sign_offs).filter_by(**row).join(ledger)
    with db.writing() as connection:
        require_complete(run_id, _status(connection, run_id))
        if not connection.scalar(repeated.where(ledger.c.run_id == run_id, ledger.c.entry_id == last)):
            with append_entry(connection, "sign-off", run_id) as entry_id:
                insert(connection, sign_offs, [row | {"entry_id": entry_id}])


def list_sign_offs(db: Database, run_id: int) -> list[SignOff]:
    query = (
        select(sign_offs, ledger.c.recorded_at.label("signed_at"))
        .join(ledger)
        .where(ledger.c.run_id == run_id)
    )
    with db.reading() as connection:
        return [value_of(SignOff, row) for row in connection.execute(query.order_by(sign_offs.c.entry_id))]


def require_complete(run_id: int, status: str | None) -> None:
    if status != "complete":
        raise AuditError(f"Run {run_id} is not complete, so nothing in it is final; finish it first.")


def _identity(finding: Finding | AnyRow) -> _Identity:
    versions = (finding.model_version, finding.baseline_version)
    by_version = versions if measure_of(cast(Finding, finding)).per_version else ()  # a row serves as well
    return finding.kind, finding.measure, finding.subject, finding.label, *by_version


def _trend(finding: Finding, earlier: Finding | None) -> Trend | None:
    if finding.is_fix:
        return "fixed"
    if finding.status == "confirmed":
        return "recurring" if earlier else "new"
    return "gone" if earlier and finding.status == "not_confirmed" and not _allows(finding, earlier) else None


def _allows(later: Finding, earlier: Finding) -> bool:
    """Whether the later interval still holds the earlier effect, so that the test was merely too weak."""
    if later.ci_low is None or later.ci_high is None or earlier.effect is None:
        return False
    effect = earlier.effect if later.label == earlier.label else -earlier.effect
    return later.ci_low <= effect <= later.ci_high


def _rules_out(later: Finding, earlier: Finding, label_set: LabelSet) -> bool:
    # A swap test of two classes is named after the one that the term raises, however slightly.
    return (
        measure_of(earlier).subject == "term"
        and later.status != "insufficient_data"
        and _identity(replace(later, label=earlier.label)) == _identity(earlier)
        and later.label in label_set.classes
        and label_set.rivals(later.label) == (earlier.label,)
        and not _allows(later, earlier)
    )


def _confirmed(connection: Connection, run_id: int | None) -> dict[_Identity, tuple[int, Finding]]:
    if run_id is None:
        return {}
    return {
        _identity(each): (finding_id, each)
        for finding_id, each in read_findings(connection, run_id).items()
        if each.is_adverse and each.subject != ERASED
    }


def _responses(connection: Connection, audit: str) -> dict[_Identity | int, Response]:
    """The latest for each identity, or for each id where the subject has been erased."""
    identity = findings.c["kind", "measure", "subject", "label", "model_version", "baseline_version"]
    query = (
        select(*identity, findings.c.effect, responses, ledger.c.recorded_at.label("responded_at"))
        .select_from(
            responses.join(findings).join(runs).join(ledger, ledger.c.entry_id == responses.c.entry_id)
        )
        .where(runs.c.audit == audit)
        .order_by(responses.c.entry_id)
    )
    moment = now(connection)
    return {
        row.finding_id if row.subject is None else _identity(row): value_of(
            Response, row, expired=row.expires_at is not None and row.expires_at <= moment
        )
        for row in connection.execute(query).all()
    }


def _status(connection: Connection, run_id: int) -> str | None:
    return connection.scalar(select(runs.c.status).where(runs.c.run_id == run_id))
