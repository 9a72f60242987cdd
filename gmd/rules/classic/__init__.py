"""Classic Mafia: two clans, a town with hunters, and maniacs who play alone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gmd.rules import host_acts
from gmd.rules.acts import REMOVED, Act, Grant, Remove, Warn
from gmd.rules.classic import deal, night, orders, victory
from gmd.rules.classic.events import Granted
from gmd.rules.classic.roles import BONUSES, COMMISSAR, ROLES, VERB_SPECS, VEST, Verb
from gmd.rules.classic.state import Options, State
from gmd.rules.events import only
from gmd.rules.options import RulesError, read_options
from gmd.rules.refusals import Reason, Refusal
from gmd.rules.ruleset import Outcome, Procedure, Ruleset
from gmd.rules.table import Card


class Classic(Ruleset[State]):
    name = "classic"
    vote = Verb.LYNCH
    min_players = 5
    roles = ROLES
    verb_specs = VERB_SPECS
    bonuses = BONUSES
    table_type = State

    default_cast = staticmethod(deal.default_cast)
    slot = staticmethod(orders.slot)
    verbs = staticmethod(orders.verbs)
    copies = staticmethod(orders.copies)
    submit = staticmethod(orders.submit)
    night = staticmethod(night.resolve)

    def options(self, raw: Mapping[str, object], *, table_talk: bool = False) -> Options:
        return read_options(Options, raw)

    def check_cast(self, cards: Sequence[Card]) -> None:
        super().check_cast(cards)
        if len(clans := {card.clan for card in cards if card.clan}) > len(deal.CLANS):
            raise RulesError(f"the rules allow one clan or two, not {', '.join(sorted(clans))}")

    def start(
        self, cards: Mapping[str, Card], options: Options, items: Mapping[str, Sequence[str]] | None = None
    ) -> State:
        players = self.seat(cards, items)
        for nick, player in players.items():
            if player.role == COMMISSAR and options.commissar_vest:
                players[nick] = replace(player, items=(*player.items, VEST))
        return State(day=0, players=players, dealt=self.in_rule_order(cards), options=options)

    def procedure(self, table: State) -> Procedure:
        return Procedure(table.options.deadline_minute_counts, violations_poll=True)

    def cautions(self, table: State, nick: str) -> tuple[str, ...]:
        kill = table.standing(nick, Verb.KILL)
        mates = {mate.nick for mate in table.clan(table.players[nick].clan)}
        return ("kill_on_clanmate",) if kill and kill.target in mates else ()

    def intervene(self, table: State, act: Act) -> Outcome[State] | Refusal:
        if refusal := host_acts.objection(table, act):
            return refusal
        match act:
            case Remove(nick) | Grant(nick) if not table.players[nick].alive:
                return Refusal(Reason.TARGET_DEAD)
            case Remove(nick, cause) if cause == REMOVED:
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
