"""Empties the outbox, within the daily limit, backing off when the server will not take it."""

import logging
import re
from collections.abc import Callable
from datetime import datetime, timedelta

from sqlmodel import Session, bindparam, col, func, or_, select

from gmd.base.clock import Clock
from gmd.config import Config
from gmd.letters.envelope import Envelope, compose
from gmd.letters.renderer import Page
from gmd.mail.account import MailError, Trouble
from gmd.mail.sender import Refused, Sender
from gmd.moderator.outbound.outbox import Rank
from gmd.store.database import Database
from gmd.store.tables import Attachment, Delivery, Game, Outgoing, Person, Standing

log = logging.getLogger(__name__)

GIVE_UP_AFTER = timedelta(days=1)  # on one recipient, while the server takes letters for others
GIVE_UP_ATTEMPTS = 8
REFUSED_IN_A_ROW = 3

# Built once: these run for every letter, and building one costs more than running it.
_GAME = select(Game)
_NEXT = (
    select(Outgoing)
    .where(Outgoing.state == Delivery.WAITING)
    .where(or_(col(Outgoing.retry_at).is_(None), col(Outgoing.retry_at) <= bindparam("now")))
    .order_by(col(Outgoing.rank), col(Outgoing.id))
    .limit(1)
)
_LOAD = select(
    select(func.count()).where(col(Outgoing.sent_at) > bindparam("since")).scalar_subquery(),
    select(func.count()).where(Person.standing == Standing.SEATED).scalar_subquery(),
)


def back_off(failures: int) -> timedelta:
    """5 s, 20 s, 80 s and so on, up to an hour: hammering a provider extends its block."""
    return timedelta(seconds=min(5 * 4 ** min(failures - 1, 6), 3600))


def reserve(players: int, rank: Rank) -> int:
    """The part of the daily limit that a letter of this rank must leave free."""
    one_morning = 2 * players + 5
    return {Rank.ESSENTIAL: 0, Rank.REPLY: one_morning, Rank.CHAT: one_morning + 2 * players}[rank]


class Courier:
    def __init__(self, config: Config, database: Database, sender: Sender, clock: Clock) -> None:
        self._config = config
        self._database = database
        self._sender = sender
        self._clock = clock

    def forget_local_trouble(self) -> None:
        """After a restart the password or the network may have been mended. A provider's block stays."""
        with self._database.transaction() as session:
            game = session.exec(_GAME).one()
            if game.sending_trouble != Trouble.SERVER:
                game.sending_resumes_at = None

    def deliver(self, stopping: Callable[[], bool]) -> int:
        """Send what may be sent, and return how many letters were tried.

        One commit settles a letter and claims the next. So a crash repeats one letter at most, and nothing is
        sent while the database cannot be written.
        """
        tried = sent = 0
        letter: Outgoing | None = None
        failure: Refused | MailError | None = None
        refused: list[Outgoing] = []  # in a row, for good, and with no word about their recipients
        try:
            while True:
                with self._database.transaction() as session:
                    game, now = session.exec(_GAME).one(), self._clock()
                    if letter:
                        session.add(letter)
                        refused = [*refused, letter] if _is_vague(failure) else []
                        if refused and _server_refuses_all(game, refused):
                            failure = MailError(Trouble.SERVER, str(failure))
                            for earlier in refused:
                                session.add(earlier)
                                earlier.state = Delivery.WAITING
                        _settle(game, letter, failure, now)
                    resting = game.sending_resumes_at is not None and now < game.sending_resumes_at
                    letter = None if resting or stopping() else self._claim(session, now)
                    if letter is None:
                        break
                    files = [session.get_one(Attachment, number) for number in letter.attachments]
                failure = self._send(letter, files)
                tried, sent = tried + 1, sent + (failure is None)
        finally:
            self._sender.close()
        if sent:
            log.info("sent %d", sent)
        return tried

    def _claim(self, session: Session, now: datetime) -> Outgoing | None:
        while letter := session.exec(_NEXT, params={"now": now}).first():
            if letter.expires_at is None or now < letter.expires_at:
                break
            letter.state = Delivery.DROPPED
        if letter is None or not self._has_room(session, Rank(letter.rank), now):
            return None
        letter.attempts += 1
        return letter

    def _has_room(self, session: Session, rank: Rank, now: datetime) -> bool:
        sent, players = session.exec(_LOAD, params={"since": now - timedelta(days=1)}).one()
        limit = self._config.mail.daily_limit
        # However low the limit, the other letters keep a quarter of it.
        return bool(sent < limit - min(reserve(players, rank), limit * 3 // 4))

    def _send(self, letter: Outgoing, files: list[Attachment]) -> Refused | MailError | None:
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
        page = Page(letter.subject, letter.text, letter.html)
        raw = compose(envelope, page, {file.name: file.text for file in files})
        try:
            self._sender.send(address, letter.address, raw)
        except (Refused, MailError) as failure:
            return failure
        return None


def _is_vague(failure: Refused | MailError | None) -> bool:
    """Statuses 5.1.x and 5.2.x are about the address or its mailbox."""
    return (
        isinstance(failure, Refused) and failure.permanent and not re.search(r"\b5\.[12]\.\d", str(failure))
    )


def _server_refuses_all(game: Game, refused: list[Outgoing]) -> bool:
    """Then the account is at fault, and a morning's letters must not be lost to that."""
    return (
        game.sending_trouble == Trouble.SERVER
        or len({letter.address for letter in refused}) >= REFUSED_IN_A_ROW
    )


def _settle(game: Game, letter: Outgoing, failure: Refused | MailError | None, now: datetime) -> None:
    if failure is None:
        letter.state, letter.sent_at, letter.error = Delivery.SENT, now, ""
        game.sending_failures, game.sending_resumes_at, game.sending_trouble = 0, None, ""
        return
    # Neither the recipient nor the kind is logged: who gets clan letters is a secret.
    letter.error = str(failure)[:300]
    others_go = game.sending_failures == 0
    if isinstance(failure, MailError):
        game.sending_failures += 1
        game.sending_resumes_at, game.sending_trouble = now + back_off(game.sending_failures), failure.trouble
        log.warning("cannot send, resting until %s: %s", game.sending_resumes_at.isoformat(), failure)
        if failure.trouble is not Trouble.SERVER:
            return
    else:
        log.warning("letter %d was refused with %d", letter.id, failure.code)
    hopeless = others_go and letter.attempts >= GIVE_UP_ATTEMPTS and now - letter.created_at >= GIVE_UP_AFTER
    if hopeless or (isinstance(failure, Refused) and failure.permanent):
        letter.state = Delivery.FAILED
    # The server may be objecting to this one letter, so after the rest another goes first.
    letter.retry_at = now + back_off(letter.attempts) * (2 if isinstance(failure, MailError) else 1)
