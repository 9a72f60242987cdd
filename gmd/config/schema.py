"""The keys of a config, with their defaults."""

import re
from datetime import date, datetime, timedelta, tzinfo
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationInfo, field_validator

from gmd.base.calendar import WEEKDAYS, Calendar, holidays_of, read_moment, zone_named
from gmd.base.language import tr
from gmd.base.suggestions import did_you_mean
from gmd.config.cards import read_card
from gmd.config.forum import BY_HAND, ForumSection
from gmd.config.mail import MailSection
from gmd.config.russian_words import read_rules, value_of
from gmd.config.theme import ThemeSection
from gmd.config.values import (
    Address,
    Date,
    File,
    Lower,
    Name,
    OptionalAddress,
    OptionalFile,
    OptionalName,
    OptionalUrl,
    Section,
    TimeOfDay,
    Weekday,
)
from gmd.letters.game_info import GameInfo
from gmd.rules.catalog import RULESET_NAMES, build_ruleset
from gmd.rules.deal import MAX_SEATS
from gmd.rules.ruleset import Ruleset
from gmd.rules.table import Card
from gmd.setup import Setup

START_WORDS = ("full", "manual", "now")


class GameSection(Section):
    name: str = Field("Mafia", min_length=1, max_length=100)
    ruleset: Annotated[str, Lower] = "classic"
    language: Annotated[Literal["ru", "en"], Lower] = "ru"
    tag: str = "mafia"
    timezone: str = "Europe/Moscow"
    deadline: TimeOfDay = Field(default="23:00")  # type: ignore[assignment]  # read like a host's value
    days: tuple[Weekday, ...] = Field(default=WEEKDAYS[:5], min_length=1)  # type: ignore[arg-type]
    holidays: str = "RU"
    days_off: tuple[Date, ...] = ()
    night_minutes: float = Field(5, ge=0, le=720)
    min_day_hours: float = Field(8, ge=0, le=240)
    remind_hours: float = Field(3, ge=0, le=240)
    seats: int = Field(24, ge=2, le=MAX_SEATS)
    start: str | datetime = "full"
    roles: tuple[str, ...] = ()
    personas: tuple[Name, ...] = ()
    proof: Annotated[Literal["address", "key"], Lower] = "address"
    publish: Annotated[Literal["auto", "hold"], Lower] = "auto"
    publish_after_minutes: float = Field(0, ge=0, le=100_000)
    table_talk: bool = False
    digest_minutes: float = Field(180, ge=0, le=100_000)
    one_morning_letter: bool = False
    heartbeat_url: OptionalUrl = ""
    templates: OptionalFile = None
    carry_over: OptionalFile = None
    database: File = Field(default="gmd.sqlite3")  # type: ignore[assignment]
    backups: OptionalFile = None
    club: OptionalFile = None

    @field_validator("ruleset")
    @classmethod
    def _known_ruleset(cls, name: str) -> str:
        if name not in RULESET_NAMES:
            raise ValueError(
                tr(
                    '"{name}" is no ruleset; {advice}',
                    name=name,
                    advice=did_you_mean(name, list(RULESET_NAMES)),
                )
            )
        return name

    @field_validator("tag")
    @classmethod
    def _one_word(cls, tag: str) -> str:
        tag = tag.strip("[] ")
        if not re.fullmatch(r"\w[\w .-]{0,29}", tag):
            raise ValueError(tr('must be a short word of letters and digits, such as "mafia"'))
        return tag

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str) -> str:
        if not name.isascii():
            from gmd.base.zones import read_zone  # the cities' names are slow to load

            return read_zone(name)
        zone_named(name)
        return name

    @field_validator("holidays")
    @classmethod
    def _known_country(cls, country: str) -> str:
        holidays_of(country.upper())
        return country.upper()

    @field_validator("start", mode="before")
    @classmethod
    def _word_or_moment(cls, value: object, info: ValidationInfo) -> str | datetime:
        text = value.isoformat() if isinstance(value, date) else str(value_of("start", value)).strip()
        if text.lower() in START_WORDS:
            return text.lower()
        try:
            return read_moment(text, zone_named(info.data.get("timezone", "UTC")))
        except ValueError:
            raise ValueError(
                tr('must be "full", "manual", "now", or a date and time like "2027-04-03 18:00"')
            ) from None


class HostSection(Section):
    address: Address
    cohost: OptionalAddress = ""


class PlayerSection(Section):
    nick: Name
    address: Address
    persona: OptionalName = ""
    role: str = ""
    bonuses: tuple[Annotated[str, Lower], ...] = ()


class Config(Section):
    game: GameSection
    host: HostSection
    mail: MailSection
    rules: dict[str, Any] = Field(default_factory=dict)
    players: tuple[PlayerSection, ...] = Field((), max_length=MAX_SEATS)
    theme: ThemeSection = Field(default_factory=ThemeSection)
    role: dict[str, Any] = Field(default_factory=dict)  # the host's own roles, which the rules read
    forum: ForumSection | None = None
    _folder: Path = Path()

    def model_post_init(self, context: Any, /) -> None:
        self._folder = (context or {}).get("folder", self._folder)

    @property
    def folder(self) -> Path:
        """Where the file lies."""
        return self._folder

    @field_validator("rules")
    @classmethod
    def _english_options(cls, rules: dict[str, Any]) -> dict[str, Any]:
        return read_rules(rules)

    @field_validator("role")
    @classmethod
    def _english_sides(cls, roles: dict[str, Any]) -> dict[str, Any]:
        return {
            id_: {key: value_of(key, value) for key, value in role.items()}
            if isinstance(role, dict)
            else role
            for id_, role in roles.items()
        }

    @property
    def board(self) -> ForumSection | None:
        """The forum that the program reads and writes by itself, if any."""
        return self.forum if self.forum and self.forum.engine != BY_HAND else None

    @cached_property
    def on_a_forum(self) -> bool:
        """Whether all that is public must reach a forum, by the program or by the host's hand."""
        return self.forum is not None or getattr(self.options, "voting", None) == "forum"

    @cached_property
    def setup(self) -> Setup:
        language = self.game.language
        return Setup(self.ruleset, language, self.theme.glossary(language, self.ruleset))

    @cached_property
    def ruleset(self) -> Ruleset[Any]:
        """Raises `RulesError`."""
        return build_ruleset(self.game.ruleset, self.rules, self.role)

    @property
    def options(self) -> Any:
        return self.ruleset.options(self.rules, table_talk=self.game.table_talk)

    @property
    def seats(self) -> int:
        return len(self.players) if self.game.start == "now" else self.game.seats

    @property
    def cast(self) -> list[Card]:
        return [read_card(self.setup, role) for role in self.game.roles]

    @property
    def pins(self) -> dict[str, Card]:
        return {player.nick: read_card(self.setup, player.role) for player in self.players if player.role}

    @property
    def game_info(self) -> GameInfo:
        game = self.game
        return GameInfo(
            game.name,
            game.ruleset,
            game.language,
            game.tag,
            self.mail.address,
            game.timezone,
            game.table_talk,
            self.setup.glossary,
        )

    @cached_property
    def zone(self) -> tzinfo:
        return zone_named(self.game.timezone)

    def calendar(self, more_days_off: tuple[date, ...] = ()) -> Calendar:
        game = self.game
        days_off = frozenset(game.days_off + more_days_off)
        return Calendar(
            self.zone, game.deadline, game.days, game.holidays, days_off, timedelta(hours=game.min_day_hours)
        )
