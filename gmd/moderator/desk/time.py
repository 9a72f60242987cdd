"""Commands that start, hold and end the game's time.

One sent by mail is judged as of its arrival, like a player's order, however much later it is read.
"""

from datetime import date, datetime, timedelta

from gmd.letters.renderer import Note
from gmd.moderator.cycle import deadlines, dealing, ending
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import IN_PLAY, handles
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.rules.options import RulesError

FURTHEST = timedelta(days=90)


@handles("start", (Phase.SIGNUP,))
def start(call: Call) -> Note:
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


@handles("pause", IN_PLAY)
def pause(call: Call) -> Note:
    if call.s.game.paused_at:
        raise DeclinedError("already_paused")
    call.s.state.pause(call.at)
    with call.s.as_players_know_it():
        return _announced(call.s, "paused", open=call.s.phase is Phase.DAY)


@handles("resume")
def resume(call: Call) -> Note:
    s = call.s
    if not (paused_at := s.game.paused_at):
        raise DeclinedError("not_paused")
    # A pause that began while a night was being corrected is made up for when that night is published.
    amended_at = s.days.amendment.amended_at if s.days.amendment else None
    with s.as_players_know_it():
        lost_time = s.phase_at(call.at) is Phase.DAY and not (amended_at and amended_at <= paused_at)
        s.state.resume()
        if lost_time:
            deadlines.make_up_for_break(s, paused_at, call.at)
        return _announced(s, "resumed", clock=deadlines.clock_view(s))


@handles("deadline", IN_PLAY)
def deadline(call: Call, moment: datetime) -> Note:
    s = call.s
    if s.night:
        raise DeclinedError("night_resolved")
    if not call.at < moment <= call.at + FURTHEST:
        raise DeclinedError("deadline_out_of_reach", moment=moment, past=moment <= call.at)
    deadlines.set_deadline(s, moment)
    return _announced(s, "deadline_moved", clock=deadlines.clock_view(s))


@handles("day-off", (Phase.SIGNUP, *IN_PLAY))
def day_off(call: Call, day: date) -> Note:
    s = call.s
    if day < call.at.astimezone(s.config.zone).date():
        raise DeclinedError("day_is_past", day=day)
    with s.as_players_know_it():
        moves_deadline = s.phase_at(call.at) is Phase.DAY and s.calendar.day_of(s.day.deadline) == day
        if not s.calendar.plays_on(day) and not moves_deadline:
            raise DeclinedError("already_off", day=day)
        s.state.add_day_off(day)
        if moves_deadline:
            deadlines.set_deadline(
                s, s.calendar.next_deadline(max(s.now, s.day.deadline - s.calendar.min_day))
            )
        return _announced(s, "day_off", day=day, clock=deadlines.clock_view(s) if moves_deadline else None)


@handles("close", IN_PLAY)
def close(call: Call, number: int) -> Note:
    s = call.s
    if number != s.day.number or s.phase is not Phase.DAY or call.at < s.day.opened_at:
        raise DeclinedError("not_that_day", number=number, day=s.day.number, open=s.phase is Phase.DAY)
    if s.game.paused_at:
        raise DeclinedError("resume_first")
    s.days.close_early(s.now)
    s.outbox.recall(LetterKind.REMINDER)
    return _announced(s, "day_closed", day=number, at=s.now)


@handles("stop", IN_PLAY)
def stop(call: Call) -> Note:
    call.not_while_amending()
    call.confirm("confirm_stop")
    ending.end_game(call.s)
    return Note("stopped")
