"""The end of the game (U10)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from gmd.rules.custom.definition import USUAL_WINS, Definitions, Win
from gmd.rules.custom.state import State
from gmd.rules.dawn import concluded
from gmd.rules.events import Event
from gmd.rules.ruleset import Outcome
from gmd.rules.table import TOWN, Player, Side, Team


def goal(roles: Definitions, player: Player) -> tuple[Win, bool]:
    """His win, and whether it ends the game. One who is not on his role's side has his side's."""
    role = roles[player.role]
    return (role.wins, role.ends_game) if player.side is role.side else (USUAL_WINS[player.side], True)


def is_threat(roles: Definitions, player: Player) -> bool:
    """Of the mafia, or a lone killer: one who wins only over the others."""
    return player.side is not Side.TOWN and goal(roles, player)[0] in USUAL_WINS.values()


def judged(roles: Definitions, state: State, log: Sequence[Event]) -> Outcome[State]:
    living = state.living
    sizes = Counter([player.team for player in living])
    threats = {player.team for player in living if is_threat(roles, player)}
    if len(threats) > 1 and not state.won:  # as on most nights: no side can win while two threats live
        return Outcome(state, tuple(log))
    goals = {(player.team, *goal(roles, player)) for player in state.players.values()}
    reached = {
        (team, ends) for team, win, ends in goals if team in state.won or _holds(win, team, sizes, threats)
    }
    won = {*state.won, *(team for team, _ in reached)}
    if threats and len(sizes) > 1 and not any(ends for _, ends in reached):
        return Outcome(replace(state, won=_listed(won)) if won else state, tuple(log))
    won |= {team for team, win, _ in goals if win is Win.SURVIVE and team in sizes}
    return concluded(state, log, _listed(won), "U10")


def _holds(win: Win, team: Team, sizes: Counter[Team], threats: set[Team]) -> bool:
    if not sizes or threats - {team}:
        return False
    match win:
        case Win.NO_THREAT:
            return team == TOWN or team in sizes
        case Win.PARITY:
            return 2 * sizes[team] >= sizes.total()
        case Win.LAST_ALIVE:  # those with a goal of their own stand in nobody's way
            return team in sizes and (team == TOWN or TOWN not in sizes)
    return False


def _listed(teams: set[Team]) -> tuple[Team, ...]:
    return tuple(sorted(teams, key=lambda team: (team.name, team.side)))
