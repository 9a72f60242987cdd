"""A part of the table of moved names."""

MODULES: dict[str, str] = {}
NAMES: dict[str, dict[str, str]] = {}
PARAMETERS: dict[str, str] = {}
