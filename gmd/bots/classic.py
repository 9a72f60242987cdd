"""How a bot plays the classic game."""

from collections.abc import Iterator
from random import Random

from gmd.bots.habits import pick, strangers, vote
from gmd.bots.knowledge import Knowledge
from gmd.rules.classic.roles import ARTIST, DON, KILLER, MANIAC, OFFICES, THUG, Verb, rank_of
from gmd.rules.orders import Order

FEW = 5  # with no more alive, an unspent one-shot is about to be wasted
HUNTS_BLIND = 0.08  # a blind hunt mostly kills the hunter
HEALS_HIMSELF = 0.4
DON_DIRECTS_THE_THUG = 0.3


def orders(me: Knowledge, rng: Random) -> list[Order]:
    if not me.verbs:
        return []
    others = strangers(me)
    enemies = [nick for nick, answer in me.checks.items() if answer == "mafia" and nick in others]
    # "Peaceful" clears a player in the Commissar's eyes; to a Don he is still fair game.
    cleared = me.checks if not me.mates else ()
    suspects = [nick for nick in others if nick not in cleared or nick in enemies] or others
    turn = [Order(Verb.LYNCH, vote(me, rng, enemies, suspects))]
    plans = [
        *(_for_the_clan(me, rng, others, enemies) if me.mates else _for_himself(me, rng, others, enemies)),
        *_with_bonuses(me, rng, others, enemies),
    ]
    if Verb.CHECK in me.verbs:
        plans.append(Order(Verb.CHECK, pick(rng, others, but=me.checks)))
    return turn + [order for order in plans if order.target]


def _for_the_clan(me: Knowledge, rng: Random, others: list[str], enemies: list[str]) -> Iterator[Order]:
    by_rank = sorted(me.mates, key=lambda nick: rank_of(me.mates[nick]))
    has_don = me.mates[by_rank[0]] == DON
    if Verb.APPOINT in me.verbs:
        artists = [nick for nick in by_rank if me.mates[nick] == ARTIST] if has_don else [me.nick]
        vacant = [office for office in OFFICES if office not in me.mates.values()]
        for artist, office in zip(artists, vacant, strict=False):
            yield Order(Verb.APPOINT, artist, role=office)
    victim = pick(rng, enemies or others) if me.nick == by_rank[0] else None
    yield Order(Verb.KILL, victim)
    if me.role == DON:
        yield from _copies(me, rng, [nick for nick in others if nick != victim], enemies)
    if Verb.HUNT in me.verbs:
        yield Order(Verb.HUNT, pick(rng, others, but=(victim,)), don_decides=has_don)
    if Verb.GUARD in me.verbs:
        wards = (nick for nick in by_rank if nick not in (me.nick, me.last.get(Verb.GUARD)))
        yield Order(Verb.GUARD, next(wards, None))
    if Verb.BEAT in me.verbs:
        # The beaten cannot be found, so never the clan's own victim.
        yield Order(Verb.BEAT, pick(rng, others, but=(victim, me.last.get(Verb.BEAT))), don_decides=has_don)


def _copies(me: Knowledge, rng: Random, others: list[str], enemies: list[str]) -> Iterator[Order]:
    """The Don's checks tell him whom the Killer can hunt without a backfire."""
    safe = [nick for nick in others if nick in me.checks and nick not in enemies]
    for mate, role in me.mates.items():
        if role == KILLER:
            yield Order(Verb.HUNT, pick(rng, safe), member=mate)
        elif role == THUG and rng.random() < DON_DIRECTS_THE_THUG:
            yield Order(Verb.BEAT, pick(rng, others, but=safe), member=mate)


def _for_himself(me: Knowledge, rng: Random, others: list[str], enemies: list[str]) -> Iterator[Order]:
    if me.role == MANIAC:
        yield Order(Verb.KILL, pick(rng, others))
    elif Verb.INVITE in me.verbs:
        yield Order(Verb.INVITE, pick(rng, others, but=(me.last.get(Verb.INVITE),)))
    elif Verb.HEAL in me.verbs:
        yield _treatment(me, rng, others)
    elif enemies:
        yield Order(Verb.SHOOT if Verb.SHOOT in me.verbs else Verb.HUNT, enemies[-1])
    if Verb.HUNT in me.verbs and not enemies and _hunts_blind(me, rng):
        yield Order(Verb.HUNT, pick(rng, others, but=me.checks))


def _hunts_blind(me: Knowledge, rng: Random) -> bool:
    """Face to face, the other can only be an enemy. Otherwise only those with no role order to lose try."""
    if len(me.living) == 2:
        return True
    busy = Verb.CHECK in me.verbs or Verb.HEAL in me.verbs or Verb.INVITE in me.verbs
    return not busy and rng.random() < HUNTS_BLIND


def _treatment(me: Knowledge, rng: Random, others: list[str]) -> Order:
    banned = me.last.get(Verb.HEAL)
    if banned != me.nick and (me.ill or rng.random() < HEALS_HIMSELF):
        return Order(Verb.HEAL, me.nick)
    if Verb.POISON in me.verbs and len(me.living) <= FEW:
        return Order(Verb.POISON, pick(rng, others))
    return Order(Verb.HEAL, pick(rng, others, but=(banned,)))


def _with_bonuses(me: Knowledge, rng: Random, others: list[str], enemies: list[str]) -> Iterator[Order]:
    late = len(me.living) <= FEW
    if Verb.PISTOL in me.verbs and (enemies or late):
        yield Order(Verb.PISTOL, pick(rng, enemies or others))
    if Verb.MEDKIT in me.verbs and (me.ill or late):
        yield Order(Verb.MEDKIT, me.nick)
