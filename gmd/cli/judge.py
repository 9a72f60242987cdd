import json
import sys
from argparse import Namespace

from gmd.base.language import tr
from gmd.cases import play, read_cases
from gmd.cases.model import PlayedCase
from gmd.letters.game_info import GameInfo
from gmd.letters.host_views import CaseDayView, CaseView, TableView, view_of
from gmd.letters.renderer import renderer_for
from gmd.setup import Setup


def judge(arguments: Namespace) -> int:
    cases = read_cases(arguments.file)
    played = [play(case, arguments.seed) for case in cases]
    if arguments.json:
        for case in played:
            print(json.dumps(case.summary(), ensure_ascii=False))
    elif not arguments.check:
        setup = Setup(cases[0].cast.ruleset, arguments.language)
        renderer = renderer_for(GameInfo("", setup.ruleset.name, setup.language, glossary=setup.glossary))
        print(*(renderer.text("judge", case=_view(case)) for case in played), sep="\n\n")
    if not arguments.check:
        return 0
    report = sys.stderr if arguments.json else sys.stdout
    failed = [case for case in played if case.differences()]
    for case in failed:
        print(f"{case.name}:", *case.differences(), sep="\n  ", file=report)
    print(
        tr("{passed} passed, {failed} failed", passed=len(played) - len(failed), failed=len(failed)),
        file=report,
    )
    return int(bool(failed))


def _view(case: PlayedCase) -> CaseView:
    days = (
        CaseDayView(view_of(TableView, day.dusk), view_of(TableView, day.morning), day.refused, day.events)
        for day in case.days
    )
    return CaseView(case.name, tuple(days))
