"""The card that a host's command names, among those that this game can give."""

from gmd.config.cards import clan_in, role_in
from gmd.moderator.desk.call import DeclinedError
from gmd.moderator.transaction import GameTransaction
from gmd.reading.naming.spelling import fold
from gmd.rules.options import RulesError
from gmd.rules.table import Card


def card_named(s: GameTransaction, text: str, nick: str) -> Card:
    """A clan that is needed and not named is the player's own, or else the game's only one.

    Raises `DeclinedError`, whose `Note` lists the roles or the clans to choose from.
    """
    role, rest = role_in(s.config.setup, text)
    if role is None:
        raise DeclinedError("no_such_role", name=text[:60], roles=list(s.ruleset.roles))
    clans = list(dict.fromkeys(player.clan for player in s.table.players.values() if player.clan))
    if rest:
        meant = (fold(clan_in(s.config.setup, rest)), fold(" ".join(rest)))
        named = next((clan for clan in clans if fold(clan) in meant), None)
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
