"""Commands that start, hold and end the game's time.

One sent by mail is judged as of its arrival, like a player's order, however much later it is read.
"""

import re
from datetime import datetime, time, timedelta

from gmd.base.calendar import in_zone, read_date, read_moment, read_time
from gmd.letters.renderer import Note
from gmd.moderator.cycle import deadlines, dealing, ending
from gmd.moderator.desk.call import Call, DeclinedError, Handler
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.commands import keyword
from gmd.rules.options import RulesError

FURTHEST = timedelta(days=90)


def start(call: Call) -> Note:
    call.end()
    call.during(Phase.SIGNUP)
    try:
        dealing.start_game(call.s)
    except RulesError as error:
        raise DeclinedError(
            "cannot_deal",
            count=len(call.s.roster.seated),
            least=call.s.ruleset.min_players,
            reason=str(error),
        ) from None
    return Note("started", count=len(call.s.roster.seated), clock=deadlines.clock_view(call.s))


def _announced(s: GameTransaction, code: str, **facts: object) -> Note:
    note = Note(code, **facts)
    notices.announce(s, note)
    return Note("announced", note=note)


def pause(call: Call) -> Note:
    call.end()
    call.in_play()
    if call.s.game.paused_at:
        raise DeclinedError("already_paused")
    call.s.state.pause(call.at)
    return _announced(call.s, "paused", open=call.s.phase is Phase.DAY)


def resume(call: Call) -> Note:
    call.end()
    s = call.s
    if not s.game.paused_at:
        raise DeclinedError("not_paused")
    still_day = s.phase_at(call.at) is Phase.DAY
    s.state.resume()
    if still_day and s.day.deadline - call.at <= s.calendar.min_day:
        deadlines.set_deadline(s, s.calendar.next_deadline(s.now))
    return _announced(s, "resumed", clock=deadlines.clock_view(s))


def _unresolved(call: Call) -> None:
    call.in_play()
    if call.s.night:
        raise DeclinedError("night_resolved")


def _moment(s: GameTransaction, text: str) -> datetime:
    """A shift of the deadline, a time on its date, or a date and a time."""
    if found := re.fullmatch(r"\+\s*(\d{1,4})\s*(\w+)", text):
        if (unit := keyword(found[2])) not in ("hours", "minutes"):
            raise ValueError(text)
        return s.day.deadline + timedelta(**{unit: int(found[1])})
    if len(text) <= len("23:00"):
        return in_zone(
            datetime.combine(s.calendar.day_of(s.day.deadline), time()) + read_time(text), s.config.zone
        )
    return read_moment(text, s.config.zone)


def deadline(call: Call) -> Note:
    _unresolved(call)
    s = call.s
    try:
        moment = _moment(s, call.text().rstrip(".!"))
    except (ValueError, OverflowError):
        raise call.misused() from None
    if not call.at < moment <= call.at + FURTHEST:
        raise DeclinedError("deadline_out_of_reach", moment=moment, past=moment <= call.at)
    deadlines.set_deadline(s, moment)
    return _announced(s, "deadline_moved", clock=deadlines.clock_view(s))


def day_off(call: Call) -> Note:
    call.during(Phase.SIGNUP, Phase.DAY, Phase.NIGHT)
    s = call.s
    try:
        day = read_date(call.text().rstrip(".!"))
    except ValueError:
        raise call.misused() from None
    if day < call.at.astimezone(s.config.zone).date():
        raise DeclinedError("day_is_past", day=day)
    moves_deadline = s.phase_at(call.at) is Phase.DAY and s.calendar.day_of(s.day.deadline) == day
    if not s.calendar.plays_on(day) and not moves_deadline:
        raise DeclinedError("already_off", day=day)
    s.state.add_day_off(day)
    if moves_deadline:
        deadlines.set_deadline(s, s.calendar.next_deadline(max(s.now, s.day.deadline - s.calendar.min_day)))
    return _announced(s, "day_off", day=day, clock=deadlines.clock_view(s) if moves_deadline else None)


def close(call: Call) -> Note:
    number = call.number()
    call.end()
    call.in_play()
    s = call.s
    if number != s.day.number or s.phase is not Phase.DAY or call.at < s.day.opened_at:
        raise DeclinedError("not_that_day", number=number, day=s.day.number, open=s.phase is Phase.DAY)
    if s.game.paused_at:
        raise DeclinedError("resume_first")
    s.days.close_early(s.now)
    s.outbox.recall(LetterKind.REMINDER)
    return _announced(s, "day_closed", day=number, at=s.now)


def stop(call: Call) -> Note:
    call.in_play()
    call.confirm("confirm_stop")
    ending.end_game(call.s)
    return Note("stopped")


HANDLERS: dict[str, Handler] = {
    "start": start,
    "pause": pause,
    "resume": resume,
    "deadline": deadline,
    "day-off": day_off,
    "close": close,
    "stop": stop,
}
