"""What holds in any game: random casts, options, orders and host acts, legal or not."""

import json
from dataclasses import fields, replace
from functools import cache
from random import Random
from typing import Literal, get_args, get_origin

import pytest

from gmd.record import codec
from gmd.rules.acts import CloseVoting, CountPosts, Excuse, Grant, Loss, Penalise, Remove, Warn
from gmd.rules.classic.events import Appointed, Beaten, ChecksCounted
from gmd.rules.events import ALL, Died, Ended, Judged, Revived, Tallied, Warned
from gmd.rules.lots import Lots
from gmd.rules.no_pm.events import SaveAnnounced
from gmd.rules.orders import Order
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Side
from tests.rules.tables import CLASSIC, NO_PM, of_kind

GAMES = 150
PUBLIC = (Appointed, Beaten, ChecksCounted, Died, Ended, Judged, Revived, SaveAnnounced, Tallied, Warned)

pytestmark = pytest.mark.parametrize("ruleset", [CLASSIC, NO_PM], ids=lambda ruleset: ruleset.name)


def random_table(ruleset, rng):
    """Any roles in any number, as a cast pinned in full may have them."""
    cards = {}
    for seat in range(rng.randint(4, 20)):
        role = rng.choice(list(ruleset.roles))
        in_clan = ruleset.roles[role].side is Side.MAFIA and not ruleset.sole_clan
        cards[f"P{seat}"] = ruleset.card(f"{role} {rng.choice(['red', 'black'])}" if in_clan else role)
    rules = {}
    for field in fields(ruleset.options({})):
        plain = (False, True) if field.type is bool else (0, 2)
        rules[field.name] = rng.choice(get_args(field.type) if get_origin(field.type) is Literal else plain)
    items = {nick: [bonus for bonus in ruleset.bonuses if rng.random() < 0.2] for nick in cards}
    return ruleset.start(cards, ruleset.options(rules), items)


def random_orders(ruleset, table, nick, rng):
    nicks, living = list(table.players), [player.nick for player in table.living]
    own = [(verb, None) for verb in ruleset.verbs(table, nick)]
    for verb, member in own + [(verb, member) for member, verb in ruleset.copies(table, nick).items()]:
        if rng.random() < 0.1:
            yield Order(verb, cancel=rng.random() < 0.5, member=member)
        elif verb in ("strike", "appoint"):
            yield Order(verb, rng.choice(living), role=rng.choice(table.dealt).role, executor=nick)
        else:
            target = nick if verb == "medkit" else rng.choice(nicks if verb == "revive" else living)
            yield Order(verb, target, member=member, don_decides=rng.random() < 0.3)


def random_act(table, rng):
    nick = rng.choice(list(table.players))
    penalty, posts = Penalise((nick,), rng.choice(list(Loss))), CountPosts(dict.fromkeys(table.players, 1))
    acts = [Remove(nick), Warn(nick, rng.random() < 0.5), Grant(nick, "vest"), Excuse(nick), CloseVoting()]
    return rng.choice([*acts, penalty, posts])


def random_game(ruleset, seed):
    rng = Random(seed)
    table = random_table(ruleset, rng)
    while table.winners is None and table.day < 30:
        events = []
        for nick in rng.sample(list(table.players), len(table.players)):
            for order in list(random_orders(ruleset, table, nick, rng)):
                if isinstance(result := ruleset.submit(table, nick, order), Outcome):
                    table, events = result.table, [*events, *result.events]
        if isinstance(result := ruleset.intervene(table, random_act(table, rng)), Outcome):
            table, events = result.table, [*events, *result.events]
        if table.winners is None:
            night = ruleset.night(table, Lots("seed", table.day))
            yield table, night, (*events, *night.events)
            table = night.table


@cache
def days(ruleset):
    return [day for seed in range(GAMES) for day in random_game(ruleset, seed)]


def test_every_night_resolves_into_a_clean_morning(ruleset):
    assert len(days(ruleset)) > 2 * GAMES
    for dusk, night, _ in days(ruleset):
        assert (night.table.day, night.table.orders) == (dusk.day + 1, ())
        assert bool(of_kind(Ended, night.events)) == (night.table.winners is not None)


def test_the_dead_stay_dead_unless_revived_and_every_death_is_told(ruleset):
    for dusk, night, _ in days(ruleset):
        died = {event.nick for event in of_kind(Died, night.events)}
        revived = {event.nick for event in of_kind(Revived, night.events)}
        before = {player.nick for player in dusk.living}
        assert died <= before and not revived & before
        assert {player.nick for player in night.table.living} == before - died | revived


def test_a_night_changes_no_role_and_grants_no_item(ruleset):
    for dusk, night, _ in days(ruleset):
        for before, after in zip(dusk.players.values(), night.table.players.values(), strict=True):
            assert replace(after, items=before.items, causes=before.causes) == before
            assert all(after.items.count(item) <= before.items.count(item) for item in after.items)


def test_a_stored_table_is_the_same_table_and_gives_the_same_night(ruleset):
    for dusk, night, _ in days(ruleset):
        stored = codec.load(ruleset.table_type, json.loads(json.dumps(codec.dump(dusk))))
        assert stored == dusk
        assert ruleset.night(stored, Lots("seed", dusk.day)) == night


def test_events_survive_storage(ruleset):
    for *_, events in days(ruleset):
        assert codec.load_events(json.loads(json.dumps(codec.dump_events(events)))) == events


def test_public_events_carry_no_secret(ruleset):
    for dusk, night, events in days(ruleset):
        public = [event for event in events if event.audience == ALL]
        assert all(isinstance(event, PUBLIC) for event in public)
        assert all(event.nick is None for event in of_kind(Appointed, public))
        assert not of_kind(Tallied, public) or ruleset is CLASSIC or dusk.open_votes
        for death in of_kind(Died, public):
            side = night.table.players[death.nick].side
            if dusk.options.reveal_on_death != "role" and (ruleset is CLASSIC or side is Side.TOWN):
                assert death.role is None
            if dusk.options.reveal_on_death == "nothing":
                assert (death.side, death.clan) == (None, None)


def test_a_private_event_goes_to_the_player_it_is_about(ruleset):
    for *_, events in days(ruleset):
        for event in events:
            if event.audience.scope == "player":
                assert getattr(event, fields(event)[2].name) == event.audience.name
