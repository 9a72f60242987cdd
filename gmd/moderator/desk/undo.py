"""Takes back a published night: its day reopens as a new row, with the same moves."""

from collections.abc import Sequence
from dataclasses import replace

from gmd.letters import views
from gmd.letters.renderer import Note
from gmd.moderator import history
from gmd.moderator.cycle import deadlines, ending
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import IN_PLAY, handles
from gmd.moderator.forum import posting
from gmd.moderator.inbound import talk
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.record.moves import Move
from gmd.rules.acts import Grant, Remove, Settlement, Warn
from gmd.rules.events import Died, Ended, Event, OrderCancelled, Revived
from gmd.rules.orders import Order
from gmd.rules.ruleset import Outcome

OF_A_MORNING = (
    LetterKind.MORNING,
    LetterKind.REPORT,
    LetterKind.FORUM,
    LetterKind.FINAL,
    LetterKind.REMINDER,
)


@handles("undo", (*IN_PLAY, Phase.OVER))
def undo(call: Call) -> Note:
    s = call.s
    call.not_while_amending()
    if not (nights := history.published_nights(s)):
        raise DeclinedError("nothing_to_undo")
    day, events = nights[-1]
    learned = already_learned(s, events)
    call.confirm("confirm_undo", day=day.number, learned=learned)

    call.day_id = day.id
    undone = s.days.log_of(day)
    later = s.day_log if s.day.id != day.id else None
    posting.undo(s, day)
    s.days.undo(day)
    s.state.take_back_end()
    s.outbox.recall(*OF_A_MORNING, since=day.published_at)  # what has not left need not be learned at all
    s.outbox.drop_held()
    talk.withhold_votes(s)
    deadlines.open_day(s, undone.dawn, s.now)
    for move in undone.moves:
        if not isinstance(move.deed, Settlement):  # those were results of the night, and go with it
            s.day_log.make(_by_day(move))
    lapsed = _carry_back(s, later.moves) if later else []
    town = views.town_view(s.table, s.roster.personas)
    notices.announce(s, Note("night_undone", town=town, clock=deadlines.clock_view(s)), opens_day=True)
    for person in s.roster.seated:
        if later and (orders := later.standing(person.nick)):
            notices.notify(
                s,
                person,
                Note("later_orders_voided", orders=orders, standing=s.day_log.standing(person.nick)),
            )
    if s.table.winners is not None:
        ending.end_game(s)
    return Note("undone", day=day.number, learned=learned, lapsed=len(lapsed), clock=deadlines.clock_view(s))


def _by_day(move: Move) -> Move:
    """With the day open again, an act that waited for its night takes effect at once."""
    return move if isinstance(move.deed, Order) else replace(move, deed=replace(move.deed, held=False))


def _carry_back(s: GameTransaction, moves: Sequence[Move]) -> list[Move]:
    """Removals, warnings and bonuses of the abandoned day still hold. Returns the host's acts that lapse."""
    lapsed = []
    for move in moves:
        if not move.by_host or isinstance(move.deed, Order):
            continue
        lasting = isinstance(move.deed, Remove | Warn | Grant)
        result = s.day_log.make(replace(_by_day(move), at=s.day_log.after_all(move.at))) if lasting else None
        if isinstance(result, Outcome):
            # Unless it was held, the act itself is old news, but not what it does to this day's orders.
            news = [event for event in result.events if move.deed.held or isinstance(event, OrderCancelled)]
            notices.broadcast(s, news)
        else:
            lapsed.append(move)
    return lapsed


def already_learned(s: GameTransaction, events: Sequence[Event]) -> Note:
    told = {nick: own for nick, player in s.table.players.items() if (own := views.private(events, player))}
    to_all = [event for event in views.public(events) if isinstance(event, Died | Revived | Ended)]
    return Note("learned", to_all=to_all, told=told, roles_revealed=s.game.ended_at is not None)
