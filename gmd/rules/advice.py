"""What a ruleset allows in a cast, though its rule text advises against it."""

from collections import Counter
from collections.abc import Mapping, Sequence

from gmd.rules.ruleset import Role
from gmd.rules.table import Card


def doubled(cards: Sequence[Card], roles: Mapping[str, Role]) -> dict[Card, int]:
    """The cards of which a cast has more than the rules advise, each with its number."""
    most = {name: role.most for name, role in roles.items() if role.most}
    return {card: count for card, count in Counter(cards).items() if count > most.get(card.role, count)}
