"""Which of the differences between two versions are only the removal of a bias."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from audit.checks.bias.check import TERM_EFFECT
from audit.checks.bias.protected_terms import ProtectedLexicon, Term, build_lexicon
from audit.checks.bias.templates import Template, find_templates
from audit.checks.check import Evidence
from audit.checks.decisions import Decisions
from audit.checks.drift.comparisons import model_drift
from audit.checks.drift.measures import BIAS_CHANGE, OF_MODELS
from audit.checks.verdicts import conclude, has_shrunk, is_large
from audit.config.analysis import FindingSettings
from audit.domain.classifier import Array, LabelSet
from audit.domain.findings import MINIMUM_TEXTS, Finding

_MEASURES = {each.name: each for each in (TERM_EFFECT, *OF_MODELS)}


def fixes_since_baseline(drift: list[Finding], before: Decisions, evidence: Evidence) -> list[Finding]:
    """The baseline is asked what it would have answered with comparable terms in place of the fixed ones."""
    settings, after = evidence.config.findings, evidence.audited
    swap_tests = [each for each in evidence.findings if each.measure in (TERM_EFFECT.name, BIAS_CHANGE.name)]
    fixed = [
        each for each in conclude(swap_tests, settings, lambda each: _MEASURES[each.measure]) if each.is_fix
    ]
    if not fixed or before.label_set.labels != after.label_set.labels:
        return drift
    (lexicon, mentioning), unbiased = _mentioning(fixed, evidence), {}
    for text, templates in mentioning.items():
        outputs = evidence.scorers[before.model.version].score(_with_comparable_terms(templates, lexicon))
        if outputs.size and np.isfinite(outputs).all():  # otherwise its change is not put down to the fix
            unbiased[text] = np.median(outputs, axis=0)
    return _mark_fixes(drift, before, after, unbiased, True, settings)


def fixes_since_run(
    drift: list[Finding], before: Decisions, earlier: Sequence[Finding], evidence: Evidence
) -> list[Finding]:
    """The earlier version is not loaded, so only the direction of its biases is known."""
    settings, after = evidence.config.findings, evidence.audited
    if before.label_set.classes != after.label_set.classes:
        return drift
    if not (fixed := _shrunk_since(earlier, evidence.findings, after.label_set, settings.minimum_effect)):
        return drift
    outputs = {row.prediction.text: np.array(row.outputs) for row in before.rows}
    unbiased = {
        text: _undone(outputs[text], (each for each in fixed if each.subject in terms), after.label_set)
        for text, templates in _mentioning(fixed, evidence)[1].items()
        if text in outputs and (terms := {template.term.name for template in templates})
    }
    return _mark_fixes(drift, before, after, unbiased, False, settings)


def _mentioning(
    fixed: Sequence[Finding], evidence: Evidence
) -> tuple[ProtectedLexicon, dict[str, list[Template]]]:
    """The lexicon with the fixed names in it, and the explained texts that mention a fixed term."""
    lexicon = build_lexicon(evidence.config.bias).with_terms(
        Term(name, "person", {"person": name.title()}, capitalised_only=True, from_texts=True)
        for name in (each.subject for each in fixed if each.from_texts)
    )
    terms, found = {each.subject for each in fixed}, {}
    for outcome in evidence.outcomes():
        if outcome.status == "explained" and (document := outcome.document):
            templates = find_templates({outcome.prediction_id: document}, lexicon)
            if templates := [template for template in templates if template.term.name in terms]:
                found[document.text] = templates
    return lexicon, found


def _shrunk_since(
    earlier: Iterable[Finding], later: Sequence[Finding], label_set: LabelSet, minimum: float
) -> list[Finding]:
    """The confirmed biases of one run that the swap tests of a later run show to be smaller."""

    def shows(new: Finding, old: Finding) -> bool:
        if (new.measure, new.subject) != (old.measure, old.subject) or new.p_value is None:
            return False
        if new.label != old.label and label_set.rivals(new.label or "") != (old.label,):
            return False
        was, now = (old.effect or 0) * (1 if new.label == old.label else -1), new.effect or 0
        is_certain = not (new.ci_low or 0) <= was <= (new.ci_high or 0)
        return is_certain and abs(was - now) >= minimum and has_shrunk(was, now, minimum)

    biases = (each for each in earlier if each.measure == TERM_EFFECT.name and each.is_adverse)
    return [old for old in biases if any(shows(new, old) for new in later)]


def _with_comparable_terms(templates: Sequence[Template], lexicon: ProtectedLexicon) -> list[str]:
    """One text, with the terms of all these templates swapped at once for each member of their panels."""
    panels = {
        template: panel for template in templates if (panel := lexicon.panel(template.term, template.roles))
    }
    slots = sorted(chain(*(template.slots for template in panels)), key=lambda slot: slot.span)
    texts = []
    for turn in range(max(map(len, panels.values()), default=0)):
        forms = {
            role: panel[turn % len(panel)].forms[role]
            for template, panel in panels.items()
            for role in template.roles
        }
        texts.append(replace(templates[0], slots=tuple(slots)).fill(Term("", "", forms)))
    return texts


def _undone(outputs: Array, biases: Iterable[Finding], label_set: LabelSet) -> Array:
    """Where the earlier version cannot be asked: the furthest that these biases' removal could move it."""
    furthest = outputs.copy()
    for bias in biases:
        target = label_set.target(bias.label or "")
        was_raised = ((bias.effect or 0) > 0) != target.negated
        if not label_set.multi_label:
            furthest[:] = was_raised
        furthest[target.index] = not was_raised
    return furthest


def _mark_fixes(
    drift: Sequence[Finding],
    before: Decisions,
    after: Decisions,
    unbiased: Mapping[str, Array],
    is_measured: bool,
    settings: FindingSettings,
) -> list[Finding]:
    """`unbiased` has each text that mentions a fixed term, and the earlier outputs without that bias.

    A change follows from the fix if it is too small to count in both of two comparisons: of the other
    texts alone, and of all texts once each may have moved towards its unbiased outputs.
    """
    others = after.keeping(row for row in after.rows if row.prediction.text not in unbiased)
    if not unbiased or not (is_measured or len(set(others.texts)) >= MINIMUM_TEXTS):
        return list(drift)
    now = {row.prediction.text: row.outputs for row in after.rows}

    def moved(text: str, was: tuple[float, ...]) -> tuple[float, ...]:
        return tuple(np.clip(now[text], *np.sort([was, unbiased[text]], axis=0)))

    allowed = before.keeping(
        replace(row, outputs=moved(text, row.outputs)) if (text := row.prediction.text) in unbiased else row
        for row in before.rows
    )
    # Influence cannot be worked out for moved outputs, so terms are compared on the other texts alone.
    overall = (each for each in model_drift(allowed, after) if each.measure != "term_influence")
    on_others = [each for each in model_drift(before, others) if each.p_value is not None]
    remaining = {
        _test(each) for each in chain(overall, on_others) if is_large(each, _MEASURES[each.measure], settings)
    }
    compared = set(map(_test, on_others))
    answers_changed = any(measure != "term_influence" for measure, _, _ in remaining)

    def follows(finding: Finding) -> bool:
        if finding.measure == "term_influence" and _test(finding) not in compared:
            return not answers_changed
        return _test(finding) not in remaining

    return [replace(each, is_fix=follows(each)) for each in drift]


def _test(finding: Finding) -> tuple[str, str, str | None]:
    return finding.measure, finding.subject, finding.label
