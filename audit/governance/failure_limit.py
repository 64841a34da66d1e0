"""The limit on failures: past it a run is no evidence, since the texts that fail may be the telling ones."""

from collections.abc import Mapping

from audit.checks.bias.effects import BiasResults
from audit.domain.phrasing import counted
from audit.domain.runs import RunSummary
from audit.errors import AuditError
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


def require_swapped(results: BiasResults) -> None:
    attempts = {
        version: Attempts(results.tried[version], len(reasons), reasons[0])
        for version, reasons in results.failures.items()
        if reasons
    }
    _require_few_failed(attempts, "swapped text")
    # One term's texts are few among all, and a model that refuses just those would hide its bias.
    for version, count in results.lost.items():
        if count:
            what = f"most of the swapped texts of {counted(count, 'term')}"
            raise _too_many(version, what, attempts[version].reason)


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
