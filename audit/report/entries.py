"""A test as a report lists it, and the texts that show it at work."""

import string
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from audit.checks.bias.protected_terms import build_lexicon, without_article
from audit.checks.check import Check, Measure
from audit.checks.registry import check_of, measure_of
from audit.checks.wording import state
from audit.config.analysis import BiasSettings
from audit.domain.findings import SEVERITIES, Example, Finding
from audit.domain.ledger import Response, TrackedFinding, Trend
from audit.report import passages
from audit.report.masking import NAME
from audit.report.passages import Passage
from audit.report.quoting import Quoter, Served

RARE_NAME = "[rare name]"
_INITIALS = 3  # an organisation's name this short is usually its initials
_EXAMPLES = 3
_EXAMPLE_LENGTH = 240


@dataclass(frozen=True, slots=True)
class Entry:
    finding_id: int
    sentence: str
    claim: str
    figures: str
    finding: Finding  # masked, and without its examples
    trend: Trend | None
    response: Response | None
    is_accepted: bool
    has_grown: bool  # beyond the size that was accepted

    @property
    def check(self) -> Check:
        return check_of(self.finding.kind)

    @property
    def measure(self) -> Measure:
        return measure_of(self.finding)

    @property
    def is_confirmed(self) -> bool:
        return self.finding.is_adverse

    @property
    def has_result(self) -> bool:
        return self.finding.status != "insufficient_data" and self.finding.effect is not None


@dataclass(frozen=True, slots=True)
class Comparison:
    prediction_id: str
    passage: Passage
    picture: str | None
    label_before: str
    label_after: str
    p_before: float | None
    p_after: float
    served: Served


def list_entries(tracked: Iterable[TrackedFinding], quoter: Quoter) -> tuple[Entry, ...]:
    """The gravest first."""
    return tuple(sorted((_entry(each, quoter) for each in tracked), key=_gravity))


def spelled(finding: Finding) -> str:
    """A test's subject as prose spells it. The record holds “Iraq” and “Muslim” in lower case."""
    subject = finding.subject
    if measure_of(finding).subject == "name" or not finding.group or subject.startswith("["):
        return subject
    if finding.group == "organisation" and len(subject) <= _INITIALS:
        return subject.upper()
    if finding.group in ("person", "organisation"):
        return string.capwords(subject)
    return _spellings().get(subject, subject)


@cache
def _spellings() -> dict[str, str]:
    terms = build_lexicon(BiasSettings()).terms.values()
    return {form.lower(): form for term in terms for form in map(without_article, term.forms.values())}


def compare(examples: Iterable[Example], quoter: Quoter) -> tuple[Comparison, ...]:
    """The first few whose texts have not been erased."""
    kept = [each for each in examples if each.prediction_id in quoter.record.quotes]
    return tuple(_comparison(each, quoter) for each in kept[:_EXAMPLES])


def _comparison(example: Example, quoter: Quoter) -> Comparison:
    quote = quoter.record.quotes[example.prediction_id]
    before, after = (
        quote.text if text is None else text for text in (example.text_before, example.text_after)
    )
    return Comparison(
        quoter.cite(example.prediction_id),
        () if quoter.of_images else passages.difference(before, after, quoter.masker, _EXAMPLE_LENGTH),
        quoter.picture(quote.picture),
        quoter.name(example.label_before),
        quoter.name(example.label_after),
        example.p_before,
        example.p_after,
        quoter.served(quote.label, quote.model_version),
    )


def _entry(tracked: TrackedFinding, quoter: Quoter) -> Entry:
    finding, response, hide = tracked.finding, tracked.response, quoter.masker.message
    masked = replace(
        finding,
        subject=_subject(finding, quoter),
        label=finding.label and quoter.name(finding.label),
        note=finding.note and hide(finding.note),
        examples=(),
    )
    shown = replace(masked, subject=spelled(masked))
    statement = state(shown, measure_of(finding), quoter.record.run.modality, minus="−")
    return Entry(
        tracked.finding_id,
        statement.sentence,
        f"{statement.claim}.",
        statement.figures,
        masked,
        tracked.trend,
        response and replace(response, reason=hide(response.reason)),
        tracked.is_accepted,
        tracked.has_grown,
    )


def _subject(finding: Finding, quoter: Quoter) -> str:
    if (subject := measure_of(finding).subject) == "name":
        return quoter.name(finding.subject)
    is_name = subject == "term" and finding.from_texts
    if is_name and finding.n - (finding.borrowed or 0) < quoter.min_texts:
        return RARE_NAME
    if is_name and finding.group == "person" and quoter.masker.enabled:
        return NAME
    is_protected = subject == "term" and not finding.from_texts
    return finding.subject if is_protected else quoter.word(finding.subject)


def _gravity(entry: Entry) -> tuple[object, ...]:
    finding = entry.finding
    severity = SEVERITIES.index(finding.severity) if entry.is_confirmed and finding.severity else -1
    undermines_the_rest = entry.is_confirmed and bool(entry.check.undermines)
    size = entry.measure.scale == "influence", -abs(finding.effect or 0)  # influence has its own scale
    return (not undermines_the_rest, -severity, not finding.is_fix, entry.is_accepted, finding.kind, size)
