"""Erasure and retention: a text and all that was derived from its words go, and the ledger still verifies."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, delete, func, or_, select, tuple_

from audit.domain.ledger import Erasure
from audit.domain.logs import Prediction
from audit.errors import AuditError, UsageError
from audit.governance.holds import is_held, refuse_if_held
from audit.governance.removal import HAS_SUPPLIER, Eraser
from audit.governance.scrubbing import scrub
from audit.store import leases
from audit.store.database import Database, now
from audit.store.inputs import read_spare_rows
from audit.store.ledger import append_entry
from audit.store.rows import AnyRow, batches, insert, insert_list
from audit.store.runs import close_run, require_audit
from audit.store.schema import (
    dictionaries,
    erased_rows,
    erasures,
    inputs,
    ledger,
    quotations,
    reports,
    runs,
    spare_rows,
    suppliers,
    tombstones,
    vocabulary,
)
from audit.store.tombstones import Name, Tombstones, read_tombstones, request_id

_ABANDONED = "Some of its texts were erased before it finished, so it cannot be continued."


def is_erased(db: Database, audit: str) -> Tombstones:
    """A test of whether a logged prediction was erased or pruned, for keeping it out of later samples."""
    with db.reading() as connection:
        return read_tombstones(connection, audit)


def erase(
    db: Database,
    prediction_ids: Collection[str] = (),
    subjects: Collection[str] = (),
    audit: str | None = None,
    *,
    dry_run: bool = False,
) -> Erasure:
    """Remove these predictions and these people's, in every audit or one. No later run samples them."""
    same = inputs.alias()
    # The subject's rows may also lie in runs that did not record whose they were.
    of_subjects = select(same.c.prediction_id, same.c.text).where(same.c.subject.in_(subjects))
    names: list[Name] = [("id", each) for each in prediction_ids]
    names += [("subject", each) for each in subjects]
    with db.writing() as connection:
        require_audit(connection, audit)
        named = _find_by_id(connection, audit, prediction_ids)
        _require_one_meaning(named)
        theirs = _find(connection, audit, inputs.c.subject.in_(subjects))
        copies = _find(
            connection,
            audit,
            inputs.c.subject.is_(None) & tuple_(inputs.c.prediction_id, inputs.c.text).in_(of_subjects),
        )
        names += [("row", row.prediction_id, row.text) for row in theirs if row.text is not None]
        found = [*named, *theirs, *copies]
        anonymous = _count_anonymous(connection, audit, found) if subjects else 0
        asked, whose, their_ids = set(prediction_ids), set(subjects), {row.prediction_id for row in theirs}
        supplying = [
            row
            for row in _suppliers(connection, audit)
            if asked & {row.prediction_id, request_id(row.prediction_id)}
            or (row.subject in whose if row.subject else row.prediction_id in their_ids)
        ]
        erasure = _remove(connection, found, supplying, names, audit, None, dry_run)
        ids = {row.prediction_id for row in (*named, *supplying)}
        ids |= set(map(request_id, ids))
        people = {row.subject for row in (*theirs, *supplying)}
        unmatched = (
            *(each for each in prediction_ids if each not in ids),
            *(each for each in subjects if each not in people),
        )
    return _scrubbed(db, replace(erasure, unmatched=unmatched, anonymous=anonymous), dry_run)


def prune(db: Database, audit: str, cutoff: datetime, *, dry_run: bool = False) -> Erasure:
    """Remove the predictions made before `cutoff`. One with no time is as old as the run that stored it."""
    with db.writing() as connection:
        require_audit(connection, audit)
        if cutoff > now(connection):
            raise UsageError("That would also bar rows that are not logged yet; give a time in the past.")
        old = _find(connection, audit, func.coalesce(inputs.c.predicted_at, runs.c.started_at) < cutoff)
        undated: list[Name] = [
            ("row", row.prediction_id, row.text) for row in old if row.text and not row.predicted_at
        ]
        supplying = [row for row in _suppliers(connection, audit) if row.predicted_at < cutoff]
        erasure = _remove(connection, old, supplying, undated, audit, cutoff, dry_run)
    return _scrubbed(db, erasure, dry_run)


def _find(connection: Connection, audit: str | None, which: ColumnElement[bool]) -> Sequence[AnyRow]:
    columns = inputs.c["input_id", "run_id", "prediction_id", "subject", "text", "predicted_at"]
    query = select(*columns, runs.c.audit).join(runs).where(which, inputs.c.prediction_id.is_not(None))
    return connection.execute(query if audit is None else query.where(runs.c.audit == audit)).all()


def _find_by_id(connection: Connection, audit: str | None, ids: Collection[str]) -> list[AnyRow]:
    """The id of a batch request names each of its texts."""
    column, asked = inputs.c.prediction_id, set(ids)
    of_batches = connection.scalars(select(column).where(column.contains("#")).distinct())
    wanted = sorted(asked | {each for each in of_batches if request_id(each) in asked})
    return [row for batch in batches(wanted) for row in _find(connection, audit, column.in_(batch))]


def _suppliers(connection: Connection, audit: str | None) -> Sequence[AnyRow]:
    query = select(suppliers, dictionaries.c.audit).select_from(
        suppliers.join(vocabulary).join(dictionaries, dictionaries.c.entry_id == vocabulary.c.entry_id)
    )
    return connection.execute(query if audit is None else query.where(dictionaries.c.audit == audit)).all()


def _count_anonymous(connection: Connection, audit: str | None, found: Sequence[AnyRow]) -> int:
    """The stored texts that name no subject, apart from those found."""
    query = select(func.count()).select_from(inputs.join(runs))
    query = query.where(inputs.c.subject.is_(None), inputs.c.text.is_not(None))
    stored = connection.scalar(query if audit is None else query.where(runs.c.audit == audit)) or 0
    return stored - len({row.input_id for row in found if row.subject is None and row.text is not None})


def _require_one_meaning(named: Sequence[AnyRow]) -> None:
    """Two logs can both have a prediction 17, and the wrong one could not be brought back."""
    first: dict[str, AnyRow] = {}
    for row in (row for row in named if row.text is not None):
        other = first.setdefault(row.prediction_id, row)
        if other.audit != row.audit and other.text != row.text:
            raise UsageError(
                f"The audits '{other.audit}' and '{row.audit}' have different predictions with the id "
                f"'{row.prediction_id}'; choose one with --audit."
            )


def _remove(
    connection: Connection,
    found: Sequence[AnyRow],
    supplying: Sequence[AnyRow],
    names: Iterable[Name],
    audit: str | None,
    cutoff: datetime | None,
    dry_run: bool,
) -> Erasure:
    salt = read_tombstones(connection, audit).salt
    barred = Tombstones(salt, frozenset(), cutoff).with_names(names)
    by_run: defaultdict[int, set[int]] = defaultdict(set)
    for row in found:
        by_run[row.run_id].add(row.input_id)
    unfinished = _unfinished_with(connection, audit, barred, by_run)
    audits = {row.audit for row in (*found, *supplying, *unfinished)}
    if cutoff is None:
        audits |= _with_unknown_suppliers(connection, audit)
    refuse_if_held(connection, audits | {audit or ""})
    _refuse_while_at_work(connection, audits)

    with connection.begin_nested() as attempt:
        for run in unfinished:
            close_run(connection, run.run_id, "failed", _ABANDONED)
            connection.execute(delete(spare_rows).where(spare_rows.c.run_id == run.run_id))
        eraser = Eraser(connection, on_request=cutoff is None)
        run_ids = sorted({*by_run, *(run.run_id for run in unfinished)})
        for run_id in run_ids:
            eraser.erase_from(run_id, by_run[run_id])
        eraser.erase_vocabulary(audits, supplying)
        count = sum(map(len, by_run.values()))
        cause = {"cause": "prune" if cutoff else "erase", "audit": audit, "cutoff": cutoff}
        with append_entry(connection, "erasure") as entry_id:
            insert(connection, erasures, [cause | {"entry_id": entry_id, "predictions": count, "salt": salt}])
            insert_list(connection, tombstones, entry_id, ({"tag": tag} for tag in sorted(barred.tags)))
            blanked = ({"table_name": table, "row_id": row_id} for table, row_id in eraser.blanked)
            insert_list(connection, erased_rows, entry_id, blanked)
        erasure = Erasure(count, tuple(run_ids), _exposing(connection, entry_id, eraser.runs_that_lost_words))
        if dry_run:
            attempt.rollback()
    return erasure


def _with_unknown_suppliers(connection: Connection, audit: str | None) -> set[str]:
    """The audits, under no hold, with lemmas that anyone may have supplied, as in format 1."""
    query = select(dictionaries.c.audit).join(vocabulary, dictionaries.c.entry_id == vocabulary.c.entry_id)
    unknown = vocabulary.c.lemma.is_not(None), ~HAS_SUPPLIER
    found = connection.scalars(query.where(*unknown).distinct()).all()
    return {each for each in found if audit in (None, each) and not is_held(connection, each)}


def _unfinished_with(
    connection: Connection, audit: str | None, barred: Tombstones, run_ids: Collection[int]
) -> list[AnyRow]:
    """The unfinished runs that hold any of these rows, in their sample or among their spare rows."""

    def holds_any(run: AnyRow) -> bool:
        def goes(row: Prediction) -> bool:
            return barred(replace(row, predicted_at=row.predicted_at or run.started_at))

        return run.run_id in run_ids or any(map(goes, read_spare_rows(connection, run.run_id)))

    query = select(runs.c.run_id, runs.c.audit, runs.c.started_at).where(runs.c.status != "complete")
    return [run for run in connection.execute(query).all() if audit in (None, run.audit) and holds_any(run)]


def _refuse_while_at_work(connection: Connection, audits: Collection[str]) -> None:
    """A run at work may have the words in memory, from its own rows or its predecessor's."""
    running = select(runs.c.run_id).where(runs.c.status == "running", runs.c.audit.in_(audits))
    for run_id in connection.scalars(running).all():
        if holder := leases.holder(connection, "run", run_id):
            raise AuditError(
                f"Run {run_id} is being worked on by {holder} and could store the words again; "
                "repeat the command when it has finished."
            )


def _exposing(
    connection: Connection, entry_id: int, runs_that_lost_words: Collection[int]
) -> tuple[str, ...]:
    """The report files that quoted a text that this entry erased, or may list a word that went with it."""
    erased = select(erased_rows.c.row_id).where(
        erased_rows.c.entry_id == entry_id, erased_rows.c.table_name == inputs.name
    )
    quoting = select(quotations.c.entry_id).where(quotations.c.input_id.in_(erased))
    query = select(reports.c.path).join(ledger).order_by(reports.c.entry_id)
    exposing = or_(reports.c.entry_id.in_(quoting), ledger.c.run_id.in_(runs_that_lost_words))
    return tuple(dict.fromkeys(connection.scalars(query.where(exposing))))


def _scrubbed(db: Database, erasure: Erasure, dry_run: bool) -> Erasure:
    # Also when no row matched: this may repeat a command that stopped here, and a row that a run only
    # passed through leaves traces too.
    return erasure if dry_run else replace(erasure, unscrubbed=scrub(db))
