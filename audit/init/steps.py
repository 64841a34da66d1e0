"""Look at the log, try the model on a few of its rows, and write down what was learned."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from audit.checks.thresholds import can_infer, infer_thresholds
from audit.config import Config
from audit.config.models import ModelSettings
from audit.config.source import SampleSettings
from audit.domain.classifier import Array, Model
from audit.domain.labels import class_named, classes_named, logged_classes, logs_highest_label, shortfall
from audit.domain.logs import Prediction, Sample, Window
from audit.domain.phrasing import counted
from audit.errors import AuditError
from audit.explainer.scoring import Scorer
from audit.init.draft import Draft
from audit.init.proposal import Proposal, Survey, is_band_of, restates
from audit.logs.sampling import draw_sample
from audit.logs.times import AmbiguousDatesError
from audit.models.loading import identify, load
from audit.notices import log
from audit.runner.modalities import Texts
from audit.runner.progress import Progress

TRIED_ROWS = 40
_EXPLAINED_ROWS = 5
_AGREES_FROM = 0.9
_NO_TIME = datetime.min.replace(tzinfo=UTC)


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

    def duration(self) -> str:
        """How long a run should take, from texts spread evenly over the lengths in the log."""
        config = self._config
        rows = sorted((row for row, _ in self._answered), key=lambda row: len(row.text))
        middles = [rows[int((n + 0.5) * len(rows) / _EXPLAINED_ROWS)] for n in range(_EXPLAINED_ROWS)]

        def seconds_each(chosen: Sequence[Prediction]) -> float:
            texts, started = {row.id: row.text for row in chosen}, time.perf_counter()
            Texts(config.explain.spacy).explain(texts, self._model, config.explain, config.sample.seed)
            return (time.perf_counter() - started) / len(texts)

        seconds_each(rows[:1])  # the first call also imports libraries
        predictions = min(config.sample.size, self._sample.population)
        swaps = f", and the bias tests up to {_roughly(config.bias.budget * self._seconds_a_text)}"
        return (
            f"Explaining {counted(predictions, 'prediction')} should take about "
            f"{_roughly(predictions * seconds_each(middles))} here{swaps if config.bias.enabled else ''}."
        )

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


def propose_config(config: Config, folder: Path, model_name: str | None, progress: Progress) -> Draft:
    """`config` holds what is settled already, and `folder` is where the file will lie."""
    draft = Draft(config, folder)
    survey = None
    if config.source.path or config.source.url:
        progress.step("Reading the log")
        survey = Survey(config.source)
        draft.proposal = survey.propose()
    model = _load(draft, model_name or next(reversed(config.models), None), progress)
    if survey is None:
        return draft
    proposal = draft.proposal = survey.propose(model.info.label_set.labels if model else ())
    sample = _sample(draft, proposal)
    draft.version = sample.versions[-1].name if sample.versions else draft.version
    draft.remarks.append(f"The log has {counted(sample.population, 'usable row')}.")
    if model:
        progress.step("Trying the model")
        tryout = Tryout(config, model, sample)
        _learn(draft, proposal, tryout)
        if "text" in proposal.found:
            draft.remarks.append(tryout.duration())
    if restating := draft.proposal.restating:
        listed = ", ".join(restating)
        draft.remarks.append(f"Not taken as segments, since they restate the answer or the truth: {listed}.")
    draft.other_versions = tuple(each.name for each in sample.versions if each.name != draft.version)[:5]
    return draft


def _load(draft: Draft, name: str | None, progress: Progress) -> Model | None:
    if name is None:
        return None
    version, source = identify(draft.config, name)
    if version not in draft.config.models and isinstance(source, ModelSettings):
        draft.model = source.huggingface
    progress.step(f"Loading {version}")
    images = draft.proposal is not None and "image" in draft.proposal.found
    model = load(version, source, draft.config.explain.labels, "image" if images else "text")
    for notice in model.notices:
        log.warning(notice)
    return model


def _sample(draft: Draft, proposal: Proposal) -> Sample:
    """The whole log is read, so that what would stop a run shows now."""
    settings = SampleSettings(size=TRIED_ROWS, seed=draft.config.sample.seed)
    try:
        sample = draw_sample(proposal.source, settings, Window())
    except AmbiguousDatesError as error:
        log.warning(str(error))
        draft.date_orders = error.orders
        either = proposal.source.model_copy(update={"date_order": error.orders[0]})
        sample = draw_sample(either, settings, Window())
    for notice in sample.notices:
        log.warning(notice)
    if not sample.rows:
        raise AuditError(f"The log has no usable row; check {sample.source}.")
    return sample


def _learn(draft: Draft, proposal: Proposal, tryout: Tryout) -> None:
    draft.version = tryout.version or draft.version
    source, renamed = proposal.source, tryout.label_mapping()
    settings: dict[str, object] = {"labels": source.labels | renamed}
    if "score" in proposal.found and (label := tryout.scored_class()):
        settings["score_columns"] = {label: proposal.found["score"]}
        settings["columns"] = {field: path for field, path in source.columns.items() if field != "score"}
    restating = [] if draft.config.source.segments else tryout.restating(source.segments)
    settings["segments"] = tuple(path for path in source.segments if path not in restating)
    draft.proposal = replace(
        proposal, source=source.model_copy(update=settings), restating=(*proposal.restating, *restating)
    )
    if tryout.failed:
        draft.remarks.append(f"The model could not score {counted(tryout.failed, 'row')} of those tried.")
    if renamed:
        pairs = ", ".join(f"{logged} as {label}" for logged, label in renamed.items())
        draft.remarks.append(f"Going by the model's answers, logged labels are read so: {pairs}.")
    if (served := tryout.as_served(renamed).info).thresholds_from == "log":
        at = ", ".join(
            f"{label} from about {threshold:g}" for label, threshold in served.label_set.thresholds
        )
        draft.remarks.append(
            f"The service seems to answer {at}. Each run infers that from the log, unless you set thresholds."
        )
    agreed, logged = tryout.agreement(renamed)
    if logged:
        doubt = "" if agreed == logged else " Check that it is the model that served them."
        draft.remarks.append(f"The model gives the logged label for {agreed} of {logged} rows tried.{doubt}")


def _roughly(seconds: float) -> str:
    if seconds < 90:
        return counted(math.ceil(seconds), "second")
    return (
        counted(round(seconds / 60), "minute") if seconds < 7200 else counted(round(seconds / 3600), "hour")
    )
