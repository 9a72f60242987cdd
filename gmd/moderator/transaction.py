"""The game as one database transaction sees it. The moderator passes it around as `s`.

Each table has one owner, which is reached from here and alone holds SQL.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from sqlmodel import Session

from gmd.base.calendar import Calendar
from gmd.config import Config
from gmd.letters.renderer import Note, Renderer
from gmd.moderator.cycle.day_log import DayLog, Replayed
from gmd.moderator.cycle.days import Days
from gmd.moderator.forum.bulletins import Bulletins
from gmd.moderator.forum.threads import Threads
from gmd.moderator.game_state import GameState, is_founded
from gmd.moderator.inbound.confirmations import Confirmations
from gmd.moderator.inbound.posts import Posts
from gmd.moderator.journal import Journal
from gmd.moderator.outbound.outbox import Outbox
from gmd.moderator.people.bequests import Bequests
from gmd.moderator.people.roster import Roster
from gmd.moderator.public_status import Phase as Phase
from gmd.record import codec
from gmd.record.deal import sealed_rules
from gmd.rules.ruleset import Procedure, Ruleset
from gmd.rules.table import Table
from gmd.setup import Setup
from gmd.store.raw_sql import RawSql
from gmd.store.tables import Day, Game, Night

if TYPE_CHECKING:
    from gmd.moderator.inbound.inbox import Inbox


@dataclass
class _Loaded:
    """The owners that keep rows in memory. Each is loaded when first needed; a rollback drops them all."""

    state: GameState | None = None
    roster: Roster | None = None
    days: Days | None = None
    confirmations: Confirmations | None = None


class GameTransaction:
    def __init__(
        self,
        session: Session,
        config: Config,
        renderer: Renderer,
        now: datetime,
        replayed: Replayed | None = None,
        state: GameState | None = None,
    ) -> None:
        self._replayed = replayed
        self.session = session
        self.config = config
        self._renderer = renderer
        self.now = now
        self.alerts: list[Note] = []  # for the host, who gets them in one letter
        self._raw_sql = RawSql(session)
        self._loaded = _Loaded(state)
        self.outbox = Outbox(session, now)
        self.posts = Posts(session)
        self.journal = Journal(session)
        self.bulletins = Bulletins(session, now)
        self.threads = Threads(session)

    @cached_property
    def inbox(self) -> "Inbox":
        # It brings IMAP and the whole reader of letters with it, which `gmd status` would wait for.
        from gmd.moderator.inbound.inbox import Inbox

        return Inbox(self.session, self._raw_sql)

    @property
    def founded(self) -> bool:
        """Whether the database holds a game yet, without which there is no `state`."""
        return self._loaded.state is not None or is_founded(self.session)

    @property
    def state(self) -> GameState:
        self._loaded.state = self._loaded.state or GameState.load(self.session)
        return self._loaded.state

    @property
    def roster(self) -> Roster:
        self._loaded.roster = self._loaded.roster or Roster(self.session, self.game.secret)
        return self._loaded.roster

    @property
    def bequests(self) -> Bequests:
        return Bequests(self.session, self.game.club.get("aliases", {}))

    @property
    def renderer(self) -> Renderer:
        return self._renderer.with_nicks(self.roster.mended_nicks)

    @property
    def days(self) -> Days:
        self._loaded.days = self._loaded.days or Days(
            self.session, self._raw_sql, self.ruleset, self._replayed
        )
        return self._loaded.days

    @property
    def confirmations(self) -> Confirmations:
        loaded = self._loaded
        if loaded.confirmations is None or loaded.confirmations.day_id != self.day_id:
            loaded.confirmations = Confirmations(self.session, self.day_id)
        return loaded.confirmations

    @property
    def game(self) -> Game:
        return self.state.row

    @cached_property
    def setup(self) -> Setup:
        """After the deal its rules are the sealed ones, whatever the library of roles says by now."""
        if not self.game.deal:
            return self.config.setup
        return _with_rules(self.config.setup, sealed_rules(self.game.deal))

    @property
    def ruleset(self) -> Ruleset[Any]:
        return self.setup.ruleset

    @property
    def dealt(self) -> bool:
        return self.game.deal is not None

    @property
    def day(self) -> Day:
        return self.days.day

    @property
    def day_id(self) -> int | None:
        return self.day.id if self.dealt else None

    @property
    def day_log(self) -> DayLog:
        return self.days.log

    @property
    def night(self) -> Night | None:
        return self.days.night

    @property
    def table(self) -> Table:
        """The table as the players may know it: a night that is held has not happened yet."""
        if self.night and self.day.published_at:
            morning: Table = codec.load(self.ruleset.table_type, self.night.morning)
            return morning
        return self.day_log.table

    @property
    def procedure(self) -> Procedure:
        return self.ruleset.procedure(self.day_log.table)

    @property
    def calendar(self) -> Calendar:
        return self.config.calendar(tuple(map(date.fromisoformat, self.game.days_off)))

    @property
    def phase(self) -> Phase:
        return self.phase_at(self.now)

    def phase_at(self, moment: datetime) -> Phase:
        game = self.game
        if game.deal is None:
            return Phase.SIGNUP
        if game.ended_at:
            return Phase.OVER
        return Phase.DAY if self.days.is_open_at(moment, game.paused_at) else Phase.NIGHT

    def as_players_know_it(self) -> AbstractContextManager[None]:
        """While a night is held again, the players are still in the day after it."""
        return self.days.as_published() if self.dealt else nullcontext()

    def replayed(self) -> Replayed | None:
        """For the next transaction, once this one is committed."""
        return self._loaded.days.replayed() if self._loaded.days else self._replayed

    def alert_once(self, key: str, note: Note) -> None:
        if self.state.mark_told(key):
            self.alerts.append(note)

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Undo all that the block did if it raises."""
        alerts = len(self.alerts)
        try:
            with self._raw_sql.savepoint():
                yield
        except Exception:
            del self.alerts[alerts:]
            self._loaded = _Loaded()
            raise


@lru_cache(maxsize=4)  # a set-up builds its lexicon once
def _with_rules(setup: Setup, ruleset: Ruleset[Any]) -> Setup:
    return setup if ruleset is setup.ruleset else replace(setup, ruleset=ruleset)
