"""From a model's own pieces to words, by their character offsets."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from audit.domain.classifier import Array
from audit.domain.text import Span


def overlaps(words: Sequence[Span], pieces: Sequence[Span] | Array) -> csr_array:
    """[words, pieces]: 1 where they share a character. Special tokens have empty spans, and share none.

    The words are in order. It is sparse, as a long text has thousands of each.
    """
    word, piece = np.reshape(words, (-1, 2)), np.reshape(pieces, (-1, 2))
    first, end = np.searchsorted(word[:, 1], piece[:, 0], "right"), np.searchsorted(word[:, 0], piece[:, 1])
    pairs = [
        (row, at) for at in np.flatnonzero(piece[:, 1] > piece[:, 0]) for row in range(first[at], end[at])
    ]
    rows, columns = np.array(pairs, int).reshape(-1, 2).T
    return csr_array((np.ones(len(pairs), np.float32), (rows, columns)), shape=(len(word), len(piece)))


def word_means(words: Sequence[Span], pieces: Sequence[Span] | Array, vectors: Array) -> Array:
    """[words, width]: the mean of each word's pieces, or zeros for a word that the model drops."""
    shared = overlaps(words, pieces)
    return shared @ np.asarray(vectors) / np.maximum(shared.sum(axis=1)[:, None], 1)


def word_sums(words: Sequence[Span], pieces: Sequence[Span] | Array, values: Array) -> Array:
    """[words]: the sum over each word's pieces. A piece that spans several words is split between them."""
    shared = overlaps(words, pieces)
    return shared @ (np.asarray(values) / np.maximum(shared.sum(axis=0), 1))
