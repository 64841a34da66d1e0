"""Explaining one chunk, in the runner's process or in a worker's. Nothing here touches the database."""

from __future__ import annotations

import ctypes
import platform
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from audit.config.analysis import ExplainSettings
from audit.domain.cases import Dictionary
from audit.domain.classifier import Model, ModelInfo
from audit.domain.explanation import Outcome
from audit.domain.logs import Prediction
from audit.errors import AuditError
from audit.notices import exit_as_error
from audit.runner.explaining.chunks import Task
from audit.runner.loaded import ModelSource, load

if TYPE_CHECKING:
    from audit.models.language import Annotator


@dataclass(frozen=True, slots=True)
class Assignment:
    """All that a worker needs to give the runner's own results. Equal when the runs' identities are."""

    identity: str
    sources: Mapping[str, ModelSource] = field(compare=False)
    infos: Mapping[str, ModelInfo] = field(compare=False)
    pipeline: str | None = field(compare=False)  # spaCy's description; None for images
    settings: ExplainSettings = field(compare=False)
    seed: int = field(compare=False)
    dictionary: Dictionary | None = field(compare=False)  # for images


@dataclass(frozen=True, slots=True)
class ChunkResult:
    outcomes: list[Outcome]
    predictions: int
    effort: int
    seconds: float


def explain_chunk(
    assignment: Assignment, tasks: Sequence[Task], models: Mapping[str, Model], annotator: Annotator | None
) -> ChunkResult:
    started = time.monotonic()
    outcomes: list[Outcome] = []
    for version, model in models.items():
        if predictions := [task.prediction for task in tasks if version in task.versions]:
            outcomes += _explain(assignment, predictions, model, annotator)
    return ChunkResult(outcomes, len(tasks), sum(task.effort for task in tasks), time.monotonic() - started)


def _explain(
    assignment: Assignment, predictions: Sequence[Prediction], model: Model, annotator: Annotator | None
) -> list[Outcome]:
    if annotator is None:
        from audit.runner.images import explain_images

        assert assignment.dictionary is not None
        return explain_images(predictions, model, assignment.dictionary, assignment.settings)
    return explain_texts(
        {each.id: each.text for each in predictions}, model, annotator, assignment.settings, assignment.seed
    )


def explain_texts(
    texts: Mapping[str, str], model: Model, annotator: Annotator, settings: ExplainSettings, seed: int
) -> list[Outcome]:
    """`texts` by prediction id."""
    from audit.explainer.documents import read_documents
    from audit.explainer.local import explain_documents

    documents = read_documents(list(texts.values()), model, annotator.annotate)
    return explain_documents(dict(zip(texts, documents, strict=True)), model, settings, seed)


# A Dask worker may have many threads, and neither a model nor its tokenizer can serve two at once.
_one_chunk_at_a_time = threading.Lock()


@exit_as_error()
def explain_in_worker(assignment: Assignment, tasks: Sequence[Task]) -> ChunkResult:
    with _one_chunk_at_a_time:
        models, annotator = _equipped(assignment)
        return explain_chunk(assignment, tasks, models, annotator)


def _reuse_freed_memory() -> None:
    """Dask has glibc return every freed tensor to the system at once, which slows a model by a fifth."""
    if platform.libc_ver()[0] == "glibc":
        mallopt, trim_threshold, mmap_threshold = ctypes.CDLL(None).mallopt, -1, -3
        # The limits that glibc reaches by itself when it is left alone.
        mallopt(trim_threshold, 64 << 20)
        mallopt(mmap_threshold, 32 << 20)


@lru_cache(maxsize=2)  # so that two audits can share a cluster
def _equipped(assignment: Assignment) -> tuple[dict[str, Model], Annotator | None]:
    _reuse_freed_memory()
    images = assignment.pipeline is None
    models = {
        version: load(version, source, assignment.settings.labels, images)
        for version, source in assignment.sources.items()
    }
    for version, model in models.items():
        if model.info.fingerprint != assignment.infos[version].fingerprint:
            raise AuditError(
                f"A worker's copy of model {version} has another fingerprint than the runner's; give every "
                "machine the same files."
            )
    # Only the runner has read the log, which may show the thresholds.
    models = {version: replace(model, info=assignment.infos[version]) for version, model in models.items()}
    if images:
        return models, None
    from audit.models.language import Annotator

    annotator = Annotator(assignment.settings.spacy)
    if annotator.description != assignment.pipeline:
        raise AuditError(
            f"A worker has the spaCy pipeline {annotator.description} and the runner {assignment.pipeline}; "
            "install the same one on every machine."
        )
    return models, annotator
