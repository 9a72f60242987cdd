"""Renders templates, the host's own before the built-in ones."""

import logging
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

from jinja2 import Environment, StrictUndefined, UndefinedError
from markupsafe import Markup, escape

from gmd.base.marks import CLOSING, OPENING
from gmd.letters.compiled import bytecode_cache
from gmd.letters.filters import filters_for
from gmd.letters.fitting import MAX_HTML_BYTES, shortened, size_of
from gmd.letters.game_info import GameInfo
from gmd.letters.loader import PHRASEBOOKS as PHRASEBOOKS
from gmd.letters.loader import Loader
from gmd.letters.markup import PLAIN, Block, blocks, to_html, unframed
from gmd.letters.mended_nicks import in_view, with_nicks
from gmd.rules.events import Event
from gmd.rules.orders import Order

log = logging.getLogger(__name__)

FEW_LINKS = 3
WHOLE_LETTER = "letter.txt"
_SHORTENED = "<!--shortened-->"

T = TypeVar("T")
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
        self._loader = Loader(game_info, overrides)
        self._has = cache(self._loader.has)
        self._nicks: Mapping[str, str] = {}
        self.environment = Environment(
            loader=self._loader,
            autoescape=True,
            undefined=StrictUndefined,
            auto_reload=False,
            bytecode_cache=bytecode_cache(),
        )
        self.environment.globals.update(
            agree=game_info.glossary.agree,
            example=Order,
            game=game_info,
            say=lambda note: self._say(note),  # looked up late, so that a test can listen in
            tell=self._tell,
            result=self._result,
        )
        self.environment.filters.update(filters_for(game_info))

    def with_nicks(self, mended: Mapping[str, str]) -> Self:
        """One that prints these nicks in place of the dealt ones, which are their keys."""
        if mended == self._nicks:
            return self
        renderer = copy(self)
        renderer._nicks = mended
        return renderer

    def shown(self, value: T) -> T:
        """Any view or part of one, with the nicks that this renderer prints."""
        return with_nicks(value, self._nicks) if self._nicks else value

    def markup(self, template: str, **view: object) -> str:
        view = in_view(view, self._nicks) if self._nicks else view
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
        views = [(template, dict(view)) for template, view in parts]
        while True:
            body = self._joined(views)
            page = self._framed(body)
            if (excess := size_of(page.html) - MAX_HTML_BYTES) <= 0:
                return page
            if not any(self._thin_the_links(view) for _, view in views):
                return replace(page, html=self._framed(shortened(body, excess, self._left_out)).html)

    def text(self, template: str, **view: object) -> str:
        """For a terminal: no subject and no frame."""
        return PLAIN.write(list(blocks(self.markup(template, **view))))

    def macros(self, template: str) -> dict[str, Callable[..., Markup]]:
        return vars(self.environment.get_template(template).module)

    def sentence_for(self, event: Event, book: str) -> Callable[..., Markup]:
        """The macro that tells an event, from "events" or "results". A ruleset may have its own of each."""
        kind = type(event).__name__
        for name in (f"{self.game_info.ruleset}-{book}.j2", f"{book}.j2"):
            if self._has(name) and (sentence := self.macros(name).get(kind)):
                return sentence
        raise UndefinedError(f"{book}.j2 has no macro {kind}")

    def _joined(self, parts: Sequence[Part]) -> list[Block]:
        """A paragraph that an earlier part has, such as the deadline, is not said again."""
        joined, *others = (list(blocks(self.markup(template, **view))) for template, view in parts)
        if not others:
            return joined
        if "report" in dict(parts):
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
        if (book := self._loader.phrasebook_of.get(note.code)) is None:
            raise UndefinedError(f"no phrasebook has the macro {note.code}")
        return self.macros(book)[note.code](**note.facts)

    def _tell(self, event: Event, cast: Any = None) -> Markup:
        """An event in the third person; with a cast, for the host, each nick has its role beside it."""
        return self.sentence_for(event, "events")(event, cast).strip()

    def _result(self, event: Event) -> Markup:
        """A private event, told to the one it concerns."""
        return self.sentence_for(event, "results")(event).strip()


@cache
def renderer_for(game_info: GameInfo, overrides: Path | None = None) -> Renderer:
    return Renderer(game_info, overrides)
