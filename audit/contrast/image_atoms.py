"""A dictionary over pixels, and the influence of each atom on one image's class."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from audit.config.analysis import ExplainSettings
from audit.contrast.dictionary import affordable_atoms, encode, learn
from audit.contrast.naming import atom_name
from audit.contrast.sparseness import sparseness
from audit.domain.cases import Dictionary, ImageClassifier
from audit.domain.classifier import Array, LabelSet, Target
from audit.domain.explanation import Explanation, Feature, Perturbation
from audit.domain.text import Word
from audit.explainer.features import pair_features
from audit.explainer.influence import measure
from audit.explainer.threads import one_blas_thread

LONGEST_SIDE = 32  # of an atom; a larger image keeps its finer detail untouched

_FAST_ATOMS = 10
_PAIRED_ATOMS = {"fast": 0, "standard": 4, "full": 12}
_GROUP_SIZES = (2, 3, 4, 6, 8, 12, 16)
_TILES_A_SIDE = 4
_TILE_ENCODING_SPARSENESS = 0.2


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
    dictionary = learn(data, count, rng).dictionary("image", len(data))
    return replace(dictionary, shape=images.shape[1:], inverted=inverted)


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
    pixels: Array,
    classifier: ImageClassifier,
    label_set: LabelSet,
    dictionary: Dictionary,
    settings: ExplainSettings,
) -> tuple[tuple[Word, ...], Array, tuple[Explanation, ...]]:
    """One image's atoms as words, heaviest first, its outputs, and the scored removals of atoms."""
    space = AtomSpace(dictionary, pixels.shape)
    [encoding] = space.encode(pixels[None])
    used = np.argsort(-encoding, kind="stable")[: np.count_nonzero(encoding)]
    parts = encoding[used, None] * dictionary.atoms[used]
    words = tuple(Word(atom_name(atom), 0, 0, atom_name(atom)) for atom in used)
    singles = [Feature("atom", word.text, (at,)) for at, word in enumerate(words)]
    [outputs] = classifier.predict_pixels(pixels[None])
    scored: dict[Feature, Array] = {}

    def remove(features: list[Feature], target: Target) -> list[Perturbation]:
        if new := [feature for feature in features if feature not in scored]:
            # An atom leaves the real image, not its reconstruction, so nothing else changes with it.
            changes = np.array([-parts[list(feature.positions)].sum(axis=0) for feature in new])
            after = classifier.predict_pixels((pixels + space.pixel_change(changes)).clip(0, 1))
            scored.update(zip(new, after, strict=True))
        before = float(target.probability(outputs))
        return [
            measure(each, "removal", scored[each], before, target, label_set, len(words), settings)
            for each in features
        ]

    def explain(target: Target) -> Explanation:
        alone = remove(singles[:_FAST_ATOMS] if settings.depth == "fast" else singles, target)
        groups: list[Perturbation] = []
        # A confident model seldom misses one stroke, so more and more go until its answer changes.
        for group in _strongest_groups(alone):
            if all(each.label_after == target.label for each in alone + groups):
                groups += remove([group], target)
        taken = {each.feature.positions for each in groups}
        pairs = pair_features(alone, _PAIRED_ATOMS[settings.depth], len(words))
        removals = alone + groups + remove([pair for pair in pairs if pair.positions not in taken], target)
        return Explanation(target.label, float(target.probability(outputs)), tuple(removals))

    return words, outputs, tuple(map(explain, label_set.decide(outputs)))


def _strongest_groups(alone: list[Perturbation]) -> list[Feature]:
    ranked = [
        each.feature.positions[0] for each in sorted(alone, key=lambda each: -each.npir) if each.npir > 0
    ]
    sizes = sorted({min(size, len(ranked)) for size in _GROUP_SIZES} - {0, 1})
    return [Feature("atom", f"strongest {size}", tuple(sorted(ranked[:size]))) for size in sizes]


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
