"""A model behind an HTTP endpoint: Hugging Face, MLflow or Text Embeddings Inference."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from audit.config.models import ModelSettings
from audit.domain.classifier import Array, Model, ModelInfo
from audit.errors import AuditError
from audit.explainer.scoring import ask_in_halves
from audit.models.fingerprint import fingerprint_object
from audit.models.http_endpoint import Endpoint, RejectedError
from audit.models.validation import EXAMPLE_TEXTS, checked_labels

# One text's scores: by label, or in the order of the configured labels.
Scores = dict[str, float] | list[float]

_JITTER = 0.02  # of half precision, or of scores rounded to two places


class HttpClassifier:
    def __init__(self, version: str, settings: ModelSettings) -> None:
        self.endpoint = Endpoint(version, settings)
        self._settings = settings
        self._waiting: dict[str, Array | str] = {}
        self._empty_text = ""
        examples = self._example_scores()
        # Sorted, because the answers come in order of score.
        named = sorted({label for row in examples if isinstance(row, dict) for label in row})
        self._top_only = all(isinstance(row, dict) and len(row) == 1 for row in examples)
        if not settings.labels and (self._top_only or not named):
            raise ValueError("its answers do not name every class, and no labels are configured")
        self.label_set = checked_labels(version, settings.labels or named, settings.multi_label)
        self.labels = self.label_set.labels
        self.example_answers = np.array([self._in_order(row) for row in examples])
        if not ((self.example_answers >= 0) & (self.example_answers <= 1)).all():
            raise ValueError("its scores are not probabilities")
        if not self.label_set.multi_label and not np.allclose(
            self.example_answers.sum(axis=1), 1, atol=_JITTER
        ):
            raise ValueError("its scores do not add up to 1, and multi_label is not set")

    def _example_scores(self) -> list[Scores]:
        """Each text is asked alone too, since a server may take a batch of two for one pair."""
        batches = self._batches(EXAMPLE_TEXTS)
        together = [_scores(row) for batch in batches for row in self._ask(batch, known_good=True)]
        for text, scores in zip(EXAMPLE_TEXTS, together, strict=True):
            [alone] = self._ask([text], known_good=True)
            if not _alike(_scores(alone), scores):
                raise ValueError("it answers a text differently alone and in a batch")
        return together

    def predict(self, texts: Sequence[str]) -> Array:
        # After a failure the caller asks again in smaller groups, so answers are kept until delivered.
        for batch in self._batches([text for text in dict.fromkeys(texts) if text not in self._waiting]):
            answers, failures = ask_in_halves(self._fetch, list(batch))  # too large, or spoilt by one text
            self._waiting |= {**answers, **failures}
        rows = [self._waiting[text] for text in texts]
        for row in rows:
            if isinstance(row, str):
                raise AuditError(row)
        for text in texts:
            self._waiting.pop(text, None)
        return np.array(rows).reshape(len(texts), len(self.labels))

    def _batches(self, texts: Sequence[str]) -> list[Sequence[str]]:
        size = self._settings.batch_size
        return [texts[start : start + size] for start in range(0, len(texts), size)]

    def _fetch(self, batch: list[str]) -> list[Array | str]:
        """Each text's probabilities, or why its answer holds none. Raises if the whole call fails."""
        try:
            return list(map(self._probabilities, self._ask_twice(batch)))
        except ValueError as error:
            if batch == [self._empty_text] == [""]:
                # Many servers refuse an empty text, which is what removing an only sentence leaves.
                self._empty_text = " "
                return self._fetch(batch)
            raise AuditError(f"The call failed: {error}.") from None

    def _probabilities(self, row: Any) -> Array | str:
        try:
            return self._in_order(_scores(row))
        except ValueError as error:
            return f"The call failed: {error}."

    def _ask_twice(self, batch: Sequence[str]) -> list[Any]:
        """HTTP 500 means a sick server or a text that it cannot take. A text known to work tells which."""
        try:
            return self._ask(batch)
        except RejectedError as error:
            if error.status != 500:
                raise
        self._ask(EXAMPLE_TEXTS[:1], known_good=True)
        return self._ask(batch)

    def _ask(self, batch: Sequence[str], *, known_good: bool = False) -> list[Any]:
        request = _request([text or self._empty_text for text in batch], self._settings)
        answer = self.endpoint.post(request, known_good=known_good)
        rows = answer.get("predictions") if isinstance(answer, dict) else answer
        if not isinstance(rows, list):
            raise ValueError("the endpoint's answer holds no list of predictions")
        if len(batch) == 1 and len(rows) > 1 and all(map(_is_labelled_score, rows)):
            return [rows]  # a lone text's scores come without the outer list
        if len(rows) != len(batch):
            raise ValueError(f"the endpoint gave {len(rows)} predictions for {len(batch)} texts")
        return rows

    def _in_order(self, scores: Scores) -> Array:
        if isinstance(scores, list):
            if len(scores) != len(self.labels):
                raise ValueError(f"the endpoint gave {len(scores)} scores for {len(self.labels)} labels")
            return np.array(scores)
        if scores.keys() - set(self.labels):
            raise ValueError(f"the endpoint gave a label other than {', '.join(self.labels)}")
        missing = [label for label in self.labels if label not in scores]
        if self._top_only and len(scores) == len(missing) == 1 and not self.label_set.multi_label:
            scores = scores | {missing[0]: 1 - sum(scores.values())}
        elif missing:
            raise ValueError(f"the endpoint gave no score for the label '{missing[0]}'")
        return np.array([scores[label] for label in self.labels])


def load_http(version: str, settings: ModelSettings) -> Model:
    try:
        classifier = HttpClassifier(version, settings)
    except ValueError as error:
        raise AuditError(
            f"Model {version} failed a trial call: {error}; check its format (huggingface, mlflow or tei), "
            "labels, multi_label and batch_size."
        ) from None
    address, label_set = classifier.endpoint.address, classifier.label_set
    release = settings.revision or classifier.example_answers.round(3)
    identity = (
        address,
        label_set.labels,
        label_set.multi_label,
        release,
        *sorted(settings.parameters.items()),
    )
    return Model(ModelInfo(version, "http", address, fingerprint_object(identity), label_set), classifier)


def _request(texts: list[str], settings: ModelSettings) -> dict[str, Any]:
    parameters = settings.parameters
    if settings.format == "huggingface":
        return {"inputs": texts, "parameters": {"top_k": None} | parameters}
    if settings.format == "tei":  # which reads ["a", "b"] as one pair
        return parameters | {"inputs": [[text] for text in texts]}
    params = {"params": parameters} if parameters else {}
    if settings.input_column:
        return {"dataframe_records": [{settings.input_column: text} for text in texts]} | params
    return {"inputs": texts} | params


def _by_name(scores: Scores) -> dict[str, float]:
    return scores if isinstance(scores, dict) else {str(at): score for at, score in enumerate(scores)}


def _alike(one: Scores, other: Scores) -> bool:
    first, second = _by_name(one), _by_name(other)
    if len(first) == len(second) == 1 and first.keys() != second.keys():  # the top label of a near tie
        return all(abs(score - 0.5) <= _JITTER for score in (*first.values(), *second.values()))
    return first.keys() == second.keys() and all(abs(first[key] - second[key]) <= _JITTER for key in first)


def _scores(row: Any) -> Scores:
    if isinstance(row, dict) and row and all(map(_is_labelled_score, row.values())):
        row = list(row.values())  # MLflow puts a pipeline's lists in a frame, whose columns are the ranks
    entries = row if isinstance(row, list) else [row]
    if entries and all(map(_is_labelled_score, entries)):
        scores = {str(entry["label"]): _number(entry["score"]) for entry in entries}
        if len(scores) < len(entries):
            raise ValueError("the endpoint gave one label twice")
        return scores
    if isinstance(row, dict):
        return {label: _number(score) for label, score in row.items()}
    if isinstance(row, int | str):
        raise ValueError("the endpoint gave a class where probabilities belong")
    return [_number(score) for score in entries]


def _is_labelled_score(entry: Any) -> bool:
    return isinstance(entry, dict) and "label" in entry and "score" in entry


def _number(score: Any) -> float:
    if isinstance(score, bool) or not isinstance(score, int | float) or not abs(score) < 1e300:
        raise ValueError("the endpoint gave a score that is not a number")
    return float(score)
