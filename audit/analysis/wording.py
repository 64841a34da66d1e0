"""Findings as plain sentences."""

from audit.domain.findings import Finding

_GROUPS = {"person": "a person's name", "organisation": "an organisation's name"}


def describe(finding: Finding) -> str:
    """One sentence for a reader who is not a specialist. It quotes no text."""
    if finding.status == "insufficient_data":
        texts = "1 text" if finding.n == 1 else f"{finding.n:,} texts"
        return f"It could not be tested whether {_question(finding)} ({texts})."
    if finding.status == "not_confirmed":
        return f"It was not confirmed that {_question(finding)} ({_size(finding)})."
    return f"{_claim(finding)} ({_size(finding)})."


def _question(finding: Finding) -> str:
    subject, label = finding.subject, finding.label
    versions = f"between {finding.baseline_version} and {finding.model_version}"
    when = "since the previous audit" if finding.measure.startswith("mixed_") else versions
    when = "since the previous window" if finding.kind == "traffic_drift" else when
    return {
        "term_effect": f"“{subject}” changes the model's answer" + (f" for {label}" if label else ""),
        "label_flips": f"decisions changed {when}",
        "class_probability": f"the average probability of {label or 'a class'} changed {when}",
        "bias_change": f"the effect of “{subject}” changed {when}",
        "class_share": f"the share of texts classed as {label or 'each class'} changed {when}",
        "term_influence": f"the influence of “{subject}” on {label} changed {when}"
        if label
        else f"the influence of any term changed {when}",
        "confidence": f"the model's confidence changed {when}",
        "prediction_rate": f"texts with {subject} are classed as {label} at a different rate from the rest",
        "accuracy": f"accuracy for {subject} differs from the rest",
        "miss_rate": f"{label} texts with {subject} are missed at a different rate from the rest",
        "false_positive_rate": f"texts with {subject} are wrongly classed as {label} at a different rate",
        "replay_labels": f"the logged labels differ from those that {finding.model_version} gives",
        "replay_scores": f"the logged scores differ from those that {finding.model_version} gives",
    }[finding.measure.removeprefix("mixed_")]


def _claim(finding: Finding) -> str:
    effect, before, after = finding.effect or 0, finding.reference or 0, finding.observed or 0
    subject, label, version = finding.subject, finding.label, finding.model_version
    moved = "rose" if effect > 0 else "fell"
    changed = "grew" if abs(after) > abs(before) else "shrank"
    shares = f"{moved} from {_percent(before)} to {_percent(after)}"
    against = f"{_percent(after)} of the time, against {_percent(before)} for the rest"
    cause = f"From {finding.baseline_version} to {version}, on the same texts,"
    if finding.kind == "traffic_drift":
        cause = "Since the previous window, with the model held the same,"
    elif finding.measure.startswith("mixed_"):
        cause = "Since the previous audit, with both model and traffic changed,"
    group = f" ({_GROUPS.get(finding.group, finding.group)})" if finding.group else ""
    return {
        "term_effect": f"With “{subject}”{group} in a text, {version} gives {label} a probability of "
        f"{_percent(after)} on average, against {_percent(before)} with a comparable term in its place",
        "label_flips": f"Version {version} decides {_percent(effect)} of texts differently from "
        f"{finding.baseline_version}",
        "class_probability": f"{cause} the average probability of {label} {shares}",
        "bias_change": f"{cause} the effect of “{subject}”{group} on the probability of {label} "
        f"{changed} from {_points(before)} to {_points(after)} points",
        "class_share": f"{cause} the share classed as {label} {shares}",
        "term_influence": f"{cause} the influence of “{subject}” on {label} {moved} from {before:.2f} "
        f"to {after:.2f}",
        "confidence": f"{cause} the model's average confidence {shares}",
        "prediction_rate": f"Texts with {subject} are classed as {label} {against}",
        "accuracy": f"For texts with {subject} the model is right {against}",
        "miss_rate": f"Texts with {subject} that are truly {label} are missed {against}",
        "false_positive_rate": f"Texts with {subject} that are not {label} are classed so {against}",
        "replay_labels": f"Version {version} does not reproduce {_percent(effect)} of the logged labels, so "
        "this audit may describe another model than the one that served them",
        "replay_scores": f"Version {version} does not reproduce {_percent(effect)} of the logged scores, so "
        "this audit may describe another model than the one that served them",
    }[finding.measure.removeprefix("mixed_")]


def _size(finding: Finding) -> str:
    effect, low, high = finding.effect or 0, finding.ci_low or 0, finding.ci_high or 0
    texts = f"{finding.n:,} text{'' if finding.n == 1 else 's'}"
    if finding.kind == "replay" or finding.measure == "label_flips":
        share = "" if finding.status == "confirmed" else f"{_percent(effect)}, "
        return f"{share}95% interval {_percent(low)} to {_percent(high)}, {texts}"
    if finding.measure.endswith("term_influence"):
        return f"{effect:+z.2f}, 95% interval {low:+z.2f} to {high:+z.2f}, {texts}"
    return f"{_points(effect)} points, 95% interval {_points(low)} to {_points(high)}, {texts}"


def _percent(share: float) -> str:
    """A share that is neither none nor all never reads as either."""
    if 0 < share < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 - 1e-12 else f"{share:.0%}"


def _points(difference: float) -> str:
    return f"{100 * difference:+z.1f}"
