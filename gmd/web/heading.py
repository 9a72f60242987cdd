"""Where the game stands, and what the clock counts down to."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from gmd.moderator.cycle import deadlines, night
from gmd.moderator.public_status import Status
from gmd.moderator.status import status_of
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.record import codec
from gmd.rules.table import Team


@dataclass(frozen=True, slots=True)
class Heading:
    status: Status
    held: bool = False
    awaited: str = ""  # "deadline", "night" or "report"
    at: datetime | None = None
    seconds: int = 0  # until then, by the game's clock rather than the browser's
    winners: tuple[Team, ...] | None = None


def heading_of(s: GameTransaction) -> Heading:
    status = status_of(s)
    if not s.dealt:
        return Heading(status)
    awaited, at = _awaited(s)
    seconds = max(int((at - s.now).total_seconds()), 0) if at else 0
    return Heading(status, night.held(s) is not None, awaited, at, seconds, s.table.winners)


def _awaited(s: GameTransaction) -> tuple[str, datetime | None]:
    game = s.config.game
    if s.phase is Phase.OVER or s.game.paused_at:
        return "", None
    if s.phase is Phase.DAY:
        return "deadline", s.day.cutoff
    if (held := night.held(s)) is None:
        return "night", deadlines.night_falls_at(s)
    waits_for_him = s.days.amendment or night.reasons_to_wait(s, codec.load_events(held.events))
    if game.publish_after_minutes and not waits_for_him:
        return "report", held.resolved_at + timedelta(minutes=game.publish_after_minutes)
    return "", None
