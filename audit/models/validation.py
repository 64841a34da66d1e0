"""Checks at loading for models whose insides the audit cannot see."""

import traceback
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from audit.domain.classifier import Array, Classifier, LabelSet
from audit.errors import AuditError
from audit.notices import log

# Mild and mixed, so that few models are sure of them and two versions seldom answer alike.
EXAMPLE_TEXTS = (
    "The order arrived on Monday.",
    "It was good at first, but the rest was rather bad.",
    "She said that the company may change its plans next year.",
    "What do you people want from me?",
)
_REPEATS_WITHIN = 1e-3


def checked_labels(version: str, labels: Any, multi_label: bool) -> LabelSet:
    """Labels are text. A model with one output answers one yes/no question."""
    if isinstance(labels, str | set | frozenset | dict) or not isinstance(labels, Iterable):
        raise AuditError(
            f"The labels of model {version} are a {type(labels).__name__}; make them a list, in the order "
            "of its outputs."
        )
    names = tuple(str(label) for label in labels)
    if not names:
        raise AuditError(f"Model {version} has no labels; list them in the order of its outputs.")
    [(commonest, count)] = Counter(names).most_common(1)
    if count > 1:
        raise AuditError(
            f"Model {version} has the label '{commonest}' {count} times; give each output its own."
        )
    return LabelSet(names, multi_label or len(names) == 1)


def example_answers(version: str, classifier: Classifier) -> Array | None:
    """Its answers, rounded for a fingerprint. None if it fails: the run then records why, text by text."""
    try:
        first, second = (np.array(classifier.predict(list(EXAMPLE_TEXTS)), dtype=float) for _ in range(2))
    except Exception as error:
        # Not a warning, which the run would store: the message is another program's, and can hold a secret.
        log.info(f"Model {version} failed on a trial text ({describe_failure(error)}).")
        return None
    if first.shape == second.shape and (np.abs(first - second) > _REPEATS_WITHIN).any():
        raise AuditError(
            f"Model {version} gives different probabilities for the same text, so no change could be put "
            "down to a word; switch off its dropout or sampling (in torch, call .eval())."
        )
    try:
        classifier.predict([""])
    except Exception as error:
        log.info(
            f"Model {version} fails on an empty text ({describe_failure(error)}), which removing a text's "
            "only sentence leaves; make predict answer it, or such predictions will fail."
        )
    return first.round(3)


def describe_failure(error: BaseException) -> str:
    """The error on one line, with its place, as no traceback is shown."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = (
        ""
        if Path(frame.filename).parent == Path(__file__).parent
        else f", at {Path(frame.filename).name} line {frame.lineno}"
    )
    return f"{type(error).__name__}: {' '.join(str(error).split())[:200].rstrip('.')}{place}"
