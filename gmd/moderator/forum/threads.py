"""Owns the game's threads, the snapshots of their posts, and the players' forum names."""

from collections.abc import Sequence
from datetime import datetime

from sqlmodel import Session, col, select

from gmd.forum.board import Post
from gmd.store.tables import Day, ForumThread, Membership, Purpose, SeenPost

TEXT_KEPT = 200  # a vote is one nick, and of talk only the count is needed


class Threads:
    def __init__(self, session: Session) -> None:
        self._session = session

    def add(self, thread: ForumThread) -> None:
        self._session.add(thread)
        self._session.flush()

    def _for(self, purpose: Purpose) -> list[ForumThread]:
        query = select(ForumThread).where(ForumThread.purpose == purpose)
        return list(self._session.exec(query.order_by(col(ForumThread.day), col(ForumThread.id))))

    def serving(self, purpose: Purpose, day: int) -> ForumThread | None:
        """The thread that the host last named for this day or an earlier one; else our latest for the day."""
        threads = self._for(purpose)
        named = [thread for thread in threads if thread.hosts and thread.day <= day]
        if named and named[-1].forum_id:
            return named[-1]
        return next((t for t in reversed(threads) if not t.hosts and t.day == day), None)

    def of_the_day(self, purpose: Purpose, day: int, day_id: int) -> list[ForumThread]:
        """A day whose vote was locked and then reopened has two."""
        if (serving := self.serving(purpose, day)) is None or serving.hosts:
            return [serving] if serving else []
        return [t for t in self._for(purpose) if t is serving or (not t.hosts and t.day_id == day_id)]

    def snapshot(self, row_id: int, posts: Sequence[Post], read_at: datetime) -> None:
        """Hold a whole reading against the earlier ones. An edit, once noticed, is never forgotten."""
        thread = self._session.get_one(ForumThread, row_id)
        same = (SeenPost.thread == thread.forum_id, SeenPost.purpose == thread.purpose)
        unseen = {seen.post: seen for seen in self._session.exec(select(SeenPost).where(*same))}
        for post in posts:
            if seen := unseen.pop(post.id, None):
                changed = (post.digest, post.text[:TEXT_KEPT]) != (seen.digest, seen.text)
                seen.edited, seen.deleted = seen.edited or post.edited or changed, False
                seen.author = post.author
            else:
                self._session.add(
                    SeenPost(
                        purpose=thread.purpose,
                        thread=thread.forum_id,
                        post=post.id,
                        member=post.author_id or "",
                        author=post.author,
                        at=post.at,
                        text=post.text[:TEXT_KEPT],
                        digest=post.digest,
                        edited=post.edited,
                    )
                )
        for seen in unseen.values():
            seen.deleted = True
        thread.read_at = read_at

    def seen(self, purpose: Purpose, day: Day, since: datetime) -> list[SeenPost]:
        """The day's posts: all in a thread that we opened for it, and the recent ones in its others."""
        serving = self.serving(purpose, day.number)
        threads = [t for t in self._for(purpose) if t is serving or t.day == day.number]
        own = {thread.forum_id for thread in threads if not thread.hosts and thread.day_id == day.id}
        query = select(SeenPost).where(
            SeenPost.purpose == purpose,
            col(SeenPost.thread).in_(thread.forum_id for thread in threads),
            col(SeenPost.thread).in_(own) | (SeenPost.at >= since.replace(microsecond=0)),
        )
        return list(self._session.exec(query.order_by(col(SeenPost.at), col(SeenPost.id))))

    def memberships(self) -> dict[int, Membership]:
        """By person."""
        return {row.person_id: row for row in self._session.exec(select(Membership))}

    def bind(self, person_id: int, name: str, member: str = "") -> None:
        row = self.memberships().get(person_id) or Membership(person_id=person_id, name=name)
        row.name, row.member = name, member
        self._session.add(row)
        self._session.flush()
