"""The kinds of value that a config holds, each read as leniently as is safe."""

import re
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
)

from gmd.base.addresses import clean_address
from gmd.base.calendar import WEEKDAYS, read_date, read_time
from gmd.base.language import tr, translatable
from gmd.base.toml import THOUSANDS_OR_FRACTION
from gmd.config.russian_words import switch_of, value_of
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
    Flaw.EMPTY: translatable("needs at least one letter or digit"),
    Flaw.TOO_LONG: translatable("is longer than {most} characters"),
    Flaw.RESERVED: translatable("could not be told from an order word; choose another"),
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

    @field_validator("*", mode="wrap")
    @classmethod
    def _as_typed(cls, value: object, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> object:
        key = info.field_name or ""
        kind = cls.model_fields[key].annotation
        if kind is bool:
            return read(switch_of(value))
        if kind in (int, float, int | None):
            return read(_number(value))
        return read(value_of(key, value))


def _number(value: object) -> object:
    """Takes "1 000" and "1,5" too. Pydantic alone would read true and "1.000" as 1."""
    if isinstance(value, bool):
        raise ValueError(tr("must be a number"))
    if not isinstance(value, str):
        return value
    if THOUSANDS_OR_FRACTION.fullmatch(text := value.strip()):
        whole, fraction = re.sub("[.,]", "", text), f"{float(text.replace(',', '.')):g}"
        raise ValueError(
            tr(
                "{text} is ambiguous; write {whole} or {fraction}, whichever you mean",
                text=text,
                whole=whole,
                fraction=f"{fraction}0" if THOUSANDS_OR_FRACTION.fullmatch(fraction) else fraction,
            )
        )
    return re.sub(r"(?<=\d)\s(?=\d{3}\b)", "", text).replace(",", ".")


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _name(value: str) -> str:
    name = tidy(value)
    if flaw := flaw_of(name):
        raise ValueError(f'"{name[:50]}" {tr(_FLAWS[flaw], most=MAX_NAME)}')
    return name


def _url(value: str) -> str:
    if value and not re.fullmatch(r"(?i)https?://[!-~]+", value):
        raise ValueError(tr('must be a web address in Latin letters, like "https://example.org/ping"'))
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
    raise ValueError(
        tr('"{value}" is no day of the week; use {weekdays}', value=value, weekdays=", ".join(WEEKDAYS))
    )


def _beside_config(value: object, info: ValidationInfo) -> object:
    if not isinstance(value, str):
        return value
    if re.search(r"[\0-\x1f]", value.strip(" ")):  # what TOML has made of \n, \t or \b
        raise ValueError(tr("write a path with / or in 'single quotes'"))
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
