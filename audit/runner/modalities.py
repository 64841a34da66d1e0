"""All that differs between a log of texts and a log of images. The steps of a run ask their modality.

Both have the same members, which `Texts` describes and mypy holds them to. An input is given as the log has
it: a text, or the path of an image. Workers get a pickled copy. Each step imports its libraries when it
runs, as they take seconds.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Literal, cast

import numpy as np

from audit.checks.bias.protected_terms import build_lexicon
from audit.config import Config
from audit.config.analysis import BiasSettings, ExplainSettings
from audit.contrast.barred import listed_words
from audit.contrast.choosing import Question
from audit.domain.cases import CaseStudy, Dictionary, ImageClassifier, Supplier, UnreadableImageError
from audit.domain.classifier import Array, Model
from audit.domain.explanation import Outcome
from audit.domain.findings import MINIMUM_TEXTS
from audit.domain.logs import Prediction
from audit.domain.runs import Lease
from audit.domain.text import Document
from audit.errors import AuditError
from audit.explainer.scoring import Scorer, ask_in_halves
from audit.governance.people import Names
from audit.models.language_check import language_notice
from audit.models.truncation import ADDITIONS
from audit.models.validation import EXAMPLE_TEXTS
from audit.store.database import Database
from audit.store.inputs import load_cited_texts, save_names
from audit.store.outcomes import load_outcomes

if TYPE_CHECKING:
    from audit.models.language import Annotator

_SUPPLIERS_KEPT = 8  # all of them would amount to a copy of every text that was read
_CHARACTERS_READ = 300_000  # shared among a dictionary's texts; parsing them is most of the cost
_PIECE, _OVERLAP = 5000, 100  # characters; a name at a cut is whole in one of two pieces
_MARGIN = 1000  # more than a report shows of the part of a text that the model did not read


@dataclass(frozen=True, slots=True)
class Texts:
    spacy: str

    name: ClassVar[Literal["text", "image"]] = "text"
    explains_in_atoms: ClassVar[bool] = False  # if so, the dictionary is learned before anything is explained
    questions_a_case: ClassVar[int] = 10  # texts often come down to the same word, and only one is shown

    @property
    def annotator(self) -> Annotator:
        from audit.models.language import Annotator

        return Annotator(self.spacy)  # which loads each pipeline once

    @property
    def pipeline(self) -> str:
        """The name and version of what reads the inputs, which can differ between installations."""
        return self.annotator.description

    def notices(self, pool: Sequence[Prediction]) -> list[str]:
        notice = language_notice([each.text for each in pool], self.annotator.language)
        return [notice] if notice else []

    def variants(self, inputs: Sequence[str]) -> Iterator[str]:
        """What a model should tell apart even if it rightly scores these alike, as from one template."""
        for words in map(str.split, inputs):
            if middle := len(words) // 2:
                yield from (" ".join(words[:middle]), " ".join(words[middle:]))
        if len(inputs) < MINIMUM_TEXTS:  # so few may simply lack every word that the model knows
            yield from (*EXAMPLE_TEXTS, *ADDITIONS)

    def parse(self, texts: Sequence[str], model: Model) -> list[Document]:
        from audit.explainer.local import read_documents

        if (
            model.info.kind != "huggingface"
        ):  # to measure another's truncation would take calls beyond the budget
            return self.annotator.annotate(texts)
        return read_documents(texts, model, self.annotator.annotate)

    def explain(
        self,
        inputs: Mapping[str, str],
        model: Model,
        settings: ExplainSettings,
        seed: int,
        dictionary: Dictionary | None = None,
    ) -> list[Outcome]:
        """One outcome for each prediction id, in the same order."""
        from audit.explainer.local import explain_documents, read_documents

        documents = read_documents(list(inputs.values()), model, self.annotator.annotate)
        return explain_documents(dict(zip(inputs, documents, strict=True)), model, settings, seed)

    def learn_dictionary(
        self, pool: Sequence[Prediction], model: Model, atoms: int, rng: np.random.Generator
    ) -> Dictionary | None:
        """None if the log offers too little."""
        from audit.contrast.concepts import learn_concepts

        documents = self.annotator.annotate(
            [_opening(each.text, _CHARACTERS_READ // len(pool)) for each in pool]
        )
        learned = learn_concepts(documents, [each.subject for each in pool], Scorer(model), atoms, rng)
        return learned and replace(learned, suppliers=_suppliers(learned.vocabulary, pool, documents))

    def answer(
        self,
        questions: Sequence[Question],
        model: Model,
        dictionary: Dictionary | None,
        config: Config,
        count: int | None = None,
    ) -> list[CaseStudy]:
        """Case studies for all the questions, or for `count` of them."""
        cases = contrast_texts(questions, model, dictionary, config, count)
        note = "The log has too few texts to learn concepts from, so only removals and antonyms were tried."
        return cases if dictionary else [case.with_note(note) for case in cases]

    def record_names(self, db: Database, lease: Lease) -> None:
        """Store whom the texts name, for reports to mask. Only what lies beyond stored words is parsed."""
        # spaCy takes some groups and slurs for names, and a report must be able to show those.
        names = Names({*listed_words(), *build_lexicon(BiasSettings()).watched}, self.annotator.language)
        cited, unread = load_cited_texts(db, lease.number), set()
        for outcome in load_outcomes(db, lease.number, leading_only=True):
            if (document := outcome.document) is None:
                continue
            key, text, (start, end) = outcome.prediction_id, document.text, document.seen
            names.read(key, document)
            if start:
                unread.add((key, text[max(0, start - _MARGIN) : start + _OVERLAP]))
            if end < len(text):
                unread.add((key, text[max(0, end - _OVERLAP) : end + _MARGIN]))
            if not document.is_cut:
                cited.pop(key, None)
        for key, text in cited.items():
            unread.update((key, text[at : at + _PIECE + _OVERLAP]) for at in range(0, len(text), _PIECE))
        pieces = sorted(unread)
        for (key, _), document in zip(
            pieces, self.annotator.annotate([text for _, text in pieces]), strict=True
        ):
            names.read(key, document)
        save_names(db, lease, names.by_text())


def contrast_texts(
    questions: Sequence[Question],
    model: Model,
    dictionary: Dictionary | None,
    config: Config,
    count: int | None = None,
) -> list[CaseStudy]:
    from audit.contrast.text_cases import contrast_documents

    # The built-in terms count also where bias tests ignore or replace them.
    protected = {*build_lexicon(BiasSettings()).watched, *build_lexicon(config.bias).watched}
    return contrast_documents(
        questions, model, dictionary, config.case_studies.search_budget, protected, count
    )


def _suppliers(
    vocabulary: Sequence[str], pool: Sequence[Prediction], documents: Sequence[Document]
) -> tuple[tuple[Supplier, ...], ...]:
    """For each lemma, a row from each of a few people. Erasure takes the lemma with the last of them."""
    found: dict[str, dict[str, Supplier]] = {lemma: {} for lemma in vocabulary}
    for row, document in zip(pool, documents, strict=True):
        for lemma in found.keys() & {word.lemma for word in document.words}:
            if len(found[lemma]) < _SUPPLIERS_KEPT:
                found[lemma].setdefault(
                    row.subject or row.id, Supplier(row.id, row.subject, row.predicted_at)
                )
    return tuple(tuple(each.values()) for each in found.values())


def _opening(text: str, length: int) -> str:
    """Cut between two words."""
    return text if len(text) <= length else text[:length].rpartition(" ")[0] or text[:length]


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
        from audit.contrast.image_atoms import contrast_images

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


Modality = Texts | Images


def modality_of(prediction: Prediction, settings: ExplainSettings) -> Modality:
    return Images() if prediction.is_image else Texts(settings.spacy)
