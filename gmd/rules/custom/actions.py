"""Carries out one action whose turn has come."""

from dataclasses import replace

from gmd.rules.custom import attacks, investigations, triggers
from gmd.rules.custom.definition import Aim, Trigger
from gmd.rules.custom.effects import (
    AskHost,
    Become,
    Block,
    Disguise,
    Effect,
    Inspect,
    Kill,
    Mark,
    Observe,
    Protect,
    Redirect,
    Revive,
    Swap,
    Tell,
    Vote,
)
from gmd.rules.custom.events import Acted, Diverted, Obstacle, Told
from gmd.rules.custom.night_state import Action, Night, Shield, Visit
from gmd.rules.custom.state import Marking
from gmd.rules.events import ALL, only
from gmd.rules.held_night import LeftToHost
from gmd.rules.table import Side


def carry_out(night: Night, action: Action) -> None:
    ability = action.ability
    if obstacle := _obstacle_on_the_way(night, action):
        night.fail(action, obstacle, "U16")
        return
    _visit(night, action)
    if obstacle := _obstacle_on_arrival(night, action):
        night.fail(action, obstacle, "U11" if obstacle is Obstacle.UNLUCKY else "U16")
        return
    triggered_kill = not action.ordered and Kill.kind in ability.kinds
    ruling = "U4" if action.ordered else "U8" if triggered_kill else "U12"
    night.log.append(
        Acted(action.actor, ability.id, action.shown, action.ordered, triggered_kill, ruling=ruling)
    )
    for effect in ability.does:
        _apply(night, action, effect)


def _obstacle_on_the_way(night: Night, action: Action) -> Obstacle | None:
    """What keeps an action from being a visit at all."""
    if action.ability.target is Aim.SELF:
        return None
    if not all(triggers.can_take(night, action.ability, target) for target in action.reached):
        return Obstacle.TARGET_UNFIT
    hidden = any(_hidden(night, action, target) for target in action.reached if target != action.actor)
    return Obstacle.TARGET_HIDDEN if hidden else None


def _hidden(night: Night, action: Action, target: str) -> bool:
    def stops(protect: Protect) -> bool:
        kills = Kill.kind in action.ability.kinds
        return protect.against == "everything" or (protect.against == "actions" and not kills)

    if any(stops(shield.effect) for shield in night.shields[target]):
        return True
    return night.present(target) and night.own_protection(target, action.actor, stops) is not None


def _visit(night: Night, action: Action) -> None:
    """U9: only an order that goes to a particular player is a visit."""
    actor, ability = action.actor, action.ability
    for target in action.reached:
        if action.ordered and ability.target in (Aim.CHOSEN, Aim.RANDOM):
            night.visits.append(Visit(actor, target, ability.unseen))
            if target != actor and night.present(target):
                triggers.fire(night, target, Trigger.VISITED, source=actor)
        if ability.dies_if and night.passes(ability.dies_if, target, actor):
            triggers.strike(night, actor, actor, night.state.players[actor].role, pierce=True)


def _obstacle_on_arrival(night: Night, action: Action) -> Obstacle | None:
    ability, target = action.ability, action.targets[0]
    if not all(night.passes(ability.only, each, action.actor) for each in action.reached):
        return Obstacle.TARGET_UNFIT
    for kind, done in ((Redirect.kind, night.redirected), (Become.kind, night.converted)):
        if kind in ability.kinds and target in done:
            return Obstacle.FORESTALLED
    return None if night.lucky(action.actor, ability) else Obstacle.UNLUCKY


def _apply(night: Night, action: Action, effect: Effect) -> None:
    actor, target = action.actor, action.targets[0]
    match effect:
        case Kill():
            attacks.attack(night, action, effect)
        case Protect(against="lynch"):
            night.unlynchable.append(target)
        case Protect():
            night.shields[target].append(Shield(actor, effect))
        case Block():
            _block(night, target)
        case Redirect():
            _redirect(night, actor, *action.targets)
        case Swap():
            _swap(night, actor, *action.targets)
        case Inspect():
            night.results.append((actor, investigations.inspect(night, action, effect)))
        case Observe():
            night.observers.append(action)
        case Disguise():
            night.disguises[target].append(effect)
        case _:
            _apply_lasting(night, action, effect)


def _apply_lasting(night: Night, action: Action, effect: Effect) -> None:
    """The effects that outlast the night."""
    actor, target = action.actor, action.targets[0]
    match effect:
        case Vote(weight, follow):
            if weight is not None:
                night.weights.setdefault(target, weight)
            if follow:
                night.follows.setdefault(target, actor)
        case Become():
            _convert(night, action, effect)
        case Revive() if triggers.can_take(night, action.ability, target):
            night.revived.append(target)
        case Mark(mark) if Marking(target, mark, actor) not in night.marks:
            night.marks.append(Marking(target, mark, actor))
        case Tell():
            _tell(night, action, effect)
        case AskHost():
            night.log.append(LeftToHost(actor, action.ability.verb or "", action.shown, ruling="U18"))


def _block(night: Night, nick: str) -> None:
    for blocked in [action for action in night.pending if action.actor == nick and action.blockable]:
        night.pending.remove(blocked)
        night.fail(blocked, Obstacle.BLOCKED, "U4")


def _redirect(night: Night, by: str, nick: str, destination: str) -> None:
    night.redirected.add(nick)
    for action in night.pending:
        if action.actor == nick and action.divertible:
            _divert(night, action, (destination, *action.targets[1:]), by)


def _swap(night: Night, by: str, one: str, other: str) -> None:
    swapped = {one: other, other: one}
    for action in night.pending:
        if action.divertible:
            _divert(night, action, tuple(swapped.get(target, target) for target in action.targets), by)


def _divert(night: Night, action: Action, targets: tuple[str, ...], by: str) -> None:
    for old, new in zip(action.targets, targets, strict=True):
        if old != new:
            night.log.append(Diverted(action.actor, action.ability.id, old, new, by, ruling="U4"))
    action.targets = targets


def _convert(night: Night, action: Action, become: Become) -> None:
    """U17. Inheriting a role, or being given one with `join` or a `side`, leaves the side to those."""
    old = night.players[action.targets[0]]
    other = night.state.players[action.source or action.actor if old.nick == action.actor else action.actor]
    role = night.roles[other.role if become.inherit else become.role or old.role]
    side = other.side if become.join else become.side or (old.side if become.inherit else role.side)
    if side is Side.MAFIA:
        teams = (player.clan for player in ((other, old) if become.join else (old,)) if player.side is side)
        clan = next(teams, role.team)
    else:
        clan = role.group
    items = old.items if role.id == old.role else role.items
    night.players[old.nick] = replace(old, role=role.id, side=side, clan=clan, items=items)
    night.converted.add(old.nick)
    if role.id != old.role:
        night.used.pop(old.nick, None)


def _tell(night: Night, action: Action, tell: Tell) -> None:
    parties = {"target": action.targets[0], "self": action.actor}
    about = night.players[parties[tell.about]] if tell.about in parties else None
    night.log.append(
        Told(
            about.nick if about else None,
            tell.text,
            about.role if about and tell.reveals == "role" else None,
            about.side if about and tell.reveals == "side" else None,
            ruling="U18",
            audience=only(parties[tell.to]) if tell.to in parties else ALL,
        )
    )
