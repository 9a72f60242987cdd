"""Replays an exported game day by day, and holds each result against the file's."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import ValidationError

from gmd.base.language import tr
from gmd.record.codec import Json, dump, load, load_deed, load_events
from gmd.record.export import FileDay, FileNight
from gmd.record.moves import Move, held_acts, night_of, replay
from gmd.rules.acts import SetRole
from gmd.rules.custom.events import Became
from gmd.rules.custom.state import State as CustomState
from gmd.rules.events import Drawn
from gmd.rules.lots import Lots
from gmd.rules.ruleset import ENGINE_VERSION, Outcome, Ruleset
from gmd.rules.table import Table


@dataclass
class Audit:
    """Each day starts from the table that the day before left, so the tables form one chain from the deal."""

    ruleset: Ruleset[Any]
    seed: str
    table: Table
    exporter: int  # the engine that wrote the file, which alone answers for a day with no night
    faults: list[str] = field(default_factory=list)
    unverified: list[int] = field(default_factory=list)
    nights: int = 0
    lots: int = 0

    def follow(self, days: tuple[FileDay, ...]) -> None:
        """Stops at the first faulty day: those after it rest on a table that never was."""
        for day in days:
            self.faults += [tr("Day {day}: {text}.", day=day.number, text=fault) for fault in self._day(day)]
            if self.faults:
                return

    def _day(self, day: FileDay) -> Iterator[str]:
        if day.number != self.table.day:
            yield tr("day {day} should stand here", day=self.table.day)
            return
        moves = [Move(move.at, load_deed(move.deed), move.sender) for move in day.moves]
        dusk = replay(self.ruleset, self.table, moves)
        differences = list(_differences(tr("the day's moves"), dusk, day.events, day.dusk))
        if day.night is None:
            self.table = dusk.table
            if self.exporter == ENGINE_VERSION:
                yield from differences
            elif differences:
                self.unverified.append(day.number)
        elif dusk.table.winners is not None:
            yield tr("a night was played after the end of the game")
        else:
            yield from self._night(dusk.table, moves, day.night, differences)

    def _night(self, dusk: Table, moves: list[Move], night: FileNight, by_day: list[str]) -> Iterator[str]:
        lots = Lots(self.seed, dusk.day)
        yield from self._draws(night, lots)
        dawn = night_of(self.ruleset, dusk, moves, lots)
        differences = [*by_day, *_differences(tr("the night's orders"), dawn, night.events, night.morning)]
        if not differences:
            self.nights += 1
            self.table = dawn.table
        elif night.engine == ENGINE_VERSION:
            yield from differences
        else:
            recast = {act.nick for act in held_acts(moves) if isinstance(act, SetRole)}
            if isinstance(dusk, CustomState):  # only there does a role change by itself
                recast |= {event["nick"] for event in night.events if event["type"] == Became.__name__}
            yield from self._take_on_trust(dusk, load(self.ruleset.table_type, night.morning), recast)

    def _draws(self, night: FileNight, lots: Lots) -> Iterator[str]:
        """Lots follow from the seed alone, so they can be checked whichever engine drew them."""
        for drawn in (load(Drawn, event) for event in night.events if event["type"] == Drawn.__name__):
            self.lots += 1
            due = lots.shuffle(drawn.lot, drawn.candidates)[: len(drawn.chosen) or 1]
            if drawn.chosen != due:
                yield tr(
                    'the lot "{lot}" falls on {due}, not on {chosen}',
                    lot=drawn.lot,
                    due=", ".join(due),
                    chosen=", ".join(drawn.chosen),
                )

    def _take_on_trust(self, dusk: Table, morning: Table, recast: set[str]) -> Iterator[str]:
        """Go on from another engine's morning, unless it holds what no night of any version could do."""
        same_cards = _cards(morning, but=recast) == _cards(dusk, but=recast)
        if not same_cards or dump(morning)["options"] != dump(dusk)["options"]:
            yield tr("the roles or the rules change overnight")
            return
        self.unverified.append(dusk.day)
        self.table = replace(morning, players={nick: morning.players[nick] for nick in dusk.players})


def _cards(table: Table, but: set[str]) -> dict[str, tuple[str, ...]]:
    players = table.players.items()
    return {seat: (p.nick, p.role, p.side, p.clan or "") for seat, p in players if seat not in but}


def _differences(source: str, replayed: Outcome[Table], events: list[Json], table: Json) -> Iterator[str]:
    """Compares decoded values, since an older gmd wrote no field that has been added since."""
    try:
        same_events = load_events(events) == replayed.events
    except (ValidationError, KeyError):
        same_events = False
    if not same_events:
        yield tr("{source} lead to other events than the file records", source=source)
    with suppress(ValidationError):  # what does not decode is compared as it stands, to name the faulty parts
        table = dump(load(type(replayed.table), table))
    due = dump(replayed.table)
    if parts := sorted(key for key in due.keys() | table.keys() if due.get(key) != table.get(key)):
        yield tr(
            "{source} lead to another table than the file records ({parts})",
            source=source,
            parts=", ".join(parts),
        )
