"""From estimates to verdicts: q-values over the whole audit, then status and severity."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from audit.checks.statistics import Estimate, benjamini_hochberg
from audit.config.analysis import FindingSettings
from audit.domain.findings import ALPHA, MINIMUM_TEXTS, SEVERITIES, Finding, Kind, Measure, Severity

_MEDIUM_FROM, _HIGH_FROM = 0.10, 0.20
_OF_TERMS: tuple[Measure, ...] = ("term_influence", "mixed_term_influence")
_OF_CLASS_SHARES: tuple[Measure, ...] = ("class_share", "mixed_class_share", "prediction_rate")
_COUNTS_FROM_FOLD, _MEDIUM_FROM_FOLD = 2, 4
_TOO_FEW = f"A test needs {MINIMUM_TEXTS} distinct texts, on each side of a comparison, with none dominating."


def pending(
    kind: Kind, measure: Measure, subject: str, label: str | None, version: str, found: Estimate, **more: Any
) -> Finding:
    """A test that still awaits its q-value. `more` holds other fields of the finding."""
    if found.p is None:
        more["note"] = more.get("note") or _TOO_FEW
    return Finding(
        kind,
        measure,
        subject,
        label,
        version,
        "insufficient_data" if found.p is None else "not_confirmed",
        found.n,
        effect=found.effect,
        ci_low=found.low,
        ci_high=found.high,
        p_value=found.p,
        reference=found.reference,
        observed=found.observed,
        **more,
    )


def conclude(findings: Sequence[Finding], settings: FindingSettings) -> list[Finding]:
    """q is Benjamini-Hochberg within a family, times the families tested, so that 5% holds for the audit."""
    families: defaultdict[object, list[int]] = defaultdict(list)
    for number, finding in enumerate(findings):
        if finding.p_value is not None:
            families[_family(finding)].append(number)
    concluded = list(findings)
    for numbers in families.values():
        adjusted = benjamini_hochberg(np.array([findings[number].p_value for number in numbers]))
        for number, q in zip(numbers, np.minimum(adjusted * len(families), 1).tolist(), strict=True):
            concluded[number] = _verdict(findings[number], q, settings)
    return concluded


def is_large(finding: Finding, settings: FindingSettings) -> bool:
    """Whether the effect is large enough to count, however certain it is."""
    minimum = settings.minimum_influence if finding.measure in _OF_TERMS else settings.minimum_effect
    return _size(finding) >= minimum or _changed_by(finding, _COUNTS_FROM_FOLD)


def has_shrunk(was: float, now: float, minimum: float) -> bool:
    """Of a bias. One that turned against the other class has not."""
    return abs(now) < abs(was) and (was * now > 0 or abs(now) < minimum)


def _family(finding: Finding) -> tuple[Kind, bool]:
    """A drift's many tests of terms are a family apart, so that they do not drown its few overall ones."""
    return finding.kind, finding.measure in (*_OF_TERMS, "bias_change")


def _verdict(finding: Finding, q: float, settings: FindingSettings) -> Finding:
    if q < ALPHA and is_large(finding, settings):
        is_fix = finding.is_fix or (
            finding.measure == "bias_change"
            and has_shrunk(finding.reference or 0, finding.observed or 0, settings.minimum_effect)
        )
        severity = "low" if is_fix else _severity(finding)
        return replace(finding, q_value=q, status="confirmed", severity=severity, is_fix=is_fix)
    # An example keeps a user's text in the record, which a term that proved nothing does not justify.
    return replace(finding, q_value=q, is_fix=False, examples=() if finding.group else finding.examples)


def _severity(finding: Finding) -> Severity:
    if finding.kind == "replay":
        return "high"
    is_medium = _size(finding) >= _MEDIUM_FROM or _changed_by(finding, _MEDIUM_FROM_FOLD)
    level = is_medium + (_size(finding) >= _HIGH_FROM)
    # These can come from the inputs, or leave every decision as it was, so none of them is ever high.
    may_be_harmless = (
        finding.kind == "traffic_drift"
        or finding.measure in (*_OF_TERMS, "prediction_rate")
        or finding.measure.startswith("mixed_")
    )
    return SEVERITIES[min(level, 1) if may_be_harmless else level]


def _changed_by(finding: Finding, factor: float) -> bool:
    """Whether a class's share, or that of all the other classes, grew or shrank by this factor."""
    if finding.measure not in _OF_CLASS_SHARES or not _size(finding):
        return False
    low, high = sorted((finding.reference or 0, finding.observed or 0))
    return round(high - factor * low, 9) >= 0 or round((1 - low) - factor * (1 - high), 9) >= 0


def _size(finding: Finding) -> float:
    """Rounded, so that 10 of 200 is not a hair under 0.05."""
    return round(abs(finding.effect or 0), 9)
