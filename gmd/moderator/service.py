"""The moderator as the daemon and the CLI see it. Each method is one transaction, or two."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from gmd.base.clock import Clock
from gmd.base.errors import GmdError
from gmd.config import Config
from gmd.letters.renderer import Note, Renderer, renderer_for
from gmd.mail.mailbox import Batch, Cursor
from gmd.moderator import config_sync, desk, history, violations_vote
from gmd.moderator.cycle import deadlines, dealing, night
from gmd.moderator.desk import inspect
from gmd.moderator.game_state import found_game, is_founded
from gmd.moderator.inbound import intake, talk
from gmd.moderator.outbound import notices, undelivered
from gmd.moderator.transaction import GameTransaction
from gmd.reading.commands import Command
from gmd.reading.naming.declension import put_dictionary_away
from gmd.reading.naming.names import Names
from gmd.record.history import History
from gmd.rules.table import Table
from gmd.store.database import Database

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

    @contextmanager
    def transaction(self) -> Iterator[GameTransaction]:
        with self.database.transaction() as session:
            session.connection()  # wait for the lock first, so that the time is that of the work
            s = GameTransaction(session, self.config, self.renderer, self.clock())
            yield s
            notices.send_alerts(s)
        put_dictionary_away()

    @contextmanager
    def reading(self) -> Iterator[GameTransaction]:
        """For looking only: it takes no write lock, and nothing done in it is kept."""
        with self.database.reading() as session:
            yield GameTransaction(session, self.config, self.renderer, self.clock())

    def enrol(self, config: Config) -> None:
        """Take up a config, new or edited. Raises `UsageError`, changing nothing, if the game forbids it."""
        before = self.config, self.renderer
        self.config, self.renderer = config, renderer_for(config.game_info, config.game.templates)
        try:
            with self.transaction() as s:
                found_game(s.session, s.now, after_another=self.database.follows_another)
                config_sync.enrol(s)
        except GmdError:
            self.config, self.renderer = before
            raise

    def cursors(self) -> dict[str, Cursor]:
        with self.reading() as s:
            return s.inbox.cursors()

    def store(self, batch: Batch) -> None:
        with self.transaction() as s:
            s.inbox.store(batch)

    def moderate(self, fetch_began: datetime) -> Progress:
        """Do all that is due, now that a fetch has brought every letter that arrived before it began."""
        with self.transaction() as s:
            if s.state.unmark_told(OUTAGE):
                s.alerts.append(Note("mailbox_back"))
            deadlines.wait_for_the_unheard(s)
            intake.take_letters(s)
        with self.transaction() as s:
            dealing.start_when_due(s)
            if s.dealt:
                talk.relay(s)
            if (falls_at := deadlines.night_falls_at(s)) and fetch_began >= falls_at:
                self.database.back_up(f"before-night-{s.day.number}")
                night.resolve(s)
            night.publish_when_due(s)
            deadlines.remind(s)
            violations_vote.remind_host(s)
            undelivered.report_failures(s)
            return Progress(
                s.game.ended_at is not None, s.game.deal_barred and not s.dealt, deadlines.night_falls_at(s)
            )

    def review_sending(self) -> None:
        """Draw the consequences of what has left the outbox, or failed to."""
        with self.transaction() as s:
            deadlines.wait_for_the_unheard(s)
            undelivered.report_failures(s)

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
        with self.transaction() as s:
            answer = desk.run(s, command, s.now, confirmed=confirmed)
            return answer, s.renderer.text("terminal", notes=answer.notes)

    def status(self) -> inspect.Status:
        with self.reading() as s:
            return (
                inspect.status_of(s) if is_founded(s.session) else inspect.Status.before_signup(self.config)
            )

    def cast(self) -> tuple[Table, Names] | None:
        """What is needed to read a player's letter as the game would now; None before the deal."""
        with self.reading() as s:
            return (s.day_log.table, s.roster.names) if is_founded(s.session) and s.dealt else None

    def history(self) -> History:
        with self.reading() as s:
            if not s.dealt:
                raise GmdError("the game has not started yet")
            return history.history(s)


@contextmanager
def open_moderator(config: Config, clock: Clock) -> Iterator[Moderator]:
    with closing(Database(config.game.database, config.game.backups)) as database:
        yield Moderator(config, database, clock)
