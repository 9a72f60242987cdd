from argparse import Namespace

from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.cli.later_flags import with_later_flags
from gmd.demo.game import play_demo
from gmd.rules.catalog import ruleset_named
from gmd.rules.options import RulesError


def demo(arguments: Namespace) -> int:
    arguments = with_later_flags(arguments)
    forum = arguments.forum
    try:
        ruleset = ruleset_named(arguments.ruleset or ("no-pm" if forum else "classic"))
    except RulesError as error:
        raise UsageError(str(error)) from None
    if arguments.web:
        if arguments.games > 1:
            raise UsageError(tr("--web shows one game; leave out either it or --games"))
        from gmd.cli.web import host_a_demo

        return host_a_demo(arguments, ruleset.name)
    play_demo(
        arguments.out,
        ruleset=ruleset.name,
        language=arguments.language,
        players=arguments.players,
        seed=arguments.seed,
        theme=arguments.theme,
        on_a_forum=forum,
        games=arguments.games,
    )
    return 0
