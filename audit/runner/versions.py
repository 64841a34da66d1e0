"""Which model version is audited, against which baseline, and which one served each row."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from audit.domain.logs import LoggedVersion, Prediction
from audit.domain.phrasing import counted
from audit.errors import UsageError

_NAMED_AT_MOST = 10


@dataclass(frozen=True, slots=True)
class Versions:
    audited: str
    baseline: str | None
    recognised: frozenset[str]  # the logged versions that are configured
    presumed: str | None  # taken to have served the rows that name no recognised version
    notices: tuple[str, ...] = ()

    def is_unknown(self, prediction: Prediction) -> bool:
        """Another model than ours served this row, so it is skipped."""
        return bool(self.recognised) and prediction.model_version not in (None, *self.recognised)

    def served_by(self, prediction: Prediction) -> str | None:
        return prediction.model_version if prediction.model_version in self.recognised else self.presumed


def choose_versions(
    configured: Sequence[str],
    logged: Sequence[LoggedVersion],
    *,
    model: str | None = None,
    baseline: str | None = None,
    previous: str | None = None,
) -> Versions:
    """`model` and `baseline` were asked for, and `previous` is what this audit's last window audited."""
    known = list(dict.fromkeys([*configured, *filter(None, (baseline, model))]))
    served = _oldest_first([each for each in logged if each.name in known], known)
    unknown = {each.name: each.rows for each in logged if each.name not in known}
    candidates = [name for name in (*configured, *served) if name != baseline]
    audited = model or (candidates or known)[-1]
    if baseline == audited:
        raise UsageError(
            f"'{audited}' is both the audited version and the baseline; change --baseline or --model."
        )
    # With a candidate and a baseline both named, either may be the one in production.
    presumed = None if served or (model and baseline) else audited
    if unknown and not served and not model and len(configured) > 1:
        raise UsageError(
            f"No version in the log is configured: {_listed(unknown)}; add it under [models], or name the "
            "version to audit with --model."
        )
    notices = (_unknown_notice(unknown, bool(served), presumed),) if unknown else ()
    earlier = served[: served.index(audited)] if audited in served else served
    if not earlier and previous and previous in configured and previous != audited:
        earlier = [previous]
    baseline = baseline or (earlier[-1] if earlier else None)
    return Versions(audited, baseline, frozenset(served), presumed, notices)


def _oldest_first(logged: Sequence[LoggedVersion], known: Sequence[str]) -> list[str]:
    """By the middle of each one's time in service. Versions served side by side keep the configured order."""
    names = sorted((each.name for each in logged), key=known.index)
    spans = {each.name: (each.first_at, each.last_at) for each in logged if each.first_at and each.last_at}
    if len(spans) < max(len(names), 2):
        return names
    start, end = min(first for first, _ in spans.values()), max(last for _, last in spans.values())
    if start == end:
        return names
    tenth = (end - start) / 10
    middles = {
        name: round((first + (last - first) / 2 - start) / tenth) for name, (first, last) in spans.items()
    }
    return sorted(names, key=middles.__getitem__)


def _unknown_notice(unknown: Mapping[str, int], others_known: bool, presumed: str | None) -> str:
    if others_known:
        return (
            f"Rows served by a version that is not configured are skipped: {_listed(unknown)}; add it under "
            "[models] to audit them."
        )
    outcome = f"'{presumed}' is taken to have served every row" if presumed else "no row can be replayed"
    return f"No version in the log is configured ({_listed(unknown)}), so {outcome}."


def _listed(rows: Mapping[str, int]) -> str:
    commonest = sorted(rows, key=lambda name: (-rows[name], name))[:_NAMED_AT_MOST]
    more = f" and {len(rows) - len(commonest)} more" if len(rows) > len(commonest) else ""
    return ", ".join(f"'{name}' with {counted(rows[name], 'row')}" for name in commonest) + more
