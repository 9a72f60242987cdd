"""Opens days, sets their deadlines, and reminds those who have not voted."""

import logging
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from gmd.letters import views
from gmd.letters.renderer import Note
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.rules.table import Table
from gmd.store.tables import Delivery

log = logging.getLogger(__name__)

SECOND = timedelta(seconds=1)
SHORT_BREAK = timedelta(hours=2)
USUAL_SENDING = timedelta(minutes=5)  # opening letters that took no longer than this were not held back


@dataclass(frozen=True, slots=True)
class ClockView:
    day: int
    last_second: datetime
    open: bool
    paused: bool


def clock_view(s: GameTransaction) -> ClockView:
    return ClockView(s.day.number, s.day.cutoff - SECOND, s.phase is Phase.DAY, s.game.paused_at is not None)


def cutoff_of(s: GameTransaction, table: Table, deadline: datetime) -> datetime:
    """The first late instant (C1, N1)."""
    return deadline + timedelta(minutes=s.ruleset.procedure(table).deadline_minute_counts)


def open_day(
    s: GameTransaction, table: Table, last_deadline: datetime | None, *, since: datetime | None = None
) -> None:
    """With `since`, letters that have arrived from then on are in time for it."""
    deadline = s.calendar.next_deadline(s.now)
    s.days.open(table, since or s.now, last_deadline, deadline, cutoff_of(s, table, deadline))
    log.info("day %d is open until %s", table.day, deadline.astimezone(s.config.zone).isoformat())


def set_deadline(s: GameTransaction, deadline: datetime) -> None:
    s.days.set_deadline(deadline, cutoff_of(s, s.day_log.table, deadline))
    s.outbox.recall(LetterKind.REMINDER)
    log.info("the deadline of day %d is now %s", s.day.number, deadline.astimezone(s.config.zone).isoformat())


def make_up_for_break(s: GameTransaction, start: datetime, end: datetime) -> None:
    """A short break is added to the day, and only a long one that leaves little of it costs a day."""
    lost, left = end - start, s.day.deadline - end
    if left > min(s.calendar.min_day, max(lost, SHORT_BREAK)):
        return
    later = s.day.deadline + timedelta(minutes=ceil(lost / timedelta(minutes=1)))
    short = lost <= SHORT_BREAK and later > s.now
    set_deadline(s, later if short else s.calendar.next_deadline(s.now))


def night_falls_at(s: GameTransaction) -> datetime | None:
    """From when a fetch is late enough to resolve the night; None while no night is awaited."""
    if not s.dealt or s.game.ended_at or s.game.paused_at or s.night:
        return None
    return max(s.day.cutoff, s.day.deadline + timedelta(minutes=s.config.game.night_minutes))


def wait_for_the_unheard(s: GameTransaction) -> None:
    """Move the deadline if our own sending has left the players too little of the day."""
    if night_falls_at(s) is None or s.day.heard_at or s.day.closed_by_host:
        return
    day, calendar = s.day, s.calendar
    letters = s.outbox.opening_letters(day.id)
    sent = [letter.sent_at for letter in letters if letter.sent_at]
    waiting = (letter.address for letter in letters if letter.state is Delivery.WAITING)
    if not sent or not all(map(s.outbox.given_up_on, waiting)):
        too_short = s.now >= day.deadline
    else:
        s.days.mark_heard(heard := max(sent))
        held_back = heard - day.opened_at > min(USUAL_SENDING, calendar.min_day / 10)
        too_short = held_back and day.deadline - heard < max(calendar.min_day, SECOND)
    if too_short:
        set_deadline(s, calendar.next_deadline(s.now))
        notices.announce(s, Note("deadline_moved_by_mail", clock=clock_view(s)))


def remind(s: GameTransaction) -> None:
    if s.phase is not Phase.DAY or s.game.paused_at or s.day.reminded or s.now <= s.day.opened_at:
        return
    if not timedelta() < s.day.deadline - s.now <= timedelta(hours=s.config.game.remind_hours):
        return
    s.days.mark_reminded()
    for person in s.roster.seated:
        seat = views.seat_view(s.ruleset, s.table, person.nick)
        if seat.alive and s.ruleset.vote in seat.unsent:
            page = s.renderer.page("reminder", seat=seat, clock=clock_view(s))
            notices.send(s, person, LetterKind.REMINDER, page, expires_at=s.day.cutoff)
