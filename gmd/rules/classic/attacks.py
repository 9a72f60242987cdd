"""The second half of a night: attacks, what stops them, and the lynch (C15 to C24)."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from gmd.rules import voting
from gmd.rules.classic.events import Backfired, Blasted, Exhausted, Obstacle, TurnMissed
from gmd.rules.classic.prepare import PreparedNight
from gmd.rules.classic.roles import DOCTOR, VEST, Cause, Verb
from gmd.rules.events import ALL, Event, Hit, Judged, Performed, Result, Saved, Spent, Tallied, Thwarted, only
from gmd.rules.table import Side

BACKFIRES = {
    (Cause.MAFIA_HUNT, Side.MAFIA): Cause.FAILED_MAFIA_HUNT,
    (Cause.TOWN_HUNT, Side.TOWN): Cause.FAILED_TOWN_HUNT,
}


@dataclass
class Casualties:
    """One way the night can go. It leaves `prepared` as it is, so a night can be tried twice (C22)."""

    prepared: PreparedNight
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


def _attacks(casualties: Casualties) -> Iterator[tuple[str, Verb, str, Cause]]:
    prepared, players = casualties.prepared, casualties.prepared.state.players
    for sender, target in prepared.clan_kills.items():
        yield sender, Verb.KILL, target, Cause.CLAN_KILL
    for hunter, target in prepared.hunts.items():
        yield hunter, Verb.HUNT, target, Cause.MAFIA_HUNT if players[hunter].clan else Cause.TOWN_HUNT
    for maniac, target in prepared.orders(Verb.KILL):
        if players[maniac].side is Side.ALONE:
            yield maniac, Verb.KILL, target, Cause.MANIAC
    for commissar, target in casualties.shots.items():
        yield commissar, Verb.SHOOT, target, Cause.COMMISSAR_SHOT
    for holder, target in prepared.orders(Verb.PISTOL):
        yield holder, Verb.PISTOL, target, Cause.BONUS_PISTOL


def attack(casualties: Casualties) -> None:
    """C15 to C17: all attacks at once, with their backfires and blasts."""
    prepared = casualties.prepared
    for attacker, verb, target, cause in _attacks(casualties):
        obstacle = None if cause is Cause.CLAN_KILL else prepared.hidden_actor(attacker)
        if obstacle := obstacle or prepared.hidden_target(target):
            casualties.log.append(Thwarted(attacker, verb, target, obstacle, ruling="C15"))
        elif backfire := BACKFIRES.get((cause, prepared.state.players[target].side)):
            casualties.wound(attacker, backfire)
            casualties.log.append(Backfired(attacker, target, ruling="C16"))
        else:
            casualties.hits.setdefault(target, set()).add(cause)
            casualties.log.append(Hit(attacker, target, cause, ruling="C15"))
            if verb in (Verb.SHOOT, Verb.PISTOL):
                casualties.spend(attacker, verb, "C22")
    for guest in prepared.inviter:
        if (head := prepared.head(guest)) in casualties.hits:
            casualties.hits[guest] = {Cause.BLAST}
            casualties.log.append(Blasted(guest, head, ruling="C17"))


def stop_hits(casualties: Casualties) -> None:
    """C18: the guard first, then the vest; what is left is a wound."""
    for nick, causes in casualties.hits.items():
        if nick in casualties.prepared.wards.values():
            casualties.log.append(Saved(nick, Verb.GUARD, ruling="C14"))
        elif VEST in casualties.prepared.state.players[nick].items:
            casualties.log.append(Saved(nick, VEST, ruling="C18"))
            casualties.spend(nick, VEST, "C18")
        else:
            casualties.wound(nick, *causes)


def _doctors_obstacle(
    casualties: Casualties, doctor: str, patient: str, wounded: set[str]
) -> Obstacle | None:
    prepared = casualties.prepared
    if hidden := prepared.hidden_actor(doctor):
        return hidden
    if doctor in wounded and doctor != patient and doctor not in prepared.stood[Verb.MEDKIT]:
        return Obstacle.ACTOR_WOUNDED
    return (
        prepared.hidden_target(patient)
        if patient in prepared.beaten or prepared.with_seducer(patient)
        else None
    )


def treat(casualties: Casualties) -> None:
    """C20 and C21: last night's illness runs its course, unless the Doctor comes."""
    wounded = set(casualties.dying)  # illness is not a wound
    for nick in casualties.prepared.state.ill:
        if casualties.prepared.state.players[nick].alive:
            casualties.wound(nick, Cause.EXHAUSTION)
            casualties.log.append(Exhausted(nick, ruling="C21"))
    for verb in (Verb.HEAL, Verb.POISON):
        for doctor, patient in casualties.prepared.orders(verb):
            if obstacle := _doctors_obstacle(casualties, doctor, patient, wounded):
                casualties.log.append(Thwarted(doctor, verb, patient, obstacle, ruling="C20"))
                continue
            casualties.log.append(Performed(doctor, verb, patient, ruling="C20"))
            if verb is Verb.POISON:
                casualties.wound(patient, Cause.DOCTOR_ERROR)
                casualties.spend(doctor, verb, "C22")
            elif casualties.dying.pop(patient, None):
                casualties.log.append(Saved(patient, DOCTOR, ruling="C20"))


def use_medkits(casualties: Casualties) -> None:
    """C19: a medkit saves from every death but the lynch."""
    for nick in casualties.prepared.stood[Verb.MEDKIT]:
        casualties.spend(nick, Verb.MEDKIT, "C19")
        if casualties.dying.pop(nick, None):
            casualties.log.append(Saved(nick, Verb.MEDKIT, ruling="C19"))


def spare(casualties: Casualties) -> None:
    """H2: those whom the host spares count as alive in all that follows."""
    for nick in casualties.prepared.spared:
        casualties.dying.pop(nick, None)


def remove_the_silent(casualties: Casualties) -> None:
    """C27."""
    state = casualties.prepared.state
    for nick in filter(state.misses_turn, state.players):
        count, limit = state.missed.count(nick) + 1, state.options.remove_after_missed
        casualties.log.append(TurnMissed(nick, count, limit, ruling="C27", audience=only(nick)))
        if state.on_last_miss(nick) and nick not in casualties.dying:
            casualties.wound(nick, Cause.MISSED_TURNS)


def lynch(casualties: Casualties) -> None:
    """C23: last of all, and nothing saves from it."""
    state, votes = casualties.prepared.state, casualties.prepared.stood[Verb.LYNCH]
    living = [player.nick for player in state.living]
    voted = {filed.sender for filed in state.orders if filed.slot == Verb.LYNCH}
    rows = voting.tally(state, votes)
    silent = tuple(nick for nick in living if nick not in voted)
    casualties.log.append(Tallied(rows, state.seated(voted - set(votes)), silent, ruling="C23", audience=ALL))

    quorum = -(-len(living) // 4)
    named: tuple[str, ...] = ()
    if not rows:
        result = Result.NO_VOTES
    elif len(votes if state.options.lynch_quorum_of == "turnout" else rows[0].voters) < quorum:
        result = Result.NO_QUORUM
    elif not (
        named := voting.convicts(
            rows, state.options.lynch_tie, casualties.prepared.lots, "C23", casualties.log
        )
    ):
        result = Result.TIE
    elif hanged := tuple(nick for nick in named if nick not in casualties.dying):
        result, named = Result.CONVICTED, hanged
        for nick in hanged:
            casualties.wound(nick, Cause.LYNCH)
    else:
        result = Result.ALREADY_DEAD
    casualties.log.append(Judged(result, named, quorum, ruling="C23", audience=ALL))
