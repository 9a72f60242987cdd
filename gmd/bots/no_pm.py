"""How a bot plays the no-PM game."""

from collections.abc import Iterator
from random import Random

from gmd.bots.habits import pick, strangers, vote
from gmd.bots.knowledge import Knowledge
from gmd.rules.no_pm.roles import CIVILIAN, MAFIOSO, MANIAC, ROLES, Verb
from gmd.rules.orders import Order
from gmd.rules.table import Side

ENEMIES = frozenset(name for name, role in ROLES.items() if role.side is not Side.TOWN)
HEALS_HIMSELF = 0.4
STRIKES_BLIND = 0.1  # a wrong guess costs the executor


def orders(me: Knowledge, rng: Random) -> list[Order]:
    if not me.verbs:
        return []
    others = strangers(me)
    enemies = [nick for nick, role in me.checks.items() if role in ENEMIES and nick in others]
    suspects = [nick for nick in others if nick not in me.checks] or others
    plans = []
    if Verb.VOTE in me.verbs:
        # The vote is compulsory, even when there is nobody to vote for but himself.
        plans.append(Order(Verb.VOTE, vote(me, rng, enemies, suspects) or me.nick))
    if me.nick in me.mates:
        plans += _for_the_mafia(me, rng, others)
    elif me.nick in me.living:
        plans.append(_role_order(me, rng, others, enemies))
    return [order for order in plans if order.target]


def _for_the_mafia(me: Knowledge, rng: Random, others: list[str]) -> Iterator[Order]:
    if Verb.BLOCK in me.verbs:
        yield Order(Verb.BLOCK, pick(rng, others, but=(me.last.get(Verb.BLOCK),)))
    if Verb.TAKE in me.verbs:
        yield Order(Verb.TAKE, pick(rng, others))
    if me.nick != min(me.mates):  # one speaks for the team
        return
    victim = pick(rng, others)
    yield Order(Verb.KILL, victim)
    if Verb.STRIKE in me.verbs and len(me.mates) > 1 and rng.random() < STRIKES_BLIND:
        guess = pick(
            rng, sorted(role for role in me.dealt if role in ROLES and role not in ENEMIES), but=(CIVILIAN,)
        )
        executor = pick(rng, [nick for nick, role in me.mates.items() if role == MAFIOSO])
        if guess and executor:
            yield Order(Verb.STRIKE, pick(rng, others, but=(victim,)), role=guess, executor=executor)


def _role_order(me: Knowledge, rng: Random, others: list[str], enemies: list[str]) -> Order:
    """The order of a townsperson or the Maniac; one without a target if he has none."""
    banned = [target for verb, target in me.last.items() if verb != Verb.VOTE]
    if me.role == MANIAC:
        return Order(Verb.KILL, pick(rng, others, but=banned))
    if Verb.SHOOT in me.verbs and (enemy := pick(rng, enemies, but=(me.last.get(Verb.SHOOT),))):
        return Order(Verb.SHOOT, enemy)
    if Verb.CHECK in me.verbs:
        return Order(Verb.CHECK, pick(rng, others, but=(*me.checks, *banned)))
    if Verb.JAIL in me.verbs:
        return Order(Verb.JAIL, pick(rng, others, but=banned))
    if Verb.HEAL in me.verbs:
        himself = me.nick not in (*banned, *me.immune) and rng.random() < HEALS_HIMSELF
        return Order(Verb.HEAL, me.nick if himself else pick(rng, others, but=banned))
    return Order(Verb.REVIVE, pick(rng, me.victims) if Verb.REVIVE in me.verbs else None)
