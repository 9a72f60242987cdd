"""The day: which orders are accepted (C2 to C8)."""

from dataclasses import replace
from functools import cache

from gmd.rules.classic.events import Appointed
from gmd.rules.classic.roles import ARTIST, COPYABLE, DON, KILLER, OFFICES, ONE_SHOTS, ROLES, VERB_SPECS, Verb
from gmd.rules.classic.state import State
from gmd.rules.events import ALL, Audience, Scope
from gmd.rules.orders import Order
from gmd.rules.refusals import Reason, Refusal
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Player, Side

MAY_NAME_SELF = frozenset({Verb.LYNCH, Verb.BEAT, Verb.HEAL})
NO_REPEAT = frozenset({Verb.BEAT, Verb.INVITE, Verb.HEAL, Verb.GUARD})
SIDE_VERBS = {Side.MAFIA: (Verb.KILL,), Side.TOWN: (Verb.HUNT,), Side.ALONE: ()}
ROLE_VERBS = {
    name: (Verb.LYNCH, *([role.main] if role.main else []), *SIDE_VERBS[role.side], *role.verbs)
    for name, role in ROLES.items()
}


def slot(verb: str) -> str:
    return VERB_SPECS[verb].slot if verb in VERB_SPECS else verb


def verbs(state: State, nick: str) -> tuple[str, ...]:
    player = state.players[nick]
    if not player.alive:
        return ()
    appoints = (Verb.APPOINT,) if player.role in (DON, ARTIST) and _can_appoint(state, player) else ()
    return (*_slot_verbs(player.role, player.side, player.items), *appoints)


def copies(state: State, nick: str) -> dict[str, str]:
    don = state.players[nick]
    if don.role != DON or not don.alive:
        return {}
    return {mate.nick: COPYABLE[mate.role] for mate in _mates(state, don) if mate.role in COPYABLE}


def submit(state: State, sender: str, order: Order) -> Outcome[State] | Refusal:
    player = state.players.get(sender)
    if player is None:
        return Refusal(Reason.NO_SUCH_PLAYER, "C3")
    if state.winners is not None:
        return Refusal(Reason.GAME_OVER, "C26")
    if not player.alive:
        return Refusal(Reason.SENDER_DEAD, "C3")
    if order.member is not None:
        refusal = _copy_refusal(state, player, order) or _refusal(state, state.players[order.member], order)
    elif order.verb == Verb.APPOINT:
        return _appoint(state, player, order)
    else:
        refusal = _refusal(state, player, order)
    if refusal:
        return refusal
    if order.don_decides and (order.member or COPYABLE.get(player.role) != order.verb):
        order = replace(order, don_decides=False)
    if order.verb == Verb.INVITE and state.standing(sender, Verb.INVITE) == order:
        return Outcome(state)  # C12: a repeat keeps its first time
    return Outcome(state.filing(sender, slot(order.verb), order))


@cache
def _slot_verbs(role: str, side: Side, items: tuple[str, ...]) -> tuple[str, ...]:
    of_role = ROLE_VERBS.get(role) or (Verb.LYNCH, *SIDE_VERBS[side])  # a host's own role has its side's
    own = (verb for verb in of_role if verb not in ONE_SHOTS or verb in items)
    return (*own, *(bonus for bonus in (Verb.PISTOL, Verb.MEDKIT) if bonus in items))


def _mates(state: State, player: Player) -> list[Player]:
    return [mate for mate in state.clan(player.clan) if mate.alive]


def _copy_refusal(state: State, don: Player, order: Order) -> Refusal | None:
    if don.role != DON:
        return Refusal(Reason.NOT_DON, "C6")
    if copies(state, don.nick).get(order.member or "") != order.verb:
        return Refusal(Reason.NOT_COPYABLE, "C6")
    return None


def _refusal(state: State, actor: Player, order: Order) -> Refusal | None:
    if order.verb not in _slot_verbs(actor.role, actor.side, actor.items):
        return Refusal(
            Reason.SPENT if order.verb in ROLE_VERBS.get(actor.role, ()) else Reason.NOT_YOURS, "C3"
        )
    if order.target is None or order.cancel:
        return None
    target = state.players.get(order.target)
    if target is None:
        return Refusal(Reason.NO_SUCH_PLAYER, "C3")
    if not target.alive:
        return Refusal(Reason.TARGET_DEAD, "C3")
    return _target_refusal(actor, order.verb, target) or _ban(state, actor.nick, order.verb, target.nick)


def _target_refusal(actor: Player, verb: str, target: Player) -> Refusal | None:
    if verb == Verb.MEDKIT:
        return None if target is actor else Refusal(Reason.ONLY_SELF, "C19")
    if target is actor and verb not in MAY_NAME_SELF:
        return Refusal(Reason.TARGET_SELF, "C4")
    if verb == Verb.GUARD and target.clan != actor.clan:
        return Refusal(Reason.NEEDS_CLANMATE, "C4")
    if verb == Verb.HUNT and actor.role == KILLER and target.clan == actor.clan:
        return Refusal(Reason.TARGET_CLANMATE, "C4")
    return None


def _ban(state: State, actor: str, verb: str, target: str) -> Refusal | None:
    if verb in NO_REPEAT and state.banned.get(actor) == target:
        return Refusal(Reason.REPEAT, "C5")
    if verb == Verb.CHECK and (actor, target) in state.checked:
        return Refusal(Reason.ALREADY_CHECKED, "C5")
    return None


def _can_appoint(state: State, player: Player) -> bool:
    held = {mate.role for mate in _mates(state, player)}
    return ARTIST in held and not held.issuperset(OFFICES) and (player.role == DON or DON not in held)


def _appoint(state: State, sender: Player, order: Order) -> Outcome[State] | Refusal:
    if sender.clan is None:
        return Refusal(Reason.NOT_YOURS, "C8")
    if order.cancel or order.target is None or order.role is None or order.role not in OFFICES:
        return Refusal(Reason.BAD_APPOINTMENT, "C8")
    mates = {mate.nick: mate for mate in _mates(state, sender)}
    held = {mate.role for mate in mates.values()}
    if not (sender.role == DON if DON in held else sender.nick == order.target):
        return Refusal(Reason.NOT_APPOINTER, "C8")
    artist = mates.get(order.target)
    if artist is None or artist.role != ARTIST:
        return Refusal(Reason.NOT_ARTIST, "C8")
    if order.role in held:
        return Refusal(Reason.ROLE_TAKEN, "C8")
    events = (
        Appointed(sender.clan, order.role, ruling="C8", audience=ALL),
        Appointed(
            sender.clan, order.role, artist.nick, ruling="C8", audience=Audience(Scope.CLAN, sender.clan)
        ),
    )
    return Outcome(state.changing(replace(artist, role=order.role)), events)
