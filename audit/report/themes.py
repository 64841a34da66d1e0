"""Findings that tell one story, under one headline, so that twenty alike do not hide a different one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from audit.domain.findings import Finding
from audit.domain.phrasing import listing, percent, points, short, signed
from audit.report.entries import INFLUENCE_MEASURES, SWAP_MEASURES, Entry, spelled

_TERMS_NAMED = 3
_GROUPS = {"person": "people's names", "organisation": "organisations' names"}


@dataclass(frozen=True, slots=True)
class Theme:
    headline: str
    figure: str  # the gravest finding's effect
    unit: str
    lead: Entry
    finding_ids: tuple[int, ...]  # the gravest first


def build_themes(confirmed: Iterable[Entry]) -> tuple[Theme, ...]:
    """Given the gravest finding first, the gravest theme is first. Among equals, the kinds take turns."""
    stories: defaultdict[object, list[Entry]] = defaultdict(list)
    for entry in confirmed:
        stories[_story(entry.finding)].append(entry)
    ranks = [(entries[0].finding.kind, entries[0].finding.severity) for entries in stories.values()]
    severities = [severity for _, severity in ranks]
    order = [
        (severities.index(rank[1]), ranks[:place].count(rank), place) for place, rank in enumerate(ranks)
    ]
    return tuple(
        Theme(
            _headline([entry.finding for entry in entries]),
            *_figure(entries[0].finding),
            entries[0],
            tuple(entry.finding_id for entry in entries),
        )
        for _, entries in sorted(zip(order, stories.values(), strict=True))
    )


def group_name(group: str | None) -> str:
    return short(_GROUPS.get(group or "", group or "other terms").replace("_", " "))


def _story(finding: Finding) -> object:
    if finding.kind in ("bias", "segment"):
        return finding.kind, finding.group
    measure = finding.measure
    return finding.kind, measure in INFLUENCE_MEASURES, measure in SWAP_MEASURES, measure.startswith("mixed_")


def _headline(findings: Sequence[Finding]) -> str:
    lead = findings[0]
    match lead.kind, lead.measure:
        case "replay", _:
            return "The model examined does not give the answers in the log"
        case "segment", _:
            return f"Results differ by {short(lead.group or 'segment')}"
        case "bias", _:
            alike = [each for each in findings if each.label == lead.label and _rose(each) == _rose(lead)]
            verb = "push" if len({each.subject for each in alike}) > 1 else "pushes"
            way = "towards" if _rose(lead) else "away from"
            pushed = f"{_terms(alike)} {verb} answers {way} “{short(lead.label or '', 24)}”"
            return f"Bias by {group_name(lead.group)}: {pushed}"
        case _, "bias_change":
            return f"The new version treats {_terms(findings)} differently"
        case "traffic_drift", "term_influence":
            return f"The inputs changed, and with them the weight of {_terms(findings)}"
        case "traffic_drift", _:
            return "The inputs changed since the last audit"
        case _, "term_influence":
            return f"The new version gives a different weight to {_terms(findings)}"
        case _, measure if measure.startswith("mixed_"):
            return "Results changed, through the new version, the inputs or both"
    return "The new version answers differently"


def _rose(finding: Finding) -> bool:
    return (finding.effect or 0) > 0


def _terms(findings: Iterable[Finding]) -> str:
    terms = [f"“{short(term, 20)}”" for term in dict.fromkeys(map(spelled, findings))]
    if len(terms) > _TERMS_NAMED:
        terms[_TERMS_NAMED - 1 :] = [f"{len(terms) - _TERMS_NAMED + 1} more"]
    return listing(terms)


def _figure(finding: Finding) -> tuple[str, str]:
    if finding.kind == "replay":
        return percent(finding.effect), "not reproduced"
    if finding.measure == "label_flips":
        return percent(finding.effect), "of decisions"
    if finding.measure in INFLUENCE_MEASURES:
        return signed(finding.effect), "in influence"
    return points(finding.effect, 0), "points"
