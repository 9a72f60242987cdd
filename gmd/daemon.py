"""The loop: fetch, moderate, send."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

import schedule

from gmd.base.clock import Clock, ManualClock
from gmd.base.errors import UsageError, for_the_log
from gmd.base.language import speaking, tr, translatable
from gmd.config import Config, load_config
from gmd.courier import Courier
from gmd.heartbeat import Heartbeat
from gmd.letters.renderer import Note
from gmd.mail.account import MailError
from gmd.mail.imap import LetterWithheldError
from gmd.mail.mailbox import Mailbox
from gmd.mail.sender import Sender
from gmd.moderator.service import Moderator, Progress, open_moderator
from gmd.reading.orders.whole_letter import prepare_reader
from gmd.store.database import StoreBusyError, StoreError
from gmd.store.lock import sole_use

if TYPE_CHECKING:
    from gmd.forum_link import ForumLink

log = logging.getLogger(__name__)

LONGEST_REST = timedelta(minutes=5)
FORUM_ROUNDS = 6  # in one tick; a morning takes four
DEAL_BARRED = translatable(
    "An earlier game was played here, so nothing is dealt without `gmd start`. If that game is still on and "
    "its database is lost, stop gmd and run `gmd restore`, which reads %s."
)
NEXT_GAME = translatable(
    "The game is over. Leave gmd running for the violations poll. For the next game, use `gmd next NAME`."
)


class Daemon:
    def __init__(self, path: Path, moderator: Moderator) -> None:
        self.moderator = moderator
        self.stop = Event()
        self._path = path
        self._config_text = _contents(path)
        self._clock = moderator.clock
        self._progress = Progress()
        self._heartbeat = Heartbeat()
        self._failures = 0
        self._rests_until: datetime | None = None
        self._forum: ForumLink | None = None
        self._running = False
        self._connect(moderator.config)

    def _connect(self, config: Config) -> None:
        account = config.mail.account()
        self._mailbox = Mailbox(account, config.mail.spam_folder or None)
        self._sender = Sender(account)
        self._courier = self._new_courier()
        self._courier.forget_local_trouble()

    def _new_courier(self) -> Courier:
        return Courier(self.moderator.config, self.moderator.database, self._sender, self._clock)

    def close(self) -> None:
        self._mailbox.close()
        if self._forum:
            self._forum.close()

    def run(self) -> None:
        """Tick until `stop` is set. `schedule` only ticks: every deadline lives in the database."""
        self._running = True
        scheduler = schedule.Scheduler()
        job = scheduler.every().seconds.do(self._guarded_tick)
        while not self.stop.is_set():
            interval = self.moderator.config.mail.poll_seconds
            job.interval = interval
            wait = scheduler.idle_seconds or 0
            if job.last_run is None or wait > interval:  # the first tick, or the system clock was set back
                scheduler.run_all()
            elif not self.stop.wait(max(wait, 0)):
                scheduler.run_pending()

    def _guarded_tick(self) -> None:
        try:
            self.tick()
        except StoreBusyError as error:
            log.warning("%s; trying again at the next poll", error)
        except StoreError:
            raise
        except Exception as error:
            log.error("the poll failed: %s", for_the_log(error))
            self._mailbox.close()
            self.moderator.report_fault(type(error).__name__)
            self._courier.deliver(self.stop.is_set)

    def tick(self, *, only: bool = False) -> bool:
        """Do all that is due, and say whether the mailbox was read. With `only`, no tick will follow."""
        with speaking(self.moderator.config.game.language):  # letters quote the errors
            return self._tick(only)

    def _tick(self, only: bool) -> bool:
        self._follow_config()
        read, tried = self._poll(patient=not only)
        if read and tried and self._night_is_due():
            self._poll(patient=not only)  # the night waits for the clock check, which has just been sent
        for _ in range(FORUM_ROUNDS):
            if not self._visit_the_forum():
                break
            self._poll(patient=not only)
            if self._night_is_due():
                self._poll(patient=not only)  # as above
        self.moderator.save_status()
        url, now = self.moderator.config.game.heartbeat_url, self._clock()
        if read and url and self._heartbeat.is_due(now) and not self.moderator.troubles():
            self._heartbeat.send(url, now)
        return read

    def _visit_the_forum(self) -> bool:
        """Say whether it has brought anything. A running daemon does not wait for it."""
        section = self.moderator.config.board
        if self._forum and self._forum.section != section and not self._forum.is_busy:
            self._forum.close()
            self._forum = None
        if section and self._forum is None:
            from gmd.forum_link import ForumLink  # most games have no forum

            self._forum = ForumLink(self.moderator, section, self._wait)
        return self._forum is not None and self._forum.step(beside=self._running)

    def _wait(self, seconds: float) -> None:
        if isinstance(self._clock, ManualClock):
            self._clock.advance(seconds=seconds)
        else:
            time.sleep(seconds)

    def _poll(self, *, patient: bool) -> tuple[bool, bool]:
        """Say whether the mailbox was read, and whether any letter was tried."""
        began, tried = self._clock(), False
        resting = self._rests_until is not None and began < self._rests_until <= began + LONGEST_REST
        read = not resting and self._fetch(patient=patient)
        if read:
            before, self._progress = self._progress, self.moderator.moderate(began, check_clock=True)
            if self._progress.over and not before.over:
                log.info(NEXT_GAME)
            if self._progress.deal_barred and not before.deal_barred:
                log.warning(DEAL_BARRED, self.moderator.database.backups)
        self.moderator.review_backups()
        self._courier = self._new_courier()  # the next game may have been opened, under another name
        while self._courier.deliver(self.stop.is_set):
            tried = True
            if not self.moderator.review_sending():
                break
        return read, tried

    def _night_is_due(self) -> bool:
        falls_at = self._progress.night_falls_at
        return falls_at is not None and self._clock() >= falls_at

    def _fetch(self, *, patient: bool) -> bool:
        if self._night_is_due():
            self._mailbox.close()  # a night must not rest on what a long-open connection has announced
        try:
            for batch in self._mailbox.fetch(*self.moderator.what_to_fetch()):
                self.moderator.store(batch)
                if self.stop.is_set():
                    return False
        except MailError as error:
            self._failures += 1
            rest = timedelta(
                seconds=self.moderator.config.mail.poll_seconds * (2 ** min(self._failures - 1, 16) - 1)
            )
            self._rests_until = self._clock() + min(rest, LONGEST_REST)
            log.warning("cannot read the mailbox, so no night is resolved: %s", error)
            if isinstance(error, LetterWithheldError):
                self.moderator.count_withheld(error.letters)
            elif self._failures > 1 or not patient:
                self.moderator.report_outage(str(error))
            return False
        if self._failures:
            log.info("the mailbox can be read again")
        self._failures, self._rests_until = 0, None
        return True

    def _follow_config(self) -> None:
        """Take up an edited config. One that is wrong is reported, and the game goes on as it was."""
        if (text := _contents(self._path)) == self._config_text:
            return
        self._config_text = text
        try:
            config = load_config(self._path)
            for key in ("database", "backups"):
                if getattr(config.game, key) != getattr(self.moderator.config.game, key):
                    raise UsageError(tr("game.{key}: restart gmd to change it", key=key))
            _find_passwords(config)
            self.moderator.enrol(config)
        except UsageError as error:
            log.error("the edited config is not taken up: %s", error)
            self.moderator.alert(Note("config_refused", error=str(error)))
            return
        self._mailbox.close()
        self._connect(config)
        log.info("the edited config is taken up")


def _find_passwords(config: Config) -> None:
    config.mail.account()
    if config.board:
        config.board.account()


def _contents(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


@contextmanager
def open_daemon(
    path: Path, clock: Clock, on_lock: Callable[[Config], object] | None = None
) -> Iterator[Daemon]:
    """The one daemon of a database. `on_lock` is called as soon as it is known to be the only one."""
    config = load_config(path)
    _find_passwords(config)  # a missing password is reported before any file is made
    with ExitStack() as stack:
        stack.enter_context(sole_use(config.game.database))
        if on_lock:
            on_lock(config)
        moderator = stack.enter_context(open_moderator(config, clock))
        moderator.database.check()
        moderator.enrol(config)
        moderator.review_backups()
        prepare_reader(moderator.config.setup.lexicon)
        yield stack.enter_context(closing(Daemon(path, moderator)))
