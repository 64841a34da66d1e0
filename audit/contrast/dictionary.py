"""Non-negative matrix factorisation with Hoyer's constraints: data ≈ encodings @ atoms."""

from itertools import product

import numpy as np

from audit.domain.cases import Dictionary
from audit.domain.classifier import Array

LEVELS = (0.6, 0.7, 0.8)
FEWEST_ATOMS = 4
ROWS_PER_ATOM = 4  # with fewer, atoms are copies of single rows

_ERROR_PER_SPARSENESS = 0.25  # 0.1 more, for atoms or encodings, is worth 0.025 of relative error
_ROUNDS = 40
_TUNING_ROUNDS = 5
_TUNING_ROWS = 400
_INNER_STEPS = 3
_ENCODING_STEPS = 60

_TIE_BREAK = 1e-6

_LEMMAS_IN_A_NAME = 4
_NAMED_FROM = 0.3  # of the heaviest lemma's weight; the rest of an atom is a faint tail


def affordable_atoms(rows: int, dimensions: int, wanted: int) -> int:
    """As many of the wanted atoms as the data supports, or 0."""
    count = min(wanted, rows // ROWS_PER_ATOM, dimensions // 2)
    return count if count >= FEWEST_ATOMS else 0


def learn(data: Array, count: int, rng: np.random.Generator) -> Dictionary:
    """`count` atoms for [rows, dimensions], at the sparseness that trades best against error."""
    data = data.astype(np.float32)
    atom_level, encoding_level = _choose_levels(data, count, rng)
    return factorise(data, _seed_atoms(data, count, rng), atom_level, encoding_level, _ROUNDS)


def factorise(data: Array, start: Array, atom_level: float, encoding_level: float, rounds: int) -> Dictionary:
    """Improve the atoms, each of unit length, and the encodings in turn. For texts, replace `modality`."""
    atoms = sparse_directions(start, atom_level)
    encodings = encode(data, atoms, encoding_level, steps=_INNER_STEPS)
    for _ in range(rounds):
        atoms = _improve_atoms(data, encodings, atoms, atom_level)
        encodings = encode(data, atoms, encoding_level, encodings, _INNER_STEPS)
    error = np.linalg.norm(data - encodings @ atoms) / np.linalg.norm(data)
    return Dictionary("image", atoms, atom_level, encoding_level, float(error), len(data))


def encode(
    data: Array, atoms: Array, level: float, start: Array | None = None, steps: int = _ENCODING_STEPS
) -> Array:
    """Encodings [rows, atoms] of sparseness `level`, by accelerated projected gradient descent."""
    overlaps, matches = atoms @ atoms.T, data.astype(atoms.dtype) @ atoms.T
    step = 1 / float(np.linalg.eigvalsh(overlaps)[-1])
    current = ahead = project(matches * step, level) if start is None else start
    for done in range(steps):
        previous, current = current, project(ahead + step * (matches - ahead @ overlaps), level)
        ahead = current + done / (done + 3) * (current - previous)
    return current


def _improve_atoms(data: Array, encodings: Array, atoms: Array, level: float) -> Array:
    """Give each atom in turn its best value, the others being fixed."""
    overlaps, matches = encodings.T @ encodings, encodings.T @ data
    atoms = atoms.copy()
    for at in np.flatnonzero(overlaps.diagonal()):
        wanted = matches[at] - overlaps[at] @ atoms + overlaps[at, at] * atoms[at]
        atoms[at] = sparse_directions(wanted[None], level)
    return atoms


def _seed_atoms(data: Array, count: int, rng: np.random.Generator) -> Array:
    """Each atom starts as what varies together with one dimension that the earlier ones do not explain."""
    centred = data - data.mean(axis=0)
    unexplained = np.square(centred).sum(axis=0, dtype=np.float64)
    atoms, factor = np.empty((count, data.shape[1]), data.dtype), np.zeros((count, data.shape[1]))
    for at in range(count):  # a Cholesky factorisation with random pivots
        weights = unexplained.clip(min=0) + 1e-9
        seed = rng.choice(len(weights), p=weights / weights.sum())
        atoms[at] = centred[:, seed] @ centred
        atoms[at, seed] += 1e-3
        residual = atoms[at] - factor[:, seed] @ factor
        factor[at] = residual / np.sqrt(max(residual[seed], 1e-3))
        unexplained -= np.square(factor[at])
    return atoms


def _choose_levels(data: Array, count: int, rng: np.random.Generator) -> tuple[float, float]:
    subset = data[rng.permutation(len(data))[:_TUNING_ROWS]]
    # From raw seeds the densest encodings would always win, by making up for atoms that are still wrong.
    start = factorise(subset, _seed_atoms(data, count, rng), LEVELS[1], LEVELS[1], 2 * _TUNING_ROUNDS).atoms

    def cost(levels: tuple[float, float]) -> float:
        error = factorise(subset, start, *levels, _TUNING_ROUNDS).relative_error
        return error - _ERROR_PER_SPARSENESS * sum(levels)

    return min(product(LEVELS, LEVELS), key=cost)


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


def concept_members(dictionary: Dictionary, atom: int) -> tuple[str, ...]:
    """A text atom's lemmas, heaviest first."""
    weights = dictionary.atoms[atom]
    count = np.count_nonzero(weights > _NAMED_FROM * weights.max(initial=0))
    return tuple(dictionary.vocabulary[at] for at in np.argsort(-weights, kind="stable")[:count])


def concept_lemmas(dictionary: Dictionary, atom: int) -> tuple[str, ...]:
    """The lemmas that name a text atom."""
    return concept_members(dictionary, atom)[:_LEMMAS_IN_A_NAME]


def atom_name(atom: int) -> str:
    """An image atom as a feature, a word and a lemma."""
    return f"atom {atom}"


def atom_number(name: str) -> int:
    return int(name.removeprefix("atom "))
