"""The end of a classic game (C26, C28 and C29)."""

from collections import Counter
from collections.abc import Sequence

from gmd.rules.classic.state import State
from gmd.rules.dawn import concluded, duel_winners, teams_of
from gmd.rules.events import Event
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Side, Team


def _survivors(state: State) -> tuple[Team, ...] | None:
    teams = teams_of(state.living)
    sides = {team.side for team in teams}
    shared = (state.options.clans_share_win and sides == {Side.MAFIA}) or (
        state.options.maniac_wins_with_town and sides == {Side.TOWN, Side.ALONE}
    )
    return teams if len(teams) <= 1 or shared else None


def _at_parity(state: State) -> tuple[Team, ...] | None:
    if not state.options.mafia_wins_at_parity:
        return None
    count = Counter(player.side for player in state.living)
    clans = teams_of(player for player in state.living if player.clan)
    unrivalled = not count[Side.ALONE] and (len(clans) == 1 or state.options.clans_share_win)
    return clans if unrivalled and count[Side.MAFIA] >= count[Side.TOWN] else None


def _decided(state: State, log: Sequence[Event] = ()) -> tuple[tuple[Team, ...] | None, str]:
    """The winners, and the ruling that names them."""
    survivors = _survivors(state)
    if not survivors and (teams := duel_winners(state, log, state.options.last_duel)):
        return teams, "C29"
    if survivors is not None:
        return survivors, "C26"
    return _at_parity(state), "C28"


def winners(state: State) -> tuple[Team, ...] | None:
    return _decided(state)[0]


def judged(state: State, log: Sequence[Event]) -> Outcome[State]:
    return concluded(state, log, *_decided(state, log))
