"""From the posts of a voting thread to the day's votes, and when the night may stop waiting for them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from gmd.moderator.forum.members import Members
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.votes import Unclear, VotePost, named_by, read_posts
from gmd.record.moves import Move
from gmd.rules.acts import CloseVoting, CountVotes, Source, ThreadVote
from gmd.rules.events import Tallied
from gmd.rules.orders import Order
from gmd.rules.refusals import Reason, Refusal

CLOCKS_APART = timedelta(minutes=2)  # ours and the forum's
_UNSETTLED = "votes unclear {day} {nick}"


@dataclass(frozen=True, slots=True)
class ThreadPost:
    """A post, whether it was read on the forum, in a saved page or in a copy."""

    author: str
    member: str | None
    at: datetime | None
    text: str
    edited: bool
    deleted: bool = False
    unsure: bool = False
    no_later_than: datetime | None = None  # where a copy has only “5 minutes ago”


@dataclass
class ThreadReading:
    votes: list[ThreadVote] = field(default_factory=list)
    unclear: list[Unclear] = field(default_factory=list)
    late: list[str] = field(default_factory=list)  # the players who posted after the vote had closed
    early: list[str] = field(default_factory=list)  # and those who posted before the day began
    strangers: list[str] = field(default_factory=list)  # who are no players, and posted a nick


def in_a_thread(s: GameTransaction) -> bool:
    """Whether today's vote is on the forum, or was until the host made it a closed one."""
    return s.config.on_a_forum and s.ruleset.procedure(s.day_log.dawn).forum_votes


def counts_posts(s: GameTransaction) -> bool:
    return s.config.board is not None and s.procedure.posts_due > 0


def are_awaited(s: GameTransaction) -> bool:
    """Whether the night lacks what the forum has seen up to the deadline."""
    if not s.config.on_a_forum or not (in_a_thread(s) or counts_posts(s)):
        return False
    return s.day.threads_read_at is None or s.day.threads_read_at < s.day.cutoff


def opened_at(s: GameTransaction) -> datetime:
    """From when posts are today's. After an undo, the earlier ones stand as the moves that they made."""
    start = s.day.opened_at - CLOCKS_APART
    return max(start, s.day.last_deadline or start)


def closed_at(s: GameTransaction) -> datetime | None:
    closings = [move.at for move in s.day_log.moves if isinstance(move.deed, CloseVoting)]
    return min(closings if s.phase is Phase.DAY else [*closings, s.day.cutoff], default=None)


def read_thread(s: GameTransaction, posts: Sequence[ThreadPost]) -> ThreadReading:
    members, start, end = Members(s), opened_at(s), closed_at(s)
    names = members.exact_names((post.author, post.member) for post in posts)
    reading, counted, entered = ThreadReading(), [], _entered(s)
    last_at: dict[str, datetime | None] = {}
    for post in posts:
        if post.at and post.at < start:
            reading.early += [person.nick] if (person := members.holder(post.author)) else []
            continue
        person, late = members.writer(post.author, post.member), post.at and end and post.at >= end
        if person is None:
            reading.strangers += [post.author] if named_by(post.text, names) and not late else []
        elif late:
            reading.late.append(person.nick)
        elif members.held_the_seat(person, post.at):
            nick, latest, target = person.nick, post.at or post.no_later_than, named_by(post.text, names)
            if nick in entered and not s.procedure.vote_changes:
                entered_at, stands = entered[nick]
                if stands or (latest and latest <= entered_at):
                    continue  # an entered vote is final, and one that was taken back binds nobody
            last_at[nick] = latest
            untimed = end is not None and (latest is None or latest >= end)
            barred = target is not None and is_barred(s, nick, target)
            counted.append(VotePost(nick, post.text, post.edited, post.deleted, post.unsure, untimed, barred))
    votes, unclear = read_posts(counted, names, changes=s.procedure.vote_changes)
    # A vote that came by another way stands over the posts written before it.
    overruled = {nick for nick, (at, _) in entered.items() if (last := last_at.get(nick)) and last <= at}
    voters = {nick for nick in last_at if may_vote(s, nick)} - overruled
    reading.votes = [vote for vote in votes if vote.voter in voters]
    reading.unclear = [line for line in unclear if line.voter in voters]
    return reading


def may_vote(s: GameTransaction, nick: str) -> bool:
    return s.ruleset.vote in s.ruleset.verbs(s.day_log.table, nick)


def is_barred(s: GameTransaction, voter: str, target: str | None) -> bool:
    """As of dawn: a vote against one who has been removed since is a vote all the same (N11)."""
    result = s.ruleset.submit(s.day_log.dawn, voter, Order(s.ruleset.vote, target))
    return isinstance(result, Refusal) and result.reason is not Reason.VOTE_REQUIRED


def _entered(s: GameTransaction) -> dict[str, tuple[datetime, bool]]:
    """By voter, when a vote last came by another way than his post, and whether it left him with one."""
    entered = {}
    for move in s.day_log.moves:
        match move.deed:
            case Order(verb, target) if verb == s.ruleset.vote:
                entered[move.sender] = move.at, target is not None
            case CountVotes(votes, Source.LIST):
                entered |= {vote.voter: (move.at, bool(vote.target or vote.fault)) for vote in votes}
    return entered


def counted_today(s: GameTransaction) -> dict[str, tuple[ThreadVote, Source]]:
    """By voter, the forum vote that stands, and how it became known."""
    counted: dict[str, tuple[ThreadVote, Source]] = {}
    for move in s.day_log.moves:
        match move.deed:
            case Order(verb) if verb == s.ruleset.vote:
                counted.pop(move.sender, None)
            case CountVotes(votes, source):
                counted |= {vote.voter: (vote, source) for vote in votes}
    return {nick: counted[nick] for nick in s.day_log.table.seated(counted)}


def record(s: GameTransaction, votes: Sequence[ThreadVote], source: Source, at: datetime) -> list[ThreadVote]:
    """Make a move of those votes that are news, and return them."""
    known = counted_today(s)
    if news := [vote for vote in votes if vote.voter not in known or known[vote.voter][0] != vote]:
        act = CountVotes(tuple(news), source)
        s.day_log.make(Move(s.day_log.after_all(at), act, by_host=source is not Source.FORUM))
    return news


def disown(s: GameTransaction, nick: str) -> None:
    """Take back a vote that was read in the posts of another member. His own are read from the snapshots."""
    if (counted := counted_today(s).get(nick)) and counted[1] is not Source.LIST:
        record(s, [ThreadVote(nick)], Source.FORUM, s.now)
        s.days.mark_threads_read(None)


def unsettled(s: GameTransaction) -> list[str]:
    """The voters whose lines have been unclear in the host's `votes`, and still are."""
    return [
        nick for nick in s.day_log.table.players if _UNSETTLED.format(day=s.day.id, nick=nick) in s.game.told
    ]


def mark_settled(s: GameTransaction, nicks: Iterable[str], *, settled: bool = True) -> None:
    for nick in nicks:
        (s.state.unmark_told if settled else s.state.mark_told)(_UNSETTLED.format(day=s.day.id, nick=nick))


def missing(s: GameTransaction) -> list[str]:
    """The living who have not voted."""
    table = s.day_log.table
    for event in s.ruleset.shown_votes(table, final=False):
        if isinstance(event, Tallied):
            return list(event.silent)
    return [player.nick for player in table.living if not table.standing(player.nick, s.ruleset.vote)]
