"""The vote in a forum thread (N15 to N18), and an open vote as everybody sees it."""

from dataclasses import replace

from gmd.rules import host_acts, voting
from gmd.rules.acts import Fault, ThreadVote
from gmd.rules.events import ALL, Event, Tallied
from gmd.rules.no_pm import orders
from gmd.rules.no_pm.events import VoteSpoilt
from gmd.rules.no_pm.roles import Verb
from gmd.rules.no_pm.state import State
from gmd.rules.orders import Order
from gmd.rules.ruleset import Outcome


def with_vote(state: State, vote: ThreadVote) -> State:
    """The post of one who has no vote changes nothing. A dead player's bad post only takes his vote back."""
    voter, target, fault, today = vote.voter, vote.target, vote.fault, state.today
    if Verb.VOTE not in orders.verbs(state, voter):
        return state
    alive = state.players[voter].alive
    if target in today.removed:
        target = None  # he has voted all the same (N11)
    elif target and (not state.players[target].alive or target in state.immune):
        fault = Fault.BARRED
    if fault:
        target = voter if alive and voter not in state.immune else None

    def listing(nicks: tuple[str, ...], listed: object) -> tuple[str, ...]:
        return state.seated({*nicks, voter} if listed and alive else {*nicks} - {voter})

    spoilt = {nick: why for nick, why in today.spoilt.items() if nick != voter}
    today = replace(
        today,
        voted=listing(today.voted, (vote.target or fault) and not target),
        miswritten=listing(today.miswritten, vote.warned),
        spoilt=spoilt | {voter: fault} if fault and target else spoilt,
    )
    return replace(state.filing(voter, Verb.VOTE, Order(Verb.VOTE, target, cancel=not target)), today=today)


def with_warnings(state: State) -> Outcome[State]:
    """N16: the day's warnings are given at the deadline, one to a player."""
    events: list[Event] = []
    for nick in state.today.miswritten:
        if state.players[nick].alive:
            warned = host_acts.warned(state, nick, "N16", publicly=True)
            state, events = warned.table, [*events, *warned.events]
    return Outcome(state, tuple(events))


def votes_cast(state: State) -> dict[str, str]:
    return {f.sender: f.order.target for f in state.orders if f.slot == Verb.VOTE and f.order.target}


def shown_votes(state: State, /, *, final: bool) -> tuple[Event, ...]:
    """As cast: leaving out the void votes would betray a penalised team or a dead Necromancer."""
    if not state.open_votes:
        return ()
    votes = votes_cast(state)
    spoilt = [
        VoteSpoilt(nick, state.today.spoilt[nick], ruling="N16", audience=ALL)
        for nick in state.seated(state.today.spoilt)
        if votes.get(nick) == nick
    ]
    silent = tuple(player.nick for player in state.living if player.nick not in votes)
    missed = tuple(nick for nick in silent if nick not in state.today.voted)
    own = {nick: nick for nick in missed if nick not in state.immune}
    tally = Tallied(
        voting.tally(state, votes),
        (),
        missed if state.forum_votes else silent,
        as_cast=True,
        final_rows=voting.tally(state, votes | own) if final else (),
        ruling="N13",
        audience=ALL,
    )
    return (tally, *spoilt)
