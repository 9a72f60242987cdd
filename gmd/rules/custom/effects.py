"""What an ability does. Each effect's fields are keys of the ability that has it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, get_args

from gmd.rules.options import Between
from gmd.rules.table import Player, Side
from gmd.rules.text import Text

Learns = Literal["side", "role", "test", "alike"]
Sees = Literal["targets", "visitors"]


@dataclass(frozen=True, slots=True)
class Filter:
    """A test of one player. Every part that is given must hold, so an empty filter passes anybody."""

    side: tuple[Side, ...] = ()
    role: tuple[str, ...] = ()
    mate: bool | None = None  # of the team or the group of the ability's owner
    marked: str | None = None

    def passes(self, player: Player, owner: Player, marks: Collection[str]) -> bool:
        return (
            (not self.side or player.side in self.side)
            and (not self.role or player.role in self.role)
            and self.mate in (None, are_mates(player, owner))
            and (self.marked is None or self.marked in marks)
        )


def are_mates(one: Player, other: Player) -> bool:
    return one.clan is not None and one.clan == other.clan


@dataclass(frozen=True, slots=True)
class Kill:
    kind: ClassVar[str] = "kill"
    pierce: bool = False  # no protection stops it
    delay: Annotated[int, Between(0, 100)] = 0  # in nights


@dataclass(frozen=True, slots=True)
class Protect:
    """Against "actions" is against everything but kills. The lynch meant by an order is the next day's."""

    kind: ClassVar[str] = "protect"
    against: Literal["kills", "lynch", "actions", "everything"] = "kills"
    instead: bool = False  # the protector takes the kill himself
    strikes_back: bool = False  # and attacks the killer


@dataclass(frozen=True, slots=True)
class Block:
    kind: ClassVar[str] = "block"


@dataclass(frozen=True, slots=True)
class Redirect:
    kind: ClassVar[str] = "redirect"


@dataclass(frozen=True, slots=True)
class Swap:
    kind: ClassVar[str] = "swap"


@dataclass(frozen=True, slots=True)
class Inspect:
    """Answers "mafia" or "town"; a role's id; "yes" or "no"; or, of two players, "same" or "different"."""

    kind: ClassVar[str] = "inspect"
    learns: Learns = "side"
    test: Filter | None = None


@dataclass(frozen=True, slots=True)
class Observe:
    kind: ClassVar[str] = "observe"
    sees: Sees = "targets"


@dataclass(frozen=True, slots=True)
class Disguise:
    kind: ClassVar[str] = "disguise"
    as_side: Side | None = None
    as_role: str | None = None
    conceal: bool = False  # if he dies, the town learns neither his role nor his side


@dataclass(frozen=True, slots=True)
class Vote:
    """Always in force, it is about its owner's vote; otherwise about the target's vote of the next day."""

    kind: ClassVar[str] = "vote"
    weight: Annotated[int, Between(0, 100)] | None = None
    follow: bool = False  # the target's vote goes where the owner's does


@dataclass(frozen=True, slots=True)
class Become:
    """The other party, below, is the owner; or, if he changes himself, whoever set the ability off."""

    kind: ClassVar[str] = "become"
    role: str | None = None
    side: Side | None = None
    inherit: bool = False  # the other party's role
    join: bool = False  # the other party's side and team


@dataclass(frozen=True, slots=True)
class Revive:
    kind: ClassVar[str] = "revive"


@dataclass(frozen=True, slots=True)
class Mark:
    kind: ClassVar[str] = "mark"
    mark: str


@dataclass(frozen=True, slots=True)
class Tell:
    kind: ClassVar[str] = "tell"
    text: Text | None = None
    reveals: Literal["side", "role"] | None = None
    about: Literal["target", "self", "nobody"] = "target"
    to: Literal["target", "self", "all"] = "target"


@dataclass(frozen=True, slots=True)
class AskHost:
    kind: ClassVar[str] = "ask-host"


Effect = (
    Kill | Protect | Block | Redirect | Swap | Inspect | Observe
    | Disguise | Vote | Become | Revive | Mark | Tell | AskHost
)  # fmt: skip
EFFECTS: dict[str, type[Effect]] = {effect.kind: effect for effect in get_args(Effect)}
