"""Players who send legal turns at random, for tests that need whole games."""

from gmd.letters.views import choices


def turns(ruleset, table, rng, suspect=None):
    """A letter for everybody who can order. The votes agree, so that every day costs a life."""
    options = {nick: choices(ruleset, table, nick) for nick in table.players}
    living = [player.nick for player in table.living]
    suspect = suspect or rng.choice(
        [order.target for order in options[living[0]][ruleset.vote] if order.target]
    )
    return {
        nick: "\n".join(
            f"{verb} {suspect}" if verb == ruleset.vote else str(rng.choice(orders))
            for verb, orders in verbs.items()
            if verb == ruleset.vote or rng.random() < 0.6
        )
        for nick, verbs in options.items()
        if verbs
    }


def play_out(club, rng):
    while club.status.phase != "over":
        club.orders(**turns(club.daemon.moderator.config.ruleset, club.table, rng))
        club.night()
