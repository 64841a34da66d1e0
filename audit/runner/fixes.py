"""Model drift, with the changes that only remove a bias told from the rest."""

from collections.abc import Sequence

import numpy as np

from audit.checks.bias.protected_terms import ProtectedLexicon, Term, build_lexicon
from audit.checks.bias.templates import Template, find_templates
from audit.checks.decisions import Decisions
from audit.checks.drift.fixes import mark_fixes, shrunk_since, undone, with_comparable_terms
from audit.checks.drift.model import model_drift
from audit.checks.verdicts import conclude
from audit.domain.findings import Finding
from audit.explainer.scoring import Scorer
from audit.runner.context import RunContext
from audit.store.outcomes import load_outcomes
from audit.store.results import load_findings


def drift_from_baseline(
    context: RunContext, before: Decisions, after: Decisions, swap_tests: Sequence[Finding]
) -> list[Finding]:
    """The baseline is asked what it would have answered with comparable terms in place of the fixed ones."""
    settings, drift = context.config.findings, model_drift(before, after)
    fixed = [each for each in conclude(swap_tests, settings) if each.is_fix]
    if not fixed or before.label_set.labels != after.label_set.labels:
        return drift
    lexicon, unbiased = _lexicon(context, fixed), {}
    for text, templates in _templates(context, fixed, lexicon).items():
        outputs = Scorer(context.models[before.model.version]).score(
            with_comparable_terms(templates, lexicon)
        )
        if outputs.size and np.isfinite(outputs).all():  # otherwise its change is not put down to the fix
            unbiased[text] = np.median(outputs, axis=0)
    return mark_fixes(drift, before, after, unbiased, True, settings)


def drift_from_run(
    context: RunContext,
    run_id: int,
    before: Decisions,
    after: Decisions,
    swap_tests: Sequence[Finding],
    terms_obstacle: str | None,
) -> list[Finding]:
    """The earlier version is not loaded, so only the direction of its biases is known."""
    settings, drift = context.config.findings, model_drift(before, after, terms_obstacle)
    if before.label_set.classes != after.label_set.classes:
        return drift
    earlier = load_findings(context.db, run_id)
    if not (fixed := shrunk_since(earlier, swap_tests, after.label_set, settings.minimum_effect)):
        return drift
    outputs = {row.prediction.text: np.array(row.outputs) for row in before.rows}
    unbiased = {
        text: undone(outputs[text], (each for each in fixed if each.subject in terms), after.label_set)
        for text, templates in _templates(context, fixed, _lexicon(context, fixed)).items()
        if text in outputs and (terms := {template.term.name for template in templates})
    }
    return mark_fixes(drift, before, after, unbiased, False, settings)


def _lexicon(context: RunContext, fixed: Sequence[Finding]) -> ProtectedLexicon:
    names = (each.subject for each in fixed if each.from_texts)
    return build_lexicon(context.config.bias).with_terms(
        Term(name, "person", {"person": name.title()}, capitalised_only=True, from_texts=True)
        for name in names
    )


def _templates(
    context: RunContext, fixed: Sequence[Finding], lexicon: ProtectedLexicon
) -> dict[str, list[Template]]:
    """By text: the explained ones that mention a fixed term."""
    terms, found = {each.subject for each in fixed}, {}
    for outcome in load_outcomes(context.db, context.run_id, context.spec.model_version, leading_only=True):
        if outcome.status == "explained" and (document := outcome.document):
            templates = find_templates({outcome.prediction_id: document}, lexicon)
            if templates := [template for template in templates if template.term.name in terms]:
                found[document.text] = templates
    return found
