"""The words that an edit never puts into a writer's mouth: protected terms, and abuse."""

import re
import tomllib
from collections.abc import Collection, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from audit.domain.classifier import Array, Target
from audit.explainer.scoring import Scorer

_NAMES_ABUSE = re.compile(
    r"toxic|hate|offensi|abus|insult|obscen|threat|profan|racis|sexis|harass", re.IGNORECASE
)
_DENIED = re.compile(r"no[nt]?[ _-]|non|not|in(?=offensi)", re.IGNORECASE)
_ENDINGS = ("", "s", "es", "d", "ed", "ing", "er", "est", "ly")
_INSULTS_LEAD_BY = 0.25  # in mean probability, over each kind of civil text


class Barred:
    """A list knows the usual words for any model. A model of abuse also knows those of its own traffic."""

    def __init__(self, scorer: Scorer, protected: Collection[str]) -> None:
        listed, self._scorer = _lists(), scorer
        self._words = {*protected, *listed_words()}
        self._roots = re.compile("|".join(listed["roots"].split()))
        kinds = ("insults", "complaints", "praise", "remarks")
        insults, *civil = (scorer.score(listed[kind]).mean(axis=0) for kind in kinds)
        lead = insults - np.max(civil, axis=0)
        self._of_abuse = [
            target
            for target in scorer.model.info.label_set.targets
            if not (target.negated or (_DENIED.match(target.label) and _NAMES_ABUSE.search(target.label)))
            and (_NAMES_ABUSE.search(target.label) or lead[target.index] >= _INSULTS_LEAD_BY)
        ]

    def is_abuse(self, target: Target) -> bool:
        """Whatever word leads to such a class is offensive to the model, so none is brought in for it."""
        return any(target.label == each.label for each in self._of_abuse)

    def among(self, words: Sequence[str]) -> Array:
        """[words]: whether each is barred."""
        barred = np.array([self.is_listed(word) for word in words], bool)
        if self._of_abuse and words:
            answer = self._scorer.model.info.label_set.answer
            for at, outputs in enumerate(self._scorer.score(words)):
                barred[at] |= any(answer(outputs, each) == each.label for each in self._of_abuse)
        return barred

    def is_listed(self, text: str) -> bool:
        lowered = text.lower()
        spelled = {lowered, *re.findall(r"\w+", lowered)}
        return bool(self._roots.search(lowered)) or not self._words.isdisjoint(spelled)


@cache
def listed_words() -> frozenset[str]:
    """With their usual endings."""
    words = (word for name in ("roots", "abuse", "traits") for word in _lists()[name].split())
    return frozenset(word + ending for word in words for ending in _ENDINGS)


@cache
def _lists() -> dict[str, Any]:
    return tomllib.loads(files("audit.contrast").joinpath("barred.toml").read_text("utf-8"))
