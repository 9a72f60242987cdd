"""Commands that put the current day right. They add to the record, and never rewrite it."""

from collections.abc import Sequence
from datetime import datetime

from gmd.letters.renderer import Note
from gmd.moderator.cycle import night
from gmd.moderator.desk import held
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import IN_PLAY, handles
from gmd.moderator.inbound import file_orders, player_letters
from gmd.moderator.outbound import notices
from gmd.reading.letter import Letter
from gmd.reading.orders import Reading
from gmd.record.moves import Move
from gmd.rules.orders import Order
from gmd.store.tables import About, Fate, Person, Verdict


def _tell(call: Call, person: Person, note: Note) -> None:
    """While a night is corrected he is in the next day, and would take the news for that day's."""
    amended = call.s.days.amendment
    notices.notify(
        call.s, person, note, *([Note("of_corrected_night", night=amended.number)] if amended else [])
    )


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
    _tell(call, person, Note("entered_by_host", notes=notes, from_letter=letter is not None))
    unclear = [doubt.line for doubt in reading.doubts[:5]]
    return Note(
        "entered", day=s.day.number, nick=person.nick, notes=notes, unclear=unclear, rerun=s.night is not None
    )


@handles("order", IN_PLAY)
def order(call: Call, person: Person, text: str) -> Note:
    reading = player_letters.read(call.s, person.nick, Letter(text=text))
    # He may be mending a night that has come out while he was writing.
    day = call.s.day
    just_opened = day.last_deadline is not None and call.at < day.opened_at + player_letters.AFTERGLOW
    if reading.orders and just_opened and (call.answers_earlier_day or call.at < day.opened_at):
        call.confirm("confirm_order_day", day=day.number)
    return _enter(call, person, reading, call.s.day_log.after_all(call.at), None)


def _players_letter(call: Call, number: int) -> tuple[Verdict, Person]:
    verdict = next(iter(call.s.inbox.verdicts([number])), None)
    person = call.s.roster.numbered(verdict.person_id) if verdict else None
    # Its writer may have been replaced since; the letter belongs to the seat.
    holder = next((other for other in call.s.roster.seated if person and other.nick == person.nick), None)
    if verdict is None or holder is None:
        raise DeclinedError("no_such_letter", number=number)
    call.nick = holder.nick
    return verdict, holder


@handles("accept", IN_PLAY)
def accept(call: Call, number: int) -> Note:
    s = call.s
    verdict, person = _players_letter(call, number)
    arrived = s.inbox.arrived_at(number)
    if verdict.fate is Fate.COUNTED or any(move.letter == number for move in s.day_log.moves):
        raise DeclinedError("letter_counted", number=number)
    # A day that has been reopened may take the letters of its first run.
    if arrived < s.days.first_run().opened_at:
        raise DeclinedError("letter_of_another_day", number=number)
    reading = player_letters.read(s, person.nick, s.inbox.own_words(number))
    note = _enter(call, person, reading, arrived, number)
    s.confirmations.close_raised_by([number])
    return note


@handles("void", IN_PLAY)
def void(call: Call, number: int) -> Note:
    s = call.s
    if withheld := [asked for asked in s.confirmations.open(About.WITHHELD) if asked.letter_id == number]:
        s.confirmations.close(withheld)
        return Note("withheld_dismissed", number=number)
    _, person = _players_letter(call, number)
    if not any(move.letter == number for move in s.day_log.moves):
        raise DeclinedError("letter_did_nothing", number=number)
    moves = file_orders.void(s, [number], call.at, by_host=True)
    _tell(
        call, person, Note("voided_by_host", orders=_orders(moves), standing=s.day_log.standing(person.nick))
    )
    return Note("voided", nick=person.nick, orders=_orders(moves), rerun=s.night is not None)


def _orders(moves: Sequence[Move]) -> list[Order]:
    return [move.deed for move in moves if isinstance(move.deed, Order)]


@handles("rerun")
def rerun(call: Call) -> Note:
    if (night_held := night.held(call.s)) is None:
        raise DeclinedError("nothing_held")
    gone, new = held.resolve_again(call.s, night_held)
    return Note("rerun", gone=gone, new=new, cast=call.s.day_log.table.players)
