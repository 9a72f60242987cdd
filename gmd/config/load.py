"""Reads a config file and puts whatever is wrong with it into a host's words."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from gmd.base.addresses import mailbox_of
from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.base.toml import read_toml
from gmd.config.cards import read_card
from gmd.config.faults import explain
from gmd.config.own_words import own_word_faults
from gmd.config.russian_words import misspelt, option_named
from gmd.config.schema import Config
from gmd.config.theme_faults import theme_faults
from gmd.reading.naming.names import fold
from gmd.reading.nicks import flaw_of
from gmd.rules.deal import cast_for
from gmd.rules.options import RulesError, keys_of
from gmd.rules.table import Card


def load_config(path: Path) -> Config:
    """Raises `UsageError` with a line for each fault."""
    if not path.exists():
        raise UsageError(tr("{path}: no such config; `gmd init` writes one, and -c names another", path=path))
    written = read_toml(path)
    try:
        config = Config.model_validate({"game": {}, **written}, context={"folder": path.absolute().parent})
    except ValidationError as error:
        faults = explain(error.errors(), written)
    else:
        faults = faults_of(config)
    if faults:
        raise UsageError(
            "\n".join(f"{path}: {_in_his_keys(fault, written)}" for fault in dict.fromkeys(faults))
        )
    return config


def faults_of(config: Config) -> list[str]:
    faults = [*_shared_addresses(config), *_shared_names(config), *_rule_faults(config)]
    return faults or [*own_word_faults(config), *theme_faults(config)]


def _in_his_keys(fault: str, written: dict[str, Any]) -> str:
    """With an option under the name that he gave it, and a key of a theme's file after that file's name."""
    rules, theme = written.get("rules"), written.get("theme")
    names = {option_named(key): key for key in rules} if isinstance(rules, dict) else {}
    file = theme.get("file") if isinstance(theme, dict) else theme
    fault = re.sub(r"(?<=\brules\.)\w+", lambda option: names.get(option[0], option[0]), fault)
    return fault.replace("theme.file.", f"{file}: ")


def _shared_addresses(config: Config) -> Iterator[str]:
    owners: dict[str, str] = {}
    addresses = {"mail.address": config.mail.address, "host.address": config.host.address}
    addresses |= {"host.cohost": config.host.cohost} if config.host.cohost else {}
    addresses |= {f"players[{n}].address": player.address for n, player in enumerate(config.players, 1)}
    for key, address in addresses.items():
        if (owner := owners.setdefault(mailbox_of(address), key)) != key:
            yield tr(
                "{key}: {address} is the same mailbox as {owner}; each needs its own",
                key=key,
                address=address,
                owner=owner,
            )


def _shared_names(config: Config) -> Iterator[str]:
    owners: dict[str, int] = {}
    for number, player in enumerate(config.players, 1):
        for key, name in (("nick", player.nick), ("persona", player.persona)):
            if name and (owner := owners.setdefault(fold(name), number)) != number:
                yield tr(
                    'players[{number}].{key}: "{name}" is taken by players[{owner}]; choose another',
                    number=number,
                    key=key,
                    name=name,
                    owner=owner,
                )


def _rule_faults(config: Config) -> Iterator[str]:
    try:
        ruleset, game = config.ruleset, config.game
    except RulesError as error:
        yield str(error)
        return
    for number, player in enumerate(config.players, 1):
        if ruleset.definitions and flaw_of(player.nick, config.setup.lexicon):
            yield tr(
                'players[{number}].nick: "{nick}" could not be told from an order of a defined role',
                number=number,
                nick=player.nick,
            )
        for bonus in set(player.bonuses) - set(ruleset.bonuses):
            known = ", ".join(ruleset.bonuses) or tr("none")
            yield tr(
                'players[{number}].bonuses: "{bonus}" is no bonus; {ruleset} has {known}',
                number=number,
                bonus=bonus,
                ruleset=ruleset.name,
                known=known,
            )
    if len(config.players) > config.seats and "seats" in game.model_fields_set:
        yield tr(
            "game.seats: {seats} seats for {count} listed players; raise it",
            seats=game.seats,
            count=len(config.players),
        )
    elif len(config.players) > config.seats:
        yield tr(
            "players: more than the usual {seats} are listed; add seats = {count} under [game]",
            seats=game.seats,
            count=len(config.players),
        )
    if game.templates and not game.templates.is_dir():
        yield tr("game.templates: {path} is not a folder", path=game.templates)
    yield from _option_faults(config) or _cast_faults(config)


def _option_faults(config: Config) -> list[str]:
    try:
        config.ruleset.options(config.rules)
    except RulesError as error:
        return [*misspelt(config.rules, keys_of(config.ruleset.options({})))] or [str(error)]
    return []


def _cast_faults(config: Config) -> list[str]:
    listed = {f"game.roles[{n}]": role for n, role in enumerate(config.game.roles, 1)}
    pinned = {f"players[{n}].role": player.role for n, player in enumerate(config.players, 1) if player.role}
    faults = []
    for key, role in (listed | pinned).items():
        try:
            read_card(config.setup, role)
        except RulesError as error:
            faults.append(f"{key}: {error}")
    pins = [] if faults else list(config.pins.values())
    if faults or not (fault := _undealable(config, pins)):
        return faults
    if not _undealable(config, []):
        count = next(count for count in range(len(pins)) if _undealable(config, pins[: count + 1]))
        return [f"{[*pinned][count]}: {_undealable(config, pins[: count + 1])}"]
    causes = {
        "game.roles": listed,
        "players": config.game.start == "now",
        "game.seats": "seats" in config.game.model_fields_set,
        "rules.setup": config.rules.get("setup"),
    }
    key = next(filter(causes.get, causes), "game")
    return [fault if fault.startswith(key) else f"{key}: {fault}"]


def _undealable(config: Config, pins: list[Card]) -> str | None:
    try:
        cast_for(config.ruleset, config.seats, config.cast, pins)
    except RulesError as error:
        return str(error)
    return None
