"""A long letter, once read, keeps only its sender's words, and they are enough to act on it later."""

import pytest

from gmd.moderator.inbound import player_letters
from gmd.store.tables import Incoming
from tests.support.club import moscow

QUOTE = "\n\n" + "> Линч: Вера, и ещё много слов из нашего письма.\n" * 200
BELOW_THE_SIGNATURE = "\n-- \nОхота: Заяц"


def stored(club, number):
    with club.daemon.moderator.reading() as s:
        letter = s.session.get(Incoming, number)
        return len(letter.raw) + len(letter.own_words or b"")


def test_a_held_letter_counts_on_a_yes_though_its_quote_is_gone(play):
    club = play(proof="key")
    receipt = club.say("Кот", "Линч: Лев" + QUOTE + BELOW_THE_SIGNATURE)
    assert stored(club, 1) < 200
    answer = club.say("Кот", "да", reply=receipt)
    assert club.standing("Кот") == ["lynch Лев"]
    assert answer.says("doubt", line="Охота: Заяц")


def test_the_host_can_accept_a_late_letter_whose_quote_is_gone(club):
    club.clock.set(moscow(1, "23:02"))
    assert club.say("Кот", "Линч: Лев" + QUOTE).says("late")
    assert stored(club, 1) < 200
    club.cli("accept", "1")
    assert club.standing("Кот") == ["lynch Лев"]


@pytest.mark.logs_errors
def test_a_letter_that_could_not_be_dealt_with_is_kept_whole(club, monkeypatch):
    monkeypatch.setattr(player_letters, "hear", lambda *_: 1 / 0)
    club.say("Кот", "Линч: Лев" + QUOTE)
    assert stored(club, 1) > len(QUOTE)
