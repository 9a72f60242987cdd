"""Carries the game to the forum and back. No request is made inside a transaction."""

import logging
from concurrent.futures import Future
from contextvars import copy_context
from datetime import datetime
from functools import lru_cache
from hashlib import pbkdf2_hmac
from threading import Thread

from gmd.base.errors import UsageError, for_the_log
from gmd.config.forum import ForumSection
from gmd.forum.board import Account, Board, Posted, Wait
from gmd.forum.engines import board_for
from gmd.forum.errors import ForumError, Trouble
from gmd.forum_errands import OF_THE_BOARD, Reading, Round
from gmd.moderator.forum import errands, follow, paste, troubles
from gmd.moderator.forum.errands import Errand, Read, Send
from gmd.moderator.service import Moderator
from gmd.moderator.transaction import GameTransaction

log = logging.getLogger(__name__)

FIRST_REST, LONGEST_REST = 3, 30  # paces
_BOARD = "board"  # the place that rests when the whole forum is in trouble


class ForumLink:
    def __init__(self, moderator: Moderator, section: ForumSection, wait: Wait) -> None:
        """Raises `UsageError` if the password is nowhere to be found."""
        self.section = section
        self._moderator = moderator
        self._clock = moderator.clock
        self._wait = wait
        self._account = section.account()
        self._board: Board | None = None
        self._under_way: tuple[Round, Future[None]] | None = None
        self._game = 0  # the number of the game that it is for
        self._rests_until: dict[str, datetime] = {}
        self._failures: dict[str, int] = {}  # by place, in a row

    @property
    def is_busy(self) -> bool:
        return self._under_way is not None

    def close(self) -> None:
        """A round under way is abandoned, as at a kill: the next one finds what it has posted."""
        if self._board and not self._under_way:
            self._board.close()
        self._board = None

    def step(self, *, beside: bool) -> bool:
        """Start the errands that are due, or record those that are done. Says whether there is any news.

        With `beside` they run in a thread of their own, so that a slow forum holds up no letter.
        """
        told = False
        if self._under_way is None:
            with self._moderator.transaction() as s:
                due, self._game = self._due(s), s.state.number
                told = bool(s.alerts)
            if due:
                self._start(due, beside=beside)
        if self._under_way is None or not self._under_way[1].done():
            return told
        finished, future = self._under_way
        with self._moderator.transaction() as s:
            if s.state.number != self._game:  # the next one has been opened meanwhile
                finished.results.clear()
            elif isinstance(error := future.exception(), Exception):
                log.error("the forum's engine failed: %s", for_the_log(error))
                failed = finished.errands[min(len(finished.results), len(finished.errands) - 1)]
                self._fail(s, failed, ForumError(Trouble.UNREADABLE, type(error).__name__), patient=False)
            self._record(s, finished, patient=beside)
            follow.follow(s)
        self._under_way = None
        return True

    def _due(self, s: GameTransaction) -> list[Errand]:
        follow.follow(s)
        wanted = errands.due(s)
        places = {_BOARD, *(errand.place for errand in wanted)}
        self._failures = {place: count for place, count in self._failures.items() if place in places}
        due = [errand for errand in wanted if not self._rests(errand.place)]
        if due and not self._rests(_BOARD) and self._may_log_in(s):
            return due
        follow.tell_if_unread(s)
        return []

    def _start(self, due: list[Errand], *, beside: bool) -> None:
        board = self._board = self._board or board_for(
            self.section.engine, self._account, self._clock, self._wait
        )
        started, future = self._under_way = Round(due), Future[None]()

        def work() -> None:
            try:
                started.run(board, self._clock)
                future.set_result(None)
            except Exception as error:
                future.set_exception(error)

        if beside:
            # In this thread's language, since letters quote its errors.
            Thread(target=copy_context().run, args=(work,), name="forum", daemon=True).start()
        else:
            work()

    def _may_log_in(self, s: GameTransaction) -> bool:
        """A refused password is not sent again. Its file is watched, so that a new one needs no restart."""
        if self._board is None:
            try:
                self._account = self.section.account()
            except UsageError as error:
                log.warning("keeping the forum's last password: %s", error)
        return not troubles.login_is_barred(s, _login(self._account, s.game.secret))

    def _rests(self, place: str) -> bool:
        now = self._clock()
        # A rest longer than any that is set means that the clock has gone back.
        return now < self._rests_until.get(place, now) <= now + errands.TALK_READINGS_APART

    def _record(self, s: GameTransaction, finished: Round, *, patient: bool) -> None:
        for errand, result in finished.results:
            if isinstance(result, ForumError):
                self._fail(s, errand, result, patient=patient)
                continue
            self._failures.pop(errand.place, None)
            self._failures.pop(_BOARD, None)
            match errand, result:
                case Read() as read, Reading(thread, began, own_id):
                    errands.record_reading(s, read, thread, began, own_id)
                    self._rests_until[read.place] = began + read.pause
                case Send() as send, Posted(thread_id) as posted if not (
                    send.unapproved and posted.awaits_approval
                ):
                    link = self._board.link(thread_id) if self._board and thread_id else ""
                    errands.record_post(s, send, posted, link)
                case _:  # it still awaits approval
                    self._rests_until[errand.place] = s.now + LONGEST_REST * errands.pace(s)
        if not self._failures:
            troubles.tell_all_is_well(s)

    def _fail(self, s: GameTransaction, errand: Errand, error: ForumError, *, patient: bool) -> None:
        log.warning("the forum: %s", error)
        if errands.give_up(s, errand, error):
            return
        place = _BOARD if error.trouble in OF_THE_BOARD else errand.place
        failures = self._failures[place] = self._failures.get(place, 0) + 1
        if error.trouble in troubles.OF_THE_LOGIN:
            troubles.bar_login(s, _login(self._account, s.game.secret))
            if self._board:
                self._board.close()
            self._board = None
        else:
            paces = min(FIRST_REST * 2 ** min(failures - 1, 8), LONGEST_REST)
            self._rests_until[place] = s.now + paces * errands.pace(s)
        if not (patient and error.trouble.passes and failures == 1):
            troubles.tell(s, error.trouble, str(error))
            paste.send_stuck(s)


@lru_cache(maxsize=2)
def _login(account: Account, salt: str) -> str:
    """What the database may keep of a password."""
    login = f"{account.url} {account.user} {account.password}".encode(errors="replace")
    return pbkdf2_hmac("sha256", login, salt.encode(), 50_000).hex()[:8]
