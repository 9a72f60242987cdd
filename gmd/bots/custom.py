"""How a bot plays any defined role: by what its abilities do, whatever the role is called."""

from random import Random
from typing import NamedTuple

from gmd.bots.habits import pick, strangers, vote
from gmd.bots.knowledge import SUSPICIOUS, WANTED, Knowledge
from gmd.rules.custom.definition import LYNCH, TEAM_KILL, Ability, Definitions, Win
from gmd.rules.custom.effects import Disguise, Inspect, Kill, Protect, Revive
from gmd.rules.orders import Order
from gmd.rules.table import Side

KILLS_BLIND = 0.15  # a townsperson's blind shot mostly kills the town
USES_BARE_ORDER = 0.4
PROTECTS_HIMSELF = 0.4
TRIES_ANOTHER = 0.5


def orders(roles: Definitions, me: Knowledge, rng: Random) -> list[Order]:
    """`roles` are the rules, which every player may read."""
    if not me.verbs:
        return []
    role = roles[me.role]
    side, others = me.side or role.side, strangers(me)
    enemies, suspects = [], others
    if me.checks:
        enemies = [
            nick for nick in others if nick in me.checks and _is_enemy(roles, me, side, me.checks[nick])
        ]
        if side is Side.TOWN:  # to anybody else, one who checks as town is still fair game
            suspects = [nick for nick in others if nick not in me.checks] or others
    suspect = vote(me, rng, enemies, suspects) if LYNCH in me.verbs else None
    turn = {LYNCH: Order(LYNCH, suspect)} if suspect else {}
    for ability in role.held(in_team=side is Side.MAFIA):
        # Of the abilities that share a slot, any may be the one that he uses.
        free = ability.verb in me.verbs and (ability.spec.slot not in turn or rng.random() < TRIES_ANOTHER)
        if free and (order := _plan(_View(me, side, others, enemies, suspects), ability, rng)):
            turn[ability.spec.slot] = order
    return [*turn.values()]


def _is_enemy(roles: Definitions, me: Knowledge, side: Side, answer: str) -> bool:
    """A test is taken to look for an enemy. To the mafia, so is anybody with an ability."""
    if answer == WANTED:
        return roles[me.role].wins is Win.MARK_LYNCHED
    if answer in roles:
        return roles[answer].side is not Side.TOWN or (
            side is not Side.TOWN and bool(roles[answer].abilities)
        )
    return answer in (Side.MAFIA, SUSPICIOUS, "yes")


class _View(NamedTuple):
    me: Knowledge
    side: Side
    others: list[str]
    enemies: list[str]
    suspects: list[str]


def _plan(view: _View, ability: Ability, rng: Random) -> Order | None:
    me, verb = view.me, ability.id
    if ability.spec.bare:
        resting = not ability.repeat and verb in me.last
        return (
            None if resting or rng.random() >= USES_BARE_ORDER else Order(verb, me.nick, takes=ability.takes)
        )
    target = pick(rng, _targets(view, ability, rng), but=() if ability.repeat else (me.last.get(verb),))
    if target is None or not ability.spec.two_targets:
        return Order(verb, target) if target else None
    second = pick(rng, view.others, but=(target,))
    return Order(verb, target, second=second, takes=ability.takes) if second else None


def _targets(view: _View, ability: Ability, rng: Random) -> list[str]:
    me = view.me
    if Revive.kind in ability.kinds:
        return [nick for nick, side in me.dead.items() if side in (view.side, None)]
    if Kill.kind in ability.kinds:
        return _victims(view, ability, rng)
    if Inspect.kind in ability.kinds:
        return [nick for nick in view.others if nick not in me.checks]
    if (ability.only and ability.only.mate) or _is_a_favour(ability):
        if ability.may_name_self and rng.random() < PROTECTS_HIMSELF:
            return [me.nick]
        if view.side is Side.MAFIA or (ability.only and ability.only.mate):
            return [nick for nick in me.mates if nick != me.nick]
        return [nick for nick in view.others if nick not in view.enemies]
    return view.enemies or view.suspects


def _victims(view: _View, ability: Ability, rng: Random) -> list[str]:
    if (
        ability.id == TEAM_KILL.id
        and view.side is Side.MAFIA
        and view.me.nick != min(view.me.mates, default=view.me.nick)
    ):
        return view.enemies  # one speaks for the team, unless another knows better
    if view.enemies or view.side is not Side.TOWN or rng.random() < KILLS_BLIND:
        return view.enemies or view.suspects
    return []


def _is_a_favour(ability: Ability) -> bool:
    disguise = ability.effect(Disguise)
    return ability.kinds == (Protect.kind,) or (disguise is not None and disguise.as_side is Side.TOWN)
