from collections import Counter
from dataclasses import replace
from random import Random

from gmd.bots import Knowledge, strategy_for
from gmd.bots.game import play
from gmd.bots.memory import Memory
from gmd.bots.simulate import simulate
from gmd.rules.catalog import build_ruleset
from gmd.rules.deal import cast_for, deal
from gmd.rules.events import ALL
from gmd.rules.orders import Order
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Card

CUSTOM = build_ruleset("custom")


def whole_library(seed):
    cards = [*map(Card, CUSTOM.roles), Card("lover"), Card("mason"), Card("blocker", "mafia")]
    return CUSTOM.start(deal([f"P{n}" for n in range(len(cards))], cards, {}, seed), CUSTOM.options({}))


def test_bots_use_every_verb_of_the_library_and_keep_within_its_limits(monkeypatch):
    used, refused, submit = set(), Counter(), CUSTOM.submit

    def spy(table, sender, order):
        result = submit(table, sender, order)
        used.add(order.verb) if isinstance(result, Outcome) else refused.update([(order.verb, result.reason)])
        return result

    monkeypatch.setattr(CUSTOM, "submit", spy)
    for seed in map(str, range(8)):
        assert list(play(CUSTOM, whole_library(seed), seed))[-1].night.table.winners is not None
    assert (used, refused) == (set(CUSTOM.verb_specs), {})


def test_a_bot_learns_nothing_from_what_others_are_told():
    start = whole_library("1")
    days = list(play(CUSTOM, start, "1"))[:5]
    for nick in start.players:
        full, own = Memory(CUSTOM, start), Memory(CUSTOM, start)
        for day in days:
            me = day.dusk.players[nick]
            full.wake(day.accepted, day.night.events)
            told = [e for e in day.night.events if e.audience == ALL or e.audience.is_privately(me)]
            own.wake([(sender, order) for sender, order in day.accepted if sender == nick], told)
            assert full.knowledge(day.night.table, nick) == own.knowledge(day.night.table, nick)


def test_a_bot_plays_an_invented_role_by_what_it_does():
    abilities = [{"verb": "sniff", "does": "inspect"}, {"verb": "bite", "does": "kill"}]
    orders = strategy_for(build_ruleset("custom", {}, {"dog": {"side": "town", "abilities": abilities}}))
    me = Knowledge(
        ruleset="custom", day=3, nick="Rex", role="dog", living=("Ann", "Bob", "Eve", "Rex"),
        verbs=("lynch", "sniff", "bite"), checks={"Ann": "town", "Bob": "mafia"},
    )  # fmt: skip
    assert set(orders(me, Random(0))) == {Order("lynch", "Bob"), Order("bite", "Bob"), Order("sniff", "Eve")}
    assert orders(replace(me, verbs=()), Random(0)) == []


def test_a_jesters_wins_are_counted_beside_the_sides():
    cards = cast_for(CUSTOM, 7, [Card("goon"), Card("jester")], [])
    balance = simulate(CUSTOM, cards, CUSTOM.options({}), 40, "0")
    assert (list(balance.wins), sum(balance.wins.values())) == (["town", "mafia", "draw"], 40)
    assert 0 < balance.goals["jester"] < 40


def test_a_drawn_cast_is_drawn_anew_for_each_game(monkeypatch):
    ruleset, dealt = build_ruleset("custom", {"setup": "c9"}), set()
    start = ruleset.start
    monkeypatch.setattr(
        ruleset, "start", lambda cards, o: dealt.add(frozenset(cards.values())) or start(cards, o)
    )
    simulate(ruleset, cast_for(ruleset, 7, [], []), ruleset.options({"setup": "c9"}), 30, "0")
    assert len(dealt) == 4
