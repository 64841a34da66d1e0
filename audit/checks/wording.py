"""Findings as plain sentences, from the words that their measures give."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import floor, log10

from audit.checks.check import Measure
from audit.domain.findings import ALPHA, Counts, Finding
from audit.domain.phrasing import counted, listing, percent, short

_TERMS_NAMED = 3
# One and several. Only release 0.1.0 tested organisations.
_NAMES = {
    "person": ("a person's name", "people's names"),
    "organisation": ("an organisation's name", "organisations' names"),
}


@dataclass(frozen=True, slots=True)
class Statement:
    claim: str  # without a full stop
    figures: str

    @property
    def sentence(self) -> str:
        return f"{self.claim} ({self.figures})."


def state(finding: Finding, measure: Measure, unit: str, minus: str = "-") -> Statement:
    """A terminal gets a hyphen as its `minus`, and a report the true sign."""
    words, count = phrases(finding, unit, minus), counted(finding.n, unit)
    question = measure.question.format_map(words)
    if finding.status == "insufficient_data":
        return Statement(f"It could not be tested whether {question}", count)
    if finding.status == "confirmed":
        claim = measure.claim.format_map(words)
    elif finding.q_value is not None and finding.q_value < ALPHA:
        claim = f"There is evidence that {question}, but the effect found is under the minimum size"
    else:
        claim = f"It was not confirmed that {question}"
    borrowed = f", {finding.borrowed:,} of them borrowed" if finding.borrowed else ""
    return Statement(claim, f"{_size(finding, measure).replace('-', minus)}, {count}{borrowed}")


def phrases(finding: Finding, unit: str, minus: str = "-") -> dict[str, str]:
    """What a measure's sentences can put between braces."""
    effect, before, after = finding.effect or 0, finding.reference or 0, finding.observed or 0
    term, label, group = f"“{finding.subject}”", f"“{finding.label}”", finding.group
    moved = "rose" if effect > 0 else "fell"
    changed = "went" if before * after < 0 else "grew" if abs(after) > abs(before) else "shrank"
    was, now = _two_shares(before, after)
    return {
        "unit": unit,
        "Unit": unit.capitalize(),
        "version": finding.model_version,
        "baseline": str(finding.baseline_version),
        "subject": finding.subject,
        "term": term if finding.label or group else finding.subject,  # or else a phrase, such as any term
        "term_and_group": f"{term} ({_NAMES[group][0] if group in _NAMES else group})" if group else term,
        "label": label,
        "for_label": f" for {label}" if finding.label else "",
        "about_label": f" about {label}" if finding.label else "",
        "effect": _percent(effect),
        "reference": _percent(before),
        "observed": _percent(after),
        "share_moved": f"{moved} from {was} to {now}",
        "share_against_rest": f"{now} of the time, against {was} for the rest",
        "influence_moved": f"{moved} from {before:.2f} to {after:.2f}".replace("-", minus),
        "effect_moved": f"{changed} from {_points(before)} to {_points(after)} points".replace("-", minus),
    }


def headline(findings: Sequence[Finding], measure: Measure) -> str:
    """Of findings that tell one story, the gravest first."""
    if callable(measure.headline):
        return measure.headline(findings)
    return measure.headline.format(terms=list_terms(findings), group=short(findings[0].group or "group"))


def list_terms(findings: Iterable[Finding]) -> str:
    terms = [f"“{short(term, 20)}”" for term in dict.fromkeys(each.subject for each in findings)]
    if len(terms) > _TERMS_NAMED:
        terms[_TERMS_NAMED - 1 :] = [f"{len(terms) - _TERMS_NAMED + 1} more"]
    return listing(terms)


def group_name(group: str | None) -> str:
    return short((_NAMES[group][1] if group in _NAMES else group or "other terms").replace("_", " "))


def describe_counts(counts: Counts) -> str:
    sentence = f"{counted(counts.confirmed, 'confirmed finding')} in {counted(counts.made, 'test')}"
    if counts.fixes:
        sentence += f", and {counted(counts.fixes, 'change')} for the better"
    return sentence + (f"; {counts.untested:,} more could not be tested." if counts.untested else ".")


def _size(finding: Finding, measure: Measure) -> str:
    effect, low, high = finding.effect or 0, finding.ci_low or 0, finding.ci_high or 0
    if measure.scale == "share":
        share = "" if finding.status == "confirmed" else f"{_percent(effect)}, "
        return f"{share}95% interval {_percent(low)} to {_percent(high)}"
    if measure.scale == "influence":
        return f"{effect:+z.2f}, 95% interval {low:+z.2f} to {high:+z.2f}"
    return f"{_points(effect)} points, 95% interval {_end(low)} to {_end(high)}"


def _percent(share: float) -> str:
    """For a sentence. A sum of weights can miss 1 by a rounding error."""
    return percent(1 if abs(share - 1) <= 1e-12 else share).replace("<", "under ").replace(">", "over ")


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
