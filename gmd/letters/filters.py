"""The filters that templates may use, in a game's language and time zone."""

from collections.abc import Callable, Iterable
from datetime import date, datetime

from babel import Locale
from babel.dates import format_date, get_timezone_location, parse_pattern
from babel.lists import format_list
from markupsafe import Markup, escape

from gmd.base.calendar import zone_named
from gmd.letters.game_info import GameInfo
from gmd.letters.glossary import capitalized
from gmd.letters.markup import one_stop
from gmd.rules.events import Event

_CLDR_ORDER = ("one", "few", "many")


def filters_for(game: GameInfo) -> dict[str, Callable[..., object]]:
    locale, zone = Locale.parse(game.language), zone_named(game.timezone)
    names = {spelt for term in game.glossary.terms.values() for spelt in (term.name, escape(term.name))}

    def moment(at: datetime, pattern: str) -> str:
        return parse_pattern(pattern).apply(at.astimezone(zone), locale)

    def zone_name(at: datetime) -> str:
        """Such as "Москва, UTC+3"."""
        if "/" not in game.timezone:
            return game.timezone
        offset = f"{at.astimezone(zone):%z}"
        minutes = f":{offset[3:]}" if int(offset[3:]) else ""
        city = get_timezone_location(game.timezone, locale=locale, return_city=True)
        return f"{city}, UTC{offset[0]}{int(offset[1:3])}{minutes}"

    def day(day: date, pattern: str) -> str:
        return format_date(day, pattern, locale=locale)

    def plural(count: int, *forms: str) -> str:
        """The count with its noun. The forms are CLDR's one, few and many, or just one and other."""
        category = locale.plural_form(count)
        return f"{count} {forms[_CLDR_ORDER.index(category) if category in _CLDR_ORDER else -1]}"

    def listed(items: Iterable[object]) -> Markup:
        return Markup(format_list([escape(item) for item in items], locale=locale))

    def lower(text: str) -> str:
        """A name of the host's keeps its capitals."""
        return text if text in names else text.lower()

    def sentence(text: object) -> Markup:
        """For a page of its own layout. In a letter every block is treated so."""
        return Markup(one_stop(escape(text)))

    def kinds(events: Iterable[Event], *names: str) -> list[Event]:
        return [event for event in events if type(event).__name__ in names]

    own = (moment, plural, listed, lower, sentence, kinds)
    return {f.__name__: f for f in own} | {"zone": zone_name, "date": day, "capitalize": capitalized}
