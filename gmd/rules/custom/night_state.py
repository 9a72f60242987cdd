"""A night while it is being resolved: the actions that wait, and all that has come of the others."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from gmd.rules.custom.definition import Ability, Aim, Definitions, Trigger
from gmd.rules.custom.effects import Disguise, Filter, Protect
from gmd.rules.custom.events import Failed, Obstacle
from gmd.rules.custom.orders import out_of_use
from gmd.rules.custom.state import DelayedKill, Marking, State, Use
from gmd.rules.events import CheckFailed, Drawn, Event, Spent, only
from gmd.rules.lots import Lots
from gmd.rules.table import Player, Team
from gmd.rules.verbs import Takes


@dataclass(eq=False, slots=True)
class Action:
    """One use of one ability."""

    actor: str
    ability: Ability
    named: tuple[str, ...]  # whom he meant, which is all that he is ever told
    targets: tuple[str, ...]  # whom it aims at by now
    source: str | None = None  # who set it off

    @property
    def ordered(self) -> bool:
        return self.ability.on is Trigger.ORDER

    @property
    def blockable(self) -> bool:
        """U6."""
        return self.ordered and not self.ability.unblockable

    @property
    def divertible(self) -> bool:
        return self.ability.target is Aim.CHOSEN

    @property
    def reached(self) -> tuple[str, ...]:
        """The targets, less the place to which a redirect sends its victim."""
        return self.targets[:1] if self.ability.takes is Takes.FROM_TO else self.targets

    @property
    def shown(self) -> tuple[str, ...]:
        return () if self.ability.target is Aim.SELF else self.targets


@dataclass(frozen=True, eq=False, slots=True)
class Shield:
    protector: str
    effect: Protect


@dataclass(frozen=True, slots=True)
class Visit:
    visitor: str
    target: str
    unseen: bool


@dataclass
class Night:
    roles: Definitions
    state: State  # as it was at the deadline
    lots: Lots
    spared: Collection[str]  # by the host, who will take their deaths back

    players: dict[str, Player]  # with tonight's conversions and spent uses, but not yet its deaths
    used: dict[str, dict[str, Use]]
    marks: list[Marking]
    delayed: list[DelayedKill]
    won: list[Team]

    log: list[Event] = field(default_factory=list)
    pending: list[Action] = field(default_factory=list)
    fired: set[tuple[str, Ability, str]] = field(default_factory=set)  # owner, trigger, target
    lots_drawn: Counter[str] = field(default_factory=Counter)

    lynched: tuple[str, ...] = ()
    dying: dict[str, set[str]] = field(default_factory=dict)  # with the causes
    killers: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # or voters
    mourned: set[str] = field(default_factory=set)  # whose deaths have set their triggers off
    revived: list[str] = field(default_factory=list)

    visits: list[Visit] = field(default_factory=list)
    redirected: set[str] = field(default_factory=set)
    converted: set[str] = field(default_factory=set)
    shields: defaultdict[str, list[Shield]] = field(default_factory=lambda: defaultdict(list))
    disguises: defaultdict[str, list[Disguise]] = field(default_factory=lambda: defaultdict(list))
    observers: list[Action] = field(default_factory=list)  # answered last, when every visit is known
    results: list[tuple[str, Event]] = field(default_factory=list)  # by investigator

    # For tomorrow's vote.
    weights: dict[str, int] = field(default_factory=dict)
    follows: dict[str, str] = field(default_factory=dict)
    unlynchable: list[str] = field(default_factory=list)

    @classmethod
    def falling(cls, roles: Definitions, state: State, lots: Lots, spared: Collection[str]) -> "Night":
        used = {nick: dict(uses) for nick, uses in state.used.items()}
        later = [kill for kill in state.delayed if kill.night > state.day]
        return cls(roles, state, lots, spared, dict(state.players), used, [*state.marks], later, [*state.won])

    def present(self, nick: str) -> bool:
        """Whether he lived to see the night. One who is killed in it still acts and is acted upon (U5)."""
        return self.players[nick].alive and nick not in self.lynched

    def dies(self, nick: str) -> bool:
        return nick in self.dying and nick not in self.spared and nick not in self.revived

    def passes(self, test: Filter | None, nick: str, owner: str) -> bool:
        return test is None or test.passes(self.players[nick], self.players[owner], self.marks_on(nick))

    def marks_on(self, nick: str) -> list[str]:
        return [marking.mark for marking in self.marks if marking.nick == nick]

    def usable(self, nick: str, *triggers: Trigger, source: str | None = None) -> list[Ability]:
        """His abilities with these triggers, as far as their limits allow them now."""
        player = self.players[nick]
        role = self.roles[player.role]
        if role.triggers.isdisjoint(triggers):
            return []
        return [
            ability
            for ability in role.abilities
            if ability.on in triggers
            and not out_of_use(ability, player, self.used.get(nick, {}), self.state.day)
            and (ability.by is None or (source is not None and self.passes(ability.by, source, nick)))
        ]

    def own_protection(
        self, nick: str, source: str | None, fits: Callable[[Protect], bool]
    ) -> Ability | None:
        """Use up the first protection of his own role that fits and works."""
        for ability in self.usable(nick, Trigger.ALWAYS, Trigger.ATTACKED, source=source):
            if (protect := ability.effect(Protect)) and fits(protect) and self.lucky(nick, ability):
                self.spend(nick, ability)
                return ability
        return None

    def spend(self, nick: str, ability: Ability, named: tuple[str, ...] = ()) -> None:
        if ability.uses:
            self.players[nick] = self.players[nick].without(ability.id)
            self.log.append(Spent(nick, ability.id, ruling="U1", audience=only(nick)))
        if ability.cooldown or not ability.repeat:
            self.used.setdefault(nick, {})[ability.id] = Use(self.state.day, named)

    def fail(self, action: Action, obstacle: Obstacle, ruling: str) -> None:
        """An investigator learns that he has no result, and never why (U9)."""
        actor = action.actor
        self.log.append(
            Failed(actor, action.ability.id, action.shown, action.ordered, obstacle, ruling=ruling)
        )
        if action.ability.investigates:
            self.results.append(
                (actor, CheckFailed(actor, action.named[0], ruling="U9", audience=only(actor)))
            )

    def draw(self, lot: str, among: Iterable[str], ruling: str) -> str:
        """A lot that is drawn again tonight gets a number, so that no two draws share their tickets."""
        candidates = tuple(dict.fromkeys(among))
        if len(candidates) == 1:
            return candidates[0]
        self.lots_drawn[lot] += 1
        name = lot if self.lots_drawn[lot] == 1 else f"{lot} {self.lots_drawn[lot]}"
        chosen = self.lots.choose(name, candidates)
        self.log.append(Drawn(name, candidates, (chosen,), ruling=ruling))
        return chosen

    def lucky(self, nick: str, ability: Ability) -> bool:
        """A chance of 2 in 5 draws one of the numbers 1 to 5, and needs 1 or 2."""
        if ability.chance == 1:
            return True
        chance = Fraction(ability.chance).limit_denominator(100)
        numbers = map(str, range(1, chance.denominator + 1))
        return int(self.draw(f"chance {nick}", numbers, "U11")) <= chance.numerator
