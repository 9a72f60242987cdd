"""What the cases cannot show of the custom ruleset: who is told what, the casts, and wrong definitions."""

import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from gmd.cases import read_cases
from gmd.rules import held_night
from gmd.rules.acts import Remove, SetRole, Spare
from gmd.rules.catalog import build_ruleset
from gmd.rules.custom import library
from gmd.rules.custom.definition import Aim, Trigger, Win
from gmd.rules.custom.effects import EFFECTS
from gmd.rules.custom.events import Became, Joined, Silenced, Told, VoteWeighed
from gmd.rules.custom.role_tables import ABILITY_KEYS, EFFECT_KEYS, ROLE_KEYS
from gmd.rules.deal import cast_for
from gmd.rules.events import ALL, HOST, Audience, Checked, CheckFailed, Died, Scope, Tallied, only
from gmd.rules.held_night import LeftToHost
from gmd.rules.lots import Lots
from gmd.rules.options import RulesError
from gmd.rules.refusals import Reason
from gmd.rules.table import Card, Side
from tests.rules.tables import Game, of_kind

CUSTOM = build_ruleset("custom")
CROWD = {"Goon": "goon", **dict.fromkeys(["Ann", "Bob", "Eve", "Max"], "civilian")}


def defined(text, **rules):
    return build_ruleset("custom", rules, tomllib.loads(text)["role"])


def test_every_library_role_has_a_case_and_a_definition_to_copy():
    cases = read_cases(Path(__file__).parents[1] / "cases" / "custom-library.toml")
    assert sorted(case.name.partition(":")[0] for case in cases) == sorted(CUSTOM.roles)
    for role, definition in CUSTOM.definitions.items():
        assert defined(library.source(role)).definitions[role] == definition
        assert re.search("[а-я]", definition.name.ru) and definition.name.en.isascii()


def test_an_investigator_cannot_tell_that_he_was_swapped_or_why_he_failed():
    def learned(*meddling):
        game = Game(
            CUSTOM, {**CROWD, "Cop": "cop", "Driver": "driver", "Blocker": "blocker", "Away": "commuter"}
        )
        game.order("Cop", "check", "Away")
        game.order(*meddling[:3], second=meddling[3] if meddling[3:] else None)
        return [event for event in game.night() if event.audience == only("Cop")]

    assert learned("Driver", "swap", "Away", "Goon") == [
        Checked("Cop", "Away", "mafia", ruling="U15", audience=only("Cop"))
    ]
    nothing = [CheckFailed("Cop", "Away", ruling="U9", audience=only("Cop"))]
    assert learned("Blocker", "block", "Cop") == learned("Away", "leave", "Away") == nothing


def test_the_town_sees_a_double_vote_as_one():
    game = Game(CUSTOM, {**CROWD, "Mayor": "double-voter"})
    game.order("Mayor", "lynch", "Ann")
    events = game.night()
    assert of_kind(Tallied, events)[0].rows[0].voters == ("Mayor",)
    assert of_kind(VoteWeighed, events) == [VoteWeighed("Mayor", "Ann", 2, ruling="U14", audience=HOST)]


def test_a_janitor_hides_a_role_and_so_does_the_option():
    game = Game(CUSTOM, {**CROWD, "Janitor": "janitor"})
    game.order("Janitor", "clean", "Ann")
    game.order("Janitor", "kill", "Ann")
    assert of_kind(Died, game.night()) == [Died("Ann", ("kill",), ruling="U8", audience=ALL)]
    game = Game(CUSTOM, {**CROWD, "Romeo": "lover", "Juliet": "lover"}, reveal_on_death="side")
    game.order("Goon", "kill", "Romeo")
    assert of_kind(Died, game.night())[1] == Died(
        "Juliet", ("untold",), None, Side.TOWN, ruling="U8", audience=ALL
    )


def test_masons_know_each_other_and_play_for_the_town():
    table = Game(CUSTOM, {**CROWD, "One": "mason", "Two": "mason", "Spy": "mason mafia"}).table
    assert CUSTOM.sender_view(table, "One").mates == {"One": "mason", "Two": "mason"}
    assert CUSTOM.sender_view(table, "Spy").mates == {"Goon": "goon", "Spy": "mason"}
    assert table.players["One"].team == table.players["Ann"].team


def test_a_recruit_and_his_new_team_are_told():
    game = Game(CUSTOM, {**CROWD, "Guru": "cult-leader"})
    game.order("Guru", "recruit", "Ann")
    assert [event for event in game.night() if event.audience not in (ALL, HOST)] == [
        Became("Ann", "cultist", Side.MAFIA, "cult", ruling="U17", audience=only("Ann")),
        Joined("Ann", "cultist", "cult", ruling="U17", audience=Audience(Scope.CLAN, "cult")),
    ]


def test_messages_go_where_the_definition_sends_them():
    game = Game(CUSTOM, {**CROWD, "Child": "innocent-child", "Poisoner": "poisoner", "Mistress": "mistress"})
    game.order("Child", "reveal", "Child")
    game.order("Poisoner", "poison", "Ann")
    game.order("Mistress", "seduce", "Bob")
    events = game.night()
    assert [(e.about, e.side, e.audience) for e in of_kind(Told, events)] == [
        ("Child", Side.TOWN, ALL),
        (None, None, only("Ann")),
    ]
    assert of_kind(Silenced, events) == [Silenced("Bob", ruling="U14", audience=only("Bob"))]
    assert game.order("Bob", "lynch", "Ann") is Reason.SILENCED


def test_the_host_is_asked_only_about_an_order_that_goes_through():
    ruleset = defined('role.seer = { side = "town", abilities = [{ verb = "dream", does = "ask-host" }] }')
    game = Game(ruleset, {**CROWD, "Seer": "seer", "Blocker": "blocker"})
    game.order("Seer", "dream", "Ann")
    assert of_kind(LeftToHost, game.night()) == [LeftToHost("Seer", "dream", ("Ann",), ruling="U18")]
    game.order("Seer", "dream", "Ann")
    game.order("Blocker", "block", "Seer")
    assert of_kind(LeftToHost, game.night()) == []


def test_a_death_that_the_host_averts_sets_nothing_off():
    game = Game(CUSTOM, {**CROWD, "Romeo": "lover", "Juliet": "lover"})
    game.order("Goon", "kill", "Romeo")
    night = held_night.resolve(
        CUSTOM, game.table, Lots("", 1), [Spare("Romeo"), SetRole("Ann", "bulletproof")]
    )
    assert len(night.table.living) == len(game.table.players)
    assert night.table.players["Ann"].items == ("bulletproof",)


def test_a_removal_cancels_an_order_that_names_him_second_and_may_end_the_game():
    game = Game(CUSTOM, {**CROWD, "Driver": "driver"})
    assert (
        game.order("Driver", "swap", "Ann")
        is game.order("Driver", "swap", "Ann", second="Ann")
        is Reason.NEEDS_TWO
    )
    game.order("Driver", "swap", "Ann", second="Bob")
    game.act(Remove("Bob"))
    assert game.table.orders == ()
    game.act(Remove("Goon"))
    assert [team.name for team in game.table.winners] == ["town"]


def test_one_verb_has_each_roles_own_slot_and_uses():
    table = Game(CUSTOM, {**CROWD, "Vig": "vigilante", "Jack": "jack-of-all-trades"}).table
    vig, jack = (CUSTOM.sender_view(table, nick).specs["shoot"] for nick in ("Vig", "Jack"))
    assert (vig.slot, vig.one_shot, jack.slot, jack.one_shot) == ("shoot", False, "trade", True)


def casts(setup, seats, seeds=60):
    ruleset = build_ruleset("custom", {"setup": setup})
    return Counter(tuple(sorted(map(str, cast_for(ruleset, seats, [], [], str(n))))) for n in range(seeds))


def test_the_ready_set_ups():
    assert list(casts("sport", 10)) == [("civilian",) * 6 + ("don", "goon", "goon", "sheriff")]
    assert list(casts("friends-and-enemies", 12)) == [("civilian",) * 6 + ("goon",) * 3 + ("mason",) * 3]
    assert {cast.count("cop") + 2 * cast.count("doctor") for cast in casts("C9", 7)} == {0, 1, 2, 3}
    matrix = casts("matrix6", 9)
    assert len(matrix) == 6
    assert {cast.count("goon") + cast.count("blocker mafia") for cast in matrix} == {2}
    for seats in range(7, 31):
        players = CUSTOM.seat(dict(enumerate(cast_for(CUSTOM, seats, [], []))), None).values()
        assert len(players) == seats
        assert seats / 5 <= sum(player.side is Side.MAFIA for player in players) < seats / 3


def test_the_public_part_of_a_drawn_cast_is_the_same_whatever_is_drawn():
    ruleset = build_ruleset("custom", {"setup": "c9"})
    tables = (
        ruleset.start(dict(zip("ABCDEFG", cast, strict=True)), ruleset.options({"setup": "c9"}))
        for cast in ruleset.possible_casts(7)
    )
    assert {table.dealt for table in tables} == {(Card("goon"),) * 2 + (Card("civilian"),) * 3}


@pytest.mark.parametrize(
    ("rules", "seats", "listed", "pins", "says"),
    [
        ({"setup": "c8"}, 7, [], [], 'rules.setup: "c8" is no set-up; use one of'),
        ({"setup": "c9"}, 8, [], [], "is for 7 players, and there are 8"),
        ({"setup": "c9"}, 7, ["goon"], [], "game.roles and rules.setup both"),
        ({"setup": "c9"}, 7, [], ["cop"], 'may have no free "cop" to pin'),
        ({}, 31, [], [], "is for 7 to 30 players"),
        ({}, 5, ["jester", "cop"], [], "needs two sides"),
        ({}, 30, ["goon", *["driver"] * 25], [], "25 orders that swap or redirect; 24 at most"),
        ({}, 5, ["goon masons"], [], '"masons" cannot be one'),
        ({"resolution": ["blok"]}, 7, [], [], 'rules.resolution: .* did you mean "block"'),
        ({"resolution": "block"}, 7, [], [], 'rules.resolution: must be "natural" or a list'),
    ],
)
def test_a_wrong_cast_or_option_is_refused(rules, seats, listed, pins, says):
    def cast():
        ruleset = build_ruleset("custom", rules)
        return cast_for(ruleset, seats, [*map(ruleset.card, listed)], [*map(ruleset.card, pins)])

    with pytest.raises(RulesError, match=says):
        cast()


def test_a_hosts_verb_may_take_other_targets_than_the_librarys_unless_both_play():
    ruleset = defined('role.thief = { side = "town", abilities = [{ verb = "swap", does = "block" }] }')
    assert not ruleset.verb_specs["swap"].two_targets
    ruleset.check_cast([Card("thief"), Card("goon")])
    with pytest.raises(RulesError, match=r'"driver" cannot play.*another verb'):
        ruleset.check_cast([Card("thief"), Card("driver"), Card("goon")])


def test_a_definition_is_read_as_people_type_it():
    neat = defined(
        'role.owl = { name = "Сова", side = "town", abilities = [{ verb = "hoot", does = ["block"] }] }'
    )
    typed = defined(
        'role.Owl = { name = { ru = " Сова" }, side = "Town ", abilities = {verb = "Hoot", does = "BLOCK"} }'
    )
    assert typed.definitions["owl"] == neat.definitions["owl"]


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ("name = 'X'", "side: is missing"),
        ("side = 'twon'", 'side: must be "town" or "mafia" or "alone", not \'twon\'; did you mean "town"?'),
        ("side = 'town', abilites = []", 'abilites: no such key; did you mean "abilities"?'),
        ("side = 'town', name = 5", "name: must be text"),
        ("side = 'town', name = { de = 'X' }", "name.de: no such key"),
        ("side = 'town', wins = 'survive'", 'wins: "survive" is one player\'s win'),
        ("side = 'alone', wins = 'mark-lynched'", "wins: he marks nobody"),
        ("side = 'town', group = 'mafia'", 'group: "mafia" is a mafia team'),
        ("side = 'town', team = 'red'", "team: only the mafia has teams"),
        ("side = 'mafia', team_kill = { uses = 1 }", "team_kill.uses: no such key"),
        ("side = 'town', abilities = ['kill']", "abilities[1]: must be a table"),
        (
            "side = 'town', abilities = [{ verb = 'a', does = 'kill' }, { verb = 'a', does = 'block' }]",
            "abilities[2].verb",
        ),
    ],
)
def test_a_wrong_role_is_refused_with_its_key(keys, says):
    with pytest.raises(RulesError, match=re.escape(f"role.x.{says}")):
        defined(f"role.x = {{ {keys} }}")


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ("verb = 'a'", "does: is missing"),
        ("verb = 'a', does = 'protekt'", 'does: "protekt" is no effect; did you mean "protect"?'),
        ("verb = 'a', does = '__import__(\"os\")'", "does: "),
        ("does = 'kill'", "verb: is missing"),
        ("verb = 'lynch', does = 'kill'", 'verb: "lynch" already means something'),
        ("verb = '{{ 7*7 }}', does = 'kill'", 'verb: "{{ 7*7 }}" must be one word'),
        ("verb = 'a', does = 'kill', use = 1", 'use: no such key; did you mean "uses"?'),
        ("verb = 'a', does = 'kill', uses = 0", "uses: must be a whole number from 1 to 100"),
        ("verb = 'a', does = 'kill', uses = true", "uses: must be a whole number"),
        ("verb = 'a', does = 'kill', chance = 50", "chance: must be a number from 0.01 to 1"),
        ("verb = 'a', does = 'kill', chance = nan", "chance: must be a number"),
        ("verb = 'a', does = 'kill', self = 'yes'", "self: must be true or false"),
        ("verb = 'a', does = 'block', pierce = true", 'pierce: belongs to "kill"'),
        (
            "verb = 'a', does = 'kill', only = { role = 'kop' }",
            'only.role: "kop" is no role; did you mean "cop"?',
        ),
        ("verb = 'a', does = 'mark'", "mark: is missing"),
        ("verb = 'a', does = 'become'", 'does: "become" needs'),
        ("verb = 'a', does = 'inspect', learns = 'test'", "test: goes with"),
        ("verb = 'a', does = ['swap', 'kill']", 'does: this "swap" takes two'),
        ("verb = 'a', does = 'kill', nights = [1], every = 'even'", "nights: "),
        ("on = 'always', does = 'kill'", 'on: "always" is for'),
        ("on = 'always', does = 'vote', weight = 2, by = {}", 'by: with "always" it suits only'),
        ("on = 'always', does = 'protect', dies_if = {}", "dies_if: it is about a target"),
        ("on = 'visited', does = 'block'", "does: a block on"),
        ("on = 'visited', verb = 'a', does = 'kill'", "verb: only an order has it"),
    ],
)
def test_a_wrong_ability_is_refused_with_its_key(keys, says):
    with pytest.raises(RulesError, match=re.escape(f"role.x.abilities[1].{says}")):
        defined(f"role.x = {{ side = 'town', abilities = [{{ {keys} }}] }}")


def test_the_manual_names_every_key_role_and_set_up_and_its_examples_are_sound():
    manual = (Path(__file__).parents[2] / "docs" / "rules-custom.md").read_text(encoding="utf-8")
    names = [
        *ROLE_KEYS,
        *ABILITY_KEYS,
        *EFFECT_KEYS,
        *EFFECTS,
        *Trigger,
        *Aim,
        *Win,
        *CUSTOM.roles,
        *CUSTOM.setups,
    ]
    assert [name for name in names if not re.search(rf'`"?{name}\b', manual)] == []
    for example in re.findall(r"```toml\n(.*?)```", manual, re.DOTALL):
        assert len(defined(example).roles) > len(CUSTOM.roles)


def test_a_cast_that_is_likely_a_slip_is_doubted():
    assert CUSTOM.cast_doubts(cast_for(CUSTOM, 24, [], [])) == []
    doubts = CUSTOM.cast_doubts([Card("goon"), Card("cop", "mafia"), Card("lover"), Card("civilian")])
    assert doubts == ["team_starts_at_parity", "group_of_one"]
