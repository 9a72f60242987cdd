import json
import sys
from argparse import Namespace

from gmd.cases import play, read_cases
from gmd.letters.game_info import GameInfo
from gmd.letters.renderer import renderer_for


def judge(arguments: Namespace) -> int:
    cases = read_cases(arguments.file)
    played = [play(case, arguments.seed) for case in cases]
    if arguments.json:
        for case in played:
            print(json.dumps(case.summary(), ensure_ascii=False))
    elif not arguments.check:
        presses = (renderer_for(GameInfo("", case.cast.ruleset.name, arguments.language)) for case in cases)
        print(
            *(renderer.text("judge", case=case) for renderer, case in zip(presses, played, strict=True)),
            sep="\n\n",
        )
    if not arguments.check:
        return 0
    report = sys.stderr if arguments.json else sys.stdout
    failed = [case for case in played if case.differences()]
    for case in failed:
        print(f"{case.name}:", *case.differences(), sep="\n  ", file=report)
    print(f"{len(played) - len(failed)} passed, {len(failed)} failed", file=report)
    return int(bool(failed))
