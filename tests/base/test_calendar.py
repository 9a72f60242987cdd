import zoneinfo
from datetime import UTC, date, datetime, timedelta

import pytest
from dateutil import tz

from gmd.base.calendar import Calendar, read_date, read_moment, read_time, zone_named


def calendar(zone="Europe/Moscow", deadline="23:00", days=range(5), country="", days_off=(), min_hours=8):
    return Calendar(
        zone_named(zone),
        read_time(deadline),
        tuple(days),
        country,
        frozenset(days_off),
        timedelta(hours=min_hours),
    )


@pytest.mark.parametrize(
    ("settings", "opened", "deadline"),
    [
        ({}, "2027-02-01T15:00+03:00", "2027-02-01T23:00+03:00"),
        ({}, "2027-02-01T15:00:01+03:00", "2027-02-02T23:00+03:00"),
        ({"min_hours": 0}, "2027-02-01T23:00+03:00", "2027-02-02T23:00+03:00"),
        ({}, "2027-02-05T23:05+03:00", "2027-02-08T23:00+03:00"),
        ({"days_off": [date(2027, 2, 8)]}, "2027-02-05T23:05+03:00", "2027-02-09T23:00+03:00"),
        ({"country": "RU"}, "2026-12-30T23:05+03:00", "2027-01-11T23:00+03:00"),
        ({"deadline": "24:00"}, "2027-02-05T00:05+03:00", "2027-02-06T00:00+03:00"),
        ({"deadline": "00:00"}, "2027-02-05T00:05+03:00", "2027-02-08T00:00+03:00"),
        ({"zone": "Europe/Berlin"}, "2027-03-26T23:05+01:00", "2027-03-29T23:00+02:00"),
        ({"zone": "Europe/Berlin"}, "2027-10-29T23:05+02:00", "2027-11-01T23:00+01:00"),
        # A deadline that the clock change skips, and one that it repeats.
        (
            {"zone": "Europe/Berlin", "deadline": "2:30", "days": [6]},
            "2027-03-27T12:00Z",
            "2027-03-28T03:30+02:00",
        ),
        (
            {"zone": "Europe/Berlin", "deadline": "2:30", "days": [6]},
            "2027-10-30T12:00Z",
            "2027-10-31T02:30+01:00",
        ),
        # Eight hours on the wall clock, but seven in fact.
        (
            {"zone": "Europe/Berlin", "deadline": "9:00", "days": range(7)},
            "2027-03-28T00:00Z",
            "2027-03-29T07:00Z",
        ),
    ],
)
def test_the_next_deadline(settings, opened, deadline):
    found = calendar(**settings).next_deadline(datetime.fromisoformat(opened))
    assert found == datetime.fromisoformat(deadline)


def test_a_midnight_deadline_belongs_to_the_day_it_ends():
    ending = calendar(deadline="24:00")
    assert ending.day_of(ending.deadline_on(date(2027, 2, 5))) == date(2027, 2, 5)


@pytest.mark.parametrize("text", ["2027-04-03", "03.04.2027", "3.4.2027"])
def test_dates(text):
    assert read_date(text) == date(2027, 4, 3)


@pytest.mark.parametrize(
    "text", ["2027-04-03 18:00", "03.04.2027, 18.00", "2027-04-03T18:00:00", "2027-04-03T15:00Z"]
)
def test_moments(text):
    assert read_moment(text, zone_named("Europe/Moscow")) == datetime(2027, 4, 3, 15, tzinfo=UTC)


@pytest.mark.parametrize(
    ("read", "text"),
    [
        *((read_date, text) for text in ("03/04/2027", "18.00", "2027-02-30", "03.04.27")),
        *((read_time, text) for text in ("24:01", "9", "12:60", "9 pm")),
        *((zone_named, text) for text in ("UTC+3", "MSK", "", "Europe/Moskva", "../../etc/passwd")),
    ],
)
def test_doubtful_forms_are_refused(read, text):
    with pytest.raises(ValueError, match="is not"):
        read(text)


def test_a_machine_with_only_slim_zone_files_keeps_summer_time(monkeypatch):
    """Windows is one: it has only the tzdata package, whose files list no changes after the 1990s."""
    monkeypatch.setattr(tz, "gettz", lambda name: UTC)  # what dateutil 2.9 makes of such a file
    zoneinfo.reset_tzpath([])
    try:
        assert read_moment("2027-07-01 12:00", zone_named("Europe/Oslo")).hour == 10
    finally:
        zoneinfo.reset_tzpath()
