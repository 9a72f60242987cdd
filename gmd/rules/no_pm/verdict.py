"""The vote, and whose orders outlive it (N10 to N14)."""

from collections.abc import Collection
from dataclasses import dataclass, field

from gmd.rules import voting
from gmd.rules.events import ALL, Event, Judged, Result, Tallied, TeamOrderChosen, Thwarted, only
from gmd.rules.lots import Lots
from gmd.rules.no_pm import discipline, thread
from gmd.rules.no_pm.events import Autokilled, Obstacle, Offence, PostsShort, VoteMissed
from gmd.rules.no_pm.roles import (
    BOSS,
    ENDGAME,
    MAFIA,
    NECROMANCER,
    OFF_IN_ENDGAME,
    ROLE_VERBS,
    USUAL_FATAL_MISS,
    Cause,
    Verb,
)
from gmd.rules.no_pm.state import State
from gmd.rules.orders import Order
from gmd.rules.table import Filed


@dataclass
class DayVerdict:
    """What the day hands to the night. The steps below fill it in."""

    state: State
    lots: Lots
    log: list[Event] = field(default_factory=list)
    votes: dict[str, str] = field(default_factory=dict)
    missed: tuple[str, ...] = ()
    out: dict[str, Cause] = field(default_factory=dict)  # the autokilled and the convicted
    stood: dict[str, Order] = field(default_factory=dict)  # every role order, void or not
    orders: dict[str, Order] = field(default_factory=dict)  # those that go into the night
    team: dict[str, Filed] = field(default_factory=dict)  # by verb
    spared: Collection[str] = ()  # by the host; they stay in the game through every step (H2)


def take_votes(decided: DayVerdict) -> None:
    """N10: who has voted and who has not. A vote lost to a penalty is not a miss."""
    state = decided.state
    decided.votes = thread.votes_cast(state)
    excused = {*decided.votes, *state.today.voteless, *state.today.voted}
    decided.missed = tuple(player.nick for player in state.living if player.nick not in excused)
    limit = state.options.remove_after_missed
    decided.log += [VoteMissed(nick, limit, ruling="N10", audience=only(nick)) for nick in decided.missed]
    decided.log += thread.shown_votes(state, final=True)


def autokill(decided: DayVerdict) -> None:
    """N10, N11 and the discipline: autokills come first."""
    state = decided.state
    for player in state.living:
        nick = player.nick
        if (count := discipline.short_count(state, state.today, nick)) is not None:
            decided.log.append(
                PostsShort(nick, count, state.options.posts_per_day, ruling="§4.1", audience=only(nick))
            )
        if nick in decided.missed and state.on_last_miss(nick):
            usual = state.options.remove_after_missed == USUAL_FATAL_MISS
            offence, ruling = Offence.MISSES if usual else Offence.MISS_LIMIT, "N10"
        elif player.warnings >= discipline.FATAL_WARNINGS:
            offence, ruling = Offence.WARNINGS, "§5.1.4"
        elif discipline.too_quiet(state, nick):
            offence, ruling = Offence.POSTS, "§5.1.6"
        else:
            continue
        if nick not in decided.spared:
            decided.out[nick] = Cause.AUTOKILL
            decided.log.append(Autokilled(nick, offence, ruling=ruling, audience=only(nick)))


def convict(decided: DayVerdict) -> None:
    """N11 to N13."""
    state = decided.state
    dead_vote = any(player.role == NECROMANCER for player in state.living)
    cast = decided.votes | {nick: nick for nick in decided.missed if nick not in state.immune}
    counted = {
        voter: target
        for voter, target in cast.items()
        if voter not in decided.out
        and target not in decided.out
        and voter not in state.today.voteless
        and (dead_vote or state.players[voter].alive)
    }
    rows = voting.tally(state, counted)
    decided.log.append(Tallied(rows, (), decided.missed, ruling="N13"))
    convicts = (
        voting.convicts(rows, state.options.lynch_tie, decided.lots, "N13", decided.log) if rows else ()
    )
    result = Result.CONVICTED if convicts else Result.TIE if rows else Result.NO_VOTES
    decided.log.append(Judged(result, state.seated(convicts), ruling="N13", audience=ALL))
    decided.out |= {nick: Cause.VOTE for nick in convicts if nick not in decided.spared}


def _voided(decided: DayVerdict, sender: str, verb: str, *, for_team: bool) -> tuple[Obstacle, str] | None:
    state = decided.state
    if decided.out.get(sender) is Cause.AUTOKILL:
        return Obstacle.ACTOR_OUT, "N11"
    if sender in state.today.idle:
        return Obstacle.PENALTY, "§5"
    if sender in decided.missed and not (for_team and state.players[sender].role == BOSS):
        return Obstacle.NO_VOTE, "N14" if for_team else "N10"
    if sender in decided.out and not for_team and verb != Verb.TAKE:
        return Obstacle.ACTOR_OUT, "N13"
    if verb in OFF_IN_ENDGAME and len(state.living) <= ENDGAME:
        return Obstacle.ENDGAME, "N6"  # accepted before a removal shrank the table
    return None


def sift_orders(decided: DayVerdict) -> None:
    """N10, N13 and N14: drop the void orders; of the team's, the last one left stands."""
    for filed in decided.state.orders:
        sender, order = filed.sender, filed.order
        if filed.slot == Verb.VOTE:
            continue
        for_team = order.verb not in ROLE_VERBS.get(decided.state.players[sender].role, ())
        if order.target and not for_team:
            decided.stood[sender] = order
        if voided := _voided(decided, sender, order.verb, for_team=for_team):
            if order.target:
                decided.log.append(Thwarted(sender, order.verb, order.target, voided[0], ruling=voided[1]))
        elif for_team:
            decided.team[order.verb] = filed
        elif order.target:
            decided.orders[sender] = order
    decided.log += [TeamOrderChosen(MAFIA, f.sender, f.order, ruling="N14") for f in decided.team.values()]
