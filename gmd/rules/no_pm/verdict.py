"""The vote, and whose orders outlive it (N10 to N14)."""

from dataclasses import dataclass, field

from gmd.rules import voting
from gmd.rules.events import ALL, Event, Judged, Result, Tallied, TeamOrderChosen, Thwarted, only
from gmd.rules.lots import Lots
from gmd.rules.no_pm import discipline
from gmd.rules.no_pm.events import Autokilled, Obstacle, Offence, PostsShort, VoteMissed
from gmd.rules.no_pm.roles import BOSS, ENDGAME, MAFIA, NECROMANCER, OFF_IN_ENDGAME, ROLE_VERBS, Cause, Verb
from gmd.rules.no_pm.state import State
from gmd.rules.orders import Order
from gmd.rules.table import Filed


@dataclass
class Court:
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


def take_votes(court: Court) -> None:
    """N10: who has voted and who has not. A vote lost to a penalty is not a miss."""
    state = court.state
    for filed in state.orders:
        if filed.slot == Verb.VOTE and filed.order.target:
            court.votes[filed.sender] = filed.order.target
    excused = {*court.votes, *state.today.voteless, *state.today.voted}
    court.missed = tuple(player.nick for player in state.living if player.nick not in excused)
    court.log += [VoteMissed(nick, ruling="N10", audience=only(nick)) for nick in court.missed]
    if state.open_votes:
        # As cast: leaving out the void votes would betray a penalised team or a dead Necromancer.
        silent = tuple(player.nick for player in state.living if player.nick not in court.votes)
        court.log.append(Tallied(voting.tally(state, court.votes), (), silent, ruling="N13", audience=ALL))


def autokill(court: Court) -> None:
    """N10, N11 and the discipline: autokills come first."""
    state = court.state
    for player in state.living:
        nick = player.nick
        if (count := discipline.short_count(state, state.today, nick)) is not None:
            court.log.append(
                PostsShort(nick, count, state.options.posts_per_day, ruling="§4.1", audience=only(nick))
            )
        if nick in court.missed and nick in state.missed:
            offence, ruling = Offence.MISSES, "N10"
        elif player.warnings >= discipline.FATAL_WARNINGS:
            offence, ruling = Offence.WARNINGS, "§5.1.4"
        elif discipline.too_quiet(state, nick):
            offence, ruling = Offence.POSTS, "§5.1.6"
        else:
            continue
        court.out[nick] = Cause.AUTOKILL
        court.log.append(Autokilled(nick, offence, ruling=ruling, audience=only(nick)))


def convict(court: Court) -> None:
    """N11 to N13."""
    state = court.state
    dead_vote = any(player.role == NECROMANCER for player in state.living)
    cast = court.votes | {nick: nick for nick in court.missed if nick not in state.immune}
    counted = {
        voter: target
        for voter, target in cast.items()
        if voter not in court.out
        and target not in court.out
        and voter not in state.today.voteless
        and (dead_vote or state.players[voter].alive)
    }
    rows = voting.tally(state, counted)
    court.log.append(Tallied(rows, (), court.missed, ruling="N13"))
    convicts = voting.convicts(rows, state.options.lynch_tie, court.lots, "N13", court.log) if rows else ()
    result = Result.CONVICTED if convicts else Result.TIE if rows else Result.NO_VOTES
    court.log.append(Judged(result, state.seated(convicts), ruling="N13", audience=ALL))
    court.out |= dict.fromkeys(convicts, Cause.VOTE)


def _voided(court: Court, sender: str, verb: str, *, for_team: bool) -> tuple[Obstacle, str] | None:
    state = court.state
    if court.out.get(sender) is Cause.AUTOKILL:
        return Obstacle.ACTOR_OUT, "N11"
    if sender in state.today.idle:
        return Obstacle.PENALTY, "§5"
    if sender in court.missed and not (for_team and state.players[sender].role == BOSS):
        return Obstacle.NO_VOTE, "N14" if for_team else "N10"
    if sender in court.out and not for_team and verb != Verb.TAKE:
        return Obstacle.ACTOR_OUT, "N13"
    if verb in OFF_IN_ENDGAME and len(state.living) <= ENDGAME:
        return Obstacle.ENDGAME, "N6"  # accepted before a removal shrank the table
    return None


def sift_orders(court: Court) -> None:
    """N10, N13 and N14: drop the void orders; of the team's, the last one left stands."""
    for filed in court.state.orders:
        sender, order = filed.sender, filed.order
        if filed.slot == Verb.VOTE:
            continue
        for_team = order.verb not in ROLE_VERBS[court.state.players[sender].role]
        if order.target and not for_team:
            court.stood[sender] = order
        if voided := _voided(court, sender, order.verb, for_team=for_team):
            if order.target:
                court.log.append(Thwarted(sender, order.verb, order.target, voided[0], ruling=voided[1]))
        elif for_team:
            court.team[order.verb] = filed
        elif order.target:
            court.orders[sender] = order
    court.log += [TeamOrderChosen(MAFIA, f.sender, f.order, ruling="N14") for f in court.team.values()]
