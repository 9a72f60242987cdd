"""Empties the outbox, within the daily limit, backing off when the server will not take a letter.

A reply's words do not tell for sure whether it is about the recipient or about our account. So a refusal
delays one address only. It is the recipient's if the server takes another letter just after it and then
repeats it, and the account's if a letter to the host or to the game's own address meets it too.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from gmd.base.clock import Clock
from gmd.config import Config
from gmd.letters.envelope import Envelope, compose
from gmd.letters.renderer import Page
from gmd.mail.account import MailError, Trouble
from gmd.mail.replies import Reply, speaks_of_spam
from gmd.mail.sender import AccountRefused, Refused, Sender, SenderRefused
from gmd.moderator.game_state import GameState
from gmd.moderator.outbound.outbox import Outbox
from gmd.moderator.outbound.send_queue import SendQueue
from gmd.reading.parts.sending_limit import blames_our_account
from gmd.store.database import Database, Session
from gmd.store.tables import Blame, Outgoing

log = logging.getLogger(__name__)

GIVE_UP_AFTER = timedelta(days=1)  # on one recipient, while the server takes letters for others
GIVE_UP_ATTEMPTS = 8
SENT_TOGETHER = timedelta(hours=1)  # what left this soon after a letter was written may predate its trouble
REFUSED_IN_A_ROW = 10  # addresses; this many are the account's fault even if the host has not been tried
BLOCK = timedelta(hours=25)  # Yandex's lasts 24 hours from the last attempt
ERROR_KEPT = 300

Failure = Refused | MailError


def back_off(failures: int) -> timedelta:
    """5 s, 20 s, 80 s and so on, up to an hour: hammering a provider extends its block."""
    return timedelta(seconds=min(5 * 4 ** min(failures - 1, 6), 3600))


def _is_a_block(reply: Reply, times: int) -> bool:
    """A refusal of everybody that lasts for hours is one, unless it tells of a limit or an outage."""
    firm = speaks_of_spam(reply.text) or (reply.permanent and not reply.speaks_of_a_limit)
    return firm and times >= GIVE_UP_ATTEMPTS


class Courier:
    def __init__(self, config: Config, database: Database, sender: Sender, clock: Clock) -> None:
        self._config = config
        self._database = database
        self._sender = sender
        self._clock = clock
        self._just_refused: set[str] = set()  # addresses, in this poll and since the last letter that left

    def forget_local_trouble(self) -> None:
        """After a restart the password or the network may have been mended. A provider's block stays."""
        with self._database.transaction() as session:
            state = GameState.load(session)
            if state.row.sending_trouble != Trouble.SERVER:
                state.cut_sending_rest_short()
            elif state.sending_rests(self._clock()):
                log.warning("nothing is sent until %s", state.row.sending_resumes_at)

    def deliver(self, stopping: Callable[[], bool]) -> int:
        """Send what may be sent, and return how many letters were tried.

        One commit settles a letter and claims the next. So a crash repeats one letter at most, and nothing is
        sent while the database cannot be written.
        """
        tried = sent = sent_in_a_row = 0
        letter: Outgoing | None = None
        failure: Failure | None = None
        allowance = None
        try:
            while True:
                with self._database.transaction() as session:
                    now = self._clock()
                    queue, outbox = SendQueue(session, now), Outbox(session, now)
                    if letter and sent_in_a_row > 1:  # which tells nothing new about the account
                        queue.mark_sent(letter)
                    elif not self._settle(session, letter, failure, now):
                        break
                    if stopping() or not outbox.has_waiting():
                        break
                    allowance = allowance or outbox.allowance(self._config)
                    if (letter := queue.claim(replace(allowance, sent=allowance.sent + sent))) is None:
                        break
                    page, files = outbox.page_of(letter), queue.files_of(letter)
                failure = self._send(letter, page, files)
                tried, sent = tried + 1, sent + (failure is None)
                sent_in_a_row = 0 if failure else sent_in_a_row + 1
        finally:
            self._sender.close()
        if sent:
            log.info("sent %d", sent)
        if not tried:  # which ends the poll
            self._just_refused.clear()
        return tried

    def _settle(
        self, session: Session, tried: Outgoing | None, failure: Failure | None, now: datetime
    ) -> bool:
        """Record how the last try went, if there was one, and say whether sending may go on."""
        state = GameState.load(session)
        if tried:
            queue = SendQueue(session, now)
            letter = Outbox(session, now).numbered(tried.id) if failure else tried
            witnesses = {self._config.host.address, self._config.mail.address}
            _Attempt(letter, state, queue, witnesses, self._just_refused, now).settle(failure)
        # After what may be a block, the moderator first gets to write to the host.
        may_be_blocked = isinstance(failure, AccountRefused) and failure.reply.permanent
        return not (may_be_blocked or state.sending_rests(now))

    def _send(self, letter: Outgoing, page: Page, files: dict[str, str]) -> Failure | None:
        address = self._config.mail.address
        envelope = Envelope(
            sender_name=self._config.game.name,
            sender=address,
            recipient=letter.address,
            message_id=letter.message_id,
            date=letter.created_at.astimezone(self._config.zone),
            kind=letter.kind,
            in_reply_to=letter.in_reply_to,
        )
        try:
            self._sender.send(address, letter.address, compose(envelope, page, files))
        except (Refused, MailError) as failure:
            return failure
        return None


@dataclass(frozen=True, slots=True)
class _Attempt:
    """One try at sending a letter. Neither its recipient nor its kind is logged: either may be a secret."""

    letter: Outgoing
    state: GameState
    queue: SendQueue
    witnesses: set[str]  # the addresses that are written to in order to test the account
    just_refused: set[str]
    now: datetime

    def settle(self, failure: Failure | None) -> None:
        if failure is None:
            self.queue.mark_sent(self.letter)
            self.queue.try_the_refused_again(self.just_refused)
            self.just_refused.clear()
            self.state.mark_sending_works()
        elif isinstance(failure, Refused | AccountRefused):
            log.warning("letter %d was refused with %d", self.letter.id, failure.reply.code)
            self.just_refused.add(self.letter.address)
            self._refused(failure)
        else:
            self.queue.put_back(self.letter, str(failure)[:ERROR_KEPT])
            said = str(failure).partition(": ")[2]  # without the server's name
            failures = self.state.row.sending_failures
            lasting = isinstance(failure, SenderRefused) and _is_a_block(failure.reply, failures + 1)
            self._rest(failure, blocked=lasting or (speaks_of_spam(said) and failures > 0))

    def _refused(self, failure: Refused | AccountRefused) -> None:
        letter, reply, error = self.letter, failure.reply, str(failure.reply)[:ERROR_KEPT]
        sounds_like_his = isinstance(failure, Refused) and not blames_our_account(reply.text)
        plainly_his = sounds_like_his and (reply.names_the_recipient or not reply.permanent)
        found_his = letter.blame is Blame.RETEST or (letter.blame is Blame.RECIPIENT and not sounds_like_his)
        if not (plainly_his or found_his):
            self._doubt_the_account(failure, error)
            return
        if letter.blame is Blame.RETEST:
            self.queue.count_attempts_anew(letter)  # the earlier ones may have failed for the account's sake
        if (sounds_like_his and reply.permanent) or self._is_hopeless():
            self.queue.mark_failed(letter, error)
        else:
            self.queue.put_off(letter, error, Blame.RECIPIENT, self.now + back_off(letter.attempts))

    def _doubt_the_account(self, failure: Refused | AccountRefused, error: str) -> None:
        letter, reply = self.letter, failure.reply
        spam = reply.permanent and speaks_of_spam(reply.text)
        wait = BLOCK if spam and letter.attempts > 1 else back_off(letter.attempts)
        self.queue.put_off(letter, error, Blame.UNKNOWN, self.now + wait)
        refused = self.queue.refused_addresses()
        if len(refused) < (2 if self.witnesses & refused else REFUSED_IN_A_ROW):
            return
        lasting = _is_a_block(reply, max(letter.attempts, self.state.row.sending_failures))
        if isinstance(failure, AccountRefused) or lasting:
            self._rest(failure, blocked=spam or lasting)

    def _is_hopeless(self) -> bool:
        letter = self.letter
        return (
            letter.attempts >= GIVE_UP_ATTEMPTS
            and self.now - letter.created_at >= GIVE_UP_AFTER
            and self.queue.has_sent_since(letter.created_at + SENT_TOGETHER)
        )

    def _rest(self, failure: Failure, *, blocked: bool) -> None:
        until = self.now + (BLOCK if blocked else back_off(self.state.row.sending_failures + 1))
        trouble = failure.trouble if isinstance(failure, MailError) else Trouble.SERVER
        self.state.rest_sending(until, trouble, str(failure)[:ERROR_KEPT])
        log.warning("cannot send, resting until %s: %s", until.isoformat(), failure)
