"""A classic night, step by step in the order of the rules."""

from dataclasses import replace

from gmd.rules.classic import victory
from gmd.rules.classic.attacks import Harm, attack, lynch, stop_hits, treat, use_medkits
from gmd.rules.classic.events import ChecksCounted, FellIll, Obstacle
from gmd.rules.classic.prepare import (
    Dusk,
    apply_copies,
    beat,
    choose_clan_kills,
    draw_hunters,
    invite,
    post_guards,
)
from gmd.rules.classic.roles import SEDUCER, Cause, Verb
from gmd.rules.classic.state import State
from gmd.rules.dawn import players_after
from gmd.rules.events import ALL, Checked, CheckFailed, Died, Event, Thwarted, only
from gmd.rules.lots import Lots
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Player

DUSK_STEPS = (apply_copies, choose_clan_kills, draw_hunters, beat, invite, post_guards)
HARM_STEPS = (attack, stop_hits, treat, use_medkits, lynch)


def resolve(state: State, lots: Lots) -> Outcome[State]:
    dusk = Dusk(state, lots)
    for step in DUSK_STEPS:
        step(dusk)
    harm = _harm_with_the_commissars_shot(dusk)
    log = dusk.log + harm.log
    checked = _answer_checks(harm, log)
    ill = _fall_ill(harm, log)
    players = _bury(harm, log)
    morning = replace(
        state,
        day=state.day + 1,
        players=players,
        orders=(),
        banned=_bans(dusk),
        checked=state.checked + checked,
        ill=ill,
    )
    return victory.judged(morning, log)


def _harm(dusk: Dusk, shots: dict[str, str]) -> Harm:
    harm = Harm(dusk, shots)
    for step in HARM_STEPS:
        step(harm)
    return harm


def _harm_with_the_commissars_shot(dusk: Dusk) -> Harm:
    """C22: he fires only if he would live through a night without his shot."""
    harm = _harm(dusk, {})
    ordered = dict(dusk.orders(Verb.SHOOT))
    fired = {commissar: target for commissar, target in ordered.items() if commissar not in harm.dying}
    if fired:
        harm = _harm(dusk, fired)
    harm.log += [
        Thwarted(commissar, Verb.SHOOT, target, Obstacle.ACTOR_DEAD, ruling="C22")
        for commissar, target in ordered.items()
        if commissar not in fired
    ]
    return harm


def _answer_checks(harm: Harm, log: list[Event]) -> tuple[tuple[str, str], ...]:
    """C25. A check lost to the hunter's draw fails like any other, so that he cannot tell."""
    dusk, answered = harm.dusk, []
    for checker, suspect in dusk.stood[Verb.CHECK].items():
        obstacle = (
            dusk.hidden_actor(checker)
            or (Obstacle.ACTOR_DEAD if checker in harm.dying else None)
            or (Obstacle.TARGET_DEAD if suspect in harm.dying else None)
        )
        if obstacle and checker != dusk.hunter:
            log.append(Thwarted(checker, Verb.CHECK, suspect, obstacle, ruling="C25"))
        if obstacle or checker == dusk.hunter:
            log.append(CheckFailed(checker, suspect, ruling="C25", audience=only(checker)))
        else:
            answer = "mafia" if dusk.state.players[suspect].clan else "peaceful"
            log.append(Checked(checker, suspect, answer, ruling="C25", audience=only(checker)))
            answered.append((checker, suspect))
    log.append(ChecksCounted(len(answered), ruling="C25", audience=ALL))
    return tuple(answered)


def _fall_ill(harm: Harm, log: list[Event]) -> tuple[str, ...]:
    """C13."""
    dusk = harm.dusk
    ill = tuple(guest for guest in dusk.inviter if dusk.with_seducer(guest) and guest not in harm.dying)
    log += [FellIll(nick, ruling="C13", audience=only(nick)) for nick in ill]
    return ill


def _bans(dusk: Dusk) -> dict[str, str]:
    """C5: an order that stood bans its repeat, but a guard only if it worked. The Seducer has no ban."""
    stood = dusk.stood[Verb.BEAT] | dusk.stood[Verb.INVITE] | dusk.stood[Verb.HEAL] | dusk.wards
    return {actor: target for actor, target in stood.items() if dusk.state.players[actor].role != SEDUCER}


def _bury(harm: Harm, log: list[Event]) -> dict[str, Player]:
    """C24."""
    state = harm.dusk.state
    players = players_after(state, harm.spent, harm.dying)
    log += [obituary(state, players[nick], "C24") for nick in state.seated(harm.dying)]
    return players


def obituary(state: State, dead: Player, ruling: str) -> Died:
    reveal = state.options.reveal_on_death
    if reveal == "role":
        return Died(dead.nick, dead.causes, dead.role, dead.side, dead.clan, ruling=ruling, audience=ALL)
    telling = (Cause.FAILED_MAFIA_HUNT, Cause.FAILED_TOWN_HUNT)
    causes = tuple(sorted(Cause.FAILED_HUNT if cause in telling else cause for cause in dead.causes))
    if reveal == "side":
        return Died(dead.nick, causes, None, dead.side, dead.clan, ruling=ruling, audience=ALL)
    return Died(dead.nick, causes, ruling=ruling, audience=ALL)
