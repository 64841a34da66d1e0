"""Case studies, "why P and not Q", and the sparse dictionary that they are told in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, Protocol, Self

from audit.domain.classifier import Array, Classifier, Target
from audit.errors import AuditError

Role = Literal["fact", "foil", "fact_over_foil", "foil_over_fact"]
ChosenFor = Literal["finding", "flipped", "confident_error", "near_tie", "typical", "request"]


@dataclass(frozen=True, slots=True)
class Supplier:
    """A row of the log whose text has a lemma of the dictionary."""

    prediction_id: str
    subject: str | None
    predicted_at: datetime | None


@dataclass(frozen=True, slots=True)
class Dictionary:
    """Non-negative atoms over pixels or lemmas."""

    modality: Literal["text", "image"]
    atoms: Array  # [atoms, dimensions]
    atom_sparseness: float
    encoding_sparseness: float
    relative_error: float
    rows: int  # learned from
    vocabulary: tuple[str, ...] = ()  # text: the lemma of each dimension
    parts_of_speech: tuple[str, ...] = ()  # text: each lemma's usual one
    lemma_vectors: Array | None = None  # text: [dimensions, width]; close where meanings are
    shape: tuple[int, ...] = ()  # image: channels, height, width
    inverted: bool = False  # image: atoms are dark marks on a light ground
    version: int | None = None  # given by the store
    suppliers: tuple[tuple[Supplier, ...], ...] = ()  # text, until it is stored: a few for each lemma


@dataclass(frozen=True, slots=True)
class CaseAtom:
    """One of a case's heaviest atoms for a class, or of those that differ most in its favour."""

    role: Role
    atom: int
    weight: float
    words: tuple[str, ...] = ()  # those of a concept that the text or the edit has, as they are written


@dataclass(frozen=True, slots=True)
class Edit:
    """Characters start to end of the logged text become `replacement`."""

    kind: Literal["removed", "replaced", "added"]
    start: int
    end: int
    replacement: str


@dataclass(frozen=True, slots=True)
class CaseStudy:
    prediction_id: str
    model_version: str
    fact: str
    foil: str
    chosen_for: ChosenFor
    p_fact_before: float
    p_foil_before: float
    p_fact_after: float | None
    p_foil_after: float | None
    verified: bool  # the model really gives the foil to the edited input
    edited_text: str | None = None
    edits: tuple[Edit, ...] = ()
    atoms: tuple[CaseAtom, ...] = ()
    dictionary_version: int | None = None
    edited_picture: bytes | None = None  # PNG, for an image
    note: str | None = None  # why there is no edit or no dictionary
    reason: str = ""  # one sentence: why this prediction and this foil were chosen

    def with_note(self, sentence: str) -> Self:
        """The sentence comes before those that it has."""
        return replace(self, note=f"{sentence} {self.note or ''}".strip())


class UnreadableImageError(AuditError):
    """A logged image cannot be used. The message says why, and never names the file."""


class ImageClassifier(Classifier, Protocol):
    """A model of images, whose `predict` takes paths. Pixels are float32, from 0 to 1."""

    def read(self, path: str) -> Array:
        """[channels, height, width], resized and cropped as the model takes it."""

    def predict_pixels(self, pixels: Array) -> Array:
        """[images, channels, height, width] -> probabilities [images, labels]"""

    def pixel_gradients(self, pixels: Array, targets: Sequence[Target]) -> tuple[Array, Array]:
        """Each image's log-probability of its target, and the gradient of that, shaped like `pixels`."""
