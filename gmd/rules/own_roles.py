"""Classic and no-PM with roles of the host's own (H6 to H8). The program takes their orders for him."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, TypeVar

from gmd.base.language import tr
from gmd.rules import classic, no_pm
from gmd.rules.classic.state import State as ClassicState
from gmd.rules.custom import orders as custom_orders
from gmd.rules.custom import state as custom
from gmd.rules.custom.definition import TEAM_KILL, Ability, Definitions, RoleDefinition, Trigger, default_win
from gmd.rules.events import Ended, Event, Spent, only
from gmd.rules.held_night import LeftToHost
from gmd.rules.lots import Lots
from gmd.rules.no_pm.state import State as NoPmState
from gmd.rules.options import RulesError
from gmd.rules.orders import Order
from gmd.rules.refusals import Reason, Refusal
from gmd.rules.ruleset import Outcome, Ruleset
from gmd.rules.table import Card, Player, Side, Table
from gmd.rules.verbs import VerbSpec

S = TypeVar("S", ClassicState, NoPmState)


class _WithOwnRoles(Ruleset[S]):
    """The stock ruleset plays such a role as a plain member of its side, and never sees its own orders."""

    def __init__(self, stock: Ruleset[S], definitions: Definitions, tables: Mapping[str, Any]) -> None:
        """Raises `RulesError` for a definition that this game cannot honour."""
        self._stock: Ruleset[S] = stock
        self.definitions, self.role_tables = definitions, tables
        self.roles = {**stock.roles, **{name: role.as_role() for name, role in definitions.items()}}
        specs = dict(stock.verb_specs)
        for role in definitions.values():
            for key, fault in self._faults(role, specs):
                raise RulesError(f"role.{role.id}.{key}: {fault}")
            for ability in role.orders:
                first = specs.get(ability.id, ability.spec)
                specs[ability.id] = replace(first, words=tuple(dict.fromkeys(first.words + ability.words)))
        self.verb_specs = specs
        self._playable = {name: _from_night_zero(role) for name, role in definitions.items()}

    def _faults(self, role: RoleDefinition, specs: Mapping[str, VerbSpec]) -> Iterator[tuple[str, str]]:
        if role.id in self._stock.roles:
            yield (
                "name",
                tr(
                    '{ruleset} has its own "{role}"; choose another id, or rename that role in [theme]',
                    ruleset=self.name,
                    role=role.id,
                ),
            )
        only_in_custom = {
            "wins": role.wins is not default_win(role.side, role.abilities),
            "group": role.group is not None,
            "team_kill": role.team_kill != TEAM_KILL,
        }
        for key in filter(only_in_custom.get, only_in_custom):
            yield (
                key,
                tr('{ruleset} cannot play this key; drop it, or use ruleset = "custom"', ruleset=self.name),
            )
        for number, ability in enumerate(role.abilities, 1):
            if ability.verb and {ability.id, ability.spec.slot} & set(self.common_verbs[role.side]):
                yield (
                    f"abilities[{number}].verb",
                    tr(
                        "his side already has that order in {ruleset}; choose another word", ruleset=self.name
                    ),
                )
            elif ability.verb and specs.get(ability.id, ability.spec).takes is not ability.takes:
                yield (
                    f"abilities[{number}].verb",
                    tr('"{verb}" names another number of players; choose another word', verb=ability.id),
                )

    def _own_orders(self, table: Table, nick: str) -> dict[str, Ability]:
        player = table.players.get(nick)
        role = self._playable.get(player.role) if player else None
        return {ability.id: ability for ability in role.orders} if role else {}

    def specs_for(self, table: S, nick: str, /) -> Mapping[str, VerbSpec]:
        own = self._own_orders(table, nick).items()
        return {
            **self.verb_specs,
            **{verb: replace(each.spec, words=self.verb_specs[verb].words) for verb, each in own},
        }

    def verbs(self, table: S, nick: str, /) -> tuple[str, ...]:
        player, used = table.players[nick], table.used.get(nick, {})
        own = self._own_orders(table, nick).items() if player.alive else ()
        return self._stock.verbs(table, nick) + tuple(
            verb for verb, each in own if not custom_orders.out_of_use(each, player, used, table.day)
        )

    def submit(self, table: S, sender: str, order: Order, /) -> Outcome[S] | Refusal:
        if order.verb not in self._own_orders(table, sender):
            return self._stock.submit(table, sender, order)
        # H7: the limits are those of the custom ruleset, so it judges the order.
        shared = {
            name: getattr(table, name) for name in ("day", "players", "dealt", "orders", "winners", "used")
        }
        result = custom_orders.submit(
            self._playable, custom.State(options=custom.Options(), **shared), sender, order
        )
        if isinstance(result, Refusal):
            return replace(result, ruling="H7")
        return Outcome(replace(table, orders=result.table.orders))

    def night(self, table: S, lots: Lots, /) -> Outcome[S]:
        return self.night_sparing(table, lots, ())

    def night_sparing(self, table: S, lots: Lots, spared: Collection[str], /) -> Outcome[S]:
        own = [filed for filed in table.orders if filed.order.verb in self._own_orders(table, filed.sender)]
        rest = tuple(filed for filed in table.orders if filed not in own)
        night: Outcome[S] = self._stock.night_sparing(replace(table, orders=rest), lots, spared)
        morning = night.table
        events: list[Event] = [event for event in night.events if not isinstance(event, Ended)]
        for filed in own:
            if filed.order.target:
                morning = self._leave_to_host(morning, filed.sender, filed.order, events)
        events += [
            LeftToHost(player.nick, "", ruling="H8")
            for player in table.living
            if self._may_trigger(player, table, morning)
        ]
        return Outcome(morning, (*events, *(event for event in night.events if isinstance(event, Ended))))

    def _leave_to_host(self, morning: S, nick: str, order: Order, events: list[Event]) -> S:
        """H7: an order that stood is used, whatever the host makes of it."""
        ability = self._own_orders(morning, nick)[order.verb]
        events.append(LeftToHost(nick, order.verb, () if order.bare else order.named, ruling="H6"))
        if ability.uses:
            morning = morning.changing(morning.players[nick].without(ability.id))
            events.append(Spent(nick, ability.id, ruling="H7", audience=only(nick)))
        use = custom.Use(morning.day - 1, custom_orders.visited_by(order))
        return replace(morning, used={**morning.used, nick: {**morning.used.get(nick, {}), ability.id: use}})

    def _may_trigger(self, player: Player, dusk: Table, morning: Table) -> bool:
        """H8: whether an ability that needs no order may have come into play."""
        role = self._playable.get(player.role)
        dead = {other.nick for other in dusk.living if not morning.players[other.nick].alive}
        on_death = dict.fromkeys((Trigger.KILLED, Trigger.LYNCHED, Trigger.DEATH), player.nick in dead)
        due = {Trigger.ORDER: False, Trigger.OTHER_DEATH: bool(dead - {player.nick}), **on_death}
        return role is not None and any(
            due.get(each.on, True) and each.allows_night(dusk.day) for each in role.abilities
        )

    def with_player(self, table: S, player: Player, /) -> S:
        """A new role starts with no cooldown and no ban on a repeat."""
        used = {nick: uses for nick, uses in table.used.items() if nick != player.nick}
        return replace(self._stock.with_player(table, player), used=used)


def _from_night_zero(role: RoleDefinition) -> RoleDefinition:
    """An ability that is not put off works on classic's night 0 too."""
    abilities = (replace(each, from_night=0) if each.from_night == 1 else each for each in role.abilities)
    return replace(role, abilities=tuple(abilities))


# To mypy, the stock rulesets' static methods have more parameters than `Ruleset` declares.
class ClassicWithOwnRoles(_WithOwnRoles[ClassicState], classic.Classic):  # type: ignore[misc]
    common_verbs: ClassVar = {
        side: (classic.Classic.vote, "appoint", *classic.Classic.bonuses, *verbs)
        for side, verbs in classic.orders.SIDE_VERBS.items()
    }


class NoPmWithOwnRoles(_WithOwnRoles[NoPmState], no_pm.NoPm):  # type: ignore[misc]
    common_verbs: ClassVar = {
        Side.TOWN: ("vote",),
        Side.ALONE: ("vote",),
        Side.MAFIA: ("vote", "kill", "strike"),
    }

    def submit(self, table: NoPmState, sender: str, order: Order, /) -> Outcome[NoPmState] | Refusal:
        result = super().submit(table, sender, order)
        if isinstance(result, Refusal):
            return result
        if not order.bare and set(order.named) & set(table.immune):
            return Refusal(Reason.IMMUNE, "N4")
        guess = self.definitions.get(order.role or "")
        return Refusal(Reason.BAD_GUESS, "N8") if guess and guess.side is not Side.TOWN else result

    def cast_doubts(self, cards: Sequence[Card]) -> list[str]:  # type: ignore[override]
        return no_pm.deal.doubts(cards, self.roles)
