"""One class under its several spellings: in a log, and in each model version."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from audit.domain.classifier import Array, LabelSet, Target
from audit.domain.logs import Prediction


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
