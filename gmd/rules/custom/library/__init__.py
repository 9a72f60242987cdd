"""The roles and set-ups that ship with gmd, in the TOML that a host writes."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

ROLE_FILES = ("town.toml", "mafia.toml", "alone.toml")


@cache
def role_tables() -> dict[str, Any]:
    roles: dict[str, Any] = tomllib.loads(_text(*ROLE_FILES))["role"]
    return roles


@cache
def setup_tables() -> dict[str, Any]:
    setups: dict[str, Any] = tomllib.loads(_text("setups.toml"))["setup"]
    return setups


def source(role_id: str) -> str:
    """A library role's definition as it is written, for a host to copy."""
    sections = re.split(r"(?m)^(?=\[role\.)", _text(*ROLE_FILES))
    return next(section.strip() for section in sections if section.startswith(f"[role.{role_id}]"))


def _text(*names: str) -> str:
    return "\n".join((files(__name__) / name).read_text(encoding="utf-8") for name in names)
