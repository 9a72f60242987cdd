"""The moderator as the daemon and the CLI see it. Its methods open the transactions."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from gmd.base.clock import Clock
from gmd.base.errors import GmdError
from gmd.base.language import speaking, tr
from gmd.config import Config, sequel
from gmd.letters.renderer import Note, Renderer, renderer_for
from gmd.mail.mailbox import Batch, Cursor
from gmd.moderator import backups_watch, config_sync, desk, history, violations_vote
from gmd.moderator.club import next_game, sync
from gmd.moderator.cycle import clock_check, deadlines, dealing, night
from gmd.moderator.cycle.day_log import Replayed
from gmd.moderator.forum import follow, votes
from gmd.moderator.game_state import GameState, found_game
from gmd.moderator.inbound import intake
from gmd.moderator.outbound import notices, relay, undelivered
from gmd.moderator.people import signup_news
from gmd.moderator.public_status import SavedStatus, Status, source_of
from gmd.moderator.status import status_of, status_to_save, troubles_of
from gmd.moderator.transaction import GameTransaction
from gmd.reading.commands import Command
from gmd.reading.naming.declension import put_dictionary_away
from gmd.reading.naming.names import Names
from gmd.record.history import History
from gmd.rules.table import Table
from gmd.store.database import Database, Session, StoreError

Withheld = tuple[str, int, int]  # folder, UIDVALIDITY and UID

FETCH_TRIES = 3
LONG_WAIT = timedelta(minutes=15)  # for forum votes; after it, the mailbox is polled as it is by day
OUTAGE = "outage"
OUTAGE_ALERTS_APART = timedelta(hours=1)  # so that a flapping server cannot use up the daily limit


@dataclass(frozen=True, slots=True)
class Progress:
    over: bool = False
    deal_barred: bool = False
    night_falls_at: datetime | None = None


class Moderator:
    def __init__(self, config: Config, database: Database, clock: Clock) -> None:
        self.config = config
        self.database = database
        self.clock = clock
        self.renderer: Renderer = renderer_for(config.game_info, config.game.templates)
        self._outage_told_at: datetime | None = None
        self._replayed: Replayed | None = None
        self._saved_status: SavedStatus | None = None
        with self.reading():
            pass  # which takes up the config of the game that the database holds now

    def _begin(self, session: Session) -> GameTransaction:
        """Another process may have opened the next game since the last transaction."""
        state = GameState.load_if_founded(session)
        if (config := sequel.in_force(self.config, state.row.sequel if state else None)) is not self.config:
            self.config, self.renderer = config, renderer_for(config.game_info, config.game.templates)
        return GameTransaction(session, self.config, self.renderer, self.clock(), self._replayed, state)

    @contextmanager
    def transaction(self) -> Iterator[GameTransaction]:
        with self.database.transaction() as session:
            s = self._begin(session)  # which waits for the lock first, so that the time is that of the work
            yield s
            notices.send_alerts(s)
            replayed = s.replayed()
        self._replayed = replayed
        put_dictionary_away()

    @contextmanager
    def reading(self) -> Iterator[GameTransaction]:
        """For looking only: it takes no write lock, and nothing done in it is kept."""
        with self.database.reading() as session:
            yield self._begin(session)

    def enrol(self, config: Config) -> None:
        """Take up a config, new or edited. Raises `UsageError`, changing nothing, if the game forbids it."""
        before = self.config, self.renderer
        self.config, self.renderer = config, renderer_for(config.game_info, config.game.templates)
        try:
            with self.transaction() as s:
                found_game(s.session, s.now, after_another=self.database.follows_another)
                sequel.check(config := s.config)
                config_sync.enrol(s)
                if s.ruleset.definitions != config.ruleset.definitions:  # the library has changed since
                    sealed = replace(config.game_info, glossary=s.setup.glossary)
                    self.renderer = renderer_for(sealed, config.game.templates)
        except GmdError:
            self.config, self.renderer = before
            raise

    def cursors(self) -> dict[str, Cursor]:
        with self.reading() as s:
            return s.inbox.cursors()

    def what_to_fetch(self) -> tuple[dict[str, Cursor], set[Withheld]]:
        """The cursors, and the letters that the server has withheld often enough to be set aside."""
        with self.reading() as s:
            hopeless = (key for key, tries in s.game.fetch_tries.items() if tries >= FETCH_TRIES)
            return s.inbox.cursors(), {tuple(json.loads(key)) for key in hopeless}

    def store(self, batch: Batch) -> None:
        with self.transaction() as s:
            letters = tuple(letter for letter in batch.letters if not clock_check.take_if_check(s, letter))
            s.inbox.store(replace(batch, letters=letters), s.now)

    def count_withheld(self, letters: Iterable[Withheld]) -> None:
        with self.transaction() as s:
            s.state.count_fetch_tries(map(json.dumps, letters))

    def moderate(self, fetch_began: datetime, *, check_clock: bool = False) -> Progress:
        """Do all that is due, now that a fetch has brought every letter that arrived before it began.

        `check_clock` is for a live poll, by this machine's own clock.
        """
        self.sync_club()
        with self.transaction() as s:
            if check_clock:
                clock_check.follow_a_step_back(s)
                s.state.mark_polled(s.now, timedelta(seconds=s.config.mail.poll_seconds))
            s.state.count_fetch_tries(())
            if s.state.unmark_told(OUTAGE):
                s.alerts.append(Note("mailbox_back"))
            deadlines.wait_for_the_unheard(s)
            intake.take_letters(s)
            asked = s.game.next_game
        while asked and self._is_in_place:
            if failure := self._open_next_game():
                self.alert(failure)
            with self.transaction() as s:
                intake.take_letters(s)
                asked = s.game.next_game
        with self.transaction() as s:
            deadlines.wait_for_the_unheard(s)  # a letter just read may say that the day's letters never left
            dealing.start_when_due(s)
            if s.dealt:
                relay.relay(s)
            follow.follow(s)
            falls_at = deadlines.night_falls_at(s)
            if (
                falls_at
                and not follow.holds_the_night(s)
                and fetch_began >= falls_at
                and (not check_clock or clock_check.allows_night(s, falls_at))
            ):
                self.database.back_up(f"before-night-{s.day.number}")
                night.resolve(s)
            night.publish_when_due(s)
            deadlines.remind(s)
            violations_vote.remind_host(s)
            signup_news.tell_when_due(s)
            undelivered.report_failures(s)
            falls_at = deadlines.night_falls_at(s)
            if falls_at and s.now > falls_at + LONG_WAIT and votes.are_awaited(s):
                falls_at = None
            progress = Progress(
                over=s.game.ended_at is not None,
                deal_barred=s.game.deal_barred and not s.dealt,
                night_falls_at=falls_at,
            )
        self.sync_club()
        return progress

    @property
    def _is_in_place(self) -> bool:
        """Not while a restore works on a scratch file."""
        return self.database.path == self.config.game.database

    def sync_club(self) -> None:
        if self.config.game.club and self._is_in_place:
            with self.transaction() as s:
                sync.sync(s)

    def _open_next_game(self) -> Note | None:
        """If the host has asked for that. Returns why it could not be done."""
        self.sync_club()
        try:
            with self.transaction() as finished, speaking(self.config.game.language):
                if not finished.game.next_game:
                    return None
                next_game.close_the_game(finished)
                s = self._begin(finished.session)
                next_game.open_signup(s)
                notices.send_alerts(s)
        except StoreError:
            raise
        except GmdError as error:
            with self.transaction() as s:
                s.state.ask_for_next(None)
            return Note("next_refused", error=str(error))
        self.database.back_up("before-night-0")
        self.review_backups()
        return None

    def review_sending(self) -> bool:
        """Draw the consequences of what has left the outbox, or failed to. True if more is to be sent."""
        with self.transaction() as s:
            deadlines.wait_for_the_unheard(s)
            undelivered.report_failures(s)
            undelivered.question_refusals(s)
            return bool(s.alerts) or s.outbox.has_waiting()

    def review_backups(self) -> None:
        """Bring the live copy up to date, and tell the host if that cannot be done."""
        with self.transaction() as s:
            self.database.update_copy(s.session)
            backups_watch.review(s, self.database)
            next_game.back_up_filed_games(s)

    def report_outage(self, cause: str) -> None:
        with self.transaction() as s:
            told_at = self._outage_told_at
            if OUTAGE not in s.game.told and (told_at is None or s.now >= told_at + OUTAGE_ALERTS_APART):
                self._outage_told_at = s.now
                s.alert_once(OUTAGE, Note("mailbox_down", cause=cause))

    def report_fault(self, kind: str) -> None:
        with self.transaction() as s:
            s.alert_once(f"fault {kind} {s.day_id}", Note("program_fault", kind=kind))

    def alert(self, note: Note) -> None:
        with self.transaction() as s:
            s.alerts.append(note)

    def command(self, command: Command, *, confirmed: bool = False) -> tuple[desk.Answer, str]:
        """Carry out a host's command from the CLI, and put the answer into words."""
        with self.reading() if desk.only_looks(command.name) else self.transaction() as s:
            with speaking(self.config.game.language):  # the answer may quote an error
                answer = desk.run(s, command, s.now, confirmed=confirmed)
            text, asked = s.renderer.text("terminal", notes=answer.notes), s.game.next_game
        if not desk.only_looks(command.name):
            if asked and self._is_in_place and (failure := self._open_next_game()):
                return desk.Answer(failure.code, [failure]), self.renderer.text("terminal", notes=[failure])
            self.sync_club()
        return answer, text

    def status(self) -> Status:
        with self.reading() as s:
            return status_of(s)

    def save_status(self) -> None:
        """Leave `gmd status` a copy that is quick to read."""
        with self.reading() as s:
            source = source_of(sequel.as_written(self.config), self.database.mark_in(s.session))
            if not (self._saved_status and self._saved_status.holds(source, s.now)):
                self._saved_status = status_to_save(s, source)
                self._saved_status.save(self.config)

    def troubles(self) -> list[Note]:
        with self.reading() as s:
            return troubles_of(s)

    def cast(self) -> tuple[Table, Names] | None:
        """What is needed to read a player's letter as the game would now; None before the deal."""
        with self.reading() as s:
            return (s.day_log.table, s.roster.names) if s.founded and s.dealt else None

    def history(self) -> History:
        with self.reading() as s:
            if not s.dealt:
                raise GmdError(tr("the game has not started yet"))
            return history.history(s)


@contextmanager
def open_moderator(config: Config, clock: Clock) -> Iterator[Moderator]:
    with closing(Database(config.game.database, config.game.backups)) as database:
        yield Moderator(config, database, clock)
