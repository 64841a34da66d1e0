"""nPIR and FIS: how much a feature matters, and how good an explanation it is."""

import numpy as np

from audit.config.analysis import ExplainSettings
from audit.domain.classifier import Array

SMALLEST_PROBABILITY = 1e-12


def npir(p_original: float, p_perturbed: float) -> float:
    """Normalised perturbation influence relation, from -1 (the feature opposes the class) to 1."""
    po, pf = max(float(p_original), SMALLEST_PROBABILITY), max(float(p_perturbed), SMALLEST_PROBABILITY)
    x = (po - pf) * (po / pf + pf / po)
    return x / (1 + abs(x))


def fis(influence: float, feature_words: int, all_words: int, settings: ExplainSettings) -> float:
    """Feature informative score: high for a small feature with a high nPIR."""
    return max(0.0, settings.npir_weight * influence + settings.size_weight * (1 - feature_words / all_words))


def log_odds(probabilities: Array | float) -> Array:
    """They still move where a probability is saturated. An input that failed, NaN, gets minus infinity."""
    p, rest = (np.maximum(each, SMALLEST_PROBABILITY) for each in (probabilities, 1 - probabilities))
    return np.fmax(np.log(p / rest), -np.inf)
