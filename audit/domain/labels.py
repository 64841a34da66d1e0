"""The classes that a logged value names: one under its several spellings, or a list of them."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache

from audit.domain.classifier import Array, LabelSet, Target
from audit.domain.logs import Prediction

NO_LABELS = "[]"

_QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")


@lru_cache(maxsize=4096)
def fold_label(label: str) -> str:
    """Spellings of one class: any letter case, a final full stop, and the `1.0` that pandas makes of `1`."""
    return re.sub(r"^(-?\d+)\.0$|(?<=\w)\.$", r"\1", unicodedata.normalize("NFKC", label).casefold())


@lru_cache(maxsize=4096)
def class_named(label_set: LabelSet, name: str | None) -> Target | None:
    """The model's class that a log or another version means by `name`. `non_toxic` is `not toxic`."""
    if name is None:
        return None
    if name in label_set.classes:
        return label_set.target(name)
    folded = {fold_label(target.label): target for target in label_set.targets}
    if len(label_set.labels) == 1 and label_set.multi_label:
        yes, no = label_set.targets
        folded = dict.fromkeys(("1", "true", "yes"), yes) | dict.fromkeys(("0", "false", "no"), no) | folded
    return folded.get(fold_label(name)) or folded.get(re.sub("^no[nt]?[ _-]", "not ", fold_label(name)))


def logs_highest_label(label_set: LabelSet, logged: Iterable[str | None]) -> bool:
    """A pipeline logs a multi-label model's highest label whether it fires or not, never a `not` class."""
    named = (class_named(label_set, each) for each in logged if each)
    return label_set.multi_label and all(target and not target.negated for target in named)


def shortfall(label_set: LabelSet, outputs: Array, logged: Target, logs_highest: bool) -> float:
    """How far one output [labels] is from giving the logged class; 0 or less if it does."""
    short = -label_set.margin(outputs, logged)
    return min(short, float(outputs.max() - outputs[logged.index])) if logs_highest else short


def contradicts_row(label_set: LabelSet, outputs: Array, logged: Target, row: Prediction) -> bool:
    """Whether one output [labels] does not give a class that this row logs, judged by the row alone."""
    # One row shows that a log holds highest labels only if its score is too low to fire.
    is_low = row.score is not None and row.score < label_set.threshold(logged.index)
    return shortfall(label_set, outputs, logged, is_low and logs_highest_label(label_set, [row.label])) > 0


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
