"""The two drift checks: which run to compare with, under which version, and on which rows."""

from dataclasses import replace
from itertools import product

from audit.checks.check import Check, EarlierRun, Evidence, Results
from audit.checks.decisions import Decisions
from audit.checks.drift.comparisons import Period, model_drift, traffic_drift
from audit.checks.drift.fixes import fixes_since_baseline, fixes_since_run
from audit.checks.drift.measures import OF_MODELS, OF_TRAFFIC
from audit.domain.logs import Sample

_SAME_TEXTS_FROM = 0.9  # of the sample; a smaller overlap may be the very texts on which the versions agree
_AFFECT_INFLUENCE = ("labels", "npir_weight", "size_weight", "search_budget", "spacy")
_SHARED_ROWS = "The two windows share rows that no time tells apart, so a change is understated."


def _between_versions(evidence: Evidence) -> Results:
    audited, *baseline = evidence.compared
    if baseline:
        return Results(fixes_since_baseline(model_drift(baseline[0], audited), baseline[0], evidence))
    if not (run := _stored_baseline(evidence)):
        return Results()
    before = _named_apart(run.decisions[0], audited, run)
    drift = model_drift(before, audited, _terms_obstacle(evidence, run))
    return Results(fixes_since_run(drift, before, run.findings, evidence))


def _between_windows(evidence: Evidence) -> Results:
    run = evidence.last_window
    if not run or _stored_baseline(evidence):  # the texts are the same, so the traffic has not changed
        return Results()
    pairs = list(product(evidence.compared, run.decisions))
    after, before = next(
        (pair for pair in pairs if pair[0].model.behaviour == pair[1].model.behaviour), pairs[0]
    )
    earlier, later, note = _periods(_named_apart(before, after, run), run.sample, after, evidence.sample)
    logged = {version.name for each in (run.sample, evidence.sample) for version in each.versions}
    if len(logged) > 1 or before is not run.decisions[0] or after is not evidence.audited:
        # The logged labels changed hands, and a small sample that agrees with them cannot rule that out.
        earlier, later = Period(earlier.decisions), Period(later.decisions)
    return Results(traffic_drift(earlier, later, note, _terms_obstacle(evidence, run)))


def _stored_baseline(evidence: Evidence) -> EarlierRun | None:
    """With no baseline named: the last run, if it explained these same texts under another model."""
    run, audited = evidence.last_run, evidence.audited
    if not run or evidence.spec.baseline_version:
        return None
    if run.decisions[0].model.fingerprint == audited.model.fingerprint:
        return None
    texts = {row.prediction.text for row in run.sample.rows}
    overlap = sum(row.prediction.text in texts for row in audited.rows)
    return run if overlap >= _SAME_TEXTS_FROM * len(audited.rows) else None


def _named_apart(before: Decisions, after: Decisions, run: EarlierRun) -> Decisions:
    if before.model.version != after.model.version:
        return before
    return replace(before, model=replace(before.model, version=f"{before.model.version} of run {run.run_id}"))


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


def _terms_obstacle(evidence: Evidence, run: EarlierRun) -> str | None:
    """Why the two runs' influences cannot be compared, if they cannot."""
    if evidence.of_images:
        return None if run.same_atoms else "The two runs used different dictionaries, so their atoms differ."
    then, now = (each.settings.get("explain", {}) for each in (run.spec, evidence.spec))
    changed = [f"explain.{key}" for key in _AFFECT_INFLUENCE if then.get(key) != now.get(key)]
    return f"The two runs differ in {', '.join(changed)}, which changes influence." if changed else None


MODEL_DRIFT = Check(
    "model_drift",
    "Model drift",
    question="Does it behave unlike the version before it?",
    found="drift",
    remedy="Confirm that the new version's behaviour was intended, or go back to the old one.",
    why_not_run="no earlier version to compare with",
    measures=OF_MODELS,
    run=_between_versions,
    section="drift",
    scored="swapped text",
)
TRAFFIC_DRIFT = Check(
    "traffic_drift",
    "Traffic drift",
    question="Have the inputs changed since the last audit?",
    found="drift",
    remedy="Check that the model is still accurate on the changed traffic.",
    why_not_run="no earlier period to compare with",
    measures=OF_TRAFFIC,
    run=_between_windows,
    section="drift",
    how_to_run="Audit the next period too, to learn whether the inputs are changing.",
)
