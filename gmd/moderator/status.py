"""How the game stands, and whether gmd is keeping it going. Public facts only."""

from dataclasses import replace
from datetime import timedelta

from gmd.letters.renderer import Note
from gmd.letters.views import Citizen, town_view
from gmd.moderator import backups_watch
from gmd.moderator.forum import votes
from gmd.moderator.forum.troubles import standing
from gmd.moderator.public_status import Phase, SavedStatus, Status
from gmd.moderator.transaction import GameTransaction
from gmd.store.tables import Standing

SILENCE_ALLOWED = timedelta(minutes=5)
FAILURES_ALLOWED = 4  # to send, in a row; the fifth comes after some seven minutes


def status_of(s: GameTransaction) -> Status:
    if not s.founded:
        return Status.before_signup(s.config)
    return replace(_status(s), sequel=s.game.sequel)


def _status(s: GameTransaction) -> Status:
    reserve = len(s.roster.having(Standing.RESERVE))
    resumes_at = s.game.sending_resumes_at if s.state.sending_rests(s.now) else None
    if not s.dealt:
        players = s.renderer.shown(tuple(Citizen(p.nick, p.persona, True) for p in s.roster.seated))
        return Status(Phase.SIGNUP, 0, None, players, False, s.config.seats, reserve, resumes_at)
    deadline = None if s.game.ended_at else s.day.deadline.astimezone(s.config.zone)
    players = s.renderer.shown(town_view(s.table, s.roster.personas).citizens)
    paused = s.game.paused_at is not None
    awaits = s.phase is Phase.NIGHT and not s.night and votes.are_awaited(s)
    return Status(s.phase, s.day.number, deadline, players, paused, len(players), reserve, resumes_at, awaits)


def status_to_save(s: GameTransaction, source: str) -> SavedStatus:
    changes = [s.game.sending_resumes_at, *((s.day.opened_at, s.day.cutoff) if s.dealt else ())]
    until = min((at for at in changes if at and at > s.now), default=None)
    return SavedStatus(status_of(s), source, s.now, until)


def troubles_of(s: GameTransaction) -> list[Note]:
    """What keeps the game from going on. Nothing, if gmd is healthy."""
    if not s.founded:
        return [Note("not_polling", at=None)]
    game, troubles = s.game, []
    silence = SILENCE_ALLOWED + 3 * timedelta(seconds=s.config.mail.poll_seconds)
    if game.polled_at is None or s.now - game.polled_at > silence:
        troubles.append(Note("not_polling", at=game.polled_at))
    if game.sending_failures > FAILURES_ALLOWED or s.state.sending_rests(s.now + SILENCE_ALLOWED):
        troubles.append(Note("sending_rests", until=game.sending_resumes_at or s.now))
    if s.state.clock_is_wrong:
        minutes = round(abs(game.clock_lead) / 60)
        troubles.append(Note("clock_wrong", minutes=minutes, ahead=game.clock_lead > 0))
    if backups_watch.AWAITS_RESTORE in game.told or backups_watch.FAILING in game.told:
        troubles.append(Note("backups_need_you", lost=backups_watch.AWAITS_RESTORE in game.told))
    if s.config.board and (on_the_forum := standing(s)):
        troubles.append(Note("forum_unwell", troubles=on_the_forum))
    return troubles
