"""Takes the stored letters in order of arrival, and hands each to whoever deals with its sender."""

import logging
from collections import Counter
from contextlib import nullcontext
from dataclasses import replace
from hashlib import sha256
from itertools import takewhile

from gmd.base.errors import for_the_log
from gmd.base.language import tr_terminal, translatable
from gmd.letters.renderer import Note
from gmd.moderator.club import other_games, requests, visitors
from gmd.moderator.club.other_games import Whose
from gmd.moderator.inbound import host_letters, old_mail, pasted, player_letters, withheld
from gmd.moderator.inbound.inbox import Arrival
from gmd.moderator.inbound.received import ReceivedLetter, probable_sender, receive
from gmd.moderator.outbound import undelivered
from gmd.moderator.outbound.receipts import Receipts
from gmd.moderator.people import signup
from gmd.moderator.people.roster import PLAYERS
from gmd.moderator.transaction import GameTransaction
from gmd.reading.letter import Letter, Limit, SenderKind
from gmd.reading.turn import without_keys
from gmd.store.database import DATABASE_ERRORS
from gmd.store.tables import Fate, Person, Standing

log = logging.getLogger(__name__)

_LOGGED_AS = {
    Fate.COUNTED: translatable("counted"),
    Fate.ANSWERED: translatable("answered"),
    Fate.NO_ORDER: translatable("no_order"),
    Fate.LATE: translatable("late"),
    Fate.HELD: translatable("held"),
    Fate.REFUSED: translatable("refused"),
    Fate.BROKEN: translatable("broken"),
    Fate.AUTOMATIC: translatable("automatic"),
    Fate.DUPLICATE: translatable("duplicate"),
    Fate.OLD: translatable("old"),
    Fate.STRANGER: translatable("stranger"),
    Fate.FOREIGN: translatable("foreign"),
}

EXCERPT = 300
_NOT_KEPT = (Fate.DUPLICATE, Fate.OLD, Fate.FOREIGN)


def take_letters(s: GameTransaction) -> None:
    arrivals = s.inbox.unread()
    old = old_mail.not_for_this_game(s, arrivals)
    if not arrivals:
        return
    receipts = Receipts()
    # What arrives after the host's `next` is left for the next game.
    due = takewhile(lambda _: not s.game.next_game, arrivals)
    fates = Counter(_take_safely(s, arrival, receipts, old=arrival.id in old) for arrival in due)
    s.inbox.mark_all_read(but=[arrival.id for arrival in arrivals[fates.total() :]])
    with s.as_players_know_it():
        receipts.send(s)
    counts = (f"{count} {tr_terminal(_LOGGED_AS[fate])}" for fate, count in fates.items())
    log.info("read %d: %s", fates.total(), ", ".join(counts))


def _take_safely(s: GameTransaction, arrival: Arrival, receipts: Receipts, *, old: bool) -> Fate:
    letter, received = Letter(), None
    try:
        with s.savepoint():
            letter = as_read = s.inbox.letter(arrival.id)
            hosts = _is_from_the_host(s, letter)
            needed_whole = hosts and pasted.is_needed_whole(s, letter)
            if not arrival.whole and not arrival.withheld:
                letter = replace(letter, text="", limit=Limit.SIZE)
            with nullcontext() if hosts else s.as_players_know_it():
                fate, received = _take(s, arrival, letter, old=old)
            if fate in _NOT_KEPT or _is_automatic_and_from_a_stranger(s, letter):
                s.inbox.erase(arrival.id)
            elif not needed_whole:
                s.inbox.abridge(arrival, as_read)
    except DATABASE_ERRORS:
        raise
    except Exception as error:
        log.error("letter %d is set aside: %s", arrival.id, for_the_log(error))
        fate, received = Fate.BROKEN, _set_aside(s, arrival, letter)
    if received and received.notes:
        receipts.add(received)
    return fate


def _is_from_the_host(s: GameTransaction, letter: Letter) -> bool:
    person = s.roster.at(letter.sender)
    return person is not None and person.standing in (Standing.HOST, Standing.COHOST)


def _is_automatic_and_from_a_stranger(s: GameTransaction, letter: Letter) -> bool:
    """Such as a bank's notice."""
    return letter.kind is SenderKind.AUTOREPLY and s.roster.at(letter.sender) is None


def _take(
    s: GameTransaction, arrival: Arrival, letter: Letter, *, old: bool
) -> tuple[Fate, ReceivedLetter | None]:
    person, received = s.roster.at(letter.sender), None
    fingerprint, seen = _fingerprint(s, arrival, letter)
    if seen and not arrival.withheld:
        fate = Fate.DUPLICATE
    elif old:
        fate = Fate.OLD
    elif arrival.withheld:
        fate = Fate.BROKEN
        withheld.set_aside(s, arrival, letter)
    elif letter.kind is SenderKind.BOUNCE:
        fate = Fate.AUTOMATIC
        undelivered.take_bounce(s, letter, arrival.at)
    elif (whose := other_games.whose(s, letter, person)) is Whose.THEIRS:
        fate = Fate.FOREIGN
    elif letter.kind is not SenderKind.HUMAN:
        fate = Fate.AUTOMATIC
    elif person is None:
        fate, received = _hear_outsider(s, arrival, letter)
        person = received.person if received else None
    elif person.standing is Standing.BARRED:
        fate = Fate.STRANGER
    elif whose is Whose.UNSURE:
        fate, received = Fate.REFUSED, receive(s, arrival.id, arrival.at, letter, person)
        received.say("other_games_tag")
    else:
        received = receive(s, arrival.id, arrival.at, letter, person)
        fate = _hear(s, received)
    if fate in _NOT_KEPT:
        person = None
    _record(s, arrival, fingerprint, fate, person, letter, proven=bool(received and received.proven))
    return fate, received


def _hear_outsider(
    s: GameTransaction, arrival: Arrival, letter: Letter
) -> tuple[Fate, ReceivedLetter | None]:
    """A letter from an address that is nobody's in this game."""
    if person := probable_sender(s, letter):
        received = receive(s, arrival.id, arrival.at, letter, person)
        if (fate := _hear(s, received)) is Fate.HELD:
            _note_other_address(s, received)
        return fate, received
    if person := visitors.writer_of(s, letter):
        return visitors.hear(s, receive(s, arrival.id, arrival.at, letter, person))
    fate, person = signup.hear_stranger(s, letter)
    if person is None:
        return fate, None
    signup.confirm(s, received := receive(s, arrival.id, arrival.at, letter, person))
    return fate, received


def _hear(s: GameTransaction, received: ReceivedLetter) -> Fate:
    if received.letter.limit:
        received.say("over_limit", limit=received.letter.limit)
        return Fate.REFUSED
    if received.person.standing in (Standing.HOST, Standing.COHOST):
        return host_letters.hear(s, received)
    if not received.from_elsewhere and (requests.serve(s, received) or visitors.take_ballots(s, received)):
        return Fate.ANSWERED
    if s.dealt and received.person.standing is Standing.SEATED:
        return player_letters.hear(s, received)
    return signup.hear(s, received)


def _note_other_address(s: GameTransaction, received: ReceivedLetter) -> None:
    person, address = received.person, received.letter.sender
    received.say("from_other_address", address=address, own=person.address)
    if person.standing in PLAYERS:
        s.alert_once(
            f"other address {person.id} {s.day_id}",
            Note("writes_from_elsewhere", nick=person.nick, address=address),
        )


def _fingerprint(s: GameTransaction, arrival: Arrival, letter: Letter) -> tuple[str, bool]:
    """What two deliveries of one letter share, and whether it has been read before."""
    # Without a Message-ID, only the arrival time tells a copy from the same words sent again.
    identity = letter.message_id or arrival.at.isoformat()
    content = "\n".join((identity, letter.sender, letter.subject, letter.text))
    digest = sha256(content.encode(errors="replace")).hexdigest()
    return s.inbox.fingerprint(digest, None if letter.message_id else arrival.validity)


def _set_aside(s: GameTransaction, arrival: Arrival, letter: Letter) -> ReceivedLetter | None:
    person = s.roster.at(letter.sender)
    _record(s, arrival, _fingerprint(s, arrival, letter)[0], Fate.BROKEN, person, letter, proven=False)
    s.alerts.append(Note("letter_set_aside", number=arrival.id, arrived=arrival.at, sender=letter.sender))
    if person is None or letter.kind is not SenderKind.HUMAN:
        return None
    return ReceivedLetter(arrival.id, arrival.at, letter, person, "", None, False, [Note("unreadable")])


def _record(
    s: GameTransaction,
    arrival: Arrival,
    fingerprint: str,
    fate: Fate,
    person: Person | None,
    letter: Letter,
    *,
    proven: bool,
) -> None:
    s.inbox.record(
        arrival.id,
        fingerprint,
        fate,
        person_id=person.id if person else None,
        day_id=s.day_id,
        proven=proven,
        excerpt=without_keys(letter.text or letter.subject)[:EXCERPT] if person else "",
    )
