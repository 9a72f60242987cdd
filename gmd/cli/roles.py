"""`gmd roles`: the library and the ready set-ups, or one definition to copy into a config."""

from argparse import Namespace
from collections import Counter
from typing import cast

from gmd.base.errors import UsageError
from gmd.base.language import terminal_language, tr
from gmd.base.suggestions import closest
from gmd.config import load_config
from gmd.letters.game_info import GameInfo
from gmd.letters.renderer import renderer_for
from gmd.reading.naming.spelling import fold
from gmd.rules.catalog import build_ruleset
from gmd.rules.custom import library
from gmd.rules.custom.ruleset import Custom
from gmd.setup import Setup


def roles(arguments: Namespace) -> int:
    config = load_config(arguments.config) if arguments.config else None
    language = arguments.language or (config.game.language if config else terminal_language())
    stock = Setup(build_ruleset("custom"), language)
    owners = dict.fromkeys(stock.ruleset.definitions, stock)
    own = [id_.strip().lower() for id_ in config.role] if config else []
    if config:
        owners |= dict.fromkeys(own, Setup(config.ruleset, language))

    if arguments.role is None:
        print(_text(stock, ids=[*stock.ruleset.definitions], setups=_setups(cast(Custom, stock.ruleset))))
        if own:
            print("", _text(owners[own[0]], own=own), sep="\n")
        return 0
    role = _find(arguments.role, owners)
    card = _text(owners[role], role=role)
    print(*(f"# {line}" for line in card.splitlines() if line), sep="\n")
    print(f"# [role.{role}]: {arguments.config}" if role in own else library.source(role))
    return 0


def _text(setup: Setup, **view: object) -> str:
    game = GameInfo("", setup.ruleset.name, setup.language, glossary=setup.glossary)
    return renderer_for(game).text("custom-library", **view)


def _setups(ruleset: Custom) -> list[tuple[str, object, list[Counter[str]]]]:
    """Each with its id, and the casts that it may give at its smallest table."""
    setups = ruleset.setups.items()
    return [(id_, setup, [*map(Counter, setup.variants(setup.seats))]) for id_, setup in setups]


def _find(asked: str, owners: dict[str, Setup]) -> str:
    """A role by its id, or by its name in either language. Raises `UsageError`."""
    names = {word: id_ for id_, setup in owners.items() for word in setup.ruleset.roles[id_].words}
    names |= {id_: id_ for id_ in owners}
    if role := {fold(name): id_ for name, id_ in names.items()}.get(fold(asked)):
        return role
    guess = closest(asked, [*names])
    hint = tr('did you mean "{word}"?', word=names[guess]) if guess else tr("`gmd roles` lists them")
    raise UsageError(tr('"{asked}" is no role in the library; {hint}', asked=asked, hint=hint))
