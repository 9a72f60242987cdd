"""Turns the Russian words of a config into the ids that they stand for, which alone are stored and sealed."""

import tomllib
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any
from unicodedata import normalize

from gmd.base.language import tr
from gmd.base.suggestions import did_you_mean, no_such

_SWITCHES = {"да": True, "нет": False}


def value_of(key: str, value: object) -> object:
    """The id of a Russian word under this key, or of each in a list. Anything else is left as it is."""
    if isinstance(value, list):
        return [value_of(key, each) for each in value]
    if not isinstance(value, str) or value.isascii():
        return value
    return _ids(_words()["values"].get(key, {})).get(_folded(value), value)


def switch_of(value: object) -> object:
    return _SWITCHES.get(_folded(value), value) if isinstance(value, str) else value


def option_named(key: str) -> str:
    return key if key.isascii() else _ids(_words()["options"]).get(_folded(key), key)


def is_option(key: str) -> bool:
    return option_named(key) in _words()["options"]


def read_rules(rules: Mapping[str, object]) -> dict[str, object]:
    """Raises `ValueError` if an option is set under two names."""
    names: dict[str, str] = {}
    for key in rules:
        if (other := names.setdefault(option_named(key), key)) != key:
            raise ValueError(tr('"{key}" and "{other}" are one option; keep one', key=key, other=other))
    return {option: switch_of(value_of(option, rules[key])) for option, key in names.items()}


def misspelt(rules: Mapping[str, object], options: Collection[str]) -> Iterator[str]:
    """Faults of the Russian in `[rules]`, with advice in Russian words. `options` are the ruleset's."""
    names = [words[0].replace(" ", "_") for id_, words in _words()["options"].items() if id_ in options]
    for key, value in rules.items():
        values = [words[0] for words in _words()["values"].get(key, {}).values()]
        if not key.isascii():
            yield f"rules.{key}: {no_such('option', key, names)}"
        elif values and isinstance(value, str) and not value.isascii():
            advice = did_you_mean(value, values)
            yield tr('rules.{key}: cannot be "{value:.60}"; {advice}', key=key, value=value, advice=advice)


def _ids(words: Mapping[str, list[str]]) -> dict[str, str]:
    return {_folded(word): id_ for id_, spellings in words.items() for word in spellings}


def _folded(text: str) -> str:
    return " ".join(normalize("NFC", text).lower().replace("ё", "е").replace("_", " ").split())


@cache
def _words() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
