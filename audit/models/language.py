"""spaCy: from texts to annotated words. Its English pipeline is not on PyPI, and comes from conda-forge."""

import hashlib
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice
from pathlib import Path

import httpx
import spacy
from platformdirs import user_cache_path
from spacy.language import Language
from spacy.tokens import Doc, Token
from thinc.api import use_ops

from audit.domain.text import Document, Span, Word, is_markup
from audit.errors import AuditError
from audit.explainer.scoring import batches
from audit.explainer.threads import one_blas_thread
from audit.models.words import word_spans

_BATCH_CHARACTERS = 10_000  # the parser's memory grows with all that it is given at once
# spaCy's own segmenters for these need further packages, or give single characters.
_SEGMENTED_BY_ICU = ("blank:ja", "blank:th", "blank:zh")

ENGLISH = "en_core_web_sm"
_FOLDER = f"site-packages/{ENGLISH}/{ENGLISH}-3.8.0"
_PACKAGE = f"noarch/spacy-model-{ENGLISH}-3.8.0-pyhd8ed1ab_0.conda"
_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
SILENCE_SECONDS = 20.0
DOWNLOAD_SECONDS = 180.0  # for 13 MB


class Annotator:
    def __init__(self, pipeline: str = ENGLISH) -> None:
        self.nlp = _load(pipeline)
        self.language: str = self.nlp.lang
        self.description = f"{self.language}_{self.nlp.meta['name']} {self.nlp.meta['version']}"

    def annotate(self, texts: Sequence[str], seen: Sequence[Span] | None = None) -> list[Document]:
        """The words of each text, or of its `seen` span alone."""
        spans = [(0, len(text)) for text in texts] if seen is None else seen
        proses = [_prose(text[start:end], self.nlp) for text, (start, end) in zip(texts, spans, strict=True)]
        divided = [_passages(prose.text) for prose in proses]
        pieces = chain.from_iterable(map(self.nlp.pipe, batches(chain(*divided), len, _BATCH_CHARACTERS)))
        parsed = (_joined(list(islice(pieces, len(passages)))) for passages in divided)
        with one_blas_thread():
            return [
                Document(text, _words(text, span[0], prose, each), span)
                for text, span, prose, each in zip(texts, spans, proses, parsed, strict=True)
            ]


@dataclass(frozen=True, slots=True)
class _Prose:
    """A text as the parser gets it: without markup, and with a space between words that it would not part."""

    text: str
    words: list[Span]  # in the original
    places: list[Span]  # of the same words in `text`; empty for markup


def _prose(text: str, nlp: Language) -> _Prose:
    words, cuts = word_spans(text, nlp)
    parts: list[str] = []
    places: list[Span] = []
    length, reached, gap = 0, 0, ""
    for start, end in words:
        gap, reached = gap or text[reached:start], end
        if is_markup(text[start:end]):
            places.append((length, length))
            continue
        gap = gap or (" " if length and start in cuts else "")
        parts += (gap, text[start:end])
        places.append((length + len(gap), length + len(gap) + end - start))
        length, gap = places[-1][1], ""
    return _Prose("".join(parts), words, places)


def _passages(text: str) -> list[str]:
    """The text in parts that fit a batch, divided after a sentence where there is one."""
    passages = []
    while len(text) > _BATCH_CHARACTERS:
        ends = (text.rfind(mark, 0, _BATCH_CHARACTERS) + len(mark) for mark in (". ", "\n", " "))
        end = next((end for end in ends if end > _BATCH_CHARACTERS // 2), _BATCH_CHARACTERS)
        passages.append(text[:end])
        text = text[end:]
    return [*passages, text]


def _joined(passages: list[Doc]) -> Doc:
    if len(passages) == 1:
        return passages[0]
    return Doc.from_docs(passages, ensure_whitespace=False, exclude=["tensor", "user_data"])


def _words(text: str, offset: int, prose: _Prose, parsed: Doc) -> tuple[Word, ...]:
    tokens = [
        list(parsed.char_span(start, end, alignment_mode="expand") or ()) if end > start else []
        for start, end in prose.places
    ]
    positions = {token.i: position for position, own in enumerate(tokens) for token in own}
    sentences = {token.i: number for number, sentence in enumerate(parsed.sents) for token in sentence}
    words: list[Word] = []
    for position, ((start, end), own) in enumerate(zip(prose.words, tokens, strict=True)):
        start, end = start + offset, end + offset
        written = text[start:end]
        if not own:
            sentence = words[-1].sentence if words else 0
            words.append(Word(written, start, end, written.lower(), "X", head=position, sentence=sentence))
            continue
        # A contraction has the grammar of its first part. Its meaning is that part's too, unless it negates.
        host = next((token for token in own if token.text[0].isalnum()), own[0])
        meant = next((token for token in own[1:] if token.norm_ == "not"), host)
        words.append(
            Word(
                text=written,
                start=start,
                end=end,
                lemma="not" if meant is not host else _lemma(written, host),
                pos=meant.pos_,
                tag=meant.tag_,
                dependency=host.dep_,
                head=positions.get(host.head.i, position),
                sentence=sentences[host.i],
                entity=host.ent_type_,
            )
        )
    return tuple(words)


def _lemma(written: str, host: Token) -> str:
    """A hashtag, an emoji or `200ms` is its own lemma."""
    stands_for_word = written == host.text or (written.startswith(host.text) and host.text[0].isalpha())
    return (host.lemma_ or host.text if stands_for_word and "*" not in written else written).lower()


@cache
def _load(pipeline: str) -> Language:
    needs_download = pipeline == ENGLISH and not spacy.util.is_package(ENGLISH)
    try:
        if pipeline in _SEGMENTED_BY_ICU:
            by_rules = {"nlp": {"tokenizer": {"@tokenizers": "spacy.Tokenizer.v1"}}}
            nlp = spacy.blank(pipeline.removeprefix("blank:"), config=by_rules)
        else:
            with use_ops("numpy", use_blis=False):  # NumPy's own matrix product is up to three times as fast
                nlp = spacy.load(cached_english() if needs_download else pipeline)
    except ImportError as error:  # spaCy's message names the package
        reason = " ".join(str(error).split()).rstrip(".")
        raise AuditError(f"The spaCy pipeline '{pipeline}' cannot be loaded: {reason}.") from None
    except OSError:
        raise AuditError(
            f"The spaCy pipeline '{pipeline}' cannot be loaded; install it, or set explain.spacy to its "
            "folder or to blank:LANGUAGE."
        ) from None
    if not {"parser", "senter", "sentencizer"} & set(nlp.pipe_names):
        nlp.add_pipe("sentencizer")
    return nlp


def cached_english() -> Path:
    home = user_cache_path("explain-audit", ensure_exists=True) / _SHA256[:16]
    if not home.exists():
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            unpacked = _fetch(Path(scratch))
            try:
                unpacked.rename(home)
            except OSError:
                if not home.exists():  # otherwise another process was quicker
                    raise
    return home / _FOLDER


def _fetch(scratch: Path) -> Path:
    from rattler import Channel, package_streaming

    try:
        content = _download(f"{Channel('conda-forge').base_url}{_PACKAGE}")
    except httpx.TimeoutException:
        raise _failure("timed out") from None
    except httpx.HTTPError as error:
        raise _failure("failed") from error
    if hashlib.sha256(content).hexdigest() != _SHA256:
        raise _failure("has the wrong checksum")
    archive, unpacked = scratch / Path(_PACKAGE).name, scratch / "unpacked"
    archive.write_bytes(content)
    package_streaming.extract(archive, unpacked)
    return unpacked


def _download(url: str) -> bytes:
    deadline, content = time.monotonic() + DOWNLOAD_SECONDS, bytearray()
    with httpx.stream("GET", url, timeout=SILENCE_SECONDS, follow_redirects=True) as response:
        for chunk in response.raise_for_status().iter_bytes():
            if time.monotonic() > deadline:
                raise httpx.ReadTimeout("too slow")
            content += chunk
    return bytes(content)


def _failure(what: str) -> AuditError:
    cache = user_cache_path("explain-audit")
    return AuditError(
        f"The download of spaCy's English pipeline {what}; on a machine with no network, install the "
        f"{ENGLISH} wheel, or run `audit explain` once on a connected machine and copy its cache folder "
        f"to {cache}."
    )
