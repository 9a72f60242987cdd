"""How the game stands, and the copy of it that the daemon leaves beside the database for `gmd status`.

Reading the copy needs no ORM, whose import is a third of that command's time. A copy holds only for the
commit that it was made at, and until the clock would change it.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Any, Self

from gmd.base.privacy import make_private_file
from gmd.config import Config
from gmd.letters.renderer import Note
from gmd.letters.views import Citizen
from gmd.record import codec
from gmd.store import files


class Phase(StrEnum):
    SIGNUP = "signup"
    DAY = "day"
    NIGHT = "night"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Status:
    phase: Phase
    day: int
    deadline: datetime | None
    players: tuple[Citizen, ...]
    paused: bool = False
    seats: int = 0
    reserve: int = 0
    sending_resumes_at: datetime | None = None
    awaits_votes: bool = False
    sequel: dict[str, Any] | None = None  # how the config differs from the file

    @classmethod
    def before_signup(cls, config: Config) -> Self:
        return cls(Phase.SIGNUP, 0, None, (), seats=config.seats)

    @property
    def note(self) -> Note:
        if self.sending_resumes_at:
            return Note("status_while_resting", status=self, until=self.sending_resumes_at)
        plain = Note("status", status=self)
        return Note("status_awaiting_votes", note=plain) if self.awaits_votes else plain


@dataclass(frozen=True, slots=True)
class SavedStatus:
    status: Status
    source: str  # see `source_of`
    since: datetime
    until: datetime | None

    def holds(self, source: str, now: datetime) -> bool:
        return source == self.source and self.since <= now and (self.until is None or now < self.until)

    def save(self, config: Config) -> None:
        with suppress(OSError):  # the command is only slower without it, and does not read a torn one
            make_private_file(_file(config))
            _file(config).write_text(codec.dump_text(self), encoding="utf-8")


def source_of(config: Config, mark: files.Mark) -> str:
    """All that a status follows from, but for the time."""
    inode = files.inode_of(config.game.database)
    return f"{inode} {mark.game} {mark.sequence} {config.seats} {config.zone} {config.on_a_forum}"


def saved_status(config: Config, now: datetime) -> Status | None:
    """The daemon's copy, if it still holds."""
    with suppress(OSError, ValueError):
        saved = codec.load(SavedStatus, json.loads(_file(config).read_text("utf-8")))
        mark = files.mark_at(config.game.database)
        if mark and saved.holds(source_of(config, mark), now):
            return saved.status
    return None


def _file(config: Config) -> Path:
    return config.game.database.with_name(f"{config.game.database.name}.status")
