"""Ready casts. Part of one may be drawn, by the lots "cast 1", "cast 2" and so on of day 0."""

from dataclasses import dataclass
from itertools import product
from math import prod

from gmd.base.language import tr
from gmd.rules.lots import Lots
from gmd.rules.options import RulesError
from gmd.rules.text import Text

FILLER = "civilian"
MAX_VARIANTS = 100


@dataclass(frozen=True, slots=True)
class Addition:
    from_seats: int
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Draw:
    one_of: tuple[tuple[str, ...], ...]  # equally likely sets of cards


@dataclass(frozen=True, slots=True)
class ReadyCast:
    """Civilians take the seats that are left."""

    name: Text
    seats: int
    most_seats: int = 0  # for one that scales
    cards: tuple[str, ...] = ()
    grows: tuple[Addition, ...] = ()
    draws: tuple[Draw, ...] = ()

    def __post_init__(self) -> None:
        """An exported game brings its own set-ups, and a stranger may have written them."""
        if not 0 < prod(len(draw.one_of) for draw in self.draws) <= MAX_VARIANTS:
            raise RulesError(
                tr(
                    'the set-up "{setup}" must have 1 to {most} possible casts',
                    setup=self.name.en,
                    most=MAX_VARIANTS,
                )
            )

    @property
    def sizes(self) -> range:
        return range(self.seats, max(self.seats, self.most_seats) + 1)

    def variants(self, seats: int) -> list[list[str]]:
        """Every cast that the draws can give."""
        return [self._cast(seats, drawn) for drawn in product(*(draw.one_of for draw in self.draws))]

    def drawn(self, seats: int, seed: str) -> list[str]:
        """Raises `RulesError` for a table of the wrong size."""
        if seats not in self.sizes:
            size = (
                tr("{least} to {most}", least=self.seats, most=self.most_seats)
                if self.most_seats
                else self.seats
            )
            raise RulesError(
                tr(
                    'the set-up "{setup}" is for {size} players, and there are {seats}',
                    setup=self.name.en,
                    size=size,
                    seats=seats,
                )
            )
        drawn = []
        for number, draw in enumerate(self.draws, 1):
            sets = {str(place): cards for place, cards in enumerate(draw.one_of, 1)}
            drawn.append(sets[Lots(seed, 0).choose(f"cast {number}", tuple(sets))])
        return self._cast(seats, tuple(drawn))

    def _cast(self, seats: int, drawn: tuple[tuple[str, ...], ...]) -> list[str]:
        grown = (addition.cards for addition in self.grows if seats >= addition.from_seats)
        cards = [card for part in (self.cards, *grown, *drawn) for card in part]
        return cards + [FILLER] * (seats - len(cards))
