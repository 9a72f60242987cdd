"""A letter from a player in a running game: whose it is, what it asks, and whether it came in time."""

from dataclasses import replace
from datetime import timedelta

from gmd.letters import views
from gmd.letters.renderer import Note
from gmd.moderator import violations_vote
from gmd.moderator.cycle import deadlines, dealing
from gmd.moderator.inbound import confirming, file_orders, kept_orders, talk
from gmd.moderator.inbound.received import ReceivedLetter, knows_the_day, trusted
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.intent import gives_thanks, wants_to_play
from gmd.reading.letter import Letter
from gmd.reading.orders import Channel, Doubt, Message, Reading, Request
from gmd.reading.subject import read_subject
from gmd.reading.turn import read_turn, without_keys
from gmd.record import codec
from gmd.rules.orders import Order
from gmd.store.tables import About, Fate

AFTERGLOW = timedelta(hours=1)  # after a deadline, in which a letter may still be meant for the day before
ROLE_LETTERS_A_DAY = 4
LINES_QUOTED = 15


def hear(s: GameTransaction, received: ReceivedLetter) -> Fate:
    in_subject = _check_subject(s, received)
    if in_subject is None:
        return Fate.REFUSED
    reading = read(s, received.person.nick, received.letter, in_subject)
    if not trusted(s, received):
        if reading.orders and s.phase_at(received.arrived) is Phase.NIGHT and not s.days.amendment:
            return _refuse_as_late(s, received)
        source = f"{received.letter.sender}: " if received.from_elsewhere else ""
        confirming.ask(s, received, About.UNPROVEN, line=source + received.text[:200])
        received.say("held_unproven", text="\n".join(received.text[:1500].splitlines()[:LINES_QUOTED]))
        return Fate.HELD
    answered = _answer(s, received, reading.requests)
    return act(s, received, _with_questions(s, received, reading), answered=answered)


def _check_subject(s: GameTransaction, received: ReceivedLetter) -> str | None:
    """What the subject says besides tag and nick; None if it names another player."""
    subject = read_subject(received.letter.subject, s.config.game.tag)
    if received.answered and not subject.dashed:
        return ""  # the words are our own
    nick, rest = received.person.nick, without_keys(subject.rest)
    named, after = s.roster.names.leading(rest)
    if nick in named and subject.tagged:
        return after
    if named and nick not in named and subject.tagged and (subject.dashed or not after.strip()):
        received.say("subject_names_another", other=named[0], nick=nick)
        return None
    received.say("subject_reminder", nick=nick)
    return after if nick in named else rest


def read(s: GameTransaction, nick: str, letter: Letter, in_subject: str = "") -> Reading:
    return read_turn(letter, s.day_log.sender_view(nick), s.roster.names, in_subject, s.setup.lexicon)


def _with_questions(s: GameTransaction, received: ReceivedLetter, reading: Reading) -> Reading:
    """What goes to the host is his to answer, so the program asks only about lines that may be orders."""
    in_play = s.game.ended_at is None
    messages = talk.messages_in(received, reading, in_play=in_play)
    if not (messages or in_play) and wants_to_play(received.text):
        messages = (Message(Channel.HOST, received.text),)
    if messages == reading.messages:
        return reading
    return replace(reading, messages=messages, doubts=tuple(d for d in reading.doubts if _may_be_order(d)))


def _may_be_order(doubt: Doubt) -> bool:
    return bool(doubt.guess or doubt.candidates or doubt.options) or "?" not in doubt.line


def act(
    s: GameTransaction,
    received: ReceivedLetter,
    reading: Reading,
    *,
    answered: Fate | None = None,
    confirmed: bool = False,
) -> Fate:
    """Carry out a letter that is taken to be its sender's."""
    if reading.too_many:
        received.say("over_limit", limit="orders")
        return Fate.REFUSED
    phase, fate = s.phase_at(received.arrived), answered
    if phase is Phase.OVER:
        fate = violations_vote.take_ballots(s, received) or fate
    elif reading.orders or reading.doubts:
        fate = _take_orders(s, received, reading, confirmed=confirmed)
    for message in reading.messages:
        talk.take(s, received, message)
    served = [_serve(s, received, request) for request in reading.requests]
    if phase is Phase.OVER and not fate and not reading.orders:
        again = wants_to_play(received.text)
        if again or gives_thanks(received.text):
            received.say("thanks_for_playing", again=again)
            fate = Fate.ANSWERED
    if fate or reading.messages or any(served):
        return fate or Fate.ANSWERED
    received.say("game_is_over" if phase is Phase.OVER else "no_order")
    if phase is Phase.DAY:
        file_orders.tell_of_unused_names(s, received, reading)
    return Fate.NO_ORDER


def _take_orders(s: GameTransaction, received: ReceivedLetter, reading: Reading, *, confirmed: bool) -> Fate:
    if kept_orders.keep_if_needed(s, received, reading):
        return Fate.HELD
    if s.phase_at(received.arrived) is not Phase.DAY:
        return _refuse_as_late(s, received)
    last_deadline = s.day.last_deadline
    if (
        last_deadline
        and received.arrived <= last_deadline + AFTERGLOW
        and not (confirmed or knows_the_day(s, received))
    ):
        lines = [item.line for item in reading.orders] + [item.line for item in reading.doubts]
        text = "\n".join(list(dict.fromkeys(lines))[:LINES_QUOTED])
        confirming.ask(s, received, About.NEW_DAY, line=text[:200])
        received.say("held_for_new_day", day=s.day.number, text=text)
        return Fate.HELD
    file_orders.take(s, received, reading)
    if amended := s.days.amendment:
        received.say("correction_under_way", night=amended.number)
    return Fate.COUNTED


def _refuse_as_late(s: GameTransaction, received: ReceivedLetter) -> Fate:
    day = s.day
    yesterdays = received.arrived < day.opened_at
    deadline = day.last_deadline if yesterdays and day.last_deadline else day.deadline
    # A letter can arrive in time and be shown to us only after the night, as when a filter holds it.
    late = received.arrived >= (deadlines.cutoff_of(s, s.table, deadline) if yesterdays else day.cutoff)
    received.say("late" if late else "seen_too_late", arrived=received.arrived, deadline=deadline)
    if s.night or yesterdays:  # too late for the summary
        note = Note(
            "late_letter", nick=received.person.nick, number=received.letter_id, arrived=received.arrived
        )
        s.alert_once(f"late {received.person.id} {day.id}", note)
    return Fate.LATE


def _answer(s: GameTransaction, received: ReceivedLetter, requests: tuple[Request, ...]) -> Fate | None:
    """Deal with an answer to a receipt. It comes before the letter's own orders, which override it."""
    if Request.NOT_ME in requests:
        _disown(s, received)
        return Fate.ANSWERED
    if Request.NO in requests:
        received.say("questions_dropped" if confirming.settle(s, received) else "nothing_to_confirm")
        return Fate.ANSWERED
    return _confirm(s, received) if Request.YES in requests else None


def _confirm(s: GameTransaction, received: ReceivedLetter) -> Fate:
    receipt = confirming.receipt_meant(s, received)
    raised = s.confirmations.raised_by(receipt.answers if receipt else [])
    asked = [question for question in raised if question.about is not About.KEPT]
    in_time = s.phase_at(received.arrived) is Phase.DAY
    if any(question.about in (About.DOUBT, About.NEW_DAY) for question in asked) and not in_time:
        return _refuse_as_late(s, received)
    asked = [
        q
        for q in asked
        if (q.orders if q.about is About.DOUBT else received.proven or q.about is About.NEW_DAY)
    ]
    if not asked:
        received.say("nothing_to_confirm")
    fate = Fate.ANSWERED
    s.confirmations.close(asked)
    for question in asked:
        if question.about is About.DOUBT:
            for order in question.orders:
                file_orders.file(s, received, codec.load(Order, order), question.line)
            fate = Fate.COUNTED
            continue
        letter = confirming.held_letter(s, question)
        held = replace(received, text=without_keys(letter.text))
        reading = read(s, received.person.nick, letter)
        # Of the other two kinds of letter, all the rest has been dealt with already.
        if question.about is About.NEW_DAY:
            reading = replace(reading, requests=(), messages=())
        elif question.about is About.WITHDRAWAL:
            reading = Reading(requests=(Request.WITHDRAW,))
        else:
            reading = _with_questions(s, held, reading)
        fate = act(s, held, reading, confirmed=True)
    return fate


def _disown(s: GameTransaction, received: ReceivedLetter) -> None:
    """On "not me", void the letter that a receipt was for, and trust the address no more."""
    person, receipt = received.person, confirming.receipt_meant(s, received)
    if not received.proven or receipt is None:
        received.say("disown_by_reply")
        return
    verdicts = s.inbox.verdicts(receipt.answers)
    forged = [verdict for verdict in verdicts if not verdict.proven] or verdicts
    numbers = [verdict.letter_id for verdict in forged]
    s.roster.require_proof(person)
    s.confirmations.close_raised_by(numbers)
    in_time = s.phase_at(received.arrived) is Phase.DAY and all(
        verdict.day_id == s.day.id for verdict in forged
    )
    if in_time:
        file_orders.void(s, numbers, received.arrived)
    if key_stolen := any(verdict.proven for verdict in forged):
        s.roster.revoke_key(person)
        dealing.send_role(s, person)
    received.say("disowned", in_time=in_time, new_key=key_stolen)
    s.alerts.append(Note("letter_disowned", nick=person.nick, numbers=numbers, in_time=in_time))


def _serve(s: GameTransaction, received: ReceivedLetter, request: Request) -> bool:
    person = received.person
    match request:
        case Request.HELP:
            received.say("help", seat=views.seat_view(s.ruleset, s.table, person.nick))
        case Request.STATUS:
            received.say("standings", town=views.town_view(s.table, s.roster.personas))
        case Request.ROLE:
            allowed = s.outbox.queued_today(LetterKind.ROLE).get(person.address, 0) < ROLE_LETTERS_A_DAY
            if allowed:
                dealing.send_role(s, person, on_request=True)
            received.say("role_follows" if allowed else "role_sent_enough")
        case Request.WITHDRAW if received.proven:
            s.alert_once(f"leaving {person.id} {s.day_id}", Note("wants_to_leave", nick=person.nick))
            received.say("leaving_passed_on")
        case Request.WITHDRAW:
            confirming.ask(s, received, About.WITHDRAWAL)
            received.say("confirm_withdrawal")
        case _:
            return False
    return True
