"""What a case study comes down to, so that a run does not tell the same one twice."""

from collections.abc import Iterable

from audit.contrast.concepts import is_content
from audit.contrast.question import Question
from audit.domain.cases import CaseStudy

Cause = frozenset[str]


def cause_of(case: CaseStudy, question: Question) -> Cause:
    """The lemmas that the edit takes out, or else the words that it adds, or else the foil out of reach."""
    taken = {edit.start for edit in case.edits if edit.kind != "added"}
    words = question.document.words
    return (
        _lemmas(question, (at for at, word in enumerate(words) if word.start in taken))
        or frozenset(f"+{edit.replacement.lower()}" for edit in case.edits)
        or frozenset([f"{case.fact}\0{case.foil}"])
    )


def likely_cause(question: Question) -> Cause:
    """By the stored explanation, before any search."""
    own = (each for each in question.outcome.explanations if each.label == question.fact.label)
    leading = next((each.leading("minimal", len(question.document.words)) for each in own), None)
    return _lemmas(question, leading.feature.positions if leading else ())


def _lemmas(question: Question, positions: Iterable[int]) -> Cause:
    words = [question.document.words[at] for at in positions]
    return frozenset(word.lemma for word in list(filter(is_content, words)) or words)
