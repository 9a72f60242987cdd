"""The public report in all its forms, and the pieces that several letters share."""

from collections.abc import Sequence
from typing import Any

from gmd.letters import views
from gmd.letters.host_views import PersonView, TableView, view_of
from gmd.letters.renderer import Note, Part
from gmd.letters.story import story_markup
from gmd.moderator.cycle import deadlines
from gmd.moderator.forum import paste, posting
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction
from gmd.store.tables import Delivery, Person

PrivatePart = tuple[Person, LetterKind, Part]


def report_of(s: GameTransaction, template: str, story_day_id: int | None, **facts: Any) -> Part:
    """`facts` must all be public. The story that waits, if any, now belongs to this report."""
    story = s.posts.take_story(story_day_id)
    town = views.town_view(s.table, s.roster.personas)
    clock = deadlines.clock_view(s) if town.winners is None else None
    return template, {"town": town, "clock": clock, "story": story_markup(story) if story else "", **facts}


def send_morning(s: GameTransaction, private: Sequence[PrivatePart], report: Part) -> None:
    """The private letters and the report; with `one_morning_letter`, whoever gets both gets them as one."""
    joined = s.config.game.one_morning_letter
    opens_day = {player.nick for player in s.table.living} if s.table.winners is None else set()
    for person, kind, part in private:
        page = s.renderer.joined_page(part, report) if joined else s.renderer.joined_page(part)
        notices.send(s, person, kind, page, opens_day=person.nick in opens_day)
    served = {person.id for person, _, _ in private} if joined else set()
    page = s.renderer.joined_page(report)
    readers = [person for person in s.roster.audience if person.id not in served]
    for person in readers:
        notices.send(s, person, LetterKind.REPORT, page, opens_day=person.nick in opens_day)
    if not readers:  # nobody is sent the report by itself, but a replacement will be
        notices.send(s, s.roster.host, LetterKind.REPORT, page, state=Delivery.DROPPED)
    posting.report(s, report)
    if s.table.winners is None:  # or else it is pasted together with the roles
        paste.send_waiting(s)


def send_again(s: GameTransaction, person: Person) -> None:
    """The first report, which holds the rules and the seal, and the current day's."""
    found = (s.outbox.first_report(), s.outbox.first_report(s.day.id))
    for page in dict.fromkeys(s.outbox.page_of(sent, postscript=False) for sent in found if sent):
        notices.send(s, person, LetterKind.REPORT, page)


def turn_view(s: GameTransaction, person: Person) -> dict[str, Any]:
    """What a private letter needs to invite a turn: the clock, the key and the one-tap orders."""
    table = s.table
    goes_on = table.winners is None and not s.game.ended_at
    return {
        "clock": deadlines.clock_view(s) if goes_on else None,
        "key": s.roster.key(person),
        "choices": views.choices(s.ruleset, table, person.nick) if goes_on else {},
    }


def table_note(s: GameTransaction) -> Note:
    """For the host alone."""
    people = {person.nick: view_of(PersonView, person) for person in s.roster.seated}
    return Note("secret_table", table=view_of(TableView, s.table), people=people)
