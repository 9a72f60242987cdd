"""What is to be asked of the forum, and what its answers change. The asking is done elsewhere."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from gmd.forum.board import Posted, Thread
from gmd.forum.errors import ForumError, Trouble
from gmd.letters.markup import PLAIN, blocks
from gmd.letters.renderer import Note
from gmd.moderator.forum import paste, posting, readings, troubles, votes
from gmd.moderator.forum.members import Members
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.store.tables import ForumThread, Matter, Posting, Purpose

TALK_READINGS_APART = timedelta(minutes=30)
VOTE_READINGS_APART, FINAL_READINGS_APART = 6, 2  # paces
PATIENCE = timedelta(days=1)  # with a post that its thread will not take


@dataclass(frozen=True, slots=True)
class Send:
    place: str  # errands with one place are done in order, and rest together
    key: str
    markup: str
    thread: str  # empty if the post opens one
    title: str
    lock: bool
    unapproved: bool  # it has been sent, and is only looked for
    replaces: tuple[str, str] | None  # the key and the id of a post to be edited instead


@dataclass(frozen=True, slots=True)
class Read:
    place: str
    row_id: int
    thread: str
    pause: timedelta  # until the next reading


Errand = Send | Read


def pace(s: GameTransaction) -> timedelta:
    """The unit of the pauses between requests: the mailbox's own, but from two seconds to ten."""
    return timedelta(seconds=min(max(s.config.mail.poll_seconds, 2), 10))


def due(s: GameTransaction) -> list[Errand]:
    """The posts come first, so that a vote is locked before it is read for the last time."""
    return [*_sends(s), *_reads(s)]


def _sends(s: GameTransaction) -> Iterator[Send]:
    assert s.config.board
    unopened = set()
    for bulletin in s.bulletins.having(Posting.WAITING, Posting.UNAPPROVED):
        purpose, day, unapproved = bulletin.purpose, bulletin.day, bulletin.state is Posting.UNAPPROVED
        thread = s.threads.serving(purpose, day)
        hosts = thread is not None and thread.hosts
        if (purpose, day) in unopened and not hosts:
            continue
        if unapproved:
            thread_id = bulletin.thread
        elif thread and (hosts or not bulletin.opens):
            thread_id = thread.forum_id
        elif s.config.board.open_threads:
            thread_id = ""
        else:
            s.alert_once(f"name thread {purpose} {day}", Note("name_the_thread", purpose=purpose))
            continue
        if not thread_id:
            unopened.add((purpose, day))
        yield Send(
            place=f"approval {bulletin.key}" if unapproved else f"post {purpose} {day} {thread_id}",
            key=bulletin.key,
            markup=bulletin.markup,
            thread=thread_id,
            title=_title(s, purpose, day),
            lock=bulletin.matter is Matter.VOTE_CLOSED and not hosts,
            unapproved=unapproved,
            replaces=_list_in(s, thread_id) if bulletin.matter is Matter.SIGNUP else None,
        )


def _title(s: GameTransaction, purpose: Purpose, day: int) -> str:
    markup = posting.markup_of(s, Note("thread_title", purpose=purpose, day=day))
    return " ".join(PLAIN.inline(block.html) for block in blocks(markup))


def _list_in(s: GameTransaction, thread_id: str) -> tuple[str, str] | None:
    lists = (b for b in reversed(s.bulletins.about(None, Matter.SIGNUP)) if b.post and b.thread == thread_id)
    return next(((bulletin.key, bulletin.post) for bulletin in lists), None)


def _reads(s: GameTransaction) -> Iterator[Read]:
    for thread in readings.watched(s):
        if s.phase is not Phase.NIGHT:
            pause = TALK_READINGS_APART if thread.purpose is Purpose.TALK else VOTE_READINGS_APART * pace(s)
            yield Read(f"read {thread.id}", thread.id, thread.forum_id, pause)
        elif s.now >= s.day.cutoff + readings.MARGIN and not readings.is_final(s, thread):
            yield Read(f"last read {thread.id}", thread.id, thread.forum_id, FINAL_READINGS_APART * pace(s))


def record_post(s: GameTransaction, send: Send, posted: Posted, link: str) -> None:
    bulletin, shown = s.bulletins.keyed(send.key), not posted.awaits_approval
    if not shown:
        s.alert_once("forum approval", Note("forum_wants_approval"))
    s.bulletins.mark_posted(
        bulletin, posted.thread_id or send.thread if shown else send.thread, posted.post_id or "", shown=shown
    )
    if shown and posted.thread_id and not send.thread:
        s.threads.add(
            ForumThread(
                purpose=bulletin.purpose,
                day=bulletin.day,
                day_id=bulletin.day_id,
                hosts=False,
                forum_id=posted.thread_id,
                link=link,
            )
        )


def record_reading(s: GameTransaction, read: Read, thread: Thread, began: datetime, own_id: str) -> None:
    """It is as late as the earlier of two clocks says: the deadline must have passed by both."""
    posts = [post for post in thread.posts if post.author_id != own_id and not post.awaits_approval]
    s.threads.snapshot(read.row_id, posts, min(began, thread.read_at))
    members = Members(s)
    for post in thread.posts:
        if post.awaits_approval and (person := members.writer(post.author, post.author_id or "")):
            s.alert_once(f"unapproved {person.id} {read.row_id}", Note("post_unapproved", nick=person.nick))
    if abs(lead := thread.read_at - began) > votes.CLOCKS_APART:
        minutes = round(abs(lead) / timedelta(minutes=1))
        s.alert_once("forum clock", Note("forum_clock_wrong", minutes=minutes, ahead=lead > timedelta()))


def give_up(s: GameTransaction, errand: Errand, error: ForumError) -> bool:
    """Hand the host a text that the forum will never take, lest it hold back the rest. True if so."""
    if not isinstance(errand, Send) or error.trouble.passes or error.trouble in troubles.OF_THE_LOGIN:
        return False
    bulletin = s.bulletins.keyed(errand.key)
    hopeless = error.trouble in (Trouble.REFUSED, Trouble.TOO_BIG) or s.now > bulletin.created_at + PATIENCE
    # A count adds nothing to the report, and an account that cannot moderate cannot write after the lock.
    needless = bulletin.matter is Matter.VOTE_COUNT and error.trouble is Trouble.LOCKED
    if needless:
        s.bulletins.mark([bulletin], Posting.DROPPED)
    elif hopeless:
        s.bulletins.mark([bulletin], Posting.MAILED)
        s.alerts.append(
            Note(
                "post_not_taken",
                title=errand.title,
                cause=str(error),
                bbcode=paste.forms_of(bulletin.markup)["bbcode"],
            )
        )
    return needless or hopeless
