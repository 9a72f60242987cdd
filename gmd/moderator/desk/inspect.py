"""Commands that look and change nothing."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from gmd.config import Config
from gmd.letters.renderer import Note
from gmd.letters.views import Citizen, town_view
from gmd.moderator.cycle import night
from gmd.moderator.desk.call import Call, Handler
from gmd.moderator.outbound import reports, summary
from gmd.moderator.people.roster import PLAYERS
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.store.tables import Standing

ROWS_SHOWN = 40


@dataclass(frozen=True, slots=True)
class Status:
    """Public facts only."""

    phase: Phase
    day: int
    deadline: datetime | None
    players: tuple[Citizen, ...]
    paused: bool = False
    seats: int = 0
    reserve: int = 0

    @classmethod
    def before_signup(cls, config: Config) -> Self:
        return cls(Phase.SIGNUP, 0, None, (), seats=config.seats)


def status_of(s: GameTransaction) -> Status:
    reserve = len(s.roster.having(Standing.RESERVE))
    if not s.dealt:
        players = tuple(Citizen(person.nick, person.persona, True) for person in s.roster.seated)
        return Status(Phase.SIGNUP, 0, None, players, seats=s.config.seats, reserve=reserve)
    deadline = None if s.game.ended_at else s.day.deadline.astimezone(s.config.zone)
    players = town_view(s.table, s.roster.personas).citizens
    return Status(
        s.phase, s.day.number, deadline, players, s.game.paused_at is not None, len(players), reserve
    )


def status(call: Call) -> Note:
    return Note("status", status=status_of(call.s))


def show_help(call: Call) -> Note:
    return Note("desk_help")


def table(call: Call) -> Note:
    call.end()
    s = call.s
    waiting = s.roster.having(
        *(standing for standing in PLAYERS if not s.dealt or standing is not Standing.SEATED)
    )
    parts = [reports.table_note(s)] if s.dealt else []
    if s.phase in (Phase.DAY, Phase.NIGHT):
        parts.append(summary.orders_note(s))
    return Note("whole_table", parts=parts, waiting=waiting)


def preview(call: Call) -> Note:
    call.end()
    call.in_play()
    return Note("preview", events=night.foresee(call.s).events, cast=call.s.day_log.table.players)


def letters(call: Call) -> Note:
    person = call.person(*PLAYERS)
    call.end()
    holders = [other.id for other in call.s.roster.everyone if other.nick == person.nick]
    return Note("letters", nick=person.nick, lines=summary.as_lines(call.s, call.s.inbox.written_by(holders)))


def outbox(call: Call) -> Note:
    call.end()
    s = call.s
    waiting = s.outbox.waiting()
    return Note(
        "outbox",
        sent=s.outbox.sent_today(),
        limit=s.config.mail.daily_limit,
        kinds=Counter(letter.kind for letter in waiting),
        deferred=[letter for letter in waiting if letter.error][:ROWS_SHOWN],
        failed=s.outbox.last_failures(ROWS_SHOWN),
        resumes_at=s.game.sending_resumes_at,
    )


def journal(call: Call) -> Note:
    call.end()
    return Note("journal", acts=call.s.journal.last(ROWS_SHOWN))


HANDLERS: dict[str, Handler] = {
    "status": status,
    "help": show_help,
    "table": table,
    "preview": preview,
    "letters": letters,
    "outbox": outbox,
    "journal": journal,
}
