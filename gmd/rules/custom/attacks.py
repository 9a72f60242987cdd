"""One kill against the protections of its target (U7, U8)."""

from gmd.rules.custom import triggers
from gmd.rules.custom.definition import Trigger
from gmd.rules.custom.effects import Kill, Protect
from gmd.rules.custom.events import KillDelayed, Shielded, SteppedIn
from gmd.rules.custom.night_state import Action, Night, Shield
from gmd.rules.custom.state import DelayedKill


def attack(night: Night, action: Action, kill: Kill) -> None:
    attacker, target, cause = action.actor, action.targets[0], action.ability.cause
    if kill.delay:
        due = night.state.day + kill.delay
        night.delayed.append(DelayedKill(due, attacker, target, cause, kill.pierce))
        night.log.append(KillDelayed(attacker, target, due, ruling="U13"))
        return
    if not night.present(target):  # a lynched player's trigger, aimed at himself
        return
    if not kill.pierce:
        target = _past_the_guards(night, action, target)
    if attacker != target:
        triggers.fire(night, target, Trigger.ATTACKED, source=attacker)
    if not kill.pierce and (shield := _take(night, action, target, []) or _own(night, attacker, target)):
        night.log.append(Shielded(target, shield.protector, cause, ruling="U7"))
        _strike_back(night, shield, attacker)
    else:
        night.dying.setdefault(target, set()).add(cause)
        night.killers[target].append(attacker)


def _past_the_guards(night: Night, action: Action, target: str) -> str:
    """Who takes the kill once every guard, and every guard's guard, has stepped in."""
    stepped_in: list[Shield] = []
    while guard := _take(night, action, target, stepped_in, instead=True):
        night.log.append(SteppedIn(guard.protector, target, ruling="U7"))
        _strike_back(night, guard, action.actor)
        stepped_in.append(guard)
        target = guard.protector
    return target


def _take(
    night: Night, action: Action, target: str, but: list[Shield], *, instead: bool = False
) -> Shield | None:
    """Use a protection that was given tonight. Nobody's protection stops his own trigger."""
    shields = [
        shield
        for shield in night.shields[target]
        if (shield.effect.against, shield.effect.instead) == ("kills", instead)
        and shield not in but
        and (action.ordered or shield.protector != action.actor)
    ]
    if not shields:
        return None
    shield = shields[0]
    if instead or any(each.effect.strikes_back for each in shields):
        protector = night.draw("guard", (each.protector for each in shields), "U7")
        shield = next(each for each in shields if each.protector == protector)
    if night.state.options.protection == "one":
        night.shields[target].remove(shield)
    return shield


def _own(night: Night, attacker: str, target: str) -> Shield | None:
    """His role's protection comes last, so that a doctor saves him its uses."""
    ability = night.own_protection(target, attacker, lambda protect: protect.against == "kills")
    if ability is None:
        return None
    triggers.finish_protection(night, target, ability, attacker)
    shield = Shield(target, ability.effect(Protect) or Protect())
    if night.state.options.protection == "all" and ability.by is None:
        night.shields[target].append(shield)
    return shield


def _strike_back(night: Night, shield: Shield, attacker: str) -> None:
    if shield.effect.strikes_back and attacker != shield.protector:
        triggers.strike(night, shield.protector, attacker, night.players[shield.protector].role)
