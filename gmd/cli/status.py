"""`gmd status`. Scripts run it often, so it imports only what its answer needs."""

import json
from argparse import Namespace
from contextlib import closing
from dataclasses import replace

from gmd.base.clock import system_clock
from gmd.base.errors import GmdError
from gmd.base.language import current_language, tr
from gmd.cli.later_flags import with_later_flags
from gmd.config import Config, load_config, sequel
from gmd.letters.renderer import Note, Renderer, renderer_for
from gmd.moderator.public_status import Status, saved_status
from gmd.store.backups import BackupsFolder


def no_game(config: Config) -> GmdError:
    advice = tr("`gmd run` begins one, and `gmd restore` brings back a lost one")
    return GmdError(
        tr("there is no game in {database} yet; {advice}", database=config.game.database, advice=advice)
    )


def terminal_renderer(config: Config) -> Renderer:
    """In the game's language, or in Russian at a Russian terminal."""
    language = "ru" if current_language() == "ru" else config.game.language
    return renderer_for(replace(config.game_info, language=language), config.game.templates)


def status(arguments: Namespace) -> int:
    arguments = with_later_flags(arguments)
    config, healthy = load_config(arguments.config), arguments.healthy
    saved = None if healthy else saved_status(config, system_clock())
    now, troubles = (saved, []) if saved else _from_the_database(config)
    if arguments.json:
        print(json.dumps(_facts(now) | ({"healthy": not troubles} if healthy else {}), ensure_ascii=False))
    else:
        notes = (troubles or [Note("healthy")]) if healthy else [now.note]
        print(terminal_renderer(sequel.in_force(config, now.sequel)).text("terminal", notes=notes))
    return int(healthy and bool(troubles))


def _from_the_database(config: Config) -> tuple[Status, list[Note]]:
    from gmd.moderator.game_state import stored_sequel
    from gmd.moderator.status import status_of, troubles_of
    from gmd.moderator.transaction import GameTransaction
    from gmd.store.database import Database

    game = config.game
    if not game.database.exists():
        if BackupsFolder(game.database, game.backups).games():
            raise no_game(config)
        return Status.before_signup(config), [Note("not_polling", at=None)]
    with closing(Database(game.database, game.backups)) as database, database.reading() as session:
        config = sequel.in_force(config, stored_sequel(session))
        s = GameTransaction(session, config, terminal_renderer(config), system_clock())
        return status_of(s), troubles_of(s)


def _facts(now: Status) -> dict[str, object]:
    facts: dict[str, object] = {
        "phase": now.phase,
        "day": now.day,
        "deadline": now.deadline.isoformat() if now.deadline else None,
        "paused": now.paused,
        "players": [{"nick": player.nick, "alive": player.alive} for player in now.players],
    }
    if now.sending_resumes_at:
        facts["sending_resumes_at"] = now.sending_resumes_at.isoformat()
    return facts
