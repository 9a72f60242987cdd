"""Addresses letters and queues them: to one person, to everybody, or to those who may know."""

from collections.abc import Sequence
from typing import Any

from gmd.letters import views
from gmd.letters.envelope import Origin, new_message_id
from gmd.letters.renderer import Note, Page
from gmd.moderator.forum import posting
from gmd.moderator.outbound.allowance import Rank
from gmd.moderator.outbound.outbox import PUBLIC, RANKS, LetterKind
from gmd.moderator.transaction import GameTransaction
from gmd.rules.events import Event
from gmd.store.tables import Person, Standing

# The host's copy of these keeps the others' rank, since they go to all or to none.
TO_THE_TABLE = PUBLIC - {LetterKind.FORUM}


def send(s: GameTransaction, to: Person | str, kind: LetterKind, page: Page, **columns: Any) -> None:
    """Queue a letter to somebody's registered address, or to a stranger's."""
    rank = RANKS.get(kind, Rank.ESSENTIAL)
    if isinstance(to, Person):
        columns |= {"person_id": to.id, "key_epoch": None if kind in PUBLIC else to.key_epoch}
    if isinstance(to, Person) and to.standing is Standing.HOST and kind not in TO_THE_TABLE:
        rank = Rank.HOST if rank is Rank.ESSENTIAL else rank
        if kind not in PUBLIC and (gap := s.state.take_gap()):
            columns["postscript"] = markup_of(s, Note("polling_gap", since=gap[0], until=gap[1]))
    s.outbox.add(
        page,
        kind,
        message_id=new_message_id(s.config.mail.address, Origin(s.state.database_id, s.now)),
        address=to.address if isinstance(to, Person) else to,
        day_id=s.day_id,
        **{"rank": rank} | columns,
    )


def markup_of(s: GameTransaction, note: Note) -> str:
    """For a postscript."""
    return s.renderer.markup("terminal", notes=[note])


def page_of(s: GameTransaction, kind: LetterKind, notes: Sequence[Note]) -> Page:
    return s.renderer.page("plain", kind=kind, notes=notes)


def notify(s: GameTransaction, person: Person, *notes: Note) -> None:
    send(s, person, LetterKind.NOTICE, page_of(s, LetterKind.NOTICE, notes))


def announce(s: GameTransaction, *notes: Note, opens_day: bool = False) -> None:
    """Tell everybody, the host too, who may have a forum to carry it to."""
    page = page_of(s, LetterKind.ANNOUNCEMENT, notes)
    living = {player.nick for player in s.table.living} if opens_day else set()
    for person in (s.roster.host, *s.roster.audience):
        send(s, person, LetterKind.ANNOUNCEMENT, page, opens_day=person.nick in living)
    posting.announcement(s, notes)


def broadcast(s: GameTransaction, events: Sequence[Event], *, but: str = "") -> None:
    """Send what happened by day to those who may know it. `but` reads his share in his receipt."""
    if news := views.public(events):
        announce(s, Note("news", events=news))
    for person in s.roster.seated:
        if person.nick != but and (own := views.private(events, s.table.players[person.nick])):
            notify(s, person, Note("results", events=own))


def send_alerts(s: GameTransaction) -> None:
    if s.alerts:
        send(s, s.roster.host, LetterKind.ALERT, page_of(s, LetterKind.ALERT, s.alerts))
        s.alerts = []
