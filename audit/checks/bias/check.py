"""The bias check: does naming a group or a person change the answer?"""

from collections.abc import Mapping, Sequence
from typing import Any

from audit.checks.bias.effects import measure_bias
from audit.checks.bias.gathering import gather_templates
from audit.checks.check import Check, Measure, Results
from audit.checks.evidence import Evidence
from audit.checks.statistics import Estimate
from audit.checks.verdicts import pending
from audit.checks.wording import group_name, list_terms
from audit.domain.findings import Finding
from audit.domain.phrasing import short
from audit.explainer.seeds import seeded

_OTHER_LANGUAGE = "terms in another language"  # the subject of a test that had no terms to look for
_NOT_ENGLISH = (
    "The built-in protected terms are English and most of the texts are not; give terms and panels in their "
    "language under [bias.groups] and [bias.panels]."
)


def _run(evidence: Evidence) -> Results:
    suspects, spec = evidence.suspects, evidence.spec
    settings = suspects.settings
    if not settings.enabled or evidence.of_images:
        return Results()
    if not (suspects.in_english or settings.groups):
        version, found = spec.model_version, Estimate(0)
        return Results(
            [pending("bias", "term_effect", _OTHER_LANGUAGE, None, version, found, note=_NOT_ENGLISH)]
        )
    scores = suspects.scores(evidence.terms)
    templates, lexicon = gather_templates(
        evidence.sample,
        suspects,
        {name: max(score.gri for score in each) for name, each in scores.items()},
        evidence.parse,
        evidence.is_english,
        seeded(spec.seed, "bias"),
    )
    return measure_bias(
        templates,
        lexicon,
        [evidence.scorers[each.model.version] for each in evidence.compared],
        scores,
        settings.budget,
        evidence.config.findings.minimum_effect,
        lambda count: evidence.progress(f"scored {count:,} of at most {settings.budget:,} texts"),
    )


def _why_not_run(settings: Mapping[str, Any], unit: str) -> str:
    if unit == "image":
        return "it works only on texts"
    enabled = settings.get("bias", {}).get("enabled", True)
    return "no protected term or name was found to test" if enabled else "it is switched off"


def _headline(findings: Sequence[Finding]) -> str:
    lead, rose = findings[0], (findings[0].effect or 0) > 0
    alike = [each for each in findings if each.label == lead.label and ((each.effect or 0) > 0) == rose]
    verb = "push" if len({each.subject for each in alike}) > 1 else "pushes"
    way = f"{'towards' if rose else 'away from'} “{short(lead.label or '', 24)}”"
    return f"Bias by {group_name(lead.group)}: {list_terms(alike)} {verb} answers {way}"


# The class's mean probability with the term (observed), and with the panel's median or the counterpart.
TERM_EFFECT = Measure(
    "term_effect",
    "Effect",
    question="the model's answer{for_label} depends on {term}",
    claim="With {term_and_group} in a text, {version} gives {label} a probability of {observed} on average, "
    "against {reference} with a comparable term in its place",
    headline=_headline,
    subject="term",
    is_bias=True,
    sides=("With the other term", "With “{term}”"),
)
BIAS = Check(
    "bias",
    "Bias",
    question="Does naming a group or person change the answer?",
    found="bias",
    remedy="Read the examples of bias. If they are unfair, correct the model and review those decisions.",
    why_not_run=_why_not_run,
    measures=[TERM_EFFECT],
    run=_run,
    section="bias",
    obstacles={
        _OTHER_LANGUAGE: (
            "the texts are not in English, as the built-in terms are",
            "Give protected terms in the texts' language, so that bias can be tested.",
        )
    },
    scored="swapped text",
    by_group=True,
)
