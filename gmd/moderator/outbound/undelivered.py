"""Letters that did not get through, or not yet. The host hears of them, and never their text."""

import logging
from datetime import datetime, timedelta

from gmd.base.language import tr, translatable
from gmd.letters.renderer import Note
from gmd.mail.account import Trouble
from gmd.moderator.cycle import clock_check
from gmd.moderator.game_state import CLOCK_TOLERANCE
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.allowance import Rank
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction
from gmd.reading.letter import Letter
from gmd.store.tables import Blame, Delivery, Outgoing, Standing

log = logging.getLogger(__name__)

DELAY_WORTH_TELLING = timedelta(hours=1)
NOTICE_COMES_WITHIN = timedelta(minutes=30)
STUCK_AFTER = timedelta(minutes=10)
OVER_QUOTA = translatable("the provider's sending limit was reached")
QUOTA_RESTS = tuple(timedelta(hours=hours) for hours in (6, 6, 13, 25))  # after each notice about one letter


def take_bounce(s: GameTransaction, bounce: Letter, arrived: datetime | None = None) -> None:
    arrived = arrived or s.now
    if not (bounce.final or bounce.over_quota):
        return  # delivered, or still being tried
    if letter := _returned_letter(s, bounce, arrived):
        if letter.state is not Delivery.SENT:
            return
        if bounce.over_quota and not _others_get_through(s, letter):
            _send_again_later(s, letter)
        else:
            s.outbox.mark_bounced(letter, bounce.status)
        return
    if bounce.over_quota:
        s.alert_once(f"limit notice {s.now.date()}", Note("limit_notice", at=arrived))
    for person in filter(None, map(s.roster.at, bounce.failed)):
        if person.standing is not Standing.HOST:
            note = Note("undelivered", nick=person.nick, address=person.address, kind="", error=bounce.status)
            s.alert_once(f"bounced {person.id} {s.day_id}", note)


def _returned_letter(s: GameTransaction, bounce: Letter, arrived: datetime) -> Outgoing | None:
    """By its id. A notice of our limit comes at once, so for that the recipient is enough."""
    if sent := next(filter(None, map(s.outbox.sent_as, bounce.returned_ids)), None):
        return s.outbox.numbered(sent.id)
    if not bounce.over_quota:
        return None
    return s.outbox.last_sent_to(bounce.failed, arrived - NOTICE_COMES_WITHIN, arrived + CLOCK_TOLERANCE)


def _others_get_through(s: GameTransaction, letter: Outgoing) -> bool:
    """Anybody can write a notice of our limit about his own letters, so it is believed only a few times."""
    if letter.limit_notices < len(QUOTA_RESTS) - 1 or letter.sent_at is None:
        return False
    # The notices for those that left together with it may be yet to be read.
    return s.outbox.sent_today(before=letter.sent_at - NOTICE_COMES_WITHIN) > len(s.roster.seated)


def _send_again_later(s: GameTransaction, letter: Outgoing) -> None:
    """The provider took the letter and then did not send it. Two such addresses stop all sending."""
    until = s.now + QUOTA_RESTS[min(letter.limit_notices, len(QUOTA_RESTS) - 1)]
    s.outbox.queue_again(letter, OVER_QUOTA, until)
    if letter.opens_day and letter.day_id == s.day_id:
        s.days.mark_heard(None)
    several = len({other.address for other in s.outbox.waiting() if other.error == OVER_QUOTA}) > 1
    if several and not s.state.sending_rests(s.now + STUCK_AFTER):
        s.state.rest_sending(until, Trouble.SERVER, tr(OVER_QUOTA))
        log.warning("cannot send, resting until %s: %s", until.isoformat(), tr(OVER_QUOTA))


def report_failures(s: GameTransaction) -> None:
    for letter in s.outbox.take_failures():
        person = s.roster.numbered(letter.person_id)
        # An alert about the host's own address would fail in its turn, and so on for ever.
        if person and person.standing is not Standing.HOST:
            note = Note(
                "undelivered", nick=person.nick, address=letter.address, kind=letter.kind, error=letter.error
            )
            s.alert_once(f"undelivered {letter.address} {letter.kind} {s.day_id}", note)
    if not (waiting := [letter for letter in s.outbox.waiting() if letter.kind != LetterKind.CLOCK]):
        return
    _apologise(s, waiting)
    if s.state.sending_rests(s.now + DELAY_WORTH_TELLING):
        s.alert_once(f"blocked {s.day_id}", Note("sending_was_blocked", at=s.now, cause=s.game.sending_error))
    elif not s.game.sending_failures and any(x.error or _is_stuck(s, x) for x in waiting):
        _report_delays(s, waiting)


def _apologise(s: GameTransaction, waiting: list[Outgoing]) -> None:
    """A letter that leaves late says so. One that may have left already must stay as it is."""
    for letter in waiting:
        unsent = letter.error or not letter.attempts
        if unsent and not letter.late and letter.created_at <= s.now - DELAY_WORTH_TELLING:
            s.outbox.mark_late(letter, notices.markup_of(s, Note("letter_was_delayed", at=letter.created_at)))


def _is_stuck(s: GameTransaction, letter: Outgoing) -> bool:
    return not letter.error and (letter.retry_at or letter.created_at) <= s.now - STUCK_AFTER


def _report_delays(s: GameTransaction, waiting: list[Outgoing]) -> None:
    host = s.roster.host
    if any(letter.address == host.address and letter.error for letter in waiting):
        return  # he cannot be told, and the fault may well be the account's
    stuck = [x for x in waiting if _is_stuck(s, x)]
    allowance = s.outbox.allowance(s.config)
    if allowance.holds_back([letter.rank for letter in stuck]):
        s.alert_once(f"limit {s.now.date()}", Note("limit_reached", count=len(stuck), limit=allowance.limit))
    for letter in waiting:
        person = s.roster.numbered(letter.person_id)
        # One that is due has not been tried since the account's own trouble ended.
        put_off = letter.error and letter.retry_at and letter.retry_at > s.now
        if person and person.standing is Standing.SEATED and put_off and letter.late:
            note = Note("delivery_delayed", nick=person.nick, address=letter.address, error=letter.error)
            s.alert_once(f"delayed {letter.address} {s.day_id}", note)


def question_refusals(s: GameTransaction) -> None:
    """After a refusal that names no culprit, send a letter that shows whether the account still works.

    It goes to the host, unless he knows already or cannot be reached; then to the game's own address.
    """
    waiting = s.outbox.waiting()
    if not (refused := [x for x in waiting if x.blame is Blame.UNKNOWN and x.error.startswith("5")]):
        return
    host, own = s.roster.host.address, s.config.mail.address
    doubted = [x for x in refused if x.address != own and not s.outbox.given_up_on(x.address)]
    addresses = {x.address for x in refused}
    answered = bool(addresses & {host, own}) and len(addresses) > 1
    under_way = s.alerts or any(x.address == own or (x.rank == Rank.HOST and not x.error) for x in waiting)
    if not doubted or answered or under_way or s.state.sending_rests(s.now + STUCK_AFTER):
        return
    letter = doubted[0]
    reachable = not s.outbox.given_up_on(host) and not any(x.address == host and x.error for x in waiting)
    if reachable and s.state.mark_told(f"refused {letter.address} {s.day_id}"):
        note = Note("letter_refused", address=letter.address, error=letter.error)
        page = notices.page_of(s, LetterKind.ALERT, [note])
        notices.send(s, s.roster.host, LetterKind.ALERT, page, expires_at=s.now + STUCK_AFTER)
    elif not s.outbox.given_up_on(own):
        clock_check.send_check(s)
