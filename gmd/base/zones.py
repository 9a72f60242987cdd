"""Time zones as a host knows them: by a city, in his language."""

import warnings
from contextlib import suppress
from functools import cache
from zoneinfo import available_timezones

from babel.core import get_global
from babel.dates import get_timezone_location
from tzlocal import get_localzone_name

from gmd.base.calendar import holidays_of, zone_named
from gmd.base.language import LANGUAGES, current_language, tr

_CONTINENTS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")
_OTHER_NAMES = {  # by the hours from Moscow, and the large cities that have no zone of their own
    "Europe/Kaliningrad": "мск-1",
    "Europe/Moscow": "мск, msk, санкт-петербург, петербург, питер, спб, казань, нижний новгород, "
    "ростов-на-дону, ростов, краснодар, воронеж",
    "Europe/Samara": "мск+1, тольятти, ижевск",
    "Asia/Yekaterinburg": "мск+2, челябинск, уфа, пермь, тюмень",
    "Asia/Omsk": "мск+3",
    "Asia/Krasnoyarsk": "мск+4",
    "Asia/Irkutsk": "мск+5",
    "Asia/Yakutsk": "мск+6",
    "Asia/Vladivostok": "мск+7, хабаровск",
    "Asia/Magadan": "мск+8",
    "Asia/Kamchatka": "мск+9",
}
_ALSO_KNOWN = {name: zone for zone, names in _OTHER_NAMES.items() for name in names.split(", ")}


def guess_zone() -> str:
    """This machine's. A server kept in UTC says nothing of the players, so Russian then means Moscow."""
    with suppress(LookupError, ValueError, OSError), warnings.catch_warnings(action="ignore"):
        if (name := get_localzone_name() or "").startswith(_CONTINENTS):
            zone_named(name)
            return name
    return "Europe/Moscow" if current_language() == "ru" else "UTC"


def city_of(zone: str, language: str = "") -> str:
    if not zone.startswith(_CONTINENTS):
        return zone
    return get_timezone_location(zone_named(zone), locale=language or current_language(), return_city=True)


@cache
def cities(language: str) -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() if zone.startswith(_CONTINENTS))
    return {city_of(zone, language): zone for zone in zones}


def read_zone(text: str) -> str:
    """From a city in either language, or a zone's own name. Raises `ValueError`."""
    wanted = _fold(text)
    if wanted in _ALSO_KNOWN:
        return _ALSO_KNOWN[wanted]
    for zone in ("UTC", *available_timezones()):
        if _fold(zone) == wanted and (zone == "UTC" or zone.startswith(_CONTINENTS)):
            return zone
    for language in LANGUAGES:
        if found := [zone for city, zone in cities(language).items() if _fold(city) == wanted]:
            return found[0]
    raise ValueError(
        tr('No time zone is named after "{text}". Try a large city with the same time.', text=text)
    )


def country_of(zone: str) -> str:
    """Whose holidays to keep; "" if that is not known."""
    names = (zone, get_global("zone_aliases").get(zone, zone))
    country = next(filter(None, map(get_global("zone_territories").get, names)), "")
    try:
        holidays_of(country)
    except ValueError:
        return ""
    return str(country)


def _fold(name: str) -> str:
    return name.casefold().replace("ё", "е").replace("_", " ")
