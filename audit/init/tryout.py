"""The model on a few logged rows: whether it gives the logged answers, and how fast."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

import numpy as np

from audit.checks.thresholds import can_infer, infer_thresholds
from audit.config import Config
from audit.domain.classifier import Array, Model
from audit.domain.label_lists import classes_named, logged_classes
from audit.domain.labels import class_named, logs_highest_label, shortfall
from audit.domain.logs import Prediction, Sample
from audit.errors import AuditError
from audit.explainer.scoring import Scorer
from audit.init.survey import is_band_of, restates
from audit.runner.modalities import Texts

TRIED_ROWS = 40
_EXPLAINED_ROWS = 5
_AGREES_FROM = 0.9
_NO_TIME = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class TimeEstimate:
    predictions: int
    explaining_seconds: float
    swapping_seconds: float  # if the whole budget is spent


class Tryout:
    def __init__(self, config: Config, model: Model, sample: Sample) -> None:
        self._config, self._model, self._sample = config, model, sample
        self._labels = model.info.label_set
        rows, scorer = [row.prediction for row in sample.rows], Scorer(model)
        started = time.perf_counter()
        outputs = scorer.score([row.text for row in rows])
        self._seconds_a_text = (time.perf_counter() - started) / len(rows)
        self._answered = [pair for pair in zip(rows, outputs, strict=True) if not np.isnan(pair[1]).any()]
        self.failed = len(rows) - len(self._answered)
        if not self._answered:
            raise AuditError(f"The model could score none of the log's rows. {scorer.failures[rows[0].text]}")
        self.version = self._likeliest_version()
        self._served = [pair for pair in self._answered if pair[0].model_version in (self.version, None)]

    def agreement(self, renamed: dict[str, str]) -> tuple[int, int]:
        """Of the rows with a logged label, how many the model gives that label, and how many there are."""
        rows, outputs = self._renamed(renamed)
        label_set, logged = self.as_served(renamed).info.label_set, [row.label for row in rows]
        logs_highest = logs_highest_label(label_set, logged)
        agreed = sum(
            bool(classes) and all(shortfall(label_set, output, each, logs_highest) <= 0 for each in classes)
            for classes, output in zip(logged_classes(label_set, logged), outputs, strict=True)
        )
        return agreed, len(rows)

    def as_served(self, renamed: dict[str, str]) -> Model:
        """With the thresholds that the tried rows show, if it states none."""
        rows, outputs = self._renamed(renamed)
        if self._model.info.thresholds_from != "default" or not can_infer(self._labels):
            return self._model
        found = infer_thresholds(self._labels, rows, {}, outputs, self._config.findings.replay_tolerance)
        return self._model.with_thresholds(found, "log") if found else self._model

    def _renamed(self, renamed: dict[str, str]) -> tuple[list[Prediction], Array]:
        logged = [(row, output) for row, output in self._served if row.label]
        rows = [replace(row, label=renamed.get(str(row.label), row.label)) for row, _ in logged]
        return rows, np.array([output for _, output in logged])

    def label_mapping(self) -> dict[str, str]:
        """For logged labels that the model does not know, the class that it nearly always gives instead."""
        given: dict[str, Counter[str]] = defaultdict(Counter)
        for row, output in self._served:
            if row.label and classes_named(self._labels, row.label) is None:
                given[row.label][self._labels.decide(output)[0].label] += 1
        # Beside a class's own name, another label is another answer, which the replay check must see.
        named = {target.label for row, _ in self._served if (target := class_named(self._labels, row.label))}
        mapping = {
            logged: label
            for logged, counts in sorted(given.items())
            for label, count in counts.most_common(1)
            if count >= max(2, _AGREES_FROM * counts.total()) and label not in named
        }
        if len(mapping) < len(given) == len(self._labels.targets) == 2:
            return self._mapping_by_rank(sorted(given)) or mapping
        return mapping if len(set(mapping.values())) == len(mapping) else {}

    def _mapping_by_rank(self, names: Sequence[str]) -> dict[str, str]:
        """Two labels that some threshold tells apart are the two classes, wherever that threshold lies."""
        first, second = self._labels.targets
        scores = {
            name: [second.probability(out) for row, out in self._served if row.label == name]
            for name in names
        }
        low, high = sorted(names, key=lambda name: min(scores[name]))
        is_clear = min(map(len, scores.values())) >= 2 and max(scores[low]) < min(scores[high])
        return {low: first.label, high: second.label} if is_clear else {}

    def restating(self, segments: Sequence[str]) -> list[str]:
        """The segments that follow from the model's answers, which the log may have under no known name."""
        answers = [self._labels.decide(output) for _, output in self._served]
        scores = np.array([output for _, output in self._served]).T.tolist()
        columns = {path: [row.segments.get(path) for row, _ in self._served] for path in segments}
        return [
            path
            for path, values in columns.items()
            if restates(values, answers) or any(is_band_of(values, each) for each in scores)
        ]

    def scored_class(self) -> str | None:
        """The one class whose probability the score is in every row, as in scikit-learn's `[:, 1]`."""
        scored = [(row, output) for row, output in self._served if row.score is not None and not row.scores]
        for index, label in enumerate(self._labels.labels):
            matches = all(self._is_close(row, output[index]) for row, output in scored)
            if matches and any(not self._gives(label, output) for _, output in scored):
                return label
        return None

    def estimate(self) -> TimeEstimate:
        """From texts spread evenly over the lengths in the log."""
        config = self._config
        rows = sorted((row for row, _ in self._answered), key=lambda row: len(row.text))
        middles = [rows[int((n + 0.5) * len(rows) / _EXPLAINED_ROWS)] for n in range(_EXPLAINED_ROWS)]

        def seconds_each(chosen: Sequence[Prediction]) -> float:
            texts, started = {row.id: row.text for row in chosen}, time.perf_counter()
            Texts(config.explain.spacy).explain(texts, self._model, config.explain, config.sample.seed)
            return (time.perf_counter() - started) / len(texts)

        seconds_each(rows[:1])  # the first call also imports libraries
        predictions = min(config.sample.size, self._sample.population)
        swaps = config.bias.budget if config.bias.enabled else 0
        return TimeEstimate(predictions, predictions * seconds_each(middles), swaps * self._seconds_a_text)

    def _likeliest_version(self) -> str | None:
        """The logged version whose answers the model repeats most often, or else the newest."""

        def likeness(name: str) -> float:
            repeats = [
                self._repeats(row, output) for row, output in self._answered if row.model_version == name
            ]
            return sum(repeats) / max(len(repeats), 1)

        versions = self._sample.versions
        ranked = sorted(versions, key=lambda each: (likeness(each.name), each.last_at or _NO_TIME, each.name))
        return ranked[-1].name if ranked else None

    def _repeats(self, row: Prediction, output: Array) -> bool:
        if row.score is None:
            return self._gives(row.label, output)
        return any(self._is_close(row, target.probability(output)) for target in self._labels.targets)

    def _gives(self, label: str | None, output: Array) -> bool:
        target = class_named(self._labels, label)
        return target is not None and self._labels.answer(output, target) == target.label

    def _is_close(self, row: Prediction, probability: Array) -> bool:
        tolerance = self._config.findings.replay_tolerance + row.score_rounding
        return row.score is not None and abs(row.score - float(probability)) <= tolerance
