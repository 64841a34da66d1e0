"""The step of a run that records whom its texts name, so that a report can mask them without spaCy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from audit.checks.bias.protected_terms import build_lexicon
from audit.config.analysis import BiasSettings
from audit.contrast.barred import listed_words
from audit.domain.runs import Lease
from audit.governance.people import Names
from audit.store.database import Database
from audit.store.inputs import load_cited_texts, save_names
from audit.store.outcomes import load_outcomes

if TYPE_CHECKING:
    from audit.models.language import Annotator

_PIECE, _OVERLAP = 5000, 100  # characters; a name at a cut is whole in one of two pieces
_MARGIN = 1000  # more than a report shows of the part of a text that the model did not read


def record_names(db: Database, lease: Lease, annotator: Annotator) -> None:
    """The sample's words are stored already, so only what lies beyond them is parsed."""
    # spaCy takes some groups and slurs for names, and a report must be able to show those.
    names = Names({*listed_words(), *build_lexicon(BiasSettings()).watched}, annotator.language)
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
    for (key, _), document in zip(pieces, annotator.annotate([text for _, text in pieces]), strict=True):
        names.read(key, document)
    save_names(db, lease, names.by_text())
