"""One explanation as a fragment of HTML, for notebooks."""

from audit.config.operation import ReportSettings
from audit.domain.explanation import Outcome
from audit.report.masking import Masker
from audit.report.predictions import explained
from audit.report.rendering import render_html

_TEXT_LENGTH = 5000


def explanation_html(outcome: Outcome) -> str:
    """Nothing is masked: the caller has just supplied the text."""
    document, masker = outcome.document, Masker(enabled=False)
    shown = [explained(document, each, masker, _TEXT_LENGTH) for each in outcome.explanations if document]
    return render_html("snippet.html.j2", ReportSettings(), outcome=outcome, explanations=shown)
