"""Images, read from their files as the model takes them, and explained in the atoms of a dictionary."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, cast

import numpy as np

from audit.config import Config
from audit.config.analysis import ExplainSettings
from audit.contrast.choosing import Question
from audit.domain.cases import CaseStudy, Dictionary, ImageClassifier, UnreadableImageError
from audit.domain.classifier import Array, Model
from audit.domain.explanation import Outcome
from audit.domain.logs import Prediction
from audit.domain.runs import Lease
from audit.domain.text import Document
from audit.errors import AuditError
from audit.explainer.scoring import ask_in_halves
from audit.store.database import Database


@dataclass(frozen=True, slots=True)
class Images:
    name: ClassVar[Literal["text", "image"]] = "image"
    explains_in_atoms: ClassVar[bool] = True
    questions_a_case: ClassVar[int] = 1

    @property
    def pipeline(self) -> None:
        """Each model reads images in its own way, which its fingerprint covers."""

    def notices(self, pool: Sequence[Prediction]) -> list[str]:
        return []

    def variants(self, inputs: Sequence[str]) -> Iterable[str]:
        return ()

    def parse(self, texts: Sequence[str], model: Model) -> list[Document]:
        raise TypeError("An image has no words.")

    def explain(
        self,
        inputs: Mapping[str, str],
        model: Model,
        settings: ExplainSettings,
        seed: int,
        dictionary: Dictionary | None = None,
    ) -> list[Outcome]:
        from audit.contrast.image_atoms import explain_image

        assert dictionary is not None
        return [explain_image(key, path, model, dictionary, settings) for key, path in inputs.items()]

    def learn_dictionary(
        self, pool: Sequence[Prediction], model: Model, atoms: int, rng: np.random.Generator
    ) -> Dictionary:
        from audit.contrast.image_atoms import atom_shape, learn_image_dictionary, resample

        images, reasons = [], {}
        for path in sorted({each.text for each in pool}):
            try:
                pixels = _read(model, path)
                images.append(resample(pixels[None], atom_shape(pixels.shape)))
            except UnreadableImageError as error:  # if it was sampled, it is counted when it is explained
                reasons[path] = str(error)
        if not images:
            raise AuditError(
                f"No image of the log could be read (for one, {reasons[pool[0].text]}); check the paths, "
                "which start from the log's own folder."
            )
        return learn_image_dictionary(np.concatenate(images), atoms, rng)

    def answer(
        self,
        questions: Sequence[Question],
        model: Model,
        dictionary: Dictionary | None,
        config: Config,
        count: int | None = None,
    ) -> list[CaseStudy]:
        from audit.contrast.image_cases import contrast_images

        classifier, label_set = cast(ImageClassifier, model.classifier), model.info.label_set

        def contrast(numbers: list[int]) -> list[CaseStudy]:
            assert dictionary is not None
            asked = [questions[at] for at in numbers]
            pixels = np.array([_read(model, each.document.text) for each in asked])
            return contrast_images(asked, pixels, classifier, label_set, dictionary)

        cases, failures = ask_in_halves(contrast, list(range(len(questions[:count]))))
        for at, reason in failures.items():
            note = f"No change could be looked for ({reason.rstrip('.')})."
            cases[at] = questions[at].case(None, label_set).with_note(note)
        return [cases[at] for at in sorted(cases)]

    def record_names(self, db: Database, lease: Lease) -> None:
        """An image names nobody."""


def _read(model: Model, path: str) -> Array:
    return cast(ImageClassifier, model.classifier).read(path)
