"""Refusing a model that scores every text alike."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

import numpy as np

from audit.domain.classifier import Array, Model
from audit.domain.labels import class_named
from audit.domain.logs import Prediction
from audit.errors import AuditError
from audit.explainer.scoring import Scorer
from audit.runner.claim import RunContext

_SAME_WITHIN = 1e-6
_BATCH = 8
_MOST_TRIED = 200  # from each of the sample and the rest of the log


def require_varying_scores(context: RunContext) -> None:
    """A model that is not given its input scores all alike, and would pass every test."""
    sampled = [row.prediction for row in context.sample.rows]
    logged = list(dict.fromkeys(each.text for each in (*sampled[:_MOST_TRIED], *context.sample.pool)))
    if len(logged) < 2:
        return
    modality, unit = context.modality, context.modality.name
    for version, model in context.models.items():
        score = _only_score(model, chain(logged[: 2 * _MOST_TRIED], modality.variants(logged[:_MOST_TRIED])))
        if score is None:
            continue
        if not _is_logged_answer(score, model, sampled):
            raise AuditError(
                f"Model {version} gives every sampled {unit} the same score, so no test could find anything; "
                f"check that the {unit} reaches it, in the form and under the name that it expects."
            )
        context.notices.add(
            f"Version {version} gives one answer throughout, as the log does, and no probabilities, so its "
            "explanations show little."
        )


def _only_score(model: Model, texts: Iterator[str]) -> Array | None:
    """None as soon as two texts differ, or most have failed, which explaining them puts on record."""
    scorer = Scorer(model)
    while batch := list(islice(texts, _BATCH)):
        scorer.score(batch)
        scores = np.array([each for text, each in scorer.outputs.items() if text not in scorer.failures])
        if len(scores) <= len(scorer.failures) or np.ptp(scores, axis=0).max() > _SAME_WITHIN:
            return None
    return scores[0]


def _is_logged_answer(score: Array, model: Model, sampled: Sequence[Prediction]) -> bool:
    """A model that gives only labels is constant on traffic of one class, and the log then says the same."""
    label_set = model.info.label_set
    logged = {class_named(label_set, each.label) for each in sampled}
    return bool(np.isin(score, (0, 1)).all()) and logged <= set(label_set.decide(score))
