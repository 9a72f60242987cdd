"""The engine's values as JSON. This is the format of both the database and an exported game."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar, get_args

from pydantic import TypeAdapter

from gmd.rules.acts import Act
from gmd.rules.events import ALL, EVENT_TYPES, Event
from gmd.rules.orders import Order

T = TypeVar("T")
Json = dict[str, Any]

_DEED_TYPES: dict[str, type[Order | Act]] = {kind.__name__: kind for kind in (Order, *get_args(Act))}
_FLAG_BY_RULING = {
    ("Tallied", "N13"): "as_cast",
    ("Acted", "U8"): "triggered_kill",
    ("Pardoned", "H2"): "by_host",
    ("LeftClan", "H4"): "by_host",
}


@cache
def _adapter(kind: type[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def dump(value: object, *, brief: bool = False) -> Json:
    """With `brief`, fields at their defaults are left out."""
    kind: type = type(value)
    data: Json = _adapter(kind).dump_python(value, mode="json", exclude_defaults=brief)
    return data


def dump_text(value: object) -> str:
    kind: type = type(value)
    return _adapter(kind).dump_json(value).decode()


def load(kind: type[T], data: object) -> T:
    key: type = kind
    value: T = _adapter(key).validate_python(data)
    return value


def dump_deed(deed: Order | Act) -> Json:
    return {"type": type(deed).__name__, **dump(deed, brief=True)}


def load_deed(data: Json) -> Order | Act:
    return load(_DEED_TYPES[data["type"]], data)


def dump_events(events: Iterable[Event]) -> list[Json]:
    return [{"type": type(event).__name__, **dump(event)} for event in events]


def load_events(data: Iterable[Json]) -> tuple[Event, ...]:
    return tuple(load(EVENT_TYPES[item["type"]], _with_later_fields(item)) for item in data)


def _with_later_fields(event: Json) -> Json:
    """An event that was stored before it had one of these flags shows it by its ruling."""
    flag = _FLAG_BY_RULING.get((event["type"], event.get("ruling", "")))
    if flag is None or (flag == "as_cast" and event.get("audience") != dump(ALL)):
        return event
    return {flag: True, **event}
