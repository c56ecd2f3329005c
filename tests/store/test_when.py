"""The day that a game belongs to, and the time on the clock when it began."""

import time
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from scorekeeper.when import When, is_this_evening

FRIDAY = date(2025, 3, 14)
JUNE = date(2025, 6, 20)


def at(clock):
    return When.at(datetime.fromisoformat(clock).astimezone())


def on_the_clock(when):
    return f"{when.moment.astimezone():%Y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("clock", "day"),
    [
        ("2025-03-14 23:59", "2025-03-14"),
        ("2025-03-15 00:00", "2025-03-14"),
        ("2025-03-15 05:59", "2025-03-14"),
        ("2025-03-15 06:00", "2025-03-15"),
        ("2025-01-01 01:00", "2024-12-31"),
    ],
)
def test_a_night_runs_until_six_in_the_morning(clock, day):
    assert str(at(clock).day) == day


@pytest.mark.parametrize("hours", [-11, 13])
def test_a_moment_with_a_zone_belongs_to_the_night_of_that_zone(hours):
    zone = timezone(timedelta(hours=hours))
    assert When.at(datetime(2025, 3, 14, 6, 0, tzinfo=zone)).day == FRIDAY
    assert When.at(datetime(2025, 3, 15, 5, 59, tzinfo=zone)).day == FRIDAY


@pytest.mark.parametrize(
    ("clock", "moved"),
    [("2025-03-14 20:15", "2025-06-20 20:15"), ("2025-03-15 00:30", "2025-06-21 00:30")],
)
def test_a_game_moved_to_another_night_keeps_its_time(clock, moved):
    when = at(clock).moved_to(JUNE)
    assert (when.day, on_the_clock(when)) == (JUNE, moved)


@pytest.mark.linux
def test_a_game_moved_into_summer_time_keeps_its_time(monkeypatch, request):
    request.addfinalizer(lambda: (monkeypatch.undo(), time.tzset()))
    monkeypatch.setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0")
    time.tzset()
    moved = at("2025-03-14 20:15").moved_to(JUNE)
    assert moved.started == datetime(2025, 6, 20, 19, 15, tzinfo=UTC)


def test_a_game_with_no_time_gains_none_by_being_moved():
    assert When(FRIDAY).moved_to(JUNE) == When(JUNE)


def test_a_game_with_no_time_comes_between_those_of_the_morning_and_the_afternoon():
    assert at("2025-03-14 11:59").moment < When(FRIDAY).moment < at("2025-03-14 12:01").moment


def test_two_dates_agree_as_far_as_both_say():
    evening = at("2025-03-14 20:15")
    assert evening.is_same_as(When(FRIDAY))
    assert When(FRIDAY).is_same_as(evening)
    assert evening.is_same_as(When(date(2025, 3, 15), evening.started))
    assert not evening.is_same_as(at("2025-03-14 20:16"))
    assert not evening.is_same_as(When(JUNE))


@pytest.mark.parametrize(("said", "taken"), [(12, 14), (13, 13), (15, 15), (16, 14)])
def test_a_day_that_is_over_a_day_from_the_start_is_ignored(said, taken):
    started = datetime(2025, 3, 14, 20, tzinfo=UTC)
    assert When(FRIDAY, started).on(date(2025, 3, said)) == When(date(2025, 3, taken), started)


@pytest.mark.parametrize(
    ("clock", "has_a_time"), [("00:00", False), ("12:00", False), ("12:01", True)]
)
def test_in_an_old_format_midnight_and_noon_are_no_time_at_all(clock, has_a_time):
    moment = datetime.fromisoformat(f"2025-03-14 {clock}").astimezone()
    assert When.before_format_3(moment) == When(FRIDAY, moment if has_a_time else None)


@pytest.mark.parametrize(
    ("then", "now", "is_still_on"),
    [
        ("14 06:00", "15 05:59", True),
        ("14 05:59", "14 20:00", False),
        ("14 23:00", "15 06:00", False),
        ("15 05:00", "15 06:59", True),
        ("15 05:00", "15 07:00", False),
    ],
)
def test_an_evening_ends_at_daybreak_but_for_the_last_two_hours(
    monkeypatch, then, now, is_still_on
):
    class Stopped(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.fromisoformat(f"2025-03-{now}").astimezone(tz)

    monkeypatch.setattr("scorekeeper.when.datetime", Stopped)
    assert is_this_evening(at(f"2025-03-{then}").started) == is_still_on
