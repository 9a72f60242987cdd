from argparse import Namespace

from gmd.base.clock import system_clock
from gmd.config import load_config
from gmd.tools.check import Mark, check_up


def check(arguments: Namespace) -> int:
    failed = False
    for finding in check_up(load_config(arguments.config), system_clock):
        print(f"{finding.mark:<5} {finding.text}", flush=True)
        if finding.hint:
            print(f"      {finding.hint}")
        failed |= finding.mark is Mark.FAIL
    print("Mend the above and check again." if failed else "Ready. Start the game with `gmd run`.")
    return int(failed)
