"""The host's commands, which work on the database whether or not the daemon is running."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gmd.base.clock import system_clock
from gmd.base.errors import GmdError
from gmd.config import load_config
from gmd.letters.renderer import Note, renderer_for
from gmd.moderator.desk import ASKED, DONE
from gmd.moderator.desk.inspect import Status
from gmd.moderator.service import Moderator, open_moderator
from gmd.reading.commands import Command


@contextmanager
def game_at(path: Path, *, create: bool = False) -> Iterator[Moderator]:
    config = load_config(path)
    if not (create or config.game.database.exists()):
        raise GmdError(f"there is no game in {config.game.database} yet; `gmd run` begins one")
    with open_moderator(config, system_clock) as moderator:
        moderator.enrol(config)
        yield moderator


def command(arguments: Namespace) -> int:
    words = " ".join(sys.stdin.read() if word == "-" else word for word in arguments.words)
    with game_at(arguments.config, create=arguments.name == "start") as moderator:
        answer, text = moderator.command(Command(arguments.name, words), confirmed=arguments.yes)
        print(text)
        if (
            answer.result == ASKED
            and sys.stdin.isatty()
            and input("[y/N] ").strip().lower() in ("y", "yes", "д", "да")
        ):
            answer, text = moderator.command(Command("confirm", answer.code))
            print(text)
    return {DONE: 0, "usage": 2}.get(answer.result, 1)


def status(arguments: Namespace) -> int:
    config = load_config(arguments.config)
    now = Status.before_signup(config)
    if config.game.database.exists():
        with open_moderator(config, system_clock) as moderator:
            now = moderator.status()
    if not arguments.json:
        print(
            renderer_for(config.game_info, config.game.templates).text(
                "terminal", notes=[Note("status", status=now)]
            )
        )
        return 0
    facts = {
        "phase": now.phase,
        "day": now.day,
        "deadline": now.deadline.isoformat() if now.deadline else None,
        "paused": now.paused,
        "players": [{"nick": player.nick, "alive": player.alive} for player in now.players],
    }
    print(json.dumps(facts, ensure_ascii=False))
    return 0
