"""A made-up club whose members' skill is known.

`python -m tests.club.planted` prints the figures of docs/club.md.
"""

import math
from collections import Counter
from dataclasses import dataclass
from random import Random
from statistics import correlation, mean, stdev

from gmd.club.rating import RatedTeam, Ratings

TEAMS = (("town", 17), ("mafia", 3), ("mafia", 3), ("alone", 1))
EVEN_SHARES = {"town": 0.15, "mafia": 0.4, "alone": 0.05}  # of the wins, for each team of equal players
SKILL_WEIGHT = 0.25  # log-odds that one player adds, for each standard deviation of his skill


def odds_of(side, team, skills):
    return EVEN_SHARES[side] * math.exp(SKILL_WEIGHT * sum(skills[member] for member in team))


def likeliest_skills(games, members, rounds=15):
    """What one can tell from these results who knows the very formula that made them."""
    skills = [0.0] * members
    for _ in range(rounds):  # half steps of Newton's method, on the log of the posterior
        slopes, curvatures = [-skill for skill in skills], [1.0] * members
        for teams in games:
            odds = [odds_of(team.side, team.members, skills) for team in teams]
            for team, own in zip(teams, odds, strict=True):
                chance = own / sum(odds)
                for member in team.members:
                    slopes[member] += SKILL_WEIGHT * (team.won - chance)
                    curvatures[member] += SKILL_WEIGHT**2 * chance * (1 - chance)
        skills = [
            s + slope / curvature / 2 for s, slope, curvature in zip(skills, slopes, curvatures, strict=True)
        ]
        skills = [skill - mean(skills) for skill in skills]
    return skills


def games_of(skills, count, rng, *, pinned=0):
    """Lists of teams. The first `pinned` members are of the mafia whenever they play."""
    for _ in range(count):
        seated = rng.sample(range(len(skills)), sum(size for _, size in TEAMS))
        favourites = [member for member in seated if member < pinned][:6]
        others = [member for member in seated if member not in favourites]
        mafia = rng.sample([*favourites, *others[: 6 - len(favourites)]], 6)
        rest = others[6 - len(favourites) :]
        teams = list(
            zip((side for side, _ in TEAMS), (rest[:17], mafia[:3], mafia[3:], rest[17:]), strict=True)
        )
        (winner,) = rng.choices(range(len(teams)), [odds_of(side, team, skills) for side, team in teams])
        yield [RatedTeam(side, tuple(team), place == winner) for place, (side, team) in enumerate(teams)]


def ranks(values):
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


@dataclass
class Trial:
    skills: list
    ratings: list
    win_rates: list
    games: list

    def recovered(self, estimates):
        """Spearman's correlation with the planted skill."""
        return correlation(ranks(self.skills), ranks(estimates))

    def lead(self, estimates, pinned):
        """Of the pinned members over the others, in standard deviations of the estimate."""
        return (mean(estimates[:pinned]) - mean(estimates[pinned:])) / stdev(estimates)


def trial(seed, games, *, members=40, pinned=0):
    """The pinned members' skill is 0, which is the others' mean."""
    rng, ratings, played, won = Random(seed), Ratings(), Counter(), Counter()
    drawn = [rng.gauss(0, 1) for _ in range(members - pinned)]
    skills = [0.0] * pinned + [skill - mean(drawn) for skill in drawn]
    results = list(games_of(skills, games, rng, pinned=pinned))
    for teams in results:
        ratings.take("classic", "usual", teams)
        for team in teams:
            played.update(team.members)
            won.update(team.members * team.won)
    everyone = range(members)
    win_rates = [won[m] / max(played[m], 1) for m in everyone]
    return Trial(skills, [ratings.of(m) for m in everyone], win_rates, results)


def _spread(values):
    return f"{mean(values):5.2f} ± {stdev(values):.2f}"


if __name__ == "__main__":
    print("games  rating       win rate     the formula known")
    for games in (12, 50, 200, 500):
        trials = [trial(seed, games) for seed in range(20)]
        print(
            f"{games:5}",
            _spread([t.recovered(t.ratings) for t in trials]),
            _spread([t.recovered(t.win_rates) for t in trials]),
            _spread([t.recovered(likeliest_skills(t.games, len(t.skills))) for t in trials]),
        )
    trials = [trial(seed, 200, pinned=4) for seed in range(20)]
    print("the lead of four average members who are always of the mafia, after 200 games")
    print(
        "     ",
        _spread([t.lead(t.ratings, 4) for t in trials]),
        _spread([t.lead(t.win_rates, 4) for t in trials]),
    )
