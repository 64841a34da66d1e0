"""From logged texts to the words that a model really reads."""

from collections.abc import Callable, Sequence

from audit.domain.classifier import Model, WithLimit
from audit.domain.text import Document, Span, storable

Annotate = Callable[[Sequence[str], Sequence[Span]], list[Document]]


def read_documents(texts: Sequence[str], model: Model, annotate: Annotate) -> list[Document]:
    """Cut each text where the model cuts it, so that no removal can pull the unseen tail into view."""
    classifier, texts = model.classifier, [storable(text) for text in texts]
    if isinstance(classifier, WithLimit):
        return annotate(texts, [classifier.seen_span(text) for text in texts])
    return annotate(texts, [(0, len(text)) for text in texts])
