"""Puts letters into the outbox. Nothing here sends."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from enum import IntEnum, StrEnum
from typing import Any

from sqlmodel import col, func, select

from gmd.letters import views
from gmd.letters.envelope import new_message_id
from gmd.letters.renderer import Note, Page
from gmd.moderator.transaction import GameTransaction
from gmd.rules.events import Event
from gmd.store.tables import Delivery, Outgoing, Person


class Rank(IntEnum):
    """When the daily limit is near, only the lower ranks still go."""

    ESSENTIAL = 0
    REPLY = 1
    CHAT = 2


class LetterKind(StrEnum):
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
PUBLIC = frozenset(
    {LetterKind.REPORT, LetterKind.ANNOUNCEMENT, LetterKind.DIGEST, LetterKind.FINAL, LetterKind.FORUM}
)
RANKS = {
    **dict.fromkeys((LetterKind.RECEIPT, LetterKind.REMINDER, LetterKind.QUESTION), Rank.REPLY),
    **dict.fromkeys((LetterKind.DIGEST, LetterKind.REFUSAL), Rank.CHAT),
}


def send(s: GameTransaction, to: Person | str, kind: LetterKind, page: Page, **columns: Any) -> None:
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


def page_of(s: GameTransaction, kind: LetterKind, notes: Sequence[Note]) -> Page:
    return s.renderer.page("plain", kind=kind, notes=notes)


def notify(s: GameTransaction, person: Person, *notes: Note) -> None:
    send(s, person, LetterKind.NOTICE, page_of(s, LetterKind.NOTICE, notes))


def announce(s: GameTransaction, *notes: Note, opens_day: bool = False) -> None:
    """Tell everybody, the host too, who may have a forum to carry it to."""
    page = page_of(s, LetterKind.ANNOUNCEMENT, notes)
    living = {player.nick for player in s.table.living} if opens_day else set()
    for person in (*s.roster.audience, s.roster.host):
        send(s, person, LetterKind.ANNOUNCEMENT, page, opens_day=person.nick in living)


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


def waiting(s: GameTransaction, *conditions: Any) -> list[Outgoing]:
    return list(s.session.exec(select(Outgoing).where(Outgoing.state == Delivery.WAITING, *conditions)))


def recall(s: GameTransaction, *conditions: Any) -> None:
    """Drop letters that have not left yet."""
    for letter in waiting(s, *conditions):
        letter.state = Delivery.DROPPED


def queued_today(s: GameTransaction, kinds: Iterable[LetterKind]) -> dict[str, int]:
    """By address, how many such letters were queued in the last 24 hours."""
    recent = Outgoing.created_at > s.now - timedelta(days=1)
    query = select(Outgoing.address, func.count()).where(recent, col(Outgoing.kind).in_(kinds))
    return dict(s.session.exec(query.group_by(Outgoing.address)).all())
