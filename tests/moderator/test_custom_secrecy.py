"""In a game of defined roles, a player's letters do not depend on the roles that he does not know."""

import re
from random import Random

import pytest

from gmd.letters.chronicle import write_chronicle
from gmd.rules.catalog import build_ruleset
from gmd.rules.custom.effects import Kill, Tell
from gmd.rules.orders import Order
from gmd.rules.table import Side
from tests.moderator.test_secrecy import NICKS
from tests.support.club import HOST
from tests.support.marks import long

CUSTOM = build_ruleset("custom")
READER, *OTHERS, BYSTANDER, CONVICT = NICKS
SEAL = re.compile(r"[0-9a-f]{64}\b|[0-9a-f]{8}…")


def random_cast(reader, rng):
    by_side = {side: [id_ for id_, role in CUSTOM.roles.items() if role.side is side] for side in Side}
    cards = [reader, *rng.sample(by_side[Side.MAFIA], 2), rng.choice(by_side[Side.ALONE]), "mason"]
    cards += rng.sample(by_side[Side.TOWN], len(OTHERS) + 1 - len(cards))
    return dict(zip(NICKS, [*cards, "civilian", "civilian"], strict=True))


def reshuffled(cards, rng):
    players = CUSTOM.seat({nick: CUSTOM.card(card) for nick, card in cards.items()}, None)
    unknown = [
        nick for nick in OTHERS if not players[READER].clan or players[nick].clan != players[READER].clan
    ]
    return cards | dict(
        zip(unknown, rng.sample([cards[nick] for nick in unknown], len(unknown)), strict=True)
    )


def quiet_orders(player):
    """All that he can do without a public trace."""
    for ability in CUSTOM.definitions[player.role].orders:
        if not ability.effect(Kill) and not ability.effect(Tell):
            second = OTHERS[0] if ability.spec.two_targets else None
            yield Order(ability.id, BYSTANDER, second=second, takes=ability.takes)


def probe(club):
    """Try his own orders on everybody and every other order once, ask all that he may, and take it back."""
    own = CUSTOM.verbs(club.table, READER)
    for verb, spec in ((verb, CUSTOM.verb_specs[verb]) for verb in own):
        second = BYSTANDER if spec.two_targets else None
        club.write(
            READER, "\n".join(str(Order(verb, nick, second=second, takes=spec.takes)) for nick in NICKS)
        )
    club.write(READER, "\n".join(f"{verb} {BYSTANDER}" for verb in CUSTOM.verb_specs))
    club.write(READER, "статус\nпомощь\nроль\nлинч комиссара\nлинч масона\nклану: привет")
    club.say(READER, "\n".join(f"cancel {verb}" for verb in own))


def all_he_gets(club):
    moderator = club.daemon.moderator
    letters = [(mail.kind, mail.subject, mail["Date"], mail.text, mail.html) for mail in club.inbox(READER)]
    return SEAL.sub("", repr(letters) + write_chronicle(moderator.renderer, moderator.history()))


def two_days(new_club, cards):
    club = new_club(cards, ruleset="custom").start().fix_chance("same")
    club.tick()
    for nick in OTHERS:
        orders = [Order("lynch", CONVICT), *quiet_orders(club.table.players[nick])]
        club.write(nick, "\n".join(map(str, orders)))
    probe(club)
    club.night()
    probe(club)
    assert club.dead == {CONVICT}
    assert {"role", "report", "receipt", "morning"} <= {mail.kind for mail in club.inbox(READER)}
    return all_he_gets(club)


@pytest.mark.parametrize("reader", [long("jack-of-all-trades"), long("mason"), "redirector mafia"])
@pytest.mark.soak
def test_reshuffling_the_roles_he_does_not_know_changes_nothing_he_gets(new_club, reader):
    rng = Random(reader)
    first = random_cast(reader, rng)
    second = reshuffled(first, rng)
    assert first != second
    assert two_days(new_club, first) == two_days(new_club, second)


def test_nothing_tells_a_player_which_cast_was_drawn(new_club):
    gets, casts = [], []
    for seed in "12":
        players = dict.fromkeys(NICKS[:9], "") | {READER: "civilian"}
        club = new_club(players, ruleset="custom", rules={"setup": "matrix6"}).start().fix_chance("same")
        with club.daemon.moderator.transaction() as s:
            s.game.seed = seed
        club.tick()
        club.say(READER, "статус\nроль\nлинч комиссара\nлинч тюремщика\nлинч доктора")
        gets.append(all_he_gets(club))
        casts.append({player.role for player in club.table.players.values()})
    assert casts[0] != casts[1]
    assert gets[0] == gets[1]
    opening = club.last(HOST, "forum")
    assert all(club.word("roles", role) in opening for role in casts[0] | casts[1])
