"""What a run concluded: term scores, findings, swaps, case studies and notices. Saving again replaces."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import astuple
from itertools import count

from sqlalchemy import Connection, delete, select, update

from audit.checks.registry import measure_of
from audit.domain.cases import CaseAtom, CaseStudy, Edit
from audit.domain.findings import Example, Finding, Swap, TermScore
from audit.domain.ledger import ERASED
from audit.domain.runs import Lease
from audit.store import schema
from audit.store.database import Database
from audit.store.inputs import append_notices, cite, read_spec
from audit.store.leases import holding
from audit.store.rows import columns_of, insert, insert_numbered, read_list, value_of
from audit.store.schema import case_studies, examples, inputs, labels, swap_terms, term_scores


def save_analysis(
    db: Database,
    lease: Lease,
    terms: Iterable[TermScore],
    findings: Sequence[Finding],
    swaps: Sequence[Swap],
) -> None:
    run_id = lease.number
    with holding(db, lease) as connection:
        own_inputs = select(inputs.c.input_id).where(inputs.c.run_id == run_id)
        connection.execute(delete(schema.swaps).where(schema.swaps.c.input_id.in_(own_inputs)))
        for table in (examples, schema.findings, swap_terms, term_scores):
            connection.execute(delete(table).where(table.c.run_id == run_id))
        shown = {example.prediction_id for finding in findings for example in finding.examples}
        keys = cite(connection, run_id, {swap.prediction_id for swap in swaps}, shown)
        insert_numbered(
            connection, term_scores, (columns_of(term, term_scores, run_id=run_id) for term in terms)
        )
        _add_findings(connection, run_id, findings, keys)
        _add_swaps(connection, run_id, swaps, keys)
        _mark_tested_labels(connection, run_id, findings)


def save_cases(db: Database, lease: Lease, cases: Sequence[CaseStudy]) -> None:
    with holding(db, lease) as connection:
        connection.execute(delete(case_studies).where(case_studies.c.run_id == lease.number))
        keys = cite(connection, lease.number, (), {case.prediction_id for case in cases})
        rows = (
            columns_of(
                case,
                case_studies,
                run_id=lease.number,
                input_id=keys[case.prediction_id],
                edits=[astuple(edit) for edit in case.edits],
                atoms=[(atom.role, int(atom.atom), float(atom.weight), *atom.words) for atom in case.atoms],
            )
            for case in cases
        )
        insert_numbered(connection, case_studies, rows)


def add_notices(db: Database, lease: Lease, notices: Iterable[str]) -> None:
    with holding(db, lease) as connection:
        append_notices(connection, lease.number, notices)


def load_notices(db: Database, run_id: int) -> list[str]:
    """The log's own come first."""
    with db.reading() as connection:
        return [row.notice for row in read_list(connection, schema.notices, run_id)]


def load_terms(db: Database, run_id: int, model_version: str | None = None) -> list[TermScore]:
    """Without the lemmas that only erased texts supplied."""
    query = select(term_scores).where(term_scores.c.run_id == run_id, term_scores.c.lemma.is_not(None))
    if model_version is not None:
        query = query.where(term_scores.c.model_version == model_version)
    with db.reading() as connection:
        return [value_of(TermScore, row) for row in connection.execute(query.order_by(term_scores.c.term_id))]


def load_findings(db: Database, run_id: int) -> list[Finding]:
    with db.reading() as connection:
        return list(read_findings(connection, run_id).values())


def read_findings(connection: Connection, run_id: int) -> dict[int, Finding]:
    """By id, without the examples whose texts were erased."""
    table = schema.findings
    erased = select(schema.erased_rows.c.row_id).where(
        schema.erased_rows.c.table_name == examples.name, schema.erased_rows.c.row_id == examples.c.example_id
    )
    query = (
        select(examples, inputs.c.prediction_id)
        .join(inputs)
        .where(examples.c.run_id == run_id, ~erased.exists())
    )
    shown: defaultdict[int, list[Example]] = defaultdict(list)
    for row in connection.execute(query.order_by(examples.c.example_id)):
        shown[row.finding_id].append(value_of(Example, row))
    return {
        row.finding_id: value_of(
            Finding,
            row,
            subject=ERASED if row.subject is None else row.subject,
            group=row.grouping,
            is_fix=bool(row.is_fix),
            examples=tuple(shown[row.finding_id]),
        )
        for row in connection.execute(
            select(table).where(table.c.run_id == run_id).order_by(table.c.finding_id)
        )
    }


def load_cases(db: Database, run_id: int) -> list[CaseStudy]:
    """Without erased ones."""
    query = select(case_studies, inputs.c.prediction_id).join(inputs)
    query = query.where(case_studies.c.run_id == run_id, case_studies.c.edits.is_not(None))
    with db.reading() as connection:
        return [
            value_of(
                CaseStudy,
                row,
                edits=tuple(Edit(*edit) for edit in row.edits),
                atoms=tuple(
                    CaseAtom(role, atom, weight, tuple(words)) for role, atom, weight, *words in row.atoms
                ),
            )
            for row in connection.execute(query.order_by(case_studies.c.case_id))
        ]


def _add_findings(
    connection: Connection, run_id: int, findings: Sequence[Finding], keys: dict[str, int]
) -> None:
    rows = (
        columns_of(finding, schema.findings, run_id=run_id, grouping=finding.group) for finding in findings
    )
    first = insert_numbered(connection, schema.findings, rows)
    shown = (
        columns_of(
            example, examples, run_id=run_id, finding_id=finding_id, input_id=keys[example.prediction_id]
        )
        for finding_id, finding in enumerate(findings, first)
        for example in finding.examples
    )
    insert_numbered(connection, examples, shown)


def _add_swaps(connection: Connection, run_id: int, swaps: Sequence[Swap], keys: dict[str, int]) -> None:
    # A name from one text is tried in many others, so it is stored once, where it can be erased.
    terms = sorted({term for swap in swaps for term in (swap.term, swap.replacement)})
    first = insert_numbered(connection, swap_terms, ({"run_id": run_id, "term": term} for term in terms))
    term_ids = {term: term_id for term_id, term in enumerate(terms, first)}
    positions: defaultdict[str, count[int]] = defaultdict(count)
    rows = (
        {
            "input_id": keys[swap.prediction_id],
            "position": next(positions[swap.prediction_id]),
            "model_version": swap.model_version,
            "term_id": term_ids[swap.term],
            "replacement_id": term_ids[swap.replacement],
            "in_test": swap.in_test,
            "probabilities": [float(each) for each in swap.probabilities],
        }
        for swap in swaps
    )
    insert(connection, schema.swaps, rows)


def _mark_tested_labels(connection: Connection, run_id: int, findings: Sequence[Finding]) -> None:
    """The labels that `v_swaps` shows. Of two classes, one says it all: that of the gravest finding."""
    bias = [each for each in findings if measure_of(each).is_bias and each.label]
    gravest = max(bias, key=lambda each: (each.status == "confirmed", abs(each.effect or 0)), default=None)
    for model in read_spec(connection, run_id).models:
        label_set = model.label_set
        tested = [target.label for target in label_set.targets if not target.negated]
        if len(tested) == 2 and not label_set.multi_label:
            tested = [gravest.label if gravest and gravest.label in tested else tested[1]]
        own = update(labels).where(labels.c.run_id == run_id, labels.c.model_version == model.version)
        connection.execute(own.values(is_bias_tested=labels.c.label.in_(tested)))
