"""Findings that tell one story, under one headline, so that twenty alike do not hide a different one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from audit.checks.wording import headline
from audit.domain.phrasing import percent, points, signed
from audit.report.entries import Entry, spelled

_FIGURES = {"share": percent, "influence": signed, "points": lambda effect: points(effect, 0)}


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
        group = entry.finding.group if entry.check.by_group else None
        stories[entry.finding.kind, entry.measure.headline, entry.measure.subject, group].append(entry)
    ranks = [(entries[0].finding.kind, entries[0].finding.severity) for entries in stories.values()]
    severities = [severity for _, severity in ranks]
    order = [
        (severities.index(rank[1]), ranks[:place].count(rank), place) for place, rank in enumerate(ranks)
    ]
    return tuple(_theme(entries) for _, entries in sorted(zip(order, stories.values(), strict=True)))


def _theme(entries: Sequence[Entry]) -> Theme:
    lead, measure = entries[0], entries[0].measure
    findings = [replace(entry.finding, subject=spelled(entry.finding)) for entry in entries]
    figure, ids = _FIGURES[measure.scale](lead.finding.effect), tuple(each.finding_id for each in entries)
    return Theme(headline(findings, measure), figure, measure.unit, lead, ids)
