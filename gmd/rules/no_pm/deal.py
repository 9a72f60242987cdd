"""The no-PM game's default cast, and what the rules advise of any other."""

from collections.abc import Mapping, Sequence

from gmd.rules.advice import doubled
from gmd.rules.no_pm.roles import (
    BOSS,
    COMMISSAR,
    COP,
    DETECTIVE,
    DOCTOR,
    KILLER,
    MAFIOSO,
    MANIAC,
    NECROMANCER,
    ROLES,
)
from gmd.rules.ruleset import Role
from gmd.rules.table import Card, Side

MANIAC_FROM = 15
NECROMANCER_FROM = 17
FROM_SEATS = ((0, COMMISSAR), (0, DOCTOR), (10, COP), (MANIAC_FROM, MANIAC), (NECROMANCER_FROM, NECROMANCER))
FROM_MEMBERS = ((2, BOSS), (4, KILLER))


def default_cast(seats: int) -> list[Card]:
    """Every card but the civilians'."""
    members = seats // 4
    mafia = [role for least, role in FROM_MEMBERS if members >= least]
    mafia += [MAFIOSO] * (members - len(mafia))
    return [Card(role) for role in mafia + [role for least, role in FROM_SEATS if seats >= least]]


def doubts(cards: Sequence[Card], roles: Mapping[str, Role] = ROLES) -> list[str]:
    dealt = {card.role for card in cards}
    mafia = sum(roles[card.role].side is Side.MAFIA for card in cards)
    unwise = {
        "doubled_roles": bool(doubled(cards, roles)),
        "mafia_over_a_quarter": 4 * mafia > len(cards),
        "maniac_at_small_table": MANIAC in dealt and len(cards) < MANIAC_FROM,
        "commissar_with_detective": COMMISSAR in dealt and DETECTIVE in dealt,
        "necromancer_at_small_table": NECROMANCER in dealt and len(cards) < NECROMANCER_FROM,
        "detective_without_boss": DETECTIVE in dealt and BOSS not in dealt,
    }
    return [doubt for doubt, holds in unwise.items() if holds]
