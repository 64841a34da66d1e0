"""Multi-layer word embedding features: clusters of the words as the model itself represents them."""

from collections.abc import Sequence
from math import isqrt

import numpy as np
from scipy.cluster.vq import kmeans, vq

from audit.domain.classifier import Array, HiddenStates
from audit.domain.explanation import Feature, Perturbation
from audit.domain.text import Document
from audit.explainer.pieces import word_means

_COMPONENTS = 16
_RESTARTS = 4


def mlwe_features(document: Document, states: HiddenStates, rng: np.random.Generator) -> list[Feature]:
    """The clusters for every K from 2 to floor(sqrt(n + 1)). `states` are those of the part seen."""
    count, offset = len(document.words), document.seen[0]
    if count < 3:
        return _clusters(np.arange(count), count)
    spans = [(word.start - offset, word.end - offset) for word in document.words]
    points = _principal_components(word_means(spans, states.spans, states.vectors))
    features = []
    for k in range(2, isqrt(count + 1) + 1):
        # SciPy drops a cluster that ends up empty, as with identical words.
        centres, _ = kmeans(points, k, iter=_RESTARTS, rng=rng)
        features += _clusters(vq(points, centres)[0], k)
    return features


def best_k(clusters: Sequence[Perturbation]) -> int | None:
    """The smallest K that holds the cluster with the highest FIS."""
    return max(clusters, key=lambda each: (each.fis, -(each.feature.k or 0))).feature.k


def _principal_components(vectors: Array) -> Array:
    """[words, width] -> [words, components], through the Gram matrix, which is the smaller one."""
    centred = vectors.astype(np.float64) - vectors.mean(axis=0, dtype=np.float64)
    variances, directions = np.linalg.eigh(centred @ centred.T)
    points = directions[:, -_COMPONENTS:] * np.sqrt(np.maximum(variances[-_COMPONENTS:], 0))
    # Rounding noise must not separate words that the model represents identically.
    first: dict[bytes, int] = {}
    return points[[first.setdefault(row.tobytes(), index) for index, row in enumerate(vectors)]]


def _clusters(assignment: Array, k: int) -> list[Feature]:
    """Numbered by their first word, so that names do not depend on where k-means started."""
    members: dict[int, list[int]] = {}
    for position, cluster in enumerate(assignment.tolist()):
        members.setdefault(cluster, []).append(position)
    return [
        Feature("mlwe", f"cluster {number}", tuple(positions), k)
        for number, positions in enumerate(members.values(), start=1)
    ]
