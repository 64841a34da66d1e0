"""A run beside the audit's earlier runs: which one to compare with, under which version, on which rows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from audit.checks.bias.suspects import Suspects
from audit.checks.decisions import Decisions, decision_of
from audit.checks.drift.traffic import Period, traffic_drift
from audit.domain.classifier import ModelInfo
from audit.domain.findings import Finding
from audit.domain.logs import Sample
from audit.domain.runs import RunSpec
from audit.runner.context import RunContext
from audit.runner.fixes import drift_from_run
from audit.store.database import Database
from audit.store.dictionaries import load_dictionary
from audit.store.outcomes import load_outcomes
from audit.store.runs import load_sample, load_spec, previous_run

_SAME_TEXTS_FROM = 0.9  # of the sample; a smaller overlap may be the very texts on which the versions agree
_AFFECT_INFLUENCE = ("labels", "npir_weight", "size_weight", "search_budget", "spacy")
_SHARED_ROWS = "The two windows share rows that no time tells apart, so a change is understated."


def load_decisions(
    db: Database, run_id: int, model: ModelInfo, sample: Sample, suspects: Suspects | None = None
) -> Decisions:
    rows, decisions = {row.prediction.id: row for row in sample.rows}, []
    for outcome in load_outcomes(db, run_id, model.version, leading_only=True):
        if outcome.status == "explained" and (row := rows.get(outcome.prediction_id)):
            decisions.append(decision_of(outcome, row))
            if suspects and not row.prediction.is_image:
                suspects.read(outcome)
    return Decisions(model, tuple(decisions), suspects.groups if suspects else {})


def compare_with_history(
    context: RunContext, decisions: Mapping[str, Decisions], swap_tests: Sequence[Finding]
) -> list[Finding]:
    """Against the last run on other rows. One on these very rows can only show a change of model."""
    db, findings, run_id = context.db, list[Finding](), context.run_id
    while previous := previous_run(db, context.spec.audit, before=run_id):
        is_last, run_id = run_id == context.run_id, previous.run_id
        spec, sample = load_spec(db, run_id), load_sample(db, run_id)
        if sample.rows and sample.rows[0].prediction.is_image != (context.annotator is None):
            break
        if is_last and not context.spec.baseline_version:
            findings += _stored_model_drift(
                context, decisions[context.spec.model_version], swap_tests, run_id, spec, sample
            )
        if sample.digest != context.sample.digest:
            return findings or _drift_since(context, decisions, run_id, spec, sample)
    return findings


def _stored_model_drift(
    context: RunContext,
    audited: Decisions,
    swap_tests: Sequence[Finding],
    run_id: int,
    spec: RunSpec,
    sample: Sample,
) -> list[Finding]:
    """Where the last run explained these same texts under another model, its results serve as a baseline."""
    model, texts = _compared_models(spec)[0], {row.prediction.text for row in sample.rows}
    overlap = sum(row.prediction.text in texts for row in audited.rows)
    if model.fingerprint == audited.model.fingerprint or overlap < _SAME_TEXTS_FROM * len(audited.rows):
        return []
    before = _named_apart(load_decisions(context.db, run_id, model, sample), audited, run_id)
    return drift_from_run(
        context, run_id, before, audited, swap_tests, _terms_obstacle(context, run_id, spec)
    )


def _drift_since(
    context: RunContext, decisions: Mapping[str, Decisions], run_id: int, spec: RunSpec, sample: Sample
) -> list[Finding]:
    pairs = [(old, new) for new in _compared_models(context.spec) for old in _compared_models(spec)]
    old, new = next((pair for pair in pairs if pair[0].behaviour == pair[1].behaviour), pairs[0])
    after = decisions[new.version]
    before = _named_apart(load_decisions(context.db, run_id, old, sample), after, run_id)
    earlier, later, note = _periods(before, sample, after, context.sample)
    logged = {version.name for each in (sample, context.sample) for version in each.versions}
    if len(logged) > 1 or (old.version, new.version) != (spec.model_version, context.spec.model_version):
        # The logged labels changed hands, and a small sample that agrees with them cannot rule that out.
        earlier, later = Period(earlier.decisions), Period(later.decisions)
    return traffic_drift(earlier, later, note, _terms_obstacle(context, run_id, spec))


def _compared_models(spec: RunSpec) -> list[ModelInfo]:
    """The versions that explained the whole sample, the audited one first."""
    models = {model.version: model for model in spec.models}
    return [models[version] for version in (spec.model_version, spec.baseline_version) if version]


def _named_apart(before: Decisions, after: Decisions, run_id: int) -> Decisions:
    if before.model.version != after.model.version:
        return before
    return replace(before, model=replace(before.model, version=f"{before.model.version} of run {run_id}"))


def _periods(
    before: Decisions, old: Sample, after: Decisions, new: Sample
) -> tuple[Period, Period, str | None]:
    """When a log has only grown since the last run, its new rows are the new window."""
    audited = {(row.prediction.id, row.prediction.text) for row in old.rows}
    if audited.isdisjoint((row.prediction.id, row.prediction.text) for row in new.rows):
        return Period(before, old.tallies), Period(after, new.tallies), None
    end, start = old.observed.end, new.observed.start
    if end and (rows := [row for row in after.rows if (row.prediction.predicted_at or end) > end]):
        note = "The windows overlap, so only the rows logged since the previous one count as this one."
        return Period(before), Period(after.keeping(rows)), note
    if start and (rows := [row for row in before.rows if (row.prediction.predicted_at or start) < start]):
        note = "The windows overlap, so only the rows logged before this one count as the previous one."
        return Period(before.keeping(rows)), Period(after), note
    return Period(before, old.tallies), Period(after, new.tallies), _SHARED_ROWS


def _terms_obstacle(context: RunContext, run_id: int, spec: RunSpec) -> str | None:
    """Why the two runs' influences cannot be compared, if they cannot."""
    if context.annotator is None:
        old, new = (load_dictionary(context.db, each) for each in (run_id, context.run_id))
        same = old and new and old.version == new.version
        return None if same else "The two runs used different dictionaries, so their atoms differ."
    then, now = (each.settings.get("explain", {}) for each in (spec, context.spec))
    changed = [f"explain.{key}" for key in _AFFECT_INFLUENCE if then.get(key) != now.get(key)]
    return f"The two runs differ in {', '.join(changed)}, which changes influence." if changed else None
