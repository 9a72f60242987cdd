"""What every forum engine offers. Its caller never learns which engine it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import ClassVar, Literal

Wait = Callable[[float], None]  # takes seconds; `time.sleep`, or what moves a manual clock


@dataclass(frozen=True, slots=True)
class Account:
    url: str  # of the board's front page
    user: str
    password: str = field(repr=False)
    section: str  # where new threads are opened


@dataclass(frozen=True, slots=True)
class Post:
    id: str
    author_id: str | None  # None for a guest, whose name is whatever he typed
    author: str
    at: datetime  # by the forum's clock, to the second
    text: str  # the author's own words: no quotes, spoilers, signature or markup
    edited: bool  # the forum says so; some edits leave no trace
    digest: str = ""  # of all that he wrote, quotes included; it changes when the post does
    awaits_approval: bool = False  # seen by its author and the moderators only


@dataclass(frozen=True, slots=True)
class Thread:
    id: str
    title: str
    posts: tuple[Post, ...]  # all of them, oldest first, less the deleted
    locked: bool
    read_at: datetime  # by the forum's clock, when the reading began


@dataclass(frozen=True, slots=True)
class Posted:
    """Where our post is. A forum may keep both ids to itself while the post awaits approval."""

    thread_id: str | None
    post_id: str | None
    awaits_approval: bool = False


class Right(StrEnum):
    POST = "post"
    REPLY = "reply"
    EDIT = "edit"  # our own post, however old
    LOCK = "lock"
    UNMODERATED = "unmoderated"  # our posts appear without approval


@dataclass(frozen=True, slots=True)
class SelfTest:
    member_id: str
    section_title: str
    rights: dict[Right, bool | None]  # None: the forum does not show it until something is posted
    clock_ahead: timedelta  # of ours; negative when it is behind
    warnings: tuple[str, ...] = ()


class Board(ABC):
    """One account on one forum. It connects and logs in when first needed, and again when it must.

    Any method that reaches the forum may raise `ForumError`. After a refused password, or a CAPTCHA at the
    login, this object never sends the password again.

    A `key` names one post for good, among all the games that the account hosts. A short hash of it ends the
    post, and is looked for before anything is sent, so a call may be repeated after any failure or kill.
    Once a call has said `awaits_approval`, ask with `find_thread` or `find_reply` instead: a forum can be
    set to hide such a post even from its author.
    """

    dialect: ClassVar[Literal["bbcode", "markdown"]]
    max_length: ClassVar[int]  # of a post's text, in characters; a longer one is refused
    max_title: ClassVar[int]  # a longer one is cut

    @abstractmethod
    def member_id(self) -> str:
        """Our own id, as `Post.author_id` has it."""

    @abstractmethod
    def read(self, thread_id: str) -> Thread:
        """The whole thread, or an error: never a part of it."""

    @abstractmethod
    def open_thread(self, key: str, title: str, text: str) -> Posted: ...

    @abstractmethod
    def reply(self, key: str, thread_id: str, text: str, *, lock: bool = False) -> Posted:
        """A locked thread stays locked. Without the right to lock, the post is made all the same."""

    @abstractmethod
    def edit(self, key: str, post_id: str, text: str) -> None:
        """Replace the text of the post that was made under `key`."""

    @abstractmethod
    def find_thread(self, key: str, title: str) -> Posted | None:
        """What `open_thread` made, if it can be seen. Sends nothing."""

    @abstractmethod
    def find_reply(self, key: str, thread_id: str) -> Posted | None:
        """What `reply` made, if it can be seen. Sends nothing."""

    @abstractmethod
    def self_test(self) -> SelfTest:
        """Log in and look at the rights and the clock. Posts nothing."""

    @abstractmethod
    def link(self, thread_id: str) -> str:
        """The thread's address, for people. Makes no request."""

    @abstractmethod
    def thread_named(self, address: str) -> str:
        """The id of the thread that a host means by a number, or by a link to it or to one of its posts."""

    @abstractmethod
    def close(self) -> None:
        """Drop the connection."""
