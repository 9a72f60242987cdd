"""Bot players. A bot sees its `Knowledge` and nothing else, so letters can drive it as well as the engine."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from gmd.bots import classic, custom, no_pm
from gmd.bots.knowledge import Knowledge
from gmd.rules.classic import Classic
from gmd.rules.no_pm import NoPm
from gmd.rules.orders import Order
from gmd.rules.ruleset import Ruleset

__all__ = ["Knowledge", "Strategy", "strategy_for"]

Strategy = Callable[[Knowledge, Random], list[Order]]  # a bot's whole turn for the day


def strategy_for(ruleset: Ruleset[Any]) -> Strategy:
    match ruleset:
        case Classic():
            return classic.orders
        case NoPm():
            return no_pm.orders
    return partial(custom.orders, ruleset.definitions)
