"""The host's `votes`: a list, a thread copied from the browser, or saved pages."""

from gmd.forum.errors import ForumError
from gmd.letters.renderer import Note
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import IN_PLAY, handles
from gmd.moderator.forum import posting, votes
from gmd.moderator.forum.votes import ThreadPost, ThreadReading
from gmd.moderator.inbound.player_letters import AFTERGLOW
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.commands import keyword
from gmd.reading.letter import read_body
from gmd.reading.limits import MAX_TEXT_BYTES
from gmd.reading.votes import Unclear, read_list
from gmd.rules.acts import Source, ThreadVote
from gmd.rules.orders import Order
from gmd.rules.refusals import Reason, Refusal

LINES_QUOTED = 30
_UNSETTLED = "votes unclear {day} {nick}"


@handles("votes", IN_PLAY)
def take_votes(call: Call, text: str) -> Note:
    s = call.s
    if keyword(text.strip(" \t\r\n.!")) == "done" and not call.files:
        return _as_they_stand(call)
    if not votes.in_a_thread(s):
        raise DeclinedError("no_forum_votes")
    if len(text) > MAX_TEXT_BYTES:
        raise DeclinedError("text_too_long", limit=MAX_TEXT_BYTES)
    if call.at < s.day.opened_at:
        raise DeclinedError("votes_of_another_day", day=s.day.number)
    reading, source, lacking = _read(call, text)
    if not (reading.votes or reading.unclear or (source is Source.COPY and votes.counted_today(s))):
        late, early, strangers = map(_once, (reading.late, reading.early, reading.strangers))
        raise DeclinedError("no_votes_found", late=late, early=early, strangers=strangers)
    just_opened = s.day.last_deadline is not None and call.at < s.day.opened_at + AFTERGLOW
    if source is Source.LIST and just_opened and not _day_is_over(call):  # he may be mending yesterday's
        call.confirm("confirm_votes_day", day=s.day.number)
    news = votes.record(s, reading.votes, source, call.at)
    for vote in news if source is Source.LIST and not _day_is_over(call) else ():
        posting.entered_vote(s, vote.voter, vote.voter if vote.fault else vote.target)
    unsettled = _unsettled(s, reading)
    doubtful = reading.unclear or unsettled or lacking or (reading.strangers and votes.missing(s))
    if _day_is_over(call):
        s.days.mark_threads_read(None if doubtful else s.day.cutoff)
    return _answer(call, reading, unsettled, lacking)


def _as_they_stand(call: Call) -> Note:
    s = call.s
    if not (votes.in_a_thread(s) or votes.counts_posts(s)):
        raise DeclinedError("no_forum_votes")
    if not _day_is_over(call):
        raise DeclinedError("vote_still_open", day=s.day.number)
    if votes.in_a_thread(s) and len(votes.missing(s)) == len(s.day_log.table.living):
        call.confirm("confirm_no_votes")
    s.days.mark_threads_read(s.day.cutoff)
    for nick in s.day_log.table.players:
        s.state.unmark_told(_UNSETTLED.format(day=s.day.id, nick=nick))
    return _answer(call, ThreadReading(), [], 0)


def _day_is_over(call: Call) -> bool:
    s = call.s
    return call.at >= s.day.opened_at and (s.day.closed_by_host or s.phase_at(call.at) is Phase.NIGHT)


def _read(call: Call, text: str) -> tuple[ThreadReading, Source, int]:
    """With the number of posts that the thread has and the copy lacks."""
    # They bring an HTML parser with them, which no other command needs.
    from gmd.forum.copied import read_copied
    from gmd.forum.saved import is_page, read_pages

    s, pasted = call.s, text.encode(errors="replace")
    if pages := [data for data in (pasted, *call.files) if is_page(data)]:
        try:
            saved = read_pages(pages)
        except ForumError as error:
            raise DeclinedError("pages_unreadable", cause=str(error)) from None
        shown = (post for post in saved.posts if not post.awaits_approval)
        posts = [ThreadPost(p.author, p.author_id or "", p.at, p.text, p.edited) for p in shown]
        return votes.read_thread(s, posts), Source.COPY, saved.missing
    text = "\n".join([text, *(read_body(data, html=False).body for data in call.files)])
    if copied := read_copied(text, s.config.zone, call.at):
        if any(post.at and post.at > call.at + votes.CLOCKS_APART for post in copied.posts):
            raise DeclinedError("copy_in_another_zone")
        posts = [
            ThreadPost(p.author, None, p.at, p.text, p.edited, unsure=p.unsure, no_later_than=p.no_later_than)
            for p in copied.posts
        ]
        return votes.read_thread(s, posts), Source.COPY, copied.missing
    listed, unclear = read_list(text, s.roster.names)
    barred = [vote for vote in listed if _is_barred(s, vote)]
    unclear += [Unclear(f"{vote.voter}: {vote.target or ''}", vote.voter, barred=True) for vote in barred]
    return ThreadReading([vote for vote in listed if vote not in barred], unclear), Source.LIST, 0


def _is_barred(s: GameTransaction, vote: ThreadVote) -> bool:
    """As of dawn: a vote against one who has been removed since is a vote all the same (N11)."""
    result = s.ruleset.submit(s.day_log.dawn, vote.voter, Order(s.ruleset.vote, vote.target))
    return isinstance(result, Refusal) and result.reason is not Reason.VOTE_REQUIRED


def _unsettled(s: GameTransaction, reading: ThreadReading) -> list[str]:
    """The voters whose lines have been unclear, in this `votes` or an earlier one, and still are."""
    keys = {nick: _UNSETTLED.format(day=s.day.id, nick=nick) for nick in s.day_log.table.players}
    for vote in reading.votes:
        s.state.unmark_told(keys[vote.voter])
    for line in reading.unclear:
        if line.voter and votes.may_vote(s, line.voter):
            s.state.mark_told(keys[line.voter])
    return [nick for nick, key in keys.items() if key in s.game.told]


def _once(names: list[str]) -> list[str]:
    return list(dict.fromkeys(names))[:LINES_QUOTED]


def _answer(call: Call, reading: ThreadReading, unsettled: list[str], lacking: int) -> Note:
    s = call.s
    if s.night:
        then = "rerun"
    elif not _day_is_over(call):
        then = "read_on" if s.config.board else "send_again"
    else:
        then = "waits" if votes.are_awaited(s) else "night"
    missing = [nick for nick in votes.missing(s) if nick not in unsettled] if votes.in_a_thread(s) else []
    return Note(
        "votes_taken",
        day=s.day.number,
        counted=[vote for vote, _ in votes.counted_today(s).values()],
        missing=missing,
        unclear=reading.unclear[:LINES_QUOTED],
        unsettled=[nick for nick in unsettled if all(line.voter != nick for line in reading.unclear)],
        late=_once(reading.late),
        early=[nick for nick in missing if nick in reading.early],
        strangers=_once(reading.strangers),
        lacking=lacking,
        then=then,
    )
