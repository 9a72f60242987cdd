"""Classic Mafia: rival clans, a town with hunters, and maniacs who play alone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from gmd.rules import host_acts
from gmd.rules.acts import REMOVED, Act, Grant, Remove, Warn
from gmd.rules.classic import deal, night, orders, victory
from gmd.rules.classic.events import Granted
from gmd.rules.classic.roles import BONUSES, COMMISSAR, ROLES, VERB_SPECS, VEST, Verb
from gmd.rules.classic.state import Options, State
from gmd.rules.events import only
from gmd.rules.options import read_options
from gmd.rules.refusals import Reason, Refusal
from gmd.rules.ruleset import Outcome, Procedure, Ruleset
from gmd.rules.table import Card, Player

if TYPE_CHECKING:
    from gmd.rules.custom.definition import Definitions


class Classic(Ruleset[State]):
    name = "classic"
    vote = Verb.LYNCH
    min_players = 5
    roles = ROLES
    verb_specs = VERB_SPECS
    bonuses = BONUSES
    table_type = State

    default_cast = staticmethod(deal.default_cast)
    cast_doubts = staticmethod(deal.doubts)
    slot = staticmethod(orders.slot)
    verbs = staticmethod(orders.verbs)
    copies = staticmethod(orders.copies)
    submit = staticmethod(orders.submit)
    obituary = staticmethod(night.obituary)
    judged = staticmethod(victory.judged)
    night = night_sparing = staticmethod(night.resolve)

    def with_roles(self, definitions: "Definitions", tables: Mapping[str, Any], /) -> "Classic":
        from gmd.rules.own_roles import ClassicWithOwnRoles  # it builds on this class

        return ClassicWithOwnRoles(self, definitions, tables)

    def options(self, raw: Mapping[str, object], *, table_talk: bool = False) -> Options:
        return read_options(Options, raw)

    def start(
        self, cards: Mapping[str, Card], options: Options, items: Mapping[str, Sequence[str]] | None = None
    ) -> State:
        players = {nick: _vested(player, options) for nick, player in self.seat(cards, items).items()}
        return State(day=0, players=players, dealt=self.in_rule_order(cards), options=options)

    def procedure(self, table: State) -> Procedure:
        options = table.options
        return Procedure(
            options.deadline_minute_counts, violations_poll=True, fatal_miss=options.remove_after_missed
        )

    def with_player(self, table: State, player: Player) -> State:
        """Bans go with the role (C5), and one who returns from the dead has no miss."""
        nick = player.nick
        if not table.players[nick].alive:
            return replace(table.changing(player), missed=tuple(n for n in table.missed if n != nick))
        banned = {actor: target for actor, target in table.banned.items() if actor != nick}
        return replace(table.changing(_vested(player, table.options)), banned=banned)

    def cautions(self, table: State, nick: str) -> tuple[str, ...]:
        kill = table.standing(nick, Verb.KILL)
        mates = {mate.nick for mate in table.clan(table.players[nick].clan)}
        cautions = {
            "kill_on_clanmate": kill is not None and kill.target in mates,
            "last_miss": table.misses_turn(nick) and table.on_last_miss(nick),
        }
        return tuple(caution for caution, holds in cautions.items() if holds)

    def last_chances(self, table: State, nick: str) -> tuple[str, ...]:
        return ("miss",) if nick in table.missed and table.on_last_miss(nick) else ()

    def intervene(self, table: State, act: Act) -> Outcome[State] | Refusal:
        if refusal := host_acts.objection(table, act):
            return refusal
        match act:
            case Remove(nick) | Grant(nick) if not table.players[nick].alive:
                return Refusal(Reason.TARGET_DEAD)
            case Remove(nick, cause) if cause == REMOVED:
                if table.options.remove_after_missed:
                    table = replace(
                        table, voted=table.voted + host_acts.voters_against(table, self.vote, nick)
                    )
                outcome = host_acts.removed(table, nick, cause, "§6")
                death = night.obituary(table, outcome.table.players[nick], "§6")
                return victory.judged(outcome.table, (death, *outcome.events))
            case Warn(nick):
                return host_acts.warned(table, nick, "§7", publicly=False)
            case Grant(nick, item) if item in BONUSES:
                player = table.players[nick]
                granted = Granted(nick, item, ruling="§5", audience=only(nick))
                return Outcome(table.changing(replace(player, items=(*player.items, item))), (granted,))
        return Refusal(Reason.NOT_IN_RULES)


def _vested(player: Player, options: Options) -> Player:
    """C18: a Commissar starts with a vest."""
    due = player.role == COMMISSAR and options.commissar_vest
    return replace(player, items=(*player.items, VEST)) if due else player
