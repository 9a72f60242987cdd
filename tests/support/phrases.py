"""Tells what a letter or a terminal's text means, so that a test need not quote its wording.

Every use of a phrase or of an event's sentence is noted as it is rendered, and then looked for in the text.
"""

from collections import defaultdict
from functools import cache

from jinja2.runtime import Macro

from gmd.base.marks import CLOSING
from gmd.letters.game_info import GameInfo
from gmd.letters.markup import BBCODE, PLAIN, blocks
from gmd.letters.renderer import PHRASEBOOKS, Renderer, renderer_for
from gmd.rules.events import Event, Tallied

_BOOKS = (*PHRASEBOOKS, "events.j2", "results.j2")  # by the end of the name: a ruleset may have its own

_uses = defaultdict(list)  # by macro: the arguments and the markup of each use
_pages = []  # the text, the renderer and the parts of each letter
_invoke, _joined_page = Macro._invoke, Renderer.joined_page


def _noting_invoke(macro, arguments, autoescape):
    markup = _invoke(macro, arguments, autoescape)
    if (macro._func.__globals__["name"] or "").endswith(_BOOKS):
        _uses[macro.name].append((dict(zip(macro.arguments, arguments, strict=False)), markup))
    return markup


def _noting_joined_page(renderer, *parts):
    page = _joined_page(renderer, *parts)
    _pages.append((page.text, renderer, parts))
    return page


Macro._invoke, Renderer.joined_page = _noting_invoke, _noting_joined_page


def forget():
    _uses.clear()
    _pages.clear()


@cache
def _arguments_by_phrase():
    books = map(renderer_for(GameInfo("", "classic", "ru")).macros, PHRASEBOOKS)
    return {name: set(it.arguments) for book in books for name, it in book.items() if isinstance(it, Macro)}


def _uses_in(text, macro):
    words = " ".join(text.split())
    for arguments, markup in _uses[macro]:
        if any(_holds(words, str(markup), dialect) for dialect in (PLAIN, BBCODE)):
            yield arguments


def _holds(words, markup, dialect):
    lines = (" ".join(dialect.write(list(blocks(line))).split()) for line in markup.split("<hr>"))
    return (lines := list(filter(None, lines))) and all(line in words for line in lines)


def says(text, code, /, **facts):
    return Text(text).says(code, **facts)


class Meaning:
    """For anything with a `text`. A misspelt name is an error, so that a `not` cannot pass by mistake."""

    def facts(self, code):
        """What each use of this phrase was given."""
        assert code in _arguments_by_phrase(), f"there is no phrase {code}"
        return list(_uses_in(self.text, code))

    def says(self, code, /, **facts):
        """Whether it holds this phrase, such as `says("late")` or `says("undelivered", nick="Кот")`."""
        uses = self.facts(code)
        assert facts.keys() <= _arguments_by_phrase()[code], f"{code} is not given all of {list(facts)}"
        return any(all(use[name] == facts[name] for name in facts) for use in uses)

    def events(self, kind):
        """The events of this class that it tells, in the third person or as a player's own result."""
        assert issubclass(kind, Event)
        told = [next(iter(use.values())) for use in _uses_in(self.text, kind.__name__)]
        return [event for place, event in enumerate(told) if event not in told[:place]]

    def tells(self, kind, /, **fields):
        """Whether it tells such an event, as in `tells(Died, nick="Вера")`."""
        assert fields.keys() <= kind.__dataclass_fields__.keys(), f"{kind} has not all of {list(fields)}"
        return any(all(getattr(told, name) == fields[name] for name in fields) for told in self.events(kind))

    @property
    def votes(self):
        """By target, the voters in the last count that it shows."""
        count = [*_uses_in(self.text, Tallied.__name__)][-1]["e"]
        return {row.target: list(row.voters) for row in count.final_rows or count.rows}

    @property
    def view(self):
        """What the letter's templates were given."""
        return {name: value for _, view in self._written()[2] for name, value in view.items()}

    def shows(self, name):
        """Whether the letter would read otherwise with this part of its view empty or false."""
        text, renderer, parts = self._written()
        empty = {name: type(self.view[name])()}
        return _joined_page(renderer, *((template, view | empty) for template, view in parts)).text != text

    def _written(self):
        """A postscript may have been added since, above the closing mark."""
        found = [page for page in _pages if self.text.startswith(page[0].rpartition(CLOSING)[0])]
        assert found, "this is not a letter that was written in this test"
        return max(reversed(found), key=lambda page: len(page[0]))


class Text(str, Meaning):
    """What a command printed, or a post on a forum."""

    @property
    def text(self):
        return self
