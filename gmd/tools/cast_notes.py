"""What `gmd check` tells a host of his cast and rules: what the rule text advises against, and the draws."""

from collections.abc import Iterator, Sequence

from gmd.base.language import tr, translatable
from gmd.bots.simulate import DRAW, simulate
from gmd.config import Config
from gmd.rules.advice import doubled
from gmd.rules.no_pm.deal import MANIAC_FROM, NECROMANCER_FROM
from gmd.rules.table import Card

SEATS_SIMULATED = 4_000  # in all the games together, which keeps this to about a second
MOST_GAMES = 200
NOTABLE_DRAWS = 0.05

ADVICE = translatable("It can be played, but the rules advise against it.")
DOUBTS = {
    "more_than_two_clans": translatable("more than two clans"),
    "mafia_over_a_quarter": translatable("the mafia are more than a quarter of the table"),
    "maniac_at_small_table": translatable("a maniac with fewer than {maniac} players"),
    "commissar_with_detective": translatable("both a commissar and a detective"),
    "necromancer_at_small_table": translatable("a necromancer with fewer than {necromancer} players"),
    "detective_without_boss": translatable("a detective with no boss"),
}


def cast_notes(config: Config, cards: Sequence[Card]) -> Iterator[tuple[str, str]]:
    """Each note with its hint."""
    ruleset = config.ruleset
    for card, count in doubled(cards, ruleset.roles).items():
        yield (
            tr(
                'cast: {count} players are "{card}", where the rules have {most}',
                count=count,
                card=card,
                most=ruleset.roles[card.role].most,
            ),
            tr(ADVICE),
        )
    for doubt in ruleset.cast_doubts(cards):
        if doubt != "doubled_roles":
            text = DOUBTS.get(doubt) or doubt.replace("_", " ")
            told = tr(text, maniac=MANIAC_FROM, necromancer=NECROMANCER_FROM)
            yield tr("cast: {doubt}", doubt=told), tr(ADVICE)


def draw_rate(config: Config, cards: Sequence[Card]) -> tuple[str, str]:
    """A line on how often bots draw with this cast and these rules, and a hint if that is often."""
    games = min(MOST_GAMES, SEATS_SIMULATED // len(cards))
    balance = simulate(config.ruleset, cards, config.options, games, "check")
    text = tr(
        "draws: {rate:.0%} of {games} bot games with this set-up end in a draw",
        rate=balance.rate(DRAW),
        games=games,
    )
    if balance.rate(DRAW) < NOTABLE_DRAWS:
        return text, ""
    ends_in_duels = getattr(config.options, "last_duel", None) == "play"
    remedy = (
        tr('last_duel = "mafia" or "town" under [rules] gives such games a winner. ') if ends_in_duels else ""
    )
    return text, tr(
        "The last players kill one another. {remedy}`gmd simulate -c CONFIG` tells more.", remedy=remedy
    )
