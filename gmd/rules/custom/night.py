"""A night of defined roles, step by step."""

from collections.abc import Collection
from dataclasses import replace

from gmd.rules.custom import actions, investigations, ordering, triggers, victory
from gmd.rules.custom.definition import Definitions
from gmd.rules.custom.effects import Observe
from gmd.rules.custom.events import UNTOLD_CAUSE, Became, Joined, ResultLost, Silenced
from gmd.rules.custom.lynch import lynch
from gmd.rules.custom.night_state import Night
from gmd.rules.custom.state import State, VoteChanges
from gmd.rules.events import ALL, Audience, CheckFailed, Died, Revived, Scope, only
from gmd.rules.held_night import LeftClan
from gmd.rules.lots import Lots
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Player, Side


def resolve(roles: Definitions, state: State, lots: Lots, spared: Collection[str] = ()) -> Outcome[State]:
    night = Night.falling(roles, state, lots, spared)
    for step in (lynch, triggers.open_night, _act, _give_results, _announce_conversions, _bury, _revive):
        step(night)
    return victory.judged(roles, _morning(night), night.log)


def _act(night: Night) -> None:
    """A death sets its triggers off only when all else is done, so that no kill undoes an action (U5)."""
    stages = ordering.stages(night.state.options)
    triggers.react_to_deaths(night)
    while night.pending:
        action = ordering.next_action(night, stages)
        night.pending.remove(action)
        actions.carry_out(night, action)
        if not night.pending:
            triggers.react_to_deaths(night)


def _give_results(night: Night) -> None:
    """U9."""
    for action in night.observers:
        if observe := action.ability.effect(Observe):
            night.results.append((action.actor, investigations.observe(night, action, observe)))
    for nick, result in night.results:
        if night.state.options.results_to_the_dead or not night.dies(nick):
            night.log.append(result)
        elif not isinstance(result, CheckFailed):
            night.log.append(ResultLost(nick, ruling="U9"))


def _announce_conversions(night: Night) -> None:
    """U17: one who dies tonight dies as what he was."""
    for nick in night.state.seated(night.converted):
        old, new = night.state.players[nick], night.players[nick]
        if night.dies(nick):
            night.players[nick] = old
        elif (new.role, new.side, new.clan) != (old.role, old.side, old.clan):
            night.log.append(Became(nick, new.role, new.side, new.clan, ruling="U17", audience=only(nick)))
            if new.clan:
                night.log.append(
                    Joined(nick, new.role, new.clan, ruling="U17", audience=Audience(Scope.CLAN, new.clan))
                )
            if old.clan and old.clan != new.clan:
                night.log.append(
                    LeftClan(nick, old.clan, ruling="U17", audience=Audience(Scope.CLAN, old.clan))
                )


def _bury(night: Night) -> None:
    for nick in night.state.seated(night.dying):
        concealed = any(disguise.conceal for disguise in investigations.disguises(night, nick))
        night.players[nick] = dead = replace(night.players[nick], causes=tuple(sorted(night.dying[nick])))
        night.log.append(obituary(night.roles, night.state, dead, "U8", concealed=concealed))


def obituary(roles: Definitions, state: State, dead: Player, ruling: str, *, concealed: bool = False) -> Died:
    """Where roles stay hidden, so do the causes that are named after roles."""
    reveal = "nothing" if concealed else state.options.reveal_on_death
    team = dead.clan if dead.side is Side.MAFIA else None
    if reveal == "role":
        return Died(dead.nick, dead.causes, dead.role, dead.side, team, ruling=ruling, audience=ALL)
    causes = tuple(sorted({UNTOLD_CAUSE if cause in roles else cause for cause in dead.causes}))
    if reveal == "side":
        return Died(dead.nick, causes, None, dead.side, team, ruling=ruling, audience=ALL)
    return Died(dead.nick, causes, ruling=ruling, audience=ALL)


def _revive(night: Night) -> None:
    for nick in night.state.seated(night.revived):
        night.players[nick] = replace(night.players[nick], causes=())
        night.log.append(Revived(nick, ruling="U13", audience=ALL))


def _morning(night: Night) -> State:
    silenced = (nick for nick, weight in night.weights.items() if not weight and not night.dies(nick))
    night.log += [Silenced(nick, ruling="U14", audience=only(nick)) for nick in silenced]
    return replace(
        night.state,
        day=night.state.day + 1,
        players=night.players,
        orders=(),
        used=night.used,
        marks=tuple(night.marks),
        delayed=tuple(kill for kill in night.delayed if not night.dies(kill.target)),
        vote=VoteChanges(night.weights, night.follows, tuple(night.unlynchable)),
        won=tuple(night.won),
    )
