"""What holds of any cast, shown on random ones with random orders."""

from dataclasses import replace
from random import Random

import pytest

from gmd.record.codec import dump, dump_events, load, load_events
from gmd.rules.catalog import build_ruleset
from gmd.rules.custom import library
from gmd.rules.custom.effects import EFFECTS
from gmd.rules.custom.events import Became, Inspected, Joined, Observed, Silenced, Told
from gmd.rules.custom.role_tables import read_roles
from gmd.rules.custom.state import State, Step, VoteChanges
from gmd.rules.events import ALL, Checked, CheckFailed, Died, Revived, Scope
from gmd.rules.lots import Lots
from gmd.rules.options import RulesError
from gmd.rules.orders import Order
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Player, Side

TANGLING = ["blocker", "jailkeeper", "driver", "redirector", "commuter", "bodyguard", "bomb", "gun-owner"]
FILTERS = [{}, {"side": "mafia"}, {"side": ["town", "alone"]}, {"mate": False}, {"marked": "x"}]
LIMITS = {
    "on": ["always", "night", "visited", "attacked", "killed", "lynched", "death", "other-death"],
    "target": ["self", "source", "ward", "random", "everyone"],
    "uses": [1, 2],
    "cooldown": [1],
    "self": [True],
    "chance": [0.5],
    "only": FILTERS,
    "by": FILTERS,
    "dies_if": FILTERS,
}
DETAILS = {
    "kill": [{}, {"pierce": True}, {"delay": 1}],
    "protect": [
        {},
        {"instead": True, "strikes_back": True},
        *({"against": a} for a in ("lynch", "everything")),
    ],
    "inspect": [{}, {"learns": "role"}, {"learns": "alike"}, {"learns": "test", "test": {"role": "cop"}}],
    "disguise": [{"as_side": "mafia"}, {"conceal": True}],
    "vote": [{"weight": 0}, {"weight": 3}, {"follow": True}],
    "become": [
        {"role": "bulletproof"},
        {"side": "mafia"},
        {"side": "alone"},
        {"inherit": True},
        {"join": True},
    ],
    "mark": [{"mark": "x"}],
    "tell": [{"text": "Boo", "to": "all", "about": "nobody"}],
}


def invented_role(rng, name):
    """Any definition that is accepted has to play."""
    abilities = []
    while len(abilities) < 2:
        ability = {"does": rng.sample(list(EFFECTS), rng.choice([1, 1, 2]))}
        for kind in ability["does"]:
            ability |= rng.choice(DETAILS.get(kind, [{}]))
        ability |= {
            key: rng.choice(v) for key, v in LIMITS.items() if rng.random() < (0.6 if key == "on" else 0.2)
        }
        if "on" not in ability:
            ability["verb"] = f"{name}-{len(abilities)}"
        try:
            read_roles({name: {"side": "town", "abilities": [ability]}}, library.role_tables())
        except RulesError:
            continue
        abilities.append(ability)
    return {"side": rng.choice(list(Side)).value, "abilities": abilities}


def random_order(ruleset, table, nick, verb, rng):
    spec, nicks = ruleset.specs_for(table, nick)[verb], list(table.players)
    second = rng.choice(nicks) if spec.two_targets else None
    return Order(verb, nick if spec.bare else rng.choice(nicks), second=second)


def with_orders(ruleset, table, letters):
    for nick, orders in letters:
        for order in orders:
            if isinstance(result := ruleset.submit(table, nick, order), Outcome):
                table = result.table
    return table


def random_nights(seed, games=12):
    """Each day's first table, its letters, its lots and its night."""
    rng = Random(seed)
    invented = {f"own{number}": invented_role(rng, f"own{number}") for number in range(12)}
    ruleset = build_ruleset("custom", {}, invented)
    for game in range(games):
        pool = rng.choice([list(ruleset.roles), TANGLING, list(invented)])
        cards = ["goon", *(rng.choice(pool) + rng.choice(["", "", "", " mafia", " red"]) for _ in range(11))]
        rules = {
            "resolution": rng.choice(["natural", "natural", rng.sample(list(Step), 6)]),
            "protection": rng.choice(["one", "all"]),
            "lynch_tie": rng.choice(["nobody", "all", "lot"]),
            "reveal_on_death": rng.choice(["role", "side", "nothing"]),
        }
        table = ruleset.start({f"P{n}": ruleset.card(c) for n, c in enumerate(cards)}, ruleset.options(rules))
        while table.winners is None and table.day < 6:
            letters = [
                (nick, [random_order(ruleset, table, nick, verb, rng) for verb in verbs])
                for nick in table.players
                if (verbs := [v for v in ruleset.verbs(table, nick) if v != "lynch" or rng.random() < 0.3])
            ]
            lots = Lots(f"{seed}/{game}", table.day)
            night = ruleset.night(with_orders(ruleset, table, letters), lots)
            yield ruleset, table, letters, lots, night
            table = night.table


@pytest.fixture(scope="module", params=range(8))
def nights(request):
    return list(random_nights(request.param))


def test_a_night_ends_in_a_table_that_its_events_explain(nights):
    for _, table, _, _, night in nights:
        living = {player.nick for player in table.living}
        for event in night.events:
            if isinstance(event, Died | Revived):
                assert (event.nick in living) == isinstance(event, Died)
                living ^= {event.nick}
        assert living == {player.nick for player in night.table.living}
        assert (night.table.day, night.table.orders) == (table.day + 1, ())
        assert load(State, dump(night.table)) == night.table
        assert load_events(dump_events(night.events)) == night.events


def test_the_order_of_different_players_letters_changes_nothing_but_the_teams_kill(nights):
    rng = Random(0)
    for ruleset, table, letters, lots, night in nights:
        kills = [(nick, [o for o in orders if o.verb == "kill"]) for nick, orders in letters]
        rest = [(nick, [o for o in orders if o.verb != "kill"]) for nick, orders in letters]
        rng.shuffle(rest)
        assert ruleset.night(with_orders(ruleset, table, rest + kills), lots) == night


def test_an_event_goes_only_to_those_whom_it_concerns(nights):
    public = {"Tallied", "Judged", "Pardoned", "Died", "Revived", "Told", "Ended"}
    for _, table, letters, _, night in nights:
        for event in night.events:
            reader = event.audience.name
            match event.audience.scope, event:
                case Scope.ALL, Died() if table.options.reveal_on_death != "role":
                    assert event.role is None
                    assert not any(cause in library.role_tables() for cause in event.causes)
                case Scope.ALL, _:
                    assert type(event).__name__ in public
                case Scope.CLAN, _:
                    clans = (table.players[event.nick].clan, night.table.players[event.nick].clan)
                    assert clans[isinstance(event, Joined)] == reader
                case Scope.PLAYER, Checked() | CheckFailed() | Inspected() | Observed():
                    assert event.checker == reader
                    assert night.table.players[reader].alive
                    if table.players[reader].role in library.role_tables():  # whose targets are all chosen
                        named = {nick for order in dict(letters)[reader] for nick in order.named}
                        assert set(getattr(event, "suspects", None) or [event.suspect]) <= named
                case Scope.PLAYER, _ if not isinstance(event, Told):
                    assert type(event).__name__ in ("Spent", "GoalReached", "Became", "Silenced")
                    assert event.nick == reader


def as_known_to(me, table, told):
    """The table with nothing but the public facts, his own team and what he was told."""
    strangers = [p for p in table.players.values() if p is not me and (not me.clan or p.clan != me.clan)]
    blanks = (Player(p.nick, "civilian", Side.TOWN, causes=p.causes and ("lynch",)) for p in strangers)
    silenced = any(isinstance(event, Silenced) and event.audience.is_privately(me) for event in told)
    return State(
        day=table.day,
        players=table.changing(*blanks).players,
        dealt=(),
        options=table.options,
        used={me.nick: table.used.get(me.nick, {})},
        vote=VoteChanges({me.nick: 0} if silenced else {}),
    )


def test_a_refusal_rests_only_on_what_the_sender_knows(nights):
    rng = Random(0)
    for ruleset, _, _, _, night in nights:
        table = replace(night.table, winners=None)
        for me in table.living:
            known = as_known_to(me, table, night.events)
            assert ruleset.verbs(table, me.nick) == ruleset.verbs(known, me.nick)
            for verb in ("lynch", "kill", *(each.id for each in ruleset.definitions[me.role].orders)):
                order = random_order(ruleset, table, me.nick, verb, rng)
                real, imagined = (ruleset.submit(each, me.nick, order) for each in (table, known))
                assert getattr(real, "reason", None) == getattr(imagined, "reason", None)


def test_whoever_changes_overnight_is_told(nights):
    for _, table, _, _, night in nights:
        told = {event.nick for event in night.events if isinstance(event, Became) and event.audience != ALL}
        cards = [{(p.nick, p.role, p.side, p.clan) for p in t.players.values()} for t in (table, night.table)]
        assert {nick for nick, *_ in cards[0] ^ cards[1]} == told
