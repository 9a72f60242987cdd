import pytest

from gmd.rules.acts import AUTOKILL, CloseVoting, Grant, Remove, Warn
from gmd.rules.classic.events import Appointed, Beaten, Blasted, ChecksCounted, CopyJudged, Granted, Obstacle
from gmd.rules.events import (
    ALL,
    Audience,
    Checked,
    CheckFailed,
    Died,
    Drawn,
    Ended,
    Hit,
    Judged,
    OrderCancelled,
    Performed,
    Result,
    Row,
    Saved,
    Scope,
    Spent,
    Tallied,
    TeamOrderChosen,
    Thwarted,
    Warned,
    only,
)
from gmd.rules.lots import Lots
from gmd.rules.orders import Order
from gmd.rules.refusals import Reason
from gmd.rules.table import TOWN, Side
from tests.rules.tables import CLASSIC, Game, of_kind

CAST = {
    "Don": "don red",
    "Killer": "killer red",
    "Artist": "artist red",
    "Commi": "commissar",
    "Lola": "escort",
    "Ann": "civilian",
}


@pytest.fixture
def game():
    return Game(CLASSIC, CAST)


def test_the_whole_log_of_a_night(game):
    game.order("Lola", "invite", "Commi")
    game.order("Commi", "check", "Don")
    game.order("Don", "kill", "Lola")
    game.order("Don", "hunt", "Commi", member="Killer")
    game.order("Don", "check", "Ann")
    game.order("Don", "lynch", None)
    game.order("Ann", "lynch", "Don")
    silent = ("Killer", "Artist", "Commi", "Lola")
    assert game.night() == (
        CopyJudged("Don", Order("hunt", "Commi", member="Killer"), True, ruling="C6"),
        TeamOrderChosen("red", "Don", Order("kill", "Lola"), ruling="C7"),
        Drawn("killer", ("Killer",), ("Killer",), ruling="C10"),
        Beaten((), ruling="C11", audience=ALL),
        Performed("Lola", "invite", "Commi", ruling="C12"),
        Hit("Don", "Lola", "clan_kill", ruling="C15"),
        Thwarted("Killer", "hunt", "Commi", Obstacle.TARGET_GUEST, ruling="C15"),
        Blasted("Commi", "Lola", ruling="C17"),
        Saved("Commi", "vest", ruling="C18"),
        Spent("Commi", "vest", ruling="C18", audience=only("Commi")),
        Tallied((Row("Don", ("Ann",)),), ("Don",), silent, ruling="C23", audience=ALL),
        Judged(Result.NO_QUORUM, (), 2, ruling="C23", audience=ALL),
        Thwarted("Commi", "check", "Don", Obstacle.ACTOR_GUEST, ruling="C25"),
        CheckFailed("Commi", "Don", ruling="C25", audience=only("Commi")),
        Checked("Don", "Ann", "peaceful", ruling="C25", audience=only("Don")),
        ChecksCounted(1, ruling="C25", audience=ALL),
        Died("Lola", ("clan_kill",), "escort", Side.TOWN, ruling="C24", audience=ALL),
    )


def test_an_appointment_is_public_without_the_nick(game):
    assert game.order("Don", "appoint", "Artist", role="thug") == (
        Appointed("red", "thug", ruling="C8", audience=ALL),
        Appointed("red", "thug", "Artist", ruling="C8", audience=Audience(Scope.CLAN, "red")),
    )


@pytest.mark.parametrize(
    ("reveal", "shown"),
    [
        ("role", (("failed_town_hunt",), "civilian", Side.TOWN)),
        ("side", (("failed_hunt",), None, Side.TOWN)),
        ("nothing", (("failed_hunt",), None, None)),
    ],
)
def test_a_death_shows_what_the_option_allows(reveal, shown):
    game = Game(CLASSIC, CAST, reveal_on_death=reveal)
    game.order("Ann", "hunt", "Lola")
    assert of_kind(Died, game.night()) == [Died("Ann", *shown, ruling="C24", audience=ALL)]


@pytest.mark.parametrize("arrivals", [("Lola", "Satyr"), ("Satyr", "Lola")])
def test_invitations_by_lot_ignore_arrival(arrivals):
    game = Game(CLASSIC, {**CAST, "Satyr": "seducer"}, invitation_order="lot")
    for inviter in arrivals:
        game.order(inviter, "invite", "Ann")
    events = game.night()
    (drawn,) = of_kind(Drawn, events)
    assert drawn.chosen == Lots("seed", 0).shuffle("invitations", ("Lola", "Satyr"))
    assert [event.actor for event in of_kind(Performed, events)] == [drawn.chosen[0]]


def test_a_kill_on_a_clanmate_earns_a_caution(game):
    game.order("Don", "kill", "Artist")
    assert CLASSIC.cautions(game.table, "Don") == ("kill_on_clanmate",)


def test_a_removal_cancels_the_orders_by_for_and_against_him(game):
    game.order("Killer", "kill", "Ann")
    game.order("Don", "hunt", "Ann", member="Killer")
    game.order("Ann", "lynch", "Killer")
    game.order("Lola", "lynch", "Ann")
    assert game.act(Remove("Killer")) == (
        Died("Killer", ("removed",), "killer", Side.MAFIA, "red", ruling="§6", audience=ALL),
        OrderCancelled("Don", Order("hunt", "Ann", member="Killer"), ruling="§6", audience=only("Don")),
        OrderCancelled("Ann", Order("lynch", "Killer"), ruling="§6", audience=only("Ann")),
    )
    assert [filed.sender for filed in game.table.orders] == ["Lola"]
    assert game.act(Remove("Killer")) is Reason.TARGET_DEAD


def test_a_removal_can_end_the_game_and_nothing_follows(game):
    game.act(Remove("Don"))
    game.act(Remove("Killer"))
    assert game.act(Remove("Artist"))[-1] == Ended((TOWN,), ruling="C26", audience=ALL)
    assert game.act(Remove("Ann")) is Reason.GAME_OVER
    assert game.order("Ann", "lynch", "Lola") is Reason.GAME_OVER


def test_a_granted_bonus_can_be_used_at_once(game):
    assert game.order("Ann", "pistol", "Don") is Reason.NOT_YOURS
    assert game.act(Grant("Ann", "pistol")) == (Granted("Ann", "pistol", ruling="§5", audience=only("Ann")),)
    game.order("Ann", "pistol", "Don")
    game.night()
    assert game.dead == {"Don": ("bonus_pistol",)}


def test_warnings_are_private_and_kill_nobody(game):
    game.act(Warn("Ann"))
    assert game.act(Warn("Ann")) == (Warned("Ann", 2, ruling="§7", audience=only("Ann")),)
    game.night()
    assert game.dead == {}


@pytest.mark.parametrize("act", [CloseVoting(), Grant("Ann", "tank"), Remove("Ann", AUTOKILL)])
def test_acts_that_the_rules_lack(game, act):
    assert game.act(act) is Reason.NOT_IN_RULES


def test_strangers_are_refused(game):
    assert game.act(Warn("Nemo")) is Reason.NO_SUCH_PLAYER
    assert game.order("Nemo", "lynch", "Ann") is Reason.NO_SUCH_PLAYER
    assert game.order("Ann", "lynch", "Nemo") is Reason.NO_SUCH_PLAYER
