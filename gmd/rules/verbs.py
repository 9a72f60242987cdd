"""What the rules, the reader of orders and the letters must all know of a verb."""

from dataclasses import dataclass
from enum import StrEnum


class Takes(StrEnum):
    """Whom an order names."""

    NOTHING = "nothing"  # `medkit`
    TARGET = "target"  # `check X`
    PAIR = "pair"  # `swap X and Y`
    FROM_TO = "from_to"  # `redirect X to Y`


@dataclass(frozen=True, slots=True)
class VerbSpec:
    name: str
    takes: Takes = Takes.TARGET
    shares: str | None = None  # the slot that it has in common with other verbs
    one_shot: bool = False  # too costly to be guessed from a vague wording
    with_role: bool = False  # `... as ROLE`
    with_executor: bool = False  # `... by NICK`
    aimed_with_for: bool = False  # «за X» names its target, not a clanmate
    words: tuple[str, ...] = ()  # how a role's definition lets players say it, in any language
    does: tuple[str, ...] = ()  # its effects in a role's definition, such as "protect"

    @property
    def slot(self) -> str:
        """A player's orders in one slot replace one another."""
        return self.shares or self.name

    @property
    def bare(self) -> bool:
        return self.takes is Takes.NOTHING

    @property
    def two_targets(self) -> bool:
        return self.takes in (Takes.PAIR, Takes.FROM_TO)


def by_name(*specs: VerbSpec) -> dict[str, VerbSpec]:
    return {spec.name: spec for spec in specs}


# Declared here because its orders are stored without `Order.takes`, and still have to be spelt.
MEDKIT = VerbSpec("medkit", Takes.NOTHING, one_shot=True)
