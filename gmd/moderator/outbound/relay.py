"""Passes talk on: a clan's to its members at once, the table's and the open votes in digests."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from gmd.letters.fitting import MAX_HTML_BYTES, size_of
from gmd.letters.host_views import PostView, view_of
from gmd.letters.postscript import with_postscript
from gmd.letters.renderer import Note
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.allowance import Allowance, Rank
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.store.tables import Person, Post, Topic

TALK_BYTES = 60_000  # in one letter, as HTML
POST_FRAME_BYTES = 350

# When the day's letters run short, clan talk in a lively hour is gathered for this long.
GATHERING = timedelta(minutes=40)
GATHERING_IN_THE_LAST_HOUR = timedelta(minutes=10)
LAST_CALL = timedelta(minutes=5)  # from here to the deadline nothing is gathered


def relay(s: GameTransaction) -> None:
    if posts := s.posts.waiting(Topic.CLAN, Topic.TABLE, Topic.VOTE):
        with s.as_players_know_it():
            _relay_to_clans(s, [post for post in posts if post.topic is Topic.CLAN])
            _send_digest(s, [post for post in posts if post.topic is not Topic.CLAN])


def will_be_late(s: GameTransaction, topic: Topic) -> bool:
    """Whether words written now will wait for the daily limit, or for the server to take letters again."""
    if s.state.sending_rests(s.now + LAST_CALL):
        return True
    if topic is Topic.TABLE:
        return not _has_room_for_a_digest(s)
    return s.outbox.allowance(s.config).room(Rank.TIMELY) < len(s.roster.seated) // 4


def _relay_to_clans(s: GameTransaction, posts: list[Post]) -> None:
    for person in s.roster.seated:
        clan = s.table.players[person.nick].clan
        for share in _in_shares([post for post in posts if post.clan == clan and post.nick != person.nick]):
            note = Note("clan_talk", posts=[view_of(PostView, post) for post in share])
            _add_to_his_mail(s, person, notices.markup_of(s, note))
    s.posts.mark_passed_on(posts)


def _add_to_his_mail(s: GameTransaction, person: Person, talk: str) -> None:
    """Talk rides in a receipt or in other talk that waits for him, or else in a letter of its own."""
    for letter in s.outbox.carriers_of_talk(person.id)[-1:]:
        # A "yes" to a clanmate must not confirm what a receipt has asked.
        asks = s.confirmations.raised_by(letter.answers)
        if not asks and size_of(with_postscript(s.outbox.page_of(letter), talk).html) <= MAX_HTML_BYTES:
            s.outbox.add_talk(letter, talk)
            return
    # It goes as any private notice does, so that neither subject nor header marks him as mafia.
    page = notices.page_of(s, LetterKind.NOTICE, [])
    when = _next_talk_at(s, person)
    notices.send(s, person, LetterKind.NOTICE, page, rank=Rank.TIMELY, postscript=talk, retry_at=when)


def _next_talk_at(s: GameTransaction, person: Person) -> datetime | None:
    last, left = s.outbox.last_talk_at(person.id), s.day.deadline - s.now
    if last is None or s.now - last > timedelta(hours=1) or not _is_tight(s, s.outbox.allowance(s.config)):
        return None
    pause = GATHERING if left > timedelta(hours=1) else GATHERING_IN_THE_LAST_HOUR
    last_poll = s.day.deadline - max(LAST_CALL, timedelta(seconds=s.config.mail.poll_seconds))
    return min(s.now + pause, last_poll)


def _is_tight(s: GameTransaction, allowance: Allowance) -> bool:
    return min(allowance.to_spare(s.day.deadline - s.now), allowance.room(Rank.REPLY)) < 3 * allowance.players


def _send_digest(s: GameTransaction, posts: list[Post]) -> None:
    """While the last digest is stuck, or the next would not reach everybody, more words gather."""
    if not posts:
        return
    last, pause = s.game.digest_at, timedelta(minutes=s.config.game.digest_minutes)
    day_ended = last is not None and s.phase is not Phase.DAY and last < s.day.cutoff <= s.now
    share, *overflow = _in_shares(posts)
    if not (last is None or s.now >= last + pause or day_ended or overflow):
        return
    if s.outbox.has_untried(LetterKind.DIGEST):
        return
    if not _has_room_for_a_digest(s):
        s.alert_once(f"digest waits {s.day_id}", Note("digest_waits", limit=s.config.mail.daily_limit))
        return
    dead = {nick for nick, player in s.table.players.items() if not player.alive}
    said = [(post.at, post.nick, post.text, post.topic is Topic.VOTE) for post in share]
    page = s.renderer.page("digest", posts=said, dead=dead)
    for person in (s.roster.host, *s.roster.audience):
        notices.send(s, person, LetterKind.DIGEST, page)
    s.posts.mark_passed_on(share)
    s.state.mark_digest(s.now)


def _has_room_for_a_digest(s: GameTransaction) -> bool:
    """A digest must reach everybody and cost no later reply. However low the limit, one a day may go."""
    allowance, readers = s.outbox.allowance(s.config), len(s.roster.audience) + 1
    if allowance.room(Rank.CHAT) < min(readers, allowance.capacity(Rank.CHAT)):
        return False
    return allowance.to_spare(s.day.deadline - s.now) >= readers or not s.outbox.queued_today(
        LetterKind.DIGEST
    )


def _in_shares(posts: list[Post]) -> Iterator[list[Post]]:
    """The posts in order, as many at a time as one letter holds."""
    share: list[Post] = []
    size = 0
    for post in posts:
        weight = len(post.text.encode(errors="replace")) + 8 * post.text.count("\n") + POST_FRAME_BYTES
        if share and size + weight > TALK_BYTES:
            yield share
            share, size = [], 0
        share.append(post)
        size += weight
    if share:
        yield share
