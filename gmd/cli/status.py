import json
from argparse import Namespace

from gmd.base.clock import system_clock
from gmd.cli.desk import no_game
from gmd.config import Config, load_config
from gmd.letters.renderer import Note, renderer_for
from gmd.moderator.service import open_moderator
from gmd.moderator.status import Status
from gmd.store.backups import BackupsFolder


def status(arguments: Namespace) -> int:
    config = load_config(arguments.config)
    now, troubles = Status.before_signup(config), [Note("not_polling", at=None)]
    if config.game.database.exists():
        with open_moderator(config, system_clock) as moderator:
            now, troubles = moderator.status(), moderator.troubles() if arguments.healthy else []
    elif BackupsFolder(config.game.database, config.game.backups).games():
        raise no_game(config)
    if arguments.json:
        print(
            json.dumps(
                _facts(now) | ({"healthy": not troubles} if arguments.healthy else {}), ensure_ascii=False
            )
        )
    else:
        _show(config, (troubles or [Note("healthy")]) if arguments.healthy else [now.note])
    return int(arguments.healthy and bool(troubles))


def _show(config: Config, notes: list[Note]) -> None:
    print(renderer_for(config.game_info, config.game.templates).text("terminal", notes=notes))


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
