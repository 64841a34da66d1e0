"""The run's tests: the register of findings, and the choice of those that are plotted or quoted."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from audit.domain.classifier import LabelSet
from audit.domain.findings import Finding, Kind
from audit.domain.record import in_turns
from audit.report.entries import (
    INFLUENCE_MEASURES,
    RARE_NAME,
    SWAP_MEASURES,
    Comparison,
    Entry,
    compare,
    list_entries,
)
from audit.report.quoting import Quoter
from audit.report.themes import Theme, build_themes, group_name

# What the main body has room for.
_FINDINGS = 12
_PANELS, _EFFECT_ROWS = 8, 28
_SEGMENTS_OF_A_PANEL, _SEGMENT_ROWS = 10, 24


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
    kind: Kind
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

    def made(kind: Kind) -> list[Entry]:
        return [each for each in tests if each.finding.kind == kind and each.has_result]

    themes = build_themes(each for each in tests if each.is_confirmed)
    foremost = in_turns(theme.finding_ids for theme in themes)[:_FINDINGS]
    effects = _effect_panels(made("bias"), record.model.label_set)
    model_drift, traffic_drift = _drift(made("model_drift")), _drift(made("traffic_drift"))
    plotted = [effect.entry for panel in effects for effect in panel.effects]
    plotted += [*model_drift.overall, *model_drift.biases, *made("replay")]
    illustrated = {*foremost, *(entry.finding_id for entry in plotted)}
    illustrated -= {entry.finding_id for entry in tests if entry.finding.subject == RARE_NAME}
    fixed = [each for each in tests if each.finding.is_fix]
    return Findings(
        tests=tests,
        themes=themes,
        foremost=tuple(foremost),
        fixed=tuple(sorted(fixed, key=lambda each: each.finding.measure not in SWAP_MEASURES)),
        gone=list_entries(record.gone, quoter),
        unchecked=list_entries(record.unchecked, quoter),
        untested=_untested(tests),
        effects=effects,
        model_drift=model_drift,
        traffic_drift=traffic_drift,
        segments=_segment_panels(made("segment")),
        replay=tuple(made("replay")[:6]),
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


def _drift(entries: Sequence[Entry]) -> Drift:
    terms = [each for each in entries if each.finding.measure in INFLUENCE_MEASURES]
    biases = [each for each in entries if each.finding.measure in SWAP_MEASURES]
    others = [each for each in entries if each.finding.measure not in (*INFLUENCE_MEASURES, *SWAP_MEASURES)]
    overall = sorted(others, key=lambda each: each.finding.measure != "label_flips")[:7]
    return Drift(tuple(overall), tuple(terms[:8]), tuple(biases[:8]))


def _segment_panels(entries: Sequence[Entry]) -> tuple[tuple[Entry, ...], ...]:
    """A panel for each rate and column: those with a finding, then accuracy, then the largest gaps."""
    questions: defaultdict[object, list[Entry]] = defaultdict(list)
    for entry in entries:
        questions[entry.finding.group, entry.finding.measure, entry.finding.label].append(entry)
    chosen, room = [], _SEGMENT_ROWS
    for rows in sorted(
        questions.values(), key=lambda rows: (not rows[0].is_confirmed, rows[0].finding.measure != "accuracy")
    ):
        if (room := room - len(rows[:_SEGMENTS_OF_A_PANEL]) - 1) < 0:
            break
        chosen.append(tuple(sorted(rows[:_SEGMENTS_OF_A_PANEL], key=lambda each: each.finding.subject)))
    return tuple(chosen)


def _untested(tests: Sequence[Entry]) -> tuple[Untested, ...]:
    groups: dict[tuple[Kind, str], list[Finding]] = defaultdict(list)
    for finding in (entry.finding for entry in tests if entry.finding.status == "insufficient_data"):
        groups[finding.kind, finding.note or "There was too little data."].append(finding)
    return tuple(Untested(*key, tuple(group)) for key, group in groups.items())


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
