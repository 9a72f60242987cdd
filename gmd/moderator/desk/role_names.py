"""Reads a card as a host writes it: "don red", «Дон, красный клан», or by the names of the game's theme."""

from gmd.letters.glossary import Named
from gmd.moderator.desk.call import DeclinedError
from gmd.moderator.transaction import GameTransaction
from gmd.reading.commands import keyword
from gmd.reading.naming.spelling import fold
from gmd.rules.options import RulesError
from gmd.rules.table import Card

LONGEST = 8  # words in a role's name with its clan's


def card_named(s: GameTransaction, text: str, nick: str) -> Card:
    """A clan that is needed and not named is the player's own, or else the game's only one.

    Raises `DeclinedError`, whose `Note` lists the roles or the clans to choose from.
    """
    words = text.replace(",", " ").strip(' .!«»“”"').split()
    splits = range(len(words), 0, -1) if len(words) <= LONGEST else ()
    role, rest = next(((role, words[n:]) for n in splits if (role := _role(s, words[:n]))), (None, []))
    if role is None:
        raise DeclinedError("no_such_role", name=text[:60], roles=list(s.ruleset.roles))
    clans = list(dict.fromkeys(player.clan for player in s.table.players.values() if player.clan))
    if rest:
        named = _clan(s, rest, clans)
        spellings = [f"{role} {named}", *([role] if named == s.ruleset.sole_clan else [])] if named else []
    else:
        likely = s.table.players[nick].clan or (clans[0] if len(clans) == 1 else "")
        spellings = [role, f"{role} {likely}"]
    for spelling in spellings:
        try:
            return s.ruleset.card(spelling)
        except RulesError:
            continue
    raise DeclinedError("which_clan", role=role, clans=clans)


def _role(s: GameTransaction, words: list[str]) -> str | None:
    text = " ".join(words)
    if text.lower() in s.ruleset.roles:
        return text.lower()
    meaning = s.config.setup.lexicon.meaning(text)
    return s.config.setup.glossary.id_of(Named.ROLE, text) or (meaning.role if meaning else None)


def _clan(s: GameTransaction, words: list[str], clans: list[str]) -> str | None:
    name = " ".join(word for word in words if keyword(word) != "clan").strip('«»“”"')
    meant = s.config.setup.glossary.id_of(Named.CLAN, name) or keyword(name)
    return next((clan for clan in clans if clan == meant or fold(clan) == fold(name)), None)
