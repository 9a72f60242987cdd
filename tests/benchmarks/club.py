"""`gmd club` on a large club."""

from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random
from statistics import median

from gmd.base.clock import system_clock
from gmd.club import games
from gmd.club.file import open_club
from gmd.club.results import Holder, Outcome, Result, Seat
from gmd.club.table import table_of
from gmd.rules.table import Side
from tests.benchmarks.mailbag import fill, game
from tests.benchmarks.measures import GMD, _in_turn, timed
from tests.benchmarks.rows import Row
from tests.club.planted import games_of

MEMBERS = 300


def fill_club(path, count, members=MEMBERS):
    """With made-up games of 24, each with a chronicle that packs to a usual 15 KB."""
    rng = Random(count)
    played = games_of([rng.gauss(0, 1) for _ in range(members)], count, rng)
    with open_club(path) as club:
        for number, teams in enumerate(played):
            seats = tuple(
                Seat(
                    Holder(f"Игрок {m}", f"m{m}@example.org"),
                    team.side,
                    team.side,
                    Side(team.side),
                    str(place),
                    team.won,
                    6,
                    5,
                    6,
                    2,
                )
                for place, team in enumerate(teams)
                for m in team.members
            )
            ended_at = datetime(2000, 1, 1, tzinfo=UTC) + timedelta(weeks=2 * number)
            result = Result(
                rng.randbytes(32).hex(), f"Игра {number}", ended_at, "classic", "usual", Outcome.WON, seats
            )
            games.put(club, games.Origin("made up", number, ""), result, rng.randbytes(15_000).hex())
        games.rate(club)


def _in_process(path):
    with open_club(path) as club:
        return median(timed(partial(table_of, club)) for _ in range(15))


def table_time():
    with game(24, clock=system_clock, embedded=True, holidays="RU", club="club.sqlite3") as club:
        fill_club(large := club.folder / "club.sqlite3", 500)
        fill_club(small := club.folder / "small.sqlite3", 50)
        fill(club, 48)
        club.daemon.tick()
        ours, status = _in_turn(*([*GMD, name, "-c", club.path] for name in ("club", "status")))
        yield Row("gmd club, 500 games and 300 members, ms", ours, 2 * status, status, "gmd status")
        tenth = _in_process(small)
        yield Row("its table without the start-up, ms", _in_process(large), 10 * tenth, tenth, "50 games")
