"""The limit on failures: past it a run is no evidence, since the texts that fail may be the telling ones."""

from collections import Counter
from collections.abc import Mapping

from audit.checks.check import Check
from audit.domain.phrasing import counted
from audit.domain.runs import RunSummary
from audit.errors import AuditError
from audit.explainer.scoring import Scorer
from audit.store.database import Database
from audit.store.runs import TOO_MANY_FAILURES, Attempts, count_attempts

MOST_FAILED = 0.05


def require_explained(db: Database, run: RunSummary) -> None:
    """Under each version that the run used."""
    attempts = count_attempts(db, run.run_id)
    if not run.explained:
        reasons = (each.reason for each in (attempts.get(run.model_version), *attempts.values()) if each)
        reason = next(filter(None, reasons), "")
        raise AuditError(f"No sampled prediction could be explained; the first reason is: {reason}")
    _require_few_failed(attempts, "sampled prediction")


def other_versions_failures(db: Database, run: RunSummary) -> list[str]:
    """Notices, since a run's own count of failures is that of the audited version."""
    return [
        f"Version {version} failed on {each.failed:,} of {counted(each.tried, 'prediction')}, "
        "which its tests leave out."
        for version, each in count_attempts(db, run.run_id).items()
        if each.failed and version != run.model_version
    ]


def require_scored(check: Check, scorers: Mapping[str, Scorer], lost: Mapping[str, str]) -> list[str]:
    """Of the texts that a check had scored. Returns notices of the failures that are within the limit."""
    attempts = {
        version: Attempts(
            len(scorer.outputs), len(scorer.failures), next(iter(scorer.failures.values()), None)
        )
        for version, scorer in scorers.items()
    }
    _require_few_failed(attempts, check.scored)
    for version, what in lost.items():
        raise _too_many(version, what, attempts[version].reason)
    reasons = Counter(reason for scorer in scorers.values() for reason in scorer.failures.values())
    tests = f"The {check.name.lower()} tests"
    return [
        f"{tests} leave out {counted(count, 'text')} that could not be scored. {reason}"
        for reason, count in reasons.items()
    ]


def _require_few_failed(attempts: Mapping[str, Attempts], noun: str) -> None:
    for version, each in attempts.items():
        if each.failed > MOST_FAILED * each.tried:
            what = f"{each.failed:,} of {counted(each.tried, noun)}, which is over {MOST_FAILED:.0%}"
            raise _too_many(version, what, each.reason)


def _too_many(version: str, what: str, reason: str | None) -> AuditError:
    return AuditError(
        f"{TOO_MANY_FAILURES}: version {version} failed on {what} ({str(reason).rstrip('.')}); repair the "
        "model and repeat the command, which tries them again."
    )
