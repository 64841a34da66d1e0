"""Several labels in one value, as a multi-label model's answers and truths are logged."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

from audit.domain.classifier import LabelSet, Target
from audit.domain.labels import class_named, fold_label

NO_LABELS = "[]"

_QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")


def join_labels(labels: Iterable[str]) -> str:
    """The stored form: a lone label as it is, and otherwise a sorted JSON list."""
    distinct = sorted(set(labels) - {"", NO_LABELS})
    return distinct[0] if len(distinct) == 1 else json.dumps(distinct, ensure_ascii=False)


def is_bracketed(value: str) -> bool:
    return value[:1] + value[-1:] in ("[]", "{}")


def split_labels(value: str) -> list[str]:
    """A list as JSON, Python, NumPy or PostgreSQL writes it, or labels between `,`, `;` or `|`."""
    if value.startswith('["'):
        with suppress(ValueError, RecursionError):
            return [str(label) for label in json.loads(value)]
    inner = value[1:-1] if is_bracketed(value) else value
    labels = []
    for part in re.finditer(rf"""\s*(?:{_QUOTED.pattern}|([^,;|]+))""", inner):
        labels.append(next(each for each in part.groups() if each is not None).strip())
    return [label for label in labels if label]


@lru_cache(maxsize=65_536)
def classes_named(label_set: LabelSet, value: str | None) -> tuple[Target, ...] | None:
    """The audited classes in a logged value, or None if it is not in the model's terms.

    A label may itself hold a comma, so the value is split only if it is no class as a whole.
    """
    if target := class_named(label_set, value):
        return (target,)
    if not value or not label_set.multi_label:
        return None
    names = _names(value)
    targets = tuple(filter(None, (class_named(label_set, name) for name in names)))
    unaudited = not set(map(fold_label, label_set.labels)).isdisjoint(map(fold_label, names))
    return targets if targets or unaudited or not names else None


def lists_labels(label_set: LabelSet, values: Iterable[str | None]) -> bool:
    """Whether logged answers are all the labels that fired, rather than one class for each row."""
    return any(
        classes_named(label_set, value) is not None and len(_names(value)) != 1
        for value in set(values)
        if value and not class_named(label_set, value)
    )


def listed_answers(label_set: LabelSet, values: Iterable[str], question: Target) -> dict[str, Target]:
    """The class that each complete list of labels gives to one yes/no question."""
    no = next(each for each in label_set.targets if each.index == question.index and each.negated)
    return {
        value: next((target for target in named if target.index == question.index), no)
        for value in values
        if (named := classes_named(label_set, value)) is not None
    }


def true_answers(label_set: LabelSet, truths: Collection[str], question: Target) -> dict[str, Target]:
    """The class that each of a column's truths gives to one yes/no question, for those that answer it.

    Leaving a label out means no, unless the column never has the label, so that nobody may have looked
    for it, or spells `not toxic` out where it means that.
    """
    own = {
        truth: target
        for truth in truths
        for target in classes_named(label_set, truth) or ()
        if target.index == question.index
    }
    implies_no = {target.negated for target in own.values()} == {False}
    return listed_answers(label_set, truths, question) if implies_no else own


def _names(value: str) -> list[str]:
    return [] if fold_label(value) == "none" else split_labels(value)


def logged_classes(label_set: LabelSet, values: Sequence[str | None]) -> list[tuple[Target, ...]]:
    """The classes that each of a log's answers gives. A list of labels also says no to those it lacks."""
    if not lists_labels(label_set, values):
        named = {value: class_named(label_set, value) for value in set(values) if value}
        unknown, unused = (
            [each for each in named if not named[each]],
            set(label_set.targets) - set(named.values()),
        )
        # Beside `toxic`, a log's one other answer is the other class, whatever it is called.
        if len(label_set.labels) == (1 if label_set.multi_label else 2) and len(unknown) == len(unused) == 1:
            named[unknown[0]] = unused.pop()
        return [tuple(filter(None, [named.get(value or "")])) for value in values]
    questions = [target for target in label_set.targets if not target.negated]
    answers = [listed_answers(label_set, set(filter(None, values)), each) for each in questions]
    return [tuple(each[value] for each in answers if value in each) for value in values]
