"""A game of defined roles is the same game when it is killed in its deal, and while a role changes."""

from itertools import count

import pytest

from gmd.record.export import export
from gmd.rules.custom.events import Became
from tests.daemon.test_crashes import Assassin, play_through

ROLES = ["cult-leader", "tracker", "poisoner", "bulletproof"]
SEED = "9"
DEAL, FIRST_NIGHT = 1, 3  # among the polls; the others do nothing that a classic game does not


@pytest.mark.soak
@pytest.mark.parametrize("every_letter", [False, True])
def test_a_custom_game_killed_at_every_commit_and_send_is_the_same_game(new_club, monkeypatch, every_letter):
    calm, shaken = (
        new_club({}, ruleset="custom", roles=ROLES, start="full", seats=5).start() for _ in range(2)
    )
    for club in (calm, shaken):
        club.tick()  # the host's welcome, whose key is still random
        club.fix_chance(SEED)
    play_through(calm, calm.tick, SEED)
    assassin, polls, under_fire = Assassin(shaken, monkeypatch, every_letter=every_letter), count(), []

    def tick():
        if next(polls) in (DEAL, FIRST_NIGHT):
            before = len(shaken.mail)
            assassin.tick()
            under_fire.extend(shaken.mail[before:])
        else:
            shaken.tick()

    play_through(shaken, tick, SEED)

    assert export(shaken.daemon.moderator.history()) == export(calm.daemon.moderator.history())
    once = {mail.raw: mail for mail in shaken.mail[1:]}.values()
    assert [(mail.to, mail.text) for mail in once] == [(mail.to, mail.text) for mail in calm.mail[1:]]
    assert any(mail.tells(Became, role="cultist") for mail in under_fire)
    assert len(assassin.kills) > (4 * len({mail.raw for mail in under_fire}) if every_letter else 15)
