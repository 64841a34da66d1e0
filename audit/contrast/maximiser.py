"""Explanation maximisation (Apicella et al. 2019), for any input that atoms can describe."""

from collections.abc import Callable

import numpy as np

from audit.contrast.dictionary import project
from audit.domain.cases import CaseAtom, Dictionary, Role
from audit.domain.classifier import Array

# (reconstructions [n, dimensions], their rows [n]) -> log P of each row's class [n], and its gradient.
LogProbability = Callable[[Array, Array], tuple[Array, Array]]

SHOWN_ATOMS = 5

_FIRST_STRIDE = 0.1  # of the input's length
_SETTLED_STRIDE = 0.002
_LONGER, _SHORTER = 1.3, 0.7
_MOMENTUM = 0.7
_NEGLIGIBLE = 0.02  # of the heaviest atom in its list


def maximise(
    log_probability: LogProbability,
    inputs: Array,
    start: Array,
    dictionary: Dictionary,
    closeness: float,
    steps: int,
) -> tuple[Array, Array]:
    """For each input x, the encoding h that maximises log P(class | Vh) - closeness * |Vh - x| / |x|.

    `inputs` is [rows, dimensions] and `start` [rows, atoms]; the result is the encodings and their
    objectives. Projection holds h at the dictionary's sparseness. Each row has a stride of its own and
    takes only steps that rise, so its result does not depend on the rest of the batch.
    """
    atoms = dictionary.atoms
    lengths = np.linalg.norm(inputs, axis=1)
    lengths[lengths == 0] = 1

    def evaluate(encodings: Array, rows: Array) -> tuple[Array, Array]:
        reconstructions = encodings @ atoms
        values, gradients = log_probability(reconstructions, rows)
        gaps = reconstructions - inputs[rows]
        distances = np.linalg.norm(gaps, axis=1)
        weights = closeness / lengths[rows]
        slopes = (gradients - gaps * (weights / distances.clip(min=1e-9))[:, None]) @ atoms.T
        # An unused atom cannot go lower; counting its slope would shorten everyone else's step.
        slopes[(encodings == 0) & (slopes < 0)] = 0
        return values - weights * distances, slopes / np.linalg.norm(slopes, axis=1)[:, None].clip(min=1e-30)

    encodings = start.copy()
    rows = np.arange(len(inputs))
    objectives, directions = evaluate(encodings, rows)
    strides = np.full(len(inputs), _FIRST_STRIDE, start.dtype)
    for _ in range(steps):
        moved = encodings[rows] + (strides * lengths)[rows, None] * directions[rows]
        tried = project(moved.astype(start.dtype), dictionary.encoding_sparseness)
        values, slopes = evaluate(tried, rows)
        rose = values > objectives[rows]
        taken = rows[rose]
        encodings[taken], objectives[taken] = tried[rose], values[rose]
        # Slopes from both sides of a ridge, such as a ReLU makes, add up to one along it.
        directions[rows] = _MOMENTUM * directions[rows] + (1 - _MOMENTUM) * slopes
        strides[rows] *= np.where(rose, _LONGER, _SHORTER)
        rows = rows[strides[rows] >= _SETTLED_STRIDE]
        if not len(rows):
            break
    return encodings, objectives


def contrast_atoms(fact: Array, foil: Array) -> tuple[CaseAtom, ...]:
    """The heaviest atoms of two encodings, and those that differ most in each direction."""
    lists: dict[Role, Array] = {
        "fact": fact,
        "foil": foil,
        "fact_over_foil": fact - foil,
        "foil_over_fact": foil - fact,
    }
    return tuple(atom for role, weights in lists.items() for atom in heaviest(role, weights))


def heaviest(role: Role, weights: Array) -> list[CaseAtom]:
    order = np.argsort(-weights, kind="stable")[:SHOWN_ATOMS]
    floor = max(_NEGLIGIBLE * weights.max(), 1e-6)
    return [CaseAtom(role, int(atom), float(weights[atom])) for atom in order if weights[atom] > floor]
