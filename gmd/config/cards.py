"""A card as a host writes it: "don red", «Дон красные», «Дон, красный клан», or by the names of his theme."""

import re
from typing import cast
from unicodedata import normalize

from gmd.base.language import tr
from gmd.base.suggestions import closest, did_you_mean
from gmd.letters.game_info import GameInfo
from gmd.letters.glossary import Named
from gmd.letters.renderer import renderer_for
from gmd.reading.commands import keyword
from gmd.rules.deal import CIVILIAN
from gmd.rules.options import RulesError
from gmd.rules.table import Card
from gmd.setup import Setup

LONGEST = 8  # words in a role's name with its clan's
_CLANS = ("red", "black", "blue", "green", "white", "mafia")


def read_card(setup: Setup, text: str) -> Card:
    """Raises `RulesError`."""
    ruleset = setup.ruleset
    if text.isascii() and not setup.theme.terms and text.strip().lower().partition(" ")[0] in ruleset.roles:
        return ruleset.card(text)  # most configs need no vocabulary
    role, rest = role_in(setup, text)
    if role is None:
        if text.isascii():
            return ruleset.card(text)  # whose error offers the ids
        raise RulesError(_no_such_role(setup, text))
    clan = clan_in(setup, rest)
    card = role if clan in ("", ruleset.sole_clan) else f"{role} {clan}"
    try:
        return ruleset.card(card)
    except RulesError as error:
        fault = str(error).replace(card, text) if card != role else str(error)
        written = " ".join(_words(text)[: -len(rest) or None])
        fault = re.sub(rf'(?<=["«]){re.escape(role)}\b', lambda _: written, fault)
        raise RulesError(fault) from None


def role_in(setup: Setup, text: str) -> tuple[str | None, list[str]]:
    """The role that the text names, and the words that are left for its clan."""
    words = _words(text)
    if len(words) > 1 and stock_clan(words[0]) and not _role(setup, words):  # «Красный Дон»
        words = [*words[1:], words[0]]
    splits = range(len(words), 0, -1) if len(words) <= LONGEST else ()
    return next(((role, words[n:]) for n in splits if (role := _role(setup, words[:n]))), (None, []))


def clan_in(setup: Setup, words: list[str]) -> str:
    """A stock clan's id, or else the name as it is written."""
    name = " ".join(word for word in words if keyword(word) != "clan").strip('«»“”"')
    return setup.glossary.id_of(Named.CLAN, name) or stock_clan(name) or name


def stock_clan(name: str) -> str | None:
    return meant if (meant := keyword(name)) in _CLANS else None


def _words(text: str) -> list[str]:
    return normalize("NFC", text).translate(str.maketrans(",()—–", "     ")).strip(' .!«»“”"').split()


def _role(setup: Setup, words: list[str]) -> str | None:
    text = " ".join(words)
    if text.lower() in setup.ruleset.roles:
        return text.lower()
    meaning = setup.lexicon.meaning(text)
    named = setup.glossary.id_of(Named.ROLE, text) or (meaning.role if meaning else None)
    return named or (CIVILIAN.role if text.lower() == "мирный" else None)


def _no_such_role(setup: Setup, text: str) -> str:
    rules = setup.ruleset.name
    stock = renderer_for(GameInfo("", rules, "ru", glossary=setup.glossary)).macros(f"{rules}.j2")["roles"]
    names = [str(name) for name in cast(dict[str, str], stock).values()]
    word = text if closest(text, names) else next(iter(_words(text)), text)
    return tr(
        '"{role}" is no role in {ruleset}; {advice}',
        role=text,
        ruleset=rules,
        advice=did_you_mean(word, names),
    )
