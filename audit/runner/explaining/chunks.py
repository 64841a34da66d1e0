"""Cutting a run's predictions into chunks, each of which is committed as one."""

import math
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Self

from audit.domain.logs import Prediction
from audit.explainer.scoring import batches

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
