"""The deal: which cards are in play, and who gets which."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from gmd.base.language import tr
from gmd.rules.lots import Lots
from gmd.rules.options import RulesError
from gmd.rules.ruleset import Ruleset
from gmd.rules.table import Card

MAX_SEATS = 100
CIVILIAN = Card("civilian")


def cast_for(
    ruleset: Ruleset[Any], seats: int, listed: Sequence[Card], pins: Sequence[Card], seed: str = ""
) -> list[Card]:
    """The cards in play: the host's list filled up with civilians, or else the ruleset's own.

    A table with every role pinned is taken as given. Raises `RulesError`.
    """
    if ruleset.named_setup:
        return _ready_cast(ruleset, seats, listed, pins, seed)
    if len(pins) == seats and seats > 1:
        return list(pins)
    if len(listed) > seats:
        raise RulesError(
            tr("game.roles lists {count} roles for {seats} players", count=len(listed), seats=seats)
        )
    if not listed and seats < ruleset.min_players:
        raise RulesError(
            tr(
                "{ruleset} needs {least} players or more, and there are {seats}",
                ruleset=ruleset.name,
                least=ruleset.min_players,
                seats=seats,
            )
        )
    cards = list(listed) or ruleset.default_cast(seats)
    cards += [CIVILIAN] * (seats - len(cards))
    _unpinned(cards, pins)
    ruleset.check_cast(cards)
    return cards


def _ready_cast(
    ruleset: Ruleset[Any], seats: int, listed: Sequence[Card], pins: Sequence[Card], seed: str
) -> list[Card]:
    """A pin must fit whatever is drawn, or the deal would fail by chance."""
    if listed:
        raise RulesError(tr("game.roles and rules.setup both give the cast; keep one of them"))
    cards = ruleset.drawn_cast(seats, seed)
    for cast in ruleset.possible_casts(seats) or [cards]:
        if missing := Counter(pins) - Counter(cast):
            raise RulesError(
                tr(
                    'the set-up "{setup}" may have no free "{card}" to pin',
                    setup=ruleset.named_setup,
                    card=next(iter(missing)),
                )
            )
        ruleset.check_cast(cast)
    return cards


def deal(nicks: Sequence[str], cards: Sequence[Card], pins: Mapping[str, Card], seed: str) -> dict[str, Card]:
    """Hand out the cards: the pinned as given, the rest by the lot "deal" of day 0."""
    drawn = Lots(seed, 0).shuffle("deal", (nick for nick in nicks if nick not in pins))
    hands = {**pins, **dict(zip(drawn, _unpinned(cards, list(pins.values())), strict=True))}
    return {nick: hands[nick] for nick in nicks}


def _unpinned(cards: Sequence[Card], pins: Sequence[Card]) -> list[Card]:
    rest = sorted(cards, key=str)
    for pin in pins:
        if pin not in rest:
            in_play = ", ".join(dict.fromkeys(map(str, cards)))
            raise RulesError(
                tr(
                    'no free "{pin}" to pin among the roles in play ({in_play}); '
                    "list the roles in game.roles",
                    pin=pin,
                    in_play=in_play,
                )
            )
        rest.remove(pin)
    return rest
