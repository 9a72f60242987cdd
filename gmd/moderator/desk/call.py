"""One command being carried out: its words, taken from the left, and the ways it can stop short."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from gmd.commands.arguments import NICK_CLOSES, NICK_OPENS
from gmd.letters.glossary import Named
from gmd.letters.renderer import Note
from gmd.moderator.people.roster import VISITORS
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.commands import keyword
from gmd.reading.naming.names import Names
from gmd.store.tables import Person, Standing

MAX_TEXT = 20_000
_LONGEST_NAME = 4  # words
_SEPARATORS = " \t:,—–"


class DeclinedError(Exception):
    """The command makes no sense as given. A handler raises this before it changes anything."""

    def __init__(self, code: str, /, **facts: object) -> None:
        self.note = Note(code, **facts)


class UnconfirmedError(Exception):
    def __init__(self, note: Note) -> None:
        self.note = note


@dataclass
class Call:
    s: GameTransaction
    name: str
    words: str  # as they will be run again once confirmed
    at: datetime  # when the host gave it
    confirmed: bool
    rest: str
    answers_earlier_day: bool  # it came in reply to a letter from before the current day
    nick: str = ""  # whom it turned out to be about
    day_id: int | None = None  # the day it was about, if that is not the one it was given on
    by_mail: bool = False
    files: tuple[bytes, ...] = ()

    @property
    def after_colon(self) -> bool:
        """Whether a colon or a dash parts the words taken from the rest."""
        taken = self.words.strip().removesuffix(self.rest)
        return taken.rstrip().endswith((":", "—", "–", " -"))

    def during(self, *phases: Phase) -> None:
        if self.s.phase not in phases:
            raise DeclinedError("wrong_phase", phase=self.s.phase)

    def not_while_amending(self) -> None:
        if amended := self.s.days.amendment:
            raise DeclinedError("correction_first", night=amended.number)

    def misused(self) -> DeclinedError:
        return DeclinedError("usage", name=self.name)

    def person(self, *standings: Standing) -> Person:
        """Take a nick. By default it must be that of a seated player."""
        names = self.s.roster.all_names
        if not self.rest:
            raise self.misused()
        nicks, rest = self._leading(names)
        if len(nicks) != 1:
            asked = re.split("[:\n]", self.rest)[0][:60]
            raise DeclinedError(
                "which_player", name=asked, candidates=nicks or [*filter(None, [names.nearest(asked)])]
            )
        person = self.s.roster.player(nicks[0])
        if person.standing not in (standings or (Standing.SEATED,)):
            raise DeclinedError("wrong_standing", nick=person.nick, standing=person.standing)
        self.rest, self.nick = rest, self.nick or person.nick
        return person

    def visitor(self) -> Person | None:
        """Take the nick of somebody who is not in this game, unless a player's fits as well."""
        roster = self.s.roster
        (nicks, rest), (players, left) = map(self._leading, (roster.visitor_names, roster.all_names))
        found = [person for person in roster.having(*VISITORS) if person.nick in nicks]
        found = [person for person in found if person.standing is Standing.FORMER] or found
        if len(found) != 1 or (players and len(left) <= len(rest)):
            return None
        self.rest = rest
        return found[0]

    def _leading(self, names: Names) -> tuple[Sequence[str], str]:
        """The nicks that the rest may start with, and what follows."""
        if self.rest.startswith(NICK_OPENS):
            chosen, _, rest = self.rest[1:].partition(NICK_CLOSES)
            return names.find(chosen), rest.lstrip()
        nicks, rest = names.leading(self.rest)
        return nicks, rest.removeprefix(" - ").lstrip(_SEPARATORS)

    def keyword(self, *choices: str) -> str | None:
        """Take the next word if it is one of these, in any language, or the theme's name for one."""
        if self.rest.startswith(NICK_OPENS):
            return None
        glossary = self.s.config.setup.glossary
        for word in reversed(list(islice(re.finditer(r"([\w-]+)[\s,.!]*", self.rest), _LONGEST_NAME))):
            name = self.rest[: word.end(1)]
            meaning = glossary.id_of(Named.ITEM, name) or glossary.id_of(Named.CLAN, name) or keyword(name)
            if meaning in choices:
                self.rest = self.rest[word.end() :]
                return meaning
        return None

    def number(self) -> int:
        self.keyword("noun")
        found = re.match(r"[№#]?\s*(\d{1,9})\b\s*", self.rest)
        if not found:
            raise self.misused()
        self.rest = self.rest[found.end() :]
        return int(found[1])

    def text(self) -> str:
        """Take all that is left, which must be something."""
        text, self.rest = self.rest.strip(), ""
        if len(text) > MAX_TEXT:
            raise DeclinedError("text_too_long", limit=MAX_TEXT)
        if not text:
            raise self.misused()
        return text

    def end(self) -> None:
        """Nothing may be left over: "pause tomorrow?" is not "pause"."""
        if self.rest.strip(" \t.!"):
            raise self.misused()

    def confirm(self, code: str, /, **facts: object) -> None:
        """Go on only if the host has confirmed the command."""
        self.end()
        if not self.confirmed:
            raise UnconfirmedError(Note(code, **facts))


Handler = Callable[[Call], Note]
