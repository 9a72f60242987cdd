"""Bot players. A bot sees its `Knowledge` and nothing else, so letters can drive it as well as the engine."""

from collections.abc import Callable
from random import Random

from gmd.bots import classic, no_pm
from gmd.bots.knowledge import Knowledge
from gmd.rules.orders import Order

__all__ = ["Knowledge", "orders"]

STRATEGIES: dict[str, Callable[[Knowledge, Random], list[Order]]] = {
    "classic": classic.orders,
    "no-pm": no_pm.orders,
}


def orders(knowledge: Knowledge, rng: Random) -> list[Order]:
    """A bot's whole turn for the day."""
    return STRATEGIES[knowledge.ruleset](knowledge, rng)
