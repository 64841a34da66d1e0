"""A dictionary over pixels: each atom's influence on an image's class, and why it did not get the foil."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import cast

import numpy as np

from audit.config.analysis import ExplainSettings
from audit.contrast.choosing import Question
from audit.contrast.dictionary import affordable_atoms, atom_name, encode, learn, sparseness
from audit.contrast.maximiser import contrast_atoms, maximise
from audit.contrast.pictures import thumbnail
from audit.domain.cases import CaseStudy, Dictionary, ImageClassifier, UnreadableImageError
from audit.domain.classifier import Array, LabelSet, Model, Target
from audit.domain.explanation import Explanation, Feature, Outcome
from audit.domain.text import Document, Word
from audit.explainer.features import pair_features
from audit.explainer.put_back import put_back
from audit.explainer.scoring import Scorer
from audit.explainer.threads import one_blas_thread
from audit.explainer.trial import Steps, Trial, advance_together

LONGEST_SIDE = 32  # of an atom; a larger image keeps its finer detail untouched

_WHOLE = ()  # as the scorer's input: no atom is removed
_FAST_ATOMS = 10
_PAIRED_ATOMS = {"fast": 0, "standard": 4, "full": 12}
_GROUP_SIZES = (2, 3, 4, 6, 8, 12, 16)
_TILES_A_SIDE = 4
_TILE_ENCODING_SPARSENESS = 0.2

# The paper's λ1, for distances relative to the input's length. A class not reached gets the next.
_CLOSENESS = (45.0, 20.0, 8.0, 3.0, 0.5)
_STEPS = 150
_STEPS_WHEN_LARGE = 30  # such a model takes a large part of a second for each


def atom_shape(shape: Sequence[int]) -> tuple[int, ...]:
    """The size of the atoms for a model that takes images of `shape`."""
    channels, height, width = shape
    scale = min(1, LONGEST_SIDE / max(height, width))
    return channels, max(1, round(height * scale)), max(1, round(width * scale))


def learn_image_dictionary(images: Array, wanted: int, rng: np.random.Generator) -> Dictionary:
    """From [rows, channels, height, width], at the atoms' size. Too few rows give plain tiles, `rows` 0."""
    # Atoms only add, so they must stand for the marks and not for the paper.
    inverted = bool(np.median(images) > 0.75)
    data = (1 - images if inverted else images).reshape(len(images), -1)
    data = np.unique(data[data.any(axis=1)], axis=0)
    count = affordable_atoms(*data.shape, wanted)
    if not count:
        return _tiles(images.shape[1:], inverted)
    return replace(learn(data, count, rng), shape=images.shape[1:], inverted=inverted)


def _tiles(shape: tuple[int, ...], inverted: bool) -> Dictionary:
    channels, height, width = shape
    rows, columns = (np.arange(side) * _TILES_A_SIDE // side for side in (height, width))
    tile = np.tile((rows[:, None] * _TILES_A_SIDE + columns).ravel(), channels)
    atoms = (np.unique(tile)[:, None] == tile).astype(np.float32)
    atoms /= np.linalg.norm(atoms, axis=1, keepdims=True)
    level = float(sparseness(atoms).mean())
    return Dictionary(
        "image", atoms, level, _TILE_ENCODING_SPARSENESS, 1.0, 0, shape=shape, inverted=inverted
    )


def resample(images: Array, shape: Sequence[int]) -> Array:
    """[images, channels, height, width] at another size."""
    return _mix(images, [_interpolation(old, new) for old, new in zip(images.shape[1:], shape, strict=True)])


@dataclass(frozen=True, slots=True)
class AtomSpace:
    """The way between a model's pixels [n, *shape] and a dictionary's dimensions [n, dimensions]."""

    dictionary: Dictionary
    shape: tuple[int, ...]

    def marks(self, pixels: Array) -> Array:
        small = resample(pixels, self.dictionary.shape).reshape(len(pixels), -1)
        return 1 - small if self.dictionary.inverted else small

    def encode(self, pixels: Array) -> Array:
        return encode(self.marks(pixels), self.dictionary.atoms, self.dictionary.encoding_sparseness)

    def pixel_change(self, change: Array) -> Array:
        large = resample(change.reshape(-1, *self.dictionary.shape), self.shape)
        return -large if self.dictionary.inverted else large

    def mark_gradients(self, gradients: Array) -> Array:
        """The chain rule through `pixel_change`."""
        sizes = zip(self.dictionary.shape, self.shape, strict=True)
        small = _mix(gradients, [_interpolation(old, new).T for old, new in sizes]).reshape(
            len(gradients), -1
        )
        return -small if self.dictionary.inverted else small


@one_blas_thread()
def explain_image(
    prediction_id: str, path: str, model: Model, dictionary: Dictionary, settings: ExplainSettings
) -> Outcome:
    """Score the removal of the image's atoms, whose positions count from the heaviest."""
    classifier, outcome = (
        cast(ImageClassifier, model.classifier),
        partial(Outcome, prediction_id, model.info.version),
    )
    try:
        pixels = classifier.read(path)
    except UnreadableImageError as error:
        return outcome("skipped", f"The image was not read: {error}.")
    space = AtomSpace(dictionary, pixels.shape)
    [encoding] = space.encode(pixels[None])
    used = np.argsort(-encoding, kind="stable")[: np.count_nonzero(encoding)]
    parts, names = encoding[used, None] * dictionary.atoms[used], [atom_name(atom) for atom in used]

    def predict_without(removals: list[tuple[int, ...]]) -> Array:
        # An atom leaves the real image, not its reconstruction, so nothing else changes with it.
        changes = np.array([-parts[list(positions)].sum(axis=0) for positions in removals])
        return classifier.predict_pixels((pixels + space.pixel_change(changes)).clip(0, 1))

    scorer = Scorer(model, predict=predict_without)
    [outputs] = scorer.score([_WHOLE])
    if scorer.failures:
        return outcome("failed", scorer.failures[_WHOLE])
    trials = [
        Trial(_WHOLE, len(used), tuple, each, scorer, settings)
        for each in model.info.label_set.decide(outputs)
    ]
    for reason in advance_together([_remove_atoms(trial, names) for trial in trials], scorer).values():
        return outcome("failed", f"A perturbed image could not be scored. {reason}")
    explanations = tuple(
        Explanation(each.target.label, each.p_original, tuple(each.perturbations)) for each in trials
    )
    # The store keeps an image's path and atoms in the columns of a text and its words.
    stored = Document(path, tuple(Word(name, 0, 0, name) for name in names), (0, len(path)))
    return outcome("explained", None, stored, tuple(outputs.tolist()), explanations, thumbnail(pixels))


def _remove_atoms(trial: Trial, names: list[str]) -> Steps[None]:
    singles = [Feature("atom", name, (at,)) for at, name in enumerate(names)]
    alone = yield from trial.remove(singles[:_FAST_ATOMS] if trial.settings.depth == "fast" else singles)
    scored = {each.feature.positions: each for each in alone}

    def changes_decision(atoms: Iterable[int], name: str = "") -> Steps[bool]:
        if (positions := tuple(sorted(atoms))) not in scored:
            feature = Feature("atom", name or f"try {len(scored) - len(alone) + 1}", positions)
            [scored[positions]] = yield from trial.remove([feature])
        return scored[positions].label_after != trial.target.label

    if all(each.label_after == trial.target.label for each in alone):
        # A confident model seldom misses one stroke, so more and more go until its answer changes.
        ranked = [
            each.feature.positions[0] for each in sorted(alone, key=lambda each: -each.npir) if each.npir > 0
        ]
        for size in sorted({min(size, len(ranked)) for size in _GROUP_SIZES} - {0, 1}):
            if (yield from changes_decision(ranked[:size], f"strongest {size}")):
                yield from put_back(ranked[:size][::-1], changes_decision)
                break
    pairs = pair_features(alone, _PAIRED_ATOMS[trial.settings.depth], len(names))
    yield from trial.remove([pair for pair in pairs if pair.positions not in scored])


def _mix(images: Array, matrices: list[Array]) -> Array:
    """Apply a [new, old] matrix along each of the channels, the height and the width."""
    for axis, matrix in enumerate(matrices, start=1):
        if matrix.shape[0] != matrix.shape[1]:
            images = np.moveaxis(np.tensordot(images, matrix, (axis, 1)), -1, axis)
    return images


@cache
def _interpolation(old: int, new: int) -> Array:
    """[new, old]: linear, and wide enough to average where it shrinks."""
    gaps = (np.arange(new)[:, None] + 0.5) * old / new - (np.arange(old) + 0.5)
    weights = (1 - np.abs(gaps) / max(1, old / new)).clip(min=0)
    return (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)


@dataclass(frozen=True, slots=True)
class Maximised:
    encodings: Array  # [rows, atoms]
    pixels: Array  # what each encoding draws, at the 256 levels of a saved image
    outputs: Array  # [rows, labels], for those pixels
    reached: Array  # [rows]: whether the model gives them the class


@one_blas_thread()
def maximise_images(
    pixels: Array,
    targets: Sequence[Target],
    classifier: ImageClassifier,
    label_set: LabelSet,
    dictionary: Dictionary,
) -> Maximised:
    """For each image, the nearest sum of a few atoms that the model takes for its target."""
    space = AtomSpace(dictionary, pixels.shape[1:])
    encodings = space.encode(pixels)
    # Atoms can redraw a small grey image whole, as in the paper. Of any other they would leave a blur, so
    # there only their changes are applied.
    redrawn = dictionary.rows > 0 and dictionary.shape == (1, *pixels.shape[2:])
    inputs = space.marks(pixels) if redrawn else encodings @ dictionary.atoms
    rest = pixels - space.pixel_change(inputs)
    steps = _STEPS if dictionary.shape[1:] == pixels.shape[2:] else _STEPS_WHEN_LARGE
    waiting = np.arange(len(pixels))

    def log_probability(reconstructions: Array, rows: Array) -> tuple[Array, Array]:
        drawn = rest[waiting[rows]] + space.pixel_change(reconstructions)
        values, gradients = classifier.pixel_gradients(
            drawn, [targets[row] for row in waiting[rows].tolist()]
        )
        return values, space.mark_gradients(gradients)

    edited, outputs = pixels.copy(), np.empty((len(pixels), len(label_set.labels)))
    reached = np.zeros(len(pixels), bool)
    for closeness in _CLOSENESS:
        start = encodings[waiting]
        encodings[waiting], _ = maximise(
            log_probability, inputs[waiting], start, dictionary, closeness, steps
        )
        drawn = rest[waiting] + space.pixel_change(encodings[waiting] @ dictionary.atoms)
        edited[waiting] = np.rint(drawn.clip(0, 1) * 255) / 255
        outputs[waiting] = classifier.predict_pixels(edited[waiting])
        reached[waiting] = [
            label_set.answer(outputs[row], targets[row]) == targets[row].label for row in waiting.tolist()
        ]
        waiting = np.flatnonzero(~reached)
        if not len(waiting):
            break
    return Maximised(encodings, edited, outputs, reached)


def contrast_images(
    questions: Sequence[Question],
    pixels: Array,
    classifier: ImageClassifier,
    label_set: LabelSet,
    dictionary: Dictionary,
) -> list[CaseStudy]:
    """One case for each question and its image. Facts and foils are solved in one batch."""
    targets = [each.fact for each in questions] + [each.foil for each in questions]
    solved = maximise_images(np.concatenate([pixels, pixels]), targets, classifier, label_set, dictionary)
    cases = []
    for fact, question in enumerate(questions):
        foil = len(questions) + fact
        case = replace(
            question.case(solved.outputs[foil], label_set),
            atoms=contrast_atoms(solved.encodings[fact], solved.encodings[foil]),
            dictionary_version=dictionary.version,
            edited_picture=thumbnail(solved.pixels[foil]),
        )
        missed = f"No mix of a few atoms was found that gets “{case.foil}”; the closest attempt is shown."
        cases.append(case if case.verified else replace(case, note=missed))
    return cases
