"""What a host's command says of itself."""

from enum import Enum, auto
from typing import NamedTuple

from gmd.commands.arguments import Argument, Maybe, Pasted, Text


class Effect(Enum):
    LOOKS = auto()  # changes nothing, and so takes no write lock
    CLERICAL = auto()  # cannot bear on who wins
    INTERVENES = auto()  # can, and so `gmd verify` and the chronicle list it
    MOVES = auto()  # intervenes by a move, which `gmd verify` lists in its place


class Caller(Enum):
    HOST = auto()
    COHOST = auto()


class CommandSpec(NamedTuple):
    group: str
    effect: Effect
    help: str
    arguments: tuple[Argument | Maybe, ...] = ()
    cohost_may: bool = False

    @property
    def usage(self) -> str:
        return " ".join(part.label for part in self.arguments)

    @property
    def takes_text(self) -> bool:
        """In a letter, its words run on to the end rather than to the end of the line."""
        return any(isinstance(part, Text | Pasted) for part in self.arguments)

    @property
    def takes_files(self) -> bool:
        return any(isinstance(part, Pasted) for part in self.arguments)

    @property
    def intervenes(self) -> bool:
        return self.effect in (Effect.INTERVENES, Effect.MOVES)

    def allows(self, caller: Caller) -> bool:
        return caller is Caller.HOST or self.cohost_may
