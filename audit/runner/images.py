"""The steps of a run that differ when the log holds images."""

from collections.abc import Sequence
from contextlib import suppress
from typing import cast

import numpy as np

from audit.config.analysis import ExplainSettings
from audit.contrast.image_atoms import atom_shape, explain_image, resample
from audit.contrast.pictures import thumbnail
from audit.domain.cases import Dictionary, ImageClassifier, ImageModelError, UnreadableImageError
from audit.domain.classifier import Array, Model
from audit.domain.explanation import Outcome
from audit.domain.logs import Prediction
from audit.domain.text import Document
from audit.errors import AuditError
from audit.runner.context import RunContext
from audit.runner.dictionaries import run_dictionary


def prepare_images(context: RunContext) -> Dictionary:
    """The atoms that the run's images are explained in."""
    dictionary = run_dictionary(context)
    if dictionary is None:
        raise unreadable_log(context.sample.pool[0], context.models[context.spec.model_version])
    if not dictionary.rows:
        context.notices.add(
            "The log has too few distinct images to learn atoms from, so square tiles stand in for them."
        )
    return dictionary


def unreadable_log(first: Prediction, model: Model) -> AuditError:
    reason = "it could not be read"
    try:
        image_classifier(model).read(first.text)
    except UnreadableImageError as error:
        reason = str(error)
    return AuditError(
        f"No image of the log could be read (for one, {reason}); check the paths, which start from the "
        "log's own folder."
    )


def read_small_images(pool: Sequence[Prediction], model: Model) -> Array | None:
    """The readable ones, at the size of atoms."""
    images = []
    for path in sorted({each.text for each in pool}):
        with suppress(UnreadableImageError):  # those that were sampled are counted when they are explained
            pixels = image_classifier(model).read(path)
            images.append(resample(pixels[None], atom_shape(pixels.shape)))
    return np.concatenate(images) if images else None


def explain_images(
    predictions: Sequence[Prediction], model: Model, dictionary: Dictionary, settings: ExplainSettings
) -> list[Outcome]:
    return [_explain(prediction, model, dictionary, settings) for prediction in predictions]


def image_classifier(model: Model) -> ImageClassifier:
    return cast(ImageClassifier, model.classifier)


def _explain(
    prediction: Prediction, model: Model, dictionary: Dictionary, settings: ExplainSettings
) -> Outcome:
    classifier, version, path = image_classifier(model), model.info.version, prediction.text
    try:
        pixels = classifier.read(path)
        words, outputs, explanations = explain_image(
            pixels, classifier, model.info.label_set, dictionary, settings
        )
    except UnreadableImageError as error:
        return Outcome(prediction.id, version, "skipped", f"The image was not read: {error}.")
    except ImageModelError as error:
        return Outcome(prediction.id, version, "failed", str(error))
    document = Document(path, words, (0, len(path)))
    probabilities = tuple(outputs.tolist())
    return Outcome(
        prediction.id, version, "explained", None, document, probabilities, explanations, thumbnail(pixels)
    )
