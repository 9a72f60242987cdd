"""The club file as a game reaches it. The game goes on, whatever is wrong with the file."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from gmd.base.language import speaking, tr
from gmd.club import copies, site
from gmd.club.file import ClubError, ClubFile, open_club
from gmd.config import Config
from gmd.letters.game_info import GameInfo
from gmd.letters.renderer import Note, renderer_for
from gmd.store.backups import BackupsFolder

if TYPE_CHECKING:  # `gmd club` does without the ORM
    from gmd.moderator.transaction import GameTransaction

log = logging.getLogger(__name__)

T = TypeVar("T")
FAILING = "club failing"


def backups_of(config: Config) -> BackupsFolder:
    return BackupsFolder(config.game.database, config.game.backups)


@contextmanager
def club_of(config: Config, *, keep: bool = True) -> Iterator[ClubFile]:
    """Raises `ClubError`."""
    if (path := config.game.club) is None:
        raise ClubError(tr('this game keeps no history; add club = "club.sqlite3" under [game]'))
    copies.refuse_if_lost(path, backups_of(config))
    with open_club(path, keep=keep) as club:
        yield club


def back_up(config: Config) -> None:
    """Raises `ClubError`."""
    if config.game.club:
        copies.refresh(config.game.club, backups_of(config))


def ask(s: "GameTransaction", question: Callable[[ClubFile], T]) -> T | None:
    """None if there is no club, or it cannot be read. What the question changes in it is not kept."""
    if s.config.game.club is None:
        return None
    try:
        with speaking(s.config.game.language), club_of(s.config, keep=False) as club:
            return question(club)
    except ClubError as error:
        report(s, error)
        return None


def report(s: "GameTransaction", error: ClubError) -> None:
    if FAILING not in s.game.told:
        log.warning("going on without the club file: %s", error)
    s.alert_once(FAILING, Note("club_failing", cause=str(error)))


def write_site(config: Config, folder: Path) -> Path:
    """From a copy in memory, so that no game waits for the pages. They bear no one game's theme."""
    game = config.game
    renderer = renderer_for(GameInfo("", "classic", game.language, timezone=game.timezone), game.templates)
    with closing(ClubFile(":memory:")) as copy:
        with club_of(config) as club:
            copy.deserialize(club.serialize())
        return site.write_site(copy, renderer, folder)
