"""The host's one letter a day about sign-up: who came, who left, and who tried and is not in."""

from dataclasses import dataclass
from datetime import timedelta

from gmd.letters.host_views import PersonView, view_of
from gmd.letters.renderer import Note
from gmd.moderator.people.roster import PLAYERS
from gmd.moderator.transaction import GameTransaction
from gmd.reading.letter import Letter
from gmd.reading.turn import without_keys
from gmd.store.tables import Person, Post, Standing, Topic

ATTEMPTS_LISTED = 20  # in one letter, so that spam cannot fill it
EXCERPT = 200

_ATTEMPTS = (Topic.UNTAGGED, Topic.TURNED_AWAY)


@dataclass(frozen=True, slots=True)
class Attempt:
    address: str
    excerpt: str


def note_person(s: GameTransaction, topic: Topic, person: Person) -> None:
    s.posts.add(Post(topic=topic, day_id=None, at=s.now, nick=person.nick, text=person.address))


def note_attempt(s: GameTransaction, topic: Topic, letter: Letter, address: str) -> None:
    """Only the first of each address. A stranger has no nick, so his address stands for it."""
    noted = [post.nick for post in s.posts.waiting(*_ATTEMPTS)]
    if address not in noted and len(noted) < ATTEMPTS_LISTED:
        excerpt = without_keys(f"{letter.subject[:EXCERPT]}\n{letter.text}").strip()[:EXCERPT]
        s.posts.add(Post(topic=topic, day_id=None, at=s.now, nick=address, text=excerpt))


def tell_when_due(s: GameTransaction) -> None:
    """At the hour of the game's deadline, on every day that has news."""
    if not (news := s.posts.waiting(Topic.JOINED, Topic.LEFT, *_ATTEMPTS)):
        return
    date = news[0].at.astimezone(s.config.zone).date()
    hours = (s.calendar.deadline_on(date + timedelta(days=days)) for days in range(3))
    if s.now < next(hour for hour in hours if hour > news[0].at):
        return
    s.posts.drop(news)
    # Whoever has been dealt in since is in the summary of the deal.
    addresses = {post.text for post in news if post.topic is Topic.JOINED}
    waiting = s.roster.having(*(each for each in PLAYERS if not s.dealt or each is not Standing.SEATED))
    joined = [view_of(PersonView, person) for person in waiting if person.address in addresses]
    left = [post.nick for post in news if post.topic is Topic.LEFT and not s.roster.at(post.text)]
    untagged, turned_away = (
        [Attempt(post.nick, post.text) for post in news if post.topic is topic and not s.roster.at(post.nick)]
        for topic in _ATTEMPTS
    )
    if joined or left or untagged or turned_away:
        note = Note(
            "signup_news",
            joined=joined,
            left=list(dict.fromkeys(left)),
            untagged=untagged,
            turned_away=turned_away,
            taken=len(s.roster.seated),
            seats=0 if s.dealt else s.config.seats,
        )
        s.alerts.append(note)
