"""The host's commands, which work on the database whether or not the daemon is running."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gmd.base.clock import system_clock
from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.base.os_errors import reason_of
from gmd.cli.console import read_input
from gmd.cli.later_flags import with_later_flags
from gmd.cli.status import no_game
from gmd.commands import ALL_COMMANDS
from gmd.commands.arguments import GameTitle
from gmd.config import load_config
from gmd.moderator.desk import ASKED, DONE, only_looks
from gmd.moderator.service import Moderator, open_moderator
from gmd.reading.commands import Command


@contextmanager
def game_at(path: Path, *, create: bool = False, looking: bool = False) -> Iterator[Moderator]:
    """One who is only looking does not take up the config, which would need the write lock."""
    config = load_config(path)
    if not (create or config.game.database.exists()):
        raise no_game(config)
    with open_moderator(config, system_clock) as moderator:
        if not (looking and _has_a_game(moderator)):
            moderator.enrol(config)
        yield moderator


def _has_a_game(moderator: Moderator) -> bool:
    with moderator.reading() as s:
        return s.founded


def _is_file(word: str) -> bool:
    try:
        return Path(word).is_file()
    except (OSError, ValueError):  # a whole list of votes is too long for a file's name
        return False


def _contents(file: str) -> bytes:
    try:
        return Path(file).read_bytes()
    except OSError as error:
        raise UsageError(f"{file}: {reason_of(error)}") from None


def command(arguments: Namespace) -> int:
    arguments = with_later_flags(arguments)
    spec = ALL_COMMANDS[arguments.name]
    files = [word for word in arguments.words if spec.takes_files and _is_file(word)]
    words = " ".join(read_input() if word == "-" else word for word in arguments.words if word not in files)
    for option in GameTitle.OPTIONS:
        words += f" --{option} {value}" if (value := getattr(arguments, option)) else ""
    given = Command(arguments.name, words, tuple(map(_contents, files)))
    with game_at(
        arguments.config, create=spec.may_come_first, looking=only_looks(arguments.name)
    ) as moderator:
        answer, text = moderator.command(given, confirmed=arguments.yes)
        print(text)
        if (
            answer.result == ASKED
            and sys.stdin.isatty()
            and input(tr("[y/N] ")).strip().lower() in ("y", "yes", "д", "да")
        ):
            answer, text = moderator.command(Command("confirm", answer.code))
            print(text)
    return {DONE: 0, "usage": 2}.get(answer.result, 1)
