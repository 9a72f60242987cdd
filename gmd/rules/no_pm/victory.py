"""What the town learns of a death, and the end of a no-PM game (N30 and N31)."""

from collections import Counter
from collections.abc import Sequence

from gmd.rules.dawn import concluded, duel_winners
from gmd.rules.events import ALL, Died, Event
from gmd.rules.no_pm.roles import DETECTIVE, ENDGAME, MAFIA
from gmd.rules.no_pm.state import State
from gmd.rules.ruleset import Outcome
from gmd.rules.table import TOWN, Player, Side, Team


def obituary(state: State, dead: Player, ruling: str = "§2.1") -> Died:
    options = state.options
    town_hidden = options.extra_strike or state.necromancer_dealt or options.reveal_on_death == "side"
    role = None if town_hidden and dead.side is Side.TOWN else dead.role
    return Died(dead.nick, dead.causes, role, dead.side, ruling=ruling, audience=ALL)


def winners(state: State) -> tuple[Team, ...] | None:
    living = state.living
    if len(living) <= 1:
        return tuple(player.team for player in living)
    count = Counter(player.side for player in living)
    if count[Side.ALONE]:
        return None
    if not count[Side.MAFIA]:
        return (TOWN,)
    detective_fights_on = len(living) > ENDGAME and any(player.role == DETECTIVE for player in living)
    lead = count[Side.MAFIA] - count[Side.TOWN]
    parity_wins = state.options.mafia_wins_at_parity and not detective_fights_on
    return (Team(Side.MAFIA, MAFIA),) if lead > 0 or (lead == 0 and parity_wins) else None


def judged(state: State, log: Sequence[Event]) -> Outcome[State]:
    if duel := duel_winners(state, log, state.options.last_duel):
        return concluded(state, log, duel, "N31")
    return concluded(state, log, winners(state), "N30")
