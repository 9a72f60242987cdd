"""A post's time as phpBB prints it, in any of its Russian and English formats."""

import re
from datetime import date, datetime, time, timedelta, tzinfo

_MONTHS = {
    name: number
    for names in (
        "jan feb mar apr may jun jul aug sep oct nov dec",
        "янв фев мар апр май июн июл авг сен окт ноя дек",
    )
    for number, name in enumerate(names.split(), 1)
} | {"мая": 5}
_DAYS_BACK = {"today": 0, "сегодня": 0, "yesterday": 1, "вчера": 1}
_CLOCK = re.compile(r"\b(\d{1,2}):(\d\d)(?::\d\d)? ?(am|pm)?\b", re.IGNORECASE)
_AGO = re.compile(r"(?:(\d{1,2})|less than a|менее) (?:minutes? ago|минут[уы]? назад)")


def is_time(shown: str) -> bool:
    return bool(_CLOCK.search(shown) or _AGO.fullmatch(shown))


def age(shown: str) -> timedelta | None:
    """Of a post that is dated like "5 minutes ago"."""
    ago = _AGO.fullmatch(shown)
    return timedelta(minutes=int(ago[1] or 0)) if ago else None


def moment(shown: str, zone: tzinfo, now: datetime) -> datetime | None:
    """To the minute."""
    clock = _CLOCK.search(shown)
    if clock is None:
        return None
    hour, half = int(clock[1]), (clock[3] or "").lower()
    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)
    rest = _CLOCK.sub("", shown).lower().strip(" ,")
    try:
        hands = time(hour, int(clock[2]), tzinfo=zone)
        if rest not in _DAYS_BACK:
            return datetime.combine(_date(rest), hands)
    except ValueError:
        return None
    at = datetime.combine(now.astimezone(zone).date() - timedelta(days=_DAYS_BACK[rest]), hands)
    # An hour that has not come yet means a copy made before midnight.
    return at - timedelta(days=1) if at > now + timedelta(hours=1) else at


def _date(shown: str) -> date:
    numbers = [int(number) for number in re.findall(r"\d{1,4}", shown)]
    months = [_MONTHS[word[:3]] for word in re.findall(r"[^\W\d]+", shown) if word[:3] in _MONTHS]
    if months:
        (month,), (day, year) = months, numbers
    elif re.search(r"\d{4}-\d", shown):
        year, month, day = numbers
    elif re.search(r"\d\.\d+\.\d", shown):
        day, month, year = numbers
    else:
        raise ValueError(shown)  # 03/04/2026 may be either of two days
    return date(year + 2000 if year < 100 else year, month, day)
