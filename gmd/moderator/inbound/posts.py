"""Owns the words that are meant for other people: talk, open votes, last notes and stories."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from functools import cache

from sqlmodel import Session, col, func, not_, or_, select
from sqlmodel.sql.expression import SelectOfScalar

from gmd.record.history import Remark
from gmd.store.tables import Day, Post, Topic


@cache  # it runs at every poll, and building it costs more than running it
def _waiting(topics: tuple[Topic, ...]) -> SelectOfScalar[Post]:
    of_topics = or_(*(col(Post.topic) == topic for topic in topics))
    return select(Post).where(col(Post.waiting).is_(True), of_topics).order_by(col(Post.id))


class Posts:
    def __init__(self, session: Session) -> None:
        self._session = session

    def add(self, post: Post) -> None:
        self._session.add(post)

    def waiting(self, *topics: Topic) -> list[Post]:
        return list(self._session.exec(_waiting(topics)))

    def mark_passed_on(self, posts: Iterable[Post]) -> None:
        for post in posts:
            post.waiting = False

    def drop(self, posts: Iterable[Post]) -> None:
        for post in posts:
            self._session.delete(post)

    def count_since(self, moment: datetime, topic: Topic, nick: str) -> int:
        recent = (Post.topic == topic, Post.nick == nick, Post.at > moment)
        return self._session.exec(select(func.count()).where(*recent)).one()

    def table_talk_counts(self, day_number: int) -> Counter[str]:
        """By nick. A day that was undone and reopened keeps its posts."""
        query = select(Post.nick).join(Day).where(Post.topic == Topic.TABLE, Day.number == day_number)
        return Counter(self._session.exec(query).all())

    def clan_talk(self, clan: str | None = None) -> list[Remark]:
        """One clan's channel, or every clan's."""
        query = select(Post, Day.number).join(Day).where(Post.topic == Topic.CLAN).order_by(col(Post.id))
        posts = self._session.exec(query.where(Post.clan == clan) if clan else query)
        return [Remark(number, post.at, post.clan, post.nick, post.text) for post, number in posts]

    def keep_story(self, text: str, at: datetime) -> bool:
        """Keep the story for the next report, and say whether it replaces another."""
        self.drop(earlier := self.waiting(Topic.STORY))
        self.add(Post(topic=Topic.STORY, day_id=None, at=at, text=text))
        return bool(earlier)

    def take_story(self, day_id: int | None, since: datetime | None = None) -> str:
        """The story that waits, if any, which from now on belongs to this day's report."""
        for story in self.waiting(Topic.STORY):
            if since is None or story.at >= since:
                story.waiting, story.day_id = False, day_id
                return story.text
        return ""

    def stories(self) -> dict[int | None, str]:
        """By the id of the day whose report carried it; None for the first report."""
        told = select(Post).where(Post.topic == Topic.STORY, not_(col(Post.waiting)))
        return {post.day_id: post.text for post in self._session.exec(told.order_by(col(Post.id)))}
