"""Page one: what was found, how sure that is, what changed and what to do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from audit.checks.check import Check
from audit.checks.registry import CHECKS, check_of
from audit.checks.wording import phrases
from audit.domain.findings import MINIMUM_TEXTS, SEVERITIES, Counts, Severity
from audit.domain.phrasing import counted, listing, percent, period, short
from audit.domain.record import RunRecord
from audit.report.entries import Entry, spelled
from audit.report.quoting import Quoter
from audit.report.register import Findings

Tone = Literal["adverse", "clear", "incomplete", "failed"]

_ACTIONS = 3


@dataclass(frozen=True, slots=True)
class CheckRow:
    kind: str
    name: str
    question: str
    confirmed: int
    not_confirmed: int
    insufficient_data: int
    why_not_run: str | None  # None: a test was made
    fixes: int
    made: int
    section: str
    caution: str


@dataclass(frozen=True, slots=True)
class Summary:
    tone: Tone
    verdict: str
    detail: str
    severities: dict[Severity, int] = field(default_factory=dict)  # of confirmed findings, gravest first
    checks: tuple[CheckRow, ...] = ()
    certainty: tuple[str, ...] = ()
    changes: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    tests: int = 0  # those with a result


def build_summary(findings: Findings, quoter: Quoter) -> Summary:
    record = quoter.record
    if record.run.status != "complete":
        return _unfinished(quoter)
    kinds = dict.fromkeys(
        (*(check.kind for check in CHECKS), *(each.finding.kind for each in findings.tests))
    )
    checks = tuple(_row(check_of(kind), findings.tests, record) for kind in kinds)
    confirmed = list(findings.confirmed.values())
    severities = Counter(entry.finding.severity for entry in confirmed)
    return Summary(
        *_verdict(confirmed, checks),
        {each: severities[each] for each in reversed(SEVERITIES) if confirmed},
        checks,
        tuple(_certainty(record, confirmed, checks)),
        tuple(_changes(record, findings)),
        tuple(_actions(record, findings, checks)),
        sum(check.made for check in checks),
    )


def _unfinished(quoter: Quoter) -> Summary:
    run = quoter.record.run
    reason = short(quoter.masker.message(run.reason or ""), 600)
    return Summary(
        "failed",
        "This audit failed" if run.status == "failed" else "This audit has not finished",
        f"It reaches no conclusion about the model, and must not be read as a pass. {reason}".strip(),
        actions=(
            "Put the cause right, then repeat the command: work already done is kept."
            if run.status == "failed"
            else "Wait for the run to end, or repeat its command if it was stopped.",
            "Write the report again when the run is complete. Do not sign this one.",
        ),
    )


def _row(check: Check, tests: Sequence[Entry], record: RunRecord) -> CheckRow:
    own = [entry.finding for entry in tests if entry.finding.kind == check.kind]
    counts, why = Counts.of(own), check.why_untested(own) if own else check.why_not_run
    return CheckRow(
        check.kind,
        check.name,
        check.question,
        counts.confirmed,
        counts.made - counts.confirmed - counts.fixes,
        counts.untested,
        None if counts.made else why(record.spec.settings, record.run.modality) if callable(why) else why,
        counts.fixes,
        counts.made,
        check.section,
        check.caution if any(each.effect for each in own) else "",
    )


def _verdict(confirmed: Sequence[Entry], checks: Sequence[CheckRow]) -> tuple[Tone, str, str]:
    made = sum(check.made for check in checks)
    tests = counted(made, "statistical test")
    if confirmed:
        detail = f"{counted(len(confirmed), 'finding was', 'findings were')} confirmed in {tests}."
        if accepted := sum(entry.is_accepted for entry in confirmed):
            detail += f" {counted(accepted, 'has', 'have')} been accepted as a known risk."
        if verdict := confirmed[0].check.undermines:  # such a finding comes first
            detail += " The rest of this report may describe another model than the one in service."
            return "adverse", verdict, detail
        found = dict.fromkeys(check_of(check.kind).found for check in checks if check.confirmed)
        return "adverse", f"The audit found {listing(list(found))}", detail
    untested = [check.name.lower() for check in checks if not check.made]
    if all(check_of(check.kind).undermines for check in checks if check.made):
        detail = f"Nothing could be concluded about {listing(untested)}. This is not a pass."
        return "incomplete", "The model could not be tested for bias or drift", detail
    detail = f"{tests} found no effect that is both certain and large enough to count."
    if fixes := sum(check.fixes for check in checks):
        detail = f"{tests} found {counted(fixes, 'change')} for the better, and nothing else that counts."
    if too_few := sum(check.insufficient_data for check in checks):
        detail += f" Another {too_few:,} could not be made, which is not a pass."
    if untested:
        detail += f" {len(untested)} of the {len(checks)} checks below could not be made."
    return (
        "incomplete" if untested or too_few else "clear",
        "No finding was confirmed in what was tested",
        detail,
    )


def _certainty(record: RunRecord, confirmed: Sequence[Entry], checks: Sequence[CheckRow]) -> Iterator[str]:
    run = record.run
    if confirmed:
        yield (
            "Each finding is large enough to matter and unlikely to be chance. Its true size probably lies "
            "in its 95% interval. A rise from 20% to 30% is 10 points."
        )
    if any(entry.finding.borrowed for entry in confirmed):
        yield "A term is also tried in texts “borrowed” from similar terms."
    if any(check.made for check in checks):
        yield "The tests are built to raise a false alarm in at most 1 audit in 20."
    else:
        yield "No statistical test could be made, so this report only describes."
    if run.explained < run.population:
        share = percent(run.explained / run.population)
        yield f"The explained sample is {share} of the traffic, so rare problems can be missed."
    if run.skipped or run.failed:
        yield f"{counted(run.skipped, 'row was', 'rows were')} skipped and {run.failed:,} failed."


def _changes(record: RunRecord, findings: Findings) -> Iterator[str]:
    spec = record.spec
    if spec.baseline_version:
        versions = (
            f"Version {short(spec.model_version, 24)} was compared with {short(spec.baseline_version, 24)}"
        )
        overviews = [
            each.measure.overview.format_map(phrases(each.finding, record.run.modality))
            for each in findings.tests
            if each.measure.overview and each.has_result
        ]
        yield versions + (f": {listing(overviews)}." if overviews else ".")
    if findings.fixed:
        yield _fixed(findings)
    if grown := sum(entry.has_grown for entry in findings.confirmed.values()):
        yield f"{counted(grown, 'finding has', 'findings have')} outgrown what was accepted."
    if record.previous is None:
        yield "There is no earlier audit to compare the findings with."
    elif not (findings.confirmed or findings.gone or findings.unchecked):
        yield f"The previous audit, run {record.previous.run_id}, confirmed no finding either."
    else:
        history = Counter(entry.trend for entry in findings.confirmed.values())
        yield (
            f"Since run {record.previous.run_id}: {counted(history['new'], 'new finding')}, "
            f"{history['recurring']:,} recurring and {len(findings.gone):,} gone."
        )
        if findings.unchecked:
            yield f"{counted(len(findings.unchecked), 'earlier finding')} could not be ruled out."
    if lapses := [each for each in record.windows if each.status != "complete"]:
        latest = period(lapses[-1].window)
        periods = counted(len(lapses), "scheduled period has", "scheduled periods have")
        yield f"{periods} no audit (latest: {latest})."


def _fixed(findings: Findings) -> str:
    biases = [each.finding for each in findings.fixed if each.measure.improved]
    biases = biases or [each.finding for each in findings.gone if each.measure.is_bias]
    terms = [f"“{short(term, 20)}”" for term in dict.fromkeys(map(spelled, biases))]
    terms[3:] = [f"{len(terms) - 3:,} more"] * (len(terms) > 3)
    about = f"the bias about {listing(terms)}" if terms else "a bias"
    left = {each.finding.subject for each in findings.confirmed.values() if each.measure.is_bias}
    is_gone = left.isdisjoint(each.subject for each in biases) if biases else not left
    return f"The new version has {'fixed' if is_gone else 'reduced'} {about}."


def _actions(record: RunRecord, findings: Findings, checks: Sequence[CheckRow]) -> Iterator[str]:
    waiting = [entry for entry in findings.confirmed.values() if not entry.is_accepted]
    remedies = list(dict.fromkeys(entry.check.remedy for entry in waiting))
    room = max(len(remedies), _ACTIONS)  # every kind that was found has its action; lesser advice fills up
    if record.run.failed:
        remedies.append("Find out why some predictions could not be explained.")
    if obstacles := [
        found for each in findings.tests if (found := each.check.obstacles.get(each.finding.subject))
    ]:
        remedies += dict.fromkeys(remedy for _, remedy in obstacles)
    elif record.run.explained < MINIMUM_TEXTS or any(check.insufficient_data for check in checks):
        remedies.append("Audit a longer period or a larger sample to cover what had too little data.")
    absent = [check.kind for check in checks if not (check.made or check.insufficient_data)]
    remedies += filter(None, (check_of(kind).how_to_run for kind in absent))
    yield from remedies[:room]
    if waiting:
        yield "Record a response to each finding, then sign this report."
    else:
        yield "Decide whether what was tested is enough for the model's use, then sign this report."
