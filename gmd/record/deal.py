"""The deal as a record, and the seal that commits to it before the first move."""

import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from gmd.record.codec import dump
from gmd.rules.catalog import RULESETS
from gmd.rules.table import Table


@dataclass(frozen=True, slots=True)
class Hand:
    nick: str
    card: str
    pinned: bool
    bonuses: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Deal:
    salt: str
    seed: str
    ruleset: str
    options: dict[str, Any]
    hands: tuple[Hand, ...]  # in seat order

    @property
    def pinned(self) -> bool:
        return any(hand.pinned for hand in self.hands)

    @property
    def seal(self) -> str:
        """SHA-256 of this record as compact JSON in UTF-8, keys sorted."""
        text = json.dumps(dump(self), sort_keys=True, ensure_ascii=False, separators=(",", ":"))
        return sha256(text.encode()).hexdigest()

    def first_table(self) -> Table:
        ruleset = RULESETS[self.ruleset]
        cards = {hand.nick: ruleset.card(hand.card) for hand in self.hands}
        bonuses = {hand.nick: hand.bonuses for hand in self.hands}
        table: Table = ruleset.start(cards, ruleset.options(self.options), bonuses)
        return table
