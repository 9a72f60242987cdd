"""The last night, and the story for the next report."""

from collections.abc import Mapping
from dataclasses import dataclass

from gmd.letters import views
from gmd.moderator.cycle import night
from gmd.moderator.transaction import GameTransaction
from gmd.record import codec
from gmd.rules.events import Died, Event
from gmd.rules.table import Player
from gmd.store.tables import Topic


@dataclass(frozen=True, slots=True)
class NightView:
    day: int
    held: bool
    amended: bool  # held again, after the players have read it
    dead: list[str]
    events: tuple[Event, ...]  # while the roles are covered, only what the players have read
    cast: Mapping[str, Player] | None  # None while the roles are covered


def night_of(s: GameTransaction, uncovered: bool) -> NightView | None:
    """The held night, or else the last one published."""
    if not s.dealt:
        return None
    held = night.held(s) is not None
    day = s.day if held else next((day for day in reversed(s.days.standing()) if day.published_at), None)
    if day is None:
        return None
    events = codec.load_events(s.days.nights_of(day)[-1].events)
    dead = [event.nick for event in views.public(events) if isinstance(event, Died)]
    cast = s.days.log_of(day).table.players if uncovered else None
    shown = events if uncovered else () if held else views.public(events)
    return NightView(day.number, held, s.days.amendment is not None, dead, shown, cast)


def waiting_story(s: GameTransaction) -> str:
    return next((story.text for story in s.posts.waiting(Topic.STORY)), "")
