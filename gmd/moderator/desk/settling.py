"""Commands with which the host gives a held night results of his own (H1 to H4)."""

from gmd.letters.renderer import Note
from gmd.moderator.cycle import night
from gmd.moderator.desk import held
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import IN_PLAY, handles
from gmd.rules.acts import Kill, Revive, SetRole, Spare
from gmd.rules.table import Card, Player
from gmd.store.tables import Night, Person

LONGEST_CAUSE = 200


def _so_far(call: Call, person: Person) -> tuple[Night, Player, Player]:
    """The held night, and the player at dusk and as that night now leaves him."""
    if (night_held := held.night_seen(call)) is None:
        raise DeclinedError("nothing_to_settle")
    return night_held, call.s.table.players[person.nick], night.foresee(call.s).table.players[person.nick]


@handles("kill", IN_PLAY)
def kill(call: Call, person: Person, cause: str | None) -> Note:
    night_held, at_dusk, at_dawn = _so_far(call, person)
    words = " ".join((cause or "").split()).rstrip(". ")  # the report's sentence has a stop of its own
    if len(words) > LONGEST_CAUSE:
        raise DeclinedError("text_too_long", limit=LONGEST_CAUSE)
    if not at_dawn.alive and not (at_dusk.alive and words):
        raise DeclinedError("player_is_dead", nick=person.nick)
    return held.join(call, night_held, Kill(person.nick, words))


@handles("spare", IN_PLAY)
def spare(call: Call, person: Person) -> Note:
    night_held, at_dusk, at_dawn = _so_far(call, person)
    if not at_dusk.alive:
        raise DeclinedError("died_earlier", nick=person.nick)
    if at_dawn.alive:
        raise DeclinedError("lives_anyway", nick=person.nick)
    return held.join(call, night_held, Spare(person.nick))


@handles("revive", IN_PLAY)
def revive(call: Call, person: Person) -> Note:
    night_held, _, at_dawn = _so_far(call, person)
    if at_dawn.alive:
        raise DeclinedError("lives_anyway", nick=person.nick)
    return held.join(call, night_held, Revive(person.nick))


@handles("set-role", IN_PLAY)
def set_role(call: Call, person: Person, card: Card) -> Note:
    night_held, _, at_dawn = _so_far(call, person)
    if not at_dawn.alive:
        raise DeclinedError("player_is_dead", nick=person.nick)
    if (at_dawn.role, at_dawn.clan) == (card.role, call.s.ruleset.seat({"": card}, None)[""].clan):
        raise DeclinedError("has_that_role", nick=person.nick)
    return held.join(call, night_held, SetRole(person.nick, str(card)))
