"""Keeps a wrong clock on this machine from harming the game.

Before each night gmd mails itself a letter, whose arrival time is the mail server's time.
"""

import logging
from datetime import datetime, timedelta

from gmd.letters.renderer import Note
from gmd.mail.mailbox import Fetched
from gmd.moderator.game_state import CLOCK_TOLERANCE
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.allowance import Rank
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction
from gmd.reading.letter import SenderKind, read_letter
from gmd.store.tables import Delivery, Outgoing

log = logging.getLogger(__name__)

PATIENCE = timedelta(minutes=10)  # for the letter to come back
LONGEST_PAUSE = timedelta(hours=1)  # between checks, while the clocks disagree
CLOCK_WRONG = "clock wrong"


def allows_night(s: GameTransaction, falls_at: datetime) -> bool:
    """Whether the night is due by the mail server too. Asks it, if that is not known yet.

    A night does not wait for a check that cannot be made, unless the last one found the clock wrong.
    """
    probes = s.outbox.clock_checks(s.day.id, since=falls_at)
    if probes and _is_under_way(s, probes[-1]):
        return False
    if probes and not s.state.clock_is_wrong:
        return s.now - timedelta(seconds=s.game.clock_lead) >= falls_at
    pause = min(timedelta(minutes=2 ** len(probes[:6])), LONGEST_PAUSE)
    if not probes or s.now >= probes[-1].created_at + pause:
        send_check(s)
    return not s.state.clock_is_wrong and s.state.sending_rests(s.now)


def send_check(s: GameTransaction) -> None:
    page, own_address = s.renderer.page("clock-check"), s.config.mail.address
    notices.send(s, own_address, LetterKind.CLOCK, page, rank=Rank.HOST, expires_at=s.now + PATIENCE)


def _is_under_way(s: GameTransaction, probe: Outgoing) -> bool:
    if probe.error or s.now >= (probe.sent_at or probe.created_at) + PATIENCE:
        return False
    return probe.state is Delivery.SENT or (
        probe.state is Delivery.WAITING and not s.state.sending_rests(s.now)
    )


def take_if_check(s: GameTransaction, fetched: Fetched) -> bool:
    """If a fetched letter is a clock check, compare the clocks by it. It is then not kept or numbered."""
    if b"X-Gmd-Kind: clock" not in fetched.raw:
        return False
    letter = read_letter(fetched.raw)
    sent = next(filter(None, map(s.outbox.sent_as, (letter.message_id, *letter.replies_to))), None)
    probe = s.outbox.numbered(sent.id) if sent and letter.kind is not SenderKind.BOUNCE else None
    if probe is None or probe.kind != LetterKind.CLOCK:
        return False
    if probe.state is not Delivery.RETURNED:
        s.outbox.mark_returned(probe)
        _compare(s, probe, fetched.arrived)
    return True


def _compare(s: GameTransaction, probe: Outgoing, arrived: datetime) -> None:
    # By our clock it cannot have arrived before it was written, nor after now.
    written = min(probe.created_at, s.now)
    lead = written - arrived if arrived < written else min(s.now - arrived, timedelta())
    s.state.record_clock_lead(lead)
    if s.state.clock_is_wrong:
        log.warning(
            "this machine's clock is %+d s from the mail server's, so no night falls", lead.total_seconds()
        )
        minutes = round(abs(lead) / timedelta(minutes=1))
        s.alert_once(CLOCK_WRONG, Note("clock_wrong", minutes=minutes, ahead=lead > timedelta()))
    elif s.state.unmark_told(CLOCK_WRONG):
        s.alerts.append(Note("clock_right"))


def follow_a_step_back(s: GameTransaction) -> None:
    """After the clock has been set back, nothing that has happened may stay in the future."""
    last = s.game.polled_at
    if last is None or last - s.now <= CLOCK_TOLERANCE:
        return
    log.warning("the clock has gone back by %d s", (last - s.now).total_seconds())
    s.state.move_back(s.now, last - s.now)
    s.outbox.move_back()
    if s.dealt and not s.game.ended_at and s.day.opened_at > s.now:
        s.days.move_opening_back(s.now)
        s.alerts.append(Note("clock_went_back", deadline=s.day.deadline))
