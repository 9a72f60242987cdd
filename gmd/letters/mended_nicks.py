"""Shows a nick that the host has mended in place of the one that the deal has sealed."""

from collections import Counter
from collections.abc import Mapping
from copy import copy
from dataclasses import fields, is_dataclass
from typing import Any

from gmd.rules.table import Side, Team

# These hold the rules' own words, or somebody's text, which a nick may happen to equal.
_NO_NICKS = frozenset(
    "role roles clan clans side verb verbs due unsent slot cause causes item items bonuses answer by lot "  # noqa: SIM905
    "obstacle card dealt options kind command text line excerpt persona former".split()
)


def with_nicks(value: Any, nicks: Mapping[str, str]) -> Any:
    """A copy of a view, or of any part of one, with each of these nicks replaced."""
    match value:
        case str():
            return nicks.get(value, value) if type(value) is str else value
        case Team(side) if side is not Side.ALONE:
            return value
        case Counter():  # of cards or kinds
            return value
        case Mapping():
            return {with_nicks(key, nicks): with_nicks(part, nicks) for key, part in value.items()}
        case list() | tuple() | set() | frozenset():
            parts = [with_nicks(part, nicks) for part in value]
            return type(value)(*parts) if hasattr(value, "_fields") else type(value)(parts)
        case _ if hasattr(value, "facts"):  # a note
            return type(value)(value.code, **in_view(value.facts, nicks))
        case _ if is_dataclass(value) and not isinstance(value, type):
            shown = copy(value)
            for name, part in in_view({f.name: getattr(value, f.name) for f in fields(value)}, nicks).items():
                object.__setattr__(shown, name, part)
            return shown
    return value


def in_view(view: Mapping[str, object], nicks: Mapping[str, str]) -> dict[str, Any]:
    return {name: part if name in _NO_NICKS else with_nicks(part, nicks) for name, part in view.items()}
