import json
from argparse import Namespace
from collections.abc import Mapping
from typing import Any

from tqdm import tqdm

from gmd.base.errors import UsageError
from gmd.base.language import current_language, tr, translatable
from gmd.bots import simulate as simulation
from gmd.cli.later_flags import with_later_flags
from gmd.rules.catalog import build_ruleset
from gmd.rules.deal import MAX_SEATS, cast_for
from gmd.rules.options import RulesError
from gmd.rules.ruleset import Ruleset

SIDES = (
    translatable("town"),
    translatable("mafia"),
    translatable("red"),
    translatable("black"),
    translatable("blue"),
    translatable("green"),
    translatable("white"),
    translatable("maniac"),
    translatable("seducer"),
    translatable("cult"),
    translatable("draw"),
)


def simulate(arguments: Namespace) -> int:
    arguments = with_later_flags(arguments)
    setup = arguments.setup
    try:
        if arguments.config:
            from gmd.config import load_config
            from gmd.config.sequel import of_the_current_game

            config = of_the_current_game(load_config(arguments.config))
            if arguments.ruleset not in (None, config.game.ruleset):
                raise UsageError(
                    tr(
                        "--ruleset {ruleset}: the config plays {played}",
                        ruleset=arguments.ruleset,
                        played=config.game.ruleset,
                    )
                )
            if setup:
                raise UsageError(tr("--setup: with a config, name the set-up there, under [rules]"))
            ruleset, options, seats = config.ruleset, config.options, arguments.players or config.seats
            listed, pins = config.cast, list(config.pins.values())
        else:
            rules = {"setup": setup} if setup else {}
            ruleset = build_ruleset(arguments.ruleset or ("custom" if rules else "classic"), rules)
            options, listed, pins = ruleset.options(rules), [], []
            seats = arguments.players or (ruleset.min_players if rules else 24)
        if seats > MAX_SEATS:
            raise UsageError(tr("--players: {most} at most", most=MAX_SEATS))
        cards = cast_for(ruleset, seats, listed, pins)
    except RulesError as error:
        raise UsageError(str(error)) from None
    with tqdm(total=arguments.games, unit=tr("game"), leave=False, disable=None) as bar:
        balance = simulation.simulate(ruleset, cards, options, arguments.games, arguments.seed, bar.update)
    if arguments.json:
        print(json.dumps(_facts(balance)))
    else:
        print(
            _table(
                balance,
                tr("{ruleset}, {seats} players", ruleset=ruleset.name, seats=seats),
                _side_names(ruleset),
            )
        )
    return 0


def _side_names(ruleset: Ruleset[Any]) -> dict[str, str]:
    """In English, a side is shown by its id."""
    language = current_language()
    own = {id_: role.name.said(language).lower() for id_, role in ruleset.definitions.items()}
    return (own if language != "en" else {}) | {side: tr(side) for side in SIDES}


def _facts(balance: simulation.Balance) -> dict[str, object]:
    return {
        "games": balance.games,
        "seconds": round(balance.seconds, 4),
        "wins": balance.wins,
        **({"goals": balance.goals} if balance.goals else {}),
        "intervals": {side: [round(end, 4) for end in balance.interval(side)] for side in balance.wins},
        "nights": {"mean": balance.nights_mean, "p5": balance.nights_p5, "p95": balance.nights_p95},
    }


def _table(balance: simulation.Balance, title: str, names: Mapping[str, str]) -> str:
    width = max(9, *(len(names.get(side, side)) for side in balance.wins | balance.goals))

    def row(side: str) -> str:
        low, high = balance.interval(side)
        span = tr("{low:.1%} to {high:.1%}", low=low, high=high)
        return f"{names.get(side, side):<{width}} {balance.rate(side):>6.1%}   {span}"

    lines = [
        tr(
            "{title}: {games} games in {seconds:.1f} s",
            title=title,
            games=balance.games,
            seconds=balance.seconds,
        ),
        "",
        tr("side").ljust(width) + tr("   wins   95% interval"),
        *map(row, balance.wins),
    ]
    if balance.goals:
        lines += ["", tr("Beside these, with a goal of their own:"), *map(row, balance.goals)]
    usual = tr("{least} to {most} in nine games of ten", least=balance.nights_p5, most=balance.nights_p95)
    caveat = tr("Bots do not argue, bluff or read tone: use this only to compare set-ups.")
    return "\n".join(
        [
            *lines,
            "",
            tr("Nights: {mean:.1f} on average, {usual}.", mean=balance.nights_mean, usual=usual),
            caveat,
        ]
    )
