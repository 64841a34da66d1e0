import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.special import log_softmax, softmax

from audit.contrast.dictionary import (
    LEVELS,
    affordable_atoms,
    encode,
    factorise,
    learn,
    project,
    sparse_directions,
    sparseness,
)
from audit.contrast.maximiser import contrast_atoms, maximise
from audit.domain.cases import Dictionary

levels = st.floats(0.1, 0.95)
seeds = st.integers(0, 2**32 - 1)
any_rows = arrays(
    st.sampled_from([np.float32, np.float64]),
    st.tuples(st.integers(1, 4), st.integers(2, 300)),
    elements=st.floats(-1024, 1024, width=16),
)


def planted(rng, rows=200, count=8, width=4):
    """Sums of two from `count` separate bars."""
    atoms = np.kron(np.eye(count), np.ones(width)) / np.sqrt(width)
    encodings = rng.permuted(np.tile([1, 1] + [0] * (count - 2), (rows, 1)), axis=1)
    return (encodings * rng.uniform(0.5, 1, (rows, count))) @ atoms, atoms


def test_sparseness_runs_from_equal_entries_to_a_single_one():
    assert sparseness(np.array([[2.0, 2, 2, 2], [0, 0, 5, 0], [3, 4, 0, 0]])) == pytest.approx([0, 1, 0.6])


@given(any_rows, levels)
def test_projection_hits_the_sparseness_even_among_ties_zeros_and_negatives(rows, level):
    directions = sparse_directions(rows, level)
    assert sparseness(directions) == pytest.approx(level, abs=1e-3)
    assert np.linalg.norm(directions, axis=1) == pytest.approx(1, abs=1e-4)
    assert (directions >= 0).all()
    assert (project(rows, level) >= 0).all()


@given(seeds, levels)
def test_no_other_row_of_that_sparseness_is_nearer(seed, level):
    rng = np.random.default_rng(seed)
    row = rng.normal(1, 1, (1, 6))
    assume(row.max() > 0)
    nearest = project(row, level)
    others = project(nearest + rng.normal(0, 0.2, (500, 6)), level)
    assert np.linalg.norm(nearest - row) <= np.linalg.norm(others - row, axis=1).min() + 1e-5
    assert project(nearest, level) == pytest.approx(nearest, abs=1e-4)


@given(seeds, st.sampled_from(LEVELS), st.sampled_from(LEVELS))
def test_factors_stay_non_negative_and_sparse_while_the_error_falls(seed, atom_level, encoding_level):
    rng = np.random.default_rng(seed)
    data, start = planted(rng, rows=40)[0], rng.random((8, 32))
    early, late = (factorise(data, start, atom_level, encoding_level, rounds) for rounds in (0, 5))
    encodings = encode(data, late.atoms, encoding_level, steps=5)
    assert late.relative_error < early.relative_error
    assert min(late.atoms.min(), encodings.min()) >= 0
    assert sparseness(late.atoms) == pytest.approx(atom_level, abs=1e-4)
    described = encodings.any(axis=1)  # a row that overlaps no atom has no encoding
    assert sparseness(encodings[described]) == pytest.approx(encoding_level, abs=1e-4)


def test_learning_finds_planted_atoms_and_their_sparseness():
    data, atoms = planted(np.random.default_rng(0))
    factors = learn(data, 8, np.random.default_rng(0))
    assert (atoms @ factors.atoms.T).max(axis=1).min() > 0.95
    assert min(factors.atom_sparseness, factors.encoding_sparseness) >= 0.7  # planted: 0.79 for both
    from_the_answer = factorise(data, atoms, factors.atom_sparseness, factors.encoding_sparseness, 40)
    assert factors.relative_error <= from_the_answer.relative_error + 0.01


def test_broader_atoms_in_the_data_get_a_lower_sparseness():
    data, _ = planted(np.random.default_rng(0), count=4, width=8)  # planted: 0.61
    assert learn(data, 4, np.random.default_rng(0)).atom_sparseness == 0.6


@pytest.mark.parametrize(("rows", "atoms"), [(5000, 200), (100, 25), (16, 4), (15, 0)])
def test_few_rows_afford_fewer_atoms_or_none(rows, atoms):
    assert affordable_atoms(rows, 784, 200) == atoms


def linear_problem(seed):
    rng = np.random.default_rng(seed)
    inputs, atoms = planted(rng, rows=5)
    weights, classes = rng.normal(0, 2, (3, 32)), rng.integers(3, size=5)
    dictionary = Dictionary("image", atoms, 0.8, 0.7, 0.0, 5)

    def solve(steps, chosen=slice(None)):
        def log_probability(reconstructions, rows):
            logits, own = reconstructions @ weights.T, classes[chosen][rows]
            values = log_softmax(logits, axis=1)[np.arange(len(rows)), own]
            return values, weights[own] - softmax(logits, axis=1) @ weights

        start = encode(inputs, atoms, 0.7, steps=5)[chosen]
        return maximise(log_probability, inputs[chosen], start, dictionary, 0.5, steps)

    return solve


@given(seeds)
def test_the_objective_rises_and_encodings_keep_their_constraints(seed):
    solve = linear_problem(seed)
    (_, first), (_, middle), (encodings, last) = solve(0), solve(3), solve(20)
    assert (first <= middle).all() and (middle <= last).all()
    assert last.sum() > first.sum()
    assert (encodings >= 0).all()
    assert sparseness(encodings) == pytest.approx(0.7, abs=1e-4)


def test_a_row_is_solved_alike_alone_and_in_a_batch():
    solve = linear_problem(0)
    assert solve(30, slice(2, 3))[0] == pytest.approx(solve(30)[0][2:3], abs=1e-6)


def test_a_contrast_lists_the_heaviest_atoms_and_those_that_differ():
    atoms = contrast_atoms(np.array([3.0, 1, 0]), np.array([3.0, 0, 2]))
    assert [(each.role, each.atom) for each in atoms] == [
        *[("fact", 0), ("fact", 1), ("foil", 0), ("foil", 2)],
        *[("fact_over_foil", 1), ("foil_over_fact", 2)],
    ]
