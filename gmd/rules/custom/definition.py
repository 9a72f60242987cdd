"""A role as data: a side, a win condition and abilities. The fields are the keys that a host writes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, TypeVar

from gmd.rules.custom.effects import (
    Become,
    Block,
    Effect,
    Filter,
    Inspect,
    Kill,
    Observe,
    Protect,
    Redirect,
    Revive,
    Swap,
)
from gmd.rules.custom.state import Step
from gmd.rules.options import Between
from gmd.rules.ruleset import Role
from gmd.rules.table import Player, Side
from gmd.rules.text import Text
from gmd.rules.verbs import Takes, VerbSpec

E = TypeVar("E", bound=Effect)
Count = Annotated[int, Between(1, 100)]

LYNCH = "lynch"  # the day's vote, and the cause of a death by it
MAFIA = "mafia"  # the team of a mafia role whose card names none


class Trigger(StrEnum):
    ORDER = "order"
    ALWAYS = "always"
    NIGHT = "night"  # by itself, on every night that its limits allow
    VISITED = "visited"
    ATTACKED = "attacked"
    KILLED = "killed"  # at night
    LYNCHED = "lynched"
    DEATH = "death"  # either of the two above
    OTHER_DEATH = "other-death"


class Aim(StrEnum):
    """Whom an ability acts upon. An order with any aim but the first names nobody."""

    CHOSEN = "chosen"
    SELF = "self"
    SOURCE = "source"  # the visitor, the attacker, the killer, one of his voters by lot, or the one who died
    WARD = "ward"  # whomever its owner visited tonight
    RANDOM = "random"  # one other player who passes `only`, by lot
    EVERYONE = "everyone"  # every other player who passes `only`


class Win(StrEnum):
    NO_THREAT = "no-threat"
    PARITY = "parity"
    LAST_ALIVE = "last-alive"
    SURVIVE = "survive"
    LYNCHED = "lynched"
    MARK_LYNCHED = "mark-lynched"  # a player whom he has marked


USUAL_WINS = {Side.TOWN: Win.NO_THREAT, Side.MAFIA: Win.PARITY, Side.ALONE: Win.LAST_ALIVE}


@dataclass(frozen=True, kw_only=True)
class Ability:
    id: str  # its verb, or else its role's id; the name of its uses among a player's items
    cause: str  # of the deaths that it deals (U8)
    does: tuple[Effect, ...]
    on: Trigger = Trigger.ORDER
    target: Aim = Aim.CHOSEN
    verb: str | None = None
    words: tuple[str, ...] = ()

    uses: Count | None = None
    repeat: bool = True  # may name the same player two nights running
    may_name_self: bool = field(default=False, metadata={"key": "self"})
    nights: tuple[Count, ...] = ()  # none is any
    every: Literal["odd", "even"] | None = None
    from_night: Count = 1
    cooldown: Annotated[int, Between(0, 100)] = 0  # nights of rest after a use
    slot: str | None = None
    chance: Annotated[float, Between(0.01, 1)] = 1
    only: Filter | None = None  # on the target
    by: Filter | None = None  # on whoever sets a trigger off

    dies_if: Filter | None = None  # on the target: such a visit kills the owner
    unblockable: bool = False
    unseen: bool = False  # by those who observe

    def effect(self, kind: type[E]) -> E | None:
        for effect in self.does:
            if isinstance(effect, kind):
                return effect
        return None

    @cached_property
    def kinds(self) -> tuple[str, ...]:
        return tuple(effect.kind for effect in self.does)

    @cached_property
    def takes(self) -> Takes:
        if self.target is not Aim.CHOSEN:
            return Takes.NOTHING
        if self.effect(Redirect):
            return Takes.FROM_TO
        inspect = self.effect(Inspect)
        return Takes.PAIR if self.effect(Swap) or (inspect and inspect.learns == "alike") else Takes.TARGET

    @cached_property
    def step(self) -> Step:
        """Its kind in the order of resolution: the earliest among its effects."""
        steps = {_step(effect) for effect in self.does}
        if {Step.BLOCK, Step.PROTECT} <= steps:
            steps = steps - {Step.BLOCK} | {Step.JAIL}
        return next(step for step in Step if step in steps)

    @cached_property
    def investigates(self) -> bool:
        return Inspect.kind in self.kinds or Observe.kind in self.kinds

    @cached_property
    def for_the_dead(self) -> bool:
        return Revive.kind in self.kinds

    @cached_property
    def spec(self) -> VerbSpec:
        """Of an ability that is used by an order."""
        return VerbSpec(self.id, self.takes, self.slot, bool(self.uses), words=self.words, does=self.kinds)

    def allows_night(self, night: int) -> bool:
        return (
            night >= self.from_night
            and (not self.nights or night in self.nights)
            and self.every in (None, "odd" if night % 2 else "even")
        )


def _step(effect: Effect) -> Step:
    match effect:
        case Protect(against="actions" | "everything"):
            return Step.HIDE
        case Swap() | Block() | Redirect() | Protect() | Kill():
            return Step(effect.kind)
        case Become():
            return Step.CONVERT
        case Inspect() | Observe():
            return Step.INSPECT
    return Step.OTHER


def default_win(side: Side, abilities: Iterable[Ability]) -> Win:
    """One who plays alone and can take nobody out is no lone killer, so the town need not be rid of him."""
    dangerous = any(
        {Kill.kind, Become.kind, "ask-host"} & {*ability.kinds}
        or ((protect := ability.effect(Protect)) and protect.strikes_back)
        for ability in abilities
    )
    return Win.SURVIVE if side is Side.ALONE and not dangerous else USUAL_WINS[side]


TEAM_KILL = Ability(id="kill", cause="kill", verb="kill", words=("убийство",), does=(Kill(),))


@dataclass(frozen=True, kw_only=True)
class RoleDefinition:
    id: str
    name: Text
    side: Side
    wins: Win
    ends_game: bool
    words: tuple[str, ...] = ()  # what else players call it
    description: Text | None = None  # the host's own words, beside those written from the abilities
    team: str = MAFIA  # of a mafia role whose card names none
    group: str | None = None  # its holders know each other and have a channel, whatever their roles
    team_kill: Ability | None = TEAM_KILL  # the kill as he carries it out when he is in a team
    abilities: tuple[Ability, ...] = ()

    @property
    def orders(self) -> Iterator[Ability]:
        return (ability for ability in self.abilities if ability.verb)

    @cached_property
    def triggers(self) -> frozenset[Trigger]:
        return frozenset(ability.on for ability in self.abilities)

    def held(self, *, in_team: bool) -> tuple[Ability, ...]:
        """All that its holder can do."""
        return self._with_team_kill if in_team else self.abilities

    @cached_property
    def _with_team_kill(self) -> tuple[Ability, ...]:
        """The team's kill takes the place of an order with the same verb."""
        if self.team_kill is None:
            return self.abilities
        return (*(ability for ability in self.abilities if ability.id != TEAM_KILL.id), self.team_kill)

    def seat(self, nick: str, team: str | None) -> Player:
        """Its holder at the start. Any role that is put in a team is of the mafia."""
        side = Side.MAFIA if team else self.side
        clan = (team or self.team) if side is Side.MAFIA else self.group
        return Player(nick, self.id, side, clan, self.items)

    @cached_property
    def items(self) -> tuple[str, ...]:
        """One for each use of each limited ability."""
        return tuple(ability.id for ability in self.abilities for _ in range(ability.uses or 0))

    def as_role(self) -> Role:
        """The main order is the first that names a player and is never spent."""
        main = next((each.id for each in self.orders if not each.uses and not each.spec.bare), None)
        return Role(
            self.side,
            main,
            verbs=tuple(ability.id for ability in self.orders if ability.id != main),
            items=self.items,
            words=tuple(dict.fromkeys((self.name.ru, self.name.en, *self.words))),
        )


Definitions = Mapping[str, RoleDefinition]


def abilities_of(player: Player, roles: Definitions) -> tuple[Ability, ...]:
    return roles[player.role].held(in_team=player.side is Side.MAFIA)
