"""From a model's own pieces to words, by their character offsets."""

from collections.abc import Sequence

import numpy as np

from audit.domain.classifier import Array
from audit.domain.text import Span


def overlaps(words: Sequence[Span], pieces: Sequence[Span] | Array) -> Array:
    """[words, pieces]: 1 where they share a character. Special tokens have empty spans, and share none."""
    word, piece = np.reshape(words, (-1, 1, 2)), np.reshape(pieces, (1, -1, 2))
    shared = np.minimum(word[..., 1], piece[..., 1]) > np.maximum(word[..., 0], piece[..., 0])
    return shared.astype(np.float32)


def word_means(words: Sequence[Span], pieces: Sequence[Span] | Array, vectors: Array) -> Array:
    """[words, width]: the mean of each word's pieces, or zeros for a word that the model drops."""
    shared = overlaps(words, pieces)
    return shared @ np.asarray(vectors) / np.maximum(shared.sum(axis=1, keepdims=True), 1)


def word_sums(words: Sequence[Span], pieces: Sequence[Span] | Array, values: Array) -> Array:
    """[words]: the sum over each word's pieces. A piece that spans several words is split between them."""
    shared = overlaps(words, pieces)
    return (shared * (np.asarray(values) / np.maximum(shared.sum(axis=0), 1))).sum(axis=1)
