"""The released forms of what the house rules made needless."""

from collections.abc import Sequence

from gmd.rules.no_pm.deal import doubts
from gmd.rules.options import RulesError
from gmd.rules.table import Card

_NO_PM_LIMITS = {
    "mafia_over_a_quarter": "the mafia may be a quarter of the table at most",
    "maniac_at_small_table": "a maniac needs 15 players or more",
    "commissar_with_detective": "the detective replaces the commissar; deal one of the two",
}


def check_limits(cards: Sequence[Card]) -> None:
    for doubt in doubts(cards):
        if doubt in _NO_PM_LIMITS:
            raise RulesError(_NO_PM_LIMITS[doubt])
