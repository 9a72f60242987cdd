"""The host's letters as commands, and the players' as ballots."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from gmd.commands import ALL_COMMANDS
from gmd.commands.arguments import Counts, Text
from gmd.reading.naming.spelling import fold
from gmd.reading.vocabulary import meanings

MAX_COMMANDS = 50
_LONGEST_NAME = 3  # words
_BULLET = re.compile(r"^\s*(?:[-•*]|\d{1,2}[.)])?\s*(?:gmd\s+)?", re.IGNORECASE)
_ENDS_IN_A_COUNT = re.compile(r"\d(?: (?:пост|сообщени|post)\w*)?[\s.,;]*$")
_WORD = re.compile(r"[^\s:,.!]+")
_BALLOT = re.compile(  # «1: да, наказание 2»
    r"\W{0,3}(?P<incident>\d{1,2})\W{1,4}(?P<word>[^\W\d]{2,3})"
    r"(?:\W{1,4}(?:[^\W\d]{1,12}\W{1,3})?(?P<penalty>\d{1,2}))?\W{0,3}"
)


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    words: str
    files: tuple[bytes, ...] = ()


@dataclass(frozen=True, slots=True)
class Answer:
    """To both questions about one incident."""

    incident: int
    happened: bool
    penalty: int | None


def read_commands(text: str, with_text: Collection[str]) -> tuple[list[Command], list[str]]:
    """The commands, one a line, and the lines that are none.

    A command in `with_text` takes all that follows. It needs a colon, since prose may start with its word.
    """
    commands: list[Command] = []
    others: list[str] = []
    lines = text.split("\n")
    listing = False
    for number, line in enumerate(lines):
        if not line.strip() or line.lstrip().startswith((">", "▸", "│")):
            continue
        command = _command(_BULLET.sub("", line, count=1))
        if listing and command is None and _ENDS_IN_A_COUNT.search(line[-30:]):
            commands[-1] = Command(commands[-1].name, f"{commands[-1].words}\n{line}".strip())
            continue
        listing = command is not None and ALL_COMMANDS[command.name].takes(Counts)
        if command is None or _is_prose(command, line, with_text):
            others.append(line.strip())
        elif command.name in with_text:
            commands.append(Command(command.name, "\n".join([command.words, *lines[number + 1 :]]).strip()))
            break
        else:
            commands.append(command)
    return commands, others


def _is_prose(command: Command, line: str, with_text: Collection[str]) -> bool:
    spec, words = ALL_COMMANDS[command.name], command.words.strip(" .!\r")
    heads_a_list = spec.takes_files and (not command.words or keyword(words))
    heads_a_text = not words and any(isinstance(x, Text) and x.colon_optional for x in spec.arguments)
    return command.name in with_text and ":" not in line and not (heads_a_list or heads_a_text)


def _command(line: str) -> Command | None:
    words = list(_WORD.finditer(line[:100]))[:_LONGEST_NAME]
    for word in reversed(words):
        if name := meanings("commands").get(fold(line[: word.end()])):
            return Command(name, line[word.end() :].lstrip(" \t:,—–"))
    return None


def keyword(word: str) -> str | None:
    """What a word among a command's arguments stands for, in any language."""
    return meanings("keywords").get(fold(word))


def read_ballots(text: str) -> list[Answer]:
    """Lines such as "1: да, 2" and "2 no"."""
    answers = []
    for line in text.split("\n"):
        found = _BALLOT.fullmatch(line.strip()) if not line.lstrip().startswith((">", "▸", "│")) else None
        if found and (word := keyword(found["word"])) in ("yes", "no"):
            penalty = int(found["penalty"]) if found["penalty"] else None
            answers.append(Answer(int(found["incident"]), word == "yes", penalty))
    return answers
