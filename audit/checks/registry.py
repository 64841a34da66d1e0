"""The list of checks, and the way from a stored finding back to the check and measure that made it."""

from audit.checks.bias.check import BIAS
from audit.checks.check import Check, Measure, Results
from audit.checks.drift.check import MODEL_DRIFT, TRAFFIC_DRIFT
from audit.checks.replay import REPLAY
from audit.checks.segments import SEGMENTS
from audit.checks.wording import state
from audit.domain.findings import Finding

# In the order in which they run, and in which page one lists them.
CHECKS = [REPLAY, BIAS, MODEL_DRIFT, TRAFFIC_DRIFT, SEGMENTS]


def check_of(kind: str) -> Check:
    """A record outlives the code that wrote it, so a kind that is no longer listed gets plain words."""
    if listed := next((check for check in CHECKS if check.kind == kind), None):
        return listed
    name, remedy = kind.replace("_", " "), "Review the findings of checks that this release no longer has."
    return Check(kind, name.capitalize(), "", name, remedy, "", (), lambda evidence: Results())


def measure_of(finding: Finding) -> Measure:
    check = check_of(finding.kind)
    if listed := next((each for each in check.measures if each.name == finding.measure), None):
        return listed
    title, effect = finding.measure.replace("_", " ").capitalize(), "there is an effect for {subject}"
    return Measure(finding.measure, title, effect, effect.capitalize(), check.name)


def describe(finding: Finding, unit: str = "text") -> str:
    """One sentence for a reader who is not a specialist. It quotes no text. `unit` may be `image`."""
    return state(finding, measure_of(finding), unit).sentence


def cite(finding: Finding) -> str:
    """In a few words that can be stored, so without a name from users' texts."""
    kind = finding.kind.replace("_", " ")
    if measure_of(finding).is_bias and not finding.from_texts:
        return f"the {kind} finding on “{finding.subject}”"
    return f"a {kind} finding"
