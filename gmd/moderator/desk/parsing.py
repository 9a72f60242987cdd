"""Reads a command's words into the arguments that its spec lists, and hands them to its handler."""

import re
from collections.abc import Callable
from datetime import datetime, time, timedelta

from gmd.base.addresses import clean_address
from gmd.base.calendar import in_zone, read_date, read_moment, read_time
from gmd.commands import ALL_COMMANDS
from gmd.commands.arguments import (
    NICK_OPENS,
    Address,
    Among,
    Argument,
    Choice,
    Counts,
    Date,
    Either,
    Ignored,
    Line,
    Maybe,
    Moment,
    Nick,
    Nicks,
    Number,
    Pasted,
    RoleName,
    Text,
)
from gmd.letters.renderer import Note
from gmd.moderator.desk import role_names
from gmd.moderator.desk.call import Call, DeclinedError, Handler
from gmd.moderator.people.roster import PLAYERS
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.commands import keyword
from gmd.store.tables import Person, Standing

HANDLERS: dict[str, Handler] = {}
PHASES: dict[str, tuple[Phase, ...]] = {}  # in which each command may be given
IN_PLAY = (Phase.DAY, Phase.NIGHT)

_STANDINGS = {Among.SEATED: (Standing.SEATED,), Among.RESERVES: (Standing.RESERVE,)}


def handles(name: str, during: tuple[Phase, ...] = tuple(Phase)) -> Callable[[Callable[..., Note]], Handler]:
    """Declare a command's handler. It gets the call, then each argument; None for one left out."""

    def declare(carry_out: Callable[..., Note]) -> Handler:
        def handler(call: Call) -> Note:
            call.during(*during)
            wanted = ALL_COMMANDS[name].arguments
            values = [_read(call, argument) for argument in wanted]
            call.end()
            return carry_out(call, *values)

        HANDLERS[name], PHASES[name] = handler, during
        return handler

    return declare


def _read(call: Call, argument: Argument | Maybe) -> object:
    match argument:
        case Maybe(given):
            return _read(call, given) if call.rest.strip(" \t.!") else None
        case Either(first, second):
            rest = call.rest
            try:
                return _read(call, first)
            except DeclinedError:
                call.rest = rest
                return _read(call, second)
    try:
        return _value(call, argument)
    except (ValueError, OverflowError):
        raise call.misused() from None


def _value(call: Call, argument: Argument) -> object:
    match argument:
        case Nick(among):
            visitor = call.visitor() if among is Among.MEMBERS else None
            return visitor or call.person(*_STANDINGS.get(among, PLAYERS))
        case Nicks():
            return _people(call)
        case Number():
            return call.number()
        case Choice(words):
            if word := call.keyword(*words):
                return word
            raise call.misused()
        case Line(after_colon=True) if call.by_mail and not call.after_colon:
            raise call.misused()
        case Line() | Text():
            return call.text()
        case Address():
            return clean_address(call.text())
        case Date():
            return read_date(call.text().rstrip(".!"))
        case Moment():
            return _moment(call.s, call.text().rstrip(".!"))
        case RoleName():
            return role_names.card_named(call.s, call.text(), call.nick)
        case Counts():
            return _counts(call)
        case Ignored() | Pasted():
            ignored, call.rest = call.rest, ""
            return ignored
    raise TypeError(argument)


def _people(call: Call) -> list[Person]:
    """The list ends at a keyword, so that a misspelt nick is reported as one."""
    people = [call.person()]
    while call.rest.startswith(NICK_OPENS) or (call.rest and not keyword(re.split(r"[\s,.!]", call.rest)[0])):
        people.append(call.person())
    return people


def _counts(call: Call) -> dict[str, int]:
    counts: dict[str, int] = {}
    while not counts or call.rest.strip(" \t.!"):
        call.rest = re.sub(r"^[\s,;.•-]*(?:\d{1,2}[.)]\s+)?", "", call.rest)
        nick = call.person().nick
        call.rest = call.rest.lstrip("= ")
        counts[nick] = call.number()
        call.rest = re.sub(r"^(?:пост(?:а|ов)?|сообщени[еяй]|posts?)(?=[,;.\r\n]|\s*$)", "", call.rest)
    call.nick = call.nick if len(counts) == 1 else ""
    return counts


def _moment(s: GameTransaction, text: str) -> datetime:
    if found := re.fullmatch(r"\+\s*(\d{1,4})\s*(\w+)", text):
        if (unit := keyword(found[2])) not in ("hours", "minutes"):
            raise ValueError(text)
        return s.day.deadline + timedelta(**{unit: int(found[1])})
    if len(text) <= len("23:00"):
        midnight = datetime.combine(s.calendar.day_of(s.day.deadline), time())
        return in_zone(midnight + read_time(text), s.config.zone)
    return read_moment(text, s.config.zone)
