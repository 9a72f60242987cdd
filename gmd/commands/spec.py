"""What a host's command says of itself."""

from enum import Enum, auto
from types import UnionType
from typing import NamedTuple

from gmd.commands.arguments import Argument, Maybe, Nick, Number, Pasted, Text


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
    uncovered: bool = False  # the page shows its answer at once: it tells no role, or was asked to
    timeless: bool = False  # its form on the page holds even if the game has moved on since it was drawn
    may_be_a_reply: bool = False  # «Срок 23:00» may just as well answer a player's «до скольки ходы?»
    may_come_first: bool = False  # it may be given before the daemon has ever run

    def takes(self, kind: type | UnionType) -> bool:
        return any(isinstance(part, kind) for part in self.arguments)

    @property
    def usage(self) -> str:
        return " ".join(part.label for part in self.arguments)

    @property
    def takes_text(self) -> bool:
        """In a letter, its words run on to the end rather than to the end of the line."""
        return self.takes(Text | Pasted)

    @property
    def takes_files(self) -> bool:
        return self.takes(Pasted)

    @property
    def writes_to_one(self) -> bool:
        """Its text follows the name of a player, or the number of his letter."""
        return self.takes(Text) and self.takes(Nick | Number)

    @property
    def intervenes(self) -> bool:
        return self.effect in (Effect.INTERVENES, Effect.MOVES)

    def allows(self, caller: Caller) -> bool:
        return caller is Caller.HOST or self.cohost_may
