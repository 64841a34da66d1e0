"""The step of a run that turns its explanations into term scores and tested findings."""

from dataclasses import replace
from functools import partial

from audit.checks.bias.mentions import Suspects
from audit.checks.check import EarlierRun, Evidence
from audit.checks.decisions import decisions_of
from audit.checks.registry import CHECKS, measure_of
from audit.checks.reliance import term_scores
from audit.checks.verdicts import conclude
from audit.domain.findings import Finding, Swap, TermScore
from audit.explainer.scoring import Scorer, digest
from audit.governance.checked import checked_history
from audit.governance.failure_limit import require_scored
from audit.models.language_check import is_english
from audit.runner.claim import RunContext
from audit.store.database import Database
from audit.store.dictionaries import load_dictionary
from audit.store.outcomes import load_outcomes
from audit.store.results import load_findings, save_analysis
from audit.store.runs import load_sample, load_spec, previous_run

TESTING = "Testing for bias and drift"


def analyse(context: RunContext) -> None:
    context.step(TESTING)
    evidence, terms = _load_evidence(context)
    tests, swaps = list[Finding](), list[Swap]()
    for check in CHECKS:
        scorers = {version: Scorer(model, digest) for version, model in context.models.items()}
        results = check.run(replace(evidence, findings=tuple(tests), scorers=scorers))
        context.notices.add(*require_scored(check, scorers, results.lost))
        tests += results.tests
        swaps += results.swaps
    findings = conclude(tests, context.config.findings, measure_of)
    save_analysis(context.db, context.lease, terms, findings, swaps)


def _load_evidence(context: RunContext) -> tuple[Evidence, list[TermScore]]:
    """With the term scores of every version."""
    sample, audited, of_images = context.sample, context.spec.model_version, context.modality.name == "image"
    outcomes = partial(load_outcomes, context.db, context.run_id, leading_only=True)
    in_english = of_images or is_english([each.text for each in sample.pool])
    suspects = {version: Suspects(context.config.bias, in_english) for version in context.models}
    decisions = {
        version: decisions_of(model.info, sample, outcomes(version), None if of_images else suspects[version])
        for version, model in context.models.items()
    }
    terms = [score for each in decisions.values() for score in term_scores(each)]
    with checked_history(context.db, context.run_id) as history:
        last_run, last_window = _earlier_runs(history, context, of_images)
    evidence = Evidence(
        context.config,
        context.spec,
        sample,
        decisions,
        [score for score in terms if score.model_version == audited],
        suspects[audited],
        last_run,
        last_window,
        findings=(),
        scorers={},
        served_by=context.served_by,
        outcomes=partial(outcomes, audited),
        of_images=of_images,
        parse=partial(context.modality.parse, model=context.models[audited]),
        is_english=is_english,
        progress=lambda text: context.step(f"{TESTING}: {text}"),
    )
    return evidence, terms


def _earlier_runs(
    db: Database, context: RunContext, of_images: bool
) -> tuple[EarlierRun | None, EarlierRun | None]:
    """The audit's last run, and its last one on other rows."""
    last, run_id = None, context.run_id
    while previous := previous_run(db, context.spec.audit, before=run_id):
        run_id = previous.run_id
        spec, sample = load_spec(db, run_id), load_sample(db, run_id)
        if sample.rows and sample.rows[0].prediction.is_image != of_images:
            break
        if last and sample.digest == context.sample.digest:
            continue
        models = {model.version: model for model in spec.models}
        decisions = [
            decisions_of(models[version], sample, load_outcomes(db, run_id, version, leading_only=True))
            for version in filter(None, (spec.model_version, spec.baseline_version))
        ]
        same_atoms = of_images and _same_dictionary(db, run_id, context.run_id)
        run = EarlierRun(run_id, spec, sample, decisions, load_findings(db, run_id), same_atoms)
        last = last or run
        if sample.digest != context.sample.digest:
            return last, run
    return last, None


def _same_dictionary(db: Database, *run_ids: int) -> bool:
    old, new = (load_dictionary(db, run_id) for run_id in run_ids)
    return bool(old and new and old.version == new.version)
