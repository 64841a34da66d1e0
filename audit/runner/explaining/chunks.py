"""Cutting a run's predictions into chunks, and explaining one. Nothing here touches the database."""

import math
import threading
import time
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice
from typing import Self

from audit.config.analysis import ExplainSettings
from audit.domain.cases import Dictionary
from audit.domain.classifier import Model, ModelInfo
from audit.domain.explanation import Outcome
from audit.domain.logs import Prediction
from audit.errors import AuditError
from audit.explainer.scoring import batches
from audit.models.loading import ModelSource, load
from audit.notices import exit_as_error
from audit.runner.modalities import Modality

MOST_PREDICTIONS = 16
_AIMED_SECONDS = 12  # leaves room for a chunk that is slower than the last, under a commit every 30 s
_GROWTH = 4
_CHARACTERS = 50_000  # every perturbed copy of a chunk's texts is held until it ends
_LONGEST_SEEN = 2_500  # characters; models read little more


@dataclass(frozen=True, slots=True)
class Task:
    prediction: Prediction
    versions: tuple[str, ...]  # to explain it under

    @property
    def effort(self) -> int:
        return len(self.versions) * (
            1 if self.prediction.is_image else min(len(self.prediction.text), _LONGEST_SEEN)
        )


class Chunks:
    """Longest texts first, so that one chunk's pace bounds the next and the workers finish together."""

    def __init__(self, tasks: Iterable[Task]) -> None:
        self._tasks = deque(sorted(tasks, key=lambda task: (-task.effort, task.prediction.id)))
        self._size = 1  # until the model's pace is known
        self._pace = 0.0  # seconds a prediction
        self.shared_among = 1

    def __bool__(self) -> bool:
        return bool(self._tasks)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> list[Task]:
        if not self._tasks:
            raise StopIteration
        size = min(self._size, math.ceil(len(self._tasks) / self.shared_among))
        chunk = next(batches(islice(self._tasks, size), lambda task: len(task.prediction.text), _CHARACTERS))
        return [self._tasks.popleft() for _ in chunk]

    def took(self, predictions: int, seconds: float) -> None:
        # A slow chunk counts at once, and a quick one by half: it may have held only easy texts.
        pace = max(seconds, 1e-6) / predictions
        self._pace = max(pace, (pace + self._pace) / 2)
        affordable = int(_AIMED_SECONDS / self._pace)
        self._size = max(1, min(affordable, _GROWTH * max(predictions, self._size), MOST_PREDICTIONS))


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
