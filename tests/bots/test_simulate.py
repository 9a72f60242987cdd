import pytest

from gmd.bots import game
from gmd.bots.simulate import Balance, simulate
from gmd.rules.deal import cast_for
from tests.rules.tables import CLASSIC, NO_PM


def run(ruleset, seats, games, seed="0", progress=None, **rules):
    return simulate(ruleset, cast_for(ruleset, seats, [], []), ruleset.options(rules), games, seed, progress)


@pytest.mark.parametrize("ruleset", [CLASSIC, NO_PM], ids=lambda ruleset: ruleset.name)
def test_games_end_at_every_table_size(ruleset):
    for seats in range(ruleset.min_players, 41):
        balance = run(ruleset, seats, 2)
        assert (balance.games, sum(balance.wins.values()), balance.stalled) == (2, 2, 0)


def test_every_side_dealt_is_listed():
    assert set(run(CLASSIC, 32, 1).wins) == {"town", "red", "black", "maniac", "seducer", "draw"}
    assert list(run(NO_PM, 8, 1).wins) == ["town", "mafia", "draw"]


def test_the_seed_decides_everything():
    first, again, other = (run(CLASSIC, 12, 20, seed) for seed in "aab")
    assert (first.wins, first.nights) == (again.wins, again.nights) != (other.wins, other.nights)


def test_a_shared_win_counts_once():
    balance = run(CLASSIC, 12, 40, clans_share_win=True)
    assert balance.wins["shared"] > 0
    assert sum(balance.wins.values()) == 40


def test_a_stalled_game_is_a_draw(monkeypatch):
    monkeypatch.setattr(game, "NIGHT_LIMIT", 1)
    balance = run(CLASSIC, 24, 3)
    assert (balance.stalled, balance.wins["draw"]) == (3, 3)


def test_progress_is_told_of_each_game():
    ticks = []
    run(NO_PM, 4, 5, progress=lambda: ticks.append(None))
    assert len(ticks) == 5


def test_the_statistics():
    balance = Balance(1.0, {"town": 50, "mafia": 50, "draw": 0}, tuple(range(1, 101)), 0)
    assert balance.interval("town") == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert balance.interval("draw") == pytest.approx((0, 0.0370), abs=1e-4)
    assert (balance.nights_mean, balance.nights_median) == (50.5, 50.5)
    assert (balance.nights_p5, balance.nights_p95) == (5, 95)
