"""The released forms of what the house rules and the commands' own descriptions made needless."""

from collections.abc import Sequence
from dataclasses import dataclass

from gmd.commands import COMMANDS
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


@dataclass(frozen=True, slots=True)
class Spec:
    group: str
    usage: str
    help: str

    @property
    def takes_text(self) -> bool:
        return "TEXT" in self.usage


INTERVENTIONS = frozenset(name for name, spec in COMMANDS.items() if spec.intervenes)
