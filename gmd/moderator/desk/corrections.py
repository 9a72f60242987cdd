"""Commands that put the current day right. They add to the record, and never rewrite it."""

from collections.abc import Sequence
from datetime import datetime

from gmd.letters.renderer import Note
from gmd.moderator.cycle import night
from gmd.moderator.desk.call import Call, DeclinedError, Handler
from gmd.moderator.inbound import file_orders, player_letters
from gmd.moderator.outbound import notices
from gmd.reading.letter import Letter
from gmd.reading.orders import Reading
from gmd.record import codec
from gmd.record.moves import Move
from gmd.rules.orders import Order
from gmd.store.tables import Fate, Person, Verdict


def _enter(call: Call, person: Person, reading: Reading, at: datetime, letter: int | None) -> Note:
    s = call.s
    if not reading.orders:
        raise DeclinedError("no_clear_order", lines=[doubt.line for doubt in reading.doubts[:5]])
    notes = [
        note
        for said in reading.orders
        for note in file_orders.enter(
            s, Move(at, said.order, person.nick, by_host=True, letter=letter), said.line
        )
    ]
    if not any(note.code == "counted" for note in notes):
        raise DeclinedError("orders_refused", notes=notes)
    notices.notify(s, person, Note("entered_by_host", notes=notes, from_letter=letter is not None))
    unclear = [doubt.line for doubt in reading.doubts[:5]]
    return Note(
        "entered", day=s.day.number, nick=person.nick, notes=notes, unclear=unclear, rerun=s.night is not None
    )


def order(call: Call) -> Note:
    call.in_play()
    person = call.person()
    reading = player_letters.read(call.s, person.nick, Letter(text=call.text()))
    # He may be mending a night that has come out while he was writing.
    day = call.s.day
    just_opened = day.last_deadline is not None and call.at < day.opened_at + player_letters.AFTERGLOW
    if reading.orders and just_opened and (call.answers_earlier_day or call.at < day.opened_at):
        call.confirm("confirm_order_day", day=day.number)
    return _enter(call, person, reading, call.s.day_log.after_all(call.at), None)


def _players_letter(call: Call) -> tuple[Verdict, Person]:
    call.in_play()
    number = call.number()
    call.end()
    verdict = next(iter(call.s.inbox.verdicts([number])), None)
    person = call.s.roster.numbered(verdict.person_id) if verdict else None
    # Its writer may have been replaced since; the letter belongs to the seat.
    holder = next((other for other in call.s.roster.seated if person and other.nick == person.nick), None)
    if verdict is None or holder is None:
        raise DeclinedError("no_such_letter", number=number)
    call.nick = holder.nick
    return verdict, holder


def accept(call: Call) -> Note:
    s = call.s
    verdict, person = _players_letter(call)
    number, arrived = verdict.letter_id, s.inbox.arrived_at(verdict.letter_id)
    if verdict.fate is Fate.COUNTED or any(move.letter == number for move in s.day_log.moves):
        raise DeclinedError("letter_counted", number=number)
    # A day that has been reopened may take the letters of its first run.
    if arrived < s.days.first_run().opened_at:
        raise DeclinedError("letter_of_another_day", number=number)
    note = _enter(call, person, player_letters.read(s, person.nick, s.inbox.letter(number)), arrived, number)
    s.confirmations.close_raised_by([number])
    return note


def void(call: Call) -> Note:
    s = call.s
    verdict, person = _players_letter(call)
    if not any(move.letter == verdict.letter_id for move in s.day_log.moves):
        raise DeclinedError("letter_did_nothing", number=verdict.letter_id)
    moves = file_orders.void(s, [verdict.letter_id], call.at, by_host=True)
    notices.notify(
        s, person, Note("voided_by_host", orders=_orders(moves), standing=s.day_log.standing(person.nick))
    )
    return Note("voided", nick=person.nick, orders=_orders(moves), rerun=s.night is not None)


def _orders(moves: Sequence[Move]) -> list[Order]:
    return [move.deed for move in moves if isinstance(move.deed, Order)]


def rerun(call: Call) -> Note:
    call.end()
    s = call.s
    if (held := night.held(s)) is None:
        raise DeclinedError("nothing_held")
    before = codec.load_events(held.events)
    after = night.resolve(s).events
    gone, new = [e for e in before if e not in after], [e for e in after if e not in before]
    return Note("rerun", gone=gone, new=new, cast=s.day_log.table.players)


HANDLERS: dict[str, Handler] = {"order": order, "accept": accept, "void": void, "rerun": rerun}
