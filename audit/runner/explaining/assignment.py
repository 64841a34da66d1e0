"""Explaining one chunk, in the runner's process or in a worker's. Nothing here touches the database."""

import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from audit.config.analysis import ExplainSettings
from audit.domain.cases import Dictionary
from audit.domain.classifier import Model, ModelInfo
from audit.domain.explanation import Outcome
from audit.errors import AuditError
from audit.models.loading import ModelSource, load
from audit.notices import exit_as_error
from audit.runner.explaining.chunks import Task
from audit.runner.modalities import Modality


@dataclass(frozen=True, slots=True)
class Assignment:
    """All that a worker needs to give the runner's own results. Equal when the runs' identities are."""

    identity: str
    sources: Mapping[str, ModelSource] = field(compare=False)
    infos: Mapping[str, ModelInfo] = field(compare=False)
    modality: Modality = field(compare=False)
    pipeline: str | None = field(compare=False)  # the modality's, in the runner's installation
    settings: ExplainSettings = field(compare=False)
    seed: int = field(compare=False)
    dictionary: Dictionary | None = field(compare=False)  # where the modality explains in atoms


@dataclass(frozen=True, slots=True)
class ChunkResult:
    outcomes: list[Outcome]
    predictions: int
    effort: int
    seconds: float


def explain_chunk(assignment: Assignment, tasks: Sequence[Task], models: Mapping[str, Model]) -> ChunkResult:
    started = time.monotonic()
    outcomes: list[Outcome] = []
    for version, model in models.items():
        if inputs := {task.prediction.id: task.prediction.text for task in tasks if version in task.versions}:
            outcomes += assignment.modality.explain(
                inputs, model, assignment.settings, assignment.seed, assignment.dictionary
            )
    return ChunkResult(outcomes, len(tasks), sum(task.effort for task in tasks), time.monotonic() - started)


# A Dask worker may have many threads, and neither a model nor its tokenizer can serve two at once.
_one_chunk_at_a_time = threading.Lock()


@exit_as_error()
def explain_in_worker(assignment: Assignment, tasks: Sequence[Task]) -> ChunkResult:
    with _one_chunk_at_a_time:
        models = _loaded_models(assignment)
        return explain_chunk(assignment, tasks, models)


@lru_cache(maxsize=2)  # so that two audits can share a cluster
def _loaded_models(assignment: Assignment) -> dict[str, Model]:
    models = {
        version: load(version, source, assignment.settings.labels, assignment.modality.name)
        for version, source in assignment.sources.items()
    }
    for version, model in models.items():
        if model.info.fingerprint != assignment.infos[version].fingerprint:
            raise AuditError(
                f"A worker's copy of model {version} has another fingerprint than the runner's; give every "
                "machine the same files."
            )
    if (pipeline := assignment.modality.pipeline) != assignment.pipeline:
        raise AuditError(
            f"A worker has the spaCy pipeline {pipeline} and the runner {assignment.pipeline}; "
            "install the same one on every machine."
        )
    # Only the runner has read the log, which may show the thresholds.
    return {version: replace(model, info=assignment.infos[version]) for version, model in models.items()}
