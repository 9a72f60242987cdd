"""Renders templates, the host's own before the built-in ones."""

import logging
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from babel import Locale
from babel.dates import format_date, get_timezone_location, parse_pattern
from babel.lists import format_list
from jinja2 import Environment, FileSystemLoader, StrictUndefined, UndefinedError
from markupsafe import Markup, escape

from gmd.base.calendar import zone_named
from gmd.base.marks import CLOSING, OPENING
from gmd.base.resources import resource
from gmd.letters.fitting import MAX_HTML_BYTES, shortened, size_of
from gmd.letters.game_info import GameInfo
from gmd.letters.markup import PLAIN, Block, blocks, to_html, unframed
from gmd.rules.events import Event
from gmd.rules.orders import Order

log = logging.getLogger(__name__)

PHRASEBOOKS = ("notes.j2", "desk.j2", "alerts.j2", "doubts.j2", "delivery.j2", "restore.j2", "rulings.j2")
FEW_LINKS = 3
WHOLE_LETTER = "letter.txt"
_SHORTENED = "<!--shortened-->"
_CLDR_ORDER = ("one", "few", "many")

Part = tuple[str, Mapping[str, object]]  # a template and its view


class Note:
    """Something to say: the name of a macro in a phrasebook, and its arguments."""

    def __init__(self, code: str, /, **facts: object) -> None:
        self.code = code
        self.facts = facts


@dataclass(frozen=True, slots=True)
class Page:
    subject: str
    text: str
    html: str

    @property
    def attachments(self) -> dict[str, str]:
        """The whole text as a file, if the HTML had to leave some of it out."""
        return {WHOLE_LETTER: self.text} if _SHORTENED in self.html else {}


class Renderer:
    def __init__(self, game_info: GameInfo, overrides: Path | None = None, *, forgiving: bool = True) -> None:
        """With `forgiving`, a host's template that fails gives way to the built-in one."""
        self.game_info = game_info
        self._fallback = renderer_for(game_info) if overrides and forgiving else None
        self._locale = Locale.parse(game_info.language)
        self._zone = zone_named(game_info.timezone)
        roots = [root for root in (overrides, resource("templates")) if root]
        self.environment = Environment(
            loader=FileSystemLoader(
                [path for root in roots for path in (root / game_info.language, root)], "utf-8-sig"
            ),
            autoescape=True,
            undefined=StrictUndefined,
            auto_reload=False,
        )
        self.environment.globals.update(
            example=Order, game=game_info, say=self._say, tell=self._tell, result=self._result
        )
        self.environment.filters.update(
            kinds=_kinds,
            moment=self._moment,
            zone=self._zone_name,
            date=self._date,
            plural=self._plural,
            listed=self._listed,
        )

    def markup(self, template: str, **view: object) -> str:
        try:
            return self.environment.get_template(f"{template}.j2").render(view)
        except Exception as error:
            if self._fallback is None:
                raise
            # Only the type: the message could quote a secret.
            log.error("your templates failed on %s (%s); run `gmd check`", template, type(error).__name__)
            return self._fallback.markup(template, **view)

    def page(self, template: str, **view: object) -> Page:
        return self.joined_page((template, view))

    def joined_page(self, *parts: Part) -> Page:
        """One letter from one template or more, with the first one's subject and the links at its end."""
        views = {template: dict(view) for template, view in parts}
        while True:
            body = self._joined(views)
            page = self._framed(body)
            if (excess := size_of(page.html) - MAX_HTML_BYTES) <= 0:
                return page
            if not any(self._thin_the_links(view) for view in views.values()):
                return replace(page, html=self._framed(shortened(body, excess, self._left_out)).html)

    def text(self, template: str, **view: object) -> str:
        """For a terminal: no subject and no frame."""
        return PLAIN.write(list(blocks(self.markup(template, **view))))

    def macros(self, template: str) -> dict[str, Callable[..., Markup]]:
        return vars(self.environment.get_template(template).module)

    def _joined(self, views: Mapping[str, Mapping[str, object]]) -> list[Block]:
        """A paragraph that an earlier part has, such as the deadline, is not said again."""
        joined, *others = (list(blocks(self.markup(template, **view))) for template, view in views.items())
        if not others:
            return joined
        if "report" in views:
            for apart, together in self._words["with_the_report"].items():
                joined = [replace(block, html=block.html.replace(apart, together)) for block in joined]
        for body in others:
            said = {block for block in joined if block.tag in ("p", "small")}
            joined += [block for block in body if block.tag != "title" and block not in said]
        return sorted(joined, key=lambda block: block.tag == "nav")

    @cached_property
    def _words(self) -> dict[str, Any]:
        try:
            return self.macros("joining.j2")
        except Exception:
            if self._fallback is None:
                raise
            return self._fallback._words

    def _framed(self, body: list[Block]) -> Page:
        game = self.game_info
        title = next((PLAIN.inline(block.html) for block in body if block.tag == "title"), game.name)
        subject = f"[{game.tag}] {title}"
        name = escape(unframed(" ".join(game.name.split())))
        framed = [Block("small", f"{OPENING} · {name}"), *body, Block("small", CLOSING)]
        return Page(subject, PLAIN.write(framed) + "\n", to_html(framed, game.language, subject))

    def _thin_the_links(self, view: dict[str, Any]) -> bool:
        """Replace the longest list of one-tap orders by one link, with a blank for the nick."""
        choices: dict[str, list[Order]] = view.get("choices", {})
        verb = max(choices, key=lambda verb: len(choices[verb]), default=None)
        if verb is None or len(choices[verb]) <= FEW_LINKS:
            return False
        blank = replace(choices[verb][0], target=self._words["blank_nick"])
        view["choices"] = choices | {verb: [blank, *(order for order in choices[verb] if not order.target)]}
        return True

    def _left_out(self, count: int) -> Block:
        return Block("small", f"{_SHORTENED}{self._words['left_out'](count, WHOLE_LETTER)}")

    def _say(self, note: Note) -> Markup:
        for book in PHRASEBOOKS:
            if phrase := self.macros(book).get(note.code):
                return phrase(**note.facts)
        raise UndefinedError(f"no phrasebook has the macro {note.code}")

    def _tell(self, event: Event, cast: Any = None) -> Markup:
        """An event in the third person; with a cast, for the host, each nick has its role beside it."""
        return self.macros("events.j2")[type(event).__name__](event, cast).strip()

    def _result(self, event: Event) -> Markup:
        """A private event, told to the one it concerns."""
        return self.macros("results.j2")[type(event).__name__](event).strip()

    def _moment(self, moment: datetime, pattern: str) -> str:
        return parse_pattern(pattern).apply(moment.astimezone(self._zone), self._locale)

    def _zone_name(self, moment: datetime) -> str:
        """Such as "Москва, UTC+3"."""
        name, offset = self.game_info.timezone, f"{moment.astimezone(self._zone):%z}"
        if "/" not in name:
            return name
        minutes = f":{offset[3:]}" if int(offset[3:]) else ""
        city = get_timezone_location(name, locale=self._locale, return_city=True)
        return f"{city}, UTC{offset[0]}{int(offset[1:3])}{minutes}"

    def _date(self, day: date, pattern: str) -> str:
        return format_date(day, pattern, locale=self._locale)

    def _plural(self, count: int, *forms: str) -> str:
        """The count with its noun. The forms are CLDR's one, few and many, or just one and other."""
        category = self._locale.plural_form(count)
        index = _CLDR_ORDER.index(category) if category in _CLDR_ORDER else -1
        return f"{count} {forms[index]}"

    def _listed(self, items: Iterable[object]) -> Markup:
        return Markup(format_list([escape(item) for item in items], locale=self._locale))


def _kinds(events: Iterable[Event], *names: str) -> list[Event]:
    return [event for event in events if type(event).__name__ in names]


@cache
def renderer_for(game_info: GameInfo, overrides: Path | None = None) -> Renderer:
    return Renderer(game_info, overrides)
