"""The moderator as the daemon and the CLI see it. Each method is one transaction, or two."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlmodel import select

from gmd.clock import Clock
from gmd.config import Config
from gmd.errors import GmdError
from gmd.letters.press import Note, Press, press_for
from gmd.mail.mailbox import Batch, Cursor
from gmd.moderator import (
    chronicling,
    dealing,
    desk,
    enrolment,
    failures,
    intake,
    nightfall,
    poll,
    post,
    talk,
    timekeeping,
)
from gmd.moderator.desk import see
from gmd.moderator.sitting import Sitting
from gmd.reading.commands import Command
from gmd.reading.declension import put_dictionary_away
from gmd.reading.names import Names
from gmd.record.history import History
from gmd.rules.table import Table
from gmd.store.database import Database
from gmd.store.tables import FolderCursor, Incoming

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
        self.press: Press = press_for(config.masthead, config.game.templates)
        self._outage_told_at: datetime | None = None

    @contextmanager
    def sitting(self) -> Iterator[Sitting]:
        with self.database.transaction() as session:
            session.connection()  # wait for the lock first, so that the time is that of the work
            s = Sitting(session, self.config, self.press, self.clock())
            yield s
            post.send_alerts(s)
        put_dictionary_away()

    def enrol(self, config: Config) -> None:
        """Take up a config, new or edited. Raises `UsageError`, changing nothing, if the game forbids it."""
        before = self.config, self.press
        self.config, self.press = config, press_for(config.masthead, config.game.templates)
        try:
            with self.sitting() as s:
                enrolment.found_game(s.session, s.now, after_another=self.database.backups.exists())
                enrolment.enrol(s)
        except GmdError:
            self.config, self.press = before
            raise

    def cursors(self) -> dict[str, Cursor]:
        with self.database.transaction() as session:
            return {row.folder: Cursor(row.validity, row.uid) for row in session.exec(select(FolderCursor))}

    def store(self, batch: Batch) -> None:
        """Save fetched letters as they are, with the cursor that says they have been fetched."""
        with self.sitting() as s:
            for letter in batch.letters:
                s.ledger.append(
                    Incoming,
                    is_read=False,
                    folder=batch.folder,
                    validity=batch.cursor.validity,
                    uid=letter.uid,
                    arrived_at=letter.arrived,
                    whole=letter.whole,
                    raw=letter.raw,
                )
            s.session.merge(
                FolderCursor(folder=batch.folder, validity=batch.cursor.validity, uid=batch.cursor.uid)
            )

    def moderate(self, fetch_began: datetime) -> Progress:
        """Do all that is due, now that a fetch has brought every letter that arrived before it began."""
        with self.sitting() as s:
            if OUTAGE in s.game.told:
                s.game.told = [key for key in s.game.told if key != OUTAGE]
                s.alerts.append(Note("mailbox_back"))
            timekeeping.wait_for_the_unheard(s)
            intake.take_letters(s)
        with self.sitting() as s:
            dealing.start_when_due(s)
            if s.dealt:
                talk.relay(s)
            if (falls_at := timekeeping.night_falls_at(s)) and fetch_began >= falls_at:
                self.database.back_up(f"before-night-{s.day.number}")
                nightfall.resolve(s)
            nightfall.publish_when_due(s)
            timekeeping.remind(s)
            poll.remind_host(s)
            failures.report_failures(s)
            return Progress(
                s.game.ended_at is not None, s.game.deal_barred and not s.dealt, timekeeping.night_falls_at(s)
            )

    def review_sending(self) -> None:
        """Draw the consequences of what has left the outbox, or failed to."""
        with self.sitting() as s:
            timekeeping.wait_for_the_unheard(s)
            failures.report_failures(s)

    def report_outage(self, cause: str) -> None:
        with self.sitting() as s:
            told_at = self._outage_told_at
            if OUTAGE not in s.game.told and (told_at is None or s.now >= told_at + OUTAGE_ALERTS_APART):
                self._outage_told_at = s.now
                s.alert_once(OUTAGE, Note("mailbox_down", cause=cause))

    def report_fault(self, kind: str) -> None:
        with self.sitting() as s:
            s.alert_once(f"fault {kind} {s.day_id}", Note("program_fault", kind=kind))

    def alert(self, note: Note) -> None:
        with self.sitting() as s:
            s.alerts.append(note)

    def command(self, command: Command, *, confirmed: bool = False) -> tuple[desk.Answer, str]:
        """Carry out a host's command from the CLI, and put the answer into words."""
        with self.sitting() as s:
            answer = desk.run(s, command, s.now, confirmed=confirmed)
            return answer, s.press.text("terminal", notes=answer.notes)

    def status(self) -> see.Status:
        with self.sitting() as s:
            return (
                see.status_of(s) if enrolment.is_founded(s.session) else see.Status.before_signup(self.config)
            )

    def cast(self) -> tuple[Table, Names] | None:
        """What is needed to read a player's letter as the game would now; None before the deal."""
        with self.sitting() as s:
            return (s.play.table, s.roster.names) if enrolment.is_founded(s.session) and s.dealt else None

    def history(self) -> History:
        with self.sitting() as s:
            if not s.dealt:
                raise GmdError("the game has not started yet")
            return chronicling.history(s)


@contextmanager
def open_moderator(config: Config, clock: Clock) -> Iterator[Moderator]:
    with closing(Database(config.game.database)) as database:
        yield Moderator(config, database, clock)
