from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from gmd.bots import Knowledge, strategy_for
from gmd.bots.game import play
from gmd.bots.memory import Memory
from gmd.rules.classic.roles import Verb as ClassicVerb
from gmd.rules.deal import cast_for, deal
from gmd.rules.events import ALL
from gmd.rules.no_pm.roles import Verb as NoPmVerb
from gmd.rules.orders import Order
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Card, Player, Side
from tests.rules.tables import CLASSIC, NO_PM

both_rulesets = pytest.mark.parametrize("ruleset", [CLASSIC, NO_PM], ids=lambda ruleset: ruleset.name)


def first_table(ruleset, seed):
    """A table with every role and every optional verb."""
    nicks = [f"P{seat}" for seat in range(33)]
    cast = cast_for(ruleset, len(nicks), [], [])
    if ruleset is CLASSIC:
        items = dict.fromkeys(nicks[:9], ruleset.bonuses)
        return ruleset.start(deal(nicks, cast, {}, seed), ruleset.options({}), items)
    cast[cast.index(Card("commissar"))] = Card("detective")
    return ruleset.start(deal(nicks, cast, {}, seed), ruleset.options({"extra_strike": True}))


def as_seen_by(me, table):
    """The table with all that he may not know wiped out."""
    strangers = [p for p in table.players.values() if p is not me and (not me.clan or p.clan != me.clan)]
    blanks = (Player(p.nick, "civilian", Side.TOWN, causes=p.causes) for p in strangers)
    return type(table)(
        day=table.day, players=table.changing(*blanks).players, dealt=table.dealt, options=table.options
    )


@both_rulesets
def test_a_bot_knows_only_what_its_player_may(ruleset):
    """Wiping every secret that is not his from the tables, orders and events changes nothing for him."""
    start = first_table(ruleset, "1")
    days = list(play(ruleset, start, "1"))
    for nick, me in start.players.items():
        full, own = Memory(ruleset, start), Memory(ruleset, as_seen_by(me, start))
        for day in days:
            seen = as_seen_by(day.dusk.players[nick], day.dusk)
            assert full.knowledge(day.dusk, nick) == own.knowledge(seen, nick)
            told = [e for e in day.night.events if e.audience == ALL or e.audience.is_privately(me)]
            full.wake(day.accepted, day.night.events)
            own.wake([(sender, order) for sender, order in day.accepted if sender == nick], told)


@pytest.mark.parametrize(("ruleset", "verbs"), [(CLASSIC, ClassicVerb), (NO_PM, NoPmVerb)])
def test_bots_use_every_verb(ruleset, verbs):
    days = [day for seed in map(str, range(25)) for day in play(ruleset, first_table(ruleset, seed), seed)]
    accepted = [order for day in days for _, order in day.accepted]
    assert {order.verb for order in accepted} == set(verbs)
    assert any(order.member for order in accepted) == (ruleset is CLASSIC)


@both_rulesets
def test_only_a_ban_that_a_bot_cannot_know_of_refuses_its_order(ruleset, monkeypatch):
    refused, submit = Counter(), ruleset.submit

    def spy(table, sender, order):
        result = submit(table, sender, order)
        if not isinstance(result, Outcome):
            refused[order.verb, result.reason] += 1
        return result

    monkeypatch.setitem(vars(ruleset), "submit", spy)
    for seed in map(str, range(15)):
        assert list(play(ruleset, first_table(ruleset, seed), seed))[-1].night.table.winners is not None
    assert set(refused) <= {("beat", "repeat")}


COMMISSAR = Knowledge(
    ruleset="classic",
    day=2,
    nick="Commi",
    role="commissar",
    living=("Ann", "Bob", "Commi", "Don"),
    verbs={"lynch", "hunt", "check", "shoot"},
    checks={"Ann": "peaceful", "Don": "mafia"},
)


def test_a_commissar_acts_on_his_checks():
    assert strategy_for(CLASSIC)(COMMISSAR, Random(0)) == [
        Order("lynch", "Don"),
        Order("shoot", "Don"),
        Order("check", "Bob"),
    ]


def test_the_dead_send_nothing():
    assert strategy_for(CLASSIC)(replace(COMMISSAR, verbs=()), Random(0)) == []


def test_a_don_spares_his_clan_and_steers_the_killer_from_a_backfire():
    don = replace(
        COMMISSAR,
        nick="Don",
        role="don",
        living=("Ann", "Don", "Killer", "Rival"),
        verbs={"lynch", "kill", "check"},
        mates={"Don": "don", "Killer": "killer"},
        checks={"Ann": "peaceful", "Rival": "mafia"},
    )
    due = [Order("lynch", "Rival"), Order("kill", "Rival"), Order("hunt", "Ann", member="Killer")]
    assert strategy_for(CLASSIC)(don, Random(0)) == due
