"""The one loop that perturbs and scores.

A method is a generator that yields what it needs scored. `advance_together` gathers the needs of many
documents into each call of the model, so that batches stay full however few texts one step asks for.
"""

from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from audit.config.analysis import ExplainSettings
from audit.domain.classifier import Array, Gradients, Target
from audit.domain.explanation import Feature, Perturbation
from audit.domain.text import Document
from audit.explainer.influence import measure
from audit.explainer.perturb import remove, substitute
from audit.explainer.scoring import Probe, Scorer

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Need:
    texts: Sequence[str] = ()
    probes: Sequence[Probe] = ()


Steps = Generator[Need, dict[Probe, Gradients], Result]


def advance_together(methods: Iterable[Steps[None]], scorer: Scorer) -> dict[Steps[None], str]:
    """Run the methods to their ends. Returns those that the model failed, with the reason."""
    needs = {method: need for method in methods if (need := next(method, None)) is not None}
    failures = {}
    while needs:
        gradients = scorer.gradients([probe for need in needs.values() for probe in need.probes])
        scorer.score([text for need in needs.values() for text in need.texts])
        waiting, needs = needs, {}
        for method, need in waiting.items():
            asked = (*need.texts, *(text for text, _ in need.probes))
            if reason := next((scorer.failures[text] for text in asked if text in scorer.failures), None):
                failures[method] = reason
                continue
            with suppress(StopIteration):
                needs[method] = method.send(gradients)
    return failures


@dataclass
class Trial:
    """One class of one document, and the perturbations scored for it so far."""

    document: Document
    target: Target
    scorer: Scorer
    settings: ExplainSettings
    perturbations: list[Perturbation] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.word_count = len(self.document.words)
        self.outputs: Array = self.scorer.outputs[self.document.text]
        self.p_original = float(self.target.probability(self.outputs))

    def remove(self, features: Sequence[Feature]) -> Steps[list[Perturbation]]:
        texts = [remove(self.document, feature.positions) for feature in features]
        yield Need(texts)
        return [self._record(feature, text, None) for feature, text in zip(features, texts, strict=True)]

    def substitute(self, features: Sequence[Feature], antonyms: dict[int, str]) -> Steps[None]:
        """Score each feature that has at least one word with an antonym."""
        changes = [
            (feature, replacements, substitute(self.document, replacements))
            for feature in features
            if (replacements := {at: antonyms[at] for at in feature.positions if at in antonyms})
        ]
        yield Need([text for _, _, text in changes])
        for feature, replacements, text in changes:
            self._record(feature, text, replacements)

    def _record(self, feature: Feature, text: str, replacements: dict[int, str] | None) -> Perturbation:
        perturbation = measure(
            feature,
            "substitution" if replacements else "removal",
            self.scorer.outputs[text],
            self.p_original,
            self.target,
            self.scorer.model.info.label_set,
            self.word_count,
            self.settings,
            replacements,
        )
        self.perturbations.append(perturbation)
        return perturbation
