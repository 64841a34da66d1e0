"""Reading a run only as the ledger vouches for it.

The check and the reading share one snapshot, so a row cannot be altered between them. Of other runs, only
the tables that this one draws on are hashed, which keeps a long history quick.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Table, select

from audit.governance.verification import verify_tables
from audit.store import schema as s
from audit.store.database import Database
from audit.store.digests import EntryRows, tables_of

_FINDINGS = (s.models, s.labels, s.findings, s.examples, s.seals)
_TREND = (s.models, s.labels, s.findings, s.inputs, s.outcomes, s.explanations)
_OF_OTHER_ENTRIES = {
    "run": (s.runs,),  # which audit it belongs to, and so which responses and trend
    "response": (s.responses, s.seals),
    "window": (s.windows, s.seals),
    "erasure": (s.erased_rows,),  # what is excused for being blank
}


@contextmanager
def checked(db: Database, *run_ids: int, with_trend: bool = False) -> Iterator[Database]:
    """A snapshot that holds these runs, the findings before them and the responses as they were entered."""
    with db.snapshot() as snapshot:
        _verify(snapshot, run_ids, with_trend)
        yield snapshot


@contextmanager
def checked_history(db: Database, run_id: int) -> Iterator[Database]:
    """For a run at work: those that it is compared with, back to the last one on other rows."""
    with db.snapshot() as snapshot:
        query, earlier = select(s.runs.c.digest, s.runs.c.previous_run_id), list[int]()
        with snapshot.reading() as connection:
            own = run = connection.execute(query.where(s.runs.c.run_id == run_id)).one()
            while run.digest == own.digest and run.previous_run_id not in (None, *earlier):
                earlier.append(run.previous_run_id)
                run = connection.execute(query.where(s.runs.c.run_id == earlier[-1])).first() or run
        _verify(snapshot, earlier, with_trend=False)
        yield snapshot


def _verify(snapshot: Database, run_ids: Collection[int], with_trend: bool) -> None:
    with snapshot.reading() as connection:
        own = s.runs.c.run_id.in_([each for each in run_ids if 0 < each < 2**31])
        # The previous run's findings are shown as new or recurring, which takes the run before it too.
        previous = _previous(connection, connection.scalars(select(s.runs.c.run_id).where(own)).all())
        answered = connection.scalars(select(s.findings.c.run_id).join(s.responses)).all()
        cited = {*previous, *_previous(connection, previous), *answered}
        audits = select(s.runs.c.audit).where(own, s.runs.c.kind == "audit").correlate(None)
        alike = select(s.runs.c.run_id).where(s.runs.c.audit.in_(audits), s.runs.c.kind == "audit")
        charted = set(connection.scalars(alike)) if with_trend else set()
        used = select(s.dictionaries.c.entry_id).join(
            s.runs, s.runs.c.dictionary_id == s.dictionaries.c.dictionary_id
        )
        dictionaries = set(connection.scalars(used.where(own)))

    def wanted(scope: EntryRows) -> Collection[Table]:
        if scope.run_id in run_ids or scope.entry_id in dictionaries:
            return tables_of(scope.kind)
        tables = set(_OF_OTHER_ENTRIES.get(scope.kind, ()))
        if scope.kind == "run":
            tables.update(_FINDINGS * (scope.run_id in cited), _TREND * (scope.run_id in charted))
        return tables

    added_to = (s.runs, s.dictionaries, s.responses, s.sign_offs, s.windows, s.erased_rows)
    verify_tables(snapshot, wanted, added_to)


def _previous(connection: Connection, run_ids: Collection[int]) -> list[int]:
    query = select(s.runs.c.previous_run_id).where(s.runs.c.run_id.in_(run_ids))
    return list(filter(None, connection.scalars(query)))
