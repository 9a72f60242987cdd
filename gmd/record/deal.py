"""The deal as a record, and the seal that commits to it before the first move."""

import json
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Annotated, Any, Self

from pydantic import Field, model_serializer, model_validator

from gmd.record.codec import Json, dump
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
    """One read from JSON is written and sealed as that JSON, whatever fields have been added since."""

    salt: str
    seed: str
    ruleset: str
    options: dict[str, Any]
    hands: tuple[Hand, ...]  # in seat order
    _stored: Annotated[Json | None, Field(exclude=True)] = field(
        default=None, init=False, repr=False, compare=False
    )

    @model_validator(mode="wrap")
    @classmethod
    def _remember_json(cls, data: object, validate: Callable[[object], Self]) -> Self:
        deal = validate(data)
        if isinstance(data, dict):
            object.__setattr__(deal, "_stored", deepcopy(data))
        return deal

    @model_serializer(mode="wrap")
    def _as_json(self, serialize: Callable[[Self], Json]) -> Json:
        return self._stored or serialize(self)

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
