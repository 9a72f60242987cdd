"""What the stand-in forum holds, and what its members can do without a browser."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import count
from threading import RLock

from gmd.base.clock import Clock

GUEST_ID = "1"


@dataclass(eq=False)
class Member:
    id: str
    name: str
    password: str = ""
    moderator: bool = False
    newcomer: bool = False  # his posts await approval
    signature: str = ""
    may_read: bool = True
    may_post: bool = True
    failed_logins: int = 0
    posted_at: datetime | None = None

    @property
    def guest(self) -> bool:
        return self.id == GUEST_ID


@dataclass(eq=False)
class StoredPost:
    id: str
    author: Member
    text: str  # BBCode
    at: datetime
    approved: bool = True
    edit_shown: bool = False
    deleted: bool = False


@dataclass(eq=False)
class StoredThread:
    id: str
    title: str
    rows: list[StoredPost] = field(default_factory=list)  # with the deleted and the unapproved
    locked: bool = False

    @property
    def posts(self) -> list[StoredPost]:
        """What everybody sees."""
        return [post for post in self.rows if post.approved and not post.deleted]

    @property
    def last_id(self) -> str:
        return (self.posts or self.rows)[-1].id


class ForumData:
    """A board of one section, with phpBB's stock settings."""

    section = "2"

    def __init__(self, clock: Clock) -> None:
        self.members: dict[str, Member] = {}
        self.threads: dict[str, StoredThread] = {}
        self.clock_ahead = timedelta()
        self.posts_per_page = 10
        self.threads_per_page = 25
        self.flood_interval = timedelta(seconds=15)
        self.edit_time: timedelta | None = None
        self.max_length = 60_000
        self.allows_links = True
        self.shows_own_unapproved = True
        self.lock = RLock()  # held while a request is served
        self._clock = clock
        self._member_ids, self._thread_ids, self._post_ids = count(50), count(1), count(101)

    def now(self) -> datetime:
        return (self._clock() + self.clock_ahead).replace(microsecond=0)

    def join(
        self, name: str, password: str = "", *, moderator: bool = False, newcomer: bool = False
    ) -> Member:
        with self.lock:
            self.members[name] = Member(str(next(self._member_ids)), name, password, moderator, newcomer)
            return self.members[name]

    def thread_titled(self, part: str) -> StoredThread:
        """The latest whose title holds this."""
        with self.lock:
            return [thread for thread in self.threads.values() if part in thread.title][-1]

    def open_thread(self, name: str, title: str, text: str) -> str:
        with self.lock:
            thread = StoredThread(str(next(self._thread_ids)), title)
            self.threads[thread.id] = thread
            self.post(thread.id, name, text)
            return thread.id

    def post(self, thread_id: str, name: str, text: str) -> str:
        """A name that has not joined is a guest's. No lock or flood interval is minded."""
        with self.lock:
            author = self.members.get(name) or Member(GUEST_ID, name)
            post = StoredPost(str(next(self._post_ids)), author, text, self.now(), not author.newcomer)
            self.threads[thread_id].rows.append(post)
            author.posted_at = post.at
            return post.id

    def edit(self, post_id: str, text: str, trace: bool | None = None) -> None:
        """By its author. phpBB leaves no trace on a thread's last post, nor on a moderator's."""
        with self.lock:
            thread, post = self._by_id(post_id)
            usual = post.id != thread.last_id and not post.author.moderator
            post.text = text
            post.edit_shown |= usual if trace is None else trace

    def delete(self, post_id: str, *, for_good: bool = False) -> None:
        """Moderators still see the post, unless it goes for good."""
        with self.lock:
            thread, post = self._by_id(post_id)
            post.deleted = True
            if for_good:
                thread.rows.remove(post)

    def approve(self) -> None:
        """Everything in the queue."""
        with self.lock:
            for thread in self.threads.values():
                for post in thread.rows:
                    post.approved = True

    def shown_to(self, reader: Member | None, thread: StoredThread) -> list[StoredPost]:
        if reader and reader.moderator:
            return thread.rows
        own = reader if self.shows_own_unapproved else None
        return [post for post in thread.rows if not post.deleted and (post.approved or post.author is own)]

    def find(self, post_id: str) -> tuple[StoredThread, StoredPost] | None:
        pairs = ((thread, post) for thread in self.threads.values() for post in thread.rows)
        return next((pair for pair in pairs if pair[1].id == post_id), None)

    def _by_id(self, post_id: str) -> tuple[StoredThread, StoredPost]:
        found = self.find(post_id)
        if found is None:
            raise KeyError(post_id)
        return found
