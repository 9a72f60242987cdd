"""Short ways to set a table and play on it."""

from gmd.rules.catalog import RULESETS
from gmd.rules.lots import Lots
from gmd.rules.orders import Order
from gmd.rules.ruleset import Outcome

CLASSIC, NO_PM = RULESETS["classic"], RULESETS["no-pm"]


class Game:
    def __init__(self, ruleset, players, items=None, **rules):
        self.ruleset = ruleset
        cards = {nick: ruleset.card(card) for nick, card in players.items()}
        self.table = ruleset.start(cards, ruleset.options(rules), items)

    def _keep(self, result):
        """The events of what was accepted, or the reason for a refusal."""
        if not isinstance(result, Outcome):
            return result.reason
        self.table = result.table
        return result.events

    def order(self, sender, *args, **more):
        return self._keep(self.ruleset.submit(self.table, sender, Order(*args, **more)))

    def act(self, act):
        return self._keep(self.ruleset.intervene(self.table, act))

    def all_vote(self, target, but=()):
        for player in self.table.living:
            if player.nick not in but:
                assert self.order(player.nick, self.ruleset.vote, target) == ()

    def night(self):
        return self._keep(self.ruleset.night(self.table, Lots("seed", self.table.day)))

    @property
    def dead(self):
        return {nick: player.causes for nick, player in self.table.players.items() if not player.alive}


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]
