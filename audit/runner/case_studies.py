"""A run's case studies: choosing the questions, which its modality answers."""

from collections.abc import Iterator, Mapping

from audit.checks.registry import cite, measure_of
from audit.contrast.choosing import Candidate, choose_questions
from audit.domain.cases import Dictionary
from audit.domain.classifier import Model
from audit.domain.explanation import Outcome
from audit.domain.findings import SEVERITIES, Example, Finding
from audit.domain.logs import Prediction
from audit.explainer.seeds import seeded
from audit.runner.claim import RunContext
from audit.runner.dictionaries import run_dictionary
from audit.store.outcomes import load_outcomes
from audit.store.results import load_findings, save_cases

_ROWS_CONSIDERED = 2000
_FINDINGS_CONSIDERED = 8


def study_cases(context: RunContext) -> None:
    config, model = context.config, context.models[context.spec.model_version]
    if not (count := config.case_studies.count):
        return
    dictionary = run_dictionary(context)
    context.step("Working out case studies")
    questions = choose_questions(
        _candidates(context, model, dictionary),
        model.info.label_set,
        count * context.modality.questions_a_case,
        context.spec.baseline_version,
    )
    save_cases(
        context.db, context.lease, context.modality.answer(questions, model, dictionary, config, count)
    )


def _candidates(context: RunContext, model: Model, dictionary: Dictionary | None) -> list[Candidate]:
    """Those that findings cite, then the sample, or a random part of a large one."""
    spec, sample = context.spec, context.sample
    logged = {
        each.id: each for each in (*sample.pool, *sample.mentions, *(row.prediction for row in sample.rows))
    }
    cited: dict[str, tuple[Finding, Example]] = {}
    for finding, example in _evidence(context, logged):
        cited.setdefault(example.prediction_id, (finding, example))
    rows = [row.prediction.id for row in context.sample.rows]
    drawn = sorted(seeded(spec.seed, "cases").permutation(len(rows))[:_ROWS_CONSIDERED])
    ids = list(dict.fromkeys([*cited, *(rows[at] for at in drawn)]))

    def explained(version: str | None) -> dict[str, Outcome]:
        found = load_outcomes(context.db, context.run_id, version, ids, leading_only=True) if version else ()
        return {each.prediction_id: each for each in found if each.status == "explained"}

    outcomes, earlier = explained(spec.model_version), explained(spec.baseline_version)
    # A bias test also draws on texts beyond the sample.
    beyond = {key: logged[key].text for key in sorted(cited.keys() - set(rows))}
    fast = context.config.explain.model_copy(update={"depth": "fast", "random_baseline": False})
    found = context.modality.explain(beyond, model, fast, spec.seed, dictionary)
    outcomes |= {each.prediction_id: each for each in found if each.status == "explained"}

    def candidate(key: str) -> Candidate:
        before = tuple(each.label for each in earlier[key].explanations) if key in earlier else ()
        finding, example = cited.get(key, (None, None))
        return Candidate(
            outcomes[key],
            logged[key].truth,
            before,
            cite(finding) if finding else None,
            example.label_before if example else None,
        )

    return [candidate(key) for key in ids if key in outcomes]


def _evidence(context: RunContext, logged: Mapping[str, Prediction]) -> Iterator[tuple[Finding, Example]]:
    """For each of the gravest findings, a logged input that shows it as it stands."""
    confirmed = [
        finding
        for finding in load_findings(context.db, context.run_id)
        if finding.is_adverse and finding.model_version == context.spec.model_version
    ]
    confirmed.sort(key=lambda each: (-SEVERITIES.index(each.severity or "low"), not measure_of(each).is_bias))
    shown = 0
    for finding in confirmed:
        # A rare term borrows other terms' texts, which do not show it.
        own = [
            each
            for each in finding.examples
            if each.prediction_id in logged and (each.text_after or "") in logged[each.prediction_id].text
        ]
        if own and (shown := shown + 1) <= _FINDINGS_CONSIDERED:
            yield finding, min(own, key=lambda example: example.label_before == example.label_after)
