"""Reads a config file and puts whatever is wrong with it into a host's words."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from gmd.base.addresses import mailbox_of
from gmd.base.errors import UsageError
from gmd.base.suggestions import did_you_mean
from gmd.base.toml import read_toml
from gmd.config.forum import ForumSection
from gmd.config.mail import MailSection, ServerSection
from gmd.config.schema import Config, GameSection, HostSection, PlayerSection
from gmd.config.theme import TABLES, NameSection, ThemeSection
from gmd.config.theme_faults import theme_faults
from gmd.config.values import Section
from gmd.reading.naming.names import fold
from gmd.reading.nicks import flaw_of
from gmd.rules.deal import cast_for
from gmd.rules.options import RulesError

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
    "string_type": "must be text in quotes",
    "tuple_type": 'must be a list in brackets, like ["a", "b"]',
    "model_type": "must be a table of keys, as in config.example.toml",
    "dict_type": "must be a table of keys, as in config.example.toml",
    "path_type": "must be a file name in quotes",
    "too_short": "must not be empty",
    "string_too_short": "must not be empty",
}


def load_config(path: Path) -> Config:
    """Raises `UsageError` with a line for each fault."""
    if not path.exists():
        raise UsageError(f"{path}: no such config; `gmd init` writes one, and -c names another")
    try:
        config = Config.model_validate(
            {"game": {}, **read_toml(path)}, context={"folder": path.absolute().parent}
        )
    except ValidationError as error:
        faults = [_explain(details) for details in error.errors()]
    else:
        faults = [*_shared_addresses(config), *_shared_names(config), *_rule_faults(config)]
        faults = faults or [*theme_faults(config)]
    if faults:
        raise UsageError("\n".join(f"{path}: {fault}" for fault in dict.fromkeys(faults)))
    return config


def _explain(details: ErrorDetails) -> str:
    place = details["loc"]
    key = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in place).lstrip(".")
    match details["type"]:
        case "extra_forbidden":
            return f"{key}: no such key; {_instead(place)}"
        case "missing" if key in ("mail.imap", "mail.smtp"):
            return f'{key}: missing; set mail.provider, or write {place[-1]} = {{ host = "..." }}'
        case "missing":
            return f"{key}: missing; add it as in config.example.toml"
        case "value_error":
            return f"{key}: {details['ctx']['error']}"
        case "dict_type" if key == "role":
            return "role: start each role with [role.ID], in single brackets, such as [role.herbalist]"
        case "dict_type" if key.startswith("theme"):
            return f'{key}: must be a table, like {{ doctor = "Лекарь" }}'
        case "tuple_type" if key == "players":
            return "players: start each player with [[players]], in double brackets"
    return f"{key}: {_EXPECTED.get(details['type']) or details['msg'].replace('Input should', 'must')}"


def _instead(place: tuple[int | str, ...]) -> str:
    *path, key = (part for part in place if isinstance(part, str))
    if key == "password":
        home = "forum" if path == ["forum"] else "mail"
        return f"a password does not belong in the config: use {home}.password_env or {home}.password_file"
    if path[:1] == ["theme"]:
        section = NameSection if len(path) > 2 and path[-2] in TABLES else ThemeSection
        return did_you_mean(key, list(section.model_fields))
    if key == "roles" and not path:
        return "a role of your own is [role.ID], and the list of roles in play belongs under [game]"
    if key == "theme":
        return 'it is a section of its own: write [theme], and under it file = "..."'
    for name in ("game", "host", "mail"):
        if key in _SECTIONS[name].model_fields:
            return f"it belongs under [{name}]"
    return did_you_mean(key, list((_SECTIONS[path[-1]] if path else Config).model_fields))


def _shared_addresses(config: Config) -> Iterator[str]:
    owners: dict[str, str] = {}
    addresses = {"mail.address": config.mail.address, "host.address": config.host.address}
    addresses |= {"host.cohost": config.host.cohost} if config.host.cohost else {}
    addresses |= {f"players[{n}].address": player.address for n, player in enumerate(config.players, 1)}
    for key, address in addresses.items():
        if (owner := owners.setdefault(mailbox_of(address), key)) != key:
            yield f"{key}: {address} is the same mailbox as {owner}; each needs its own"


def _shared_names(config: Config) -> Iterator[str]:
    owners: dict[str, int] = {}
    for number, player in enumerate(config.players, 1):
        for key, name in (("nick", player.nick), ("persona", player.persona)):
            if name and (owner := owners.setdefault(fold(name), number)) != number:
                yield f'players[{number}].{key}: "{name}" is taken by players[{owner}]; choose another'


def _rule_faults(config: Config) -> Iterator[str]:
    try:
        ruleset, game = config.ruleset, config.game
    except RulesError as error:
        yield str(error)
        return
    roles = {f"game.roles[{n}]": role for n, role in enumerate(game.roles, 1)}
    roles |= {f"players[{n}].role": player.role for n, player in enumerate(config.players, 1) if player.role}
    for number, player in enumerate(config.players, 1):
        if ruleset.definitions and flaw_of(player.nick, config.setup.lexicon):
            yield f'players[{number}].nick: "{player.nick}" could not be told from an order of a defined role'
        for bonus in set(player.bonuses) - set(ruleset.bonuses):
            known = ", ".join(ruleset.bonuses) or "none"
            yield f'players[{number}].bonuses: "{bonus}" is no bonus; {ruleset.name} has {known}'
    if len(config.players) > config.seats:
        yield f"game.seats: {game.seats} seats for {len(config.players)} listed players; raise it"
    if game.templates and not game.templates.is_dir():
        yield f"game.templates: {game.templates} is not a folder"
    key = ""
    try:
        ruleset.options(config.rules)
        for key, role in roles.items():  # noqa: B007  # the key names the place of an error
            ruleset.card(role)
        key = "players" if game.start == "now" else "game.seats"
        cast_for(ruleset, config.seats, config.cast, list(config.pins.values()))
    except RulesError as error:
        yield f"{key}: {error}" if key else str(error)
