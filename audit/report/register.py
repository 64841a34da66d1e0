"""The run's tests: the register of findings, and the choice of those that are plotted or quoted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from audit.checks.bias.check import BIAS
from audit.checks.check import Check
from audit.checks.drift.check import MODEL_DRIFT, TRAFFIC_DRIFT
from audit.checks.replay import REPLAY
from audit.checks.segments import SEGMENTS
from audit.checks.wording import group_name, headline
from audit.domain.classifier import LabelSet
from audit.domain.findings import Finding
from audit.domain.phrasing import percent, points, signed
from audit.domain.record import in_turns
from audit.report.entries import RARE_NAME, Comparison, Entry, compare, list_entries, spelled
from audit.report.quoting import Quoter

_FIGURES = {"share": percent, "influence": signed, "points": lambda effect: points(effect, 0)}
# What the main body has room for.
_FINDINGS = 12
_PANELS, _EFFECT_ROWS = 8, 28
_SEGMENTS_OF_A_PANEL, _SEGMENT_ROWS = 10, 24


@dataclass(frozen=True, slots=True)
class Theme:
    headline: str
    figure: str  # the gravest finding's effect
    unit: str
    lead: Entry
    finding_ids: tuple[int, ...]  # the gravest first


@dataclass(frozen=True, slots=True)
class Effect:
    """A term's effect on its panel's class, which in a two-class question may be the opposite one."""

    entry: Entry
    effect: float
    low: float | None
    high: float | None


@dataclass(frozen=True, slots=True)
class EffectPanel:
    group: str
    label: str
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class Drift:
    overall: tuple[Entry, ...]
    terms: tuple[Entry, ...]
    biases: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Untested:
    kind: str
    reason: str
    tests: tuple[Finding, ...]


@dataclass(frozen=True, slots=True)
class Findings:
    tests: tuple[Entry, ...]  # every one, the gravest first
    themes: tuple[Theme, ...]
    foremost: tuple[int, ...]  # the confirmed ones that the main body prints in full
    fixed: tuple[Entry, ...]  # changes for the better, the biases first
    gone: tuple[Entry, ...]
    unchecked: tuple[Entry, ...]  # the previous run's findings that this one could not settle
    untested: tuple[Untested, ...]
    effects: tuple[EffectPanel, ...]
    model_drift: Drift
    traffic_drift: Drift
    segments: tuple[tuple[Entry, ...], ...]
    replay: tuple[Entry, ...]
    examples: dict[int, tuple[Comparison, ...]]  # by finding
    atom_pictures: dict[str, str | None]

    @property
    def confirmed(self) -> dict[int, Entry]:
        return {entry.finding_id: entry for entry in self.tests if entry.is_confirmed}


def build_findings(quoter: Quoter) -> Findings:
    record = quoter.record
    tests = list_entries(record.findings, quoter)

    def made(check: Check) -> list[Entry]:
        return [each for each in tests if each.check is check and each.has_result]

    themes = _themes(each for each in tests if each.is_confirmed)
    foremost = in_turns(theme.finding_ids for theme in themes)[:_FINDINGS]
    effects = _effect_panels(made(BIAS), record.model.label_set)
    model_drift, traffic_drift = _drift_tables(made(MODEL_DRIFT)), _drift_tables(made(TRAFFIC_DRIFT))
    plotted = [effect.entry for panel in effects for effect in panel.effects]
    plotted += [*model_drift.overall, *model_drift.biases, *made(REPLAY)]
    illustrated = {*foremost, *(entry.finding_id for entry in plotted)}
    illustrated -= {entry.finding_id for entry in tests if entry.finding.subject == RARE_NAME}
    fixed = [each for each in tests if each.finding.is_fix]
    return Findings(
        tests=tests,
        themes=themes,
        foremost=tuple(foremost),
        fixed=tuple(sorted(fixed, key=lambda each: not each.measure.improved)),
        gone=list_entries(record.gone, quoter),
        unchecked=list_entries(record.unchecked, quoter),
        untested=_untested(tests),
        effects=effects,
        model_drift=model_drift,
        traffic_drift=traffic_drift,
        segments=_segment_panels(made(SEGMENTS)),
        replay=tuple(made(REPLAY)[:6]),
        examples={
            each.finding_id: shown
            for each in record.findings
            if each.finding_id in illustrated and (shown := compare(each.finding.examples, quoter))
        },
        atom_pictures={
            each.finding.subject: quoter.atom(each.finding.subject)
            for each in (*model_drift.terms, *traffic_drift.terms)
            if quoter.of_images
        },
    )


def _themes(confirmed: Iterable[Entry]) -> tuple[Theme, ...]:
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


def _drift_tables(entries: Sequence[Entry]) -> Drift:
    def about(subject: str) -> list[Entry]:
        return [each for each in entries if each.measure.subject == subject]

    overall = sorted(about("name"), key=lambda each: not each.measure.leads)
    return Drift(tuple(overall[:7]), tuple(about("word")[:8]), tuple(about("term")[:8]))


def _segment_panels(entries: Sequence[Entry]) -> tuple[tuple[Entry, ...], ...]:
    """A panel for each rate and column: those with a finding, then accuracy, then the largest gaps."""
    questions: defaultdict[object, list[Entry]] = defaultdict(list)
    for entry in entries:
        questions[entry.finding.group, entry.finding.measure, entry.finding.label].append(entry)
    chosen, room = [], _SEGMENT_ROWS
    for rows in sorted(
        questions.values(), key=lambda rows: (not rows[0].is_confirmed, not rows[0].measure.leads)
    ):
        if (room := room - len(rows[:_SEGMENTS_OF_A_PANEL]) - 1) < 0:
            break
        chosen.append(tuple(sorted(rows[:_SEGMENTS_OF_A_PANEL], key=lambda each: each.finding.subject)))
    return tuple(chosen)


def _effect_panels(entries: Sequence[Entry], label_set: LabelSet) -> tuple[EffectPanel, ...]:
    """Each group's terms side by side. A two-class question takes the class of its gravest test."""
    panels: dict[tuple[str, str], list[Effect]] = defaultdict(list)
    for entry in entries:
        finding, label = entry.finding, entry.finding.label or ""
        row = Effect(entry, finding.effect or 0, finding.ci_low, finding.ci_high)
        rivals = label_set.rivals(label) if label in label_set.classes else ()
        if len(rivals) == 1 and any(rivals[0] == shown for _, shown in panels):
            label, row = rivals[0], Effect(entry, -row.effect, row.high and -row.high, row.low and -row.low)
        panels[group_name(finding.group), label].append(row)
    groups = [group for group, _ in panels]
    turn = {key: groups[:place].count(key[0]) for place, key in enumerate(panels)}
    keys = sorted(panels, key=lambda key: (turn[key], not panels[key][0].entry.is_confirmed))[:_PANELS]
    # A panel's least moved term is always there, as the one to compare the others with.
    ends = [row for key in keys for row in (panels[key][0], panels[key][-1])]
    others = sorted(in_turns(panels[key] for key in keys), key=lambda row: not row.entry.is_confirmed)
    shown = list(dict.fromkeys(row.entry.finding_id for row in (*ends, *others)))[:_EFFECT_ROWS]
    rows = {key: [row for row in panels[key] if row.entry.finding_id in shown] for key in keys}
    return tuple(EffectPanel(*key, tuple(sorted(rows[key], key=lambda row: -row.effect))) for key in keys)


def _untested(tests: Sequence[Entry]) -> tuple[Untested, ...]:
    groups: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in (entry.finding for entry in tests if entry.finding.status == "insufficient_data"):
        groups[finding.kind, finding.note or "There was too little data."].append(finding)
    return tuple(Untested(*key, tuple(group)) for key, group in groups.items())
