"""What the commands that work on a held night share."""

from dataclasses import replace

from gmd.letters.renderer import Note
from gmd.moderator.cycle import night
from gmd.moderator.desk.call import Call
from gmd.moderator.transaction import GameTransaction
from gmd.record import codec
from gmd.record.moves import Move
from gmd.rules.acts import Act
from gmd.rules.events import Event
from gmd.store.tables import Night


def night_seen(call: Call) -> Night | None:
    """The held night. A letter written before it was resolved cannot be about it."""
    held = night.held(call.s)
    return held if held and call.at >= call.s.days.nights_of(call.s.day)[0].resolved_at else None


def resolve_again(s: GameTransaction, held: Night) -> tuple[list[Event], list[Event]]:
    """The events that the night has lost, and those that it has gained."""
    before, after = codec.load_events(held.events), night.resolve(s).events
    return [event for event in before if event not in after], [
        event for event in after if event not in before
    ]


def join(call: Call, held: Night, act: Act) -> Note:
    """Make the act a part of the held night, and show the host what that changes."""
    s = call.s
    s.day_log.make(Move(s.day_log.after_all(call.at), replace(act, held=True), by_host=True))
    gone, new = resolve_again(s, held)
    return Note("night_changed", gone=gone, new=new, cast=s.day_log.table.players)
