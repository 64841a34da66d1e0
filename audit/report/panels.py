"""Which tests the sections on bias, drift and segments plot. A new check needs nothing here."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from audit.checks.wording import group_name
from audit.domain.classifier import LabelSet
from audit.domain.record import in_turns
from audit.report.entries import Entry

# What the main body has room for.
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


def drift_tables(entries: Sequence[Entry]) -> Drift:
    def about(subject: str) -> list[Entry]:
        return [each for each in entries if each.measure.subject == subject]

    overall = sorted(about("name"), key=lambda each: not each.measure.leads)
    return Drift(tuple(overall[:7]), tuple(about("word")[:8]), tuple(about("term")[:8]))


def segment_panels(entries: Sequence[Entry]) -> tuple[tuple[Entry, ...], ...]:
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


def effect_panels(entries: Sequence[Entry], label_set: LabelSet) -> tuple[EffectPanel, ...]:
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
