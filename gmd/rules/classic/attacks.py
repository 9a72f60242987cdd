"""The second half of a night: attacks, what stops them, and the lynch (C15 to C24)."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from gmd.rules import voting
from gmd.rules.classic.events import Backfired, Blasted, Exhausted, Obstacle
from gmd.rules.classic.prepare import Dusk
from gmd.rules.classic.roles import DOCTOR, VEST, Cause, Verb
from gmd.rules.events import ALL, Event, Hit, Judged, Performed, Result, Saved, Spent, Tallied, Thwarted, only
from gmd.rules.table import Side

BACKFIRES = {
    (Cause.MAFIA_HUNT, Side.MAFIA): Cause.FAILED_MAFIA_HUNT,
    (Cause.TOWN_HUNT, Side.TOWN): Cause.FAILED_TOWN_HUNT,
}


@dataclass
class Harm:
    """One way the night can go. It leaves the dusk as it is, so a night can be tried twice (C22)."""

    dusk: Dusk
    shots: dict[str, str]  # the Commissar's, when it is fired
    log: list[Event] = field(default_factory=list)
    hits: dict[str, set[Cause]] = field(default_factory=dict)
    dying: dict[str, set[Cause]] = field(default_factory=dict)
    spent: list[tuple[str, str]] = field(default_factory=list)

    def wound(self, nick: str, *causes: Cause) -> None:
        self.dying.setdefault(nick, set()).update(causes)

    def spend(self, nick: str, item: str, ruling: str) -> None:
        self.spent.append((nick, item))
        self.log.append(Spent(nick, item, ruling=ruling, audience=only(nick)))


def _attacks(harm: Harm) -> Iterator[tuple[str, Verb, str, Cause]]:
    dusk, players = harm.dusk, harm.dusk.state.players
    for sender, target in dusk.clan_kills.items():
        yield sender, Verb.KILL, target, Cause.CLAN_KILL
    for hunter, target in dusk.hunts.items():
        yield hunter, Verb.HUNT, target, Cause.MAFIA_HUNT if players[hunter].clan else Cause.TOWN_HUNT
    for maniac, target in dusk.orders(Verb.KILL):
        if players[maniac].side is Side.ALONE:
            yield maniac, Verb.KILL, target, Cause.MANIAC
    for commissar, target in harm.shots.items():
        yield commissar, Verb.SHOOT, target, Cause.COMMISSAR_SHOT
    for holder, target in dusk.orders(Verb.PISTOL):
        yield holder, Verb.PISTOL, target, Cause.BONUS_PISTOL


def attack(harm: Harm) -> None:
    """C15 to C17: all attacks at once, with their backfires and blasts."""
    dusk = harm.dusk
    for attacker, verb, target, cause in _attacks(harm):
        obstacle = None if cause is Cause.CLAN_KILL else dusk.hidden_actor(attacker)
        if obstacle := obstacle or dusk.hidden_target(target):
            harm.log.append(Thwarted(attacker, verb, target, obstacle, ruling="C15"))
        elif backfire := BACKFIRES.get((cause, dusk.state.players[target].side)):
            harm.wound(attacker, backfire)
            harm.log.append(Backfired(attacker, target, ruling="C16"))
        else:
            harm.hits.setdefault(target, set()).add(cause)
            harm.log.append(Hit(attacker, target, cause, ruling="C15"))
            if verb in (Verb.SHOOT, Verb.PISTOL):
                harm.spend(attacker, verb, "C22")
    for guest in dusk.inviter:
        if (head := dusk.head(guest)) in harm.hits:
            harm.hits[guest] = {Cause.BLAST}
            harm.log.append(Blasted(guest, head, ruling="C17"))


def stop_hits(harm: Harm) -> None:
    """C18: the guard first, then the vest; what is left is a wound."""
    for nick, causes in harm.hits.items():
        if nick in harm.dusk.wards.values():
            harm.log.append(Saved(nick, Verb.GUARD, ruling="C14"))
        elif VEST in harm.dusk.state.players[nick].items:
            harm.log.append(Saved(nick, VEST, ruling="C18"))
            harm.spend(nick, VEST, "C18")
        else:
            harm.wound(nick, *causes)


def _doctors_obstacle(harm: Harm, doctor: str, patient: str, wounded: set[str]) -> Obstacle | None:
    dusk = harm.dusk
    if hidden := dusk.hidden_actor(doctor):
        return hidden
    if doctor in wounded and doctor != patient and doctor not in dusk.stood[Verb.MEDKIT]:
        return Obstacle.ACTOR_WOUNDED
    return dusk.hidden_target(patient) if patient in dusk.beaten or dusk.with_seducer(patient) else None


def treat(harm: Harm) -> None:
    """C20 and C21: last night's illness runs its course, unless the Doctor comes."""
    wounded = set(harm.dying)  # illness is not a wound
    for nick in harm.dusk.state.ill:
        if harm.dusk.state.players[nick].alive:
            harm.wound(nick, Cause.EXHAUSTION)
            harm.log.append(Exhausted(nick, ruling="C21"))
    for verb in (Verb.HEAL, Verb.POISON):
        for doctor, patient in harm.dusk.orders(verb):
            if obstacle := _doctors_obstacle(harm, doctor, patient, wounded):
                harm.log.append(Thwarted(doctor, verb, patient, obstacle, ruling="C20"))
                continue
            harm.log.append(Performed(doctor, verb, patient, ruling="C20"))
            if verb is Verb.POISON:
                harm.wound(patient, Cause.DOCTOR_ERROR)
                harm.spend(doctor, verb, "C22")
            elif harm.dying.pop(patient, None):
                harm.log.append(Saved(patient, DOCTOR, ruling="C20"))


def use_medkits(harm: Harm) -> None:
    """C19: a medkit saves from every death but the lynch."""
    for nick in harm.dusk.stood[Verb.MEDKIT]:
        harm.spend(nick, Verb.MEDKIT, "C19")
        if harm.dying.pop(nick, None):
            harm.log.append(Saved(nick, Verb.MEDKIT, ruling="C19"))


def lynch(harm: Harm) -> None:
    """C23: last of all, and nothing saves from it."""
    state, votes = harm.dusk.state, harm.dusk.stood[Verb.LYNCH]
    living = [player.nick for player in state.living]
    voted = {filed.sender for filed in state.orders if filed.slot == Verb.LYNCH}
    rows = voting.tally(state, votes)
    silent = tuple(nick for nick in living if nick not in voted)
    harm.log.append(Tallied(rows, state.seated(voted - set(votes)), silent, ruling="C23", audience=ALL))

    quorum = -(-len(living) // 4)
    named: tuple[str, ...] = ()
    if not rows:
        result = Result.NO_VOTES
    elif len(votes if state.options.lynch_quorum_of == "turnout" else rows[0].voters) < quorum:
        result = Result.NO_QUORUM
    elif not (named := voting.convicts(rows, state.options.lynch_tie, harm.dusk.lots, "C23", harm.log)):
        result = Result.TIE
    elif hanged := tuple(nick for nick in named if nick not in harm.dying):
        result, named = Result.CONVICTED, hanged
        for nick in hanged:
            harm.wound(nick, Cause.LYNCH)
    else:
        result = Result.ALREADY_DEAD
    harm.log.append(Judged(result, named, quorum, ruling="C23", audience=ALL))
