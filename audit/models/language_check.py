"""Whether a log is in the language that its spaCy pipeline was made for."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier

_TEXTS_READ = 200
_CHARACTERS_READ = 500
_CONFIDENT_FROM = 0.5
_ALIASES = {"nb": "no", "nn": "no"}  # the identifier cannot tell them apart


def language_notice(texts: Sequence[str], language: str) -> str | None:
    """A warning for the report when most of these texts are in another language; otherwise None."""
    read = _excerpts(texts)
    if not (found := _other_languages(read, _ALIASES.get(language, language))):
        return None
    [(commonest, _)] = found.most_common(1)
    return (
        f"Most of the log is not in the language of the spaCy pipeline ('{language}'): "
        f"{found.total()} of {len(read)} texts checked are in another, chiefly '{commonest}'. Parts of "
        "speech, lemmas and protected terms are unreliable for them; set explain.spacy to a pipeline for "
        "that language."
    )


def is_english(texts: Sequence[str]) -> bool:
    """Unless most of these texts are in another language."""
    return not _other_languages(_excerpts(texts), "en")


def _excerpts(texts: Sequence[str]) -> list[str]:
    return [text[:_CHARACTERS_READ] for text in texts[:: max(1, len(texts) // _TEXTS_READ)]]


def _other_languages(texts: Sequence[str], expected: str) -> Counter[str]:
    """Their texts by language, if they are most of the texts; otherwise empty."""
    identifier = _identifier()
    if expected not in identifier.labels:  # such as the multilingual pipeline
        return Counter()
    found = Counter(_ALIASES.get(language, language) for language, _ in map(identifier.classify, texts))
    undecided = found.pop("und", 0)
    own = found.pop(expected, 0)
    # A text such as "ok!!" has no language, and counts for neither side unless most are like it.
    return found if found.total() > max(own, undecided / 2) else Counter()


@cache
def _identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True, min_confidence=_CONFIDENT_FROM)
