from gmd.rules import held_night
from gmd.rules.acts import Kill, SetRole, Spare
from gmd.rules.events import ALL
from gmd.rules.lots import Lots

FACTS = {"roles": ["doctor", "civilian"], "role": "doctor", "clans": ["red", "Пираты"]}
VARIANTS = {"night_changed": [{"new": [held_night.Spared("Bill", ruling="H2")]}]}


def settled_night(ruleset, table):
    """The events that only the host's own roles and rulings cause."""
    mafioso = next(player for player in table.living if player.clan)
    first, second, third = [player.nick for player in table.living if not player.clan][:3]
    card = mafioso.role if ruleset.sole_clan else f"{mafioso.role} {mafioso.clan}"
    acts = [Kill(first, "<b>a curse</b>"), Spare(second), Spare(third), Spare(mafioso.nick)]
    acts += [SetRole(third, card), SetRole(mafioso.nick, "civilian")]
    return (
        *held_night.resolve(ruleset, table, Lots("ruling", table.day), acts).events,
        held_night.Pardoned(second, by_host=True, ruling="H2", audience=ALL),
        held_night.LeftToHost(first, ruleset.vote, (second,), ruling="H6"),
        held_night.LeftToHost(first, "", ruling="H6"),
    )
