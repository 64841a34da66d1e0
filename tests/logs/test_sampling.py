"""The sample is seeded, stratified and weighted, and depends on nothing but the rows."""

import random
from collections import Counter
from dataclasses import replace

import hypothesis
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from audit.config.source import SourceSettings
from audit.errors import AuditError
from audit.logs.formats import files
from audit.logs.loading import find_prediction
from audit.logs.sampling import allocate
from audit.store.tombstones import Tombstones
from tests.saved_logs import as_csv, draw, predictions, saved, utc

HEADER = ["id", "timestamp", "model_version", "prediction", "subject", "channel", "text"]
CLASSES = ["clean"] * 1880 + ["spam"] * 116 + ["abuse"] * 4
TRAFFIC = [
    [
        f"p{n}",
        f"2026-01-{n % 28 + 1:02}",
        f"v{n % 2 + 1}",
        label,
        f"u{n % 10}",
        "web" if n % 4 else "app",
        f"t {n}",
    ]
    for n, label in enumerate(CLASSES)
]


def log_of(folder, rows):
    return saved(folder / "log.csv", as_csv([HEADER, *rows]))


@pytest.fixture(scope="module")
def traffic(tmp_path_factory):
    return log_of(tmp_path_factory.mktemp("traffic"), TRAFFIC)


def test_rare_classes_are_seen_and_weights_restore_the_traffic(traffic):
    sample = draw(traffic, size=60)
    weighted = Counter()
    for row in sample.rows:
        weighted[row.prediction.model_version, row.prediction.label] += row.weight
    assert (len(sample.rows), sample.population) == (60, 2000)
    assert weighted == pytest.approx(Counter((row[2], row[3]) for row in TRAFFIC))
    assert sum(each.label == "abuse" for each in predictions(sample)) == 4


@pytest.mark.parametrize(
    ("label", "usual", "rare"), [("toxic", 0.001, 0.9), ("", 0.001, 0.9), ("", 0.9, 0.001)]
)
def test_a_rare_class_that_only_the_score_tells_is_seen(tmp_path, label, usual, rare):
    rows = ([n, "a", label, usual if n % 200 else rare] for n in range(1000))
    sample = draw(
        saved(tmp_path / "log.csv", as_csv([["id", "text", "prediction", "score"], *rows])), size=20
    )
    assert [row.weight for row in sample.rows if row.prediction.score == rare] == [1] * 5
    assert sum(row.weight for row in sample.rows) == pytest.approx(1000)


def test_unsure_rows_of_a_logged_class_get_no_extra_draws(tmp_path):
    rows = ([n, "a", "sport", 0.9 if n % 200 else 0.4] for n in range(1000))
    sample = draw(
        saved(tmp_path / "log.csv", as_csv([["id", "text", "prediction", "score"], *rows])), size=20
    )
    assert {row.weight for row in sample.rows} == {50}


def test_tallies_count_the_whole_window(traffic):
    sample = draw(traffic, size=5, segments=["channel"])
    counted = {(each.value, each.model_version, each.label): each.rows for each in sample.tallies}
    expected = Counter((value, row[2], row[3]) for row in TRAFFIC for value in (None, row[5]))
    assert counted == expected
    assert [(each.name, each.rows, each.last_at.day) for each in sample.versions] == [
        ("v1", 1000, 27),
        ("v2", 1000, 28),
    ]


def test_every_row_has_the_same_chance(tmp_path):
    rows = ([n, f"v{n // 20}", "a"] for n in range(2000))  # a hundred strata, and half of each is drawn
    file = saved(tmp_path / "log.csv", as_csv([["id", "model_version", "text"], *rows]))
    drawn = [int(each.id) for seed in range(8) for each in predictions(draw(file, size=1000, seed=seed))]
    by_row = np.bincount(drawn, minlength=2000)
    # Each is binomial, and is allowed 3.4 standard deviations. Unequal chances would raise the variance.
    assert by_row.reshape(100, 20).sum(axis=0) == pytest.approx([400] * 20, abs=48)
    assert by_row.var() == pytest.approx(2, abs=0.2)


SMALL_ROWS = st.tuples(
    st.sampled_from(["", "", "a", "b", "c", "d"]),
    st.sampled_from(["", "2026-01-01", "2026-01-02"]),
    st.sampled_from(["", "v1", "v2"]),
    st.sampled_from(["", "spam", "SPAM", "ham"]),
    st.just(""),
    st.sampled_from(["web", "app"]),
    st.sampled_from(["same", "same", "a gay man", "other"]),
)
# Eight rows fill more than one batch. Only the first ten keep their ids, since ten reused ids are refused.
SMALL_LOGS = st.lists(SMALL_ROWS, min_size=8, max_size=25).map(
    lambda rows: rows[:10] + [("", *row[1:]) for row in rows[10:]]
)


@hypothesis.settings(max_examples=22)
@hypothesis.example([("", "", "", "", "", "web", "same")], 1, random.Random(0))
@given(SMALL_LOGS, st.integers(1, 12), st.randoms(use_true_random=True))
def test_neither_row_order_nor_batch_size_changes_anything(tmp_path_factory, rows, size, shuffler):
    folder = tmp_path_factory.mktemp("log")
    settings = {"size": size, "segments": ["channel"], "options": {"watch": ["gay"], "per_term": 2}}
    sample = draw(log_of(folder, rows), **settings)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "BATCH_BYTES", 300)
        assert draw(log_of(folder, shuffler.sample(rows, len(rows))), **settings) == sample
    assert sample.population == len({row[0] or number for number, row in enumerate(rows)})
    assert len({each.id for each in predictions(sample)}) == min(size, sample.population)
    assert sum(row.weight for row in sample.rows) == pytest.approx(sample.population)


@given(st.lists(st.integers(1, 10**7), min_size=1, max_size=30), st.integers(30, 10**6))
def test_every_stratum_gets_a_draw_and_none_is_overdrawn(counts, size):
    shares = allocate(counts, size)
    assert sum(shares) == min(size, sum(counts))
    assert all(1 <= share <= count for share, count in zip(shares, counts, strict=True))


def test_the_digest_follows_any_change_to_any_row(tmp_path, traffic):
    edited = [*TRAFFIC[:-1], [*TRAFFIC[-1][:-1], "edited"]]
    assert draw(log_of(tmp_path, edited), size=1).digest != draw(traffic, size=1).digest


def test_a_repeated_id_counts_once_and_a_repeated_text_is_traffic(tmp_path):
    content = "id,timestamp,text\n1,2026-01-02,retry\n1,2026-01-01,first\n2,,same\n,,same\n,,same\n"
    sample = draw(saved(tmp_path / "log.csv", content))
    assert [each.text for each in predictions(sample)] == ["first", "same", "same", "same"]
    assert sample.duplicate_count == 1
    assert "source.columns.id identifies one prediction" in sample.notices[-1]


def test_a_generated_id_survives_new_rows_another_format_and_a_late_truth(tmp_path):
    before = draw(saved(tmp_path / "log.csv", "timestamp,text\n2026-01-01,a\n"))
    later = '{"text": "b"}\n{"timestamp": 1767225600, "text": "a", "truth": "spam"}\n'
    ids = {each.text: each.id for each in predictions(draw(saved(tmp_path / "log.jsonl", later)))}
    assert ids["a"] == predictions(before)[0].id != ids["b"]


def test_any_row_is_found_by_its_id(tmp_path):
    content = "id,text,prediction\n007,b,spam\n007,a,spam\n7,c,ham\n,same,spam\n,same,ham\nvoid,,ham\n"
    source = SourceSettings(path=saved(tmp_path / "log.csv", content))
    rows = predictions(draw(source.path))
    assert [find_prediction(source, each.id) for each in rows] == rows
    assert (len(rows), find_prediction(source, "8")) == (4, None)
    with pytest.raises(AuditError, match=r"Line 7 .* the text is empty"):
        find_prediction(source, "void")


def test_mentions_come_from_the_whole_window_as_whole_words(tmp_path):
    rare = ["An African-American author", "my (DEAF) friend", "a Québécois dish"]
    texts = [*rare, "deafening, African and American", *(f"she said {n}" for n in range(500))]
    rows = [[*row[:-1], text] for row, text in zip(TRAFFIC, texts, strict=False)]
    random.Random(0).shuffle(rows)
    options = {"watch": ["african american", "deaf", "québécois", "she"], "per_term": 7, "pool_size": 50}
    sample = draw(log_of(tmp_path, rows), size=3, options=options)
    assert {each.text for each in sample.mentions if not each.text.startswith("she")} == set(rare)
    assert (len(sample.mentions), len({each.id for each in sample.pool})) == (10, 50)


def test_a_large_log_gives_the_sample_of_its_short_form(tmp_path):
    rows = [[n if n % 7 else "", f"deaf {n % 50}", "SPAM" if n % 9 else "spam"] for n in range(300)]
    header, settings = ["id", "text", "prediction"], {"size": 20, "options": {"watch": ["deaf"]}}
    short = draw(saved(tmp_path / "log.csv", as_csv([header, *rows])), **settings)
    retries = [row for row in rows if row[0]] * 400
    large = draw(saved(tmp_path / "log.csv", as_csv([header, *retries, *rows])), **settings)
    assert large.duplicate_count == len(retries)
    assert replace(large, duplicate_count=0, notices=()) == short


def test_erased_and_pruned_rows_are_as_if_never_logged(tmp_path, traffic):
    names = [("id", "p1999"), ("row", "p1991", "t 1991"), ("row", "p1990", "another text")]
    names += [("subject", f"u{n}") for n in range(2, 9)]
    erased = Tombstones(b"salt", frozenset(), pruned_before=utc(2026, 1, 3)).with_names(names)
    kept = [
        row
        for row in TRAFFIC
        if row[4] in ("u0", "u1", "u9") and row[0] not in ("p1999", "p1991") and row[1] >= "2026-01-03"
    ]
    sample = draw(traffic, options={"excluded": erased, "watch": ["t"]})
    expected = draw(log_of(tmp_path, kept), options={"watch": ["t"]})
    assert replace(sample, source="", notices=()) == replace(expected, source="")
    assert f"leaves out {2000 - len(kept):,} rows" in sample.notices[0]


def test_erasure_reaches_generated_ids_and_the_list_of_skipped_rows(tmp_path):
    file = saved(tmp_path / "log.csv", "id,text\n,same\n,same\njo@example.com,\n")
    first, second = predictions(draw(file))
    erased = Tombstones(b"salt", frozenset(), None).with_names([("id", first.id), ("id", "jo@example.com")])
    sample = draw(file, options={"excluded": erased})
    assert (predictions(sample), sample.pool) == ([second], (second,))
    assert [(row.line, row.prediction_id) for row in sample.rejected] == [(4, None)]


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ([n / 40 for n in range(40)], "probabilities, not classes.*score_columns"),
        (range(6000), "holds classes rather than scores"),
    ],
)
def test_scores_mapped_as_the_prediction_are_refused(tmp_path, labels, message):
    file = saved(tmp_path / "log.csv", as_csv([["text", "prediction"], *(["a", each] for each in labels)]))
    with pytest.raises(AuditError, match=message):
        draw(file)
