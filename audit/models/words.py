"""Where a text's words begin and end, as a reader sees them.

spaCy's tokens are the starting point. They are cut where two words stand in one token (`day!Muslim`), and
joined where one word is several tokens (`can't`).
"""

from collections.abc import Iterator

import regex
from icu4py.breakers import WordBreaker
from spacy.language import Language
from spacy.tokenizer import Tokenizer

from audit.domain.text import MARKUP, UNSPACED, Span

_LETTER = rf"[[\p{{L}}\p{{N}}]--{UNSPACED}]"
_LETTERS = rf"{_LETTER}[{_LETTER}\p{{M}}\u00ad\u200b-\u200d\u2060]*+"
_IN_ADDRESS = rf"[[!-~{_LETTER}]--[<>\"]]"
# Of sites and files. After any other full stop a space is missing, as in "retired.yeah".
_NAME_ENDINGS = (
    "com|org|net|edu|gov|info|io|uk|de|fr|eu|jpe?g|png|gif|svg|pdf|html?|txt|csv|docx?|xlsx?|zip|exe"
)
_KNOWN_WHOLE = regex.compile(
    "|".join(
        [
            MARKUP,
            rf"(?:\b(?:https?://|www\.)|(?<![\w.-])[a-z\d-]++(?:\.[a-z\d-]++)++/){_IN_ADDRESS}*[{_LETTER}/=]",
            rf"(?<![{_LETTER}_.+-])[{_LETTER}_.+-]++@{_LETTERS}(?:[.-]{_LETTERS})+",  # an email address
            rf"(?<![\w.-])(?:[\w-]++\.)+(?:{_NAME_ENDINGS})\b",
            r"(?=[\p{Extended_Pictographic}\p{Regional_Indicator}]|[#*\d]\ufe0f?\u20e3)\X",  # an emoji
            rf"#(?=\d*\p{{L}}){_LETTERS}(?:_+{_LETTERS})*",  # a hashtag
            rf"\b{_LETTER}[*$]{{2,}}(?:{_LETTERS})?",  # f***
        ]
    ),
    regex.V1,
)
_JOINT = "|".join(
    [
        r"['’‐‑-]|_+",
        r"(?:(?<=\b\p{L})\.|\.(?=\p{L}\b))(?!\p{Lu}\p{Ll})",  # a.k.a, Ph.D
        r"(?<=\d)[.,:/](?=\d)",
        # With one or two letters on a side, the sign is part of the spelling: AT&T, sh!t.
        r"(?:(?<=\b\w{1,2})[!*$&@]+|[!*$&@]+(?=\w{1,2}\b))(?!\p{Lu}\p{Ll}|[aAI]\b)",
    ]
)
_PIECE = regex.compile(
    rf"(?P<unspaced>(?:{UNSPACED}\p{{M}}*)+)"
    rf"|(?:^@|^[-+.](?=\d))?{_LETTERS}(?:(?:{_JOINT}){_LETTERS})*(?:\.$|\++$)?"
    r"|[^\p{L}\p{N}]+",
    regex.V1,
)
_INSIDE_WORD = regex.compile(r"(?<=[\p{Latin}\d])['’]?[\p{Latin}\d]|(?<=\p{Latin}\.)['’]s")


def word_spans(text: str, nlp: Language) -> tuple[list[Span], set[int]]:
    """The words, and the offsets at which spaCy has to be told that one ends."""
    whole = [match.span() for match in _KNOWN_WHOLE.finditer(text)]
    cuts = {edge for span in whole for edge in span}
    spans: list[Span] = []
    for start, end in _tokens(_KNOWN_WHOLE.sub(lambda match: " " * len(match[0]), text), nlp, cuts):
        if spans and spans[-1][1] == start and _INSIDE_WORD.match(text, start, end):
            start = spans.pop()[0]
        spans.append((start, end))
    return sorted(spans + whole), cuts


def _tokens(text: str, nlp: Language, cuts: set[int]) -> Iterator[Span]:
    """Adds to `cuts` where it divides a token. A trained segmenter's tokens are left as they are."""
    by_rules = isinstance(nlp.tokenizer, Tokenizer)
    for token in nlp.make_doc(text):
        if token.is_space:
            continue
        is_plain = token.text.isascii() and token.text.isalnum()
        is_listed = by_rules and token.text in (nlp.tokenizer.rules or ())  # w/o, :D
        is_clitic = token.idx and _INSIDE_WORD.match(text, token.idx)
        start = token.idx
        for piece in (
            [token.text] if is_plain or is_listed or is_clitic or not by_rules else _pieces(token.text)
        ):
            if start > token.idx:
                cuts.add(start)
            yield start, start + len(piece)
            start += len(piece)


def _pieces(token: str) -> Iterator[str]:
    for piece in _PIECE.finditer(token):
        yield from WordBreaker(piece[0], "und") if piece["unspaced"] else [piece[0]]
