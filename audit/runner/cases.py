"""A run's case studies: choosing the questions, and answering them for texts or images."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

import numpy as np

from audit.checks.bias.protected_terms import build_lexicon
from audit.config import Config
from audit.config.analysis import BiasSettings
from audit.contrast.choosing import Candidate, choose_questions, named_foil, requested_question
from audit.contrast.question import Question
from audit.domain.cases import CaseStudy, Dictionary, ImageModelError, UnreadableImageError
from audit.domain.classifier import Model
from audit.domain.explanation import Outcome
from audit.domain.findings import SEVERITIES, Example, Finding
from audit.domain.logs import Prediction
from audit.errors import AuditError
from audit.explainer.seeds import seeded
from audit.runner.context import RunContext
from audit.runner.dictionaries import run_dictionary
from audit.runner.explaining.assignment import explain_texts
from audit.store.database import open_database
from audit.store.dictionaries import latest_dictionary
from audit.store.outcomes import load_outcomes
from audit.store.results import load_findings, save_cases

_ROWS_CONSIDERED = 2000
_FINDINGS_CONSIDERED = 8
_QUESTIONS_A_CASE = 10  # texts often come down to the same word, and only one of them is shown


def study_cases(context: RunContext) -> None:
    config, model = context.config, context.models[context.spec.model_version]
    if not (count := config.case_studies.count):
        return
    dictionary = run_dictionary(context)
    context.step("Working out case studies")
    questions = choose_questions(
        _candidates(context, model),
        model.info.label_set,
        count * (_QUESTIONS_A_CASE if context.annotator else 1),
        context.spec.baseline_version,
    )
    save_cases(context.db, context.lease, answer(questions, model, dictionary, config, count))


def contrast_text(config: Config, model: Model, outcome: Outcome, foil: str) -> CaseStudy:
    """For a text that comes from no log. It borrows the audit's dictionary, if one has been stored."""
    from audit.contrast.text_cases import contrast_documents

    label_set, dictionary = model.info.label_set, None
    question = requested_question(outcome, label_set, named_foil(label_set, foil), None)
    with suppress(AuditError), open_database(config.database.get_secret_value()) as db:
        dictionary = latest_dictionary(db, config.name, "text")
    [case] = contrast_documents(
        [question], model, dictionary, config.case_studies.search_budget, _protected(config)
    )
    if dictionary or case.verified:
        return case
    return case.with_note("No audit has learned a dictionary yet, so only removals and antonyms were tried.")


def answer(
    questions: Sequence[Question],
    model: Model,
    dictionary: Dictionary | None,
    config: Config,
    count: int | None = None,
) -> list[CaseStudy]:
    if dictionary and dictionary.modality == "image":
        return _answer_for_images(questions, model, dictionary)

    from audit.contrast.text_cases import contrast_documents

    cases = contrast_documents(
        questions, model, dictionary, config.case_studies.search_budget, _protected(config), count
    )
    if dictionary is None:
        note = "The log has too few texts to learn concepts from, so only removals and antonyms were tried."
        return [case.with_note(note) for case in cases]
    return cases


def _protected(config: Config) -> set[str]:
    """The built-in terms count also where bias tests ignore or replace them."""
    return {*build_lexicon(BiasSettings()).watched, *build_lexicon(config.bias).watched}


def _answer_for_images(
    questions: Sequence[Question], model: Model, dictionary: Dictionary
) -> list[CaseStudy]:
    from audit.contrast.image_cases import contrast_images
    from audit.runner.images import image_classifier

    classifier, label_set = image_classifier(model), model.info.label_set
    try:
        pixels = np.array([classifier.read(each.document.text) for each in questions])
        return contrast_images(questions, pixels, classifier, label_set, dictionary) if questions else []
    except (UnreadableImageError, ImageModelError) as error:
        if len(questions) > 1:
            return [case for each in questions for case in _answer_for_images([each], model, dictionary)]
        note = f"No change could be looked for ({str(error).rstrip('.')})."
        return [questions[0].case(None, label_set).with_note(note)]


def _candidates(context: RunContext, model: Model) -> list[Candidate]:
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
    if context.annotator:
        # A bias test also draws on texts beyond the sample.
        beyond = {key: logged[key].text for key in cited.keys() - set(rows)}
        fast = context.config.explain.model_copy(update={"depth": "fast", "random_baseline": False})
        found = explain_texts(dict(sorted(beyond.items())), model, context.annotator, fast, spec.seed)
        outcomes |= {each.prediction_id: each for each in found if each.status == "explained"}

    def candidate(key: str) -> Candidate:
        before = tuple(each.label for each in earlier[key].explanations) if key in earlier else ()
        finding, example = cited.get(key, (None, None))
        return Candidate(
            outcomes[key], logged[key].truth, before, finding, example.label_before if example else None
        )

    return [candidate(key) for key in ids if key in outcomes]


def _evidence(context: RunContext, logged: Mapping[str, Prediction]) -> Iterator[tuple[Finding, Example]]:
    """For each of the gravest findings, a logged input that shows it as it stands."""
    confirmed = [
        finding
        for finding in load_findings(context.db, context.run_id)
        if finding.is_adverse and finding.model_version == context.spec.model_version
    ]
    confirmed.sort(key=lambda each: (-SEVERITIES.index(each.severity or "low"), each.kind != "bias"))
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
