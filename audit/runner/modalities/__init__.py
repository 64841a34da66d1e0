"""All that differs between a log of texts and a log of images. The steps of a run ask their modality."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Literal, Protocol

import numpy as np

from audit.config import Config
from audit.config.analysis import ExplainSettings
from audit.contrast.question import Question
from audit.domain.cases import CaseStudy, Dictionary
from audit.domain.classifier import Model
from audit.domain.explanation import Outcome
from audit.domain.logs import Prediction
from audit.domain.runs import Lease
from audit.domain.text import Document
from audit.runner.modalities.images import Images
from audit.runner.modalities.texts import Texts
from audit.store.database import Database


class Modality(Protocol):
    """An input is given as the log has it: a text, or the path of an image. Workers get a pickled copy."""

    name: ClassVar[Literal["text", "image"]]
    explains_in_atoms: ClassVar[bool]  # so the dictionary is learned before anything is explained
    questions_a_case: ClassVar[int]  # how many to choose for each case study that is wanted

    @property
    def pipeline(self) -> str | None:
        """The name and version of what reads the inputs, if that can differ between installations."""

    def notices(self, pool: Sequence[Prediction]) -> list[str]:
        """Says so if the log's inputs are not those that the pipeline was made for."""

    def variants(self, inputs: Sequence[str]) -> Iterable[str]:
        """Other inputs, which a model that rightly scores all of `inputs` alike should tell apart."""

    def parse(self, texts: Sequence[str], model: Model) -> list[Document]:
        """The words of each, for the checks that work on texts."""

    def explain(
        self,
        inputs: Mapping[str, str],
        model: Model,
        settings: ExplainSettings,
        seed: int,
        dictionary: Dictionary | None = None,
    ) -> list[Outcome]:
        """One outcome for each prediction id, in the same order."""

    def learn_dictionary(
        self, pool: Sequence[Prediction], model: Model, atoms: int, rng: np.random.Generator
    ) -> Dictionary | None:
        """None if the log offers too little."""

    def answer(
        self,
        questions: Sequence[Question],
        model: Model,
        dictionary: Dictionary | None,
        config: Config,
        count: int | None = None,
    ) -> list[CaseStudy]:
        """Case studies for all the questions, or for `count` of them."""

    def record_names(self, db: Database, lease: Lease) -> None:
        """Store whom the run's inputs name, so that reports can mask them."""


def modality_of(prediction: Prediction, settings: ExplainSettings) -> Modality:
    return Images() if prediction.is_image else Texts(settings.spacy)
