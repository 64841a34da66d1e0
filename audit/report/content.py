"""Everything that a report says. HTML, PDF and JSON are three renderings of this one structure."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from audit.domain.classifier import ModelInfo
from audit.domain.findings import TermScore
from audit.domain.ledger import SignOff
from audit.domain.logs import LoggedVersion, Window
from audit.domain.record import MethodCount, Problem, TermExample, TermKey, TrendPoint
from audit.domain.runs import RunSummary, WindowRecord
from audit.governance.verification import write_stamp
from audit.report.drivers import Drivers, build_drivers
from audit.report.predictions import Case, ShownPrediction, build_case, build_decision
from audit.report.quoting import Quoter
from audit.report.register import Findings, build_findings
from audit.report.summary import Summary, build_summary

_LAPSES = 8
_TEXT_LENGTH = 520
_SHEET_TEXT_LENGTH = 800


@dataclass(frozen=True, slots=True)
class Issue:
    """Who the document is for, and when it was written."""

    purpose: str | None
    owner: str | None
    issued_at: datetime


@dataclass(frozen=True, slots=True)
class Heading:
    issue: Issue
    run: RunSummary
    model: ModelInfo
    baseline_version: str | None
    observed: Window
    masked: bool
    min_texts: int
    ledger_entry: int
    ledger_hash: str


@dataclass(frozen=True, slots=True)
class Scope:
    source: str
    versions: tuple[LoggedVersion, ...]
    models: tuple[ModelInfo, ...]
    seed: int
    depth: str
    identity: str
    thresholds: Mapping[str, Any]
    libraries: Mapping[str, str]
    dictionary: Mapping[str, float | None] | None
    duplicates: int
    erased: int
    cut: int
    notices: tuple[str, ...]
    problems: tuple[Problem, ...]
    windows: Mapping[str, int]
    lapses: tuple[WindowRecord, ...]  # the latest few with no audit, newest first


@dataclass(frozen=True, slots=True)
class Report:
    stamp: str  # first, so that no user's text precedes it in a file
    heading: Heading
    summary: Summary
    findings: Findings
    previous: RunSummary | None
    trend: tuple[TrendPoint, ...]
    drivers: Drivers
    methods: tuple[MethodCount, ...]
    decisions: tuple[ShownPrediction, ...]
    cases: tuple[Case, ...]
    scope: Scope
    sign_offs: tuple[SignOff, ...]
    term_scores: tuple[TermScore, ...]


@dataclass(frozen=True, slots=True)
class Sheet:
    """One decision, for the person whom it affects. A request that failed has neither decision nor case."""

    stamp: str
    heading: Heading
    decided_at: datetime | None
    logged_label: str | None
    decision: ShownPrediction | None
    case: Case | None


def build_report(quoter: Quoter, issue: Issue, examples: Mapping[TermKey, Sequence[TermExample]]) -> Report:
    record = quoter.record
    findings = build_findings(quoter)
    return Report(
        stamp=write_stamp(record.head.entry_id, record.head.hash),
        heading=_heading(quoter, issue),
        summary=build_summary(findings, quoter),
        findings=findings,
        previous=record.previous,
        trend=record.trend,
        drivers=build_drivers(quoter, examples),
        methods=record.explanations.methods,
        decisions=tuple(
            build_decision(outcome, quoter, _TEXT_LENGTH) for outcome in record.explanations.showcase
        ),
        cases=_cases(quoter, _TEXT_LENGTH),
        scope=_scope(quoter),
        sign_offs=tuple(
            replace(each, note=each.note and quoter.masker.message(each.note)) for each in record.sign_offs
        ),
        term_scores=tuple(filter(quoter.may_list, record.terms)),
    )


def build_sheet(quoter: Quoter, issue: Issue) -> Sheet:
    record = quoter.record
    case = next(iter(_cases(quoter, _SHEET_TEXT_LENGTH)), None)
    decision = quote = None
    if (showcase := record.explanations.showcase) and record.run.status == "complete":
        contrasted = (each for each in showcase if case and each.explanations[0].label == case.fact)
        outcome = next(contrasted, showcase[0])
        decision = build_decision(outcome, quoter, _SHEET_TEXT_LENGTH)
        quote = record.quotes[outcome.prediction_id]
    return Sheet(
        write_stamp(record.head.entry_id, record.head.hash),
        _heading(quoter, issue),
        quote.predicted_at if quote else None,
        quoter.name(quote.label) if quote and quote.label else None,
        decision,
        case,
    )


def _heading(quoter: Quoter, issue: Issue) -> Heading:
    record = quoter.record
    return Heading(
        issue,
        replace(record.run, reason=record.run.reason and quoter.masker.message(record.run.reason)),
        record.model,
        record.spec.baseline_version,
        record.observed,
        quoter.masker.enabled,
        quoter.min_texts,
        record.head.entry_id,
        record.head.hash,
    )


def _cases(quoter: Quoter, limit: int) -> tuple[Case, ...]:
    quotes = quoter.record.quotes
    kept = (case for case in quoter.record.cases if case.prediction_id in quotes)
    return tuple(build_case(case, quotes[case.prediction_id], quoter, limit) for case in kept)


def _scope(quoter: Quoter) -> Scope:
    record, hide = quoter.record, quoter.masker.message
    spec, dictionary = record.spec, record.dictionary
    lapses = [each for each in reversed(record.windows) if each.status != "complete"][:_LAPSES]
    return Scope(
        source=hide(record.source),
        versions=tuple(replace(each, name=quoter.name(each.name)) for each in record.versions),
        models=spec.models,
        seed=spec.seed,
        depth=spec.depth,
        identity=spec.identity,
        thresholds=spec.settings.get("findings", {}),
        libraries=spec.libraries,
        dictionary=None
        if dictionary is None
        else {
            "version": dictionary.version,
            "atoms": len(dictionary.atoms),
            "rows": dictionary.rows,
            "sparseness": dictionary.atom_sparseness,
            "relative_error": dictionary.relative_error,
        },
        duplicates=record.duplicates,
        erased=record.run.erased,
        cut=record.explanations.cut,
        notices=tuple(map(hide, record.notices)),
        problems=tuple(
            replace(
                each,
                reason=hide(each.reason),
                prediction_id=each.prediction_id and quoter.masker.identifier(each.prediction_id),
                model_version=each.model_version and quoter.name(each.model_version),
                file=each.file and hide(each.file),
            )
            for each in record.problems
        ),
        windows=dict(Counter(each.status for each in record.windows)),
        lapses=tuple(replace(each, reason=each.reason and hide(each.reason)) for each in lapses),
    )
