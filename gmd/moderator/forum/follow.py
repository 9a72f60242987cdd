"""Keeps the forum in step with the game: the sign-up list, the vote and its count, the close of the day.

Each step compares the game with what has been queued so far, so it may be repeated at any time.
"""

from datetime import timedelta

from gmd.letters import views
from gmd.letters.renderer import Note
from gmd.moderator.cycle import deadlines
from gmd.moderator.forum import paste, posting, readings, votes
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.store.tables import Matter, Posting, Purpose

COUNTS_APART = timedelta(minutes=10)
SIGNUP_LETTERS_APART = timedelta(hours=1)


def follow(s: GameTransaction) -> None:
    if not s.config.on_a_forum:
        return
    _list_the_players(s)
    if s.config.board and s.dealt:
        readings.take(s)
        _close_the_day(s)
        _open_or_close_the_vote(s)
        _count_the_votes(s)


def _list_the_players(s: GameTransaction) -> None:
    if s.dealt and not (s.config.board and s.day.last_deadline is None):
        return
    earlier = s.bulletins.about(None, Matter.SIGNUP)
    if not earlier and (s.dealt or s.config.game.start == "now"):
        return
    if earlier and not s.config.board and s.now < earlier[-1].created_at + SIGNUP_LETTERS_APART:
        return
    markup = posting.signup_markup(s)
    if not earlier or earlier[-1].markup != markup:
        posting.post(s, Matter.SIGNUP, Purpose.SIGNUP, markup, opens=not earlier)
        if not s.config.board:
            s.bulletins.mark(s.bulletins.having(Posting.WAITING), Posting.MAILED)
            paste.send(s, markup, "forum-signup")


def _close_the_day(s: GameTransaction) -> None:
    day = s.day
    if s.phase is not Phase.NIGHT or s.now < day.cutoff or day.closed_by_host:  # he has announced it
        return
    if not any(closing.created_at >= day.cutoff for closing in s.bulletins.about(day.id, Matter.DAY_CLOSED)):
        note = Note("thread_day_closed", day=day.number, silence=not s.procedure.night_posts)
        posting.post(s, Matter.DAY_CLOSED, Purpose.TALK, posting.markup_of(s, note))


def _open_or_close_the_vote(s: GameTransaction) -> None:
    if not votes.in_a_thread(s):
        return
    earlier = s.bulletins.about(s.day.id, Matter.VOTE_OPEN, Matter.VOTE_CLOSED)
    was_open = bool(earlier) and earlier[-1].matter is Matter.VOTE_OPEN
    is_open = s.phase is Phase.DAY and s.procedure.forum_votes
    if is_open and not was_open:
        note = Note(
            "vote_open",
            town=views.town_view(s.table, {}),
            clock=deadlines.clock_view(s),
            changes=s.procedure.vote_changes,
            again=bool(votes.counted_today(s)),
        )
        posting.post(s, Matter.VOTE_OPEN, Purpose.VOTING, posting.markup_of(s, note), opens=True)
    elif was_open and not is_open:
        note = Note("vote_closed", day=s.day.number, by_mail=s.phase is Phase.DAY)
        posting.post(s, Matter.VOTE_CLOSED, Purpose.VOTING, posting.markup_of(s, note))


def _count_the_votes(s: GameTransaction) -> None:
    if s.phase is Phase.OVER or not s.procedure.forum_votes:
        return
    final, table = s.phase is Phase.NIGHT, s.day_log.table
    if votes.are_awaited(s) if final else len(votes.missing(s)) == len(table.living):
        return
    shown = views.public(s.ruleset.shown_votes(table, final=final))
    markup = posting.markup_of(s, Note("vote_count", day=s.day.number, events=shown, final=final))
    earlier = s.bulletins.about(s.day.id, Matter.VOTE_COUNT)
    if not earlier or (
        earlier[-1].markup != markup and (final or s.now >= earlier[-1].created_at + COUNTS_APART)
    ):
        posting.post(s, Matter.VOTE_COUNT, Purpose.VOTING, markup)


def holds_the_night(s: GameTransaction) -> bool:
    """Whether the night must wait for the forum. The host is told as soon as it is up to him."""
    if not votes.are_awaited(s):
        return False
    why = readings.obstacle(s) if s.config.board else "by_hand"
    if why and why != "unread" and s.now >= s.day.cutoff:
        _tell_why(s, why)
    return True


def tell_if_unread(s: GameTransaction) -> None:
    """For when the forum has been asked all that can be asked. A daemon just started has yet to try."""
    falls_at = deadlines.night_falls_at(s)
    overdue = falls_at and s.now >= s.day.cutoff + readings.PATIENCE and votes.are_awaited(s)
    if overdue and readings.obstacle(s) == "unread":
        _tell_why(s, "unread")


def _tell_why(s: GameTransaction, why: str) -> None:
    voting = votes.in_a_thread(s)
    known = len(s.day_log.table.living) - len(votes.missing(s)) if voting else 0
    note = Note("night_awaits_votes", day=s.day.number, why=why, voting=voting, known=known)
    s.alert_once(f"awaits votes {s.day.id} {s.day.cutoff.timestamp()} {why}", note)
