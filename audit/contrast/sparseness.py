"""Hoyer's (2004) measure of sparseness, and the projection that imposes it."""

import numpy as np

from audit.domain.classifier import Array

_TIE_BREAK = 1e-6


def sparseness(rows: Array) -> Array:
    """[rows, n] -> [rows]: 0 where all entries are equal, 1 where only one is not zero."""
    root = np.sqrt(rows.shape[1])
    return (root - np.abs(rows).sum(axis=1) / np.linalg.norm(rows, axis=1)) / (root - 1)


def project(rows: Array, level: float) -> Array:
    """The nearest non-negative row with sparseness `level`, for each of [rows, n]."""
    directions = sparse_directions(rows, level)
    return directions * np.einsum("ij,ij->i", directions, rows).clip(min=0)[:, None]


def sparse_directions(rows: Array, level: float) -> Array:
    """The nearest non-negative unit vector with sparseness `level`, for each of [rows, n].

    Hoyer's iteration ends at max(row - threshold, 0), scaled. For a given number of surviving entries the
    threshold has a closed form, so one sort finds it for all rows at once.
    """
    size = rows.shape[1]
    ratio_squared = (np.sqrt(size) - level * (np.sqrt(size) - 1)) ** 2  # of the L1 norm to the L2 norm
    reach = np.abs(rows).max(axis=1, keepdims=True)
    # No threshold separates equal entries, so the earlier one wins.
    values = rows / np.where(reach > 0, reach, 1) + np.linspace(_TIE_BREAK, 0, size)
    values -= values.max(axis=1, keepdims=True)

    ordered = np.sort(values, axis=1)[:, ::-1]
    first = min(int(ratio_squared), size - 1)  # with fewer entries the ratio is out of reach
    counts = np.arange(first + 1, size + 1)
    means = ordered.cumsum(axis=1)[:, first:] / counts
    variances = np.square(ordered).cumsum(axis=1)[:, first:] / counts - np.square(means)
    thresholds = means - np.sqrt(variances.clip(min=0) * (ratio_squared / (counts - ratio_squared)))
    drops_the_rest = np.ones(thresholds.shape, bool)
    drops_the_rest[:, :-1] = thresholds[:, :-1] >= ordered[:, first + 1 :]
    threshold = np.take_along_axis(thresholds, drops_the_rest.argmax(axis=1)[:, None], axis=1)

    kept = (values - threshold).clip(min=0).astype(rows.dtype)
    return kept / np.linalg.norm(kept, axis=1, keepdims=True)
