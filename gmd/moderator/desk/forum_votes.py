"""The host's `votes`: a list, a thread copied from the browser, or saved pages."""

from gmd.forum.errors import ForumError
from gmd.letters.renderer import Note
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import IN_PLAY, handles
from gmd.moderator.forum import posting, readings, troubles, votes
from gmd.moderator.forum.votes import ThreadPost, ThreadReading
from gmd.moderator.inbound.player_letters import AFTERGLOW
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.commands import keyword
from gmd.reading.letter import read_body
from gmd.reading.limits import MAX_TEXT_BYTES
from gmd.reading.votes import Unclear, read_list
from gmd.rules.acts import Source

LINES_QUOTED = 30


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
    if _day_is_over(call) or not s.config.board:  # else the player's next post may settle it
        _note_the_unsettled(s, reading)
    doubtful = reading.unclear or votes.unsettled(s) or lacking or (reading.strangers and votes.missing(s))
    if _day_is_over(call):
        waits = doubtful or (source is Source.LIST and _leaves_the_rest_to_us(s, reading))
        s.days.mark_threads_read(None if waits else s.day.cutoff)
    return _answer(call, reading, lacking, doubtful=bool(doubtful))


def _as_they_stand(call: Call) -> Note:
    s = call.s
    if not (votes.in_a_thread(s) or votes.counts_posts(s)):
        raise DeclinedError("no_forum_votes")
    if not _day_is_over(call):
        raise DeclinedError("vote_still_open", day=s.day.number)
    if votes.in_a_thread(s) and len(votes.missing(s)) == len(s.day_log.table.living):
        call.confirm("confirm_no_votes")
    s.days.mark_threads_read(s.day.cutoff)
    votes.mark_settled(s, votes.unsettled(s))
    return _answer(call, ThreadReading(), 0, doubtful=False)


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
    barred = [vote for vote in listed if votes.is_barred(s, vote.voter, vote.target)]
    unclear += [Unclear(f"{vote.voter}: {vote.target or ''}", vote.voter, barred=True) for vote in barred]
    return ThreadReading([vote for vote in listed if vote not in barred], unclear), Source.LIST, 0


def _note_the_unsettled(s: GameTransaction, reading: ThreadReading) -> None:
    """A misspelt voter is taken for whichever of his namesakes has no vote."""
    votes.mark_settled(s, (vote.voter for vote in reading.votes))
    voteless = votes.missing(s)
    for line in reading.unclear:
        nicks = [line.voter] if line.voter else [nick for nick in line.candidates if nick in voteless]
        votes.mark_settled(s, (nick for nick in nicks if votes.may_vote(s, nick)), settled=False)


def _leaves_the_rest_to_us(s: GameTransaction, reading: ThreadReading) -> bool:
    """A few votes entered after the deadline must not stand in for a thread that is about to be read."""
    unlisted = {player.nick for player in s.day_log.table.living} - {vote.voter for vote in reading.votes}
    if not (s.config.board and unlisted) or troubles.standing(s):
        return False
    return any(not readings.is_final(s, thread) for thread in readings.watched(s))


def _once(names: list[str]) -> list[str]:
    return list(dict.fromkeys(names))[:LINES_QUOTED]


def _answer(call: Call, reading: ThreadReading, lacking: int, *, doubtful: bool) -> Note:
    s, unsettled = call.s, votes.unsettled(call.s)
    if s.night:
        then = "rerun"
    elif not _day_is_over(call):
        then = "read_on" if s.config.board else "send_again"
    elif votes.are_awaited(s) and (not s.config.board or readings.obstacle(s)):
        then = "waits" if doubtful else "reading"
    else:
        then = "night"
    missing = [nick for nick in votes.missing(s) if nick not in unsettled] if votes.in_a_thread(s) else []
    quoted = {nick for line in reading.unclear for nick in ([line.voter] if line.voter else line.candidates)}
    return Note(
        "votes_taken",
        day=s.day.number,
        counted=[vote for vote, _ in votes.counted_today(s).values()],
        missing=missing,
        unclear=reading.unclear[:LINES_QUOTED],
        unsettled=[nick for nick in unsettled if nick not in quoted],
        late=_once(reading.late),
        early=[nick for nick in missing if nick in reading.early],
        strangers=_once(reading.strangers),
        lacking=lacking,
        then=then,
    )
