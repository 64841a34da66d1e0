"""The models of one run, loaded."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from audit.config import Config
from audit.config.models import ModelSettings
from audit.domain.classifier import Model
from audit.domain.logs import Prediction, Sample
from audit.errors import AuditError
from audit.models.loading import KINDS, ModelArgument, ModelSource, identify, load
from audit.notices import Notices, log
from audit.runner.modalities import Modality, modality_of
from audit.runner.progress import Progress
from audit.runner.versions import Versions, choose_versions

LEFT_OUT = "cannot be loaded and is left out, so no text is explained or replayed under it."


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
