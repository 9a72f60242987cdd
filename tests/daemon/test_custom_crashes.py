"""A game of defined roles, in which a role changes overnight, is the same game however often it is killed."""

from gmd.record.export import export
from tests.daemon.test_crashes import Assassin, play_through

ROLES = ["cult-leader", "tracker", "poisoner", "bulletproof"]
SEED = "9"


def test_a_custom_game_killed_at_every_commit_and_send_is_the_same_game(new_club, monkeypatch):
    calm, shaken = (
        new_club({}, ruleset="custom", roles=ROLES, start="full", seats=5).start() for _ in range(2)
    )
    for club in (calm, shaken):
        club.tick()  # the host's welcome, whose key is still random
        club.fix_chance(SEED)
    play_through(calm, calm.tick, SEED)
    assert any("Ваша роль — Сектант" in mail for mail in calm.mail)
    assassin = Assassin(shaken, monkeypatch)
    play_through(shaken, assassin.tick, SEED)

    assert export(shaken.daemon.moderator.history()) == export(calm.daemon.moderator.history())
    once = {mail.raw: mail for mail in shaken.mail[1:]}.values()
    assert [(mail.to, mail.text) for mail in once] == [(mail.to, mail.text) for mail in calm.mail[1:]]
    assert len(assassin.kills) > 4 * len(once)
