"""What templates may ask about the roles that are defined as data. Like any rule, all of it is public."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from gmd.letters.views import SeatView
from gmd.rules.orders import Order
from gmd.rules.table import Card, Player, Side

if TYPE_CHECKING:  # most games define no roles, and every command would pay for these imports
    from gmd.rules.custom.definition import Ability, RoleDefinition, Win
    from gmd.rules.custom.effects import Effect, Filter

_CYRILLIC = re.compile("(?i)[а-яё]")


@dataclass(frozen=True, slots=True)
class RoleCard:
    """A role as it is for a holder on one side, since a role that is put in a team plays for the team."""

    role: RoleDefinition
    side: Side
    abilities: tuple[Ability, ...]
    team_kill: Ability | None  # one of the abilities
    wins: Win
    ends_game: bool

    @property
    def shared_slots(self) -> list[list[str]]:
        """The sets of verbs of which he may use only one in a night."""
        slots: dict[str, list[str]] = {}
        for ability in self.abilities:
            if ability.verb:
                slots.setdefault(ability.spec.slot, []).append(ability.verb)
        return [verbs for verbs in slots.values() if len(verbs) > 1]

    def ability(self, id_: str) -> Ability | None:
        return next((ability for ability in self.abilities if ability.id == id_), None)


@dataclass(frozen=True)
class RoleBook:
    """`by_host` is for the hand-written rulesets, where the host settles whatever such a role does."""

    definitions: tuple[RoleDefinition, ...] = ()
    by_host: bool = False

    def __bool__(self) -> bool:
        return bool(self.definitions)

    def __contains__(self, role: str) -> bool:
        return role in self._by_id

    @cached_property
    def _by_id(self) -> dict[str, RoleDefinition]:
        return {role.id: role for role in self.definitions}

    @cached_property
    def abilities(self) -> tuple[Ability, ...]:
        return tuple(ability for role in self.definitions for ability in role.abilities)

    @cached_property
    def groups(self) -> frozenset[str]:
        """The clans that are not of the mafia."""
        return frozenset(role.group for role in self.definitions if role.group)

    def usual_clan(self, role: str) -> str | None:
        """The clan that goes without saying."""
        return self._by_id[role].seat("", None).clan

    def card(self, role: str, side: Side | str | None = None) -> RoleCard:
        from gmd.rules.custom import victory

        definition = self._by_id[role]
        holder = Player("", role, Side(side or definition.side))
        in_team = holder.side is Side.MAFIA and not self.by_host
        team_kill = definition.team_kill if in_team else None
        goal = victory.goal(self._by_id, holder)
        return RoleCard(definition, holder.side, definition.held(in_team=in_team), team_kill, *goal)

    def ability(self, role: str, side: Side, id_: str) -> Ability | None:
        """None also for a role that is not defined as data."""
        return self.card(role, side).ability(id_) if role in self else None

    def pair_orders(self, seat: SeatView) -> list[Ability]:
        """Those of the orders open to him that name two players."""
        abilities = (self.ability(seat.role, seat.side, verb) for verb in seat.verbs)
        return [ability for ability in abilities if ability and ability.spec.two_targets]

    @staticmethod
    def sample(ability: Ability, blank: str) -> Order:
        """An order with a blank for each nick, numbered if there are two."""
        if ability.spec.two_targets:
            return Order(ability.id, f"{blank}1", second=f"{blank}2", takes=ability.takes)
        return Order(ability.id, blank, takes=ability.takes)

    @staticmethod
    def variants(certain: Counter[Card], possible: Iterable[Counter[Card]]) -> list[Counter[Card]]:
        """What each possible cast has besides the cards that are certain."""
        return [cast - certain for cast in possible]

    def labels(self, language: str) -> dict[str, str]:
        """By verb, the first of its words that is in this language's script, or else the verb itself."""
        words: dict[str, list[str]] = {}
        for ability in (*(role.team_kill for role in self.definitions), *self.abilities):
            if ability and ability.verb:
                words.setdefault(ability.verb, [ability.verb]).extend(ability.words)
        return {
            verb: next((word for word in said if bool(_CYRILLIC.search(word)) == (language == "ru")), verb)
            for verb, said in words.items()
        }

    def marking_verbs(self, mark: str) -> list[str]:
        """The orders that set a mark, by which players know it. Empty if a trigger sets it too."""
        verbs = [ability.verb for ability in self.abilities if mark in _values(ability, "mark")]
        return [*dict.fromkeys(filter(None, verbs))] if all(verbs) else []

    def mark_needs_its_name(self, mark: str) -> bool:
        return not self.marking_verbs(mark) and any(test.marked == mark for test in self._filters())

    def test_of(self, ability_id: str) -> Filter | None:
        """What a yes-or-no inspection asks, unless roles that share the verb ask different things."""
        tests = {test for each in self.abilities if each.id == ability_id for test in _values(each, "test")}
        return tests.pop() if len(tests) == 1 else None

    @staticmethod
    def in_telling_order(ability: Ability) -> list[Effect]:
        """A message and the host's part may not mention the target, so they come after what does."""
        return sorted(ability.does, key=lambda effect: (effect.kind == "ask-host", effect.kind == "tell"))

    @staticmethod
    def leaves_target_unsaid(ability: Ability) -> bool:
        """Whether it picks a player, and yet all that it does is a message neither to nor about him."""
        parties = (*_values(ability, "to"), *_values(ability, "about"))
        only_tells = bool(parties) and set(ability.kinds) <= {"tell", "ask-host"}
        return only_tells and "target" not in parties and ability.target in ("chosen", "random")

    def _filters(self) -> Iterator[Filter]:
        for ability in self.abilities:
            yield from filter(None, (ability.only, ability.by, ability.dies_if, *_values(ability, "test")))


def _values(ability: Ability, key: str) -> list[Any]:
    """What its effects give for a key of the definition."""
    return [value for effect in ability.does if (value := getattr(effect, key, None))]
