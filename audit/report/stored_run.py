"""Everything that a report says of one run, read from the database alone."""

from collections.abc import Collection
from dataclasses import replace

from sqlalchemy import Connection, select

from audit.domain.ledger import ERASED
from audit.domain.logs import LoggedVersion, Window
from audit.domain.record import Problem, Quote, RunRecord
from audit.domain.runs import RunSummary, WindowRecord
from audit.governance.responses import list_sign_offs, track_findings, unchecked_findings
from audit.report.stored_explanations import load_explanations, load_trend
from audit.store.database import Database
from audit.store.dictionaries import load_dictionary
from audit.store.inputs import input_ids, load_texts
from audit.store.ledger import head
from audit.store.results import load_cases, load_notices, load_terms
from audit.store.rows import batches, read_list, value_of
from audit.store.runs import get_run, load_spec, previous_run
from audit.store.schema import inputs, logged_versions, outcomes, pictures, runs
from audit.store.windows import list_windows

_PROBLEMS_OF_A_STATUS = 50


def load_record(db: Database, run_id: int) -> RunRecord:
    run, spec = get_run(db, run_id), load_spec(db, run_id)
    previous = previous_run(db, run.audit, run_id) if run.status == "complete" else None
    tracked = track_findings(db, run_id)
    # One that is both confirmed and gone is the previous run's.
    findings = tuple(each for each in tracked if (each.finding.status, each.trend) != ("confirmed", "gone"))
    cases, explanations = load_cases(db, run_id), load_explanations(db, run_id, spec.model_version)
    quoted = {example.prediction_id for each in findings for example in each.finding.examples}
    quoted.update(case.prediction_id for case in cases)
    quoted.update(outcome.prediction_id for outcome in explanations.showcase)
    with db.reading() as connection:
        row = connection.execute(select(runs).where(runs.c.run_id == run_id)).one()
        versions = [value_of(LoggedVersion, each) for each in read_list(connection, logged_versions, run_id)]
        problems = [*_problems(connection, run_id, "failed"), *_problems(connection, run_id, "skipped")]
        quotes = _quotes(connection, run_id, quoted)
    return RunRecord(
        run=run,
        spec=spec,
        source=row.source,
        observed=Window(row.observed_start, row.observed_end),
        versions=tuple(versions),
        duplicates=row.duplicates,
        notices=tuple(load_notices(db, run_id)),
        problems=tuple(problems),
        explanations=explanations,
        terms=tuple(load_terms(db, run_id, spec.model_version)),
        findings=findings,
        previous=previous,
        gone=tuple(each for each in tracked if each.trend == "gone"),
        unchecked=tuple(each for each in unchecked_findings(db, run_id) if each.finding.subject != ERASED),
        cases=tuple(cases),
        dictionary=load_dictionary(db, run_id),
        quotes=quotes,
        texts=load_texts(db, [run_id, previous.run_id] if previous else [run_id]),
        trend=load_trend(db, run) if run.status == "complete" and run.kind == "audit" else (),
        windows=_windows(db, run),
        sign_offs=tuple(list_sign_offs(db, run_id)),
        head=head(db),  # last, so that it covers all that was read
    )


def _problems(connection: Connection, run_id: int, status: str) -> list[Problem]:
    query = (
        select(*outcomes.c["status", "reason", "model_version"], *inputs.c["prediction_id", "file", "line"])
        .select_from(inputs.join(outcomes))
        .where(inputs.c.run_id == run_id, outcomes.c.status == status)
        .order_by(inputs.c.input_id, outcomes.c.model_version)
    )
    return [value_of(Problem, row) for row in connection.execute(query.limit(_PROBLEMS_OF_A_STATUS))]


def _quotes(connection: Connection, run_id: int, prediction_ids: Collection[str]) -> dict[str, Quote]:
    query = select(inputs, pictures.c.png.label("picture")).select_from(
        inputs.outerjoin(outcomes).outerjoin(pictures)
    )
    return {
        row.prediction_id: value_of(Quote, row)
        for batch in batches(input_ids(connection, run_id, prediction_ids).values())
        for row in connection.execute(
            query.where(inputs.c.input_id.in_(batch), inputs.c.text.is_not(None)).order_by(
                pictures.c.png.is_not(None)  # any version's outcome may hold the picture
            )
        )
    }


def _windows(db: Database, run: RunSummary) -> tuple[WindowRecord, ...]:
    """A window is settled only after its report, and those that follow it are merely waiting their turn."""
    kept, end = [], run.window.end
    for each in list_windows(db, run.audit):
        if each.window == run.window and run.status == "complete":
            kept.append(replace(each, status="complete", run_id=run.run_id, reason=None))
        elif not (each.status == "due" and end and each.window.start and each.window.start >= end):
            kept.append(each)
    return tuple(kept)
