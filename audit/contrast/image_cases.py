"""Why an image got the fact and not the foil."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from audit.contrast.choosing import Question
from audit.contrast.image_atoms import AtomSpace
from audit.contrast.maximiser import contrast_atoms, maximise
from audit.contrast.pictures import thumbnail
from audit.domain.cases import CaseStudy, Dictionary, ImageClassifier
from audit.domain.classifier import Array, LabelSet, Target
from audit.explainer.threads import one_blas_thread

# The paper's λ1, for distances relative to the input's length. A class not reached gets the next.
_CLOSENESS = (45.0, 20.0, 8.0, 3.0, 0.5)
_STEPS = 150
_STEPS_WHEN_LARGE = 30  # such a model takes a large part of a second for each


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
