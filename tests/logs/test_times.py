"""Times are read into UTC, and never guessed."""

import pytest

from audit.domain.logs import Window
from audit.errors import AuditError, UsageError
from audit.logs.times import parse_time
from tests.saved_logs import as_csv, draw, predictions, rejections, saved, utc

MOMENT = utc(2026, 3, 14, 15, 30)


def log_of(folder, *times):
    rows = ([number, time, "a"] for number, time in enumerate(times))
    return saved(folder / "log.csv", as_csv([["id", "timestamp", "text"], *rows]))


def times_in(file, **settings):
    return [each.predicted_at for each in predictions(draw(file, **settings))]


SPELLINGS = [
    *("2026-03-14T15:30:00Z", "2026-03-14 15:30", "2026-03-14T21:00:00+05:30", "2026-03-14T10:30:00-0500"),
    *("2026-03-14 15:30:00+00", "2026-03-14T15:30:00.000000000Z", "2026-03-14 15:30:00 UTC"),
    *(
        "2026-03-14 15:30:00,000",
        "2026/03/14 15:30",
        "20260314153000",
        "14.03.2026 15:30",
        "14/03/2026 3:30 PM",
    ),
    *("14 Mar 2026 15:30", "March 14, 2026 3:30 pm", "Sat, 14 Mar 2026 16:30:00 GMT+1"),
    *("14/Mar/2026:15:30:00 +0000", "1773502200", "1773502200.0", "1773502200000", "1773502200000000000"),
    *("46095.6458333333", "14.03.2026 15.30", "14/03/2026 15.30.00"),
]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_each_spelling_of_a_moment(tmp_path, spelling):
    assert times_in(log_of(tmp_path, spelling)) == [MOMENT]


def test_a_written_out_time_keeps_its_seconds(tmp_path):
    file = log_of(tmp_path, "14 Mar 2026 12:07:09.25 AM", "14/Mar/2026:12:59:01 +0530")
    assert times_in(file) == [utc(2026, 3, 14, 0, 7, 9, 250_000), utc(2026, 3, 14, 7, 29, 1)]


def test_spellings_may_be_mixed(tmp_path):
    assert times_in(log_of(tmp_path, *SPELLINGS)) == [MOMENT] * len(SPELLINGS)


@pytest.mark.parametrize(
    "spelling", ["15:30", "March 2026", "2026-02-30", "2026-13-01", "14 Mar 2026 15:30 IST", "1.77E+12", "42"]
)
def test_an_unclear_time_skips_its_row_alone(tmp_path, spelling):
    sample = draw(log_of(tmp_path, spelling, MOMENT.isoformat()))
    assert [each.predicted_at for each in predictions(sample)] == [MOMENT]
    assert rejections(sample) == [(2, "the timestamp is not a whole date in a known form and zone")]


def test_one_date_settles_the_order_of_the_whole_log_and_leaves_iso_dates_alone(tmp_path):
    for folder, order in (("us", "01/25/2026"), ("eu", "25/01/2026")):
        log_of(tmp_path / folder, "01/02/2026", "2026-01-02")
        saved(tmp_path / folder / "more.csv", f"id,timestamp,text\n9,{order},a\n")
    assert times_in(tmp_path / "us")[:2] == [utc(2026, 1, 2), utc(2026, 1, 2)]
    assert times_in(tmp_path / "eu")[:2] == [utc(2026, 2, 1), utc(2026, 1, 2)]


@pytest.mark.parametrize(
    ("dates", "problem"),
    [
        (["01/02/2026", "03/04/2026"], "more than one order"),
        (["25/01/26"], '"day-first" or "year-first"'),
        (["25/01/2026", "01/25/2026"], "do not all have one order"),
    ],
)
def test_dates_with_no_single_order_name_the_setting(tmp_path, dates, problem):
    with pytest.raises(AuditError, match=problem) as refusal:
        draw(log_of(tmp_path, *dates))
    assert "source.date_order" in str(refusal.value)


def test_the_settings_give_the_order_and_the_zone_of_times_that_have_none(tmp_path):
    file = log_of(tmp_path, "01/02/26 12:00", "2026-07-01 12:00", "2026-07-01T12:00Z", "2026-10-25 02:30")
    assert times_in(file, date_order="day-first", timezone="Europe/Rome") == [
        utc(2026, 2, 1, 11),
        utc(2026, 7, 1, 10),
        utc(2026, 7, 1, 12),
        utc(2026, 10, 25, 0, 30),  # the first of the two, as the clocks go back
    ]


def test_a_window_includes_its_start_and_not_its_end(tmp_path):
    file = log_of(tmp_path, "2026-02-28T23:59:59Z", "2026-03-01", "2026-04-01T01:59+02:00", "2026-04-01", "")
    sample = draw(file, window=Window(utc(2026, 3, 1), utc(2026, 4, 1)))
    assert [each.id for each in predictions(sample)] == ["1", "2"]
    assert sample.observed == Window(utc(2026, 3, 1), utc(2026, 3, 31, 23, 59))
    assert [row.line for row in sample.rejected] == [6]


def test_a_window_needs_times(tmp_path):
    with pytest.raises(AuditError, match="no timestamp column"):
        draw(saved(tmp_path / "log.csv", "text\na\n"), window=Window(MOMENT))


def test_a_flags_time_is_in_the_sources_zone_and_must_be_clear():
    assert parse_time("2026-03-14 16:30", "Europe/Rome") == MOMENT
    with pytest.raises(UsageError, match="not a clear time"):
        parse_time("01/02/2026")
