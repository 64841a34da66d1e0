"""A run's life: claimed, continued after a crash, then finished into the ledger or failed."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, case, delete, exists, func, or_, select, update

from audit.domain.logs import Sample, Window
from audit.domain.runs import Claim, Lease, RunSpec, RunSummary
from audit.errors import AuditError, UsageError
from audit.store import leases
from audit.store.database import Database, now
from audit.store.inputs import add_run, read_sample, read_spec
from audit.store.ledger import append_entry
from audit.store.outcomes import forget_unexplained
from audit.store.rows import AnyRow, value_of
from audit.store.schema import inputs, outcomes, runs, spare_rows
from audit.store.tombstones import read_tombstones

TOO_MANY_FAILURES = "Too many texts could not be scored"  # how such a run's reason begins

_SAMPLED = (inputs.c.run_id == runs.c.run_id) & (inputs.c.role == "sampled")


def _counted(*conditions: ColumnElement[bool]) -> ColumnElement[int]:
    return select(func.count()).select_from(inputs).where(_SAMPLED, *conditions).scalar_subquery()


# As `v_runs` has them, but from the tables: the ledger does not vouch for a view's definition.
_summaries = select(
    *runs.c["run_id", "audit", "kind", "status", "reason", "model_version", "baseline_version"],
    *runs.c["started_at", "finished_at", "window_start", "window_end", "population"],
    _counted().label("sampled"),
    _counted(inputs.c.status == "explained").label("explained"),
    (_counted(inputs.c.status == "skipped") + runs.c.rejected).label("skipped"),
    _counted(inputs.c.status == "failed").label("failed"),
    _counted(inputs.c.prediction_id.is_(None)).label("erased"),
    case((select(inputs.c.is_image).where(_SAMPLED).limit(1).scalar_subquery(), "image"), else_="text").label(
        "modality"
    ),
).subquery()


@dataclass(frozen=True, slots=True)
class Attempts:
    """One version's attempts to score some texts. A skipped one was not tried."""

    tried: int
    failed: int
    reason: str | None  # of one that failed or, with none, of one that was skipped


def claim_run(
    db: Database, spec: RunSpec, sample: Sample, lease_seconds: float = leases.DEFAULT_SECONDS
) -> Claim:
    """Find the run that this one would repeat, or store a new one. A continued run keeps its sample."""
    with db.writing() as connection:
        if spec.kind == "audit" and (claim := _claim_earlier(connection, spec, sample, lease_seconds)):
            return claim
        is_erased = read_tombstones(connection, spec.audit)
        if any(map(is_erased, (*(row.prediction for row in sample.rows), *sample.pool, *sample.mentions))):
            raise AuditError(
                "A row of this sample has just been erased; repeat the command to draw one without it."
                if spec.kind == "audit"
                else "That prediction was erased or pruned, so it is not stored again."
            )
        previous = _previous_id(connection, spec.audit, spec.window, sample) if spec.kind == "audit" else None
        run_id = add_run(connection, spec, sample, previous)
        return Claim("new", run_id, leases.take(connection, "run", run_id, lease_seconds))


def finish_run(db: Database, lease: Lease) -> RunSummary:
    """Drop the rows that no result cites, and enter the run in the ledger. It never changes again."""
    with leases.holding(db, lease) as connection:
        connection.execute(delete(spare_rows).where(spare_rows.c.run_id == lease.number))
        close_run(connection, lease.number, "complete", None)
        with append_entry(connection, "run", lease.number):
            pass
        return _summary(connection, lease.number)


def fail_run(db: Database, lease: Lease, reason: str) -> None:
    """What was committed stays, and the same command continues from there."""
    with leases.holding(db, lease) as connection:
        close_run(connection, lease.number, "failed", reason)


def close_run(connection: Connection, run_id: int, status: str, reason: str | None) -> None:
    _set(connection, run_id, status=status, reason=reason, finished_at=now(connection))
    leases.release(connection, f"run {run_id}")


def saved_outcomes(db: Database, run_id: int) -> set[tuple[str, str]]:
    """The pairs of prediction id and model version that are no longer pending."""
    query = select(inputs.c.prediction_id, outcomes.c.model_version).join(outcomes)
    with db.reading() as connection:
        rows = connection.execute(query.where(inputs.c.run_id == run_id, inputs.c.role == "sampled"))
        return {(row.prediction_id, row.model_version) for row in rows}


def count_attempts(db: Database, run_id: int) -> dict[str, Attempts]:
    """Of the sampled predictions, by model version."""
    keys = (outcomes.c.model_version, outcomes.c.status)
    query = select(*keys, func.count(), func.min(outcomes.c.reason)).join(inputs).group_by(*keys)
    with db.reading() as connection:
        rows = connection.execute(query.where(inputs.c.run_id == run_id, inputs.c.role == "sampled")).all()
    counts = Counter({(version, status): count for version, status, count, _ in rows})
    reasons = {(version, status): reason for version, status, _, reason in rows}
    return {
        version: Attempts(
            counts[version, "explained"] + counts[version, "failed"],
            counts[version, "failed"],
            reasons.get((version, "failed")) or reasons.get((version, "skipped")),
        )
        for version, _ in sorted(counts)
    }


def list_runs(db: Database, audit: str | None = None) -> list[RunSummary]:
    """Oldest first."""
    with db.reading() as connection:
        return _read_summaries(connection, *([] if audit is None else [_summaries.c.audit == audit]))


def get_run(db: Database, run_id: int) -> RunSummary:
    with db.reading() as connection:
        return _summary(connection, run_id)


def latest_run(db: Database, audit: str | None = None) -> RunSummary:
    """The newest complete audit: of this name if there is one, otherwise of any."""
    order = ((runs.c.audit == (audit or "")).desc(), runs.c.run_id.desc())
    query = select(runs.c.run_id).where(runs.c.kind == "audit", runs.c.status == "complete").order_by(*order)
    with db.reading() as connection:
        if (run_id := connection.scalar(query.limit(1))) is None:
            raise AuditError(f"{db.name} holds no complete audit; `audit runs` lists what it has.")
        return _summary(connection, run_id)


def previous_run(db: Database, audit: str, before: int) -> RunSummary | None:
    """The complete audit that run `before` is compared with."""
    query = select(runs.c.previous_run_id).where(runs.c.run_id == before, runs.c.audit == audit)
    with db.reading() as connection:
        run_id = connection.scalar(query)
        return None if run_id is None else _summary(connection, run_id)


def run_before(db: Database, audit: str, window: Window, sample: Sample) -> RunSummary | None:
    """The complete audit that came before these rows. It is the same one when they are audited again."""
    on_these_rows = select(runs.c.previous_run_id).where(
        runs.c.audit == audit, runs.c.kind == "audit", runs.c.digest == sample.digest
    )
    with db.reading() as connection:
        first = connection.execute(on_these_rows.order_by(runs.c.run_id).limit(1)).first()
        run_id = first.previous_run_id if first else _previous_id(connection, audit, window, sample)
        return None if run_id is None else _summary(connection, run_id)


def load_spec(db: Database, run_id: int) -> RunSpec:
    with db.reading() as connection:
        _summary(connection, run_id)
        return read_spec(connection, run_id)


def load_sample(db: Database, run_id: int) -> Sample:
    """Without erased rows. The pool and the mentions are kept only until the run is complete."""
    with db.reading() as connection:
        return read_sample(connection, run_id)


def require_audit(connection: Connection, audit: str | None) -> None:
    """A mistyped name must not pass for an audit with nothing in it."""
    known = sorted(connection.scalars(select(runs.c.audit).distinct()))
    if audit is not None and audit not in known:
        others = f"choose one of {', '.join(known)} with --audit" if known else "check --database"
        raise UsageError(f"The database has no audit named '{audit}'; {others}.")


def _claim_earlier(connection: Connection, spec: RunSpec, sample: Sample, seconds: float) -> Claim | None:
    has_results = exists().where(inputs.c.run_id == runs.c.run_id, inputs.c.status == "explained")
    query = select(*runs.c["run_id", "status", "reason", "digest"], has_results.label("has_results")).where(
        runs.c.audit == spec.audit,
        runs.c.kind == "audit",
        runs.c.identity == spec.identity,
        runs.c.window_start == spec.window.start,
        runs.c.window_end == spec.window.end,
    )
    alike = connection.execute(query.order_by(runs.c.run_id.desc())).all()
    if same := next((run for run in alike if run.status == "complete" and run.digest == sample.digest), None):
        return Claim("finished", same.run_id)
    if not alike or (last := alike[0]).status == "complete":
        return None
    if holder := leases.holder(connection, "run", last.run_id):
        return Claim("held", last.run_id, holder=holder)
    # The log may have been changed to be rid of the very rows that failed, which its sample would keep.
    is_worth_keeping = last.has_results and not (last.reason or "").startswith(TOO_MANY_FAILURES)
    if is_worth_keeping or last.digest == sample.digest:
        _reopen(connection, last)
        return Claim("continued", last.run_id, leases.take(connection, "run", last.run_id, seconds))
    connection.execute(delete(spare_rows).where(spare_rows.c.run_id == last.run_id))
    if last.status == "running":
        close_run(
            connection,
            last.run_id,
            "failed",
            "It stopped before explaining anything, and the log then changed.",
        )
    return None


def _reopen(connection: Connection, run: AnyRow) -> None:
    _set(connection, run.run_id, status="running", reason=None, finished_at=None)
    if run.status == "failed":
        # What went wrong then, often for the very reason that the run did, gets another try.
        forget_unexplained(connection, run.run_id)


def _previous_id(connection: Connection, audit: str, window: Window, sample: Sample) -> int | None:
    """The newest complete audit, leaving out those of later traffic when an old window is filled in."""
    query = select(runs.c.run_id).where(
        runs.c.audit == audit, runs.c.kind == "audit", runs.c.status == "complete"
    )
    if window.end is not None:
        query = query.where(or_(runs.c.window_start.is_(None), runs.c.window_start < window.end))
    if window.start is not None:
        query = query.where(or_(runs.c.window_start.is_(None), runs.c.window_start <= window.start))
    if (last_row := sample.observed.end) is not None:
        query = query.where(or_(runs.c.observed_start.is_(None), runs.c.observed_start <= last_row))
    # By the log's own times, so that a month audited late does not stand in for the last one.
    query = query.order_by(runs.c.observed_end.desc().nulls_last())
    return connection.scalar(query.order_by(runs.c.run_id.desc()).limit(1))


def _set(connection: Connection, run_id: int, **values: Any) -> None:
    connection.execute(update(runs).where(runs.c.run_id == run_id).values(**values))


def _summary(connection: Connection, run_id: int) -> RunSummary:
    found = _read_summaries(connection, _summaries.c.run_id == run_id) if 0 < run_id < 2**31 else []
    if not found:
        raise UsageError(f"There is no run {run_id}; `audit runs` lists them.")
    return found[0]


def _read_summaries(connection: Connection, *conditions: ColumnElement[bool]) -> list[RunSummary]:
    rows = connection.execute(select(_summaries).where(*conditions).order_by(_summaries.c.run_id))
    return [value_of(RunSummary, row, window=Window(row.window_start, row.window_end)) for row in rows]
