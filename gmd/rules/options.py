"""Checks a `[rules]` table against a ruleset's options, which are a dataclass."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any, Literal, TypeVar, get_args, get_origin

from gmd.base.suggestions import did_you_mean

T = TypeVar("T")


class RulesError(ValueError):
    """A host's rule option, role or cast is wrong. The text says how to mend it."""


def read_options(options_type: type[T], raw: Mapping[str, object]) -> T:
    declared: Any = options_type
    types = {field.name: field.type for field in fields(declared)}
    for key in raw:
        if key not in types:
            raise RulesError(f"rules.{key}: no such option; {did_you_mean(key, list(types))}")
    return options_type(**{key: _checked(key, value, types[key]) for key, value in raw.items()})


def _checked(key: str, value: object, kind: object) -> object:
    if get_origin(kind) is Literal:
        if (word := str(value).strip().lower()) in get_args(kind):
            return word
        expected = " or ".join(f'"{choice}"' for choice in get_args(kind))
    elif kind is bool:
        if isinstance(value, bool):
            return value
        expected = "true or false, without quotes"
    else:
        if type(value) is int and value >= 0:
            return value
        expected = "a whole number, 0 or more"
    raise RulesError(f"rules.{key}: must be {expected}, not {value!r}")
