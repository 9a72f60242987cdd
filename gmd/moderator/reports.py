"""The public report in all its forms, and the pieces that several letters share."""

from typing import Any

from sqlmodel import col, select

from gmd.letters import views
from gmd.letters.markup import BBCODE, MARKDOWN, blocks
from gmd.letters.press import Note, Page
from gmd.moderator import post, timekeeping
from gmd.moderator.post import Kind
from gmd.moderator.sitting import Sitting
from gmd.store.tables import Outgoing, Person, Post, Topic


def waiting_story(s: Sitting) -> Post | None:
    return s.session.exec(select(Post).where(Post.waiting, Post.topic == Topic.STORY)).first()


def publish_report(s: Sitting, template: str, story_day_id: int | None, **facts: Any) -> None:
    """Mail a report to the table, and to the host in the forums' formats. `facts` must all be public."""
    if story := waiting_story(s):
        story.waiting, story.day_id = False, story_day_id
    town = views.town_view(s.table, s.roster.personas)
    goes_on = town.winners is None
    view = {
        "town": town,
        "clock": timekeeping.clock_view(s) if goes_on else None,
        "story": story.text if story else "",
        **facts,
    }
    page = s.press.page(template, **view)
    living = {citizen.nick for citizen in town.living}
    for person in s.roster.audience:
        post.send(s, person, Kind.REPORT, page, opens_day=goes_on and person.nick in living)
    report = list(blocks(s.press.markup(template, **view)))
    forum = s.press.page("forum", day=town.day, bbcode=BBCODE.write(report), markdown=MARKDOWN.write(report))
    post.send(s, s.roster.host, Kind.FORUM, forum)


def send_again(s: Sitting, person: Person) -> None:
    """The first report, which holds the rules and the seal, and the current day's."""
    reports = select(Outgoing).where(Outgoing.kind == Kind.REPORT).order_by(col(Outgoing.id)).limit(1)
    found = (s.session.exec(query).first() for query in (reports, reports.where(Outgoing.day_id == s.day.id)))
    for page in dict.fromkeys(Page(sent.subject, sent.text, sent.html) for sent in found if sent):
        post.send(s, person, Kind.REPORT, page)


def turn_view(s: Sitting, person: Person) -> dict[str, Any]:
    """What a private letter needs to invite a turn: the clock, the key and the one-tap orders."""
    table = s.table
    goes_on = table.winners is None and not s.game.ended_at
    return {
        "clock": timekeeping.clock_view(s) if goes_on else None,
        "key": s.roster.key(person),
        "choices": views.choices(s.ruleset, table, person.nick) if goes_on else {},
    }


def table_note(s: Sitting) -> Note:
    """For the host alone."""
    return Note("secret_table", table=s.table, people={person.nick: person for person in s.roster.seated})
