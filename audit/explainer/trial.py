"""The one loop that perturbs and scores.

A method is a generator that yields what it needs scored. `advance_together` gathers the needs of many
methods into each call of the model, so that batches stay full however few inputs one step asks for.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Self, TypeVar

from audit.config.analysis import ExplainSettings
from audit.domain.classifier import Gradients, Target
from audit.domain.explanation import Feature, Perturbation
from audit.domain.text import Document
from audit.explainer.influence import fis, npir
from audit.explainer.perturb import antonyms, remove, substitute
from audit.explainer.scoring import Input, Probe, Scorer

Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Need:
    inputs: Sequence[Input] = ()
    probes: Sequence[Probe] = ()


Steps = Generator[Need, dict[Probe, Gradients], Result]


def advance_together(methods: Iterable[Steps[None]], scorer: Scorer) -> dict[Steps[None], str]:
    """Run the methods to their ends. Returns those that the model failed, with the reason."""
    needs = {method: need for method in methods if (need := next(method, None)) is not None}
    failures = {}
    while needs:
        gradients = scorer.gradients([probe for need in needs.values() for probe in need.probes])
        scorer.score([each for need in needs.values() for each in need.inputs])
        waiting, needs = needs, {}
        for method, need in waiting.items():
            asked = (*need.inputs, *(text for text, _ in need.probes))
            if reason := next((scorer.failures[each] for each in asked if each in scorer.failures), None):
                failures[method] = reason
                continue
            with suppress(StopIteration):
                needs[method] = method.send(gradients)
    return failures


def run_alone(method: Steps[Result], scorer: Scorer) -> Result:
    """Run a method that copes with the model's failures itself."""
    try:
        need = next(method)
        while True:
            scorer.score(need.inputs)
            need = method.send(scorer.gradients(need.probes))
    except StopIteration as end:
        return end.value


@dataclass
class Trial:
    """One class of one input, and the perturbations scored for it so far."""

    original: Input  # which the scorer has scored
    word_count: int  # or atom count
    without: Callable[[tuple[int, ...]], Input]  # the input without the words at these positions
    target: Target
    scorer: Scorer
    settings: ExplainSettings
    perturbations: list[Perturbation] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.p_original = float(self.target.probability(self.scorer.outputs[self.original]))

    @classmethod
    def of_text(cls, document: Document, target: Target, scorer: Scorer, settings: ExplainSettings) -> Self:
        return cls(document.text, len(document.words), partial(remove, document), target, scorer, settings)

    def remove(self, features: Sequence[Feature]) -> Steps[list[Perturbation]]:
        inputs = [self.without(feature.positions) for feature in features]
        yield Need(inputs)
        return [self._record(feature, each, {}) for feature, each in zip(features, inputs, strict=True)]

    def substitute(self, document: Document, features: Sequence[Feature]) -> Steps[None]:
        """Score each feature that has at least one word with an antonym."""
        opposites = antonyms(document, range(self.word_count))
        changes = [
            (feature, replacements, substitute(document, replacements))
            for feature in features
            if (replacements := {at: opposites[at] for at in feature.positions if at in opposites})
        ]
        yield Need([text for _, _, text in changes])
        for feature, replacements, text in changes:
            self._record(feature, text, replacements)

    def _record(self, feature: Feature, perturbed: Input, replacements: dict[int, str]) -> Perturbation:
        outputs = self.scorer.outputs[perturbed]
        p_perturbed = float(self.target.probability(outputs))
        influence = npir(self.p_original, p_perturbed)
        perturbation = Perturbation(
            feature=feature,
            kind="substitution" if replacements else "removal",
            probabilities=tuple(outputs.tolist()),
            p_perturbed=p_perturbed,
            label_after=self.scorer.model.info.label_set.answer(outputs, self.target),
            npir=influence,
            fis=fis(influence, len(feature.positions), self.word_count, self.settings),
            replacements=replacements,
        )
        self.perturbations.append(perturbation)
        return perturbation
