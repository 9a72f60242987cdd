"""Warnings, autokills, penalties and post counts: the host judges, the program counts."""

from dataclasses import replace
from functools import reduce
from typing import Any

from gmd.rules import host_acts
from gmd.rules.acts import (
    AUTOKILL,
    Act,
    CloseVoting,
    CountPosts,
    CountVotes,
    Excuse,
    Loss,
    Penalise,
    Remove,
    Warn,
)
from gmd.rules.events import Event, only
from gmd.rules.no_pm import thread, victory
from gmd.rules.no_pm.events import Penalised
from gmd.rules.no_pm.roles import Verb
from gmd.rules.no_pm.state import Conduct, State
from gmd.rules.refusals import Reason, Refusal
from gmd.rules.ruleset import Outcome

FATAL_WARNINGS = 2


def short_count(state: State, day: Conduct, nick: str) -> int | None:
    """The player's posts on that day, if they were too few."""
    count = day.posts_of(nick)
    return count if count is not None and count < state.options.posts_per_day else None


def too_quiet(state: State, nick: str) -> bool:
    """Two short days running. An excuse for either will do, unless he wrote nothing at all."""
    counts = [short_count(state, day, nick) for day in (state.yesterday, state.today)]
    if None in counts or nick in state.immune:  # the revived could not post yesterday
        return False
    return counts == [0, 0] or nick not in state.yesterday.excused + state.today.excused


def intervene(state: State, act: Act) -> Outcome[State] | Refusal:
    if refusal := host_acts.objection(state, act):
        return refusal
    today, posts_due = state.today, state.options.posts_per_day
    match act:
        case Remove(nick) | Warn(nick) | Excuse(nick) if not state.players[nick].alive:
            return Refusal(Reason.TARGET_DEAD)
        case Remove(nick, cause):
            return _removed(state, nick, cause)
        case Warn(nick, automatic):
            warned = host_acts.warned(state, nick, "§5.2", publicly=not automatic)
            # An automatic warning may rest on a forged letter, so its autokill waits for the deadline.
            if automatic or warned.table.players[nick].warnings < FATAL_WARNINGS:
                return warned
            return _removed(warned.table, nick, AUTOKILL, *warned.events)
        case Penalise(nicks, loss):
            told = (Penalised(nick, loss, ruling="§5", audience=only(nick)) for nick in nicks)
            if loss is Loss.VOTES:
                return _noting(state, *told, voteless=state.seated(today.voteless + nicks))
            return _noting(state, *told, idle=state.seated(today.idle + nicks))
        case CloseVoting() if state.open_votes:
            return _noting(state, voting_closed=True)
        case CountPosts(counts, by_host=True) if posts_due:
            return _noting(state, posts_by_host={**today.posts_by_host, **counts})
        case CountPosts(counts) if posts_due:
            return _noting(state, posts=counts)
        case CountVotes(votes) if state.options.voting == "forum":
            return Outcome(reduce(thread.with_vote, votes, state))
        case Excuse(nick) if posts_due:
            return _noting(state, excused=state.seated((*today.excused, nick)))
    return Refusal(Reason.NOT_IN_RULES)


def _noting(state: State, *events: Event, **conduct: Any) -> Outcome[State]:
    return Outcome(replace(state, today=replace(state.today, **conduct)), events)


def _removed(state: State, nick: str, cause: str, *before: Event) -> Outcome[State]:
    voters = host_acts.voters_against(state, Verb.VOTE, nick)
    state = _noting(state, voted=state.seated(state.today.voted + voters)).table
    if state.options.voting == "forum":
        state = _noting(state, removed=state.seated((*state.today.removed, nick))).table
    outcome = host_acts.removed(state, nick, cause, "§5.1")
    death = victory.obituary(state, outcome.table.players[nick])
    return victory.judged(outcome.table, (*before, death, *outcome.events))
