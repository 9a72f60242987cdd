"""The released forms of what now takes a ruleset rather than its name."""

from random import Random

from gmd.bots import Knowledge, strategy_for
from gmd.rules.catalog import RULESETS
from gmd.rules.orders import Order

STRATEGIES = {name: strategy_for(ruleset) for name, ruleset in RULESETS.items()}


def bot_orders(knowledge: Knowledge, rng: Random) -> list[Order]:
    return STRATEGIES[knowledge.ruleset](knowledge, rng)
