"""Invites the club's members to a new game, once each."""

from datetime import timedelta

from gmd.club import members
from gmd.moderator.club import access
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.people.bequests import BAN, NO_INVITATIONS
from gmd.moderator.transaction import GameTransaction
from gmd.store.tables import Person, Standing

DAYS_LIMIT_SHARED_BY = 2  # the rest is left for the answers to sign-ups, and for the deal


def invite_all(s: GameTransaction) -> int:
    """The last game's players first, then whoever played most lately. Returns how many are invited."""
    club = sorted(access.ask(s, members.table) or (), key=lambda member: member.last_game, reverse=True)
    people = s.roster.having(Standing.FORMER)
    people += filter(None, (as_visitor(s, member.address, member.nick) for member in club))
    people += reversed(s.roster.having(Standing.MEMBER))
    once: dict[str, Person] = {}
    for person in people:
        once.setdefault(s.bequests.owner_of(person.address), person)
    barred = s.bequests.owners_of(BAN) | s.bequests.owners_of(NO_INVITATIONS)
    invited = [p for owner, p in once.items() if owner not in barred and not s.roster.at(p.address)]
    a_day = max(s.config.mail.daily_limit // DAYS_LIMIT_SHARED_BY, 1)
    for place, person in enumerate(invited):
        page = s.renderer.page("invitation", nick=person.nick, seats=s.config.seats)
        due = s.now + timedelta(days=place // a_day) if place >= a_day else None
        notices.send(s, person, LetterKind.INVITATION, page, retry_at=due)
    return len(invited)


def as_visitor(s: GameTransaction, address: str, nick: str) -> Person | None:
    """A member's row in this game, which is made if he has none. None for one who is in the game."""
    if s.roster.at(address):
        return None
    if (person := s.roster.visitor_at(address)) is None:
        return s.roster.join(Person(standing=Standing.MEMBER, address=address, nick=nick))
    if person.standing is not Standing.FORMER and person.nick != nick:
        s.roster.retire(person, Standing.MEMBER, nick)
    return person


def follow_address(s: GameTransaction, old: str, new: str) -> None:
    """His bans, bonuses and refusal of invitations move with him, and so does his row of an earlier game."""
    s.bequests.readdress(old, new)
    if earlier := s.roster.visitor_at(old):
        s.roster.set_address(earlier, new)


def withdraw_invitation(s: GameTransaction, address: str) -> None:
    """If it has not left yet."""
    for person in s.roster.having(Standing.FORMER, Standing.MEMBER):
        if s.bequests.owner_of(person.address) == s.bequests.owner_of(address):
            s.outbox.recall_for(person.id, LetterKind.INVITATION)
