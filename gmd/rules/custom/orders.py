"""The day: which orders are accepted (U1). A refusal rests only on what the sender knows."""

from collections.abc import Mapping
from dataclasses import replace

from gmd.rules.custom.definition import LYNCH, Ability, Definitions, abilities_of
from gmd.rules.custom.effects import are_mates
from gmd.rules.custom.state import State, Use
from gmd.rules.orders import Order
from gmd.rules.refusals import Reason, Refusal
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Player
from gmd.rules.verbs import Takes


def verbs(roles: Definitions, state: State, nick: str) -> tuple[str, ...]:
    player = state.players[nick]
    if not player.alive:
        return ()
    usable = [] if state.vote.weights.get(nick) == 0 else [LYNCH]
    for ability in abilities_of(player, roles):
        if ability.verb and not out_of_use(ability, player, state.used.get(nick, {}), state.day):
            usable.append(ability.verb)
    return tuple(usable)


def out_of_use(ability: Ability, player: Player, used: Mapping[str, Use], night: int) -> Reason | None:
    if ability.uses and ability.id not in player.items:
        return Reason.SPENT
    resting = ability.cooldown and ability.id in used and night - used[ability.id].night <= ability.cooldown
    return Reason.NOT_TONIGHT if resting or not ability.allows_night(night) else None


def submit(roles: Definitions, state: State, sender: str, order: Order) -> Outcome[State] | Refusal:
    player = state.players.get(sender)
    if player is None:
        return Refusal(Reason.NO_SUCH_PLAYER, "U1")
    if state.winners is not None:
        return Refusal(Reason.GAME_OVER, "U10")
    if not player.alive:
        return Refusal(Reason.SENDER_DEAD, "U1")
    if order.member:
        return Refusal(Reason.NOT_YOURS, "U1")
    if order.verb == LYNCH:
        order, slot = _plain(order, Takes.TARGET), LYNCH
        reason = _vote_refusal(state, sender, order.target)
    elif ability := next((each for each in abilities_of(player, roles) if each.verb == order.verb), None):
        order, slot = _plain(order, ability.takes), ability.spec.slot
        reason = _ability_refusal(state, player, ability, order)
    else:
        return Refusal(Reason.NOT_YOURS, "U1")
    return Refusal(reason, "U1") if reason else Outcome(state.filing(sender, slot, order))


def _plain(order: Order, takes: Takes) -> Order:
    """Without the parts that its verb has no use for."""
    if takes is order.takes is Takes.TARGET and not (
        order.second or order.role or order.executor or order.don_decides
    ):
        return order
    second = order.second if order.target and takes in (Takes.PAIR, Takes.FROM_TO) else None
    return Order(order.verb, order.target, order.cancel, second=second, takes=takes)


def _vote_refusal(state: State, voter: str, target: str | None) -> Reason | None:
    if state.vote.weights.get(voter) == 0:
        return Reason.SILENCED
    return None if target is None else _absence(state, target)


def _absence(state: State, nick: str, *, dead: bool = False) -> Reason | None:
    if nick not in state.players:
        return Reason.NO_SUCH_PLAYER
    if state.players[nick].alive == dead:
        return Reason.TARGET_ALIVE if dead else Reason.TARGET_DEAD
    return None


def _ability_refusal(state: State, player: Player, ability: Ability, order: Order) -> Reason | None:
    used = state.used.get(player.nick, {})
    if reason := out_of_use(ability, player, used, state.day):
        return reason
    if order.target is None or order.cancel:
        return None
    if ability.takes is Takes.NOTHING:
        reason = None if order.target == player.nick else Reason.ONLY_SELF
    else:
        reason = _targets_refusal(state, player, ability, order)
    if reason:
        return reason
    last = None if ability.repeat else used.get(ability.id)
    repeats = last and last.night == state.day - 1 and set(visited_by(order)) & set(last.named)
    return Reason.REPEAT if repeats else None


def _targets_refusal(state: State, player: Player, ability: Ability, order: Order) -> Reason | None:
    if ability.takes is not Takes.TARGET:
        if not order.second or (ability.takes is Takes.PAIR and order.second == order.target):
            return Reason.NEEDS_TWO
        if reason := _absence(state, order.second):
            return reason
    for nick in visited_by(order):
        absence = _absence(state, nick, dead=ability.for_the_dead)
        if reason := absence or _unfitness(player, ability, state.players[nick]):
            return reason
    return None


def visited_by(order: Order) -> tuple[str, ...]:
    """Whom an order targets. The Y of `redirect X to Y` is only where X is sent, so it may be anybody."""
    return order.named[:1] if order.takes is Takes.FROM_TO else order.named


def _unfitness(player: Player, ability: Ability, target: Player) -> Reason | None:
    """He knows his own role and his mates'. Whatever else `only` asks is tested at night."""
    if target is player and not ability.may_name_self:
        return Reason.TARGET_SELF
    if ability.only is None:
        return None
    if target is not player and not are_mates(target, player):
        return Reason.NEEDS_CLANMATE if ability.only.mate else None
    if replace(ability.only, marked=None).passes(target, player, ()):
        return None
    return Reason.TARGET_SELF if target is player else Reason.TARGET_CLANMATE
