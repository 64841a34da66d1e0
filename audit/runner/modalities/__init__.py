"""All that differs between a log of texts and a log of images. The steps of a run ask their modality.

Both have the same members, which `Texts` describes and mypy holds them to. An input is given as the log has
it: a text, or the path of an image. Workers get a pickled copy.
"""

from audit.config.analysis import ExplainSettings
from audit.domain.logs import Prediction
from audit.runner.modalities.images import Images
from audit.runner.modalities.texts import Texts

Modality = Texts | Images


def modality_of(prediction: Prediction, settings: ExplainSettings) -> Modality:
    return Images() if prediction.is_image else Texts(settings.spacy)
