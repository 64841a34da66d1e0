from datetime import UTC, datetime, timedelta
from itertools import islice, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from audit.config import Config
from audit.errors import UsageError
from audit.schedule.due import Calendar


def calendar(cron, timezone="Europe/Rome", **more):
    return Calendar.of(
        Config().override(schedule={"cron": cron, "timezone": timezone, "wait_minutes": 0} | more)
    )


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def local_ticks(cron, after, count):
    own = calendar(cron)
    return [own.local(tick) for tick in islice(own.ticks(utc(after)), count)]


def test_weekdays_are_numbered_as_in_cron():
    assert local_ticks("0 2 * * 0", "2026-06-01", 1) == ["Sun 2026-06-07 02:00 CEST"]
    assert [tick[:3] for tick in local_ticks("0 9 * * 1-5", "2026-05-31", 6)] == [
        "Mon",
        "Tue",
        "Wed",
        "Thu",
        "Fri",
        "Mon",
    ]


def test_day_and_weekday_are_alternatives():
    assert [tick[:14] for tick in local_ticks("0 0 3 * 1", "2026-06-02", 2)] == [
        "Wed 2026-06-03",
        "Mon 2026-06-08",
    ]


def test_a_time_that_the_clocks_skip_comes_right_after_the_change():
    assert local_ticks("30 2 * * *", "2026-03-28T12:00", 2) == [
        "Sun 2026-03-29 03:00 CEST",
        "Mon 2026-03-30 02:30 CEST",
    ]


def test_a_time_that_the_clocks_repeat_comes_once():
    assert local_ticks("30 2 * * *", "2026-10-24T12:00", 2) == [
        "Sun 2026-10-25 02:30 CEST",
        "Mon 2026-10-26 02:30 CET",
    ]
    assert local_ticks("30 2 * * *", "2026-10-25T01:10", 1) == ["Mon 2026-10-26 02:30 CET"]


def test_a_window_waits_for_late_rows():
    daily = calendar("0 0 * * *", "UTC", wait_minutes=90)
    assert list(daily.due(utc("2026-06-01"), utc("2026-06-02T01:29"))) == []
    assert [each.end for each in daily.due(utc("2026-06-01"), utc("2026-06-02T01:30"))] == [utc("2026-06-02")]
    assert daily.next_due(utc("2026-06-02T00:10")) == utc("2026-06-02T01:30")


def test_a_new_audit_begins_with_the_latest_window_or_at_its_start():
    now = utc("2026-06-10T12:00")
    [latest] = calendar("@daily", "UTC").due(None, now)
    assert (latest.start, latest.end) == (utc("2026-06-09"), utc("2026-06-10"))
    windows = list(calendar("@daily", start="2026-06-07").due(None, now))
    assert [each.start for each in windows] == [utc(f"2026-06-0{day}T22:00") for day in (6, 7, 8)]


@given(
    cron=st.sampled_from(["30 2 * * *", "0,30 1-3 * * *", "0 * * * *", "*/20 2 * * *", "0 0 * * *"]),
    change=st.sampled_from(
        [
            ("Europe/Rome", "2026-03-29T01:00"),
            ("Europe/Rome", "2026-10-25T01:00"),
            ("America/Santiago", "2026-09-06T04:00"),
            ("Australia/Lord_Howe", "2026-04-04T15:00"),
        ]
    ),
    visits=st.lists(st.integers(-180, 180), min_size=1, max_size=12),
)
def test_windows_are_the_same_whenever_the_scheduler_looks(cron, change, visits):
    own, moment = calendar(cron, change[0]), utc(change[1])
    end = moment + timedelta(days=2)
    windows = []
    for now in [*(moment + timedelta(minutes=minutes) for minutes in sorted(visits)), end]:
        windows += own.due(windows[-1].end if windows else None, now)
        assert windows[-1].end <= now < own.next_due(now)
    assert windows == list(own.due(windows[0].start, end))
    assert all(first.start < first.end == second.start for first, second in pairwise(windows))


def test_a_schedule_is_echoed_in_words_with_its_next_three_times():
    assert calendar("0 2 * * 1", wait_minutes=60).in_words(utc("2026-10-15")) == (
        "A window ends at 02:00 on Monday (Europe/Rome) and is audited 60 minutes later. "
        "Next: Mon 2026-10-19 02:00 CEST; Mon 2026-10-26 02:00 CET; Mon 2026-11-02 02:00 CET."
    )


@pytest.mark.parametrize(
    ("cron", "zone", "cause"),
    [
        ("0 2 * *", "UTC", "4 fields"),
        ("0 0 2 * * 1", "UTC", "6 fields"),
        ("61 2 * * *", "UTC", "bad minute"),
        ("0 0 30 2 *", "UTC", "bad day-of-month"),
        ("0 2 * * 1", "Europe/Atlantis", "not a time zone"),
        (None, "UTC", "has no schedule"),
    ],
)
def test_a_bad_schedule_is_refused_with_its_cause(cron, zone, cause):
    with pytest.raises(UsageError, match=cause):
        calendar(cron, zone)


def test_a_schedule_that_starts_later_announces_no_window_before_its_start():
    later, now = calendar("0 0 * * *", "UTC", start="2030-01-01T00:00:00"), utc("2026-06-01T12:00")
    assert later.next_due(now) == utc("2030-01-02T00:00")
    assert "Next: Wed 2030-01-02 00:00 UTC" in later.in_words(now)
