"""What the drift checks test. `observed` is the audited version or this window, `reference` the earlier."""

from dataclasses import replace
from operator import attrgetter

from audit.checks.check import Measure
from audit.checks.verdicts import has_shrunk

_BETWEEN, _FROM = "between {baseline} and {version}", "From {baseline} to {version}, on the same {unit}s,"
_ANSWERS = "The new version answers differently"
_BOTH = "Results changed, through the new version, the inputs or both"


def _changes(when: str, cause: str, headline: str, of_terms: str) -> tuple[Measure, Measure, Measure]:
    """A class's share, a word's influence and the mean confidence, worded for one kind of comparison."""
    share = Measure(
        "class_share",
        "Share given",
        "the share of {unit}s classed as {label} changed " + when,
        cause + " the share classed as {label} {share_moved}",
        headline,
        by_ratio=True,
    )
    influence = Measure(
        "term_influence",
        "Influence",
        "the influence of {term}{for_label} changed " + when,
        cause + " the influence of {term_and_group} for {label} {influence_moved}",
        of_terms,
        scale="influence",
        unit="in influence",
        subject="word",
        minimum=attrgetter("minimum_influence"),
        highest="medium",  # it can leave every decision as it was
        family="terms",  # apart, so that these many tests do not drown the few overall ones
    )
    confidence = Measure(
        "confidence",
        "Mean confidence",
        "the model's confidence changed " + when,
        cause + " the model's average confidence {share_moved}",
        headline,
    )
    return share, influence, confidence


_LABEL_FLIPS = Measure(
    "label_flips",
    "Decisions that differ",
    "decisions changed " + _BETWEEN,
    "Version {version} decides {effect} of {unit}s differently from {baseline}",
    _ANSWERS,
    overview="{effect} of decisions differ",
    leads=True,
    scale="share",
    unit="of decisions",
)
_CLASS_PROBABILITY = Measure(
    "class_probability",
    "Mean probability of",
    "the average probability of {label} changed " + _BETWEEN,
    _FROM + " the average probability of {label} {share_moved}",
    _ANSWERS,
)
# A term's effect under each version. The bias check makes these tests, from the texts that it swaps.
BIAS_CHANGE = Measure(
    "bias_change",
    "Effect",
    "the effect of {term} changed " + _BETWEEN,
    _FROM + " the effect of {term_and_group} on the probability of {label} {effect_moved}",
    "The new version treats {terms} differently",
    subject="term",
    family="terms",
    improved=lambda test, settings: has_shrunk(
        test.reference or 0, test.observed or 0, settings.minimum_effect
    ),
)
_SHARE, _INFLUENCE, _ = _changes(
    _BETWEEN, _FROM, _ANSWERS, "The new version gives a different weight to {terms}"
)
# A change that may come from the inputs is never high.
_MIXED = [
    replace(each, name=f"mixed_{each.name}", highest="medium")
    for each in _changes(
        "since the previous audit",
        "Since the previous audit, with both model and traffic changed,",
        _BOTH,
        _BOTH,
    )
]
OF_TRAFFIC = [
    replace(each, highest="medium")
    for each in _changes(
        "since the previous window",
        "Since the previous window, with the model held the same,",
        "The inputs changed since the last audit",
        "The inputs changed, and with them the weight of {terms}",
    )
]
# Accepting v2's drift says nothing of v3's.
OF_MODELS = [
    replace(each, per_version=True, sides=("Recomputed by {baseline}", "Recomputed by {version}"))
    for each in (_LABEL_FLIPS, _CLASS_PROBABILITY, BIAS_CHANGE, _SHARE, _INFLUENCE, *_MIXED)
]
