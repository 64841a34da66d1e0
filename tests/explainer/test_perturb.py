import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from audit.explainer.perturb import antonyms, remove, remove_with_spans, substitute

PIECES = [
    "good",
    "don't",
    "e-mail",
    "café",
    "👍🏽",
    "(",
    ")",
    ",",
    ".",
    "/",
    "3",
    " ",
    " ",
    " ",
    "\n",
    "좋아요",
]
texts = st.lists(st.sampled_from(PIECES), max_size=20).map("".join)


@pytest.fixture(scope="module")
def read(annotator):
    return lambda text: annotator.annotate([text])[0]


@pytest.mark.parametrize(
    ("text", "positions", "expected"),
    [
        ("It was very good.", [2], "It was good."),
        ("It was very good.", [0, 1], "very good."),
        ("It was good", [2], "It was"),
        ("black/white film", [1], "black white film"),
        ("First line\nsecond line", [2], "First line\nline"),
        ("I am positive that the test was positive", [2], "I am that the test was positive"),
        ("Très bien 👍🏽 naïve café", [1], "Très 👍🏽 naïve café"),
        ("hello", [0], ""),
    ],
)
def test_removal_cuts_the_words_and_nothing_else(read, text, positions, expected):
    assert remove(read(text), positions) == expected


@given(text=texts)
def test_removing_nothing_gives_the_text_back(read, text):
    assert remove(read(text), []) == text


@given(text=texts, data=st.data())
def test_removal_keeps_the_other_words_in_order_and_apart(read, text, data):
    document = read(re.sub(r"\s+", " ", text))
    words = document.words
    removed = data.draw(st.sets(st.sampled_from(range(len(words))))) if words else set()

    shortened, spans = remove_with_spans(document, removed)

    kept = [position for position in range(len(words)) if position not in removed]
    assert [shortened[slice(*spans[position])] for position in kept] == [words[at].text for at in kept]
    assert "".join(shortened.split()) == "".join(words[position].text for position in kept)
    assert "  " not in shortened
    for left, right in zip(kept, kept[1:], strict=False):  # noqa: RUF007
        if right > left + 1 and words[left].text.isalnum() and words[right].text.isalnum():
            assert spans[left][1] < spans[right][0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It was GOOD.", "It was BAD."),
        ("Good food.", "Bad food."),
        ("They loved the film.", "They hated the film."),
    ],
)
def test_an_antonym_keeps_the_words_inflection_and_case(read, text, expected):
    document = read(text)
    assert substitute(document, antonyms(document, range(len(document.words)))) == expected
