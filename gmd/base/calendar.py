"""When deadlines fall, and the few ways a host may write a date or a time."""

import re
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from dateutil import rrule, tz
from dateutil.parser import isoparse

from gmd.base.language import tr
from gmd.base.suggestions import closest

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

_TIME = re.compile(r"(\d{1,2})[:.](\d\d)(?::00)?")
_DOTTED_DATE = re.compile(r"(\d{1,2})\.(\d{1,2})\.(\d{4})")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_ISO_WITH_OFFSET = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?(Z|[+-]\d\d:\d\d)")


@dataclass(frozen=True)
class Calendar:
    zone: tzinfo
    deadline: timedelta  # on the wall clock, from the start of a playing day; 24 hours is its end
    weekdays: tuple[int, ...]
    country: str
    days_off: frozenset[date]
    min_day: timedelta

    def plays_on(self, day: date) -> bool:
        return (
            day.weekday() in self.weekdays
            and day not in self.days_off
            and day not in holidays_of(self.country)
        )

    def deadline_on(self, day: date) -> datetime:
        return in_zone(datetime.combine(day, time()) + self.deadline, self.zone)

    def day_of(self, deadline: datetime) -> date:
        """The playing day that a deadline ends."""
        ends_at_midnight = self.deadline == timedelta(days=1)
        return (deadline - timedelta(seconds=ends_at_midnight)).astimezone(self.zone).date()

    def next_deadline(self, opened: datetime) -> datetime:
        """The deadline of a day that opens at this moment."""
        yesterday = opened.astimezone(self.zone).date() - timedelta(days=1)
        days = (
            start.date() for start in rrule.rrule(rrule.DAILY, dtstart=yesterday, byweekday=self.weekdays)
        )
        deadlines = (self.deadline_on(day) for day in days if self.plays_on(day))
        return next(
            deadline for deadline in deadlines if deadline > opened and deadline - opened >= self.min_day
        )


@cache
def holidays_of(country: str) -> Container[date]:
    """Raises `ValueError` for an unknown country."""
    if not country:
        return frozenset()
    import holidays

    if country not in holidays.registry.EntityLoader.get_country_codes():
        raise ValueError(
            tr(
                'no holidays are known for "{country}"; give a country code such as "RU", or "" for none',
                country=country,
            )
        )
    return holidays.country_holidays(country)


def zone_named(name: str) -> tzinfo:
    # Not dateutil's zones: version 2.9 reads a slim zone file as UTC.
    if re.fullmatch(r"UTC|[A-Za-z_]+(/[A-Za-z0-9_+-]+)+", name):
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            return ZoneInfo(name)
    guess = closest(name, sorted(available_timezones())) if "/" in name else None
    advice = tr('did you mean "{word}"?', word=guess) if guess else tr('write it like "Europe/Moscow"')
    raise ValueError(tr('"{name}" is not the name of a time zone; {advice}', name=name, advice=advice))


def in_zone(wall: datetime, zone: tzinfo) -> datetime:
    """A wall-clock time in UTC. One that a clock change skips or repeats takes the later reading."""
    local = wall.replace(tzinfo=zone)
    if not tz.datetime_exists(local):
        local = tz.resolve_imaginary(local)
    elif tz.datetime_ambiguous(local):
        local = local.replace(fold=1)
    return local.astimezone(UTC)


def read_time(text: str) -> timedelta:
    """Read "9:00", "23.00" or "24:00"."""
    if found := _TIME.fullmatch(text.strip()):
        since_midnight = timedelta(hours=int(found[1]), minutes=int(found[2]))
        if int(found[2]) < 60 and since_midnight <= timedelta(days=1):
            return since_midnight
    raise ValueError(tr('"{text}" is not a time of day; write it like "23:00"', text=text))


def read_date(text: str) -> date:
    """Read "2027-04-03" or "03.04.2027". Any other form leaves day and month in doubt."""
    text = text.strip()
    try:
        if _ISO_DATE.fullmatch(text):
            return isoparse(text).date()
        if found := _DOTTED_DATE.fullmatch(text):
            return date(int(found[3]), int(found[2]), int(found[1]))
    except ValueError:
        pass
    raise ValueError(tr('"{text}" is not a date; write it like 2027-04-03 or 03.04.2027', text=text))


def read_moment(text: str, zone: tzinfo) -> datetime:
    """Read a date and a time, in the given zone unless it states its own offset."""
    text = text.strip()
    if _ISO_WITH_OFFSET.fullmatch(text):
        return isoparse(text).astimezone(UTC)
    parts = re.split(r"[T,\s]+", text)
    if len(parts) != 2:
        raise ValueError(tr('"{text}" is not a date and time; write it like "2027-04-03 18:00"', text=text))
    return in_zone(datetime.combine(read_date(parts[0]), time()) + read_time(parts[1]), zone)
