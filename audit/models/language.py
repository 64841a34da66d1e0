"""spaCy: from texts to annotated words."""

import asyncio
import hashlib
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import spacy
from platformdirs import user_cache_path
from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import use_ops

from audit.domain.text import Document, Span, Word
from audit.errors import AuditError
from audit.explainer.threads import one_blas_thread

ENGLISH = "en_core_web_sm"
_ENGLISH_FOLDER = f"site-packages/{ENGLISH}/{ENGLISH}-3.8.0"
_ENGLISH_PACKAGE = f"noarch/spacy-model-{ENGLISH}-3.8.0-pyhd8ed1ab_0.conda"
_ENGLISH_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"


class Annotator:
    def __init__(self, pipeline: str = ENGLISH) -> None:
        self.nlp = _load(pipeline)
        self.language: str = self.nlp.lang
        self.description = f"{self.language}_{self.nlp.meta['name']} {self.nlp.meta['version']}"

    def annotate(self, texts: Sequence[str], seen: Sequence[Span] | None = None) -> list[Document]:
        """The words of each text, or of its `seen` span alone."""
        spans = [(0, len(text)) for text in texts] if seen is None else seen
        parts = (text[start:end] for text, (start, end) in zip(texts, spans, strict=True))
        with one_blas_thread():
            return [
                Document(text, _words(parsed, span[0]), span)
                for text, span, parsed in zip(texts, spans, self.nlp.pipe(parts, batch_size=32), strict=True)
            ]


def _words(parsed: Doc, offset: int) -> tuple[Word, ...]:
    tokens = [token for token in parsed if not token.is_space]
    positions = {token.i: position for position, token in enumerate(tokens)}
    sentences = {token.i: number for number, sentence in enumerate(parsed.sents) for token in sentence}
    return tuple(
        Word(
            text=token.text,
            start=offset + token.idx,
            end=offset + token.idx + len(token),
            lemma=(token.lemma_ or token.text).lower(),
            pos=token.pos_,
            tag=token.tag_,
            dependency=token.dep_,
            head=positions.get(token.head.i, position),
            sentence=sentences[token.i],
            entity=token.ent_type_,
        )
        for position, token in enumerate(tokens)
    )


@cache
def _load(pipeline: str) -> Language:
    needs_download = pipeline == ENGLISH and not spacy.util.is_package(ENGLISH)
    try:
        with use_ops("numpy", use_blis=False):  # NumPy's own matrix product is up to three times as fast
            nlp = spacy.load(_cached_english() if needs_download else pipeline)
    except (OSError, ImportError):
        raise AuditError(
            f"The spaCy pipeline '{pipeline}' cannot be loaded; install it, or set explain.spacy to its "
            "folder or to blank:LANGUAGE."
        ) from None
    if not {"parser", "senter", "sentencizer"} & set(nlp.pipe_names):
        nlp.add_pipe("sentencizer")
    return nlp


def _cached_english() -> Path:
    """The pipeline is not on PyPI, so it comes from conda-forge, once."""
    home = user_cache_path("explain-audit", ensure_exists=True) / _ENGLISH_SHA256[:16]
    if not home.exists():
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            unpacked = _download_english(Path(scratch))
            try:
                unpacked.rename(home)
            except OSError:
                if not home.exists():  # otherwise another process was quicker
                    raise
    return home / _ENGLISH_FOLDER


def _download_english(scratch: Path) -> Path:
    from rattler import Channel, Client, package_streaming

    archive, unpacked = scratch / Path(_ENGLISH_PACKAGE).name, scratch / "unpacked"
    url = f"{Channel('conda-forge').base_url}{_ENGLISH_PACKAGE}"
    remedy = f"connect once, install {ENGLISH}, or set explain.spacy to a pipeline's folder"
    try:
        # In a thread of its own, because a notebook's thread already runs an event loop.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, package_streaming.download_to_path(Client(), url, archive)).result()
    except Exception as error:
        raise AuditError(f"spaCy's English pipeline could not be downloaded; {remedy}.") from error
    if hashlib.sha256(archive.read_bytes()).hexdigest() != _ENGLISH_SHA256:
        raise AuditError(f"The download of spaCy's English pipeline has the wrong checksum; {remedy}.")
    package_streaming.extract(archive, unpacked)
    return unpacked
