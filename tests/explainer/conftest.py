import pytest

from audit.config.analysis import ExplainSettings
from audit.explainer.local import explain_documents, read_documents


@pytest.fixture(scope="session")
def explain_all(annotator):
    def explain_all(texts, model, **settings):
        documents = read_documents(texts, model, annotator.annotate)
        return explain_documents(
            dict(zip(texts, documents, strict=True)), model, ExplainSettings(**settings), 0
        )

    return explain_all


@pytest.fixture(scope="session")
def explain(explain_all):
    """The words of one text, and its first explanation."""

    def explain(text, model, **settings):
        [outcome] = explain_all([text], model, **settings)
        return [word.text for word in outcome.document.words], outcome.explanations[0]

    return explain
