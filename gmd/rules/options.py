"""Checks a table that a host wrote, such as `[rules]`, against the dataclass that declares its keys."""

from collections.abc import Collection, Mapping
from dataclasses import MISSING, Field, dataclass, fields, is_dataclass
from enum import StrEnum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from gmd.base.language import tr
from gmd.base.suggestions import closest, did_you_mean, no_such, one_of
from gmd.rules.text import Text

T = TypeVar("T")
MAX_TEXT = 2000
MAX_LIST = 100


class RulesError(ValueError):
    """A host's rule option, role or cast is wrong. The text says how to mend it."""


@dataclass(frozen=True, slots=True)
class Between:
    """The range of a number, as in `Annotated[int, Between(1, 9)]`."""

    least: float
    most: float


def read_options(options_type: type[T], raw: Mapping[str, object]) -> T:
    check_keys(raw, keys_of(options_type), "rules", "option")
    return read_fields(options_type, raw, "rules")


def keys_of(kind: Any) -> dict[str, Field[Any]]:
    """A dataclass's fields by their keys; a key that Python cannot spell stands in the field's metadata."""
    return {field.metadata.get("key", field.name): field for field in fields(kind)}


def as_table(value: object, path: str) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        raise RulesError(
            tr(
                '{path}: must be a table, as in {{ key = "value" }}, not {value!r:.60}',
                path=path,
                value=value,
            )
        )
    return value


def check_keys(raw: Mapping[str, object], known: Collection[str], path: str, noun: str = "key") -> None:
    for key in raw:
        if key not in known:
            raise RulesError(f"{path}.{key}: {no_such(noun, key, known)}")


def read_fields(kind: type[T], raw: Mapping[str, object], path: str, **ready: object) -> T:
    """The dataclass from those keys that it declares, and from the fields in `ready`."""
    values = dict(ready)
    for key, field in keys_of(kind).items():
        if field.name in ready:
            continue
        if key in raw:
            values[field.name] = read_value(field.type, raw[key], f"{path}.{key}")
        elif field.default is MISSING and field.default_factory is MISSING:
            raise RulesError(
                tr(
                    "{path}.{key}: is missing; it must be {expected}",
                    path=path,
                    key=key,
                    expected=_expected(field.type),
                )
            )
    return kind(**values)


def read_value(kind: Any, value: object, path: str) -> Any:
    """One value as its declared type. Where a list is due, a single value will do."""
    if get_origin(kind) in (Union, UnionType):
        [kind] = (member for member in get_args(kind) if member is not NoneType)
    if get_origin(kind) is tuple:
        listed = value if isinstance(value, list | tuple) else [value]
        if len(listed) > MAX_LIST:
            raise RulesError(
                tr(
                    "{path}: lists {count} values; {most} at most",
                    path=path,
                    count=len(listed),
                    most=MAX_LIST,
                )
            )
        return tuple(read_value(get_args(kind)[0], each, path) for each in listed)
    if kind is Text and not isinstance(value, Mapping):
        return Text(*[read_value(str, value, path)] * 2)
    if is_dataclass(kind) and isinstance(kind, type):
        table = as_table(value, path)
        check_keys(table, keys_of(kind), path)
        if kind is Text and table:  # one language stands in for the other
            table = {**dict.fromkeys(keys_of(Text), next(iter(table.values()))), **table}
        return read_fields(kind, table, path)
    if (plain := _plain(kind, value)) is not None:
        return plain
    choices = list(_choices(kind))
    hint = f"; {did_you_mean(str(value), choices)}" if closest(str(value), choices) else ""
    fault = tr("must be {expected}, not {value!r:.60}", expected=_expected(kind), value=value)
    raise RulesError(f"{path}: {fault}{hint}")


def _plain(kind: Any, value: object) -> object:
    """None if the value is not of this kind."""
    if choices := _choices(kind):
        return choices.get(str(value).strip().lower())
    if kind is bool:
        return value if isinstance(value, bool) else None
    if kind is str:
        return value.strip() or None if isinstance(value, str) and len(value) <= MAX_TEXT else None
    number, limits = get_args(kind) if get_origin(kind) is Annotated else (kind, Between(0, float("inf")))
    return value if type(value) in (int, number) and limits.least <= value <= limits.most else None


def _choices(kind: Any) -> dict[str, str]:
    if get_origin(kind) is Literal:
        return {choice: choice for choice in get_args(kind)}
    return {str(each): each for each in kind} if isinstance(kind, type) and issubclass(kind, StrEnum) else {}


def _expected(kind: Any) -> str:
    if choices := _choices(kind):
        return one_of(choices)
    if get_origin(kind) is Annotated:
        number, limits = get_args(kind)
        if number is int:
            return tr("a whole number from {least} to {most}", least=limits.least, most=limits.most)
        return tr("a number from {least} to {most}", least=limits.least, most=limits.most)
    words = {bool: tr("true or false, without quotes"), int: tr("a whole number, 0 or more")}
    return words.get(kind, tr("text in quotes, of {most} characters at most", most=MAX_TEXT))
