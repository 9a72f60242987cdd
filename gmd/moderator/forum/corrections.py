"""What a corrected night means for the forum, besides its report."""

from gmd.letters import views
from gmd.letters.renderer import Note
from gmd.moderator.cycle import deadlines
from gmd.moderator.forum import posting, votes
from gmd.moderator.transaction import GameTransaction
from gmd.rules.acts import Source, ThreadVote
from gmd.rules.table import Table
from gmd.store.tables import Day, Matter, Posting, Purpose


def withhold_ending(s: GameTransaction) -> None:
    """The last report of a finished game is the one with the roles."""
    last = s.bulletins.about(s.day.id, Matter.REPORT)[-1:]
    s.bulletins.mark((ending for ending in last if ending.state is Posting.WAITING), Posting.DROPPED)


def drop_votes_against_the_dead(s: GameTransaction, before: Table) -> None:
    """Left standing, they would count against their writers, who could not have known."""
    died = {player.nick for player in before.living if not s.day_log.dawn.players[player.nick].alive}
    lapsed = [ThreadVote(nick) for nick, (vote, _) in votes.counted_today(s).items() if vote.target in died]
    votes.record(s, lapsed, Source.LIST, s.now)


def tell_the_threads(s: GameTransaction, night: int, following: Day) -> None:
    """Those that were opened for the day after the night."""
    if not s.config.board:
        return
    opened = s.bulletins.about(following.id, Matter.VOTE_OPEN, Matter.VOTE_CLOSED)
    vote_is_open = bool(opened) and opened[-1].matter is Matter.VOTE_OPEN
    if following.undone:
        markup = posting.markup_of(s, Note("ended_by_correction", night=night, day=following.number))
        posting.post(s, Matter.NEWS, Purpose.TALK, markup, day=following)
        if vote_is_open:
            posting.post(s, Matter.VOTE_CLOSED, Purpose.VOTING, markup, day=following)
    elif vote_is_open and s.table.winners is None:
        town, clock = views.town_view(s.table, {}), deadlines.clock_view(s)
        note = Note("vote_after_correction", night=night, town=town, clock=clock)
        posting.post(s, Matter.NEWS, Purpose.VOTING, posting.markup_of(s, note))
