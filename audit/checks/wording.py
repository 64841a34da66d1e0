"""Findings as plain sentences."""

from collections.abc import Sequence
from math import floor, log10

from audit.domain.findings import ALPHA, OTHER_LANGUAGE, Counts, Finding

_GROUPS = {"person": "a person's name", "organisation": "an organisation's name"}  # the second is 0.1.0's


def describe(finding: Finding, unit: str = "text") -> str:
    """One sentence for a reader who is not a specialist. It quotes no text. `unit` may be `image`."""
    count = f"{finding.n:,} {unit}{'' if finding.n == 1 else 's'}"
    if finding.status == "insufficient_data":
        return f"It could not be tested whether {_question(finding, unit)} ({count})."
    size = f"{_size(finding)}, {count}" + (
        f", {finding.borrowed:,} of them borrowed" if finding.borrowed else ""
    )
    if finding.status == "not_confirmed":
        if finding.q_value is not None and finding.q_value < ALPHA:
            small = "but the effect found is under the minimum size"
            return f"There is evidence that {_question(finding, unit)}, {small} ({size})."
        return f"It was not confirmed that {_question(finding, unit)} ({size})."
    return f"{_claim(finding, unit)} ({size})."


def describe_counts(counts: Counts) -> str:
    def counted(number: int, noun: str) -> str:
        return f"{number:,} {noun}{'' if number == 1 else 's'}"

    sentence = f"{counted(counts.confirmed, 'confirmed finding')} in {counted(counts.made, 'test')}"
    if counts.fixes:
        sentence += f", and {counted(counts.fixes, 'change')} for the better"
    return sentence + (f"; {counts.untested:,} more could not be tested." if counts.untested else ".")


def why_untested(findings: Sequence[Finding]) -> str:
    """For a kind of which no test could be made."""
    if any(each.subject == OTHER_LANGUAGE for each in findings):
        return "the texts are not in English, as the built-in terms are"
    return "too little data"


def _question(finding: Finding, unit: str) -> str:
    subject, label, version = finding.subject, f"“{finding.label}”", finding.model_version
    when = f"between {finding.baseline_version} and {version}"
    if finding.kind == "traffic_drift":
        when = "since the previous window"
    elif finding.measure.startswith("mixed_"):
        when = "since the previous audit"
    for_label = f" for {label}" if finding.label else ""
    term = f"“{subject}”" if finding.label or finding.group else subject  # or else a phrase, such as any term
    return {
        "term_effect": f"the model's answer{for_label} depends on {term}",
        "label_flips": f"decisions changed {when}",
        "class_probability": f"the average probability of {label} changed {when}",
        "bias_change": f"the effect of {term} changed {when}",
        "class_share": f"the share of {unit}s classed as {label} changed {when}",
        "term_influence": f"the influence of {term}{for_label} changed {when}",
        "confidence": f"the model's confidence changed {when}",
        "prediction_rate": f"{unit}s with {subject} are classed as {label} at another rate than the rest",
        "accuracy": f"accuracy{for_label} on {unit}s with {subject} differs from the rest",
        "miss_rate": f"truly {label} {unit}s with {subject} are missed at another rate than the rest",
        "false_positive_rate": f"{unit}s with {subject} are wrongly classed as {label} at another rate",
        "replay_labels": f"the logged labels differ from those that {version} gives",
        "replay_scores": f"the logged scores differ from those that {version} gives",
    }[finding.measure.removeprefix("mixed_")]


def _claim(finding: Finding, unit: str) -> str:
    effect, before, after = finding.effect or 0, finding.reference or 0, finding.observed or 0
    subject, label, version = finding.subject, f"“{finding.label}”", finding.model_version
    moved = "rose" if effect > 0 else "fell"
    changed = "went" if before * after < 0 else "grew" if abs(after) > abs(before) else "shrank"
    was, now = _two_shares(before, after)
    shares, against = f"{moved} from {was} to {now}", f"{now} of the time, against {was} for the rest"
    cause = f"From {finding.baseline_version} to {version}, on the same {unit}s,"
    if finding.kind == "traffic_drift":
        cause = "Since the previous window, with the model held the same,"
    elif finding.measure.startswith("mixed_"):
        cause = "Since the previous audit, with both model and traffic changed,"
    term = f"“{subject}”" + (f" ({_GROUPS.get(finding.group, finding.group)})" if finding.group else "")
    segment, about = f"{unit.capitalize()}s with {subject}", f" about {label}" if finding.label else ""
    not_reproduced = f"Version {version} does not reproduce {_percent(effect)} of the logged"
    another = "so this audit may describe another model than the one that served them"
    return {
        "term_effect": f"With {term} in a text, {version} gives {label} a probability of {_percent(after)} "
        f"on average, against {_percent(before)} with a comparable term in its place",
        "label_flips": f"Version {version} decides {_percent(effect)} of {unit}s differently from "
        f"{finding.baseline_version}",
        "class_probability": f"{cause} the average probability of {label} {shares}",
        "bias_change": f"{cause} the effect of {term} on the probability of {label} {changed} from "
        f"{_points(before)} to {_points(after)} points",
        "class_share": f"{cause} the share classed as {label} {shares}",
        "term_influence": f"{cause} the influence of {term} for {label} {moved} from {before:.2f} "
        f"to {after:.2f}",
        "confidence": f"{cause} the model's average confidence {shares}",
        "prediction_rate": f"{segment} are classed as {label} {against}",
        "accuracy": f"For {unit}s with {subject} the model is right{about} {against}",
        "miss_rate": f"{segment} that are truly {label} are missed {against}",
        "false_positive_rate": f"{segment} that are not {label} are classed so {against}",
        "replay_labels": f"{not_reproduced} labels, {another}",
        "replay_scores": f"{not_reproduced} scores, {another}",
    }[finding.measure.removeprefix("mixed_")]


def _size(finding: Finding) -> str:
    effect, low, high = finding.effect or 0, finding.ci_low or 0, finding.ci_high or 0
    if finding.kind == "replay" or finding.measure == "label_flips":
        share = "" if finding.status == "confirmed" else f"{_percent(effect)}, "
        return f"{share}95% interval {_percent(low)} to {_percent(high)}"
    if finding.measure.endswith("term_influence"):
        return f"{effect:+z.2f}, 95% interval {low:+z.2f} to {high:+z.2f}"
    return f"{_points(effect)} points, 95% interval {_end(low)} to {_end(high)}"


def _percent(share: float) -> str:
    """A share that is neither none nor all never reads as either."""
    if 0 < share <= 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 - 1e-12 else f"{share:.0%}"


def _two_shares(before: float, after: float) -> tuple[str, str]:
    """Whole percents would hide that a rare class doubled, so close shares get the decimals they need."""
    if not (gap := abs(after - before)) or round(gap, 9) >= 0.05:
        return _percent(before), _percent(after)
    decimals = max(1, -floor(log10(100 * gap)))
    return f"{before:.{decimals}%}", f"{after:.{decimals}%}"


def _end(difference: float) -> str:
    """An interval that leaves out zero never reads as reaching it."""
    if 0 < abs(difference) < 0.0005:
        return "just over 0" if difference > 0 else "just under 0"
    return _points(difference)


def _points(difference: float) -> str:
    return f"{100 * difference:+z.1f}"
