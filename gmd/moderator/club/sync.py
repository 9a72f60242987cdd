"""Derives the club's record from a game database.

The two files cannot commit together. So this runs after the game has committed, states the whole truth each
time, and is run again at every poll: a kill, an `undo` or an `amend` is put right by the next run.
"""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from gmd.base.clock import system_clock
from gmd.base.errors import GmdError
from gmd.base.language import speaking, tr
from gmd.club import games, shares
from gmd.club.file import ClubError, ClubFile
from gmd.config import Config, sequel
from gmd.letters.chronicle import write_chronicle
from gmd.letters.renderer import Note, Renderer, renderer_for
from gmd.moderator import history
from gmd.moderator.club import access, balance, other_games, result
from gmd.moderator.game_state import is_founded, stored_sequel
from gmd.moderator.transaction import GameTransaction
from gmd.store.database import Database
from gmd.store.filed_games import FiledGames, last_attachment
from gmd.store.files import DamageError
from gmd.store.saved_games import examine, scratch_copy


def sync(s: GameTransaction) -> None:
    """For a transaction that has changed nothing else. A failure is told to the host."""
    try:
        with speaking(s.config.game.language):
            _bring_up_to_date(s)
    except ClubError as error:
        access.report(s, error)
    else:
        if s.state.unmark_told(access.FAILING):
            s.alerts.append(Note("club_back"))


def _bring_up_to_date(s: GameTransaction) -> None:
    with access.club_of(s.config) as club:
        source = balance.source_of(s, s.config.game.database, running=not s.game.ended_at)
        balance.take(s, club)
        balance.state(s, club, source)
        for tag in shares.tags_on_mailbox(club, source):
            other_games.warn(s, tag)
        _record_games(s, club)
    access.back_up(s.config)


def catch_up(config: Config, club: ClubFile) -> None:
    """Only the results, and with no lock on the game. Whoever changes it meanwhile waits for the club."""
    with (
        closing(Database(config.game.database, config.game.backups)) as database,
        database.reading() as session,
    ):
        if is_founded(session):
            config = sequel.in_force(config, stored_sequel(session))
            renderer = renderer_for(config.game_info, config.game.templates)
            _record_games(GameTransaction(session, config, renderer, system_clock()), club)


def _record_games(s: GameTransaction, club: ClubFile) -> None:
    if _record_filed_games(s, club) | _record_this_game(s, club):
        games.rate(club)


def _record_this_game(s: GameTransaction, club: ClubFile) -> bool:
    """Says whether the club has changed."""
    recorded = games.versions(club, s.state.database_id).get(s.state.number)
    if not s.game.ended_at:
        games.take_back(club, s.state.database_id, s.state.number)
        return recorded is not None
    if (origin := result.origin_of(s, s.config.game.name)).version == recorded:
        return False
    games.put(club, origin, result.result(s), _chronicle(s, s.renderer, s.config.game.name))
    return True


def _record_filed_games(s: GameTransaction, club: ClubFile) -> bool:
    """The club may have been named, or have come back, only after `gmd next`."""
    recorded, final = games.versions(club, s.state.database_id), s.game.club.get("filed", {})
    lacking = [int(number) for number, version in final.items() if recorded.get(int(number)) != version]
    filed = FiledGames(access.backups_of(s.config)).all() if lacking else {}
    paths = [filed[number] for number in lacking if number in filed]
    for path in paths:
        try:
            with _database_in(s.config, path) as earlier:
                _record_earlier(earlier, club, path)
        except GmdError as error:
            raise ClubError(str(error)) from None
    return bool(paths)


def take_in(config: Config, club: ClubFile, path: Path) -> str:
    """Record the finished game of another database, which is only read, and return its name.

    `games.rate` must follow.
    """
    if not path.is_file():
        raise GmdError(tr("{path} is not a file", path=path))
    with _database_in(config, path) as earlier:
        name, known = _record_earlier(earlier, club, path), shares.has(club, earlier.state.database_id)
        if not known:  # or else it speaks for itself, and this may be an old copy of it
            balance.state(earlier, club, balance.source_of(earlier, path, running=False))
    return name


@contextmanager
def _database_in(config: Config, path: Path) -> Iterator[GameTransaction]:
    with scratch_copy(path) as scratch:
        try:
            examine(scratch)
            database = Database(scratch)
        except (GmdError, DamageError):
            raise GmdError(
                tr("{path} is damaged, or is no game database that this gmd can read", path=path)
            ) from None
        with closing(database), database.reading() as session:
            earlier = GameTransaction(session, config, renderer_for(config.game_info), system_clock())
            if not (is_founded(session) and earlier.game.ended_at):
                raise GmdError(tr("{path} holds no finished game; a game is ended by `gmd stop`", path=path))
            yield earlier


def _record_earlier(earlier: GameTransaction, club: ClubFile, path: Path) -> str:
    """Its config is gone, so its name and its chronicle are those that its last letter carried."""
    exported, chronicle = (last_attachment(path, name) for name in ("game.json", "chronicle.html"))
    name: str = json.loads(exported)["name"] if exported else path.stem
    chronicle = chronicle or _chronicle(earlier, result.stock_renderer(earlier), name)
    games.put(club, result.origin_of(earlier, name), replace(result.result(earlier), name=name), chronicle)
    return name


def _chronicle(s: GameTransaction, renderer: Renderer, name: str) -> str:
    return write_chronicle(renderer, replace(history.history(s), name=name))
