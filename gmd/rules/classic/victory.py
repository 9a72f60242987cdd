"""The end of a classic game (C26)."""

from collections.abc import Sequence

from gmd.rules.classic.state import State
from gmd.rules.dawn import concluded
from gmd.rules.events import Event
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Side, Team


def winners(state: State) -> tuple[Team, ...] | None:
    teams = {player.team for player in state.living}
    sides = {team.side for team in teams}
    shared = (state.options.clans_share_win and sides == {Side.MAFIA}) or (
        state.options.maniac_wins_with_town and sides == {Side.TOWN, Side.ALONE}
    )
    return tuple(sorted(teams, key=lambda team: team.name)) if len(teams) <= 1 or shared else None


def judged(state: State, log: Sequence[Event]) -> Outcome[State]:
    return concluded(state, log, winners(state), "C26")
