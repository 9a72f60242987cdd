"""The public report in all its forms, and the pieces that several letters share."""

from typing import Any

from gmd.letters import views
from gmd.letters.markup import BBCODE, MARKDOWN, blocks
from gmd.letters.renderer import Note
from gmd.moderator.cycle import deadlines
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction
from gmd.store.tables import Person


def publish_report(s: GameTransaction, template: str, story_day_id: int | None, **facts: Any) -> None:
    """Mail a report to the table, and to the host in the forums' formats. `facts` must all be public."""
    town = views.town_view(s.table, s.roster.personas)
    goes_on = town.winners is None
    view = {
        "town": town,
        "clock": deadlines.clock_view(s) if goes_on else None,
        "story": s.posts.take_story(story_day_id),
        **facts,
    }
    page = s.renderer.page(template, **view)
    living = {citizen.nick for citizen in town.living}
    for person in s.roster.audience:
        notices.send(s, person, LetterKind.REPORT, page, opens_day=goes_on and person.nick in living)
    report = list(blocks(s.renderer.markup(template, **view)))
    forum = s.renderer.page(
        "forum", day=town.day, bbcode=BBCODE.write(report), markdown=MARKDOWN.write(report)
    )
    notices.send(s, s.roster.host, LetterKind.FORUM, forum)


def send_again(s: GameTransaction, person: Person) -> None:
    """The first report, which holds the rules and the seal, and the current day's."""
    found = (s.outbox.first_report(), s.outbox.first_report(s.day.id))
    for page in dict.fromkeys(s.outbox.page_of(sent) for sent in found if sent):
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
    return Note("secret_table", table=s.table, people={person.nick: person for person in s.roster.seated})
