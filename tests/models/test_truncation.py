import re
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from audit.models.loading import load_model
from tests.adapters import assert_faithful, rows_in, run_on
from tests.audits import ROOT
from tests.tiny import KeywordModel, reviews

LONG = " ".join(text for text, _ in reviews(80))


class Reader(KeywordModel):
    """Every word that it reads moves it a little. It does not say which it reads."""

    def __init__(self, words=slice(40), characters=slice(None), places=15):
        self.words, self.characters, self.places = words, characters, places

    def logit(self, text):
        return (
            sum(
                zlib.crc32(word.encode()) / 2**33 - 0.25 for word in text[self.characters].split()[self.words]
            )
            / 4
        )

    def predict(self, texts):
        return super().predict(texts).round(self.places)


def seen(classifier, text=LONG):
    return text[slice(*load_model("v1", classifier).classifier.seen_span(text))]


@given(limit=st.integers(30, 600), from_the_end=st.booleans())
def test_a_limit_in_words_is_found_at_either_end(limit, from_the_end):
    part = slice(-limit, None) if from_the_end else slice(limit)

    assert seen(Reader(part)).split() == LONG.split()[part]


def test_a_limit_in_characters_is_found():
    assert seen(Reader(slice(None), slice(500))) == LONG[:500].rstrip()


def test_a_limit_is_found_through_rounded_scores():
    assert seen(Reader(places=4)).split() == LONG.split()[:40]


@pytest.mark.parametrize(
    "classifier",
    [
        Reader(slice(None)),
        Reader(slice(None), places=1),
        Reader(slice(len(LONG.split()))),
        KeywordModel(),
        KeywordModel({}),
    ],
    ids=["no limit", "coarse scores", "just enough", "saturated", "constant"],
)
def test_a_model_that_reads_it_all_is_given_no_cut(classifier):
    assert seen(classifier) == LONG


def test_a_model_that_says_where_it_cuts_is_believed():
    classifier = Reader()
    classifier.seen_span = lambda text: (0, 10)

    assert seen(classifier) == LONG[:10]


def test_no_removal_brings_in_the_tail_that_a_silent_model_leaves_unread(tmp_path):
    finished = run_on(
        tmp_path, {"python": "tests.models.test_truncation:Reader", "python_path": str(ROOT)}, [LONG]
    )

    assert_faithful(
        tmp_path,
        finished,
        lambda text: dict(zip(Reader.labels, *Reader().predict([text]), strict=True)),
        [LONG],
    )
    end = list(re.finditer(r"\S+", LONG))[39].end()
    assert rows_in(tmp_path, "SELECT seen_start, seen_end FROM v_explanations") == [(0, end)]
