"""nPIR and FIS: how much a feature matters, and how good an explanation it is."""

from typing import Literal

from audit.config.analysis import ExplainSettings
from audit.domain.classifier import Array, LabelSet, Target
from audit.domain.explanation import Feature, Perturbation

SMALLEST_PROBABILITY = 1e-12


def npir(p_original: float, p_perturbed: float) -> float:
    """Normalised perturbation influence relation, from -1 (the feature opposes the class) to 1."""
    po, pf = max(float(p_original), SMALLEST_PROBABILITY), max(float(p_perturbed), SMALLEST_PROBABILITY)
    x = (po - pf) * (po / pf + pf / po)
    return x / (1 + abs(x))


def fis(influence: float, feature_words: int, all_words: int, settings: ExplainSettings) -> float:
    """Feature informative score: high for a small feature with a high nPIR."""
    return max(0.0, settings.npir_weight * influence + settings.size_weight * (1 - feature_words / all_words))


def measure(
    feature: Feature,
    kind: Literal["removal", "substitution"],
    outputs: Array,
    p_original: float,
    target: Target,
    label_set: LabelSet,
    all_words: int,
    settings: ExplainSettings,
    replacements: dict[int, str] | None = None,
) -> Perturbation:
    """Turn the model's `outputs` [labels] for a perturbed input into its record."""
    p_perturbed = float(target.probability(outputs))
    influence = npir(p_original, p_perturbed)
    return Perturbation(
        feature=feature,
        kind=kind,
        probabilities=tuple(outputs.tolist()),
        p_perturbed=p_perturbed,
        label_after=label_set.answer(outputs, target),
        npir=influence,
        fis=fis(influence, len(feature.positions), all_words, settings),
        replacements=replacements or {},
    )
