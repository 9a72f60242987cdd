"""The no-PM game's default cast, and the limits on any other."""

from collections.abc import Sequence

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
from gmd.rules.options import RulesError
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


def check_limits(cards: Sequence[Card]) -> None:
    roles = [card.role for card in cards]
    mafia = sum(ROLES[role].side is Side.MAFIA for role in roles)
    if 4 * mafia > len(roles):
        raise RulesError(f"the mafia may be a quarter of the table at most, not {mafia} of {len(roles)}")
    if MANIAC in roles and len(roles) < MANIAC_FROM:
        raise RulesError(f"a maniac needs {MANIAC_FROM} players or more, and there are {len(roles)}")
    if COMMISSAR in roles and DETECTIVE in roles:
        raise RulesError("the detective replaces the commissar; deal one of the two")


def doubts(cards: Sequence[Card]) -> list[str]:
    roles = {card.role for card in cards}
    unwise = {
        "necromancer_at_small_table": NECROMANCER in roles and len(cards) < NECROMANCER_FROM,
        "detective_without_boss": DETECTIVE in roles and BOSS not in roles,
    }
    return [doubt for doubt, holds in unwise.items() if holds]
