"""The host's results of a held night, and his own roles, under every ruleset."""

from dataclasses import replace
from random import Random

import pytest

from gmd.bots.game import play
from gmd.bots.simulate import simulate
from gmd.record import codec
from gmd.rules import held_night
from gmd.rules.acts import Kill, Remove, Revive, SetRole, Spare, Warn
from gmd.rules.catalog import build_ruleset
from gmd.rules.deal import cast_for
from gmd.rules.events import ALL, Checked, Died, Ended, Revived, only
from gmd.rules.held_night import LeftClan, LeftToHost, Pardoned, RoleSet, Spared
from gmd.rules.lots import Lots
from gmd.rules.options import RulesError
from gmd.rules.table import TOWN
from tests.rules.tables import CLASSIC, NO_PM, Game, of_kind

RULESETS = {"classic": CLASSIC, "no-pm": NO_PM, "custom": build_ruleset("custom")}
MAFIOSO = {"classic": "artist red", "no-pm": "mafioso", "custom": "goon"}
CHECKER = {"classic": "commissar", "no-pm": "commissar", "custom": "cop"}


@pytest.fixture(params=RULESETS)
def game(request):
    """The town convicts Zed, the mafia kill Ann, and Cop checks Ann."""
    name = request.param
    town = dict.fromkeys(("Ann", "Bob", "Cat", "Dan", "Zed"), "civilian")
    game = Game(RULESETS[name], {"Goon": MAFIOSO[name], "Cop": CHECKER[name], **town})
    game.all_vote("Zed")
    assert game.order("Goon", "kill", "Ann") == game.order("Cop", "check", "Ann") == ()
    return game


def settle(game, *acts):
    night = held_night.resolve(game.ruleset, game.table, Lots("seed", game.table.day), acts)
    game.table = night.table
    return night.events


def public(events):
    return [event for event in events if event.audience == ALL]


def test_a_kill_is_a_death_in_the_hosts_words(game):
    deaths = of_kind(Died, settle(game, Kill("Bob", "a curse"), Kill("Cat")))
    assert [(death.nick, death.causes) for death in deaths[2:]] == [
        ("Bob", ("by_host:a curse",)),
        ("Cat", ("by_host",)),
    ]
    assert game.dead.keys() == {"Ann", "Zed", "Bob", "Cat"}


def test_the_hosts_cause_joins_those_of_one_who_dies_anyway(game):
    (death,) = (death for death in of_kind(Died, settle(game, Kill("Ann", "a curse"))) if death.nick == "Ann")
    assert death.causes == game.dead["Ann"]
    assert death.causes[1:] == ("by_host:a curse",)


def test_a_spared_player_counts_as_alive_and_the_town_is_not_told(game):
    events = settle(game, Spare("Ann"))
    assert game.dead.keys() == {"Zed"}
    assert [check.suspect for check in of_kind(Checked, events)] == ["Ann"]
    assert of_kind(Spared, events) and not of_kind(Spared | Pardoned | Revived, public(events))


def test_a_spared_convict_is_pardoned_in_public(game):
    events = settle(game, Spare("Zed"))
    assert [pardon.nick for pardon in of_kind(Pardoned, public(events))] == ["Zed"]
    assert game.dead.keys() == {"Ann"}


def test_the_later_word_on_a_life_stands(game):
    plain = game.ruleset.night(game.table, Lots("seed", game.table.day))
    events = settle(game, Spare("Ann"), Kill("Ann"), Kill("Bob", "a slip"), Spare("Bob"))
    assert (game.table, public(events)) == (plain.table, public(plain.events))


def test_the_revived_play_on(game):
    settle(game)
    game.all_vote("Dan")
    assert [event.nick for event in of_kind(Revived, public(settle(game, Revive("Zed"))))] == ["Zed"]
    assert game.order("Zed", game.ruleset.vote, "Goon") == ()


def test_a_kill_can_end_the_game_and_a_revival_can_keep_it_going(game):
    dusk = game.table
    assert settle(game, Kill("Goon"))[-1].winners == game.table.winners == (TOWN,)
    game.table = dusk
    game.all_vote("Goon")
    assert not of_kind(Ended, settle(game, Spare("Goon")))
    assert game.table.winners is None


def test_a_new_role_brings_its_side_and_one_who_leaves_a_clan_does_not_learn_who_joins(game):
    card, clan = MAFIOSO[game.ruleset.name], game.table.players["Goon"].clan
    events = settle(game, SetRole("Bob", card), SetRole("Goon", "doctor"))
    assert [player.nick for player in game.table.clan(clan)] == ["Bob"]
    assert "heal" in game.ruleset.verbs(game.table, "Goon")
    readers = [(event.nick, event.audience.name) for event in of_kind(RoleSet | LeftClan, events)]
    assert readers == [("Goon", clan), ("Bob", "Bob"), ("Goon", "Goon")]


def test_a_held_removal_comes_before_the_night(game):
    events = settle(game, Remove("Ann", held=True))
    assert (game.dead["Ann"], game.dead.keys()) == (("removed",), {"Ann", "Zed"})
    assert [death.nick for death in of_kind(Died, events)] == ["Ann", "Zed"]


def test_a_held_removal_that_ends_the_game_leaves_no_night(game):
    settle(game, Remove("Goon", held=True))
    assert (game.dead.keys(), game.table.winners) == ({"Goon"}, (TOWN,))


def test_a_new_commissar_has_his_shot_and_vest_and_keeps_his_bonus():
    game = Game(CLASSIC, {"Don": "don red", "Doc": "doctor", "Ann": "civilian"}, {"Doc": ["medkit"]})
    settle(game, SetRole("Doc", "commissar"))
    assert sorted(game.table.players["Doc"].items) == ["medkit", "shoot", "vest"]


def test_one_revived_after_two_warnings_is_immune_and_not_autokilled_again():
    game = Game(NO_PM, {"Goon": "mafioso", **dict.fromkeys("ABCDEF", "civilian")})
    game.act(Warn("A")), game.act(Warn("A"))
    game.all_vote("B")
    settle(game, Revive("A"))
    assert game.order("Goon", "kill", "A") == "immune"
    game.all_vote("C")
    settle(game)
    assert game.dead.keys() == {"B", "C"}


def test_a_vote_against_somebody_since_removed_is_no_missed_turn():
    game = Game(CLASSIC, {"Don": "don red", **dict.fromkeys("ABC", "civilian")}, remove_after_missed=1)
    game.all_vote("A", but=["C"])
    game.act(Remove("A"))
    assert (CLASSIC.cautions(game.table, "B"), CLASSIC.cautions(game.table, "C")) == ((), ("last_miss",))
    settle(game)
    assert game.dead == {"A": ("removed",), "C": ("missed_turns",)}


@pytest.mark.parametrize("name", RULESETS)
def test_after_any_rulings_the_town_is_told_exactly_who_died_and_who_is_back(name):
    ruleset, rng = RULESETS[name], Random(name)
    cards = dict(zip("ABCDEFGHIJKLMNOPQR", cast_for(ruleset, 18, (), ()), strict=True))
    days = [day for seed in "1234" for day in play(ruleset, ruleset.start(cards, ruleset.options({})), seed)]
    for day in days * 4:
        acts = []
        for nick in rng.choices(list(cards), k=6):
            role = SetRole(nick, str(rng.choice(list(cards.values()))))
            acts.append(
                rng.choice(
                    [Kill(nick), Kill(nick, "x"), Spare(nick), Revive(nick), role, Remove(nick, held=True)]
                )
            )
        assert [codec.load_deed(codec.dump_deed(act)) for act in acts] == acts
        night = held_night.resolve(ruleset, day.dusk, Lots("seed", day.dusk.day), acts)
        before, after = ({player.nick for player in table.living} for table in (day.dusk, night.table))
        assert sorted(death.nick for death in of_kind(Died, night.events)) == sorted(before - after)
        assert sorted(event.nick for event in of_kind(Revived, night.events)) == sorted(after - before)
        assert len(of_kind(Ended, night.events)) == (night.table.winners is not None)
        assert ruleset.judged(replace(night.table, winners=None), ()).table.winners == night.table.winners
        assert not of_kind(RoleSet | LeftClan | Spared, public(night.events))


def with_role(name, side="town", **keys):
    return build_ruleset(name, {}, {"own": {"name": "Own", "side": side, **keys}})


@pytest.mark.parametrize("name", ["classic", "no-pm"])
def test_an_own_order_is_left_to_the_host_and_a_pass_is_not(name):
    ruleset = with_role(name, abilities=[{"verb": "mix", "does": "swap", "uses": 1}])
    game = Game(ruleset, {"Goon": MAFIOSO[name], "Own": "own", **dict.fromkeys("ABCDE", "civilian")})
    game.all_vote("E")
    assert game.order("Own", "mix") == ()
    assert not of_kind(LeftToHost, game.night())
    game.all_vote("D")
    assert game.order("Own", "mix", "A", second="B") == ()
    events = game.night()
    assert of_kind(LeftToHost, events) == [LeftToHost("Own", "mix", ("A", "B"), ruling="H6")]
    assert [event.item for event in events if event.audience == only("Own")] == ["mix"]
    assert "mix" not in ruleset.verbs(game.table, "Own")


def test_an_ability_on_his_death_holds_only_the_night_on_which_he_dies():
    ruleset = with_role("classic", abilities=[{"on": "killed", "does": "kill", "target": "source"}])
    game = Game(ruleset, {"Don": "don red", "Own": "own", **dict.fromkeys("ABC", "civilian")})
    held = []
    for victim in ("A", "Own", "B"):
        game.order("Don", "kill", victim)
        held.append(bool(of_kind(LeftToHost, game.night())))
    assert held == [False, True, False]


@pytest.mark.parametrize(
    ("name", "keys", "message"),
    [
        ("classic", {"abilities": [{"verb": "hunt", "does": "kill"}]}, r"abilities\[1\].verb: his side"),
        ("no-pm", {"side": "mafia", "abilities": [{"verb": "kill", "does": "kill"}]}, "verb: his side"),
        ("no-pm", {"abilities": [{"verb": "heal", "does": "swap"}]}, "verb: .* another number of players"),
        ("classic", {"side": "alone", "wins": "lynched"}, 'role.own.wins: .* ruleset = "custom"'),
        ("classic", {"group": "masons"}, "role.own.group"),
    ],
)
def test_a_definition_that_the_game_cannot_honour_is_refused_with_its_key(name, keys, message):
    with pytest.raises(RulesError, match=message):
        with_role(name, **keys)


@pytest.mark.parametrize("side", ["town", "mafia", "alone"])
@pytest.mark.parametrize("name", ["classic", "no-pm"])
def test_bots_play_out_a_game_with_an_own_role(name, side):
    ruleset = with_role(name, side, abilities=[{"verb": "check", "does": "inspect"}])
    own = "own red" if (name, side) == ("classic", "mafia") else "own"
    cards = cast_for(ruleset, 10, [ruleset.card(card) for card in (own, MAFIOSO[name], "commissar")], ())
    assert simulate(ruleset, cards, ruleset.options({}), 10, "seed").stalled == 0


def test_a_last_duel_leaves_no_draws():
    cards = cast_for(CLASSIC, 12, (), ())
    draws = [
        simulate(CLASSIC, cards, CLASSIC.options(rules), 60, "0").wins["draw"]
        for rules in ({}, {"last_duel": "mafia"})
    ]
    assert draws[0] > 10
    assert draws[1] == 0
