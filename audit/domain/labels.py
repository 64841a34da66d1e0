"""One class under its several spellings: in a log, and in each model version."""

import re
import unicodedata
from functools import lru_cache

from audit.domain.classifier import LabelSet, Target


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
    return folded.get(fold_label(name)) or folded.get(re.sub("^no[nt]?[ _-]", "not ", fold_label(name)))
