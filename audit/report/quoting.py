"""The one way in which users' texts, ids and pictures enter a report."""

import base64
import unicodedata
from dataclasses import dataclass, field

from audit.contrast.naming import atom_number, concept_lemmas
from audit.contrast.pictures import Colour, atom_picture, enlarged
from audit.domain.findings import TermScore
from audit.domain.ledger import ERASED
from audit.domain.record import RunRecord
from audit.report.masking import Masker


@dataclass(frozen=True, slots=True)
class Quoter:
    """Masks what it is given, and remembers whose texts were quoted so that an erasure can name the file."""

    record: RunRecord
    masker: Masker
    min_texts: int
    quoted: set[str] = field(default_factory=set)

    @property
    def of_images(self) -> bool:
        return self.record.run.modality == "image"

    def cite(self, prediction_id: str) -> str:
        self.quoted.add(prediction_id)
        return self.masker.identifier(prediction_id)

    def name(self, name: str) -> str:
        """A label or version from the log, where a stray column can hold anything. A model's own is safe."""
        models = self.record.spec.models
        is_known = any(name == each.version or name in each.label_set.classes for each in models)
        return name if is_known else self.masker.message(name)

    def may_list(self, term: TermScore) -> bool:
        punctuation = all(unicodedata.category(each)[0] in "PZC" for each in term.lemma)
        private = term.basis != "atom" and self.masker.hides_word(term.lemma)
        return term.documents >= self.min_texts and not punctuation and not private

    def word(self, lemma: str) -> str:
        return lemma if self.of_images else self.masker.word(lemma)

    def concept(self, atom: int) -> tuple[str, ...]:
        lemmas = concept_lemmas(self.record.dictionary, atom) if self.record.dictionary else ()
        return tuple(lemma for lemma in lemmas if not self.masker.hides_word(lemma))

    def atom(self, name: str, colour: Colour | None = None) -> str | None:
        """The picture of an image's atom; None for a word."""
        if not (self.of_images and self.record.dictionary) or name == ERASED:
            return None
        return data_address(atom_picture(self.record.dictionary, atom_number(name), colour))

    def picture(self, png: bytes | None) -> str | None:
        return data_address(enlarged(png)) if png and self.of_images else None


def data_address(data: bytes, media_type: str = "image/png") -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
