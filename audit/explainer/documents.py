"""From logged texts to the words that a model really reads."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from audit.domain.classifier import Model, WithLimit
from audit.domain.text import ONLY_FIELD, Document, Span, TextInput, storable

Annotate = Callable[[Sequence[str], Sequence[Span]], list[Document]]


def read_documents(inputs: Sequence[str | TextInput], model: Model, annotate: Annotate) -> list[Document]:
    """Truncate each text as the model does, so that no removal can pull the unseen tail into view."""
    fielded = [TextInput({ONLY_FIELD: each}) if isinstance(each, str) else each for each in inputs]
    classifier, texts = model.classifier, [storable(each.text) for each in fielded]
    seen = [
        classifier.seen_span(text) if isinstance(classifier, WithLimit) else (0, len(text)) for text in texts
    ]
    documents = zip(annotate(texts, seen), fielded, strict=True)
    return [replace(document, field_starts=each.field_starts) for document, each in documents]
