"""What `gmd check` tells a host of his cast and rules: what the rule text advises against, and the draws."""

from collections.abc import Iterator, Sequence

from gmd.bots.simulate import DRAW, simulate
from gmd.config import Config
from gmd.rules.advice import doubled
from gmd.rules.table import Card

SEATS_SIMULATED = 4_000  # in all the games together, which keeps this to about a second
MOST_GAMES = 200
NOTABLE_DRAWS = 0.05

ADVICE = "It can be played, but the rules advise against it."
DOUBTS = {
    "more_than_two_clans": "more than two clans",
    "mafia_over_a_quarter": "the mafia are more than a quarter of the table",
    "maniac_at_small_table": "a maniac with fewer than 15 players",
    "commissar_with_detective": "both a commissar and a detective",
}


def cast_notes(config: Config, cards: Sequence[Card]) -> Iterator[tuple[str, str]]:
    """Each note with its hint."""
    ruleset = config.ruleset
    for card, count in doubled(cards, ruleset.roles).items():
        yield (
            f'cast: {count} players are "{card}", where the rules have {ruleset.roles[card.role].most}',
            ADVICE,
        )
    for doubt in ruleset.cast_doubts(cards):
        if doubt != "doubled_roles":
            yield f"cast: {DOUBTS.get(doubt) or doubt.replace('_', ' ')}", ADVICE


def draw_rate(config: Config, cards: Sequence[Card]) -> tuple[str, str]:
    """A line on how often bots draw with this cast and these rules, and a hint if that is often."""
    games = min(MOST_GAMES, SEATS_SIMULATED // len(cards))
    balance = simulate(config.ruleset, cards, config.options, games, "check")
    text = f"draws: {balance.rate(DRAW):.0%} of {games} bot games with this set-up end in a draw"
    if balance.rate(DRAW) < NOTABLE_DRAWS:
        return text, ""
    ends_in_duels = getattr(config.options, "last_duel", None) == "play"
    remedy = (
        'last_duel = "mafia" or "town" under [rules] gives such games a winner. ' if ends_in_duels else ""
    )
    return text, f"The last players kill one another. {remedy}`gmd simulate -c CONFIG` tells more."
