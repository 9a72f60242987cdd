"""Histories of bot games, as the moderator would have recorded them."""

from datetime import UTC, datetime, timedelta

from gmd.bots.game import play
from gmd.record.codec import dump
from gmd.record.deal import Deal, Hand
from gmd.record.history import History, PlayedDay, PlayedNight
from gmd.record.moves import Move
from gmd.rules.deal import cast_for, deal
from gmd.rules.ruleset import ENGINE_VERSION

START = datetime(2027, 3, 1, 9, tzinfo=UTC)
NICKS = ["Лютик", *(f"P{seat}" for seat in range(1, 18))]


def sealed_deal(ruleset, seed, pins, seats=None):
    nicks = NICKS[:seats]
    cards = deal(nicks, cast_for(ruleset, len(nicks), [], list(pins.values()), seed), pins, seed)
    hands = tuple(Hand(nick, str(card), nick in pins, ()) for nick, card in cards.items())
    options = dump(ruleset.options({"setup": ruleset.named_setup} if ruleset.named_setup else {}))
    return Deal("salt", seed, ruleset.name, options, hands, {**ruleset.role_tables}, {**ruleset.setup_tables})


def bot_history(ruleset, seed="seed", pins=None, seats=None):
    record = sealed_deal(ruleset, seed, pins or {}, seats)
    days = []
    for day in play(ruleset, record.first_table(), seed):
        at = START + timedelta(days=day.dusk.day)
        moves = tuple(Move(at, order, sender, letter=987654321) for sender, order in day.accepted)
        night = PlayedNight(ENGINE_VERSION, day.night.events, day.night.table, runs=1)
        days.append(PlayedDay(day.dusk.day, at + timedelta(hours=8), moves, day.events, day.dusk, night, ""))
    return History("Братва", record, {}, "", tuple(days), (), (), over=True)
