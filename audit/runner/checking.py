"""The step of a run that turns its explanations into term scores and tested findings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from audit.checks.bias.effects import BiasResults, measure_bias, without_terms
from audit.checks.bias.gathering import Read, gather_templates
from audit.checks.bias.protected_terms import build_lexicon
from audit.checks.bias.suspects import Suspects
from audit.checks.decisions import Decisions
from audit.checks.reliance import term_scores
from audit.checks.replay import replay
from audit.checks.segments import segment_findings
from audit.checks.verdicts import conclude
from audit.config.analysis import BiasSettings
from audit.domain.findings import Finding, TermScore
from audit.domain.phrasing import counted
from audit.explainer.documents import read_documents
from audit.explainer.seeds import seeded
from audit.governance.checked import checked_history
from audit.governance.failure_limit import require_swapped
from audit.runner.comparing import compare_with_history, load_decisions
from audit.runner.context import RunContext
from audit.runner.fixes import drift_from_baseline
from audit.store.results import save_analysis

TESTING = "Testing for bias and drift"


def analyse(context: RunContext) -> None:
    context.step(TESTING)
    spec, settings = context.spec, _for_the_language(context)
    lexicon = build_lexicon(settings)
    suspects = {
        version: Suspects(lexicon, with_names=settings is context.config.bias) for version in context.models
    }
    decisions = {
        version: load_decisions(context.db, context.run_id, model.info, context.sample, suspects[version])
        for version, model in context.models.items()
    }
    terms = {version: term_scores(each) for version, each in decisions.items()}
    audited = decisions[spec.model_version]
    bias = _bias(context, settings, suspects[spec.model_version], terms[spec.model_version])
    with checked_history(context.db, context.run_id) as history:
        drift = compare_with_history(replace(context, db=history), decisions, bias.findings)
    baseline = decisions[spec.baseline_version] if spec.baseline_version else None
    findings = [
        *_replays(context, decisions),
        *bias.findings,
        *(drift_from_baseline(context, baseline, audited, bias.findings) if baseline else ()),
        *drift,
        *_segments(context, audited),
    ]
    scores = [score for each in terms.values() for score in each]
    save_analysis(context.db, context.lease, scores, conclude(findings, context.config.findings), bias.swaps)


def _for_the_language(context: RunContext) -> BiasSettings:
    """The built-in terms and the finding of names know only English."""
    settings = context.config.bias
    if context.annotator is None or _is_english([each.text for each in context.sample.pool]):
        return settings
    return settings.model_copy(update={"builtin": False, "names": 0})


def _is_english(texts: Sequence[str]) -> bool:
    from audit.models.language_check import is_english  # imports spaCy, which images do without

    return is_english(texts)


def _bias(
    context: RunContext, settings: BiasSettings, suspects: Suspects, terms: Sequence[TermScore]
) -> BiasResults:
    annotator, spec = context.annotator, context.spec
    if not settings.enabled or annotator is None:
        return BiasResults()
    if settings is not context.config.bias and not settings.groups:
        return without_terms(spec.model_version)
    models = [context.models[each] for each in (spec.model_version, spec.baseline_version) if each]
    scores = suspects.scores(terms)
    read: Read = annotator.annotate
    if models[0].info.kind == "huggingface":  # to find another kind's cut would take calls beyond the budget
        read = partial(read_documents, model=models[0], annotate=annotator.annotate)
    templates, lexicon = gather_templates(
        context.sample,
        suspects,
        {name: max(score.gri for score in each) for name, each in scores.items()},
        read,
        _is_english,
        settings,
        seeded(spec.seed, "bias"),
    )
    results = measure_bias(
        templates,
        lexicon,
        models,
        scores,
        settings.budget,
        context.config.findings.minimum_effect,
        lambda count: context.step(f"{TESTING}: scored {count:,} of at most {settings.budget:,} texts"),
    )
    require_swapped(results)
    for reason, count in Counter(chain(*results.failures.values())).items():
        context.notices.add(
            f"The swap tests leave out {counted(count, 'text')} that could not be scored. {reason}"
        )
    return results


def _replays(context: RunContext, decisions: Mapping[str, Decisions]) -> list[Finding]:
    findings = []
    for version, each in decisions.items():
        served = each.keeping(row for row in each.rows if context.served_by(row.prediction) == version)
        findings += replay(served, context.config.findings.replay_tolerance)
    return findings


def _segments(context: RunContext, audited: Decisions) -> list[Finding]:
    logged = (row.prediction for row in context.sample.rows)
    served = {each.model_version for each in logged if context.served_by(each) == audited.model.version}
    return segment_findings(audited, context.sample, context.config.source.segments, served)
