"""The rating finds skill, and gives no credit for the side that one was dealt."""

from gmd.club.rating import START, RatedTeam, Ratings
from tests.club.planted import likeliest_skills, trial


def test_it_recovers_planted_skill_about_as_well_as_results_allow():
    each = trial(0, 400)
    assert each.recovered(each.ratings) > 0.6
    assert each.recovered(each.ratings) > each.recovered(likeliest_skills(each.games, 40)) - 0.05


def test_being_always_on_the_side_that_usually_wins_earns_little():
    each = trial(0, 200, pinned=4)
    assert abs(each.lead(each.ratings, 4)) < 0.6 and each.lead(each.win_rates, 4) > 1.5


def gain_for(winner):
    """Of a newcomer on that side, after the mafia has won nine games of ten."""
    ratings = Ratings()
    for game, side in enumerate([*["mafia"] * 9, "town", winner]):
        town, mafia = tuple(range(10 * game, 10 * game + 7)), (10 * game + 7, 10 * game + 8)
        ratings.take(
            "classic",
            "",
            [RatedTeam("town", town, side == "town"), RatedTeam("mafia", mafia, side == "mafia")],
        )
    return ratings.of(town[0] if winner == "town" else mafia[0]) - START


def test_an_unexpected_win_earns_more():
    assert gain_for("town") > 2 * gain_for("mafia") > 0


def test_a_game_with_no_winner_changes_nothing():
    ratings = Ratings()
    ratings.take("classic", "", [RatedTeam("town", (1, 2), False), RatedTeam("mafia", (3,), False)])
    assert {ratings.of(member) for member in (1, 2, 3)} == {START}
