import json
import sys
from argparse import Namespace

from gmd.cases import play, read_cases
from gmd.letters.masthead import Masthead
from gmd.letters.press import press_for


def judge(arguments: Namespace) -> int:
    cases = read_cases(arguments.file)
    played = [play(case, arguments.seed) for case in cases]
    if arguments.json:
        for case in played:
            print(json.dumps(case.summary(), ensure_ascii=False))
    elif not arguments.check:
        presses = (press_for(Masthead("", case.cast.ruleset.name, arguments.language)) for case in cases)
        print(
            *(press.text("judge", case=case) for press, case in zip(presses, played, strict=True)), sep="\n\n"
        )
    if not arguments.check:
        return 0
    report = sys.stderr if arguments.json else sys.stdout
    failed = [case for case in played if case.differences()]
    for case in failed:
        print(f"{case.name}:", *case.differences(), sep="\n  ", file=report)
    print(f"{len(played) - len(failed)} passed, {len(failed)} failed", file=report)
    return int(bool(failed))
