"""What is wrong with a theme in this game: things that it lacks, and names that could be misread."""

import re
from collections.abc import Iterator
from typing import Any, cast

from gmd.base.language import tr, translatable
from gmd.base.suggestions import did_you_mean
from gmd.config.schema import Config
from gmd.letters.game_info import GameInfo
from gmd.letters.glossary import Named
from gmd.letters.renderer import renderer_for
from gmd.reading.lexicon import Lexicon, build_lexicon
from gmd.reading.naming.spelling import fold
from gmd.reading.orders import is_reserved
from gmd.rules.catalog import RULESET_NAMES, ruleset_named
from gmd.rules.deal import cast_for
from gmd.rules.ruleset import Ruleset
from gmd.setup import Setup

Keys = dict[tuple[Named, str], str]  # by what is renamed, the key in the config that does it

# Other signs part an order from its target, or end a clause, so a name with one would not be read back.
_WORDS = re.compile(r"[^\W_]+(?:[ '’-][^\W_]+)*")
_LACKS = {
    Named.ROLE: translatable('{ruleset} has no role "{name}"'),
    Named.CLAN: translatable('{ruleset} has no clan "{name}"'),
    Named.ORDER: translatable('{ruleset} has no order "{name}"'),
    Named.ITEM: translatable('{ruleset} has no item "{name}"'),
    Named.CAUSE: translatable('{ruleset} has no cause "{name}"'),
}


def theme_faults(config: Config) -> Iterator[str]:
    if not (entries := config.theme.all_entries(config.game.language, config.ruleset)):
        return
    ruleset = config.ruleset
    cards = cast_for(ruleset, config.seats, config.cast, list(config.pins.values()))
    cards += [card for cast in ruleset.possible_casts(config.seats) for card in cast]
    clans = [card.clan for card in cards if card.clan]
    clans += [clan for role in ruleset.definitions.values() for clan in (role.team, role.group) if clan]
    keys: Keys = {}
    for key, kind, id_, entry in entries:
        known = [*dict.fromkeys([*_ids(ruleset, kind), *(clans if kind is Named.CLAN else ())])]
        if entry.description and kind is not Named.ROLE:
            yield tr("{key}.description: only a role has one", key=key)
        elif id_ in known and entry.name:
            keys[kind, id_] = key
        elif id_ not in known and not _is_for_another_ruleset(key, kind, id_):
            yield f"{key}: {tr(_LACKS[kind], ruleset=ruleset.name, name=id_)}; {did_you_mean(id_, known)}"
    # A library has more roles than any game, and the names of those left in it are free.
    yield from _word_clashes(config.setup, keys, ruleset.definitions.keys() - {card.role for card in cards})
    yield from _nick_clashes(config, keys)


def _is_for_another_ruleset(key: str, kind: Named, id_: str) -> bool:
    """Only a file, which is meant to be shared, may name such things."""
    return key.startswith("theme.file.") and any(
        id_ in _ids(ruleset_named(name), kind) for name in RULESET_NAMES
    )


def _word_clashes(setup: Setup, keys: Keys, absent: set[str]) -> Iterator[str]:
    stock = build_lexicon(setup.ruleset)
    owners: dict[str, tuple[str, str]] = {}
    for (kind, id_), key in keys.items():
        term = setup.theme.terms[kind, id_]
        for name in (term.name, *term.words) if kind is not Named.CAUSE else ():
            other_id, other_key = owners.setdefault(fold(name), (id_, key))
            if kind is not Named.CLAN and not _WORDS.fullmatch(name):
                yield tr(
                    '{key}: "{name}" is written in orders, so it must be words with no signs but hyphens',
                    key=key,
                    name=name,
                )
            elif other_id != id_:
                yield tr(
                    '{key}: "{name}" is also the name in {other_key}; each needs its own',
                    key=key,
                    name=name,
                    other_key=other_key,
                )
            elif taken := _order_word(name, kind, id_, stock, absent):
                yield tr(
                    '{key}: "{name}" is already {taken}; choose another name', key=key, name=name, taken=taken
                )


def _nick_clashes(config: Config, keys: Keys) -> Iterator[str]:
    people = {f"game.personas[{n}]": persona for n, persona in enumerate(config.game.personas, 1)}
    for n, player in enumerate(config.players, 1):
        people |= {f"players[{n}].nick": player.nick, f"players[{n}].persona": player.persona}
    key_of = {config.setup.theme.terms[thing].name: key for thing, key in keys.items()}
    for place, name in people.items():
        if name and (clash := config.setup.clash(name)):
            key = key_of.get(clash, "theme")
            yield tr(
                '{key}: "{clash}" could not be told from "{name}" in {place}; change one of them',
                key=key,
                clash=clash,
                name=name,
                place=place,
            )


def _ids(ruleset: Ruleset[Any], kind: Named) -> list[str]:
    if kind is Named.ROLE:
        return [*ruleset.roles]
    if kind is Named.ORDER:
        return [*ruleset.verb_specs]
    renderer = renderer_for(GameInfo("", ruleset.name, "en", glossary=Setup(ruleset, "en").glossary))
    file = "words.j2" if kind is Named.CLAN else f"{ruleset.name}.j2"
    return [*cast(dict[str, str], renderer.macros(file)[f"{kind}s"])]


def _order_word(name: str, kind: Named, id_: str, stock: Lexicon, absent: set[str]) -> str | None:
    """What else the name means in a player's letter, if anything."""
    if (word := stock.meaning(name)) is None:
        return tr("a word that players write to the game") if is_reserved(name) else None
    if word.role:
        same = kind is Named.ROLE and id_ in (word.role, stock.stand_ins.get(word.role))
        free = same or kind is Named.CLAN or word.role in absent
        return None if free else tr('a word for the role "{role}"', role=word.role)
    if word.verbs:
        same = kind in (Named.ORDER, Named.ITEM) and id_ in word.verbs
        return None if same else tr('a word for the order "{verb}"', verb=word.verbs[0])
    return None if word.loose else tr("a word that orders are written with")
