"""Puts pydantic's objections to a config into a host's words, under the keys that he wrote."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic_core import ErrorDetails

from gmd.base.language import tr, tr_finished, translatable
from gmd.base.suggestions import closest, did_you_mean
from gmd.config.forum import ForumSection
from gmd.config.mail import MailSection, ServerSection
from gmd.config.russian_words import is_option
from gmd.config.schema import Config, GameSection, HostSection, PlayerSection
from gmd.config.theme import TABLES, NameSection, ThemeSection
from gmd.config.values import Section

Place = tuple[int | str, ...]

_SECTIONS: dict[str, type[Section]] = {
    "game": GameSection,
    "host": HostSection,
    "mail": MailSection,
    "players": PlayerSection,
    "forum": ForumSection,
    "imap": ServerSection,
    "smtp": ServerSection,
}
_EXPECTED = {
    "string_type": translatable("must be text in quotes"),
    "tuple_type": translatable('must be a list in brackets, like ["a", "b"]'),
    "model_type": translatable("must be a table of keys, as in config.example.toml"),
    "dict_type": translatable("must be a table of keys, as in config.example.toml"),
    "path_type": translatable("must be a file name in quotes"),
    "too_short": translatable("must not be empty"),
    "string_too_short": translatable("must not be empty"),
}
_PYDANTIC = (
    translatable("must be a valid integer{detail}"),
    translatable("must be a valid integer"),
    translatable("must be a valid number{detail}"),
    translatable("must be a valid number"),
    translatable("must be a finite number"),
    translatable("must be a valid boolean{detail}"),
    translatable("must be a valid boolean"),
    translatable("must be less than or equal to {limit}"),
    translatable("must be greater than or equal to {limit}"),
    translatable("must be greater than {limit}"),
    translatable("String should have at most {limit} characters"),
    translatable("Tuple should have at most {limit} items after validation, not {count}"),
    translatable("must be {choices} or {last}"),
)


def explain(errors: Sequence[ErrorDetails], written: Mapping[str, Any]) -> list[str]:
    """Less what only follows from another fault: a misspelt key is not also called missing."""
    outer = {error["loc"][:length] for error in errors for length in range(len(error["loc"]))}
    unknown = [error["loc"] for error in errors if error["type"] == "extra_forbidden"]
    meant = {place for key in unknown for place in _meant_by(key)}
    return [
        _explain(error, written)
        for error in errors
        if error["loc"] not in outer and not (error["type"] == "missing" and error["loc"] in meant)
    ]


def _meant_by(unknown: Place) -> list[Place]:
    """The keys that an unknown one would have given, had it been spelt or placed rightly."""
    *path, key = unknown
    section = _SECTIONS.get(next((part for part in reversed(path) if isinstance(part, str)), ""), Config)
    guess = closest(str(key), list(section.model_fields))
    if "provider" in (key, guess):
        return [("mail", "imap"), ("mail", "smtp")]
    return [(*path, guess or key), *((name, key) for name in ("host", "mail") if path in ([], ["game"]))]


def _explain(details: ErrorDetails, written: Mapping[str, Any]) -> str:
    place = details["loc"]
    key = _key(place if details["type"] == "missing" else _as_written(place, written))
    match details["type"]:
        case "extra_forbidden":
            fault = f"{tr('no such key')}; {_instead(place)}"
        case "missing" if key in ("mail.imap", "mail.smtp"):
            fault = tr('missing; set mail.provider, or write {key} = {{ host = "..." }}', key=place[-1])
        case "missing":
            fault = tr("missing; add it as in config.example.toml")
        case "value_error":
            fault = str(details["ctx"]["error"])
        case "dict_type" if key == "role":
            fault = tr("start each role with [role.ID], in single brackets, such as [role.herbalist]")
        case "dict_type" if key.startswith("theme"):
            fault = tr('must be a table, like { doctor = "Лекарь" }')
        case "tuple_type" if key == "players":
            fault = tr("start each player with [[players]], in double brackets")
        case kind if kind in _EXPECTED:
            fault = tr(_EXPECTED[kind])
        case _:
            fault = tr_finished(details["msg"].replace("Input should", "must"), *_PYDANTIC)
    return f"{key}: {fault}"


def _key(place: Place) -> str:
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in place).lstrip(".")


def _as_written(place: Place, written: Any) -> Place:
    """Less the keys that a short form stands for, such as `name` in `doctor = "Лекарь"`."""
    for length, part in enumerate(place):
        if isinstance(written, list) and part == "forms" and isinstance(place[-1], int):
            return (*place[:length], place[-1])
        held = (
            range(len(written)) if isinstance(written, list) else written if isinstance(written, dict) else ()
        )
        if isinstance(written, str) and "file" in place[length - 1 : length + 1] and place[0] == "theme":
            return place  # the rest is in the theme's own file
        if part not in held:
            return place[:length] or place
        written = written[part]
    return place


def _instead(place: Place) -> str:
    *path, key = (part for part in place if isinstance(part, str))
    if key.lower() in ("password", "пароль"):
        home = "forum" if path == ["forum"] else "mail"
        advice = tr(
            "a password does not belong in the config: use {home}.password_env or {home}.password_file",
            home=home,
        )
        return advice if home == "forum" else advice + tr("; delete the line and run `gmd password`")
    if path[:1] == ["theme"]:
        section = NameSection if len(path) > 2 and path[-2] in TABLES else ThemeSection
        return did_you_mean(key, list(section.model_fields))
    if key == "roles" and not path:
        return tr("a role of your own is [role.ID], and the list of roles in play belongs under [game]")
    if key == "theme":
        return tr('it is a section of its own: write [theme], and under it file = "..."')
    if is_option(key):
        return tr("it belongs under [{section}]", section="rules")
    for name in ("game", "host", "mail"):
        if key in _SECTIONS[name].model_fields:
            return tr("it belongs under [{section}]", section=name)
    return did_you_mean(key, list((_SECTIONS[path[-1]] if path else Config).model_fields))
