"""Commands for when the game is over."""

import re

from gmd.letters.host_views import IncidentView, view_of
from gmd.letters.renderer import Note
from gmd.moderator import violations_vote
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import handles
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import Phase


@handles("incident")
def incident(call: Call, written: str) -> Note:
    """It may be noted during the game; nobody hears of it before the poll."""
    text, *penalties = [part.strip() for part in re.split(r"[|\n]", written) if part.strip()] or [""]
    if not penalties:
        raise call.misused()
    if call.s.game.poll_opened_at:
        raise DeclinedError("poll_has_begun")
    violations_vote.add_incident(call.s, text, penalties)
    return Note("incident_listed", incidents=_incidents(call))


@handles("poll")
def open_poll(call: Call) -> Note:
    s = call.s
    if not s.game.poll_carried:
        call.during(Phase.OVER)
    if s.game.poll_opened_at:
        raise DeclinedError("poll_has_begun")
    if not (incidents := _incidents(call)):
        raise DeclinedError("no_incidents")
    s.state.open_poll(s.now)
    page = notices.page_of(s, LetterKind.POLL, [Note("poll", incidents=incidents)])
    for person in violations_vote.voters(s):
        notices.send(s, person, LetterKind.POLL, page)
    return Note("poll_opened")


@handles("tally")
def tally(call: Call) -> Note:
    if not violations_vote.is_open(call.s):
        raise DeclinedError("no_open_poll")
    return Note("announced", note=violations_vote.close(call.s))


@handles("open-channels")
def open_channels(call: Call) -> Note:
    """Given before the end, it takes effect with the last letter."""
    call.s.state.open_channels()
    return Note("channels_opened", over=call.s.phase is Phase.OVER)


def _incidents(call: Call) -> list[IncidentView]:
    return [view_of(IncidentView, row) for row in violations_vote.incidents(call.s)]
