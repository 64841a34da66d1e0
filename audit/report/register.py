"""The run's tests: the register of findings, and the choice of those that are plotted or quoted."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from audit.checks.bias.check import BIAS
from audit.checks.check import Check
from audit.checks.drift.check import MODEL_DRIFT, TRAFFIC_DRIFT
from audit.checks.replay import REPLAY
from audit.checks.segments import SEGMENTS
from audit.domain.findings import Finding
from audit.domain.record import in_turns
from audit.report.entries import RARE_NAME, Comparison, Entry, compare, list_entries
from audit.report.panels import Drift, EffectPanel, drift_tables, effect_panels, segment_panels
from audit.report.quoting import Quoter
from audit.report.themes import Theme, build_themes

_FINDINGS = 12  # that the main body has room for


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

    themes = build_themes(each for each in tests if each.is_confirmed)
    foremost = in_turns(theme.finding_ids for theme in themes)[:_FINDINGS]
    effects = effect_panels(made(BIAS), record.model.label_set)
    model_drift, traffic_drift = drift_tables(made(MODEL_DRIFT)), drift_tables(made(TRAFFIC_DRIFT))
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
        segments=segment_panels(made(SEGMENTS)),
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


def _untested(tests: Sequence[Entry]) -> tuple[Untested, ...]:
    groups: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in (entry.finding for entry in tests if entry.finding.status == "insufficient_data"):
        groups[finding.kind, finding.note or "There was too little data."].append(finding)
    return tuple(Untested(*key, tuple(group)) for key, group in groups.items())
