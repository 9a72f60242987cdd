"""Turns orders and triggers into actions that wait their turn."""

from dataclasses import replace

from gmd.rules.custom.definition import LYNCH, TEAM_KILL, Ability, Aim, Trigger, abilities_of
from gmd.rules.custom.effects import Kill, Protect
from gmd.rules.custom.events import Obstacle
from gmd.rules.custom.night_state import Action, Night
from gmd.rules.custom.orders import visited_by
from gmd.rules.events import TeamOrderChosen
from gmd.rules.orders import Order
from gmd.rules.table import Filed, Side


def open_night(night: Night) -> None:
    """In seat order, so that nothing depends on whose letter came first."""
    orders: dict[str, dict[str, Order]] = {}
    for filed in _standing(night):
        orders.setdefault(filed.sender, {})[filed.order.verb] = filed.order
    for player in night.state.living:
        for ability in abilities_of(player, night.roles) if player.nick in orders else ():
            order = orders[player.nick].get(ability.id)
            if order and order.target:
                _take_order(night, player.nick, ability, order)
    for nick in _owners(night, Trigger.NIGHT):
        fire(night, nick, Trigger.NIGHT)
    for kill in night.state.delayed:
        if kill.night == night.state.day:
            strike(night, kill.attacker, kill.target, kill.cause, pierce=kill.pierce)


def _standing(night: Night) -> list[Filed]:
    """The night's orders, and of a team's kills only the last that is not void (U3)."""
    standing, kills = [], {}
    for filed in night.state.orders:
        if filed.order.verb == LYNCH:
            continue
        sender = night.players[filed.sender]
        shared = sender.side is Side.MAFIA and night.roles[sender.role].team_kill
        if filed.order.verb == TEAM_KILL.verb and shared and night.present(sender.nick):
            kills[sender.team.name] = filed
        else:
            standing.append(filed)
    night.log += [TeamOrderChosen(team, f.sender, f.order, ruling="U3") for team, f in sorted(kills.items())]
    return [*standing, *kills.values()]


def _take_order(night: Night, nick: str, ability: Ability, order: Order) -> None:
    """U2: an order of the lynched, or against him, is void and uses nothing up."""
    action = Action(nick, ability, order.named, order.named)
    if nick in night.lynched:
        night.fail(action, Obstacle.ACTOR_LYNCHED, "U2")
    elif any(target in night.lynched for target in order.named):
        night.fail(action, Obstacle.TARGET_LYNCHED, "U2")
    else:
        night.spend(nick, ability, visited_by(order))
        if ability.target is Aim.CHOSEN:
            night.pending.append(action)
        else:
            night.pending += [Action(nick, ability, (each,), (each,)) for each in _aims(night, nick, ability)]


def fire(night: Night, nick: str, *triggers: Trigger, source: str | None = None) -> None:
    """Set off his abilities with these triggers. A protection on being attacked is the attack's to use."""
    for ability in night.usable(nick, *triggers, source=source):
        if ability.on is not Trigger.ATTACKED or not ability.effect(Protect):
            queued = [
                _queue(night, nick, ability, each, source) for each in _aims(night, nick, ability, source)
            ]
            if any(queued):
                night.spend(nick, ability)


def finish_protection(night: Night, nick: str, ability: Ability, attacker: str) -> None:
    """Whatever else an ability does, now that it has saved its owner."""
    rest = tuple(effect for effect in ability.does if not isinstance(effect, Protect))
    if rest and ability.on is Trigger.ATTACKED:
        _queue(night, nick, replace(ability, does=rest, chance=1), nick, attacker)


def strike(night: Night, attacker: str, target: str, cause: str, *, pierce: bool = False) -> None:
    """A kill that is the consequence of some other ability (U8)."""
    if night.present(target):
        kill = Ability(id=cause, cause=cause, does=(Kill(pierce),), on=Trigger.NIGHT, target=Aim.SOURCE)
        _queue(night, attacker, kill, target, None)


def react_to_deaths(night: Night) -> None:
    """The triggers of those who have died since the last call, and of those who outlive them."""
    for nick in [nick for nick in night.dying if nick not in night.mourned]:
        night.mourned.add(nick)
        if not night.dies(nick):
            continue
        triggers = (Trigger.DEATH, Trigger.LYNCHED if nick in night.lynched else Trigger.KILLED)
        for killer in _blamed(night, nick, triggers):
            fire(night, nick, *triggers, source=killer)
        for other in _owners(night, Trigger.OTHER_DEATH):
            fire(night, other, Trigger.OTHER_DEATH, source=nick)


def _owners(night: Night, trigger: Trigger) -> list[str]:
    """Those who have such a trigger and are not dead or dying."""
    owners = (player for player in night.players.values() if trigger in night.roles[player.role].triggers)
    return [player.nick for player in owners if player.alive and not night.dies(player.nick)]


def _blamed(night: Night, nick: str, triggers: tuple[Trigger, ...]) -> tuple[str, ...]:
    """Each of his killers; or, of his voters, one by lot."""
    if night.roles[night.players[nick].role].triggers.isdisjoint(triggers):
        return ()
    killers = night.state.seated(night.killers[nick])
    if nick in night.lynched:
        return (night.draw(f"voter {nick}", [voter for voter in killers if voter != nick] or killers, "U12"),)
    return killers


def _queue(night: Night, nick: str, ability: Ability, target: str, source: str | None) -> bool:
    """A trigger acts on one player once a night, so a chain of triggers always ends (U12)."""
    if (nick, ability, target) in night.fired:
        return False
    night.fired.add((nick, ability, target))
    night.pending.append(Action(nick, ability, (target,), (target,), source))
    return True


def _aims(night: Night, nick: str, ability: Ability, source: str | None = None) -> list[str]:
    match ability.target:
        case Aim.SELF:
            return [nick]
        case Aim.SOURCE:
            named = [source] if source else []
        case Aim.WARD:
            named = [visit.target for visit in night.visits if visit.visitor == nick]
        case _:
            named = list(night.players)
    fit = [
        each
        for each in named
        if (each != nick or ability.may_name_self)
        and can_take(night, ability, each)
        and night.passes(ability.only, each, nick)
    ]
    return [night.draw(f"target {nick}", fit, "U11")] if fit and ability.target is Aim.RANDOM else fit


def can_take(night: Night, ability: Ability, nick: str) -> bool:
    """A revival is for the dead, and a triggered one for the dying too; all else is for those present."""
    if not ability.for_the_dead:
        return night.present(nick)
    return not night.players[nick].alive or (ability.on is not Trigger.ORDER and nick in night.dying)
