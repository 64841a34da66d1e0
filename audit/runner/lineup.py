"""The models of one run: which is audited, against which baseline, which served each row, all loaded."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from audit.config import Config
from audit.config.models import ModelSettings
from audit.domain.classifier import Model
from audit.domain.logs import LoggedVersion, Prediction, Sample
from audit.domain.phrasing import counted
from audit.errors import AuditError, UsageError
from audit.models.loading import KINDS, ModelArgument, ModelSource, identify, load
from audit.notices import Notices, log
from audit.runner.modalities import Modality, modality_of
from audit.runner.progress import Progress

_NAMED_AT_MOST = 10

LEFT_OUT = "cannot be loaded and is left out, so no text is explained or replayed under it."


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


@dataclass(frozen=True, slots=True)
class Asked:
    """The versions that the caller named, and where every version's model comes from."""

    model: str | None
    baseline: str | None
    sources: Mapping[str, ModelSource]

    @classmethod
    def of(cls, config: Config, model: ModelArgument | None, baseline: ModelArgument | None) -> Asked:
        sources: dict[str, ModelSource] = dict(config.models)

        def enter(argument: ModelArgument | None, role: str) -> str | None:
            if argument is None:
                return None
            version, source = identify(config, argument)
            if not isinstance(source, ModelSettings) and version in sources:  # two objects of one class
                version = f"{version} ({role})"
            sources[version] = source
            return version

        return cls(enter(model, "audited"), enter(baseline, "baseline"), sources)


@dataclass(frozen=True, slots=True)
class Lineup:
    versions: Versions
    sources: Mapping[str, ModelSource]
    models: Mapping[str, Model]
    modality: Modality
    left_out: tuple[str, ...] = ()  # versions that were wanted and could not be loaded

    def served_by(self, prediction: Prediction) -> str | None:
        version = self.versions.served_by(prediction)
        return version if version in self.models else None

    def versions_for(self, prediction: Prediction) -> tuple[str, ...]:
        wanted = (self.versions.audited, self.versions.baseline, self.served_by(prediction))
        return tuple(version for version in self.models if version in wanted)

    def can_be_spread(self) -> bool:
        for version, source in self.sources.items():
            if not isinstance(source, ModelSettings):
                log.info(f"One process does the work, since {version} is an object of this one.")
                return False
            if KINDS[source.kind].limits_calls:
                log.info(f"One process does the work, so that the limits on calls to {version} hold.")
                return False
        return True


def load_lineup(
    config: Config, asked: Asked, sample: Sample, previous: str | None, progress: Progress, notices: Notices
) -> Lineup:
    """The audited version, its baseline, and any other that served a sampled row."""
    versions = choose_versions(
        list(config.models), sample.versions, model=asked.model, baseline=asked.baseline, previous=previous
    )
    notices.add(*versions.notices)
    servers = sorted(filter(None, {versions.served_by(row.prediction) for row in sample.rows}))
    modality = modality_of(sample.rows[0].prediction, config.explain)
    models, left_out = {}, []
    for version in dict.fromkeys(filter(None, (versions.audited, versions.baseline, *servers))):
        progress.step(f"Loading {version}")
        try:
            models[version] = load(version, asked.sources[version], config.explain.labels, modality.name)
            notices.add(*models[version].notices)
        except AuditError as error:
            if version in (versions.audited, asked.baseline):
                raise
            log.info(str(error))  # it can quote another program's message, so the run does not store it
            notices.add(f"Version {version} {LEFT_OUT}")
            left_out.append(version)
    if versions.baseline not in models:
        versions = replace(versions, baseline=None)
    sources = {version: asked.sources[version] for version in models}
    notices.add(*modality.notices(sample.pool))
    return Lineup(versions, sources, models, modality, tuple(left_out))
