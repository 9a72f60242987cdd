import json
from argparse import Namespace

from tqdm import tqdm

from gmd.base.errors import UsageError
from gmd.bots import simulate as simulation
from gmd.rules.catalog import build_ruleset
from gmd.rules.deal import MAX_SEATS, cast_for
from gmd.rules.options import RulesError


def simulate(arguments: Namespace) -> int:
    setup = arguments.setup
    try:
        if arguments.config:
            from gmd.config import load_config

            config = load_config(arguments.config)
            if arguments.ruleset not in (None, config.game.ruleset):
                raise UsageError(f"--ruleset {arguments.ruleset}: the config plays {config.game.ruleset}")
            if setup:
                raise UsageError("--setup: with a config, name the set-up there, under [rules]")
            ruleset, options, seats = config.ruleset, config.options, arguments.players or config.seats
            listed, pins = config.cast, list(config.pins.values())
        else:
            rules = {"setup": setup} if setup else {}
            ruleset = build_ruleset(arguments.ruleset or ("custom" if rules else "classic"), rules)
            options, listed, pins = ruleset.options(rules), [], []
            seats = arguments.players or (ruleset.min_players if rules else 24)
        if seats > MAX_SEATS:
            raise UsageError(f"--players: {MAX_SEATS} at most")
        cards = cast_for(ruleset, seats, listed, pins)
    except RulesError as error:
        raise UsageError(str(error)) from None
    with tqdm(total=arguments.games, unit="game", leave=False, disable=None) as bar:
        balance = simulation.simulate(ruleset, cards, options, arguments.games, arguments.seed, bar.update)
    print(
        json.dumps(_facts(balance)) if arguments.json else _table(balance, f"{ruleset.name}, {seats} players")
    )
    return 0


def _facts(balance: simulation.Balance) -> dict[str, object]:
    return {
        "games": balance.games,
        "seconds": round(balance.seconds, 4),
        "wins": balance.wins,
        **({"goals": balance.goals} if balance.goals else {}),
        "intervals": {side: [round(end, 4) for end in balance.interval(side)] for side in balance.wins},
        "nights": {"mean": balance.nights_mean, "p5": balance.nights_p5, "p95": balance.nights_p95},
    }


def _table(balance: simulation.Balance, title: str) -> str:
    width = max(9, *map(len, balance.wins | balance.goals))

    def row(side: str) -> str:
        low, high = balance.interval(side)
        return f"{side:<{width}} {balance.rate(side):>6.1%}   {low:.1%} to {high:.1%}"

    lines = [
        f"{title}: {balance.games} games in {balance.seconds:.1f} s",
        "",
        f"{'side':<{width}}   wins   95% interval",
        *map(row, balance.wins),
    ]
    if balance.goals:
        lines += ["", "Beside these, with a goal of their own:", *map(row, balance.goals)]
    usual = f"{balance.nights_p5} to {balance.nights_p95} in nine games of ten"
    caveat = "Bots do not argue, bluff or read tone: use this only to compare set-ups."
    return "\n".join([*lines, "", f"Nights: {balance.nights_mean:.1f} on average, {usual}.", caveat])
