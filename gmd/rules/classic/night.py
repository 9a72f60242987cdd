"""A classic night, step by step in the order of the rules."""

from collections.abc import Collection
from dataclasses import replace

from gmd.rules.classic import victory
from gmd.rules.classic.attacks import (
    Casualties,
    attack,
    lynch,
    remove_the_silent,
    spare,
    stop_hits,
    treat,
    use_medkits,
)
from gmd.rules.classic.events import ChecksCounted, FellIll, Obstacle
from gmd.rules.classic.prepare import (
    PreparedNight,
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

PREPARING_STEPS = (apply_copies, choose_clan_kills, draw_hunters, beat, invite, post_guards)
# Sparing comes twice, so that the verdict does not call a spared player already dead.
ATTACK_STEPS = (attack, stop_hits, treat, use_medkits, spare, lynch, remove_the_silent, spare)


def resolve(state: State, lots: Lots, spared: Collection[str] = ()) -> Outcome[State]:
    prepared = PreparedNight(state, lots, spared=spared)
    for step in PREPARING_STEPS:
        step(prepared)
    casualties = _casualties_with_the_commissars_shot(prepared)
    log = prepared.log + casualties.log
    checked = _answer_checks(casualties, log)
    ill = _fall_ill(casualties, log)
    players = _bury(casualties, log)
    morning = replace(
        state,
        day=state.day + 1,
        players=players,
        orders=(),
        banned=_bans(prepared),
        checked=state.checked + checked,
        ill=ill,
        missed=(*state.missed, *filter(state.misses_turn, state.players)),
        voted=(),
    )
    return victory.judged(morning, log)


def _casualties(prepared: PreparedNight, shots: dict[str, str]) -> Casualties:
    casualties = Casualties(prepared, shots)
    for step in ATTACK_STEPS:
        step(casualties)
    return casualties


def _casualties_with_the_commissars_shot(prepared: PreparedNight) -> Casualties:
    """C22: he fires only if he would live through a night without his shot."""
    casualties = _casualties(prepared, {})
    ordered = dict(prepared.orders(Verb.SHOOT))
    fired = {commissar: target for commissar, target in ordered.items() if commissar not in casualties.dying}
    if fired:
        casualties = _casualties(prepared, fired)
    casualties.log += [
        Thwarted(commissar, Verb.SHOOT, target, Obstacle.ACTOR_DEAD, ruling="C22")
        for commissar, target in ordered.items()
        if commissar not in fired
    ]
    return casualties


def _answer_checks(casualties: Casualties, log: list[Event]) -> tuple[tuple[str, str], ...]:
    """C25. A check lost to the hunter's draw fails like any other, so that he cannot tell."""
    prepared, answered = casualties.prepared, []
    for checker, suspect in prepared.stood[Verb.CHECK].items():
        obstacle = (
            prepared.hidden_actor(checker)
            or (Obstacle.ACTOR_DEAD if checker in casualties.dying else None)
            or (Obstacle.TARGET_DEAD if suspect in casualties.dying else None)
        )
        if obstacle and checker != prepared.hunter:
            log.append(Thwarted(checker, Verb.CHECK, suspect, obstacle, ruling="C25"))
        if obstacle or checker == prepared.hunter:
            log.append(CheckFailed(checker, suspect, ruling="C25", audience=only(checker)))
        else:
            answer = "mafia" if prepared.state.players[suspect].clan else "peaceful"
            log.append(Checked(checker, suspect, answer, ruling="C25", audience=only(checker)))
            answered.append((checker, suspect))
    log.append(ChecksCounted(len(answered), ruling="C25", audience=ALL))
    return tuple(answered)


def _fall_ill(casualties: Casualties, log: list[Event]) -> tuple[str, ...]:
    """C13."""
    prepared = casualties.prepared
    ill = tuple(
        guest for guest in prepared.inviter if prepared.with_seducer(guest) and guest not in casualties.dying
    )
    log += [FellIll(nick, ruling="C13", audience=only(nick)) for nick in ill]
    return ill


def _bans(prepared: PreparedNight) -> dict[str, str]:
    """C5: an order that stood bans its repeat, but a guard only if it worked. The Seducer has no ban."""
    stood = (
        prepared.stood[Verb.BEAT] | prepared.stood[Verb.INVITE] | prepared.stood[Verb.HEAL] | prepared.wards
    )
    return {actor: target for actor, target in stood.items() if prepared.state.players[actor].role != SEDUCER}


def _bury(casualties: Casualties, log: list[Event]) -> dict[str, Player]:
    """C24."""
    state = casualties.prepared.state
    players = players_after(state, casualties.spent, casualties.dying)
    log += [obituary(state, players[nick], "C24") for nick in state.seated(casualties.dying)]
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
