"""What follows from a thread that the program has read: votes, post counts, and the end of the wait."""

from collections import Counter
from collections.abc import Iterable
from datetime import timedelta

from gmd.letters.renderer import Note
from gmd.moderator.forum import votes
from gmd.moderator.forum.members import Members
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.rules.acts import Source
from gmd.store.tables import ForumThread, Matter, Purpose

MARGIN = timedelta(seconds=3)  # a post stamped in the day's last second may take this long to appear
PATIENCE = timedelta(minutes=5)  # after the deadline, before the host hears that a thread is still unread
USUAL_POSTING = timedelta(minutes=30)  # a vote that was opened no later than this was not held back
STRANGERS_TOLD = 5  # a day


def purposes(s: GameTransaction) -> list[Purpose]:
    """The kinds of thread that tonight depends on."""
    needs = {Purpose.VOTING: votes.in_a_thread(s), Purpose.TALK: votes.counts_posts(s)}
    return [purpose for purpose, needed in needs.items() if needed]


def watched(s: GameTransaction) -> list[ForumThread]:
    if not s.dealt or s.game.ended_at or s.night or not votes.are_awaited(s):
        return []
    return [thread for purpose in purposes(s) for thread in _threads(s, purpose)]


def _threads(s: GameTransaction, purpose: Purpose) -> list[ForumThread]:
    return s.threads.of_the_day(purpose, s.day.number, s.day.id)


def is_final(s: GameTransaction, thread: ForumThread) -> bool:
    return s.phase is Phase.NIGHT and thread.read_at is not None and thread.read_at >= s.day.cutoff + MARGIN


def _is_read(s: GameTransaction, purpose: Purpose) -> bool:
    threads = _threads(s, purpose)
    return bool(threads) and all(is_final(s, thread) for thread in threads)


def take(s: GameTransaction) -> None:
    """Bring the day in line with the snapshots."""
    if not watched(s):
        return
    if votes.in_a_thread(s):
        posts = [
            votes.ThreadPost(p.author, p.member, p.at, p.text, p.edited, p.deleted)
            for p in s.threads.seen(Purpose.VOTING, s.day, s.day.opened_at)
        ]
        reading = votes.read_thread(s, posts)
        votes.record(s, reading.votes, Source.FORUM, s.now)
        _ask_who(s, reading.strangers, voted=True)
    if votes.counts_posts(s):
        _ask_who(s, _talk(s)[1], voted=False)
    if obstacle(s) is None:
        s.days.mark_threads_read(s.day.cutoff)
        if votes.counts_posts(s) and not _talk(s)[0].total():
            s.alert_once(f"no talk {s.day.id}", Note("nobody_posted", day=s.day.number))


def obstacle(s: GameTransaction) -> str | None:
    """Why the night cannot rest on what the program has read."""
    if not all(_is_read(s, purpose) for purpose in purposes(s)):
        return "unread"
    if votes.unsettled(s):
        return "unclear"
    if not s.procedure.forum_votes or not (missing := votes.missing(s)):
        return None
    if len(missing) == len(s.day_log.table.living):
        return "empty"
    return "opened_late" if _opened_late(s, Matter.VOTE_OPEN) else None


def _opened_late(s: GameTransaction, first_post: Matter) -> bool:
    """Whether a thread was held back for so long that the players had less than the shortest day."""
    for opening in s.bulletins.about(s.day.id, first_post)[:1]:
        shown_at, serving = opening.posted_at or s.now, s.threads.serving(opening.purpose, s.day.number)
        held_back = shown_at - s.day.opened_at > USUAL_POSTING and not (serving and serving.hosts)
        return held_back and s.day.cutoff - shown_at < max(s.calendar.min_day, USUAL_POSTING)
    return False


def post_counts(s: GameTransaction) -> Counter[str] | None:
    """By seat. None for a day that must not be held against anybody.

    Its thread was opened late, or not read after the deadline, or nobody wrote in it: they talk elsewhere.
    """
    counts = _talk(s)[0]
    fair = _is_read(s, Purpose.TALK) and counts.total() and not _opened_late(s, Matter.REPORT)
    return counts if s.phase is Phase.DAY or fair else None


def _talk(s: GameTransaction) -> tuple[Counter[str], list[str]]:
    """The players' posts with words of their own, and who else wrote. A reopened day keeps its posts."""
    published = [day.published_at for day in s.days.standing() if day.published_at]
    start = max(published, default=s.days.first_run().opened_at)
    members, counts, others = Members(s), Counter[str](), []
    for post in s.threads.seen(Purpose.TALK, s.day, start):
        if (person := members.writer(post.author, post.member)) is None:
            others.append(post.author)
        elif post.text.strip() and not post.deleted and members.held_the_seat(person, post.at):
            counts[person.nick] += s.phase is Phase.DAY or post.at < s.day.cutoff
    return counts, others


def _ask_who(s: GameTransaction, authors: Iterable[str], *, voted: bool) -> None:
    """A stranger may be a player who has yet to be seen. One who votes may be a player whose seat a namesake
    has taken, or one who forgot to log in, so he is asked about each day.
    """
    members, table = Members(s), s.day_log.table
    unseen = [p.nick for p in s.roster.seated if table.players[p.nick].alive and not members.is_bound(p)]
    for author in list(dict.fromkeys(authors))[:STRANGERS_TOLD] if unseen or voted else ():
        note = Note("forum_stranger", name=author, nicks=unseen, namesake=members.holder(author) is not None)
        is_new = s.state.mark_told(f"forum stranger {author}")
        if (voted and s.state.mark_told(f"stranger's vote {s.day.id} {author}")) or is_new:
            s.alerts.append(note)
