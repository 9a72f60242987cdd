"""The kinds of value that a config holds, each read as leniently as is safe."""

import re
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationInfo

from gmd.base.addresses import clean_address
from gmd.base.calendar import WEEKDAYS, read_date, read_time
from gmd.reading.nicks import MAX_NAME, Flaw, flaw_of, tidy

_DAY_NAMES = (
    ("monday", "понедельник", "пн"),
    ("tuesday", "вторник", "вт"),
    ("wednesday", "среда", "ср"),
    ("thursday", "четверг", "чт"),
    ("friday", "пятница", "пт"),
    ("saturday", "суббота", "сб"),
    ("sunday", "воскресенье", "вс"),
)
_FLAWS = {
    Flaw.EMPTY: "needs at least one letter or digit",
    Flaw.TOO_LONG: f"is longer than {MAX_NAME} characters",
    Flaw.RESERVED: "could not be told from an order word; choose another",
}


class Section(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        str_strip_whitespace=True,
        validate_default=True,
        allow_inf_nan=False,
        defer_build=True,
    )


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _name(value: str) -> str:
    name = tidy(value)
    if flaw := flaw_of(name):
        raise ValueError(f'"{name[:50]}" {_FLAWS[flaw]}')
    return name


def _url(value: str) -> str:
    if value and not re.fullmatch(r"(?i)https?://[!-~]+", value):
        raise ValueError('must be a web address in Latin letters, like "https://example.org/ping"')
    return value


def _time(value: object) -> timedelta:
    return read_time(value.isoformat() if isinstance(value, time) else str(value))


def _date(value: object) -> date:
    return value.date() if isinstance(value, datetime) else read_date(str(value))


def _weekday(value: object) -> int:
    word = str(value).strip().lower()
    for number, names in enumerate(_DAY_NAMES):
        if word in (WEEKDAYS[number], *names):
            return number
    raise ValueError(f'"{value}" is no day of the week; use {", ".join(WEEKDAYS)}')


def _beside_config(value: object, info: ValidationInfo) -> object:
    if not isinstance(value, str):
        return value
    return (
        (info.context or {}).get("folder", Path()) / Path(value.strip()).expanduser()
        if value.strip()
        else None
    )


Lower = BeforeValidator(_lower)
Address = Annotated[str, AfterValidator(clean_address)]
Name = Annotated[str, AfterValidator(_name)]
OptionalName = Annotated[str, AfterValidator(lambda value: value and _name(value))]
OptionalAddress = Annotated[str, AfterValidator(lambda value: value and clean_address(value))]
OptionalUrl = Annotated[str, AfterValidator(_url)]
TimeOfDay = Annotated[timedelta, BeforeValidator(_time)]
Date = Annotated[date, BeforeValidator(_date)]
Weekday = Annotated[int, BeforeValidator(_weekday)]
File = Annotated[Path, BeforeValidator(_beside_config)]
OptionalFile = Annotated[Path | None, BeforeValidator(_beside_config)]
