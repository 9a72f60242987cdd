"""The `custom` ruleset for one set of definitions."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import and_
from typing import Any, ClassVar

from gmd.base.language import tr
from gmd.base.suggestions import did_you_mean
from gmd.rules import host_acts
from gmd.rules.acts import REMOVED, Act, Remove, Warn
from gmd.rules.custom import night, orders, victory
from gmd.rules.custom.definition import LYNCH, TEAM_KILL, Definitions, abilities_of
from gmd.rules.custom.ordering import MAX_MOVERS, MOVING
from gmd.rules.custom.role_tables import read_id, read_roles
from gmd.rules.custom.setups import ReadyCast
from gmd.rules.custom.state import Options, State, Step
from gmd.rules.events import Died, Event
from gmd.rules.lots import Lots
from gmd.rules.options import RulesError, check_keys, keys_of, read_fields, read_value
from gmd.rules.orders import Order
from gmd.rules.refusals import Reason, Refusal
from gmd.rules.ruleset import Outcome, Procedure, Ruleset
from gmd.rules.table import Card, Player, Side
from gmd.rules.verbs import VerbSpec

DEFAULT_SETUP = "town"


class Custom(Ruleset[State]):
    name = "custom"
    vote = LYNCH
    lots = ("lynch", "tie", "guard", "chance", "target", "voter")
    table_type = State
    all_roles_defined = True
    common_verbs: ClassVar = {Side.TOWN: (LYNCH,), Side.ALONE: (LYNCH,), Side.MAFIA: (LYNCH, TEAM_KILL.id)}

    def __init__(
        self, rules: Mapping[str, object], roles: Mapping[str, Any], setups: Mapping[str, Any]
    ) -> None:
        """From the `[rules]`, `[role]` and `[setup]` tables. Raises `RulesError`."""
        self.role_tables, self.setup_tables = roles, setups
        self.definitions = read_roles(roles)
        self.roles = {name: role.as_role() for name, role in self.definitions.items()}
        self.verb_specs = _verb_specs(self.definitions)
        self.setups: dict[str, ReadyCast] = {
            name: read_value(ReadyCast, table, f"setup.{name}") for name, table in setups.items()
        }
        self.named_setup = self.options(rules).setup
        self.min_players = self._setup.seats

    @property
    def _setup(self) -> ReadyCast:
        return self.setups[self.named_setup or DEFAULT_SETUP]

    def options(self, raw: Mapping[str, object], *, table_talk: bool = False) -> Options:
        given = {key: value for key, value in raw.items() if value is not None}  # as JSON stores no set-up
        check_keys(given, keys_of(Options), "rules", "option")
        options = read_fields(Options, given, "rules", resolution="natural")
        if options.setup and options.setup.lower() not in self.setups:
            hint = did_you_mean(options.setup, list(self.setups))
            raise RulesError(
                tr('rules.setup: "{setup}" is no set-up; {hint}', setup=options.setup, hint=hint)
            )
        order = given.get("resolution", "natural")
        if isinstance(order, list | tuple):
            options = replace(options, resolution=read_value(tuple[Step, ...], order, "rules.resolution"))
        elif str(order).strip().lower() != "natural":
            raise RulesError(
                tr('rules.resolution: must be "natural" or a list of: {steps}', steps=", ".join(Step))
            )
        return replace(options, setup=options.setup and options.setup.lower())

    def card(self, text: str) -> Card:
        """Read "doctor" or "blocker mafia". A mafia role's own team need not be named."""
        role, _, team = " ".join(text.lower().split()).partition(" ")
        if role not in self.roles:
            raise RulesError(
                tr(
                    '"{role}" is no role in {ruleset}; {advice}',
                    role=role,
                    ruleset=self.name,
                    advice=did_you_mean(role, list(self.roles)),
                )
            )
        definition = self.definitions[role]
        if not team or (definition.side, definition.team) == (Side.MAFIA, team):
            return Card(role)
        if team in (Side.TOWN, Side.ALONE, *(each.group for each in self.definitions.values())):
            raise RulesError(
                tr(
                    '"{text}": what follows a role is a mafia team, and "{team}" cannot be one',
                    text=text,
                    team=team,
                )
            )
        return Card(role, read_id(team, f'"{text}"'))

    def default_cast(self, seats: int) -> list[Card]:
        return self.drawn_cast(seats, "")

    def drawn_cast(self, seats: int, seed: str) -> list[Card]:
        return [self.card(card) for card in self._setup.drawn(seats, seed)]

    def possible_casts(self, seats: int) -> list[list[Card]]:
        if not self.named_setup or not self._setup.draws:
            return []
        return [[self.card(card) for card in cast] for cast in self._setup.variants(seats)]

    def check_cast(self, cards: Sequence[Card]) -> None:
        players = self._holders(cards)
        threats = {player.team for player in players if victory.is_threat(self.definitions, player)}
        if len(threats) + any(player.side is Side.TOWN for player in players) < 2:
            raise RulesError(
                tr("a game needs two sides at least, such as the town and a mafia or a lone killer")
            )
        held = [
            (player.role, ability) for player in players for ability in self.definitions[player.role].orders
        ]
        if (movers := sum(ability.step in MOVING for _, ability in held)) > MAX_MOVERS:
            raise RulesError(
                tr(
                    "the cast has {movers} orders that swap or redirect; {most} at most",
                    movers=movers,
                    most=MAX_MOVERS,
                )
            )
        for role, ability in held:
            if ability.takes is not self.verb_specs[ability.id].takes:
                raise RulesError(
                    tr(
                        '"{role}" cannot play: another role uses "{verb}" for a different number of players; '
                        "give that order another verb",
                        role=role,
                        verb=ability.id,
                    )
                )

    def cast_doubts(self, cards: Sequence[Card]) -> list[str]:
        players = self._holders(cards)
        clans = Counter((player.side is Side.MAFIA, player.clan) for player in players if player.clan)
        unwise = {
            "team_starts_at_parity": any(
                team and 2 * size >= len(cards) for (team, _), size in clans.items()
            ),
            "group_of_one": any(not team and size == 1 for (team, _), size in clans.items()),
        }
        return [doubt for doubt, holds in unwise.items() if holds]

    def _holders(self, cards: Sequence[Card]) -> list[Player]:
        return [self.definitions[card.role].seat(str(seat), card.clan) for seat, card in enumerate(cards)]

    def start(
        self, cards: Mapping[str, Card], options: Options, items: Mapping[str, Sequence[str]] | None = None
    ) -> State:
        """Of a drawn cast, only the cards that every draw has are known to be dealt."""
        casts = [Counter(cast) for cast in self.possible_casts(len(cards))] or [Counter(cards.values())]
        known = sorted(reduce(and_, casts).elements(), key=self._rank)
        return State(day=1, players=self.seat(cards, items), dealt=tuple(known), options=options)

    def _rank(self, card: Card) -> tuple[bool, bool, str]:
        """The teams first. It does not rest on the order of the definitions, which the seal does not fix."""
        player = self.definitions[card.role].seat("", card.clan)
        return player.side is not Side.MAFIA, player.side is Side.ALONE, str(card)

    def seat(self, cards: Mapping[str, Card], items: Mapping[str, Sequence[str]] | None) -> dict[str, Player]:
        for nick, bonuses in (items or {}).items():
            if bonuses:
                raise RulesError(
                    tr(
                        '{nick}: "{bonus}" is no bonus in {ruleset}',
                        nick=nick,
                        bonus=bonuses[0],
                        ruleset=self.name,
                    )
                )
        return {nick: self.definitions[card.role].seat(nick, card.clan) for nick, card in cards.items()}

    def procedure(self, table: State) -> Procedure:
        return Procedure(table.options.deadline_minute_counts)

    def specs_for(self, table: State, nick: str, /) -> Mapping[str, VerbSpec]:
        own = (each.spec for each in abilities_of(table.players[nick], self.definitions) if each.verb)
        return {**self.verb_specs, **{s.name: replace(s, words=self.verb_specs[s.name].words) for s in own}}

    def verbs(self, table: State, nick: str, /) -> tuple[str, ...]:
        return orders.verbs(self.definitions, table, nick)

    def submit(self, table: State, sender: str, order: Order, /) -> Outcome[State] | Refusal:
        return orders.submit(self.definitions, table, sender, order)

    def night(self, table: State, lots: Lots, /) -> Outcome[State]:
        return night.resolve(self.definitions, table, lots)

    def night_sparing(self, table: State, lots: Lots, spared: Collection[str], /) -> Outcome[State]:
        return night.resolve(self.definitions, table, lots, spared)

    def judged(self, table: State, events: Sequence[Event], /) -> Outcome[State]:
        return victory.judged(self.definitions, table, events)

    def obituary(self, table: State, dead: Player, ruling: str, /) -> Died:
        return night.obituary(self.definitions, table, dead, ruling)

    def with_player(self, table: State, player: Player, /) -> State:
        """A new role starts with no cooldown and no ban on a repeat."""
        changed = player.role != table.players[player.nick].role
        used = {nick: uses for nick, uses in table.used.items() if not (changed and nick == player.nick)}
        return replace(table.changing(player), used=used)

    def intervene(self, table: State, act: Act, /) -> Outcome[State] | Refusal:
        if refusal := host_acts.objection(table, act):
            return refusal
        match act:
            case Remove(nick) if not table.players[nick].alive:
                return Refusal(Reason.TARGET_DEAD)
            case Remove(nick, cause) if cause == REMOVED:
                outcome = host_acts.removed(table, nick, cause, "U19")
                death = self.obituary(table, outcome.table.players[nick], "U19")
                return self.judged(outcome.table, (death, *outcome.events))
            case Warn(nick):
                return host_acts.warned(table, nick, "U19", publicly=False)
        return Refusal(Reason.NOT_IN_RULES)


def _verb_specs(roles: Definitions) -> dict[str, VerbSpec]:
    """Each verb as its first role has it, with the words of all. Slots and uses are each role's own."""
    specs = {LYNCH: VerbSpec(LYNCH, aimed_with_for=True)}
    for ability in (TEAM_KILL, *(ability for role in roles.values() for ability in role.orders)):
        first = specs.get(ability.id, ability.spec)
        specs[ability.id] = replace(
            first,
            shares=None,
            one_shot=first.one_shot and ability.spec.one_shot,
            words=tuple(dict.fromkeys((*first.words, *ability.words))),
        )
    return specs
