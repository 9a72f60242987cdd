"""All that has happened in a game, apart from the mail."""

from dataclasses import dataclass, field
from datetime import datetime

from gmd.record.deal import Deal
from gmd.record.moves import Move
from gmd.rules.events import Event
from gmd.rules.table import Table


@dataclass(frozen=True, slots=True)
class PlayedNight:
    engine: int
    events: tuple[Event, ...]
    morning: Table
    runs: int  # more than one if the host had it rerun before publishing


@dataclass(frozen=True, slots=True)
class PlayedDay:
    number: int
    deadline: datetime
    moves: tuple[Move, ...]
    events: tuple[Event, ...]  # what the moves brought about by day
    dusk: Table
    night: PlayedNight | None  # once it is published
    story: str  # the host's, published with this day's night


@dataclass(frozen=True, slots=True)
class Intervention:
    """A command of the host's that changed the game, without its addresses or private words."""

    at: datetime
    day: int | None
    command: str
    nick: str


@dataclass(frozen=True, slots=True)
class Remark:
    day: int
    at: datetime
    clan: str
    nick: str
    text: str


@dataclass(frozen=True, slots=True)
class History:
    """Holds every secret. Days that the host has undone are left out; his undoing is an intervention."""

    name: str
    deal: Deal
    personas: dict[str, str]
    prologue: str  # the story in the first report
    days: tuple[PlayedDay, ...]
    interventions: tuple[Intervention, ...]
    clan_talk: tuple[Remark, ...]  # empty unless the host has opened the channels
    over: bool  # won, drawn or stopped
    mended_nicks: dict[str, str] = field(default_factory=dict)  # by the dealt ones, which all else here has

    @property
    def table(self) -> Table:
        """The table as last published."""
        last = self.days[-1]
        return last.night.morning if last.night else last.dusk
