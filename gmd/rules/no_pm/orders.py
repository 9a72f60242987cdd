"""The day: which orders are accepted (N2 to N8)."""

from dataclasses import replace

from gmd.rules.acts import AUTOKILL, REMOVED
from gmd.rules.no_pm.roles import (
    CIVILIAN,
    COMMISSAR,
    ENDGAME,
    OFF_IN_ENDGAME,
    ONE_SHOTS,
    ROLE_VERBS,
    ROLES,
    VERB_SPECS,
    Cause,
    Verb,
)
from gmd.rules.no_pm.state import State
from gmd.rules.orders import Order
from gmd.rules.refusals import Reason, Refusal
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Card, Player, Side

REVIVABLE = ((Cause.MAFIA_KILL,), (Cause.TAKEN,), (Cause.MANIAC,))


def slot(verb: str) -> str:
    return VERB_SPECS[verb].slot if verb in VERB_SPECS else verb


def verbs(state: State, nick: str) -> tuple[str, ...]:
    player = state.players[nick]
    return tuple(verb for verb in _entitled(state, player) if not _out_of_use(state, player, verb))


def submit(state: State, sender: str, order: Order) -> Outcome[State] | Refusal:
    player = state.players.get(sender)
    if player is None:
        return Refusal(Reason.NO_SUCH_PLAYER, "N3")
    if state.winners is not None:
        return Refusal(Reason.GAME_OVER, "N30")
    if order.member or order.verb not in _entitled(state, player):
        return Refusal(Reason.NOT_YOURS if player.alive else Reason.SENDER_DEAD, "N3")
    refusal = (
        _out_of_use(state, player, order.verb)
        or _vote_refusal(state, sender, order)
        or _target_refusal(state, player, order)
        or _ban(state, player, order)
        or _strike_refusal(state, order)
    )
    if order.don_decides:
        order = replace(order, don_decides=False)
    return refusal or Outcome(state.filing(sender, slot(order.verb), order))


def _entitled(state: State, player: Player) -> tuple[str, ...]:
    """N3."""
    team: tuple[str, ...] = ()
    if player.side is Side.MAFIA:
        team = (Verb.KILL, Verb.STRIKE) if state.options.extra_strike else (Verb.KILL,)
    if player.alive:
        return (Verb.VOTE, *ROLE_VERBS.get(player.role, ()), *team)
    if AUTOKILL in player.causes or REMOVED in player.causes:
        return ()
    return (Verb.VOTE,) if player.side is Side.TOWN and state.necromancer_dealt else team


def _out_of_use(state: State, player: Player, verb: str) -> Refusal | None:
    if verb in ONE_SHOTS and verb not in player.items:
        return Refusal(Reason.SPENT, "N6")
    if verb in OFF_IN_ENDGAME and len(state.living) <= ENDGAME:
        return Refusal(Reason.TOO_FEW, "N6")
    return None


def _vote_refusal(state: State, sender: str, order: Order) -> Refusal | None:
    if order.verb != Verb.VOTE:
        return None
    if not state.options.vote_changes and (order.cancel or state.standing(sender, Verb.VOTE)):
        return Refusal(Reason.VOTE_FINAL, "N2")
    return Refusal(Reason.VOTE_REQUIRED, "N2") if order.target is None and not order.cancel else None


def _target_refusal(state: State, player: Player, order: Order) -> Refusal | None:
    if order.target is None:
        return None
    target = state.players.get(order.target)
    if target is None:
        return Refusal(Reason.NO_SUCH_PLAYER, "N4")
    if order.verb == Verb.REVIVE:
        return None if target.causes in REVIVABLE else Refusal(Reason.NOT_REVIVABLE, "N7")
    if not target.alive:
        return Refusal(Reason.TARGET_DEAD, "N4")
    if target.nick in state.immune:
        return Refusal(Reason.IMMUNE, "N4")
    if target is player and order.verb not in (Verb.VOTE, Verb.HEAL) and player.side is not Side.ALONE:
        return Refusal(Reason.TARGET_SELF, "N4")
    return None


def _ban(state: State, player: Player, order: Order) -> Refusal | None:
    last = state.last.get(player.nick)
    if last is None or last.target != order.target or order.verb not in ROLE_VERBS.get(player.role, ()):
        return None
    shoots_the_checked = (last.verb, order.verb) == (Verb.CHECK, Verb.SHOOT)
    if player.role == COMMISSAR or order.verb in ONE_SHOTS or shoots_the_checked:
        return None
    return Refusal(Reason.REPEAT, "N5")


def _strike_refusal(state: State, order: Order) -> Refusal | None:
    if order.verb != Verb.STRIKE or order.target is None:
        return None
    role = order.role or CIVILIAN
    not_of_the_town = role in ROLES and ROLES[role].side is not Side.TOWN
    if role == CIVILIAN or Card(role) not in state.dealt or not_of_the_town:
        return Refusal(Reason.BAD_GUESS, "N8")
    executor = state.players.get(order.executor or "")
    if executor is None or not executor.alive or executor.side is not Side.MAFIA:
        return Refusal(Reason.BAD_EXECUTOR, "N8")
    return None
