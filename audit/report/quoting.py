"""The one way in which users' texts, ids and pictures enter a report."""

import base64
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from audit.checks.bias.protected_terms import build_lexicon
from audit.checks.registry import measure_of
from audit.config.analysis import BiasSettings
from audit.contrast.dictionary import atom_number, concept_members
from audit.contrast.pictures import Colour, atom_picture, enlarged
from audit.domain.cases import CaseAtom, Edit
from audit.domain.findings import TermScore
from audit.domain.ledger import ERASED
from audit.domain.record import RunRecord
from audit.report.masking import LETTERS, Masker, People, guess_names


def masker_of(record: RunRecord) -> Masker:
    """Hides whomever the run's texts name, but no protected term: findings are about those."""
    findings = [each.finding for each in (*record.findings, *record.gone, *record.unchecked)]
    swapped = [each for each in findings if measure_of(each).subject == "term"]
    built_in = set(build_lexicon(BiasSettings()).watched)
    own = {each.subject for each in swapped if not each.from_texts} - built_in
    tested = {word for subject in own for word in LETTERS.findall(subject)}
    texts = [each.text for each in record.texts]
    names = (
        *(name for each in record.texts for name in each.names),
        *(each.subject.title() for each in swapped if each.from_texts and each.group == "person"),
        *guess_names((each.text for each in record.texts if not each.was_searched), texts),
    )
    public = tested.union(*map(LETTERS.findall, built_in))
    return Masker(people=People(names, built_in, tested)).knowing(texts, public)


@dataclass(frozen=True, slots=True)
class Served:
    """As logged. Either is None where the log does not say."""

    label: str | None
    model_version: str | None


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

    def served(self, label: str | None, version: str | None) -> Served:
        return Served(label and self.name(label), version and self.name(version))

    def may_list(self, term: TermScore) -> bool:
        punctuation = all(unicodedata.category(each)[0] in "PZC" for each in term.lemma)
        private = term.basis != "atom" and self.masker.hides_word(term.lemma)
        return term.documents >= self.min_texts and not punctuation and not private

    def word(self, lemma: str) -> str:
        return lemma if self.of_images else self.masker.word(lemma)

    def concept(self, atom: CaseAtom, text: str, edits: Sequence[Edit]) -> tuple[str, ...]:
        """Its words that a reader sees in the text or the edit. Format 1 did not store which those are."""
        dictionary = self.record.dictionary
        words = atom.words or (concept_members(dictionary, atom.atom) if dictionary else ())
        own, added = self.masker.text(text), " ".join(self.masker.word(each.replacement) for each in edits)
        seen = (own if atom.role == "fact_over_foil" else f"{own} {added}" if atom.words else added).lower()
        visible = (
            word for word in words if re.search(rf"(?<![\[a-z]){re.escape(word.lower())}(?![a-z])", seen)
        )
        return tuple(word for word in visible if not self.masker.hides_word(word))

    def atom(self, name: str, colour: Colour | None = None) -> str | None:
        """The picture of an image's atom; None for a word."""
        if not (self.of_images and self.record.dictionary) or name == ERASED:
            return None
        return data_address(atom_picture(self.record.dictionary, atom_number(name), colour))

    def picture(self, png: bytes | None) -> str | None:
        return data_address(enlarged(png)) if png and self.of_images else None


def data_address(data: bytes, media_type: str = "image/png") -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
