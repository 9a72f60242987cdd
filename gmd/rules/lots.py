"""Chance. Every lot follows from the game's seed, the day and the lot's name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256

from gmd.base.language import tr


class PinError(ValueError):
    """A lot was pinned on somebody who is not in its draw."""


@dataclass(frozen=True, slots=True)
class Lots:
    """One day's lots.

    Each candidate gets a ticket, SHA-256 of seed, day, lot and his own name joined by line feeds, and the
    lowest ticket wins. So no lot depends on Python's generator or on the order of arrival, and a night rerun
    with one candidate more or fewer keeps every other ticket.
    """

    seed: str
    day: int
    pins: Mapping[str, str] = field(default_factory=dict)

    def shuffle(self, lot: str, candidates: Iterable[str]) -> tuple[str, ...]:
        prefix = f"{self.seed}\n{self.day}\n{lot}\n"
        return tuple(sorted(candidates, key=lambda name: sha256((prefix + name).encode()).digest()))

    def choose(self, lot: str, candidates: tuple[str, ...]) -> str:
        pin = self.pins.get(lot)
        if pin is None:
            return self.shuffle(lot, candidates)[0]
        if pin not in candidates:
            raise PinError(
                tr(
                    'lot "{lot}" is pinned on {pin}, but the draw is among {candidates}',
                    lot=lot,
                    pin=pin,
                    candidates=", ".join(candidates),
                )
            )
        return pin
