"""A finished game as one JSON file that any player can verify.

The file is built field by field, so that nothing added to a history later leaks into it unasked.
"""

from dataclasses import dataclass, field

from pydantic import AwareDatetime

from gmd.base.errors import GmdError
from gmd.base.language import tr
from gmd.record.codec import Json, dump, dump_deed, dump_events, dump_text
from gmd.record.deal import Deal
from gmd.record.history import History, Intervention, PlayedDay, PlayedNight
from gmd.rules.ruleset import ENGINE_VERSION

FORMAT = 1


@dataclass(frozen=True, slots=True)
class FileMove:
    at: AwareDatetime
    deed: Json
    sender: str
    by_host: bool


@dataclass(frozen=True, slots=True)
class FileNight:
    """Events and tables stay plain JSON, since another engine version may have shaped them."""

    engine: int
    runs: int
    events: list[Json]
    morning: Json


@dataclass(frozen=True, slots=True)
class FileDay:
    number: int
    deadline: AwareDatetime
    moves: tuple[FileMove, ...]
    events: list[Json]
    dusk: Json
    night: FileNight | None


@dataclass(frozen=True, slots=True)
class GameFile:
    format: int
    engine: int
    name: str
    seal: str
    deal: Deal
    days: tuple[FileDay, ...]
    interventions: tuple[Intervention, ...]
    mended_nicks: dict[str, str] = field(default_factory=dict)


def export(history: History) -> str:
    """Raises `GmdError` while the game goes on."""
    if not history.over:
        raise GmdError(tr("the game is not over, and the file would reveal every role and every lot to come"))
    file = GameFile(
        format=FORMAT,
        engine=ENGINE_VERSION,
        name=history.name,
        seal=history.deal.seal,
        deal=history.deal,
        days=tuple(map(_day, history.days)),
        interventions=history.interventions,
        mended_nicks=history.mended_nicks,
    )
    return dump_text(file) + "\n"


def _day(day: PlayedDay) -> FileDay:
    moves = tuple(FileMove(move.at, dump_deed(move.deed), move.sender, move.by_host) for move in day.moves)
    night = _night(day.night) if day.night else None
    return FileDay(day.number, day.deadline, moves, dump_events(day.events), dump(day.dusk), night)


def _night(night: PlayedNight) -> FileNight:
    return FileNight(night.engine, night.runs, dump_events(night.events), dump(night.morning))
