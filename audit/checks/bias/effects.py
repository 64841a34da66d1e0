"""Swap tests: does a term move a class's probability, against comparable terms in the very same text?"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

import numpy as np

from audit.checks.bias.protected_terms import ProtectedLexicon
from audit.checks.bias.swaps import CounterfactualScorer, Reading, Scored, SwapTest, swap_tests
from audit.checks.bias.templates import Template
from audit.checks.check import Results
from audit.checks.decisions import answers, shared_classes, tested_classes
from audit.checks.statistics import Estimate, allowing_for_unseen, paired_effect
from audit.checks.verdicts import pending
from audit.domain.classifier import Array, LabelSet, ModelInfo, Target
from audit.domain.findings import MINIMUM_TEXTS, Example, Finding, TermScore
from audit.domain.phrasing import counted
from audit.explainer.scoring import Scorer

Scores = Mapping[str, Sequence[TermScore]]  # by a term's name: the scores of its lemmas
Reach = Mapping[str, Array]  # by version, [labels]: how far a template that was not scored may move

_UNMENTIONED = "No text of the window was found to mention a protected term, so there was nothing to swap."


def measure_bias(
    templates: Sequence[Template],
    lexicon: ProtectedLexicon,
    scorers: Sequence[Scorer],
    scores: Scores,
    budget: int,
    minimum_effect: float,
    scored: Scored = lambda count: None,
) -> Results:
    """`scorers` holds the audited version's, then its baseline's if there is one. Their key is `digest`."""
    scorer = CounterfactualScorer(scorers, lexicon, budget, minimum_effect, scored)
    audited, *baselines = infos = [each.model.info for each in scorers]

    def suspicion(test: SwapTest) -> tuple[float, int]:
        return max((score.gri for score in scores.get(test.term.name, ())), default=0), len(test.own)

    tests = sorted(swap_tests(templates, lexicon), key=suspicion, reverse=True)
    scorer.run(tests)
    # Erasure finds a name through its swaps, so one that has none is not put on record.
    nameless = [test for test in tests if test.term.from_texts and not test.templates]
    tests = [test for test in tests if test not in nameless]
    reach = {info.version: scorer.largest_moves(info.version, tests) for info in infos}
    findings = [each for test in tests for each in _term_effects(test, scorer, audited, scores, reach)]
    for group, note in dict.fromkeys((test.term.group, _why_untested(test)) for test in nameless):
        texts = sum(len(test.own) for test in nameless if test.term.group == group)
        findings.append(untested(f"{group} names", audited.version, texts, note))
    if not findings:  # no test at all must not read as no bias
        findings.append(untested("any protected term", audited.version, 0, _UNMENTIONED))
    for baseline, test in product(baselines, tests):
        findings += _bias_changes(test, scorer, baseline, audited, reach)
    # One term's texts are few among all, and a model that refuses just those would hide its bias.
    lost = {}
    for info in infos:
        readings = (scorer.reading(info.version, test).scored for test in tests)
        if count := sum(2 * int(each.sum()) < len(each) for each in readings):
            lost[info.version] = f"most of the swapped texts of {counted(count, 'term')}"
    return Results(findings, scorer.swaps(tests), lost)


def untested(subject: str, version: str, texts: int, note: str, **about: Any) -> Finding:
    return pending("bias", "term_effect", subject, None, version, Estimate(texts), note=note, **about)


def _term_effects(
    test: SwapTest, scorer: CounterfactualScorer, model: ModelInfo, scores: Scores, reach: Reach
) -> Iterator[Finding]:
    term, label_set, reading = test.term, model.label_set, scorer.reading(model.version, test)
    about = {"group": term.group, "from_texts": term.from_texts}
    templates = [template for template, scored in zip(test.templates, reading.scored, strict=True) if scored]
    if len(templates) < MINIMUM_TEXTS:
        texts = len(templates) if test.templates else min(len(test.own), test.possible)
        yield untested(term.name, model.version, texts, _why_untested(test), **about)
        return
    reading = Reading(reading.with_term[reading.scored], reading.reference[reading.scored])
    for question in reading.questions(label_set, scorer.minimum_effect):
        # The test is two-sided, so naming its class after the sign is known adds no chance of a false alarm.
        target = _raised(label_set, question, float(reading.effects(question).mean()))
        before, after = (answers(label_set, target, each) for each in (reading.reference, reading.with_term))
        own = [score for score in scores.get(term.name, ()) if score.label == target.label]
        score = max(own, key=lambda score: score.gai, default=None)
        shown = _telling(reading.effects(target), test, templates)
        yield pending(
            "bias",
            "term_effect",
            term.name,
            target.label,
            model.version,
            allowing_for_unseen(reading.estimate(target), len(templates), reach[model.version][target.index]),
            flipped_share=float(np.mean(before != after)),
            borrowed=sum(term.name not in template.owners for template in templates),
            gai=score and score.gai,
            gri=score and score.gri,
            examples=tuple(_pair(test, templates[at], scorer, model, target) for at in shown),
            **about,
        )


def _why_untested(test: SwapTest) -> str:
    if test.templates:
        return "The model failed on too many of the swapped texts."
    if test.possible >= MINIMUM_TEXTS:
        return "The budget of model calls ran out; raise bias.budget to test these too."
    return f"Fewer than {MINIMUM_TEXTS} distinct texts mention the term or one that it could replace."


def _raised(label_set: LabelSet, target: Target, effect: float) -> Target:
    """In a two-class question, the class that the effect raises."""
    rivals = label_set.rivals(target.label)
    return label_set.target(rivals[0]) if effect < 0 and len(rivals) == 1 else target


def _telling(effects: Array, test: SwapTest, templates: Sequence[Template]) -> list[int]:
    """The strongest template, a typical one and one between, from the term's own where it has three."""
    order = np.argsort(-effects * np.sign(effects.mean()), kind="stable").tolist()
    own = [at for at in order if test.term.name in templates[at].owners]
    order = own if len(own) >= 3 else order
    return list(dict.fromkeys([order[0], order[len(order) // 2], order[len(order) // 4]]))


def _pair(
    test: SwapTest, template: Template, scorer: CounterfactualScorer, model: ModelInfo, target: Target
) -> Example:
    """A median is no text, so the example shows the other term that lies nearest to it."""
    panel = scorer.lexicon.panel(test.term, template.roles)
    after, *outputs = scorer.outputs(model.version, template, (test.term, *panel))
    probabilities = target.probability(np.array(outputs))
    distances = np.abs(probabilities - np.median(probabilities))
    nearest = min(range(len(panel)), key=lambda at: (panel[at].name == test.term.name, distances[at]))
    return Example(
        template.prediction_id,
        model.label_set.answer(outputs[nearest], target),
        model.label_set.answer(after, target),
        float(probabilities[nearest]),
        float(target.probability(after)),
        template.fill(panel[nearest]),
        template.fill(test.term),
    )


def _bias_changes(
    test: SwapTest, scorer: CounterfactualScorer, baseline: ModelInfo, model: ModelInfo, reach: Reach
) -> Iterator[Finding]:
    """The term's effect under each version, paired by template. An untested term is listed under bias."""
    before, after = scorer.reading(baseline.version, test), scorer.reading(model.version, test)
    both = before.scored & after.scored
    if both.sum() < MINIMUM_TEXTS:
        return
    shared = {new: old for old, new in shared_classes(baseline.label_set, model.label_set)}
    now = set(after.questions(model.label_set, scorer.minimum_effect))
    then = set(before.questions(baseline.label_set, scorer.minimum_effect))
    for question in tested_classes(model.label_set):
        if question not in shared or not (question in now or shared[question] in then):
            continue
        sizes = (before.effects(shared[question])[both].mean(), after.effects(question)[both].mean())
        target = _raised(model.label_set, question, max(sizes, key=abs))
        target = target if target in shared else question
        found = paired_effect(before.effects(shared[target])[both], after.effects(target)[both])
        furthest = max(reach[baseline.version][shared[target].index], reach[model.version][target.index])
        yield pending(
            "model_drift",
            "bias_change",
            test.term.name,
            target.label,
            model.version,
            allowing_for_unseen(found, found.n, furthest, limit=2),
            baseline_version=baseline.version,
            group=test.term.group,
            from_texts=test.term.from_texts,
        )
