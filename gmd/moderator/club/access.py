"""The club file as a game reaches it. The game goes on, whatever is wrong with the file."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from gmd.base.language import speaking, tr
from gmd.club import copies, games, site
from gmd.club.file import ClubError, ClubFile, open_club
from gmd.config import Config
from gmd.letters.game_info import GameInfo
from gmd.letters.renderer import Note, renderer_for
from gmd.store.backups import BackupsFolder
from gmd.store.filed_games import stage_of

if TYPE_CHECKING:  # `gmd club` does without the ORM
    from gmd.moderator.transaction import GameTransaction

log = logging.getLogger(__name__)

T = TypeVar("T")
FAILING = "club failing"


def backups_of(config: Config) -> BackupsFolder:
    return BackupsFolder(config.game.database, config.game.backups)


@contextmanager
def club_of(config: Config, *, keep: bool = True, looking: bool = False) -> Iterator[ClubFile]:
    """Raises `ClubError`."""
    if (path := config.game.club) is None:
        raise ClubError(tr('this game keeps no history; add club = "club.sqlite3" under [game]'))
    copies.refuse_if_lost(path, backups_of(config))
    with open_club(path, keep=keep, looking=looking) as club:
        yield club


def lags_behind(config: Config, club: ClubFile) -> bool:
    """The daemon may have been killed between a game's end, or its undoing, and the club's record of it."""
    path = config.game.database
    return path.exists() and not ((stage := stage_of(path)) and games.has_reached(club, stage))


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


def write_site(config: Config, folder: Path, *, anew: bool = False) -> Path:
    """Returns the first page. The pages bear no one game's theme."""
    game = config.game
    sources = [Path(site.__file__), *sorted(game.templates.rglob("*.j2") if game.templates else ())]
    look = game.language, game.timezone, [path.stat().st_mtime_ns for path in sources]
    with closing(ClubFile(":memory:")) as copy:  # so that no game waits for the pages
        with club_of(config, looking=True) as club:
            stamps = site.stamps_of(club, look)
            if site.is_current(folder, stamps) and not anew:
                return folder / site.INDEX
            copy.deserialize(club.serialize())
        info = GameInfo("", "classic", game.language, timezone=game.timezone)
        site.write_site(copy, renderer_for(info, game.templates), folder, stamps, anew=anew)
    return folder / site.INDEX
