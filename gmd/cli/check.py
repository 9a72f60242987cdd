from argparse import Namespace

from gmd.base.clock import system_clock
from gmd.base.language import tr
from gmd.config import load_config
from gmd.config.sequel import of_the_current_game
from gmd.tools.check import Mark, check_up


def check(arguments: Namespace) -> int:
    failed = False
    for finding in check_up(of_the_current_game(load_config(arguments.config)), system_clock):
        print(f"{finding.mark.label} {finding.text}", flush=True)
        if finding.hint:
            print(" " * len(finding.mark.label), finding.hint)
        failed |= finding.mark is Mark.FAIL
    print(tr("Mend the above and check again.") if failed else tr("Ready. Start the game with `gmd run`."))
    return int(failed)
