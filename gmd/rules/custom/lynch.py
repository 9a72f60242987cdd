"""The day's vote (U2, U14)."""

from gmd.rules import voting
from gmd.rules.custom.definition import LYNCH, Trigger, Win
from gmd.rules.custom.effects import Vote
from gmd.rules.custom.events import GoalReached, VoteWeighed
from gmd.rules.custom.night_state import Night
from gmd.rules.events import ALL, Judged, Result, Row, Tallied, only
from gmd.rules.held_night import Pardoned


def lynch(night: Night) -> None:
    """The town sees the votes as they were cast, since their weights would give roles away."""
    state = night.state
    sent = {filed.sender: filed.order.target for filed in state.orders if filed.order.verb == LYNCH}
    cast = {voter: target for voter, target in sent.items() if target}
    silent = tuple(player.nick for player in state.living if player.nick not in sent)
    passed = state.seated(sent.keys() - cast.keys())
    night.log.append(Tallied(voting.tally(state, cast), passed, silent, ruling="U2", audience=ALL))

    against = _counted(night, cast)
    rows = tuple(Row(nick, tuple(against[nick])) for nick in state.seated(against))
    convicts = voting.convicts(rows, state.options.lynch_tie, night.lots, "U2", night.log) if rows else ()
    result = Result.CONVICTED if convicts else Result.TIE if rows else Result.NO_VOTES
    night.log.append(Judged(result, convicts, ruling="U2", audience=ALL))
    for nick in convicts:
        if nick in state.vote.protected or night.own_protection(nick, None, lambda it: it.against == "lynch"):
            night.log.append(Pardoned(nick, ruling="U14", audience=ALL))
        else:
            night.lynched += (nick,)
            night.dying[nick] = {LYNCH}
            night.killers[nick] = against[nick]
    _note_wins(night)


def _counted(night: Night, cast: dict[str, str]) -> dict[str, list[str]]:
    """The voters against each player, each as many times as his vote weighs."""
    follows = night.state.vote.follows
    against: dict[str, list[str]] = {}
    for voter in night.state.living:
        nick = voter.nick
        leader = follows[nick] if follows.get(nick) in cast else None
        if target := cast.get(leader or nick):
            weight = _weight(night, nick)
            if leader or weight != 1:
                night.log.append(VoteWeighed(nick, target, weight, leader, ruling="U14"))
            if weight:
                against.setdefault(target, []).extend([nick] * weight)
    return against


def _weight(night: Night, nick: str) -> int:
    if nick in night.state.vote.weights:
        return night.state.vote.weights[nick]
    for ability in night.usable(nick, Trigger.ALWAYS):
        if (vote := ability.effect(Vote)) and vote.weight is not None:
            return vote.weight
    return 1


def _note_wins(night: Night) -> None:
    lynched = [nick for nick in night.lynched if night.dies(nick)]
    markers = {marking.owner for marking in night.marks if marking.nick in lynched}
    for player in night.state.living:
        wins = night.roles[player.role].wins
        reached = (wins is Win.LYNCHED and player.nick in lynched) or (
            wins is Win.MARK_LYNCHED and player.nick in markers
        )
        # One who has been put in a team plays for the team.
        if reached and player.side is night.roles[player.role].side and player.team not in night.won:
            night.won.append(player.team)
            night.log.append(GoalReached(player.nick, ruling="U10", audience=only(player.nick)))
