import sys
from argparse import Namespace

from gmd.base.clock import system_clock
from gmd.base.errors import GmdError
from gmd.base.language import tr
from gmd.cli.status import terminal_renderer
from gmd.config import load_config
from gmd.config.sequel import of_the_current_game
from gmd.letters.renderer import Note
from gmd.tools import restore as tool


def restore(arguments: Namespace) -> int:
    config = load_config(arguments.config)
    renderer = terminal_renderer(config)

    def agree(plan: list[Note]) -> bool:
        print(renderer.text("terminal", notes=plan), end="\n\n")
        if arguments.yes or not sys.stdin.isatty():
            return bool(arguments.yes)
        print(tr("[y/N] "), end="", flush=True)
        return sys.stdin.readline().strip().lower() in ("y", "yes", "д", "да")

    if (report := tool.restore(config, system_clock, agree, arguments.source)) is None:
        raise GmdError(tr("nothing is changed; to restore, run `gmd restore --yes`"))
    print(terminal_renderer(of_the_current_game(config)).text("terminal", notes=report))
    return 0
