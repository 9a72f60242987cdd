"""A letter from a player in a running game: whose it is, what it asks, and whether it came in time."""

from dataclasses import replace
from datetime import timedelta

from sqlmodel import col, select

from gmd.letters import views
from gmd.letters.press import Note
from gmd.moderator import dealing, ordering, poll, post, questions, talk, timekeeping
from gmd.moderator.sitting import Phase, Sitting
from gmd.moderator.visit import Visit, knows_the_day, trusted
from gmd.reading.letter import Letter
from gmd.reading.orders import Reading, Request
from gmd.reading.subject import read_subject
from gmd.reading.turn import read_turn, without_keys
from gmd.record import codec
from gmd.rules.orders import Order
from gmd.store.tables import About, Fate, Verdict

AFTERGLOW = timedelta(hours=1)  # after a deadline, in which a letter may still be meant for the day before
ROLE_LETTERS_A_DAY = 4
LINES_QUOTED = 15


def hear(s: Sitting, visit: Visit) -> Fate:
    in_subject = _check_subject(s, visit)
    if in_subject is None:
        return Fate.REFUSED
    reading = read(s, visit.person.nick, visit.letter, in_subject)
    if not trusted(s, visit):
        if reading.orders and s.phase_at(visit.arrived) is Phase.NIGHT:
            return _refuse_as_late(s, visit)
        questions.ask(s, visit, About.UNPROVEN, line=visit.text[:200])
        visit.say("held_unproven", text="\n".join(visit.text[:1500].splitlines()[:LINES_QUOTED]))
        return Fate.HELD
    answered = _answer(s, visit, reading.requests)
    return act(s, visit, reading, answered=answered)


def _check_subject(s: Sitting, visit: Visit) -> str | None:
    """What the subject says besides tag and nick; None if it names another player."""
    subject = read_subject(visit.letter.subject, s.config.game.tag)
    if visit.answered and not subject.dashed:
        return ""  # the words are our own
    nick, rest = visit.person.nick, without_keys(subject.rest)
    named, after = s.roster.names.leading(rest)
    if nick in named and subject.tagged:
        return after
    if named and nick not in named and subject.tagged and (subject.dashed or not after.strip()):
        visit.say("subject_names_another", other=named[0], nick=nick)
        return None
    visit.say("subject_reminder", nick=nick)
    return after if nick in named else rest


def read(s: Sitting, nick: str, letter: Letter, in_subject: str = "") -> Reading:
    return read_turn(letter, s.play.voice(nick), s.roster.names, in_subject)


def act(
    s: Sitting, visit: Visit, reading: Reading, *, answered: Fate | None = None, confirmed: bool = False
) -> Fate:
    """Carry out a letter that is taken to be its sender's."""
    if reading.too_many:
        visit.say("over_limit", limit="orders")
        return Fate.REFUSED
    phase, fate = s.phase_at(visit.arrived), answered
    if phase is Phase.OVER:
        fate = poll.take_ballots(s, visit) or fate
    elif reading.orders or reading.doubts:
        fate = _take_orders(s, visit, reading, confirmed=confirmed)
    for message in reading.messages:
        talk.take(s, visit, message)
    served = [_serve(s, visit, request) for request in reading.requests]
    if fate or reading.messages or any(served):
        return fate or Fate.ANSWERED
    visit.say("game_is_over" if phase is Phase.OVER else "no_order")
    return Fate.NO_ORDER


def _take_orders(s: Sitting, visit: Visit, reading: Reading, *, confirmed: bool) -> Fate:
    if s.phase_at(visit.arrived) is not Phase.DAY:
        return _refuse_as_late(s, visit)
    last_deadline = s.day.last_deadline
    if (
        last_deadline
        and visit.arrived <= last_deadline + AFTERGLOW
        and not (confirmed or knows_the_day(s, visit))
    ):
        lines = [item.line for item in reading.orders] + [item.line for item in reading.doubts]
        text = "\n".join(list(dict.fromkeys(lines))[:LINES_QUOTED])
        questions.ask(s, visit, About.NEW_DAY, line=text[:200])
        visit.say("held_for_new_day", day=s.day.number, text=text)
        return Fate.HELD
    ordering.take(s, visit, reading)
    return Fate.COUNTED


def _refuse_as_late(s: Sitting, visit: Visit) -> Fate:
    day = s.day
    yesterdays = visit.arrived < day.opened_at
    deadline = day.last_deadline if yesterdays and day.last_deadline else day.deadline
    # A letter can arrive in time and be shown to us only after the night, as when a filter holds it.
    late = visit.arrived >= (timekeeping.cutoff_of(s, s.table, deadline) if yesterdays else day.cutoff)
    visit.say("late" if late else "seen_too_late", arrived=visit.arrived, deadline=deadline)
    if s.night or yesterdays:  # too late for the summary
        note = Note("late_letter", nick=visit.person.nick, number=visit.letter_id, arrived=visit.arrived)
        s.alert_once(f"late {visit.person.id} {day.id}", note)
    return Fate.LATE


def _answer(s: Sitting, visit: Visit, requests: tuple[Request, ...]) -> Fate | None:
    """Deal with an answer to a receipt. It comes before the letter's own orders, which override it."""
    if Request.NOT_ME in requests:
        _disown(s, visit)
        return Fate.ANSWERED
    if Request.NO in requests:
        visit.say("questions_dropped" if questions.settle(s, visit) else "nothing_to_confirm")
        return Fate.ANSWERED
    return _confirm(s, visit) if Request.YES in requests else None


def _confirm(s: Sitting, visit: Visit) -> Fate:
    receipt = questions.receipt_meant(s, visit)
    asked = [q for q in s.questions if q.open and receipt and q.letter_id in receipt.answers]
    in_time = s.phase_at(visit.arrived) is Phase.DAY
    if any(question.about in (About.DOUBT, About.NEW_DAY) for question in asked) and not in_time:
        return _refuse_as_late(s, visit)
    asked = [
        q for q in asked if (q.orders if q.about is About.DOUBT else visit.proven or q.about is About.NEW_DAY)
    ]
    if not asked:
        visit.say("nothing_to_confirm")
    fate = Fate.ANSWERED
    for question in asked:
        question.open = False
        if question.about is About.DOUBT:
            for order in question.orders:
                ordering.file(s, visit, codec.load(Order, order), question.line)
            fate = Fate.COUNTED
            continue
        letter = questions.held_letter(s, question)
        reading = read(s, visit.person.nick, letter)
        # Of the other two kinds of letter, all the rest has been dealt with already.
        if question.about is About.NEW_DAY:
            reading = Reading(reading.orders, reading.doubts)
        elif question.about is About.WITHDRAWAL:
            reading = Reading(requests=(Request.WITHDRAW,))
        fate = act(s, replace(visit, text=without_keys(letter.text)), reading, confirmed=True)
    return fate


def _disown(s: Sitting, visit: Visit) -> None:
    """On "not me", void the letter that a receipt was for, and trust the address no more."""
    person, receipt = visit.person, questions.receipt_meant(s, visit)
    if not visit.proven or receipt is None:
        visit.say("disown_by_reply")
        return
    verdicts = s.session.exec(select(Verdict).where(col(Verdict.letter_id).in_(receipt.answers))).all()
    forged = [verdict for verdict in verdicts if not verdict.proven] or list(verdicts)
    numbers = [verdict.letter_id for verdict in forged]
    person.needs_key = True
    questions.close(s, numbers)
    in_time = s.phase_at(visit.arrived) is Phase.DAY and all(verdict.day_id == s.day.id for verdict in forged)
    if in_time:
        ordering.void(s, numbers, visit.arrived)
    if key_stolen := any(verdict.proven for verdict in forged):
        person.key_epoch += 1
        dealing.send_role(s, person)
    visit.say("disowned", in_time=in_time, new_key=key_stolen)
    s.alerts.append(Note("letter_disowned", nick=person.nick, numbers=numbers, in_time=in_time))


def _serve(s: Sitting, visit: Visit, request: Request) -> bool:
    person = visit.person
    match request:
        case Request.HELP:
            visit.say("help", seat=views.seat_view(s.ruleset, s.table, person.nick))
        case Request.STATUS:
            visit.say("standings", town=views.town_view(s.table, s.roster.personas))
        case Request.ROLE:
            allowed = post.queued_today(s, (post.Kind.ROLE,)).get(person.address, 0) < ROLE_LETTERS_A_DAY
            if allowed:
                dealing.send_role(s, person, on_request=True)
            visit.say("role_follows" if allowed else "role_sent_enough")
        case Request.WITHDRAW if visit.proven:
            s.alert_once(f"leaving {person.id} {s.day_id}", Note("wants_to_leave", nick=person.nick))
            visit.say("leaving_passed_on")
        case Request.WITHDRAW:
            questions.ask(s, visit, About.WITHDRAWAL)
            visit.say("confirm_withdrawal")
        case _:
            return False
    return True
