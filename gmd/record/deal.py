"""The deal as a record, and the seal that commits to it before the first move."""

import json
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256
from typing import Annotated, Any, Self

from pydantic import Field, model_serializer, model_validator

from gmd.record.codec import Json, dump
from gmd.rules.catalog import build_ruleset
from gmd.rules.ruleset import Ruleset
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
    # The ruleset's `role_tables` and `setup_tables`. A deal that has none is written without these keys.
    roles: dict[str, Any] = field(default_factory=dict)
    setups: dict[str, Any] = field(default_factory=dict)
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
        unused = [key for key in ("roles", "setups") if not getattr(self, key)]
        return self._stored or {key: value for key, value in serialize(self).items() if key not in unused}

    @property
    def pinned(self) -> bool:
        return any(hand.pinned for hand in self.hands)

    @property
    def seal(self) -> str:
        """SHA-256 of this record as compact JSON in UTF-8, keys sorted."""
        text = json.dumps(dump(self), sort_keys=True, ensure_ascii=False, separators=(",", ":"))
        return sha256(text.encode()).hexdigest()

    def rules(self) -> Ruleset[Any]:
        """The ruleset as it was sealed. Raises `RulesError`."""
        return sealed_rules({key: getattr(self, key) for key in ("ruleset", "options", "roles", "setups")})

    def first_table(self) -> Table:
        ruleset = self.rules()
        cards = {hand.nick: ruleset.card(hand.card) for hand in self.hands}
        bonuses = {hand.nick: hand.bonuses for hand in self.hands}
        table: Table = ruleset.start(cards, ruleset.options(self.options), bonuses)
        return table


def sealed_rules(deal: Json) -> Ruleset[Any]:
    """Of a stored deal, without reading its hands."""
    tables = deal.get("roles", {}), deal.get("setups", {})
    return _rules(json.dumps([deal["ruleset"], deal["options"], *tables]))


@lru_cache(maxsize=4)
def _rules(sealed: str) -> Ruleset[Any]:
    """A deal is read again for every batch of letters, and checking its definitions takes milliseconds."""
    name, options, roles, setups = json.loads(sealed)
    return build_ruleset(name, options, roles, sealed_setups=setups)
