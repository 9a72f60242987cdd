"""Puts letters into the outbox. Nothing here sends."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from enum import IntEnum, StrEnum
from typing import Any

from sqlmodel import col, func, select

from gmd.letters import views
from gmd.letters.envelope import new_message_id
from gmd.letters.press import Note, Page
from gmd.moderator.sitting import Sitting
from gmd.rules.events import Event
from gmd.store.tables import Delivery, Outgoing, Person


class Rank(IntEnum):
    """When the daily limit is near, only the lower ranks still go."""

    ESSENTIAL = 0
    REPLY = 1
    CHAT = 2


class Kind(StrEnum):
    """The values of the X-Gmd-Kind header."""

    WELCOME = "welcome"
    ROLE = "role"
    MORNING = "morning"
    NOTICE = "notice"
    RECEIPT = "receipt"
    REMINDER = "reminder"
    POLL = "poll"
    REPORT = "report"
    ANNOUNCEMENT = "announcement"
    DIGEST = "digest"
    FINAL = "final"
    FORUM = "forum"
    REFUSAL = "refusal"
    SUMMARY = "summary"
    ALERT = "alert"
    ANSWER = "answer"
    QUESTION = "question"


# These get forwarded, so they hold no key and an answer to one proves nothing.
PUBLIC = frozenset({Kind.REPORT, Kind.ANNOUNCEMENT, Kind.DIGEST, Kind.FINAL, Kind.FORUM})
RANKS = {
    **dict.fromkeys((Kind.RECEIPT, Kind.REMINDER, Kind.QUESTION), Rank.REPLY),
    **dict.fromkeys((Kind.DIGEST, Kind.REFUSAL), Rank.CHAT),
}


def send(s: Sitting, to: Person | str, kind: Kind, page: Page, **columns: Any) -> None:
    """Queue a letter to somebody's registered address, or to a stranger's."""
    if isinstance(to, Person):
        columns |= {"person_id": to.id, "key_epoch": None if kind in PUBLIC else to.key_epoch}
    letter = Outgoing(
        message_id=new_message_id(s.config.mail.address),
        kind=kind,
        rank=columns.pop("rank", RANKS.get(kind, Rank.ESSENTIAL)),
        address=to.address if isinstance(to, Person) else to,
        day_id=s.day_id,
        created_at=s.now,
        subject=page.subject,
        text=page.text,
        html=page.html,
        **columns,
    )
    s.session.add(letter)


def page_of(s: Sitting, kind: Kind, notes: Sequence[Note]) -> Page:
    return s.press.page("plain", kind=kind, notes=notes)


def notify(s: Sitting, person: Person, *notes: Note) -> None:
    send(s, person, Kind.NOTICE, page_of(s, Kind.NOTICE, notes))


def announce(s: Sitting, *notes: Note, opens_day: bool = False) -> None:
    """Tell everybody, the host too, who may have a forum to carry it to."""
    page = page_of(s, Kind.ANNOUNCEMENT, notes)
    living = {player.nick for player in s.table.living} if opens_day else set()
    for person in (*s.roster.audience, s.roster.host):
        send(s, person, Kind.ANNOUNCEMENT, page, opens_day=person.nick in living)


def broadcast(s: Sitting, events: Sequence[Event], *, but: str = "") -> None:
    """Send what happened by day to those who may know it. `but` reads his share in his receipt."""
    if news := views.public(events):
        announce(s, Note("news", events=news))
    for person in s.roster.seated:
        if person.nick != but and (own := views.private(events, s.table.players[person.nick])):
            notify(s, person, Note("results", events=own))


def send_alerts(s: Sitting) -> None:
    if s.alerts:
        send(s, s.roster.host, Kind.ALERT, page_of(s, Kind.ALERT, s.alerts))
        s.alerts = []


def waiting(s: Sitting, *conditions: Any) -> list[Outgoing]:
    return list(s.session.exec(select(Outgoing).where(Outgoing.state == Delivery.WAITING, *conditions)))


def recall(s: Sitting, *conditions: Any) -> None:
    """Drop letters that have not left yet."""
    for letter in waiting(s, *conditions):
        letter.state = Delivery.DROPPED


def queued_today(s: Sitting, kinds: Iterable[Kind]) -> dict[str, int]:
    """By address, how many such letters were queued in the last 24 hours."""
    recent = Outgoing.created_at > s.now - timedelta(days=1)
    query = select(Outgoing.address, func.count()).where(recent, col(Outgoing.kind).in_(kinds))
    return dict(s.session.exec(query.group_by(Outgoing.address)).all())
