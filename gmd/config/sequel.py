"""The config of a game that `gmd next` has opened: the host's file, less what was the last game's alone.

The file is never rewritten. What differs from it is kept in the database, and gives way as soon as the host
edits that key.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

from pydantic import ValidationError

from gmd.base.errors import UsageError
from gmd.config.faults import explain
from gmd.config.load import faults_of
from gmd.config.russian_words import value_of
from gmd.config.schema import Config, GameSection
from gmd.config.theme import Theme, ThemeSection
from gmd.store.filed_games import sequel_in

_GAME_KEYS = ("name", "ruleset", "roles", "start", "seats")


@dataclass(frozen=True, slots=True)
class Sequel:
    number: int  # of the game in its database; the first has no sequel
    changes: dict[str, Any]  # by key of `[game]`, or by section
    written: dict[str, Any]  # what the file said for those
    players: list[dict[str, Any]]  # the file's, who were an earlier game's

    @classmethod
    def after(
        cls, config: Config, number: int, now: datetime, name: str, ruleset: str | None, theme: str | None
    ) -> Self:
        """`theme` is a file, a theme that gmd ships, or "" for none. Raises `UsageError`."""
        file = as_written(config)
        game = file.game
        changes: dict[str, Any] = {"name": name}
        ruleset = ruleset and str(value_of("ruleset", ruleset))
        if ruleset and ruleset.lower() != game.ruleset:
            changes |= {"ruleset": ruleset, "roles": [], "rules": {}}
            changes |= {} if ruleset.lower() == "custom" else {"role": {}}
        if game.start == "now" or (isinstance(game.start, datetime) and game.start <= now):
            changes["start"] = "full"
        if game.start == "now" and "ruleset" not in changes and (game.roles or file.ruleset.named_setup):
            changes["seats"] = len(file.players)  # the cast is for a table of that size
        try:
            if theme is not None:
                named = ThemeSection.model_validate(theme, context={"folder": file.folder})
                changes["theme"] = named.model_dump(mode="json", exclude_unset=True)
            written, players = _values(file), [player.model_dump(mode="json") for player in file.players]
            sequel = cls(number, changes, {key: written[key] for key in changes}, players)
            check(sequel.over(file))
        except ValidationError as error:
            raise UsageError("\n".join(explain(error.errors(), {}))) from None
        return sequel

    def over(self, config: Config) -> Config:
        file = as_written(config)
        written = _values(file)
        changes = {key: value for key, value in self.changes.items() if written[key] == self.written[key]}
        game = {key: changes.pop(key) for key in _GAME_KEYS if key in changes}
        read = GameSection.model_validate(game)
        changes["game"] = file.game.model_copy(update={key: getattr(read, key) for key in game})
        if "theme" in changes:
            shared = Theme.model_validate(changes["theme"].get("file") or {})
            changes["theme"] = ThemeSection().model_copy(update={"file": shared})
        changes["players"] = tuple(p for p in file.players if not self._was_listed(p.model_dump(mode="json")))
        config = _SequelConfig.model_construct(
            **{key: getattr(file, key) for key in Config.model_fields} | changes
        )
        config._file, config._number = file, self.number
        return config

    def _was_listed(self, player: Mapping[str, Any]) -> bool:
        return any(listed.items() <= player.items() for listed in self.players)


class _SequelConfig(Config):
    _file: Config
    _number: int


def as_written(config: Config) -> Config:
    return config._file if isinstance(config, _SequelConfig) else config


def in_force(config: Config, stored: Mapping[str, Any] | None) -> Config:
    """The config of the game whose sequel is stored thus. It is `config` itself if that is the one."""
    if not stored:
        return as_written(config)
    if isinstance(config, _SequelConfig) and config._number == stored["number"]:
        return config
    return Sequel(**stored).over(config)


def of_the_current_game(file: Config) -> Config:
    """For a tool that does not open the game, or tries the config on a database of its own."""
    config = in_force(file, sequel_in(file.game.database))
    return Config.model_construct(**{key: getattr(config, key) for key in Config.model_fields})


def check(config: Config) -> None:
    """A file that is sound by itself may not suit the ruleset or the theme that `gmd next` named."""
    if isinstance(config, _SequelConfig) and (faults := faults_of(config)):
        raise UsageError("\n".join(faults))


def _values(file: Config) -> dict[str, Any]:
    sections = file.model_dump(mode="json", include={"rules", "role", "theme"}, exclude_unset=True)
    return (
        {"rules": {}, "role": {}, "theme": {}}
        | sections
        | file.game.model_dump(mode="json", include=set(_GAME_KEYS))
    )
