"""The next game is opened from the page, which then follows it."""

from tests.club.helpers import CLUB, FIVE, invited, town_wins


def test_the_page_opens_the_next_game_and_knows_the_last_ones_players(play, visit):
    game = play(FIVE, club=CLUB)
    town_wins(game)
    host = visit(game)
    assert host.give("next", title0="Весна", theme0="pirates").result == "done"
    assert host.give("ban", nick0="Лютик").result == "done"
    assert "Весна" in host.open().text("#heading")
    game.tick()
    assert (game.status.phase, invited(game)) == ("signup", ["Вера", "Кот", "Маша", "Рысь"])
