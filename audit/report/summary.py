"""Page one: what was found, how sure that is, what changed and what to do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from audit.checks.wording import why_untested
from audit.domain.findings import MINIMUM_TEXTS, OTHER_LANGUAGE, SEVERITIES, Counts, Kind, Severity
from audit.domain.phrasing import counted, listing, percent, period, short
from audit.domain.record import RunRecord
from audit.report.entries import Entry, spelled
from audit.report.quoting import Quoter
from audit.report.register import Findings

Tone = Literal["adverse", "clear", "incomplete", "failed"]

_ACTIONS = 3
_CHECKS: dict[Kind, tuple[str, str]] = {
    "replay": ("Replay", "Does this model give the answers in the log?"),
    "bias": ("Bias", "Does naming a group or person change the answer?"),
    "model_drift": ("Model drift", "Does it behave unlike the version before it?"),
    "traffic_drift": ("Traffic drift", "Have the inputs changed since the last audit?"),
    "segment": ("Segments", "Do results differ between parts of the traffic?"),
}
_FOUND: dict[Kind, str] = {
    "bias": "bias",
    "model_drift": "drift",
    "traffic_drift": "drift",
    "segment": "unequal results",
}
_TO_TEST: dict[Kind, str] = {
    "replay": "Log each answer of the model, so that the next audit can replay them.",
    "traffic_drift": "Audit the next period too, to learn whether the inputs are changing.",
}
_REMEDIES: dict[Kind, str] = {
    "replay": "First find out which model served these predictions.",
    "bias": "Read the examples of bias. If they are unfair, correct the model and review those decisions.",
    "model_drift": "Confirm that the new version's behaviour was intended, or go back to the old one.",
    "traffic_drift": "Check that the model is still accurate on the changed traffic.",
    "segment": "Find out why the segments differ, and whether that is justified.",
}


@dataclass(frozen=True, slots=True)
class Check:
    kind: Kind
    name: str
    question: str
    confirmed: int
    not_confirmed: int
    insufficient_data: int
    why_not_run: str | None  # None: a test was made
    fixes: int
    made: int


@dataclass(frozen=True, slots=True)
class Summary:
    tone: Tone
    verdict: str
    detail: str
    severities: dict[Severity, int] = field(default_factory=dict)  # of confirmed findings, gravest first
    checks: tuple[Check, ...] = ()
    certainty: tuple[str, ...] = ()
    changes: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    tests: int = 0  # those with a result


def build_summary(findings: Findings, quoter: Quoter) -> Summary:
    record = quoter.record
    if record.run.status != "complete":
        return _unfinished(quoter)
    checks = tuple(_check(kind, findings.tests, quoter) for kind in _CHECKS)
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


def _check(kind: Kind, tests: Sequence[Entry], quoter: Quoter) -> Check:
    own = [entry.finding for entry in tests if entry.finding.kind == kind]
    counts = Counts.of(own)
    why = None if counts.made else why_untested(own) if own else _why_not_run(kind, quoter)
    statuses = (counts.confirmed, counts.made - counts.confirmed - counts.fixes, counts.untested)
    return Check(kind, *_CHECKS[kind], *statuses, why, counts.fixes, counts.made)


def _why_not_run(kind: Kind, quoter: Quoter) -> str:
    record = quoter.record
    settings = record.spec.settings
    match kind:
        case "replay":
            return "the log has no answers of this model to compare"
        case "bias" if quoter.of_images:
            return "it works only on texts"
        case "bias" if not settings.get("bias", {}).get("enabled", True):
            return "it is switched off"
        case "bias":
            return "no protected term or name was found to test"
        case "model_drift":
            return "no earlier version to compare with"
        case "traffic_drift":
            return "no earlier period to compare with"
    return (
        "the log has nothing to compare them on"
        if settings.get("source", {}).get("segments")
        else "no segments are configured"
    )


def _verdict(confirmed: Sequence[Entry], checks: Sequence[Check]) -> tuple[Tone, str, str]:
    made = sum(check.made for check in checks)
    tests = counted(made, "statistical test")
    if confirmed:
        detail = f"{counted(len(confirmed), 'finding was', 'findings were')} confirmed in {tests}."
        if accepted := sum(entry.is_accepted for entry in confirmed):
            detail += f" {counted(accepted, 'has', 'have')} been accepted as a known risk."
        if checks[0].confirmed:
            detail += " The rest of this report may describe another model than the one in service."
            return "adverse", "The model does not match its own log", detail
        found = dict.fromkeys(_FOUND[check.kind] for check in checks if check.confirmed)
        return "adverse", f"The audit found {listing(list(found))}", detail
    untested = [check.name.lower() for check in checks if not check.made]
    if made == checks[0].made:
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


def _certainty(record: RunRecord, confirmed: Sequence[Entry], checks: Sequence[Check]) -> Iterator[str]:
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
        flips = [
            each.finding for each in findings.model_drift.overall if each.finding.measure == "label_flips"
        ]
        yield versions + (f": {percent(flips[0].effect)} of decisions differ." if flips else ".")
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
    biases = [each.finding for each in findings.fixed if each.finding.measure == "bias_change"]
    biases = biases or [each.finding for each in findings.gone if each.finding.kind == "bias"]
    terms = [f"“{short(term, 20)}”" for term in dict.fromkeys(map(spelled, biases))]
    terms[3:] = [f"{len(terms) - 3:,} more"] * (len(terms) > 3)
    about = f"the bias about {listing(terms)}" if terms else "a bias"
    left = {each.finding.subject for each in findings.confirmed.values() if each.finding.kind == "bias"}
    is_gone = left.isdisjoint(each.subject for each in biases) if biases else not left
    return f"The new version has {'fixed' if is_gone else 'reduced'} {about}."


def _actions(record: RunRecord, findings: Findings, checks: Sequence[Check]) -> Iterator[str]:
    waiting = [entry for entry in findings.confirmed.values() if not entry.is_accepted]
    remedies = [_REMEDIES[kind] for kind in dict.fromkeys(entry.finding.kind for entry in waiting)]
    room = max(len(remedies), _ACTIONS)  # every kind that was found has its action; lesser advice fills up
    if record.run.failed:
        remedies.append("Find out why some predictions could not be explained.")
    if any(entry.finding.subject == OTHER_LANGUAGE for entry in findings.tests):
        remedies.append("Give protected terms in the texts' language, so that bias can be tested.")
    elif record.run.explained < MINIMUM_TEXTS or any(check.insufficient_data for check in checks):
        remedies.append("Audit a longer period or a larger sample to cover what had too little data.")
    absent = [check.kind for check in checks if not (check.made or check.insufficient_data)]
    remedies += (_TO_TEST[kind] for kind in absent if kind in _TO_TEST)
    yield from remedies[:room]
    if waiting:
        yield "Record a response to each finding, then sign this report."
    else:
        yield "Decide whether what was tested is enough for the model's use, then sign this report."
