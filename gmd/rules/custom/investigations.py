"""What investigators learn (U9, U15). An answer names the players whom he named, wherever his order went."""

from dataclasses import replace

from gmd.rules.custom.definition import Trigger
from gmd.rules.custom.effects import Disguise, Inspect, Observe
from gmd.rules.custom.events import Inspected, Observed
from gmd.rules.custom.night_state import Action, Night
from gmd.rules.events import Checked, Event, only
from gmd.rules.table import Player, Side


def disguises(night: Night, nick: str) -> list[Disguise]:
    """Those given tonight, then those of his own role."""
    own = (ability.effect(Disguise) for ability in night.usable(nick, Trigger.ALWAYS))
    return [*night.disguises[nick], *filter(None, own)]


def inspect(night: Night, action: Action, effect: Inspect) -> Event:
    checker = action.actor
    seen = [_as_seen(night, nick) for nick in action.targets]
    sides = [Side.MAFIA if player.side is Side.MAFIA else Side.TOWN for player in seen]
    if effect.learns == "side":
        return Checked(checker, action.named[0], sides[0].value, ruling="U15", audience=only(checker))
    if effect.test:
        passes = effect.test.passes(seen[0], night.players[checker], night.marks_on(seen[0].nick))
        answer = "yes" if passes else "no"
    elif effect.learns == "alike":
        answer = "same" if sides[0] is sides[1] else "different"
    else:
        answer = seen[0].role
    return Inspected(
        checker, action.named, effect.learns, answer, action.ability.id, ruling="U15", audience=only(checker)
    )


def _as_seen(night: Night, nick: str) -> Player:
    player = night.players[nick]
    for disguise in reversed(disguises(night, nick)):
        player = replace(player, side=disguise.as_side or player.side, role=disguise.as_role or player.role)
    return player


def observe(night: Night, action: Action, effect: Observe) -> Event:
    checker, target = action.actor, action.targets[0]
    visits = [visit for visit in night.visits if not visit.unseen]
    if effect.sees == "targets":
        nicks = {visit.target for visit in visits if visit.visitor == target}
    else:
        nicks = {visit.visitor for visit in visits if visit.target == target}
    seen = tuple(sorted(nicks - {checker}))
    return Observed(checker, action.named[0], effect.sees, seen, ruling="U9", audience=only(checker))
