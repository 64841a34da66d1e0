"""From estimates to verdicts: q-values over the whole audit, then status and severity."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from audit.checks.check import Measure
from audit.checks.statistics import Estimate
from audit.config.analysis import FindingSettings
from audit.domain.findings import ALPHA, MINIMUM_TEXTS, SEVERITIES, Finding, Severity

_MEDIUM_FROM, _HIGH_FROM = 0.10, 0.20
_COUNTS_FROM_FOLD, _MEDIUM_FROM_FOLD = 2, 4
_TOO_FEW = f"A test needs {MINIMUM_TEXTS} distinct texts, on each side of a comparison, with none dominating."


def pending(
    kind: str, measure: str, subject: str, label: str | None, version: str, found: Estimate, **more: Any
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


def conclude(
    findings: Sequence[Finding], settings: FindingSettings, measure_of: Callable[[Finding], Measure]
) -> list[Finding]:
    """q is Benjamini-Hochberg within a family, times the families tested, so that 5% holds for the audit."""
    from scipy.stats import false_discovery_control  # slow to import, and reading the record does without

    families: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for number, finding in enumerate(findings):
        if finding.p_value is not None:
            families[finding.kind, measure_of(finding).family].append(number)
    concluded = list(findings)
    for numbers in families.values():
        adjusted = false_discovery_control([findings[number].p_value for number in numbers])
        for number, q in zip(numbers, (adjusted * len(families)).clip(max=1).tolist(), strict=True):
            concluded[number] = _verdict(findings[number], measure_of(findings[number]), q, settings)
    return concluded


def is_large(finding: Finding, measure: Measure, settings: FindingSettings) -> bool:
    """Whether the effect is large enough to count, however certain it is."""
    return _size(finding) >= measure.minimum(settings) or _changed_by(finding, measure, _COUNTS_FROM_FOLD)


def has_shrunk(was: float, now: float, minimum: float) -> bool:
    """Of a bias. One that turned against the other class has not."""
    return abs(now) < abs(was) and (was * now > 0 or abs(now) < minimum)


def _verdict(finding: Finding, measure: Measure, q: float, settings: FindingSettings) -> Finding:
    if q < ALPHA and is_large(finding, measure, settings):
        is_fix = finding.is_fix or bool(measure.improved and measure.improved(finding, settings))
        severity = "low" if is_fix else _severity(finding, measure)
        return replace(finding, q_value=q, status="confirmed", severity=severity, is_fix=is_fix)
    # An example keeps a user's text in the record, which a term that proved nothing does not justify.
    return replace(finding, q_value=q, is_fix=False, examples=() if finding.group else finding.examples)


def _severity(finding: Finding, measure: Measure) -> Severity:
    is_medium = _size(finding) >= _MEDIUM_FROM or _changed_by(finding, measure, _MEDIUM_FROM_FOLD)
    level = is_medium + (_size(finding) >= _HIGH_FROM)
    return SEVERITIES[min(max(level, SEVERITIES.index(measure.lowest)), SEVERITIES.index(measure.highest))]


def _changed_by(finding: Finding, measure: Measure, factor: float) -> bool:
    """Whether a class's share, or that of all the other classes, grew or shrank by this factor."""
    if not measure.by_ratio or not _size(finding):
        return False
    low, high = sorted((finding.reference or 0, finding.observed or 0))
    return round(high - factor * low, 9) >= 0 or round((1 - low) - factor * (1 - high), 9) >= 0


def _size(finding: Finding) -> float:
    """Rounded, so that 10 of 200 is not a hair under 0.05."""
    return round(abs(finding.effect or 0), 9)
