"""The club's history as its readers see it. No view here holds an address."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from gmd.club import members
from gmd.club.file import ClubFile
from gmd.club.rating import START
from gmd.club.results import Outcome
from gmd.rules.table import Side


@dataclass(frozen=True, slots=True)
class Game:
    id: int
    seal: str
    name: str
    ended_at: datetime
    ruleset: str
    setup: str
    outcome: Outcome
    players: int
    winners: tuple[str, ...]  # sides


@dataclass(frozen=True, slots=True)
class Appearance:
    """A member in one game."""

    game: Game
    nick: str
    role: str
    role_name: str
    side: str
    won: bool
    nights: int
    survived: int
    votes: int
    hits: int
    missed: int
    rating: int  # after the game
    change: int


@dataclass(frozen=True, slots=True)
class Score:
    name: str
    games: int
    wins: int


@dataclass(frozen=True, slots=True)
class Record:
    id: int
    nick: str
    rating: int
    place: int  # shared by equal ratings
    members: int
    played: tuple[Appearance, ...]  # the oldest first

    @property
    def games(self) -> int:
        return len(self.played)

    @property
    def wins(self) -> int:
        return self.total("won")

    def total(self, count: str) -> int:
        return sum(getattr(appearance, count) for appearance in self.played)

    @property
    def by_side(self) -> list[Score]:
        scores = _scores((each.side, each.won) for each in self.played)
        return sorted(scores, key=lambda score: list(Side).index(Side(score.name)))

    @property
    def by_role(self) -> list[Score]:
        return self.by_role_named({})

    def by_role_named(self, names: Mapping[str, str]) -> list[Score]:
        """With a theme's names, by role id, in place of the stock ones."""
        return _scores((names.get(each.role, each.role_name), each.won) for each in self.played)

    @property
    def former_nicks(self) -> list[str]:
        return [nick for nick in dict.fromkeys(each.nick for each in self.played) if nick != self.nick]


@dataclass(frozen=True, slots=True)
class SetupRecord:
    ruleset: str
    name: str  # of a ready set-up
    cast: tuple[tuple[str, int], ...]  # the names of the roles in its last game, and how many of each
    players: int
    games: int
    wins: tuple[tuple[str, int], ...]  # by side
    undecided: int  # drawn or stopped


def games_of(club: ClubFile) -> list[Game]:
    """The oldest first."""
    query = """SELECT id, seal, name, ended_at, ruleset, setup, outcome, count(*),
        coalesce(group_concat(DISTINCT CASE WHEN won THEN side END), '')
        FROM game JOIN seat ON game = id GROUP BY id ORDER BY ended_at, seal"""
    return [
        Game(
            *(
                number,
                seal,
                name,
                datetime.fromisoformat(ended_at),
                ruleset,
                setup,
                Outcome(outcome),
                players,
            ),
            tuple(side for side in Side if side in winners.split(",")),
        )
        for number, seal, name, ended_at, ruleset, setup, outcome, players, winners in club.execute(query)
    ]


def count_games(club: ClubFile) -> int:
    return int(club.execute("SELECT count(*) FROM game").fetchone()[0])


def game_versions(club: ClubFile) -> list[tuple[str, str]]:
    """Each game's seal and version."""
    return club.execute("SELECT seal, version FROM game ORDER BY seal").fetchall()


def places(table: Sequence[members.Member]) -> list[int]:
    first: dict[int, int] = {}
    return [first.setdefault(member.rating, place) for place, member in enumerate(table, 1)]


def records_of(club: ClubFile) -> dict[int, Record]:
    """By member, the best first."""
    games = {game.id: game for game in games_of(club)}
    played: defaultdict[int, list[Appearance]] = defaultdict(list)
    query = """SELECT member, game, nick, role, role_name, side, won, nights, survived, votes, hits, missed,
        rating FROM seat JOIN game ON id = game ORDER BY ended_at, seal"""
    for member, game, *facts in club.execute(query):
        facts.append(facts[-1] - (played[member][-1].rating if played[member] else START))
        played[member].append(Appearance(games[game], *facts))
    table = members.table(club)
    return {
        member.id: Record(member.id, member.nick, member.rating, place, len(table), tuple(played[member.id]))
        for member, place in zip(table, places(table), strict=True)
    }


def setups_of(club: ClubFile) -> list[SetupRecord]:
    """The most played first."""
    grouped: defaultdict[tuple[str, str, int], list[Game]] = defaultdict(list)
    for game in games_of(club):
        grouped[game.ruleset, game.setup, game.players].append(game)
    cast = """SELECT role_name, side, count(*) FROM seat WHERE game = ?
        GROUP BY role_name, side ORDER BY side, 3, role_name"""
    found = []
    for (ruleset, setup, players), games in grouped.items():
        roles, wins = Counter[str](), Counter(side for game in games for side in game.winners)
        sides = set(wins)
        for role, side, count in club.execute(cast, (games[-1].id,)):
            roles[role] += count
            sides.add(side)
        by_side = tuple((side.value, wins[side]) for side in Side if side in sides)
        undecided = sum(game.outcome is not Outcome.WON for game in games)
        name = "" if "," in setup else setup
        found.append(
            SetupRecord(ruleset, name, tuple(roles.items()), players, len(games), by_side, undecided)
        )
    return sorted(found, key=lambda record: -record.games)


def _scores(results: Iterable[tuple[str, bool]]) -> list[Score]:
    games, wins = Counter[str](), Counter[str]()
    for name, won in results:
        games[name] += 1
        wins[name] += won
    return [Score(name, count, wins[name]) for name, count in games.most_common()]
