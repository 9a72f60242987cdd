import pytest

from gmd.rules.acts import AUTOKILL, CloseVoting, CountPosts, Excuse, Loss, Penalise, Remove, Warn
from gmd.rules.events import (
    ALL,
    CheckFailed,
    Died,
    Hit,
    Judged,
    Performed,
    Result,
    Row,
    Saved,
    Tallied,
    TeamOrderChosen,
    Thwarted,
    Warned,
    only,
)
from gmd.rules.no_pm.events import Autokilled, Obstacle, Offence, SaveAnnounced, VoteMissed
from gmd.rules.orders import Order
from gmd.rules.refusals import Reason
from gmd.rules.table import Side
from tests.rules.tables import NO_PM, Game, of_kind

CAST = {"Capo": "boss", "Commi": "commissar", "Doc": "doctor"} | dict.fromkeys(
    ("Ann", "Bob", "Yan", "Zed"), "civilian"
)


@pytest.fixture
def game():
    return Game(NO_PM, CAST)


def test_the_whole_log_of_a_night():
    game = Game(NO_PM, CAST, announce_saves=True)
    game.all_vote("Zed", but=["Bob"])
    game.order("Capo", "block", "Commi")
    game.order("Capo", "kill", "Ann")
    game.order("Commi", "check", "Capo")
    game.order("Doc", "heal", "Ann")
    rows = (Row("Zed", ("Capo", "Commi", "Doc", "Ann", "Yan", "Zed")), Row("Bob", ("Bob",)))
    assert game.night() == (
        VoteMissed("Bob", ruling="N10", audience=only("Bob")),
        Tallied(rows, (), ("Bob",), ruling="N13"),
        Judged(Result.CONVICTED, ("Zed",), ruling="N13", audience=ALL),
        TeamOrderChosen("mafia", "Capo", Order("kill", "Ann"), ruling="N14"),
        Performed("Capo", "block", "Commi", ruling="N20"),
        Thwarted("Commi", "check", "Capo", Obstacle.BLOCKED, ruling="N20"),
        Saved("Ann", "doctor", ruling="N25"),
        Performed("Doc", "heal", "Ann", ruling="N27"),
        CheckFailed("Commi", "Capo", ruling="N22", audience=only("Commi")),
        SaveAnnounced(ruling="§6.7", audience=ALL),
        Died("Zed", ("vote",), "civilian", Side.TOWN, ruling="§2.1", audience=ALL),
    )


@pytest.mark.parametrize(
    ("more", "rules"),
    [({"Necro": "necromancer"}, {}), ({}, {"extra_strike": True}), ({}, {"reveal_on_death": "side"})],
)
def test_a_townspersons_role_may_be_hidden_but_never_a_mafiosos(more, rules):
    game = Game(NO_PM, CAST | more, **rules)
    assert game.act(Remove("Doc"))[0].role is None
    assert game.act(Remove("Capo"))[0].role == "boss"


@pytest.mark.parametrize(("voting", "closed", "shown"), [("open", 0, 1), ("open", 1, 0), ("closed", 0, 0)])
def test_only_an_open_vote_is_published_by_name(voting, closed, shown):
    game = Game(NO_PM, CAST, voting=voting)
    if closed:
        game.act(CloseVoting())
    game.all_vote("Zed")
    assert sum(tally.audience == ALL for tally in of_kind(Tallied, game.night())) == shown
    assert NO_PM.procedure(game.table).open_votes == (voting == "open")


def test_cautions_say_what_a_miss_will_cost(game):
    game.order("Doc", "heal", "Ann")
    assert NO_PM.cautions(game.table, "Doc") == ("void_without_vote", "first_miss")
    game.all_vote("Zed", but=["Doc"])
    assert NO_PM.cautions(game.table, "Ann") == ()
    game.night()
    assert NO_PM.cautions(game.table, "Doc") == ("second_miss",)


def test_a_second_warning_is_an_autokill_at_once(game):
    assert game.act(Warn("Ann")) == (Warned("Ann", 1, ruling="§5.2", audience=ALL),)
    game.act(Warn("Ann"))
    assert game.dead == {"Ann": (AUTOKILL,)}


def test_an_automatic_second_warning_waits_for_the_deadline(game):
    game.act(Warn("Ann"))
    game.act(Warn("Ann", automatic=True))
    assert game.dead == {}
    game.all_vote("Zed")
    assert [(e.nick, e.offence) for e in of_kind(Autokilled, game.night())] == [("Ann", Offence.WARNINGS)]


def test_a_vote_against_a_removed_player_is_still_a_vote(game):
    game.all_vote("Zed")
    game.order("Capo", "kill", "Ann")
    game.act(Remove("Zed", AUTOKILL))
    assert of_kind(VoteMissed, game.night()) == []
    assert game.dead == {"Zed": (AUTOKILL,), "Ann": ("mafia_kill",)}


def test_a_vote_lost_to_a_penalty_is_no_miss(game):
    game.all_vote("Zed", but=["Capo", "Doc"])
    game.order("Capo", "vote", "Yan")
    game.act(Penalise(("Commi", "Doc", "Ann", "Bob", "Yan", "Zed"), Loss.VOTES))
    game.night()
    assert (game.dead, game.table.missed) == ({"Yan": ("vote",)}, ())


def test_a_penalty_on_orders_lasts_one_day(game):
    game.act(Penalise(("Capo",), Loss.ORDERS))
    hits = []
    for convict in ("Zed", "Yan"):
        game.all_vote(convict)
        game.order("Capo", "kill", "Ann")
        hits.append(len(of_kind(Hit, game.night())))
    assert hits == [0, 1]


@pytest.mark.parametrize(
    ("counts", "act", "autokilled"),
    [
        ((4, 4), None, True),
        ((4, 5), None, False),
        ((5, 0), None, False),
        ((0, 4), Excuse("Ann"), False),
        ((0, 0), Excuse("Ann"), True),
        ((4, 4), CountPosts({"Ann": 5}, by_host=True), False),
        ((4, 9), CountPosts({"Ann": 1}, by_host=True), True),
    ],
)
def test_two_short_days_running(counts, act, autokilled):
    game = Game(NO_PM, CAST, posts_per_day=5)
    game.act(CountPosts({"Ann": counts[0]}))
    game.all_vote("Zed")
    game.night()
    if act:
        game.act(act)
    game.act(CountPosts({"Ann": counts[1]}))
    game.all_vote("Yan")
    game.night()
    assert ("Ann" in game.dead) == autokilled


def test_a_day_spent_dead_is_not_a_short_day():
    game = Game(NO_PM, CAST | {"Necro": "necromancer"}, posts_per_day=5)
    game.order("Capo", "kill", "Ann")
    game.all_vote("Zed")
    game.night()
    game.order("Necro", "revive", "Ann")
    for convict in ("Yan", "Bob"):
        game.act(CountPosts({"Ann": 0}))
        game.all_vote(convict)
        game.night()
    assert "Ann" not in game.dead


@pytest.mark.parametrize("act", [CloseVoting(), CountPosts({"Ann": 1}), Excuse("Ann")])
def test_acts_that_need_an_option(game, act):
    assert game.act(act) is Reason.NOT_IN_RULES
