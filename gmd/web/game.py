"""The game that a config file names, opened anew for each request, as it is for each command in a terminal.

So the page follows an edited config, a restored database and the next game, and holds no file in between.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from threading import Lock

from gmd.base.clock import Clock
from gmd.base.errors import GmdError, UsageError
from gmd.config import Config, load_config
from gmd.moderator.config_sync import check_terms
from gmd.moderator.desk import Answer, only_looks
from gmd.moderator.service import Moderator, open_moderator
from gmd.moderator.transaction import GameTransaction
from gmd.reading.commands import Command


class NoGameError(GmdError):
    """The daemon has yet to begin one."""


class MovedOnError(GmdError):
    """The game is no longer as it was when the form was shown."""


def stage_of(s: GameTransaction) -> str:
    """It changes with the game, the day, the night and every command of the host's, but not with an order."""
    night = s.night.id if s.dealt and s.night else 0
    acts = [act.id for act in s.journal.last(1)]
    return "-".join(
        map(str, (int(s.game.created_at.timestamp()), s.state.number, s.day_id or 0, night, *acts))
    )


class HostedGame:
    def __init__(self, path: Path, clock: Clock) -> None:
        self.config = load_config(path)
        self.config_error = ""  # while there is one, `config` is the last good one
        self._path = path
        self._clock = clock
        self._commanding = Lock()

    @contextmanager
    def reading(self) -> Iterator[GameTransaction]:
        with self._opened() as moderator, moderator.reading() as s:
            yield _founded(s)

    def command(self, command: Command, stage: str | None) -> Answer:
        """Carry it out, if the game is still at that stage. So a form that is sent twice counts once."""
        with self._commanding, self._opened() as moderator:
            with moderator.reading() as s:
                if stage not in (None, stage_of(_founded(s))):
                    raise MovedOnError
            if not only_looks(command.name):
                moderator.enrol(moderator.config)
            return moderator.command(command)[0]

    def _opened(self) -> AbstractContextManager[Moderator]:
        config = self._follow_the_config()
        if not config.game.database.exists():
            raise NoGameError
        return open_moderator(config, self._clock)

    def _follow_the_config(self) -> Config:
        """Like the daemon, keep the last good one if an edit is wrong or changes what the deal has fixed."""
        try:
            config = load_config(self._path)
            if config != self.config and config.game.database.exists():
                with open_moderator(config, self._clock) as moderator, moderator.reading() as s:
                    if s.founded:
                        check_terms(s)
            self.config, self.config_error = config, ""
        except UsageError as error:
            self.config_error = str(error)
        return self.config


def _founded(s: GameTransaction) -> GameTransaction:
    if not s.founded:
        raise NoGameError
    return s
